"""Loops and ships on the page."""

import re
import threading

from playwright.sync_api import expect

from tests.support.model import HANG, answer
from tests.support.page import HOSTILE, Ui, boxes, confirm, press
from tests.support.ships import MENDS, ORDINARY, remote_refs, with_remote
from tests.support.team import appends, approves, objects


def retype(page, label, number):
    """In Firefox, `fill` would add to the number that is there."""
    page.get_by_label(label).press("Control+a")
    page.keyboard.type(number)


def test_a_loop_goes_on_past_its_caps_and_all_its_work_is_applied(world, ui, page):
    world.model.script("claude", *appends("# one"), *appends("# two", "more.py"))
    world.model.script("codex", objects(HOSTILE), answer("**Fine** with __init__.py"))
    world.run("loop", "--implementer", "claude", "--worktree", "--max-tokens", "3000", "--check", "true", "Mend add")
    page.goto(f"{ui.url}#loops")
    expect(page.locator(".notice").first).to_contain_text("Resume it with a higher cap")
    expect(page.locator(".top .count.warn:visible")).to_have_text("1")
    expect(page.locator(".finding h3")).to_have_text(HOSTILE)
    press(page, "Resume")
    page.get_by_label("A note").fill("Mind the heron")
    retype(page, "Rounds at most", "99")
    retype(page, "Tokens at most", "50000")
    press(page, "Resume")
    expect(page.locator("dialog .error")).to_contain_text("“Rounds at most” is limited to 20")
    retype(page, "Rounds at most", "2")
    press(page, "Resume")
    expect(page.locator(".head .pill")).to_have_text("Done")
    expect(page.locator(".step .prose").last).to_have_text("Fine with __init__.py")
    assert "Mind the heron" in world.model.saw("claude")
    expect(page.locator(".line.added > code")).to_have_text(["# one", "# two"])
    confirm(page, "Apply")
    expect(page.locator(".work .pill")).to_have_text("Applied")
    assert ("# one" in world.read("app.py"), world.read("more.py")) == (True, "# two\n")

    page.get_by_role("link", name="Usage").click()
    expect(page.locator("tbody tr")).to_contain_text(["$", "unknown"])
    page.get_by_label("Cost", exact=True).check()
    page.get_by_label("30 days").check()
    page.reload()
    expect(page.locator(".bar")).to_have_count(30)
    expect(page.locator(".bar:has(i)")).to_have_accessible_name(re.compile(r"Claude \$0\.\d+, Codex unknown"))


def test_pause_stays_where_it_is_and_cancelling_asks_first(world, ui, page):
    gate = threading.Event()
    world.model.script("codex", answer("Plan A") | {"until": gate}, HANG)
    world.model.script("claude", approves())
    page.goto(f"{ui.url}#loops")
    press(page, "New loop")
    page.get_by_label("Task").fill("Mend add")
    page.get_by_label("Let me approve a plan first").check()
    press(page, "Start loop")
    expect(page.locator(".head .pill")).to_have_text("Running")
    places = boxes(page.locator(".head button"))
    page.get_by_role("button", name="Pause").dblclick()
    gate.set()
    expect(page.locator(".head .pill")).to_have_text("Paused")
    assert boxes(page.locator(".head button")) == places
    confirm(page, "Resume")
    confirm(page, "Approve plan")
    expect(page.locator(".step")).to_have_count(3)
    confirm(page, "Cancel loop", "Not now")
    assert world.run("loop", "list")["loops"][0]["state"] == "running"
    confirm(page, "Cancel loop")
    expect(page.locator(".head .pill")).to_have_text("Cancelled")


def test_a_ship_from_the_chat_waits_for_a_go_ahead_on_the_diff_that_is_shown(world, ui, page):
    with_remote(world).model.script("codex", *MENDS)
    world.model.script("claude", ORDINARY, approves())
    page.goto(f"{ui.url}#chat")
    page.get_by_label("Message").fill("/ship Make add() add")
    for name in ("Send", "Next"):
        press(page, name)
    expect(page.get_by_role("dialog", name="Ship it?")).to_contain_text("There are no checks")
    assert ui.get("loops")["loops"] == []
    press(page, "Ship")
    news = page.locator("[data-from=bridge]").nth(1)
    expect(news).to_contain_text("is paused")
    assert "bridgectl" not in news.inner_text()
    news.get_by_role("link", name="View loop").click()
    press(page, "Give go-ahead")
    expect(page.locator("dialog .line.added > code")).to_have_text("    return a + b")
    assert list(remote_refs(world)) == ["refs/heads/main"]
    press(page, "Give go-ahead")
    expect(page.locator(".facts")).to_contain_text("is on origin")
    expect(page.locator(".round > h2")).to_have_text(["Judgement", "Round 1", "Review of the commit"])
    assert len(remote_refs(world)) == 2


def test_a_page_that_an_agent_started_starts_no_ship(world):
    with_remote(world).env["CLAUDECODE"] = "1"
    assert "comes from an agent" in Ui(world).post("ships/plan", task="Go")["error"]


def test_a_loop_in_the_checkout_is_undone_round_by_round(world, ui, page):
    before = world.read("app.py")
    world.model.script("codex", *appends("# one"), *appends("# two"))
    world.model.script("claude", objects(), approves())
    world.run("loop", "Mend add")
    page.goto(f"{ui.url}#loops")
    for number in range(2):
        confirm(page, "Undo", scope=page.locator(".work").nth(number))
    expect(page.locator(".work .pill")).to_have_text(["Undone"] * 2)
    assert world.read("app.py") == before
