"""`bridgectl diff`, `preview`, `undo`, `apply` and `discard`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from bridge.cli import person
from bridge.cli.flags import add_job, amount
from bridge.cli.jobs.latest import add_optional_job, named_or_latest
from bridge.cli.render.output import DONE, NOT_DONE, Line, Reply, Styled
from bridge.jobs.changes import actions
from bridge.jobs.changes.preview import ChangeAction, latest_for, preview_of
from bridge.jobs.changes.standing import nothing_changed
from bridge.jobs.latest import latest_with_worktree, latest_writer
from bridge.jobs.tracking import find_job
from bridge.store.changes import ChangeKind
from bridge.system.errors import BridgeError
from bridge.system.text import listed

_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan", "d": "bold"}
_NOT_APPLIED = "Left in the worktree"


def diff_flags(parser: ArgumentParser) -> None:
    add_optional_job(parser, "this project's latest implement job")
    parser.add_argument("--unapplied", action="store_true", help="show what `apply` would write into your files now")


def diff(args: Namespace) -> Reply:
    unshown: list[str] = []
    nothing = "No file changed."
    if args.unapplied:
        job = named_or_latest(args.job, latest_with_worktree)
        merged, patch = actions.patch_to_apply(job)
        if merged.conflicts:
            return _merged_reply(merged, "", _NOT_APPLIED)
        data: dict[str, object] = {"job_id": job.id, "files": merged.files, "diff": patch.decode(errors="replace")}
    else:
        change = actions.find_change(named_or_latest(None, latest_writer).id if args.job is None else args.job)
        patch, unshown = change.patch(), actions.not_in_patch(change)
        data = change.to_json(patch.decode(errors="replace"))
        nothing = nothing_changed(find_job(change.row.id)) if change.row.kind == ChangeKind.JOB else nothing
    lines = _diff_lines(str(data["diff"]))
    if unshown:
        lines.append(Styled("dim", f"Not in the diff, as ignored or too large: {listed(unshown)}."))
    return Reply(data, lines or [nothing], raw=patch)


def _diff_lines(text: str) -> list[Line]:
    return [Styled(_DIFF_STYLES[line[0]], line) if line[:1] in _DIFF_STYLES else line for line in text.split("\n")[:-1]]


def preview_flags(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=[action.value for action in ChangeAction])
    add_optional_job(parser, "this project's latest job that the action fits")
    parser.add_argument("--all", action="store_true", help="as for undo")


def preview(args: Namespace) -> Reply:
    """A command of its own, so that a skill can pre-approve it and no flag turns it into a write."""
    action = ChangeAction(args.action)
    if args.all and action is not ChangeAction.UNDO:
        raise BridgeError("--all is for undo", "Leave it out.")
    reference = named_or_latest(None, partial(latest_for, action)).id if args.job is None else args.job
    found = preview_of(action, reference, everything=args.all)
    left = _left_by_undo(args.all) if action is ChangeAction.UNDO else _NOT_APPLIED
    reply = _merged_reply(found.merged._replace(diff=None), "", left) if found.merged else Reply({})
    words = [action.value, found.job_id, *(["--all"] if args.all else []), *(["--yes"] if found.at_risk else [])]
    lines = [Styled("bold", found.sentence() + "."), *reply.lines]
    if found.would_act:
        lines.append(f"Nothing was done yet. To do it: bridgectl {' '.join(words)}")
    return Reply(found.to_json(), lines, reply.exit_code)


def apply_flags(parser: ArgumentParser) -> None:
    add_job(parser)
    parser.add_argument("--dry-run", action="store_true", help="show what would be written")
    waiting = f"how long to wait for a job that is writing there (default {actions.WRITER_WAIT_SECONDS})"
    parser.add_argument("--wait-seconds", type=amount, default=actions.WRITER_WAIT_SECONDS, metavar="N", help=waiting)


def apply(args: Namespace) -> Reply:
    merged = actions.apply(find_job(args.job), dry_run=args.dry_run, wait=args.wait_seconds)
    return _merged_reply(merged, "Applied", _NOT_APPLIED)


def undo_flags(parser: ArgumentParser) -> None:
    apply_flags(parser)
    parser.add_argument("--all", action="store_true", help="also take back changes that the peer was not seen to make")


def undo(args: Namespace) -> Reply:
    change = actions.find_change(args.job)
    merged = actions.undo(change, everything=args.all, dry_run=args.dry_run, wait=args.wait_seconds)
    return _merged_reply(merged, "Taken back", _left_by_undo(args.all))


def _left_by_undo(everything: bool) -> str:
    if everything:
        return "Left, as they changed again or no copy of them can be kept"
    return "Left, as they may be your own work (--all takes back what has not changed since)"


def _merged_reply(merged: actions.Merged, done: str, left: str) -> Reply:
    sections = {
        "Nothing was changed, because these conflict": merged.conflicts,
        "Would change" if merged.status == actions.MergeStatus.DRY_RUN else done: sorted(
            [*merged.files, *merged.ignored]
        ),
        left: merged.left,
        "Not written, because no copy of them was kept": merged.lost,
    }
    lines: list[Line] = ["There is nothing to change."] if merged.status == actions.MergeStatus.NOTHING else []
    for title, paths in sections.items():
        lines += [Styled("bold", title), *(f"  {path}" for path in paths)] if paths else []
    if merged.diff:
        lines += ["", *_diff_lines(merged.diff)]
    if merged.change_id:
        lines.append(Styled("dim", f"`bridgectl undo {merged.change_id}` reverses this."))
    return Reply(merged._asdict(), lines, NOT_DONE if merged.conflicts else DONE)


def discard_flags(parser: ArgumentParser) -> None:
    add_job(parser)
    parser.add_argument("--yes", action="store_true", help="drop unapplied work without asking")


def discard(args: Namespace) -> Reply:
    job = find_job(args.job)
    risk = actions.at_risk(job)
    if risk and not args.yes and not person.confirms(f"The worktree has {risk}. Drop it?"):
        remedy = f"It was kept. `bridgectl apply {job.id}` takes changed files; copy anything else from the worktree"
        remedy += f" that `bridgectl result {job.id}` names. --yes drops it all."
        raise BridgeError(f"The worktree has {risk}", remedy, wrong_call=False)
    worktree = actions.discard(job)
    return Reply({"job_id": job.id, "discarded": worktree.path}, [f"Removed the worktree {worktree.branch}."])
