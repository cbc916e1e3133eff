"""`bridgectl gate`."""

from argparse import ArgumentParser, Namespace

from bridge.agents.callers import detect_host
from bridge.agents.registry import PEERS, title
from bridge.cli import person
from bridge.cli.flags import add_wait, count, with_actions
from bridge.cli.render.envelope import envelope_reply
from bridge.cli.render.output import (
    DONE,
    INTERRUPTED,
    NOT_DONE,
    NOT_OVER,
    THRESHOLD_MET,
    Line,
    Reply,
    Styled,
    age,
    say,
    table,
    warning_lines,
)
from bridge.cli.waiting import follow, holding_interrupts
from bridge.jobs.intake.request import Request
from bridge.jobs.results.findings import SEVERITIES
from bridge.jobs.tracking import envelope_of, find_job, result_of
from bridge.store.jobs import Job
from bridge.store.team.gates import ONLY_PROVEN, PROVE, PUSH, TURN
from bridge.system.errors import BridgeError
from bridge.system.text import plural
from bridge.team.gate import switches
from bridge.team.gate.commits import repository_of
from bridge.team.gate.push import override, planned_push
from bridge.team.gate.push_review import INCONCLUSIVE, PENDING, review_push
from bridge.team.gate.records import FAILED, PASSED, list_records
from bridge.workspace.root import Workspace, find_workspace

REASON_CHARACTERS = 1000
_PROOFS = {
    PROVE: "bridge runs a proof of each finding",
    ONLY_PROVEN: "only proven findings count",
    switches.NO_PROOFS: "leave proofs to the settings again",
}
_OUTCOMES = {
    PASSED: (DONE, Styled("green", "These commits may be pushed.")),
    FAILED: (THRESHOLD_MET, Styled("red", "The push is held back. Commit a fix, and review again.")),
    INCONCLUSIVE: (NOT_DONE, Styled("red", "The review is not complete, so the push is still held back.")),
    PENDING: (NOT_OVER, Styled("cyan", "The review goes on. Run this command again to record its result.")),
}


def gate_flags(parser: ArgumentParser) -> None:
    action = with_actions(parser)
    action("status", "show both gates (the default)")
    on = action("on", "turn a gate on, or change it")
    for switch in (on, action("off", "turn a gate off")):
        switch.add_argument("kind", nargs="?", choices=(TURN, PUSH), default=TURN, help="default: turn")
    on.add_argument("--threshold", choices=SEVERITIES, help=f"findings this grave count (default {switches.THRESHOLD})")
    on.add_argument("--max-returns", type=count, metavar="N", help=f"for each turn (default {switches.RETURNS})")
    proofs = on.add_mutually_exclusive_group()
    for name, about in _PROOFS.items():
        proofs.add_argument(f"--{name}", dest="proofs", action="store_const", const=name, help=about)
    for host in switches.turn_hooks():
        hook = action(host, f"install or remove the turn gate's hook in {title(host)}")
        hook.add_argument("how", choices=("install", "remove"))
    review, waive = action("review", "have outgoing commits reviewed"), action("override", "let them go unreviewed")
    for each in (review, waive):
        each.add_argument("revision", nargs="?", default="HEAD", metavar="REV", help="the last commit (default HEAD)")
        each.add_argument(
            "--base", metavar="REF", help="a commit that the remote has, if no branch of it here shows so"
        )
    waive.add_argument("--reason", required=True, metavar="TEXT", help="kept in the record")
    review.add_argument("--author", choices=PEERS, help="who wrote the commits that do not say (default: the caller)")
    review.add_argument("--reviewer", choices=PEERS, help="who reviews (default: an agent that is not the author)")
    review.add_argument("--model", metavar="M", help="the reviewer's model")
    review.add_argument("--effort", metavar="E", help="the reviewer's effort")
    add_wait(review)
    action("log", "list the signed reviews and overrides")


def gate(args: Namespace) -> Reply:
    if args.action in switches.turn_hooks():  # for all of the user's projects, so it needs none
        (switches.install_turn_hook if args.how == "install" else switches.remove_turn_hook)(args.action)
        gates = switches.describe_turn_hooks()
        return Reply(gates.hooks_json(), _hook_lines(gates))
    actions = {"on": _on, "off": _off, "review": _review, "override": _override, "log": _log}
    return actions.get(args.action, _status)(find_workspace(args.workspace), args)


def _on(workspace: Workspace, args: Namespace) -> Reply:
    if args.kind == TURN:
        switches.turn_gate_on(workspace, args.threshold, args.max_returns, args.proofs)
    elif args.max_returns is None:
        switches.push_gate_on(workspace, args.threshold, args.proofs)
    else:
        raise BridgeError("--max-returns is for the turn gate", "Leave it out.")
    return _status(workspace, args)


def _off(workspace: Workspace, args: Namespace) -> Reply:
    (switches.turn_gate_off if args.kind == TURN else switches.push_gate_off)(workspace)
    return _status(workspace, args)


def _status(workspace: Workspace, _: Namespace) -> Reply:
    gates = switches.describe_gates(workspace)
    turn, push = gates.turn, gates.push
    returns = turn and f"send a turn back, at most {plural(turn.max_returns or 0, 'time')}"
    lines = [
        f"Turn gate     on: findings at or above {turn.threshold} {returns}" if turn else "Turn gate     off",
        f"Push gate     on: findings at or above {push.threshold} hold a push back" if push else "Push gate     off",
    ]
    lines += [f"In the {on.kind} gate, {_PROOFS[on.proofs]}." for on in (turn, push) if on and on.proofs in _PROOFS]
    return Reply(gates.to_json(), [*lines, *_hook_lines(gates)])


def _hook_lines(gates: switches.Gates) -> list[Line]:
    states = (f"{title(host)}'s hook  {state}" for host, state in gates.hooks.items())
    return [*states, *warning_lines(gates.warnings)]


def _review(workspace: Workspace, args: Namespace) -> Reply:
    push = planned_push(workspace, args.revision, args.base)
    asked = Request("review", host=detect_host(), peer=args.reviewer, model=args.model, effort=args.effort)

    def wait(job: Job) -> Job:
        say(Styled("dim", f"job {job.id}: review by {job.peer}"))
        follow(job, args.wait_seconds, interrupted)
        return find_job(job.id)

    with holding_interrupts() as interrupted:
        reviewed = review_push(push, asked, args.author, wait)
    exit_code, summary = _OUTCOMES[reviewed.outcome]
    lines = [line for job in reviewed.jobs if job.is_over for line in (*envelope_reply(envelope_of(job)).lines, "")]
    data = {
        "outcome": reviewed.outcome,
        "reviews": list(map(result_of, reviewed.jobs)),
        "unreviewed": [commit.id for commit in reviewed.unreviewed],
    }
    return Reply(data, [*lines, summary], INTERRUPTED if interrupted() else exit_code)


def _override(workspace: Workspace, args: Namespace) -> Reply:
    if not 0 < len(args.reason.strip()) <= REASON_CHARACTERS:
        raise BridgeError("An override needs a reason", f"Give one of up to {REASON_CHARACTERS} characters.")
    push = planned_push(workspace, args.revision, args.base)
    if not push.unreviewed:
        return Reply({"overridden": []}, ["No outgoing commit lacks a review."])
    if not person.confirms(
        *(f"  {commit.label}" for commit in push.unreviewed), "Let these be pushed with no passing review?"
    ):
        raise BridgeError("Nothing was overridden", "A person must confirm that, in a terminal.", wrong_call=False)
    override(push, args.reason.strip())
    return Reply({"overridden": [commit.id for commit in push.unreviewed]}, ["The override is recorded."])


def _log(workspace: Workspace, _: Namespace) -> Reply:
    records = list_records(repository_of(workspace))
    rows = [
        [
            age(record["created_at"]),
            record["outcome"] if record["verified"] else Styled("red", "bad signature"),
            record["actor"],
            f"{record['commits']} up to {record['tip'][:12]}",
            record["reason"] or f"job {record['job_id']}",
        ]
        for record in records
    ]
    lines = table(["AGE", "OUTCOME", "BY", "COMMITS", "WHY"], rows) if rows else ["Nothing is recorded."]
    return Reply({"records": records}, lines)
