"""Which effort a job gets, and how much time with it."""

import pytest

from bridge.agents.faults import Fault
from bridge.jobs.intake.effort import asked_effort, default_seconds, nearest_effort, retry_effort
from bridge.jobs.intake.order import Order
from bridge.jobs.intake.request import Request
from bridge.workspace.settings import with_defaults
from tests.support.stand_in import stand_in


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


@pytest.mark.parametrize(
    ("effort", "given", "seconds"),
    [
        (" Trivial", {}, 300),
        ("medium", {}, 300),
        ("high", {}, 600),
        ("xhigh", {}, 900),
        ("max", {}, 1200),
        ("ultra", {}, 1200),
        ("max", {"max_effort": "high"}, 600),
        ("max", {"max_timeout_seconds": 700}, 700),
        ("max", {"review.timeout_seconds": 300}, 300),
    ],
)
def test_only_a_default_budget_grows_with_effort_and_within_the_ceilings(effort, given, seconds):
    assert default_seconds("review", effort, with_defaults(given, dict.fromkeys(given, "a file"), ())) == seconds


def test_the_peer_is_told_the_budget_of_the_effort_that_it_gets_unless_the_call_names_one(world):
    stand_in(world, "start(); finish(prompt.split('Budget: about ')[1].split()[0])")
    asked = ("advise", "--effort", "max", "--supported-efforts", "low,high", "Hi")
    assert [world.run(*asked, *more)["verdict"] for more in ((), ("--timeout-seconds", "120"))] == ["240", "120"]
