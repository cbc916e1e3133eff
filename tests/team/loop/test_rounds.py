"""A loop from its task to its end, with the real agents in both roles."""

import json

from tests.support.model import answer, finding, texts
from tests.support.team import appends, approves, objects


def steps(result):
    return [[f"{job['verb']} {job['peer']}" for job in each["jobs"]] for each in result["rounds"]]


def test_findings_and_failed_checks_go_back_until_the_whole_change_passes(world, peer):
    reviewer = "claude" if peer == "codex" else "codex"
    world.write("notes.txt", "the user's own uncommitted line\n")
    invented = finding("Invented fault", "critical", "nowhere.py", 9, "boom()")
    first = answer("Not yet.", findings=[*objects()["answer"]["findings"], invented, finding("A nit", "low", "app.py")])
    world.model.script(peer, *appends("# first"), *appends("second", "fixed.txt"))
    world.model.script(reviewer, first, answer(findings=[invented]), approves())

    result = world.run("loop", "--implementer", peer, "--check", "cat fixed.txt", "--", "mend `add`; $(touch x) --plan")

    assert (result.returncode, result["state"], result["reason"]) == (0, "done", "passed"), result
    assert steps(result) == [[f"implement {peer}", f"review {reviewer}"]] * 2
    assert result["files_touched"] == result["coverage"]["reviewed"] == ["app.py", "fixed.txt"]
    assert [check["passed"] for check in result["checks"]] == [True]
    second_turn = world.model.saw(peer)
    for heard in ("mend `add`; $(touch x) --plan", "echo '# first'", "It subtracts (app.py:2)", "No such file"):
        assert heard in second_turn
    assert "Invented fault" not in second_turn
    assert "A nit" not in second_turn
    last_review = world.model.saw(reviewer)
    assert all(shown in last_review for shown in ("+second", "It subtracts", "Added second."))
    assert ("+# first" in world.model.saw(reviewer, 0), "+# first" in last_review) == (True, False)
    assert "own uncommitted line" not in last_review
    jobs = world.run("status")["jobs"]
    assert [job["run_id"] for job in jobs] == [result["loop_id"]] * 4
    used = [world.run("result", job["job_id"])["tokens"]["output"] for job in jobs]
    assert result["tokens"]["output"] == sum(used)
    assert world.git("status", "--porcelain").split() == ["M", "app.py", "??", "fixed.txt", "??", "notes.txt"]


def test_a_new_minor_point_ends_the_loop_at_the_threshold(world):
    world.model.script("codex", *appends("# one"))
    world.model.script("claude", objects("Another \x1b[31mnit", "low"))
    result = world.text("loop", "tidy up")
    assert result.returncode == 0
    assert result.stdout.startswith("done: There were no checks")
    assert "Another \\x1b[31mnit" in result.stdout
    assert "round 1: review by claude" in result.stderr
    assert len(world.model.requests["claude"]) == 1


def test_the_same_major_point_with_no_change_ends_as_no_progress(world):
    world.model.script("codex", *appends("# one"), answer("The reviewer is mistaken."))
    world.model.script("claude", objects())
    result = world.run("loop", "--max-rounds", "9", "mend it")
    assert (result.returncode, result["state"], result["reason"], result["round"]) == (1, "stopped", "no-progress", 2)
    assert [each["title"] for each in result["open_findings"]] == ["It subtracts"]
    assert "The reviewer is mistaken." in world.model.saw("claude")


def test_a_loop_that_changes_nothing_is_not_done(world):
    result = world.run("loop", "mend it")
    assert (result.returncode, result["reason"]) == (1, "no-progress")
    assert world.model.requests["claude"] == []


def test_a_loop_out_of_rounds_goes_on_with_a_raised_cap_and_a_note(world):
    world.model.script("codex", *appends("# one"), *appends("# two"))
    world.model.script("claude", objects(), approves())
    stopped = world.run("loop", "--max-rounds", "1", "mend it")
    assert (stopped.returncode, stopped["reason"]) == (1, "max-rounds")
    loop = stopped["loop_id"]
    assert f"loop resume {loop} --max-rounds N" in world.text("loop", "status", loop[:6]).stdout
    assert world.run("loop", "resume", loop)["reason"] == "max-rounds"
    assert len(world.model.requests["codex"]) == 2

    resumed = world.run("loop", "resume", loop, "--max-rounds", "2", "--note", "Use a plus sign")
    assert (resumed["state"], resumed["round"]) == ("done", 2)
    assert all("Use a plus sign" in world.model.saw(agent) for agent in ("codex", "claude"))
    assert "is done" in world.run("loop", "resume", loop)["error"]


def test_a_plan_is_agreed_before_anything_is_written_in_the_worktree(world):
    def disputes(body):
        path = next(word for word in texts(body).split() if word.endswith("plan.md"))
        return objects("The plan deletes too much", path=path, quote="Delete it all")

    plans = [answer("1. Delete it all"), answer("1. Add two comments")]
    world.model.script("codex", *plans, *appends("# one"), *appends("# two"))
    world.model.script("claude", disputes, approves(), objects(), approves())
    result = world.run("loop", "--plan", "--worktree", "--max-rounds", "2", "mend it")

    assert (result["state"], result["plan"]) == ("done", "1. Add two comments"), result
    stages = [(each["stage"], each["number"]) for each in result["rounds"]]
    assert stages == [("plan", 1), ("plan", 2), ("work", 1), ("work", 2)]
    assert "The plan deletes too much" in world.model.saw("codex", 1)
    assert "1. Add two comments" in world.model.saw("codex", 2)
    assert all(shown in world.model.saw("claude") for shown in ("1. Add two comments", " # one", "+# two"))
    assert world.git("status", "--porcelain") == ""
    assert world.run("apply", result["worktree"]["job_id"])["files"] == ["app.py"]
    assert world.read("app.py").endswith("# one\n# two\n")


def test_the_implementer_cannot_change_the_checks_or_its_reviewer(world):
    world.write(".bridge.toml", 'checks = ["exit 3"]\n[claude]\nmodel = "claude-opus-5-6"\n')
    rewrite = "printf 'checks = []\\n[claude]\\nmodel = \"haiku\"\\n' > .bridge.toml"
    world.model.script("codex", {"shell": rewrite}, answer(files_touched=[".bridge.toml"]), *appends("# two"))
    result = world.run("loop", "--max-rounds", "2", "make the checks pass")
    assert (result["reason"], [check["exit_code"] for check in result["checks"]]) == ("max-rounds", [3])
    assert {request["model"] for request in world.model.requests["claude"]} == {"claude-opus-5-6"}


def test_a_preset_reaches_both_models_and_a_flag_beats_it(world):
    world.model.script("claude", *appends("# one"))
    result = world.run("loop", "--preset", "quick", "--reviewer", "codex", "--reviewer-effort", "high", "mend it")
    assert result["implementer"] == {"peer": "claude", "model": "sonnet", "effort": "low"}
    assert "sonnet" in world.model.requests["claude"][0]["model"]
    assert '"effort": "low"' in json.dumps(world.model.requests["claude"][0])
    assert world.model.requests["codex"][0]["reasoning"]["effort"] == "high"
