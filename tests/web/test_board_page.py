"""The board on the page."""

from playwright.sync_api import expect

from tests.support.page import HOSTILE, boxes, confirm, press


def test_posts_are_answered_claimed_acknowledged_and_closed_and_stay_in_sight(world, ui, page):
    for words in (["ask", "--to", "user", HOSTILE], ["post", "Who takes the parser?"], ["post", "--to", "user", "FYI"]):
        world.run("board", *words, "--as", "bot")
    page.goto(ui.url)
    badge, state = page.locator('.top a[href="#board"] .count'), page.locator(".head .pill")
    expect(badge).to_have_text("3")
    page.get_by_role("link", name="Board").click()
    expect(badge).to_have_text("2")
    page.locator(".row", has_text="onerror").click()
    press(page, "Answer")
    page.get_by_label("Your answer").fill("Use __init__.py")
    page.keyboard.press("Escape")
    page.reload()
    expect(state).to_have_text("Open")
    places = boxes(page.locator(".head button"))
    confirm(page, "Answer")
    expect(page.locator(".thread .prose")).to_have_text([HOSTILE, "Use __init__.py"])
    assert boxes(page.locator(".head button")) == places
    for title, button, shown in (
        ("parser", "Claim", "Claimed"),
        ("parser", "Close", "Done"),
        ("FYI", "Acknowledge", "Acknowledged"),
    ):
        page.locator(".row", has_text=title).click()
        expect(page.locator(".thread")).to_contain_text(title)
        confirm(page, button)
        expect(state).to_have_text(shown)
    expect(badge).to_be_hidden()
    expect(page.locator(".row")).to_have_count(4)
    assert [each["kind"] for each in world.run("board", "read", "--as", "bot")["posts"]] == [
        "answer",
        "claim",
        "done",
        "ack",
    ]


def test_a_post_says_whether_it_will_be_answered_and_a_refusal_of_it_is_news(world, ui, page):
    page.goto(f"{ui.url}#board")
    press(page, "New post")
    page.get_by_role("dialog").get_by_label("To").select_option("codex")
    expect(page.get_by_role("dialog")).to_contain_text("Run bridgectl board watch")
    page.get_by_label("Text").fill("x" * 40_000)
    press(page, "Post")
    expect(page.locator("dialog .error")).to_contain_text("larger than the limit")
    page.get_by_label("Text").fill("Rewrite it all")
    press(page, "Post")
    expect(page.locator("h1")).to_have_text("Message 1")
    page.get_by_role("link", name="Usage").click()
    world.run("board", "decline", "1", "Too risky", "--as", "codex")
    expect(page.locator('.top a[href="#board"] .count')).to_have_text("1")
    page.get_by_role("link", name="Board").click()
    page.locator(".row", has=page.locator(".pill", has_text="New")).click()
    expect(page.locator(".thread .message").last).to_contain_text("Too risky")


def test_files_are_claimed_and_released(world, ui, page):
    page.goto(f"{ui.url}#board")
    press(page, "Claim files")
    page.get_by_label("Files or folders").fill("app.py")
    press(page, "Claim")
    expect(page.locator(".links code").first).to_have_text("app.py")
    assert [(each["path"], each["owner"]) for each in world.run("board")["claims"]] == [("app.py", "user")]
    confirm(page, "Release")
    assert world.run("board")["claims"] == []


def test_an_answer_to_a_question_that_is_closed_meanwhile_is_not_lost(world, ui, page):
    world.run("board", "ask", "--as", "bot", "--to", "user", "Which?")
    page.goto(f"{ui.url}#board/1")
    press(page, "Answer")
    page.get_by_label("Your answer").fill("The long way")
    world.run("board", "done", "1", "--as", "bot")
    press(page, "Answer")
    expect(page.locator("dialog .error")).to_contain_text("is done already")
    page.reload()
    expect(page.locator(".notice li")).to_have_text("The long way")
