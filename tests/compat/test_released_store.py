"""What a release stored is used by the present code, through its fronts alone."""

import json
import os
import re
import shutil

import pytest

from bridge.agents.codex.server import app_server
from tests.compat.pinned import RELEASES, read_lines
from tests.compat.questions import ask, differences
from tests.support.model import answer
from tests.support.ships import as_person, remote_refs
from tests.support.team import appends, approves, objects
from tests.support.world import BRIDGECTL


def only(releases):
    return pytest.mark.parametrize("release", releases, ids=lambda release: release.name)


def tree(folder):
    """Each file's bytes and whether it is executable, or a link's target."""
    paths = [path for path in folder.iterdir() if path.is_symlink() or path.is_file()]
    return {
        path.name: os.readlink(path) if path.is_symlink() else (path.read_bytes(), bool(path.stat().st_mode & 0o100))
        for path in paths
    }


@pytest.mark.parametrize(
    ("release", "topic"),
    [
        pytest.param(release, path.stem, id=f"{release.name}-{path.stem}")
        for release in RELEASES
        for path in sorted(release.glob("answers/*.jsonl"))
    ],
)
def test_every_answer_of_the_release_still_holds(world, release, ids, topic):
    released = read_lines(release / "answers" / f"{topic}.jsonl")
    present = ask(world, ids, [each["question"] for each in released])
    found = [differences(old, new, old["question"] + " ") for old, new in zip(released, present, strict=True)]
    assert [difference for each in found for difference in each] == []


def test_a_difference_is_a_changed_value_or_type_or_a_lost_key_but_not_a_new_key():
    released = {"same": [1], "value": "a", "type": 0, "free": "<any str>", "lost": None, "longer": []}
    present = {"same": [1], "value": "b", "type": False, "free": 1, "longer": [1], "new": 1}
    assert [line.split()[0] for line in differences(released, present)] == [
        ".value",
        ".type",
        ".free",
        ".lost",
        ".longer",
    ]


def test_undo_and_the_patch_give_back_the_bytes_of_every_kind_of_file(world, ids):
    after = tree(world.project)
    before = {name: file for name, file in after.items() if name not in ("moved.txt", "naïve name.txt")} | {
        "logo.bin": (b"\0\1old", False),
        "link": "run.sh",
        "run.sh": (b"echo run\n", False),
        "old.txt": (b"It moves.\n", False),
        "gone.txt": (b"It goes.\n", False),
    }
    undo = world.run("undo", ids["every_kind"])["change_id"]
    assert tree(world.project) == before
    world.run("undo", undo)
    assert tree(world.project) == after
    patch = world.text("diff", ids["every_kind"]).stdout.replace("caf\udce9\n", "caf\udce9\r\n")  # read as text
    assert world.execute("git", "apply", "--reverse", stdin=patch).returncode == 0
    assert tree(world.project) == before


def test_an_undo_and_an_apply_of_the_release_are_reversed(world, ids):
    before = tree(world.project)
    world.run("undo", ids["undo"])
    world.run("undo", ids["apply"])
    assert (world.read("undone.txt"), (world.project / "applied.txt").exists()) == ("regret\n", False)
    world.run("apply", ids["applied"])
    assert tree(world.project) == before | {"undone.txt": (b"regret\n", False)}


def test_unapplied_work_outlives_a_prune_and_is_applied_or_discarded(world, ids):
    before = tree(world.project)
    world.run("prune", "--older-than-days", "0")
    world.run("apply", ids["fork"])
    assert tree(world.project) == before | {"worktree.txt": (b"worktree\n", False), "fork.txt": (b"fork\n", False)}
    worktree = world.run("result", ids["claude_half"])["worktree"]
    assert world.run("discard", ids["claude_half"]).returncode == 1
    assert world.read(f"{worktree['path']}/both.txt") == "both\n"
    assert world.run("discard", ids["claude_half"], "--yes").returncode == 0
    assert (os.path.exists(worktree["path"]), world.git("branch", "--list", worktree["branch"])) == (False, "")


def test_a_job_that_was_cut_off_in_mid_write_is_settled_and_undone(world, ids):
    result = world.run("result", ids["cut_off"])
    assert (result["fault"], result["files_touched"]) == ("worker-lost", ["list.txt"])
    world.run("undo", ids["cut_off"], "--all")
    assert world.read("../plain/list.txt") == "one\n"


@pytest.mark.parametrize(
    ("agent", "name", "job", "said"),
    [("codex", "cache", "advice", "Cache the heron."), ("claude", "queue", "claude_advice", "Queue the otter.")],
)
def test_a_conversation_goes_on_in_its_session(world, ids, agent, name, job, said):
    result = world.run("advise", "--conversation", name, "And then?")
    assert (result["status"], result["session_id"]) == ("complete", world.run("result", ids[job])["session_id"])
    assert said in world.model.saw(agent)
    assert "No cookies" in world.model.saw(agent)  # the board's decision


def test_a_follow_up_adds_to_the_work_in_its_worktree(world, ids):
    world.model.script("codex", *appends("more", "worktree.txt"))
    result = world.run("implement", "--resume", ids["worktree"], "Add more")
    assert (result["status"], result["worktree"]) == ("complete", world.run("result", ids["worktree"])["worktree"])
    world.run("apply", result["job_id"])
    assert world.read("worktree.txt") == "worktree\nmore\n"


def test_a_stopped_loop_goes_on_from_its_findings(world, release, ids):
    world.model.script("codex", *appends("# second round"))
    result = world.run("loop", "resume", ids["stopped_loop"], "--max-rounds", "2")
    assert (result["state"], result["round"]) == ("done", 2), result
    assert "It subtracts" in world.model.saw("codex")
    # The first release did not remember what was reviewed, so the first round is reviewed again.
    new = ["first", "second"] if release == RELEASES[0] else ["second"]
    assert re.findall(r"\+# (\w+) round", world.model.saw("claude")) == new


def test_a_paused_loop_goes_on_with_its_review_and_repeats_no_write(world, ids):
    assert world.run("loop", "resume", ids["paused_loop"])["state"] == "done"
    assert ("+paused" in world.model.saw("claude"), world.model.requests["codex"]) == (True, [])


def test_the_installed_push_hook_honours_the_signed_records_and_runs_the_earlier_hook(world, ids):
    pushed = world.execute("git", "push", "--dry-run", "origin", "main")
    assert (pushed.returncode, "the earlier hook ran" in pushed.stdout) == (0, True), pushed
    world.write("new.py", "x = 1\n")
    commit = world.commit()
    refused = world.execute("git", "push", "origin", "main")
    assert (refused.returncode, commit[:12] in refused.stderr, ids["reviewed_commit"][:12] in refused.stderr) == (
        1,
        True,
        False,
    )
    world.model.script("codex", approves())
    assert world.run("gate", "review", "--reviewer", "codex")["outcome"] == "passed"
    assert world.execute("git", "push", "origin", "main").returncode == 0
    assert [record["verified"] for record in world.run("gate", "log")["records"]] == [True] * 3
    world.run("gate", "off", "push")
    assert world.read(".git/hooks/pre-push") == "#!/bin/sh\necho the earlier hook ran\n"


def test_the_hook_installed_in_codex_sends_a_turn_back(world, ids):
    (group,) = json.loads(world.read(world.home / ".codex" / "hooks.json"))["hooks"]["Stop"]
    world.write("app.py", world.read("app.py") + "# more\n")
    world.model.script("claude", objects())
    event = json.dumps({"cwd": str(world.project), "session_id": "one", "stop_hook_active": False})
    ruling = world.execute("sh", "-c", group["hooks"][0]["command"], stdin=event)
    assert (ruling["decision"], "It subtracts" in ruling["reason"]) == ("block", True)


def trust_hooks(world):
    """Stores what Codex stores when the user trusts them."""
    with app_server(shutil.which("codex", path=world.env["PATH"]), world.env, world.home) as server:
        (hook,) = server.call("hooks/list", {"cwds": [str(world.home)]})["data"][0]["hooks"]
    with open(world.home / ".codex" / "config.toml", "a") as config:
        config.write(f'[hooks.state.{json.dumps(hook["key"])}]\ntrusted_hash = "{hook["currentHash"]}"\n')


@only(RELEASES[:1])
@pytest.mark.parametrize("first_use", [("bridgectl", "config"), ("git", "push", "--dry-run", "origin", "main")])
def test_the_installed_hooks_are_upgraded_at_first_use_and_then_harmless_without_bridge(world, ids, first_use):
    world.program("bridgectl", f'#!/bin/sh\nexec {BRIDGECTL} "$@"\n')
    trust_hooks(world)
    assert "Codex skips it until you start Codex" in world.execute(*first_use).stderr
    assert "upgraded" not in world.execute(*first_use).stderr
    world.write("new.py", "x = 1\n")
    world.commit()
    assert "no passing review" in world.execute("git", "push", "origin", "main").stderr
    shutil.rmtree(world.state)
    pushed = world.execute("git", "push", "origin", "main")
    assert (pushed.returncode, "the earlier hook ran" in pushed.stdout) == (0, True)
    (group,) = json.loads(world.read(world.home / ".codex" / "hooks.json"))["hooks"]["Stop"]
    assert world.execute("sh", "-c", group["hooks"][0]["command"]).returncode == 0


def test_a_sealed_artifact_is_told_to_the_next_agent(world, ids):
    world.run("lane", "new", "fresh")
    keys = ("--key", "../carried/seal", "--signer", "../carried/signer.pub")
    assert world.run("artifact", "import", "../carried/sealed.json", *keys, "--apply")["signature_checked"]
    delta = world.run("handoff", "codex", "--dry-run")["delta"]
    assert [text for text in ("The port is 8123", "Half done", "No cookies", "Test it") if text not in delta] == []


def test_search_finds_old_and_new_jobs_together(world, ids):
    world.model.script("codex", answer("The heron again."))
    new = world.run("advise", "--peer", "codex", "Once more")["job_id"]
    assert {hit["id"] for hit in world.run("search", "heron")["results"]} == {ids["advice"], new}


@only(RELEASES[:1])
def test_a_review_whose_findings_have_no_ids_cannot_be_followed(world, ids):
    result = world.run("review", "--again", ids["review"])
    assert (result.returncode, "did not remember findings" in result["error"]) == (2, True)


@only(RELEASES[1:])
def test_a_waiting_ship_pushes_its_reviewed_commit_after_the_go_ahead(world, ids):
    world.project = world.folder / "second"
    ship = as_person(world, "approve", ids["waiting_ship"])
    assert ship["reason"] == "pushed", ship
    assert remote_refs(world)[f"refs/heads/{ship['branch']}"] == ids["waiting_ship_commit"]
    assert (world.model.requests["codex"], world.model.requests["claude"]) == ([], [])


@only(RELEASES[1:])
def test_a_review_goes_on_from_its_proofs_and_dismissals(world, ids):
    world.project = world.folder / "second"
    world.write("app.py", world.read("app.py") + "# more\n")
    world.model.script("codex", approves())
    again = world.run("review", "--again", ids["proving_review"], "--fail-on", "high")
    dismissals = {each["finding_id"]: each.get("dismissed") for each in again["findings"]}
    assert dismissals == {ids["proven_finding"]: None, ids["dismissed_finding"]: "It is a quotation"}
    assert again.returncode == 3
    assert "It is a quotation" in world.model.saw("codex")
