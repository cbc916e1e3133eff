"""Which effort a job gets."""

import pytest

from bridge.agents.faults import Fault
from bridge.jobs.intake.effort import asked_effort, nearest_effort, retry_effort
from bridge.jobs.intake.order import Order
from bridge.jobs.intake.request import Request
from bridge.workspace.settings import with_defaults


def order(settings=(), **asked):
    return Order(Request("advise", "Hi", **asked), with_defaults(dict(settings), {}, ()), None)


def test_the_request_comes_before_the_setting_and_aliases_are_resolved():
    settings = {"advise.effort": "high"}
    assert (asked_effort(order(settings)), asked_effort(order(settings, effort=" Trivial"))) == ("high", "minimal")


@pytest.mark.parametrize(
    ("wanted", "of_model", "ceiling", "given"),
    [
        ("max", ["low", "xhigh"], None, "xhigh"),
        ("max", [], None, "high"),
        ("minimal", ["medium", "high"], None, "medium"),
        ("ultra", ["low", "ultra"], None, "ultra"),
        ("ultra", ["low", "high", "ultra"], "high", "high"),
        ("high", [], "low", "low"),
        ("low", [], "high", "low"),
    ],
)
def test_the_nearest_effort_that_the_model_has_within_the_ceiling(wanted, of_model, ceiling, given):
    assert nearest_effort(order({"max_effort": ceiling}), wanted, lambda: of_model) == given


def test_a_usual_effort_needs_no_catalogue_and_an_unknown_one_is_refused():
    assert nearest_effort(order(), "medium", pytest.fail) == "medium"
    assert nearest_effort(order(), "bogus", list).fault is Fault.INVALID_EFFORT


@pytest.mark.parametrize(("first", "second"), [("high", "low"), ("low", "low"), ("ultra", "high")])
def test_a_second_attempt_gets_the_next_lower_effort(first, second):
    assert retry_effort(order(supported_efforts="low,high,ultra"), "codex", None, first, pytest.fail) == second
