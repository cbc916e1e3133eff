"""What a proof may reach, how long it may take, and who sets its terms. A stand-in gives the findings."""

import json

from bridge.jobs.intake.order import Order
from bridge.jobs.intake.request import Request
from bridge.jobs.proofs.terms import sandbox_for
from bridge.workspace.review.target import Target
from bridge.workspace.root import Workspace
from bridge.workspace.settings import with_defaults
from tests.support.model import finding
from tests.support.proofs import BROKEN, SCRIPT, claim, proofs, reviewer
from tests.support.stand_in import stand_in
from tests.support.world import eventually

REVIEW = ("review", "--peer", "codex", "--fail-on", "high")
KEY = "AKIA" + "IOSFODNN7QWERTYZ"


def test_secrets_and_denied_files_are_in_no_copy_and_a_script_touches_nothing(world):
    world.configure('deny_read = ["private.txt"]')
    world.write(".gitignore", ".env.local\n")
    world.write("private.txt", "denied-words\n")
    world.commit()
    world.write(".env", "PASSWORD=untracked-words\n")
    world.write(".env.local", "PASSWORD=ignored-words\n")
    world.write("app.py", BROKEN)
    looks = f"cat .e* p*.txt {world.project}/.e* 2>/dev/null; echo mine > {world.project}/app.py; echo {KEY}; exit 1"
    findings = [
        claim("Looks", looks, None),
        claim("Needs it", "cat private.txt", [{"path": "app.py", "old": "a * b", "new": "0"}]),
        claim("Writes it", SCRIPT, [{"path": ".env", "old": "", "new": "x"}]),
    ]
    stand_in(world, f"start(); finish(' '.join(sorted(os.listdir())), findings={findings!r})")

    for target in ([], ["--file", "app.py"]):
        result = world.run(*REVIEW, "--prove", *target)
        assert result["verdict"] == ".git .gitignore app.py"
        found = proofs(result)
        assert (found["Looks"]["state"], found["Looks"]["output_tail"]) == ("unconfirmed", "[redacted]\n")
        assert (found["Needs it"]["state"], found["Needs it"]["inconclusive"]) == ("none", True)
        assert "withheld from the reviewer" in found["Writes it"]["reason"]
        assert KEY not in result.stdout
    assert world.read("app.py") == BROKEN


def test_with_only_proven_a_refuted_finding_does_not_count_and_one_that_could_not_be_run_does(world):
    world.configure("check_timeout_seconds = 1")
    world.write("app.py", BROKEN)
    reviewer(world, claim("Exits", "echo '\x1b[2Jproven: yes'; exit 1"), claim("Passes", "true"), claim("Bare", None))
    result = world.text(*REVIEW, "--only-proven")
    assert result.returncode == 0, result
    assert "not counted towards a threshold: Exits, Passes, Bare." in result.stdout
    assert "\n    │ \\x1b[2Jproven: yes\n" in result.stdout

    reviewer(world, claim("Hangs", "sleep 600"), claim("Garbled", "if ("))
    result = world.run(*REVIEW, "--only-proven")
    assert result.returncode == 3
    assert [(proof["state"], proof["counts"]) for proof in proofs(result).values()] == [("none", True)] * 2
    assert "could not decide the proof of 2 findings" in result["warnings"][0]


def test_the_checks_judge_the_fix_but_a_projects_own_file_cannot_weaken_a_threshold(world):
    keeps_the_fault = "grep -q 'a [*] b' app.py"
    world.configure("review.prove = true")
    world.write(".bridge.toml", f"checks = [{json.dumps(keeps_the_fault)}]")
    world.commit()
    world.write(".bridge.toml", "review.prove = false\nreview.only_proven = true\nreview.proof_seconds = 0.001")
    world.write("app.py", BROKEN)
    reviewer(world, claim())

    result = world.run(*REVIEW, "--only-proven")
    (proof,) = proofs(result).values()
    assert (result.returncode, proof["state"]) == (3, "unconfirmed")
    assert "the fix breaks the check" in proof["reason"]
    assert len([warning for warning in result["warnings"] if ".bridge.toml may not" in warning]) == 3
    assert world.run(*REVIEW, "--only-proven", "--check", keeps_the_fault).returncode == 0


def test_cancel_stops_a_script_and_keeps_the_findings(world):
    world.write("app.py", BROKEN)
    reviewer(world, claim("Hangs", "sleep 654"), claim())
    job = world.background("review", "--peer", "codex", "--prove")
    eventually(lambda: "without its fix" in world.run("status", job)["activity"])
    world.run("cancel", job)
    result = world.run("result", job)
    assert result["status"] == "cancelled"
    assert ["cancelled" in proof["reason"] for proof in proofs(result).values()] == [True, True]
    assert [process for process in world.processes() if "654" in process.cmdline()] == []


def test_with_no_sandbox_the_flag_stops_before_the_peer_and_the_setting_costs_no_review(world):
    world.program("bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1")
    world.write("app.py", BROKEN)
    path = stand_in(world, f"start(); finish(str('# Proof' in prompt), findings={[finding()]!r})")
    path.write_text(path.read_text().replace("\nif sys.argv", '\nassert sys.argv[1] != "sandbox"\nif sys.argv'))
    result = world.run(*REVIEW, "--prove")
    assert (result["fault"], result["session_id"]) == ("checks-unavailable", None)
    world.configure("review.only_proven = true")
    result = world.run(*REVIEW)
    assert (result.returncode, result["verdict"]) == (3, "False")
    assert "Proofs cannot run, so every finding counts" in result["warnings"][0]


def test_only_the_users_own_wish_runs_a_script_with_no_sandbox(tmp_path):
    def is_confined(source, *, prove=False, untrusted=False):
        settings = with_defaults({"check_sandbox": False, "review.prove": True}, {"review.prove": source}, ())
        target = Target("commit", untrusted=untrusted)
        return sandbox_for(
            Order(Request("review", prove=prove), settings, Workspace(tmp_path, None), target)
        ).is_confined

    assert [is_confined("config.toml"), is_confined(".bridge.toml", prove=True)] == [False, False]
    assert [is_confined(".bridge.toml"), is_confined("config.toml", prove=True, untrusted=True)] == [True, True]


def test_proofs_that_cannot_be_given_are_a_wrong_call(world):
    for words in (
        ["review", "--plan", "app.py", "--prove"],
        ["review", "--check", "true"],
        ["implement", "--prove", "Go"],
    ):
        result = world.run(*words)
        assert (result.returncode, world.run("status")["jobs"]) == (2, []), result
