"""The size of a review's first request, for each model in each agent's own catalogue."""

import json

from tests.support.model import answer


def request_bytes(world, agent, index=0):
    return len(json.dumps(world.model.requests[agent][index]))


def review_bytes(world, peer, *flags):
    world.model.script(peer, answer())
    assert world.run("review", "--peer", peer, *flags)["status"] == "complete"
    return request_bytes(world, peer)


def native_review_bytes(world, *flags):
    """It does not hold the change yet: the model has to ask for that."""
    world.model.script("codex", {"text": "Fine."})
    assert world.execute("codex", "exec", *flags, "review", "--uncommitted").returncode == 0
    return request_bytes(world, "codex")


def bare_bytes(world, agent, *argv):
    world.model.script(agent, {"text": "Fine."})
    assert world.execute(agent, *argv, stdin="Review the uncommitted work.").returncode == 0
    return request_bytes(world, agent)


def request_sizes(world):
    world.configure_opencode()
    world.write("app.py", "def add(a, b):\n    return a * b\n")
    arms = {
        "codex": ("`codex exec review`", lambda *flags: native_review_bytes(world, *flags)),
        "claude": ("bare `claude -p`", lambda *flags: bare_bytes(world, "claude", "-p", *flags)),
        "opencode": ("bare `opencode run`", lambda *flags: bare_bytes(world, "opencode", "run", "--title=x", *flags)),
    }
    for peer, (title, theirs) in arms.items():
        names = [model["name"] for model in world.run("models", "--peer", peer)["peers"][peer]["models"]]
        names = [name for name in names if peer != "opencode" or name.startswith("local/")]  # the scripted provider's
        pairs = [(review_bytes(world, peer, "--model", name), theirs("--model", name)) for name in names]
        ours, native = max(pairs, key=lambda pair: pair[0] / pair[1])
        measure = f"A one-file review's first request against {title}, worst of {len(names)} models"
        yield measure, "≤ 1×", f"{ours / native:.2f}× ({ours:,} against {native:,} bytes)"
