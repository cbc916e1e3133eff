"""What a loop does next, for histories that would be slow to stage with real agents."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.jobs.intake.request import check_request
from bridge.jobs.results.findings import Finding
from bridge.store.jobs import Job
from bridge.store.team.loops import Loop, LoopState
from bridge.system.errors import BridgeError
from bridge.team.loop.decision import Ending, Move, Reason, decide
from bridge.team.loop.history import History, LoopStep
from bridge.team.loop.presets import list_presets
from bridge.team.loop.requests import request_for
from bridge.team.loop.terms import LOOP_TASK_BYTES, OPTIONS, Terms
from bridge.workspace.checks.result import Check, CheckState, not_run
from bridge.workspace.settings import load_settings

TERMS = Terms("mend it", implementer="claude", reviewer="codex")
GRAVE = [Finding("high", "A bug", "It breaks.", "app.py", 1, None, True).to_json()]
FAILED, UNRUN = [Check("make", CheckState.FAILED, 2, "Error").to_json()], [not_run(["make"], "no sandbox")[0].to_json()]


def step(verb, status="complete", tree="t", **fields):
    job = Job("j", "/p", verb, "terminal", "claude", "", "r", 0, 0, started_at=1, ended_at=11, session_id="s")
    envelope = {name: [] for name in ("findings", "checks", "remaining", "warnings", "blockers")}
    envelope |= {"verdict": "Said.", "fault": None, "remedy": None, "files_touched": ["app.py"], "cost_usd": 0.5}
    envelope |= {"coverage": {"reviewed": ["app.py"], "omitted": []}, "target": {"tree": tree}}
    return LoopStep(
        job._replace(status=status), envelope | {"tokens": {"input": 90, "cached_input": 0, "output": 10}} | fields
    )


def outcome(*steps, is_acknowledged=False, **terms):
    decided = decide(TERMS._replace(**terms), History(steps), is_acknowledged)
    return decided.reason if isinstance(decided, Ending) else decided


def objection(tree="t"):
    return step("review", findings=GRAVE, tree=tree)


WRITE, APPROVAL = step("implement"), step("review")


@pytest.mark.parametrize(
    ("steps", "first", "on_resuming"),
    [
        ([step("implement", "blocked")], Reason.BLOCKED, Move.IMPLEMENT),
        ([step("implement", "timeout", fault="timeout")], Reason.FAULT, Move.IMPLEMENT),
        ([step("implement", "cancelled")], Reason.CANCELLED, Move.IMPLEMENT),
        ([step("implement", "partial", checks=UNRUN)], Reason.CHECKS_NOT_RUN, Move.IMPLEMENT),
        ([step("implement", "partial", checks=FAILED), APPROVAL], Move.IMPLEMENT, Move.IMPLEMENT),
        ([WRITE, step("review", "partial")], Reason.REVIEW_INCOMPLETE, Move.REVIEW),
        ([WRITE, step("review", "partial", findings=GRAVE)], Move.IMPLEMENT, Move.IMPLEMENT),
        ([WRITE, step("review", "blocked")], Reason.BLOCKED, Move.REVIEW),
        ([WRITE, objection(), step("implement", files_touched=[]), APPROVAL], Reason.PASSED, Reason.PASSED),
        ([WRITE, objection("a"), WRITE, objection("b"), WRITE, objection("a")], Reason.NO_PROGRESS, Move.IMPLEMENT),
        ([step("advise"), objection(), step("advise"), objection()], Reason.NO_PROGRESS, Move.PLAN),
        ([step("advise"), objection(), step("advise"), APPROVAL], Move.IMPLEMENT, Move.IMPLEMENT),
    ],
)
def test_the_next_move_before_and_after_a_person_has_looked(steps, first, on_resuming):
    assert (outcome(*steps, max_rounds=9), outcome(*steps, max_rounds=9, is_acknowledged=True)) == (first, on_resuming)


@pytest.mark.parametrize(("cap", "value"), [("max_tokens", 100), ("max_cost_usd", 0.5), ("max_seconds", 10)])
def test_a_cap_stops_the_next_call_but_not_a_pass(cap, value):
    assert outcome(WRITE, is_acknowledged=True, **{cap: value}).value == cap.replace("_", "-")
    assert outcome(WRITE, **{cap: value * 1.1}) is Move.REVIEW
    assert outcome(WRITE, APPROVAL, **{cap: value}) is Reason.PASSED


@given(st.randoms(), st.booleans())
def test_whatever_the_agents_say_a_loop_ends_within_its_rounds_and_passes_only_a_clean_review(random, plan):
    terms, steps = TERMS._replace(plan=plan), []
    while isinstance(move := decide(terms, History(steps), is_acknowledged=False), Move):
        verb = {Move.PLAN: "advise", Move.IMPLEMENT: "implement"}.get(move, "review")
        status, findings = random.choice(["complete"] * 3 + ["partial"]), random.choice([[], GRAVE, GRAVE])
        steps.append(step(verb, status, len(steps), findings=findings, verdict=str(len(steps))))
        assert len(steps) <= 2 * terms.max_rounds * (1 + plan)
    if move.reason is Reason.PASSED:
        assert [(each.job.verb, each.job.status) for each in steps[-2:]] == [
            ("implement", "complete"),
            ("review", "complete"),
        ]
        assert steps[-1].envelope["findings"] == []


def request(move, *steps, **terms):
    loop = Loop("id", "/p", LoopState.RUNNING, TERMS._replace(**terms)._asdict(), 0, 0)
    return request_for(move, loop, History(steps), load_settings())


def test_a_job_s_budget_grows_with_its_own_role_s_effort(inside):
    assert [request(move, implementer_effort="high").timeout_seconds for move in (Move.IMPLEMENT, Move.PLAN)] == [
        1200,
        600,
    ]


def test_a_job_is_given_only_what_is_left_of_the_caps(inside):
    asked = request(Move.IMPLEMENT, WRITE, objection(), max_cost_usd=1.25, max_seconds=50)
    assert (asked.max_budget_usd, asked.timeout_seconds) == (0.25, 30)


def test_a_session_that_is_gone_is_replaced_by_one_that_is_told_everything(inside):
    asked = request(Move.IMPLEMENT, WRITE, objection(), step("implement", "blocked", fault="session-missing"))
    assert asked.resume is None
    assert all(told in asked.task for told in ("mend it", "A bug", "Files that were changed so far"))


def test_a_model_that_was_set_after_the_start_is_not_used_unasked(inside):
    inside.configure('codex.model = "weak"')
    with pytest.raises(BridgeError, match=r"codex\.model has been set"):
        request(Move.REVIEW, WRITE)
    assert request(Move.REVIEW, WRITE, reviewer_model="strong").model == "strong"


def test_the_largest_task_still_fits_beside_endless_words_from_the_agents(inside):
    flood = "😀\ud800```" * 50_000
    findings = [GRAVE[0] | {"title": f"Bug {n}.", "body": flood} for n in range(20)]
    work = step("implement", "partial", verdict=flood, remaining=[flood], checks=[FAILED[0] | {"output_tail": flood}])
    steps = [step("advise", verdict=flood), APPROVAL, work, step("review", findings=findings)]
    cut_short = step("implement", "timeout", fault="timeout", files_touched=[flood])
    for move, last in ((Move.IMPLEMENT, cut_short), (Move.REVIEW, work)):
        asked = request(move, *steps, last, task="x" * LOOP_TASK_BYTES)
        check_request(asked)
        assert all(f"Bug {n}." in asked.task for n in range(20)) if move is Move.IMPLEMENT else asked.again


def test_the_table_of_options_agrees_with_the_terms():
    fields = Terms._fields
    assert list(OPTIONS) == list(fields[fields.index("preset") : fields.index("note") + 1])
    assert all(f"default {getattr(TERMS, name)}" in OPTIONS[name].help for name in ("threshold", "max_rounds"))


def test_a_preset_holds_nothing_but_agents_models_and_efforts():
    for preset in list_presets().values():
        assert preset.keys() == {"about", "implementer", "reviewer"}
        assert preset["implementer"].keys() <= {"peer", "models", "effort"}
        assert preset["reviewer"].keys() <= {"models", "effort"}
