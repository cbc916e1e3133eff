"""`make demo`: one real agent reviews a project, bridge runs its proofs, and the other agent mends it. No account."""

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
    def test_a_full_discount_is_free(self):
        self.assertEqual(total([500], discount_percent=100), 0)
"""
NEW_TESTS = """
    def test_every_item_counts(self):
        self.assertEqual(total([500, 1500]), 2000)

    def test_an_empty_basket_is_free(self):
        self.assertEqual(total([]), 0)
"""
REVIEW = answer(
    "Not fit to merge.",
    findings=[
        finding("An empty basket crashes", "critical", "basket.py", 3, "prices[1:]", "There is no item to slice.")
        | {"repro": "python3 -c 'import basket; basket.total([])'", "fix": None},
        finding("The first item is free", "high", "basket.py", 9, "sum(prices[1:])", "The slice drops prices[0].")
        | {
            "repro": "python3 -c 'from basket import total\n"
            'if (paid := total([500, 1500])) != 2000: exit(f"500 + 1500 came to {paid}")\'',
            "fix": [{"path": "basket.py", "old": "sum(prices[1:])", "new": "sum(prices)"}],
        },
    ],
)
MEND = [
    {"shell": r"sed 's/\[1:\]//' basket.py > mended && mv mended basket.py"},
    {"shell": f"cat >> test_basket.py <<'END'\n{NEW_TESTS}END"},
    answer("The total now counts every item.", files_touched=["basket.py", "test_basket.py"]),
]
PROVE = ("--prove", "--check", "python3 -m unittest")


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

        print("\n1. Claude reviews a change whose tests pass. One finding is true and one is not. bridge runs both.")
        reviewed = call(world, "review", "--peer", "claude", *PROVE)
        print("\n2. Codex mends it and adds two tests. bridge runs them on the new code, and on the old.")
        mended = call(world, "implement", "--peer", "codex", *PROVE, "Count the first item too")
        print("\n3. Just that job's change.")
        shown = call(world, "diff", world.run("status")["jobs"][0]["job_id"])
    finally:
        world.close()
    return reviewed or mended or shown


if __name__ == "__main__":
    raise SystemExit(main())
