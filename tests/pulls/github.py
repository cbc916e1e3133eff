"""A stand-in for GitHub on loopback, for the real `gh` and the real git, with GitHub's limits, paging and errors.

It is the HTTPS proxy for a host that does not exist, and answers in that host's place. It forwards nothing.
"""

import base64
import json
import re
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit

from tests.support.model import Server

HOST, REPOSITORY, TOKEN = "github.test", "octo/app", "dummy-github-token"
URL = f"https://{HOST}/{REPOSITORY}"
BODY_CHARACTERS, PAGE_SIZE, LARGEST_PAGE, MOST_FILES, PATCH_BYTES = 65_536, 30, 100, 3000, 2**20
COMMENT_KEYS = {"path", "body", "line", "side", "start_line", "start_side"}


class Refusal(Exception):
    def __init__(self, status, message, errors=None, headers=()):
        self.answer = (status, {"message": message} | ({"errors": errors} if errors else {}), dict(headers))


def unprocessable(*errors):
    return Refusal(422, "Unprocessable Entity", list(errors))


class GitHub:
    """The world's project becomes a clone of its one private repository. `author` is a stranger's clone."""

    def __init__(self, world):
        self.world, self.bare, self.author = world, world.folder / "github" / "app.git", world.folder / "author"
        self.pulls, self.reviews, self.requests, self.opened = {}, [], [], []
        self.login, self.may_write = "github-actions[bot]", True
        self.refusal = None  # for every call of the API
        self.on_post = lambda store: store()  # may raise a Refusal, or return None to hang up
        self.server = Server(("127.0.0.1", 0), Handler)
        self.server.github = self
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()
        proxy = f"http://127.0.0.1:{self.server.server_port}"
        self.tls, certificate = tls_for(world)
        world.env |= {"https_proxy": proxy, "no_proxy": "127.0.0.1", "GH_HOST": HOST, "GH_ENTERPRISE_TOKEN": TOKEN}
        world.env |= {"SSL_CERT_FILE": certificate, "GIT_SSL_CAINFO": certificate}
        world.git("clone", "--quiet", "--bare", world.project, self.bare)
        self.git("config", "uploadpack.allowFilter", "true")
        self.git("config", "http.receivepack", "true")
        world.git("clone", "--quiet", self.bare, self.author)
        world.git("remote", "add", "origin", f"{URL}.git")

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def git(self, *arguments):
        done = subprocess.run(["git", *arguments], cwd=self.bare, env=self.world.env, capture_output=True, check=True)
        return done.stdout.decode(errors="replace").removesuffix("\n")

    def commit(self, start, files):
        """A file's content is text, None to delete it, or a Path for a link to there."""
        self.world.git("checkout", "--quiet", "--detach", start, cwd=self.author)
        for name, content in files.items():
            (path := self.author / name).unlink(missing_ok=True)
            if isinstance(content, str | bytes):
                self.world.write(path, content).chmod(0o755 if content[:2] == "#!" else 0o644)
            elif content is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.symlink_to(content)
        self.world.git("add", "--all", "--force", cwd=self.author)
        self.world.git("commit", "--quiet", "--message", "Change", cwd=self.author)
        return self.world.git("rev-parse", "HEAD", cwd=self.author)

    def advance_main(self, files):
        commit = self.commit(self.git("rev-parse", "main"), files)
        self.world.git("push", "--quiet", "origin", "HEAD:refs/heads/main", cwd=self.author)
        return commit

    def push(self, files, start=None, number=7, title="Make it better", body=None):
        """Opens or moves a pull request. As with a fork's, no branch of the repository holds its commits."""
        head = self.commit(start or self.pulls.get(number, {}).get("head") or self.git("rev-parse", "main"), files)
        self.world.git("push", "--quiet", "--force", "origin", f"HEAD:refs/pull/{number}/head", cwd=self.author)
        base = self.git("rev-parse", "main")
        self.pulls[number] = {"head": head, "base": base, "title": title, "body": body, "state": "open"}
        return head

    def add_review(self, body, login="someone", state="COMMENTED", **more):
        name = len(self.reviews) + 1
        review = {"id": name, "user": login and {"login": login}, "body": body, "state": state, **more}
        self.reviews.append(review | {"html_url": f"{URL}/pull/7#pullrequestreview-{name}"})
        return self.reviews[-1]

    def answer(self, method, path, query, body):
        if path == "/graphql":
            if "viewer" in body["query"]:
                return 200, {"data": {"viewer": {"login": self.login}}}, {}
            if "{owner}/{name}".format(**body["variables"]).lower() != REPOSITORY:
                return 200, {"errors": [{"type": "NOT_FOUND", "message": "Could not resolve to a Repository."}]}, {}
            return 200, {"data": {"repository": {"url": URL}}}, {}
        if found := re.fullmatch(rf"/repos/{REPOSITORY}/compare/(\w+)\.\.\.(\w+)", path):
            return 200, {"merge_base_commit": {"sha": self.git("merge-base", *found.groups())}}, {}
        if path == f"/repos/{REPOSITORY}":
            return 200, {"default_branch": "main"}, {}
        if (method, path) == ("GET", f"/repos/{REPOSITORY}/pulls"):
            return 200, [pull for pull in self.opened if [pull["head"]] == query["head"]], {}
        if path == f"/repos/{REPOSITORY}/pulls":
            return self.on_post(lambda: (201, self.create_pull(body), {}))
        found = re.fullmatch(rf"(?i)/repos/{REPOSITORY}/pulls/(\d+)(/files|/reviews)?", path)
        if not (pull := found and self.pulls.get(int(found[1]))):
            raise Refusal(404, "Not Found")
        if (method, found[2]) == ("POST", "/reviews"):
            return self.on_post(lambda: (200, self.create_review(pull, body), {}))
        if found[2]:
            listed = self.files(pull["base"], pull["head"])[:MOST_FILES] if found[2] == "/files" else self.reviews
            return page_of(listed, path, query)
        commits = int(self.git("rev-list", "--count", f"{pull['base']}..{pull['head']}"))
        return 200, pull | {"commits": commits} | {end: {"sha": pull[end]} for end in ("base", "head")}, {}

    def files(self, base, head):
        span = ("--find-renames", f"{base}...{head}")
        fields, files = iter(self.git("diff", "--raw", "--no-abbrev", "-z", *span).split("\0")[:-1]), []
        for header, diff in zip(fields, re.split(r"(?m)^diff --git ", self.git("diff", *span))[1:], strict=False):
            *_, old, new, status = header.split()
            file = {"previous_filename": next(fields)} if status[0] == "R" else {}
            file |= {"filename": next(fields), "sha": old if status == "D" else new}
            if (start := diff.find("\n@@")) >= 0 and len(diff) <= PATCH_BYTES:
                file["patch"] = diff[start + 1 :].removesuffix("\n")
            files.append(file)
        return files

    def create_pull(self, pull):
        self.git("rev-parse", "--verify", f"refs/heads/{pull['head'].removeprefix('octo:')}")
        self.opened.append(pull | {"html_url": f"{URL}/pull/{len(self.opened) + 1}"})
        return self.opened[-1]

    def create_review(self, pull, review):
        """All of it, or nothing."""
        if not self.may_write:
            raise Refusal(403, "Resource not accessible by integration")
        if any(each["state"] == "PENDING" and each["user"]["login"] == self.login for each in self.reviews):
            raise unprocessable("User can only have one pending review per pull request")
        if review["commit_id"] not in self.git("rev-list", f"{pull['base']}..{pull['head']}").split():
            raise unprocessable("The commitOID is not part of the pull request")
        if any(len(each["body"]) > BODY_CHARACTERS for each in (review, *review["comments"])):
            raise unprocessable("Body is too long (maximum is 65536 characters)")
        files = {file["filename"]: file for file in self.files(pull["base"], review["commit_id"])}
        for comment in review["comments"]:
            check_comment(comment, files)
        state = {"COMMENT": "COMMENTED", "APPROVE": "APPROVED", None: "PENDING"}[review.get("event")]
        return self.add_review(
            review["body"], self.login, state, commit_id=review["commit_id"], comments=review["comments"]
        )


def tls_for(world):
    key, certificate = world.folder / "key.pem", world.folder / "certificate.pem"
    request = f"req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN={HOST}".split()
    world.execute("openssl", *request, "-addext", f"subjectAltName=DNS:{HOST}", "-keyout", key, "-out", certificate)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context, str(certificate)


def page_of(items, path, query):
    size, page = min(int(query.get("per_page", [PAGE_SIZE])[0]), LARGEST_PAGE), int(query.get("page", [1])[0])
    link = f'<https://{HOST}/api/v3{path}?per_page={size}&page={page + 1}>; rel="next"'
    return 200, items[(page - 1) * size : page * size], {"Link": link} if page * size < len(items) else {}


def check_comment(comment, files):
    if comment.keys() - COMMENT_KEYS or not comment["body"]:
        raise Refusal(422, "Invalid request.")
    if comment["path"] not in files:
        raise unprocessable("Pull request review thread path is invalid")
    hunks = hunks_by_line(files[comment["path"]].get("patch", ""))
    if (hunk := hunks.get((comment["side"], comment["line"]))) is None:
        raise unprocessable("Pull request review thread line must be part of the diff")
    if "start_line" in comment and comment["start_line"] >= comment["line"]:
        raise unprocessable("Pull request review thread start line must precede the end line.")
    if "start_line" in comment and hunks.get((comment["start_side"], comment["start_line"])) != hunk:
        raise unprocessable("Pull request review thread start line must be part of the same hunk as the line.")


def hunks_by_line(patch):
    hunks, numbers, hunk = {}, {}, None
    for line in patch.split("\n"):
        if header := re.match(r"@@ -(\d+)\S* \+(\d+)", line):
            hunk, numbers = line, {"LEFT": int(header[1]), "RIGHT": int(header[2])}
        for side in {"-": ["LEFT"], "+": ["RIGHT"], " ": ["LEFT", "RIGHT"]}.get(line[:1], ()):
            hunks[side, numbers[side]] = hunk
            numbers[side] += 1
    return hunks


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, payload, headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(payload), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)

    def do_CONNECT(self):
        self.send_response(200 if self.path == f"{HOST}:443" else 502)
        self.end_headers()
        with self.server.github.tls.wrap_socket(self.connection, server_side=True) as secured:
            Handler(secured, self.client_address, self.server)

    def do_GET(self):
        github, url = self.server.github, urlsplit(self.path)
        body = self.read_body()
        path = re.sub("^/api(/v3)?", "", url.path)
        github.requests.append((self.command, path))
        if path == url.path:
            return self.serve_git(github, url, body)
        try:
            if self.headers.get("Authorization") != f"token {TOKEN}":
                raise Refusal(401, "Bad credentials")
            if github.refusal:
                raise github.refusal
            answer = github.answer(self.command, path, parse_qs(url.query), body and json.loads(body))
        except Refusal as refusal:
            answer = refusal.answer
        if answer:
            payload = json.dumps(answer[1], ensure_ascii=False).encode()
            self.reply(answer[0], payload, {"Content-Type": "application/json; charset=utf-8", **answer[2]})
        return None

    do_POST = do_GET

    def read_body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def serve_git(self, github, url, body):
        if not base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).endswith(TOKEN.encode()):
            return self.reply(401, b"", {"WWW-Authenticate": 'Basic realm="GitHub"'})
        env = github.world.env | {
            "GIT_PROJECT_ROOT": str(github.bare.parent),
            "GIT_HTTP_EXPORT_ALL": "1",
            "PATH_INFO": url.path.removeprefix("/octo"),
            "QUERY_STRING": url.query,
            "REQUEST_METHOD": self.command,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", ""),
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
        }
        output = subprocess.run(["git", "http-backend"], env=env, input=body, capture_output=True).stdout
        head, _, payload = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().split("\r\n"))
        return self.reply(int(headers.pop("Status", "200")[:3]), payload, headers)
