"""`make bench`: the real agents on an instant scripted model. Prints the tables of docs/performance.md."""

import json
import re
import shutil
import sys
import time
from contextlib import closing

from tests.bench.again import again
from tests.bench.bulk import multiply_jobs, multiply_posts, write_files
from tests.bench.checks import sandbox
from tests.bench.history import history
from tests.bench.measure import medians, peak_megabytes, seconds
from tests.bench.page import page
from tests.bench.request_size import request_bytes, request_sizes
from tests.support.model import answer
from tests.support.natives import write_claude_session
from tests.support.plugin import follow_script, follow_skill, install_plugin
from tests.support.rpc import Rpc
from tests.support.stand_in import stand_in
from tests.support.world import BRIDGECTL, PEERS, World, eventually

BARE = {"codex": ("codex", "exec", "-"), "claude": ("claude", "-p")}
DONE = {"text": "Done."}


def bare(world, peer):
    world.model.script(peer, DONE)
    return seconds(world, *BARE[peer], stdin="Hi")


def advise(world, peer):
    world.model.script(peer, answer())
    return seconds(world, BRIDGECTL, "advise", "--peer", peer, "Hi")


def ratio(ours, theirs):
    return f"{ours / theirs:.2f}× ({ours * 1000:.0f} ms against {theirs * 1000:.0f} ms)"


def calls(world):
    for peer in PEERS:
        times = medians(lambda peer=peer: advise(world, peer), lambda peer=peer: bare(world, peer))
        yield f"`advise` against bare `{' '.join(BARE[peer][:2])}`", "≤ 1.5×", ratio(*times)
    theirs = request_bytes(world, "codex")
    advise(world, "codex")
    ours = request_bytes(world, "codex")
    yield (
        "First request's bytes against bare `codex exec`",
        "≤ 0.85×",
        f"{ours / theirs:.2f}× ({ours:,} against {theirs:,})",
    )


def status(world):
    advise(world, "codex")
    for count in (1, 10_000):
        multiply_jobs(world, count)
        times = medians(lambda: seconds(world, BRIDGECTL, "status"), lambda: bare(world, "codex"))
        yield f"`status` against bare `codex exec`, {count:,} stored", "≤ 0.3×", ratio(*times)


def start_up(world):
    advise(world, "codex")
    event = json.dumps({"cwd": str(world.project), "session_id": "s", "source": "startup"})
    for name in ("session-start", "turn-end"):
        hook = (BRIDGECTL, "hook", name, "claude")
        (taken,) = medians(lambda hook=hook: seconds(world, *hook, stdin=event))
        yield f"The {name} hook with nothing to do", "≤ 40 ms", f"{taken * 1000:.0f} ms"

    def handshake():
        start, rpc = time.perf_counter(), Rpc(world)
        taken = time.perf_counter() - start
        rpc.process.communicate()
        return taken

    yield "MCP `initialize`, from the process's start", "< 100 ms", f"{medians(handshake)[0] * 1000:.0f} ms"


def review(world):
    write_files(world, 200, lines=20)
    world.run("review", "--peer", "codex")
    seen = sum(f"mark-{number}-" in world.model.saw("codex") for number in range(200))
    yield (
        "Model requests to review 200 small files",
        "1, all seen",
        f"{len(world.model.requests['codex'])}, {seen} seen",
    )


def hosts(world):
    for host in PEERS:
        install_plugin(world, host)
    with open(world.home / ".codex/config.toml", "a") as config:
        config.write('\n[plugins."bridge@bridge".mcp_servers.bridge]\ndefault_tools_approval_mode = "approve"\n')
    delegations = {
        "claude": ("/", follow_skill("Hi"), "codex"),
        "codex": ("$", follow_script(task="Hi"), "claude"),
    }
    for host, (sign, step, peer) in delegations.items():
        bare(world, host)
        plain = request_bytes(world, host)
        world.model.script(host, step, DONE)
        world.model.script(peer, answer("The peer has spoken."))
        seconds(world, *BARE[host], stdin=f"{sign}bridge:advise Hi")
        assert "The peer has spoken." in world.model.saw(host)
        added = f"{len(world.model.requests[host])}, {(request_bytes(world, host, -1) - plain) / 1000:.1f} KB"
        yield f"Host requests per delegation from {host}, and context added", "2, ≤ 4 KB", added
    details = world.execute("claude", "plugin", "details", "bridge").stdout
    yield "Always-on context in Claude Code", "≤ 300 tokens", re.search(r"Always-on:\s*~?(\d+)", details)[1]


def memory(world):
    event = (
        "emit(type='item.completed', item=dict(type='command_execution', exit_code=0, aggregated_output='x' * 10**6))"
    )
    stand_in(world, f"start()\nfor _ in range(200): {event}\nfinish()")
    peak = peak_megabytes(world, lambda: world.run("advise", "Hi")["transcript_path"])
    yield "Worker's peak with 200 MB of peer output", "≤ 80 MB", f"{peak:.0f} MB"
    eventually(lambda: not world.processes(), 5)
    yield "Processes when idle", "0", len(world.processes())


def snapshots(world):
    stand_in(world, "start(); open('app.py', 'a').write('#'); finish()")
    implement, advise = (lambda v=v: seconds(world, BRIDGECTL, v, "Go") for v in ("implement", "advise"))
    large_repository(world, 50_000)

    def first():
        shutil.rmtree(world.state / "snapshots", ignore_errors=True)
        return implement()

    for title, job, rounds in (("the first job in", first, 3), ("a later job in", implement, 7)):
        writing, reading = medians(job, advise, rounds=rounds)
        measured = f"{writing - reading:.2f} s, {peak_megabytes(world, job):.0f} MB"
        yield f"Observing {title} 50,000 files, beside as many in `node_modules`", "≤ 1 s, ≤ 80 MB", measured


def many_jobs(world, count):
    world.run("advise", "Hi")
    multiply_jobs(world, count)
    return ["usage"]


def large_diff(world, count):
    write_files(world, count, lines=20)
    return ["review"]


def large_repository(world, count):
    world.write(".gitignore", "node_modules/\n")
    write_files(world, count)
    (world.project / "src").rename(world.project / "node_modules")
    write_files(world, count)
    world.commit()
    return ["implement", "Go"]


def long_session(world, megabytes):
    session, _ = write_claude_session(world, size=megabytes * 10**6)
    return ["handoff", "grok", "--from", "claude", "--session", session, "--dry-run"]


def busy_board(world, count):
    multiply_posts(world, count)
    return ["board", "post", "One more"]


TARGETS = (calls, status, start_up, review, request_sizes, again, hosts, memory, sandbox, history, page, snapshots)
GROWTH = {
    many_jobs: ("`usage`, jobs", 1000),
    large_diff: ("`review`, changed files", 200),
    large_repository: ("`implement`, files", 5000),
    long_session: ("`handoff --dry-run`, MB of session", 20),
    busy_board: ("`board post`, open posts", 1000),
}


def growth(prepare, size):
    with closing(World()) as world:
        stand_in(world)
        words = prepare(world, size)
        (taken,) = medians(lambda: seconds(world, BRIDGECTL, *words), rounds=3)
        return f"{size:,}: {taken:.2f} s, {peak_megabytes(world, lambda: seconds(world, BRIDGECTL, *words)):.0f} MB"


def main(chosen):
    print("| Measure | Target | Measured |\n|---|---|---|")
    for measure in (measure for measure in TARGETS if not chosen or measure.__name__ in chosen):
        with closing(World()) as world:
            for row in measure(world):
                print("| {} | {} | {} |".format(*row), flush=True)
    print("\n| Command, and what grows | Usual size | Ten times that |\n|---|---|---|")
    for prepare, (title, size) in GROWTH.items():
        if not chosen or prepare.__name__ in chosen:
            print(f"| {title} | {growth(prepare, size)} | {growth(prepare, size * 10)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
