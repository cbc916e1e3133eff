"""Which effort a job gets."""

import pytest

from bridge.agents.faults import Fault
from bridge.jobs.intake.effort import asked_effort, nearest_effort, retry_effort
from bridge.jobs.intake.order import Order
from bridge.jobs.intake.request import Request
from bridge.workspace.settings import load_settings


def order(**asked):
    return Order(Request("advise", "Hi", **asked), load_settings(), None)


def test_the_request_comes_before_the_setting_and_aliases_are_resolved(inside):
    inside.configure('advise.effort = "high"')
    assert (asked_effort(order()), asked_effort(order(effort=" Trivial"))) == ("high", "minimal")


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
def test_the_nearest_effort_that_the_model_has_within_the_ceiling(inside, wanted, of_model, ceiling, given):
    inside.configure(f'max_effort = "{ceiling}"' if ceiling else "")
    assert nearest_effort(order(), wanted, lambda: of_model) == given


def test_a_usual_effort_needs_no_catalogue_and_an_unknown_one_is_refused(inside):
    assert nearest_effort(order(), "medium", pytest.fail) == "medium"
    assert nearest_effort(order(), "bogus", list).fault is Fault.INVALID_EFFORT


@pytest.mark.parametrize(("first", "second"), [("high", "low"), ("low", "low"), ("ultra", "high")])
def test_a_second_attempt_gets_the_next_lower_effort(inside, first, second):
    assert retry_effort(order(supported_efforts="low,high,ultra"), "codex", None, first) == second
