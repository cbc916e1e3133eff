"""`bridgectl board watch`."""

from argparse import ArgumentParser, Namespace

from bridge.agents.registry import PEERS
from bridge.cli.flags import count, seconds
from bridge.cli.render.output import DONE, NOT_DONE, Reply, Styled, say
from bridge.cli.waiting import holding_interrupts
from bridge.system.errors import BridgeError
from bridge.system.text import continued, plural
from bridge.team.board.watchers import WatchTerms
from bridge.workspace.root import Workspace

_USUAL = WatchTerms()


def watch_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--agent", action="append", choices=PEERS, help="answer for this agent (default: codex and claude); repeats"
    )
    parser.add_argument("--allow-write", action="store_true", help="let a post's job change your files")
    caps = {"turns": (count, "jobs"), "cost-usd": (seconds, "reported dollars"), "tokens": (count, "tokens")}
    for name, (kind, unit) in caps.items():
        usual = getattr(_USUAL, f"max_{name.replace('-', '_')}")
        about = f"halt after this many {unit} (default {usual:,})"
        parser.add_argument(f"--max-{name}", type=kind, default=usual, metavar="N", help=about)


def watch(workspace: Workspace, args: Namespace) -> Reply:
    from bridge.team.board.watch import STOPPED, Watch  # late, for the start-up time of the board's other actions

    if not (args.max_turns and args.max_tokens):
        raise BridgeError("A cap of 0 would let nothing be answered", "Give a number above 0.")
    terms = WatchTerms(
        args.agent or _USUAL.agents, args.allow_write, args.max_turns, args.max_cost_usd, args.max_tokens
    )
    access = "A post may change your files; a question cannot" if terms.allow_write else "Read-only"
    caps = f"{plural(terms.max_turns, 'turn')}, ${terms.max_cost_usd:g} or {terms.max_tokens:,} tokens"
    opening = f"Watching the board for {', '.join(terms.agents)}. {access}. It halts at {caps}. Ctrl-C stops."
    with holding_interrupts() as interrupted:
        watcher = Watch(workspace, terms, lambda line: say(Styled("dim", line)), interrupted)
        halt = watcher.run(lambda: say(opening))
    is_stopped = halt.reason == STOPPED
    used = {"job_ids": watcher.job_ids, "cost_usd": round(watcher.cost_usd, 6), "tokens": watcher.tokens}
    lines = [
        continued(halt.detail) if is_stopped else Styled("yellow", f"The watch has halted. {continued(halt.detail)}"),
        Styled(
            "dim",
            f"{plural(len(watcher.job_ids), 'turn')} · {watcher.tokens:,} tokens · ${watcher.cost_usd:.4f} reported",
        ),
    ]
    data = {"status": STOPPED if is_stopped else "halted", **halt._asdict(), **used}
    return Reply(data, lines, DONE if is_stopped else NOT_DONE)
