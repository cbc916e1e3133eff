"""Takes docs/ui.png: the real agents and page, with a scripted model. Run it with `python -m tests.web.screenshot`."""

from tests.support.model import HANG, answer, finding
from tests.support.page import Ui, launched_browser
from tests.support.world import ROOT, World, eventually

BEFORE = '''\
def charge(order, gateway):
    """Charges the order and returns the receipt."""
    receipt = gateway.charge(order.total)
    order.mark_paid(receipt.id)
    return receipt
'''
AFTER = '''\
import time

ATTEMPTS = 3


def charge(order, gateway):
    """Charges the order and returns the receipt."""
    for attempt in range(ATTEMPTS):
        try:
            receipt = gateway.charge(order.total)
            break
        except TimeoutError:
            time.sleep(2**attempt)
    order.mark_paid(receipt.id)
    return receipt
'''
CHARGING = "billing/charge.py"
PROOF = """python3 -c 'from unittest.mock import Mock
from billing.charge import charge
bank = Mock(**{"charge.side_effect": [TimeoutError, Mock()]})
charge(Mock(), bank)
if not bank.charge.call_args.kwargs: exit("Charged twice, with no key")'"""
FIX = {"path": CHARGING, "old": "charge(order.total)", "new": "charge(order.total, key=order.id)"}
TWICE = "A timeout does not mean that the charge failed. Pass `order.id` as the idempotency key."
HIDDEN = "After three timeouts this raises `UnboundLocalError`, which hides the cause."
REVIEW = answer(
    "Do not merge this yet: the retry can charge a customer twice.",
    findings=[
        finding("A retry can charge twice", "critical", CHARGING, 10, "gateway.charge(order.total)", TWICE)
        | {"repro": PROOF, "fix": [FIX]},
        finding("No receipt after the last timeout", "medium", CHARGING, 14, "order.mark_paid(receipt.id)", HIDDEN)
        | {"repro": None, "fix": None},
    ],
)


def stage(world):
    """Returns the review."""
    world.project = world.project.rename(world.folder / "shop")
    world.write(CHARGING, BEFORE)
    world.commit()
    world.git("switch", "--quiet", "--create", "retries")
    world.run("advise", "--peer", "claude", "Queue or cron for invoices?")
    world.model.script("codex", {"shell": "echo '# Shop' > README.md"}, answer(files_touched=["README.md"]))
    world.run("implement", "--peer", "codex", "--worktree", "--check", "test -s README.md", "Write a README")
    world.run("board", "ask", "--as", "codex", "--to", "user", "Do refunds retry too?")
    world.write(CHARGING, AFTER)
    world.model.script("codex", REVIEW)
    review = world.run("review", "--peer", "codex", "--model", "scripted", "--prove", "Retry charges that time out")
    world.model.script("claude", {"shell": "grep -rn gateway ."}, HANG)
    world.background("implement", "--peer", "claude", "--worktree", "Test the gateway's errors")
    eventually(lambda: len(world.model.requests["claude"]) == 2)
    return review["job_id"]


def main():
    world = World()
    try:
        review = stage(world)
        with launched_browser() as browser:
            page = browser.new_page(viewport={"width": 1440, "height": 980}, device_scale_factor=1.25)
            page.goto(f"{Ui(world).url}#jobs/{review}")
            page.locator(".finding h3").first.click()
            page.locator(".pane").evaluate("pane => pane.scrollTo(0, 0)")
            page.screenshot(path=ROOT / "docs/ui.png", animations="disabled")
    finally:
        world.close()


if __name__ == "__main__":
    main()
