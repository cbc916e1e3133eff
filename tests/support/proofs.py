"""A change with a fault in it, and findings that claim to prove it."""

from tests.support.model import finding
from tests.support.stand_in import stand_in

BROKEN = "def add(a, b):\n    return a * b\n"
SCRIPT = "python3 - <<'END'\nimport app\nassert app.add(2, 3) == 5, f'2 + 3 gave {app.add(2, 3)}'\nEND"
FIX = [{"path": "app.py", "old": "a * b", "new": "a + b"}]


def claim(title="add() multiplies", repro=SCRIPT, fix=FIX, **fields):
    place = {"path": "app.py", "line": 2, "quote": "return a * b"}
    return finding(title, **(place | fields)) | {"repro": repro, "fix": fix}


def reviewer(world, *findings):
    """A stand-in for Codex that reports these."""
    stand_in(world, f"start(); finish('Not fit.', findings={list(findings)!r})")


def proofs(result):
    return {each["title"]: each["proof"] for each in result["findings"]}
