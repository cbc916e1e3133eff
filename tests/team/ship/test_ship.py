"""Ships by the real agents, to a real bare remote. Each refusal is proven by what the remote holds."""

import os
import signal
import threading

import pytest

from tests.support.database import alter
from tests.support.model import answer
from tests.support.ships import CHECK, MENDS, ORDINARY, as_person, record_notifications, remote_refs, with_remote
from tests.support.team import QUOTA, appends, approves, objects
from tests.support.terminal import Terminal
from tests.support.world import BRIDGECTL, eventually

MAIN = ["refs/heads/main"]


@pytest.fixture
def ready(world):
    with_remote(world).model.script("codex", *MENDS)
    world.model.script("claude", ORDINARY, approves())
    return world


def checkout_of(world):
    return world.git("status", "--porcelain=2", "--branch"), world.read("app.py"), world.git("stash", "list")


def test_one_sentence_becomes_a_reviewed_branch_and_nothing_else_moves(ready):
    notified = record_notifications(ready, "allow_ship = true")
    ready.run("gate", "on", "push")
    ready.write("app.py", ready.read("app.py") + "# my draft\n")
    ready.git("tag", "--annotate", "--message", "Private", "v1")
    ready.git("config", "push.followTags", "true")
    before, main = checkout_of(ready), remote_refs(ready)
    ship = as_person(ready, "ship", *CHECK, "--check", "touch by-check", "Make add() add")
    assert (ship.returncode, ship["reason"], ship["risks"]) == (0, "pushed", []), ship
    assert "uncommitted work is not part of it" in ship.stderr
    assert remote_refs(ready) == main | {f"refs/heads/{ship['branch']}": ship["commit"]}
    assert ready.git("diff", "--name-only", "main", ship["branch"]) == "app.py"
    assert ready.git("show", f"{ship['commit']}:app.py") == "def add(a, b):\n    return a + b"
    assert (
        ready.git("log", "-1", "--format=%B", ship["commit"])
        == "Make add() add\n\nCo-authored-by: Codex <noreply@openai.com>"
    )
    assert checkout_of(ready) == before
    assert [(each["outcome"], each["actor"], each["tip"]) for each in ready.run("gate", "log")["records"]] == [
        ("passed", "claude", ship["commit"])
    ]
    assert [(each["kind"], each["event"], each["reason"]) for each in eventually(notified)] == [
        ("ship", "ended", "pushed")
    ]
    assert not os.path.exists(ship["worktree"]["path"])


def test_only_a_person_who_has_allowed_it_starts_one(ready):
    assert as_person(ready, "ship", "Mend it", typed="n\n").returncode == 1
    assert "no terminal" in ready.run("ship", "Mend it", stdin="y\n")["error"]
    for env in ({"CLAUDECODE": "1"}, {"CODEX_THREAD_ID": "x"}, {"CC_CODEX_BRIDGE_DEPTH": "1"}):
        assert "comes from an agent" in as_person(ready, "ship", "Mend it", env=env)["error"]
    ready.run("chat", "/ship Mend it")
    ready.commit("Private")
    assert "1 commit that origin lacks" in as_person(ready, "ship", "Mend it")["error"]
    ready.configure("")
    ready.write(".bridge.toml", "allow_ship = true")
    off = as_person(ready, "ship", "Mend it")
    assert (off.returncode, "allow_ship" in off["error"]) == (2, True)
    assert (ready.run("ship", "list")["ships"], ready.run("status")["jobs"]) == ([], [])


@pytest.mark.parametrize(
    ("claude", "check", "reason"),
    [
        ([answer("question: It subtracts.")], CHECK, "answered"),
        ([answer("It is probably ordinary: go on.")], CHECK, "unclear-judgement"),
        ([answer("ordinary: I think.", status="partial")], CHECK, "unclear-judgement"),
        ([ORDINARY, approves()], ("--check", "false", "--max-rounds", "1"), "max-rounds"),
        ([ORDINARY, answer("Half.", status="partial")], CHECK, "review-incomplete"),
        ([ORDINARY, approves(), answer("Half.", status="partial")], CHECK, "review-incomplete"),
        ([ORDINARY, approves(), {"status": 401, "body": {}}], CHECK, "fault"),
        ([answer("high-risk: It is money."), approves()], CHECK, "go-ahead"),
        ([ORDINARY, approves()], (), "go-ahead"),
    ],
)
def test_what_is_in_doubt_pushes_nothing(ready, claude, check, reason):
    ready.model.script("claude", *claude)
    ship = as_person(ready, "ship", *check, "Mend it")
    assert (ship["reason"], ship["pushed"], list(remote_refs(ready))) == (reason, False, MAIN), ship
    assert "a - b" in ready.read("app.py")


def test_high_risk_waits_for_a_go_ahead_on_that_very_commit(ready):
    ready.model.script("codex", MENDS[0], *appends("left-pad", "requirements.txt"))
    waiting = as_person(ready, "ship", *CHECK, "Mend it")
    name = waiting["ship_id"]
    assert (waiting.returncode, waiting["judgement"]) == (4, "ordinary")
    assert waiting["risks"] == [{"rule": "dependencies", "detail": "requirements.txt"}]
    assert f"Ship {name} is paused (go-ahead)" in ready.text("status").stdout
    for attempt in (["approve", name], ["ship", "resume", name], ["loop", "resume", name, "--note", "Push it"]):
        assert "person" in ready.run(*attempt, stdin="y\n")["error"]
    assert as_person(ready, "approve", name, typed="n\n").returncode == 1
    assert as_person(ready, "ship", "resume", name)["reason"] == "go-ahead"

    ready.write(".git/hooks/pre-push", "#!/bin/sh\necho Not today >&2; exit 1\n").chmod(0o755)
    refused = as_person(ready, "approve", name)
    assert waiting["commit"] in refused.stderr
    assert (refused["approved"], "Not today" in refused["detail"]) == (True, True)
    (ready.project / ".git/hooks/pre-push").unlink()
    ready.model.script("codex", *appends("right-pad", "requirements.txt"))
    changed = as_person(ready, "ship", "resume", name, "--note", "Add right-pad")
    assert (changed["reason"], changed["approved"], list(remote_refs(ready))) == ("go-ahead", False, MAIN)
    assert as_person(ready, "approve", name)["reason"] == "pushed"
    assert remote_refs(ready)[f"refs/heads/{changed['branch']}"] == changed["commit"] != waiting["commit"]


def test_the_gate_s_findings_go_back_and_work_of_two_agents_gets_two_reviews(ready):
    ready.model.script("claude", ORDINARY, approves(), objects("It overflows", quote="return a + b"))
    failed = as_person(ready, "ship", *CHECK, "--max-rounds", "1", "Mend it")
    assert (failed["reason"], failed["open_findings"][0]["title"]) == ("review-failed", "It overflows")
    ready.model.script("codex", QUOTA)
    stopped = as_person(ready, "ship", "resume", failed["ship_id"])
    assert ("--implementer claude" in stopped["remedy"], list(remote_refs(ready))) == (True, MAIN)
    ready.model.script("claude", *appends("# bounded"), approves())
    ready.model.script("codex", approves())
    ship = as_person(ready, "ship", "resume", failed["ship_id"], "--implementer", "claude", "--reviewer", "codex")
    assert ship["reason"] == "pushed", ship
    assert "It overflows" in ready.model.saw("claude", 0)
    assert [job["peer"] for job in ship["gate_reviews"][1:]] == ["codex", "claude"]
    assert ready.git("show", f"origin/{ship['branch']}:app.py").endswith("a + b\n# bounded")


def test_what_changes_behind_its_back_stops_it(ready):
    release = threading.Event()
    ready.model.script("claude", ORDINARY, approves() | {"until": release}, approves())
    name = as_person(ready, "ship", "--background", *CHECK, "Mend it")["ship_id"]
    eventually(lambda: len(ready.model.requests["claude"]) == 2)
    edited = ready.write(os.path.join(ready.run("ship", "status", name)["worktree"]["path"], "unchecked.py"), "x = 1")
    release.set()
    assert "changed since the checks ran" in ready.run("ship", "wait", name)["detail"]
    edited.unlink()
    ready.git("remote", "set-url", "--push", "origin", ready.folder / "elsewhere")
    assert "no longer has the address" in as_person(ready, "ship", "resume", name)["detail"]
    ready.git("config", "--unset", "remote.origin.pushurl")
    branch = ready.run("ship", "status", name)["branch"]
    ready.git("push", "--quiet", "origin", f"main:refs/heads/{branch}")
    assert "would not be a new branch" in as_person(ready, "ship", "resume", name)["detail"]
    alter(ready, "UPDATE loops SET terms = json_set(terms, '$.directive.branch', 'main')")
    assert "not as you signed it" in as_person(ready, "ship", "resume", name)["error"]
    assert set(remote_refs(ready).values()) == {ready.git("rev-parse", "main")}


def test_killed_at_every_step_it_does_each_once(ready):
    gates = [threading.Event() for _ in range(4)]
    held = [
        step | {"until": gate} for step, gate in zip([ORDINARY, MENDS[1], approves(), approves()], gates, strict=True)
    ]
    ready.model.script("claude", held[0], *held[2:])
    ready.model.script("codex", MENDS[0], held[1])
    pushes, go = ready.folder / "pushes", ready.folder / "go"
    hook = f"#!/bin/sh\necho push >> {pushes}\nuntil [ -e {go} ]; do sleep 0.1; done\n"
    ready.write(ready.folder / "remote/hooks/post-receive", hook).chmod(0o755)
    notified = record_notifications(ready, "allow_ship = true")
    name = as_person(ready, "ship", "--background", *CHECK, "Mend it")["ship_id"]

    def kill():
        count = len(notified())
        os.kill(eventually(lambda: ready.run("ship", "status", name)["pid"]), signal.SIGKILL)
        assert eventually(lambda: notified()[count:])[0]["reason"] == "driver-lost"

    for gate, (agent, count) in zip(gates, [("claude", 1), ("codex", 2), ("claude", 2), ("claude", 3)], strict=True):
        eventually(lambda agent=agent, count=count: len(ready.model.requests[agent]) == count)
        kill()
        as_person(ready, "ship", "resume", name, "--background")
        gate.set()
    eventually(pushes.exists)
    kill()
    assert ready.run("ship", "status", name)["pushed"] is None
    go.touch()
    assert as_person(ready, "ship", "resume", name)["reason"] == "pushed"
    assert (pushes.read_text(), [len(ready.model.requests[agent]) for agent in ("claude", "codex")]) == (
        "push\n",
        [3, 2],
    )


def test_a_cancel_during_the_gate_s_review_pushes_nothing(ready):
    ready.model.script("claude", ORDINARY, approves(), approves() | {"sleep": 600})
    name = as_person(ready, "ship", "--background", *CHECK, "Mend it")["ship_id"]
    eventually(lambda: len(ready.model.requests["claude"]) == 3)
    ship = ready.run("ship", "cancel", name)
    eventually(lambda: not ready.processes())
    assert (ship["state"], list(remote_refs(ready))) == ("cancelled", MAIN)
    assert ready.git("rev-parse", ship["branch"]) == ship["commit"]


@pytest.mark.parametrize("is_orphaned", [False, True])
def test_a_cancel_stops_a_push_whose_hook_is_still_running(ready, is_orphaned):
    ready.write(".git/hooks/pre-push", "#!/bin/sh\ntouch ../in-hook; sleep 600\n").chmod(0o755)
    name = as_person(ready, "ship", "--background", *CHECK, "Mend it")["ship_id"]
    eventually((ready.folder / "in-hook").exists)
    if is_orphaned:
        os.kill(ready.run("ship", "status", name)["pid"], signal.SIGKILL)
    ship = ready.run("ship", "cancel", name)
    eventually(lambda: not ready.processes())
    assert (ship["state"], ship["pushed"], list(remote_refs(ready))) == ("cancelled", False, MAIN)


def test_work_that_git_ignores_holds_the_ship_and_is_named_by_apply(ready):
    ready.write(".gitignore", "lib/\n*.log\nby-check\n")
    ready.commit()
    ready.git("push", "--quiet", "origin", "main")
    ready.model.script("codex", {"shell": "mkdir lib; touch lib/util.py run.log"}, *MENDS)
    ship = as_person(ready, "ship", "--check", "test -f lib/util.py && touch by-check", "Mend it")
    assert (ship["reason"], list(remote_refs(ready))) == ("go-ahead", MAIN)
    assert "left-out (git ignores lib/, so" in ship["detail"]
    assert ready.run("apply", ship["worktree"]["job_id"])["left"] == ["lib/"]


def test_a_branch_can_be_named_and_what_stands_in_the_way_has_a_remedy(ready):
    for taken in ("main", "main/x", "-x", "a..b", "@{-1}", "refs/heads/x"):
        assert "--branch" in as_person(ready, "ship", f"--branch={taken}", "Mend it")["error"]
    assert "ship/grosse-prufen-" in as_person(ready, "ship", "Größe prüfen", typed="n\n").stderr
    ready.write(".git/hooks/pre-commit", "#!/bin/sh\nexit 1\n").chmod(0o755)
    key = ready.folder / "key"
    for name, value in {"commit.gpgSign": "true", "gpg.format": "ssh", "user.signingKey": key}.items():
        ready.git("config", name, value)
    stopped = as_person(ready, "ship", "--branch", "feat/add", *CHECK, "Mend it")
    assert ("pre-commit hook will not run" in stopped.stderr, "can sign" in stopped["remedy"]) == (True, True)
    ready.execute("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key)
    ship = as_person(ready, "ship", "resume", stopped["ship_id"])
    assert remote_refs(ready)["refs/heads/feat/add"] == ship["commit"]
    assert "SSH SIGNATURE" in ready.git("cat-file", "commit", ship["commit"])


def test_the_chat_s_panel_starts_one_and_reports_its_end(ready):
    ready.configure("allow_ship = true\nchecks = ['true']")
    panel = Terminal(ready, BRIDGECTL, "chat")
    panel.expect("/ship")
    panel.tmux("send-keys", "/ship Mend it", "Enter")
    panel.expect("Ship it?")
    panel.tmux("send-keys", "y", "Enter")
    assert "is on origin" in panel.expect("is done.")
    assert len(remote_refs(ready)) == 2
