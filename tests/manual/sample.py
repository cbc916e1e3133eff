"""The tutorial's sample project, on which every example runs, and what the scripted model says about it."""

import re

from tests.support.model import answer, finding
from tests.support.world import BRIDGECTL, ROOT

DOCS = ROOT / "docs"
FIRST_ITEM = finding("The first item is free", "high", "basket.py", 2, "sum(prices[1:])", "The slice drops prices[0].")
PROOF = {
    "repro": "python3 -c 'from basket import total\n"
    'if (paid := total([500, 1500])) != 2000: exit(f"500 + 1500 came to {paid}")\'',
    "fix": [{"path": "basket.py", "old": "sum(prices[1:])", "new": "sum(prices)"}],
}
OBJECTS = answer("Not fit to merge.", findings=[FIRST_ITEM])
PROVES = answer("Not fit to merge.", findings=[FIRST_ITEM | PROOF])
APPROVES = answer("Fit to merge.")
CAPS_DISCOUNT = [
    {"shell": "sed -i 's/100 - discount/100 - min(discount, 100)/' basket.py"},
    answer("A discount is capped at 100.", files_touched=["basket.py"]),
]
_NEW_TEST = r"\n    def test_cap(self):\n        self.assertEqual(total([500], 150), 0)\n"
CAPS_DISCOUNT_WITH_TEST = [
    {"shell": f"{CAPS_DISCOUNT[0]['shell']} && printf '{_NEW_TEST}' >> test_basket.py"},
    answer("A discount is capped at 100, with a test.", files_touched=["basket.py", "test_basket.py"]),
]


def make_sample(world):
    """Runs the very script that the tutorial gives its reader. It leaves a faulty change uncommitted."""
    script = re.search(r"(?s)```sh\n(mkdir shop.*?)```", (DOCS / "tutorial.md").read_text())[1]
    made = world.execute("bash", "-e", "-c", script, cwd=world.home)
    assert made.returncode == 0, made
    world.project = world.home / "shop"
    (world.folder / "bin").mkdir(exist_ok=True)
    (world.folder / "bin" / "bridgectl").symlink_to(BRIDGECTL)


def commit_mended(world):
    """For the pages that start from a clean, healthy project."""
    world.write("basket.py", world.read("basket.py").replace("prices[1:]", "prices"))
    world.commit("Add a discount")
