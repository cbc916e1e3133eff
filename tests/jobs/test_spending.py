"""One spending cap for all of a job's parts and turns."""

import pytest

from bridge.agents.faults import Fault
from bridge.agents.turn import Tokens, Usage
from bridge.jobs.run.spending import Spending
from tests.support.model import HANG, answer, finding

PRICE = 0.00472  # of one scripted request, with Claude Code's default model
CLAUDE = ("--peer", "claude")
READ = {"tool": "Read", "input": {"file_path": "app.py"}}


def cap(requests):
    return ("--max-budget-usd", str(requests * PRICE))


def left_after(cap_usd, *usages):
    spending = Spending(cap_usd)
    for usage in usages:
        spending.add(usage)
    return spending.left()


def test_each_turn_is_given_what_the_earlier_ones_left():
    paid, unpriced = Usage(Tokens(1, 0, 1), 0.1), Usage(Tokens(1, 0, 1))
    assert (left_after(0.3, paid, Usage(), Usage(Tokens(0, 0, 0))), left_after(None, paid, unpriced)) == (0.2, None)
    assert left_after(0.3, paid, paid, paid).fault is Fault.SPENDING_CAP
    assert "is not known" in left_after(0.3, unpriced).reason


def test_parts_share_the_cap_and_those_that_it_stops_are_named_as_unseen(world):
    for name in "abcd":
        world.write(f"{name}.py", f"{name} = '{'x' * 100}'\n" * 1700)
    result = world.run("review", *CLAUDE, *cap(1.5))
    assert (len(world.model.requests["claude"]), result["cost_usd"]) == (2, pytest.approx(2 * PRICE))
    assert (result.returncode, result["status"], result["coverage"]["reviewed"]) == (1, "partial", ["a.py", "b.py"])
    unseen = [{"path": path, "reason": "not reviewed: spending-cap"} for path in ("c.py", "d.py")]
    assert result["coverage"]["omitted"] == unseen


def test_a_turn_that_ran_out_of_time_counts_against_the_second_attempt(world):
    world.model.script("claude", READ, READ, HANG, READ)
    result = world.run("advise", *CLAUDE, *cap(2.5), "--timeout-seconds", "10", "Hi")
    assert (result["fault"], len(world.model.requests["claude"])) == ("spending-cap", 4)
    assert result["cost_usd"] == pytest.approx(3 * PRICE)


def test_a_fix_round_is_not_begun_past_the_cap_and_a_later_job_has_a_cap_of_its_own(world):
    world.model.script("claude", {"shell": "touch made"}, answer(files_touched=["made"]))
    result = world.run("implement", *CLAUDE, *cap(1.5), "--check", "test ! -e made", "Go")
    assert (result["fault"], len(world.model.requests["claude"])) == ("spending-cap", 2)
    world.model.script("claude", READ)
    later = world.run("advise", "--resume", result["job_id"], *cap(0.5), "And?")
    assert (later["fault"], later["cost_usd"]) == ("spending-cap", pytest.approx(PRICE))


def test_nobody_is_asked_to_cite_again_past_the_cap_and_both_says_whom_it_does_not_bind(world):
    world.write("app.py", "changed = True\n")
    world.model.script("claude", answer(findings=[finding(path="nowhere.py", line=1, quote="x")]))
    result = world.run("review", "--peer", "both", *cap(0.5))
    assert (len(result["findings"]), len(world.model.requests["claude"])) == (1, 1)
    warnings = " ".join(result["warnings"])
    assert "could not be asked to cite again" in warnings and "Codex has no cap on spending" in warnings
