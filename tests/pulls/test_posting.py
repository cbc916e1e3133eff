"""`findings post`, with the real gh."""

import shutil
import threading

import pytest

from bridge.jobs.pulls import posting
from bridge.jobs.tracking import find_job
from tests.pulls.github import TOKEN, URL, Refusal, unprocessable
from tests.support.model import finding
from tests.support.proofs import BROKEN, claim, reviewer
from tests.support.stand_in import stand_in
from tests.support.world import BRIDGECTL

LONG = "".join(f"line_{n} = {n}\n" for n in range(1, 41))
MULTIPLIES = finding("Multiplies", path="app.py", line=2, quote="return a * b")


def at(title, number, path="long.py", **fields):
    return finding(title, path=path, line=number, quote=f"line_{number} = {number}", **fields)


def review(world, *findings, options=()):
    reviewer(world, *findings)
    result = world.run("review", "--pr", "7", *options)
    assert result["status"] == "complete", result
    return result["job_id"]


def post(world, job):
    return world.run("findings", "post", job, "--apply")


def places(review):
    return {each["body"].split("\n")[0]: (each["path"], each["side"], each["line"]) for each in review["comments"]}


def posts(github):
    return sum(method == "POST" and path.endswith("/reviews") for method, path in github.requests)


@pytest.fixture
def job(world, github):
    github.push({"app.py": BROKEN})
    return review(world, MULTIPLIES)


def test_one_review_has_comments_in_the_diff_and_the_rest_in_its_body(world, github):
    github.advance_main({"long.py": LONG, "old name.py": LONG + "moved = 1\n"})
    files = {f"a/{n:03}.py": f"ESCAPE = '\\u001b[{n}m'\n" for n in range(101)}  # the others are on the second page
    files |= {"app.py": BROKEN, "long.py": LONG.replace("line_5 = 5\n", ""), "old name.py": None}
    head = github.push(files | {"new name.py": LONG.replace("line_30 = 30\n", "") + "moved = 1\n"})
    job = review(
        world,
        MULTIPLIES | {"body": f"Ask @octocat about {world.project}/app.py, with {TOKEN}."},
        at("Deleted", 5),
        at("Deleted in a renamed file", 30, "old name.py"),
        at("Far away", 20, severity="low"),
        finding("No tests", "medium"),
        finding("Invented", "low", "app.py", 1, "no such code"),
        finding("Unwanted", path="app.py", line=1, quote="def add(a, b):"),
    )
    unwanted = next(each for each in world.run("result", job)["findings"] if each["title"] == "Unwanted")
    assert world.run("findings", "dismiss", unwanted["finding_id"], "--reason", "By design").returncode == 0

    preview, shown = world.run("findings", "post", job), world.text("findings", "post", job).stdout
    assert (preview["state"], posts(github)) == ("preview", 0)
    assert "app.py:2\n  │ **High:** Multiplies" in shown
    assert f"`bridgectl findings post {job} --apply`" in shown
    result = post(world, job)

    (posted,) = github.reviews
    assert (result["state"], result["review_url"], result["warnings"]) == ("posted", posted["html_url"], [])
    assert preview["review"] == {"commit_id": head, "event": "COMMENT"} | {k: posted[k] for k in ("body", "comments")}
    assert places(posted) == {
        "**High:** Multiplies": ("app.py", "RIGHT", 2),
        "**High:** Deleted": ("long.py", "LEFT", 5),
        "**High:** Deleted in a renamed file": ("new name.py", "LEFT", 30),
    }
    assert posted["comments"][0]["body"].endswith("Ask `@octocat` about ./app.py, with \\[redacted\\].")
    assert f"[`long.py:19`]({URL}/blob/{head}/long.py#L19)\n**Low:** Far away" in posted["body"]
    assert "**Medium:** No tests" in posted["body"]
    assert [word for word in ("Invented", "Unwanted", "partial") if word in str(posted)] == []
    assert (post(world, job)["state"], posts(github)) == ("already-posted", 1)


def test_a_proven_fix_is_a_suggestion_and_a_failed_one_is_not_offered(world, github):
    github.push({"app.py": BROKEN})
    failed = claim("Misnamed", "exit 1", [{"path": "app.py", "old": "add", "new": "plus"}], line=1, quote="def add")
    whole = [{"path": "app.py", "old": BROKEN, "new": "def add(*terms):\n    return sum(terms)\n"}]
    assert post(world, review(world, claim(fix=whole), failed, options=["--prove"]))["state"] == "posted"
    proven, unproven = github.reviews[0]["comments"]
    assert (proven["start_line"], proven["line"]) == (1, 2)
    assert proven["body"].endswith("was tested:\n\n```suggestion\ndef add(*terms):\n    return sum(terms)\n```")
    assert "2 + 3 gave 6" in proven["body"]
    assert "unconfirmed" in unproven["body"]
    assert "plus" not in unproven["body"]


def test_a_fresh_machine_posts_only_what_its_account_has_not(world, github, job):
    mark = world.run("findings", "post", job)["review"]["body"]
    for login in ["the-author", None] * 60:
        github.add_review(mark, login)
    assert post(world, job)["state"] == "posted"

    def afresh(*findings):
        shutil.rmtree(world.state)
        return post(world, review(world, *findings))

    reworded = MULTIPLIES | {"title": "A product is no sum"}
    again = afresh(reworded)
    assert (again["state"], again["review_url"]) == ("already-posted", github.reviews[-1]["html_url"])
    assert (again["repeated"], posts(github)) == (["A product is no sum"], 1)

    github.push({"app.py": f"# Sums.\n\n{BROKEN}", "long.py": LONG})
    later = afresh(reworded | {"line": 4}, at("New", 3))["review"]
    assert list(places(later)) == ["**High:** New"]
    assert "(1):\n\n- A product is no sum" in later["body"]
    assert list(places(afresh(at("Worse", 3, severity="critical"))["review"])) == ["**Critical:** Worse"]


def test_after_a_forced_push_only_files_that_are_unchanged_get_comments(world, github):
    reviewed = github.push({"app.py": BROKEN, "long.py": LONG})
    job = review(world, MULTIPLIES, at("Still there", 3))
    now = github.push({"app.py": f"import os\n{BROKEN}", "long.py": LONG}, start=github.git("rev-parse", "main"))
    result = post(world, job)
    (posted,) = github.reviews
    assert (posted["commit_id"], places(posted)) == (now, {"**High:** Still there": ("long.py", "RIGHT", 3)})
    assert f"This is a review of {reviewed}, and it is now at {now}." in posted["body"]
    assert f"/blob/{reviewed}/app.py#L2)\n**High:** Multiplies" in posted["body"]
    assert f"has moved from {reviewed[:8]} to {now[:8]}" in result["warnings"][0]


def test_a_partial_review_says_so_and_one_that_failed_is_not_posted(world, github):
    github.push({"app.py": BROKEN})
    stand_in(world, "start(); finish('Fine so far.', status='partial', remaining=['The callers'])")
    body = post(world, world.run("review", "--pr", "7")["job_id"])["review"]["body"]
    assert "**This review is partial.**" in body
    assert "- Findings: none, but the review is not complete\n- Left undone: The callers" in body
    assert post(world, review(world))["state"] == "posted"

    stand_in(world, "sys.exit(1)")
    for options, cause in ((["--pr", "7"], "no review to post"), (["--commit", "HEAD"], "no review of a pull request")):
        refused = post(world, world.run("review", *options)["job_id"])
        assert (refused.returncode, cause in refused["error"], posts(github)) == (2, True, 2)


def test_a_refusal_is_explained_and_the_post_can_be_tried_again(world, github, job):
    def error(**env):
        result = world.run("findings", "post", job, "--apply", env=env)
        assert result.returncode == 1, result
        return result["error"]

    def refuse_lines(store):
        github.on_post = lambda store: store()
        raise unprocessable("Line could not be resolved")

    assert "Delegated work cannot post" in error(CC_CODEX_BRIDGE_DEPTH="1")
    github.may_write = False
    assert "not accessible by integration. See `gh auth status`" in error()
    github.may_write, pending = True, github.add_review("Unsent", github.login, "PENDING")
    assert "only have one pending review" in error()
    github.reviews.remove(pending)
    github.refusal = Refusal(429, "You have exceeded a secondary rate limit.", headers={"Retry-After": 30})
    assert "Try again in 30 s" in error()
    assert (github.reviews, posts(github)) == ([], 2)

    github.refusal, github.on_post = None, refuse_lines
    assert "All findings are in the body" in post(world, job)["warnings"][0]
    (posted,) = github.reviews
    assert (posted["comments"], "**High:** Multiplies" in posted["body"]) == ([], True)


@pytest.mark.parametrize("reply", [None, (502, {"message": "Server Error"}, {})], ids=["none", "502"])
def test_a_review_whose_reply_is_lost_is_found(world, github, job, reply):
    github.on_post = lambda store: store() and reply
    result = post(world, job)
    assert (result["state"], result["review_url"], posts(github)) == ("posted", github.reviews[0]["html_url"], 1)


def test_a_post_that_was_lost_on_its_way_is_sent_again_once_it_cannot_still_arrive(inside, github, job, monkeypatch):
    github.on_post = lambda store: None
    assert "not known whether the review was posted" in post(inside, job)["error"]
    github.on_post = lambda store: store()
    assert "may still be storing" in post(inside, job)["error"]
    for name, value in inside.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(posting, "SETTLING_SECONDS", 0)
    assert (posting.post_review(find_job(job), apply=True)["state"], len(github.reviews)) == ("posted", 1)


def test_neither_a_kill_nor_two_calls_at_once_post_twice(world, github, job):
    arrived, go_on, stored = threading.Event(), threading.Event(), threading.Event()

    def slowly(store):
        arrived.set()
        go_on.wait(120)
        answer = store()
        stored.set()
        return answer

    github.on_post = slowly
    command = (BRIDGECTL, "findings", "post", job, "--apply")
    with world.spawn(*command) as first:
        assert arrived.wait(120)
        with world.spawn(*command) as second:
            first.kill()
            assert "may still be storing" in second.communicate()[1]
    go_on.set()
    assert stored.wait(120)
    assert (post(world, job)["state"], posts(github), len(github.reviews)) == ("already-posted", 1, 1)
