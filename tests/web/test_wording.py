"""bridge's messages in the page's words."""

import pytest

from bridge.agents.faults import Fault
from bridge.jobs.results.remedies import remedy_for
from bridge.system.rules import rule
from bridge.team.loop.decision import Reason
from bridge.web.wording import needs_a_terminal, remedy_for_page


@pytest.mark.parametrize(
    ("remedy", "shown"),
    [
        (
            "Name the base with --base REF, or one commit with --commit REV.",
            "Name the base with “Base branch”, or one commit with “One commit”.",
        ),
        ("Give it as an argument, or with --task-file.", ""),
        ("Nothing was allowed. See `bridgectl status 0a1b`.", "Nothing was allowed."),
        ("In a shallow clone, run `git fetch --unshallow`.", "In a shallow clone, run `git fetch --unshallow`."),
        ("Run `bridgectl doctor` in v1.2. Then `undo --all`.", "Run `bridgectl doctor` in v1.2."),
    ],
)
def test_a_flag_becomes_its_field_and_what_the_page_cannot_follow_is_left_out(remedy, shown):
    assert remedy_for_page(remedy) == shown


@pytest.mark.parametrize("fault", Fault)
def test_every_fault_has_a_next_step_that_needs_no_flag(fault, home):
    advice = rule("page")["faults"][fault.value].get("text") or remedy_for_page(remedy_for(fault, "codex", "0a1b"))
    assert advice
    assert not needs_a_terminal(advice)


def test_every_ending_from_which_a_loop_can_go_on_has_a_next_step():
    final = {Reason.PASSED, Reason.ANSWERED, Reason.PUSHED, Reason.CANCELLED}
    assert set(rule("page")["endings"]) == {reason.value for reason in set(Reason) - final}
