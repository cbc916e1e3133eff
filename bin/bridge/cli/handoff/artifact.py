"""`bridgectl artifact`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bridge.agents.registry import title
from bridge.cli.handoff.create import add_lane_flags, lane_of
from bridge.cli.render.output import Reply, warning_lines
from bridge.handoff.create import refuse_inside_a_job
from bridge.handoff.portable.artifact import apply, export_context, verify


def artifact_flags(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    export = actions.add_parser("export", help="write the lane's context to a file", allow_abbrev=False)
    export.add_argument("--sign", type=Path, metavar="KEY", help="sign with this Ed25519 private key")
    export.add_argument("--seal", type=Path, metavar="KEY", help="encrypt with this key file, which is made if new")
    check = actions.add_parser("import", help="verify a file, and with --apply add it to the lane", allow_abbrev=False)
    check.add_argument("--signer", type=Path, metavar="KEY", help="require a signature by this Ed25519 public key")
    check.add_argument("--key", type=Path, metavar="KEY", help="the key file that it was sealed with")
    check.add_argument("--apply", action="store_true", help="add the context to the lane")
    for action in (export, check):
        action.add_argument("file", type=Path, metavar="FILE")
        add_lane_flags(action)


def artifact(args: Namespace) -> Reply:
    refuse_inside_a_job()
    return _export(args) if args.action == "export" else _import(args)


def _export(args: Namespace) -> Reply:
    written, warnings = export_context(lane_of(args), args.file, args.sign, args.seal)
    data = {**written.to_json(), "path": str(args.file.absolute()), "warnings": warnings}
    advice = f"Send the key {args.seal} by another way." if args.seal else "Read it before you share it."
    return Reply(
        data, [f"Wrote {args.file}. Entries: {len(written.context['entries'])}. {advice}", *warning_lines(warnings)]
    )


def _import(args: Namespace) -> Reply:
    found = verify(args.file, args.signer, args.key)
    added = apply(lane_of(args), found) if args.apply else None
    data = found.to_json()
    unchecked = "Its signature was not checked; --signer does that." if found.signed else "It is not signed."
    lines = [
        f"{args.file} matches its hash. " + (f"It is signed by {args.signer}." if args.signer else unchecked),
        f"Entries: {data['entries']}, of {', '.join(map(title, data['agents']))}, from the lane {data['lane']}.",
        "Nothing was changed; --apply adds it to the lane."
        if added is None
        else f"New to this lane: {added}. `bridgectl handoff AGENT` passes them on.",
    ]
    return Reply({**data, "signature_checked": bool(args.signer), "added": added}, lines)
