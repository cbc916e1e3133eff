"""A project of two packages, on a branch with a commit in each, and a reviewer that keeps its prompt."""

import pytest

from tests.support.stand_in import stand_in

REVIEWER = """
    open(os.environ["HOME"] + "/prompt", "w", encoding="utf-8").write(prompt)
    emit(type="thread.started", thread_id=sys.argv[-2]) if "resume" in sys.argv else start()
    os.makedirs(folder := os.environ["HOME"] + "/.codex/sessions/2026/01/01", exist_ok=True)
    open(folder + "/rollout-2026-01-01T00-00-00-00000000-0000-0000-0000-%012d.jsonl" % os.getpid(), "w")
    finish("Not fit.", findings={findings!r})
"""


class Shop:
    API, WEB = "packages/api/pay.py", "packages/web/cart.js"

    def __init__(self, world):
        self.world, self.root = world, world.git("rev-parse", "HEAD")
        world.write(self.API, "charge(0)\n")
        world.write(self.WEB, "show(0)\n")
        self.base = world.commit()
        world.git("switch", "--quiet", "--create", "feature")
        world.write(self.API, "charge(1)\n")
        self.first = world.commit()
        world.write(self.WEB, "show(2)\n")
        self.second = world.commit()
        self.reports()

    def reports(self, *findings):
        stand_in(self.world, REVIEWER.format(findings=list(findings)))

    def review(self, *flags, **options):
        return self.world.run("review", "--peer", "codex", *flags, **options)

    def lines(self, *flags):
        return self.world.text("review", "--peer", "codex", *flags).stdout.splitlines()

    @property
    def prompt(self):
        """None if no reviewer was started."""
        file = self.world.home / "prompt"
        return file.read_text(encoding="utf-8") if file.exists() else None


@pytest.fixture
def shop(world):
    return Shop(world)
