"""A project with a fault in its uncommitted work, and a stand-in for the reviewer that tells what it was asked."""

from tests.support.model import finding
from tests.support.proofs import BROKEN
from tests.support.stand_in import stand_in

MENDED = "def add(a, b):\n    return a + b\n"
FAULT = finding("add() multiplies", path="app.py", line=2, quote="return a * b")


class Project:
    def __init__(self, world):
        self.world = world
        world.write("app.py", BROKEN)

    def peer_says(self, *findings, does="", **fields):
        self._prompts.write_text("")
        record = f"open({str(self._prompts)!r}, 'a').write(prompt)"
        stand_in(self.world, f"{record}\nstart()\n{does}\nfinish(**{ {'findings': list(findings), **fields}!r})")

    def review(self, *findings, flags=(), **fields):
        self.peer_says(*findings, **fields)
        return self.world.run("review", "--peer", "codex", *flags)

    def again(self, earlier, *findings, flags=(), **fields):
        self.peer_says(*findings, **fields)
        return self.world.run("review", "--again", earlier["job_id"], *flags)

    def states(self, *flags):
        listed = self.world.run("findings", "--all", *flags)["findings"]
        return {each["title"]: " by ".join(filter(None, (each["state"], each["fixed_by"]))) for each in listed}

    @property
    def prompt(self):
        """Empty if the peer was not called."""
        return self._prompts.read_text()

    @property
    def _prompts(self):
        return self.world.home / "prompts"


def ids(result):
    return [each["finding_id"] for each in result["findings"]]
