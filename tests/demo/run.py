"""`make demo`: one real agent reviews a buggy project and the other mends it, through bridge, with no account."""

import shlex
import subprocess

from tests.support.model import answer, finding
from tests.support.world import BRIDGECTL, World

BASKET = '''\
def total(prices, discount_percent=0):
    """What the customer pays, in cents."""
    return sum(prices[1:]) * (100 - discount_percent) // 100
'''
TEST = """\
import unittest

from basket import total


class TotalTest(unittest.TestCase):
    def test_every_item_counts(self):
        self.assertEqual(total([500, 1500], discount_percent=10), 1800)
"""
REVIEW = answer(
    "Not fit to merge: the total is wrong for every basket.",
    findings=[
        finding("The first item is free", "critical", "basket.py", 9, "sum(prices[1:])", "The slice drops prices[0]."),
        finding("Tax is added twice", "high", "tax.py", 12, "total += tax", "The tax is in the price already."),
    ],
)
MEND = [
    {"shell": r"sed 's/\[1:\]//' basket.py > mended && mv mended basket.py"},
    answer("The total now counts every item.", files_touched=["basket.py"]),
]


def call(world, *words):
    print(f"\n$ bridgectl {shlex.join(words)}", flush=True)
    return subprocess.run([BRIDGECTL, *words], cwd=world.project, env=world.env).returncode


def main():
    print("The agents below are the real Claude Code and Codex. THE MODEL IS SCRIPTED: its words are fixed in advance,")
    print("so no account is needed and nothing leaves this machine. What bridge observes and checks is real.")
    world = World()
    try:
        world.write(".gitignore", "__pycache__/\n")
        world.commit()
        world.write("basket.py", BASKET)
        world.write("test_basket.py", TEST)
        world.model.script("claude", REVIEW)
        world.model.script("codex", *MEND)

        print("\n1. Claude reviews. The script gives one real finding on a wrong line, and invents another.")
        reviewed = call(world, "review", "--peer", "claude")
        print("\n2. Codex mends it, and bridge runs the tests itself.")
        mended = call(
            world, "implement", "--peer", "codex", "--check", "python3 -m unittest", "Count the first item too"
        )
        print("\n3. Just that job's change.")
        shown = call(world, "diff", world.run("status")["jobs"][0]["job_id"])
    finally:
        world.close()
    return reviewed or mended or shown


if __name__ == "__main__":
    raise SystemExit(main())
