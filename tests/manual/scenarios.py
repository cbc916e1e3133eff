"""What stands behind each page's examples: the state of the sample project, and the scripted model's steps."""

from collections.abc import Mapping
from typing import NamedTuple

from tests.manual.sample import (
    APPROVES,
    CAPS_DISCOUNT,
    CAPS_DISCOUNT_WITH_TEST,
    FIRST_ITEM,
    OBJECTS,
    PROOF,
    PROVES,
    commit_mended,
)
from tests.pulls.github import GitHub
from tests.support.model import answer, finding
from tests.support.natives import Natives
from tests.support.plugin import copy_plugin
from tests.support.ships import ORDINARY, with_remote

# Which steps a caller sees go by depends on when it looks.
_NO_PROGRESS = r"^(?!(loop|ship) \w+$|round \d|starting|judging|committing|the push gate's review|pushing)"
ADVICE = answer("Keep whole cents, and round once, at the end.")


class Terms(NamedTuple):
    """How a page's commands run. Each is named by a pattern for its start."""

    exit_codes: Mapping[str, int] = {}  # any other command must exit with 0
    kept_lines: Mapping[str, str] = {}  # a pattern; the other lines of its output become `…`
    confirmed: str | None = None  # it runs at a terminal, and gets a yes


def tutorial(world, _stack):
    world.model.script("claude", PROVES)
    why = answer("A discount of 150 made the total negative, so the shop would have paid the customer.")
    world.model.script("codex", *CAPS_DISCOUNT_WITH_TEST, why)
    return Terms(
        kept_lines={"bridgectl doctor": r" is ready|^(Codex|Claude Code)$|^  ok +(sandbox|login) +(?!.*OpenCode)"}
    )


def install(world, _stack):
    world.project = copy_plugin(world).rename(world.home / "bridge")


def advice(world, _stack):
    world.model.script("codex", ADVICE, answer("Round down, so that nobody pays more than the price shown."))


def review(world, _stack):
    world.write("uv.lock", "version = 1\n")
    world.git("add", "uv.lock")
    world.git("commit", "--quiet", "--message", "Lock")
    world.write("uv.lock", "version = 2\n")
    world.model.script("codex", OBJECTS)


def proofs(world, _stack):
    false = finding("An empty basket crashes", "critical", "basket.py", 2, "prices[1:]", "There is no item to slice.")
    false |= {"repro": "python3 -c 'import basket; basket.total([])'", "fix": None}
    world.model.script("claude", answer("Not fit to merge.", findings=[false, FIRST_ITEM | PROOF]))


def findings(world, _stack):
    rounding = finding("Half a cent is lost", "low", "basket.py", 2, "// 100", "The division rounds down.")
    reported = [FIRST_ITEM | PROOF, rounding | {"repro": None, "fix": None}]
    world.model.script("claude", answer("Not fit to merge.", findings=reported))
    assert world.run("review", "--peer", "claude", "--prove")["status"] == "complete"
    return Terms(kept_lines={"bridgectl findings": r"^(?!    (│|The |Its |no proof))"})


def pull_requests(world, stack):
    change = world.read("basket.py")
    world.git("checkout", "basket.py")
    github = GitHub(world)
    stack.callback(github.close)
    github.push({"basket.py": change}, title="Add a discount")
    world.model.script("codex", OBJECTS)


def implement(world, _stack):
    commit_mended(world)
    world.model.script("codex", *CAPS_DISCOUNT)


def checks(world, _stack):
    commit_mended(world)
    breaks = {"shell": r"sed -i 's|// 100$|// 100 + 495|' basket.py"}
    world.model.script("codex", breaks, answer("Postage is added, and the tests pass.", files_touched=["basket.py"]))
    # The traceback's form depends on the Python.
    return Terms({"bridgectl implement": 1}, {"bridgectl implement": r"^(?!    │)|Error|FAILED"})


def jobs(world, _stack):
    world.model.script("codex", OBJECTS)
    return Terms(kept_lines={"bridgectl wait": "^(Reviewed|Findings|Verdict)"})


def loop(world, _stack):
    commit_mended(world)
    negative = finding("A negative discount raises the price", "medium", "basket.py", 2, "min(discount, 100)")
    floors = {"shell": "sed -i 's/min(discount, 100)/max(0, min(discount, 100))/' basket.py"}
    world.model.script("codex", *CAPS_DISCOUNT, floors, answer("It stays above 0 too.", files_touched=["basket.py"]))
    world.model.script("claude", answer("Not yet.", findings=[negative]), APPROVES)
    return Terms(kept_lines={"bridgectl loop": _NO_PROGRESS})


def gates(world, _stack):
    with_remote(world).git("branch", "--set-upstream-to", "origin/main")
    commit_mended(world)
    world.model.script("codex", APPROVES)
    return Terms({"git push -q$": 1})


def ship(world, _stack):
    commit_mended(world)
    with_remote(world).model.script("codex", *CAPS_DISCOUNT_WITH_TEST)
    world.model.script("claude", ORDINARY, APPROVES)
    return Terms(kept_lines={"bridgectl ship": _NO_PROGRESS}, confirmed="bridgectl ship")


def board(world, _stack):
    world.model.script("codex", ADVICE)


def handoff(world, _stack):
    _work_in_claude(world)


def sharing(world, _stack):
    _work_in_claude(world)
    assert world.run("handoff", "codex", "--from", "claude", "--adopt").returncode == 0


def opencode(world, _stack):
    world.configure_opencode()
    world.model.script("opencode", OBJECTS)


def troubleshooting(world, _stack):
    refusal = {"error": {"type": "insufficient_quota", "code": "insufficient_quota", "message": "No credit is left."}}
    world.model.script("codex", {"status": 429, "body": refusal})
    return Terms({"bridgectl review": 1})


def _work_in_claude(world):
    steps = [{"shell": "python3 -m unittest"}, {"text": "The discount is in. It has no cap yet."}]
    Natives(world).say("claude", "Add a discount. Never use floats for money.", *steps)


SCENARIOS = {
    "tutorial.md": tutorial,
    "guides/install.md": install,
    "guides/advice.md": advice,
    "guides/review.md": review,
    "guides/proofs.md": proofs,
    "guides/findings.md": findings,
    "guides/pull-requests.md": pull_requests,
    "guides/implement.md": implement,
    "guides/checks.md": checks,
    "guides/jobs.md": jobs,
    "guides/loop.md": loop,
    "guides/gates.md": gates,
    "guides/ship.md": ship,
    "guides/board.md": board,
    "guides/handoff.md": handoff,
    "guides/sharing.md": sharing,
    "guides/opencode.md": opencode,
    "guides/troubleshooting.md": troubleshooting,
}
