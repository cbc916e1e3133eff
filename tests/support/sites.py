"""Stand-ins for outside sites, on the loopback of a private network namespace that lasts for one command.

`Sites(world).execute(...)` runs a command of that world there, with the scripted model still in reach.
"""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HOSTS = ("api.github.com", "github.com", "other.example", "api.anthropic.com", "chatgpt.com")
ADDRESS = "11.0.0.1"  # Codex's proxy refuses private addresses; this one exists only on the namespace's loopback
PATH = os.environ.get("PATH", "") + ":/usr/sbin:/sbin"
UNSHARE = ["unshare", "--net", "--mount", *(["--map-root-user"] if os.getuid() else [])]


class Sites:
    def __init__(self, world):
        self.world, self.folder = world, world.folder / "sites"
        self.folder.mkdir()
        self.reply({"from": "the stand-in"})
        (self.folder / "arrived").touch()
        (self.folder / "hosts").write_text(f"127.0.0.1 localhost\n{ADDRESS} {' '.join(HOSTS)}\n")
        certify(self.folder)
        # A socket file crosses network namespaces, and so keeps the scripted model in reach.
        door = socket.create_server(str(self.folder / "model"), family=socket.AF_UNIX)
        threading.Thread(target=admit, args=(door, world.model.server), daemon=True).start()
        self.door = door

    @staticmethod
    def possible():
        tools = all(shutil.which(name, path=PATH) for name in ("unshare", "ip", "socat", "openssl", "curl"))
        return tools and subprocess.run([*UNSHARE, "true"], capture_output=True).returncode == 0

    def reply(self, body, status=200):
        (self.folder / "reply").write_text(json.dumps([status, body]))

    def execute(self, *argv, env=None):
        trust = dict.fromkeys(("SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"), str(self.folder / "ca.pem"))
        port = self.world.model.server.server_port
        return self.world.execute(*UNSHARE, sys.executable, __file__, self.folder, port, *argv, env=trust | (env or {}))

    @property
    def arrived(self):
        """Each request that reached a stand-in, as "METHOD URL"."""
        return (self.folder / "arrived").read_text().splitlines()

    def close(self):
        self.door.shutdown(socket.SHUT_RDWR)
        self.door.close()


def admit(door, server):
    while True:
        try:
            connection, _ = door.accept()
        except OSError:
            return
        server.process_request(connection, ("127.0.0.1", 0))


def run(*argv):
    subprocess.run(argv, check=True, capture_output=True, env={"PATH": PATH})


def certify(folder):
    new = ("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes")
    run(*new, "-subj", "/CN=ca", "-keyout", folder / "ca.key", "-out", folder / "ca.pem")
    run(
        *(*new, "-subj", "/CN=site", "-CA", folder / "ca.pem", "-CAkey", folder / "ca.key"),
        *("-addext", "subjectAltName=" + ",".join(f"DNS:{host}" for host in HOSTS)),
        *("-addext", "basicConstraints=CA:FALSE", "-keyout", folder / "site.key", "-out", folder / "site.pem"),
    )


def serve(folder, scheme, port):
    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def answer(self):
            with open(folder / "arrived", "a") as log:
                log.write(f"{self.command} {scheme}://{self.headers['Host']}{self.path}\n")
            status, body = json.loads((folder / "reply").read_text())
            payload = json.dumps(body).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(payload)))
            self.end_headers()
            self.wfile.write(b"" if self.command == "HEAD" else payload)

        do_GET = do_HEAD = do_OPTIONS = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    server = ThreadingHTTPServer((ADDRESS, port), Handler)
    if scheme == "https":
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(folder / "site.pem", folder / "site.key")
        server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()


def inside_the_namespace(folder, model_port, *command):
    run("ip", "link", "set", "lo", "up")
    run("ip", "address", "add", f"{ADDRESS}/32", "dev", "lo")
    run("mount", "--bind", f"{folder}/hosts", "/etc/hosts")
    serve(Path(folder), "http", 80)
    serve(Path(folder), "https", 443)
    relay = ["socat", f"TCP-LISTEN:{model_port},bind=127.0.0.1,fork", f"UNIX-CONNECT:{folder}/model"]
    with subprocess.Popen(relay, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            return subprocess.run(command).returncode
        finally:
            process.kill()


if __name__ == "__main__":
    sys.exit(inside_the_namespace(*sys.argv[1:]))
