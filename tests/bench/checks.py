"""What the sandbox adds to a check."""

from tests.bench.measure import medians, seconds
from tests.support.stand_in import stand_in
from tests.support.world import BRIDGECTL

CHECKS = 5


def sandbox(world):
    stand_in(world)
    for cache in (".cache/uv", ".npm", ".cargo", "go", ".gradle", ".m2"):
        world.write(world.home / cache / "entry", "")

    def implement(settings, count):
        world.configure(settings)
        return seconds(world, BRIDGECTL, "implement", *["--check", "true"] * count, "Go")

    arms = [(settings, count) for count in (1, 1 + CHECKS) for settings in ("", "check_sandbox = false")]
    one, one_open, many, many_open = medians(*(lambda arm=arm: implement(*arm) for arm in arms), rounds=7)
    added = ((many - many_open) - (one - one_open)) / CHECKS
    yield "What the sandbox adds to a check, with six caches", "≤ 0.1 s", f"{added:.3f} s"
