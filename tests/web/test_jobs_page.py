"""One job on the page: starting it, following it, answering it, and going on from how it ended."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.jobs.test_approvals import escape
from tests.support.model import HANG, answer
from tests.support.page import IN_FIREFOX, boxes, confirm, press
from tests.support.team import QUOTA, appends, approves, objects


def test_a_job_appears_live_and_is_stopped_only_when_confirmed(world, ui, page):
    page.goto(ui.url)
    expect(page.get_by_text("No job is chosen")).to_be_visible()
    gate = threading.Event()
    world.model.script("codex", {"until": gate, "shell": "echo heron"}, HANG)
    job = world.background("advise", "--peer", "codex", "Think")
    expect(page.locator(".head .pill")).to_have_text("Running")
    gate.set()
    expect(page.locator(".log")).to_contain_text("echo heron")
    expect(page.locator(".row .doing")).to_contain_text("echo heron")
    places = boxes(page.locator(".head button"))
    confirm(page, "Cancel job", "Not now")
    assert world.run("status", job)["state"] == "running"
    confirm(page, "Cancel job", "Stop it")
    expect(page.locator(".head .pill")).to_have_text("Cancelled")
    assert boxes(page.locator(".head button")) == places
    ui.process.kill()
    expect(page.get_by_role("alert")).to_contain_text("bridge does not answer")


def test_each_kind_of_job_is_started_and_followed_up_and_no_text_is_lost_on_the_way(world, ui, page):
    world.model.script("codex", answer("Use a queue."), *appends("# queued"), approves())
    page.goto(ui.url)
    press(page, "New job")
    page.get_by_label("What to look for").fill("Queue or cron?")
    page.get_by_label("What to review").select_option("commit")
    page.get_by_role("textbox", name="One commit").fill("v1..v2")
    press(page, "Start")
    expect(page.locator("dialog .error")).to_have_text(
        "'v1..v2' is not one commit. For several, use “Range of commits”."
    )
    page.keyboard.press("Escape")
    page.reload()
    press(page, "New job")
    page.get_by_label("Kind of job").select_option("advise")
    expect(page.get_by_label("Your question")).to_have_value("Queue or cron?")
    press(page, "Start")
    expect(page.locator(".verdict")).to_have_text("Use a queue.")

    press(page, "Follow up")
    page.get_by_label("Kind of job").select_option("implement")
    page.get_by_label("What to change").fill("Do that")
    page.get_by_label("Checks").fill("grep -q queued app.py")
    press(page, "Start")
    expect(page.locator(".check summary")).to_have_text("Passedgrep -q queued app.py")
    expect(page.locator(".links .remark")).to_have_text(["Queue or cron?", "Do that"])
    assert "Use a queue." in world.model.saw("codex")

    press(page, "New job")
    expect(page.get_by_label("What to look for")).to_have_value("")
    press(page, "Start")
    expect(page.locator("h1")).to_have_text(re.compile(r"Uncommitted work \(against \w{8}\)"))
    expect(page.locator(".line.added > code")).to_have_text("# queued")


def test_a_request_shows_its_command_and_after_a_denial_the_answer_stays_and_it_can_go_on(world, ui, page, peer):
    outside = world.folder / "outside"
    script = escape(peer, f"{outside}\necho done")
    world.model.script(peer, script, answer("I was not let out.", files_touched=[]), script, answer())
    world.background("implement", "--peer", peer, "--approvals", "Go")
    page.goto(ui.url)
    expect(page.locator(".command li")).to_contain_text([f"touch {outside}", "echo done"])
    expect(page.locator(".top .count.warn:visible")).to_have_text("1")
    expect(page.locator(".row .pill")).to_have_text("Needs you")
    press(page, "Deny")
    expect(page.locator(".notice.bad")).to_contain_text("permission-denied")
    expect(page.locator(".pane")).to_contain_text("I was not let out.")
    assert ("--" in page.locator(".notice.bad").inner_text().split("echo done")[-1], outside.exists()) == (False, False)
    confirm(page, "Go on, and let it ask me", "Start")
    press(page, "Allow once")
    expect(page.locator(".facts")).to_contain_text("effort")
    assert outside.exists()


def test_the_answer_to_a_question_survives_a_reload(world, ui, page):
    options = [{"label": name, "description": name} for name in ("Red", "Blue")]
    question = {"question": "Which colour?", "header": "Colour", "options": options, "multiSelect": False}
    world.model.script("claude", {"tool": "AskUserQuestion", "input": {"questions": [question]}}, answer())
    world.background("advise", "--peer", "claude", "--approvals", "Go")
    page.goto(ui.url)
    page.get_by_label("Which colour?").fill("Vermilion")
    page.reload()
    press(page, "Answer")
    expect(page.locator(".head .pill")).to_have_text("Complete")
    assert "Vermilion" in world.model.saw("claude")


def test_a_failed_check_is_sent_back_with_its_output(world, ui, page):
    world.model.script("claude", *appends("# one"), *appends("# ok"))
    check = "grep -q ok app.py || { echo heron-$((3+4)); false; }"
    world.run("implement", "--peer", "claude", "--fix-rounds", "0", "--check", check, "Go")
    page.goto(ui.url)
    confirm(page, "Send it back", "Start")
    expect(page.locator(".check .pill")).to_have_text("Passed")
    assert "heron-7" in world.model.saw("claude")


def test_both_agents_make_one_row_with_a_comparison_and_the_half_that_failed_has_a_way_on(world, ui, page):
    world.write("app.py", world.read("app.py") + "# more\n")
    world.model.script("claude", objects())
    world.model.script("codex", QUOTA, approves())
    world.run("review", "--peer", "both", "Look")
    page.goto(ui.url)
    expect(page.locator(".row")).to_have_count(1)
    expect(page.get_by_role("group", name="Claude")).to_contain_text("1, and 1 of them by it alone")
    expect(page.get_by_role("group", name="Codex")).to_contain_text("Costunknown")
    expect(page.locator(".notice.bad")).to_contain_text(["Codex: Fault: quota"])
    expect(page.locator(".notice.bad")).to_contain_text("or ask another agent.")
    confirm(page, "Try again", "Start")
    expect(page.locator(".verdict")).to_have_text("Fine.")
    expect(page.locator(".row .about").first).to_contain_text("Review · Codex")


def test_an_old_address_and_a_job_that_is_gone_are_explained(ui, page):
    page.goto(f"{ui.url}#jobs/0123")
    expect(page.locator(".pane .empty p")).to_have_text("There is no job '0123'.")
    page.goto(f"{ui.origin}/an-earlier-token/#jobs")
    expect(page.locator("h1")).to_have_text("This address has expired")


@pytest.mark.skipif(IN_FIREFOX, reason="its driver cannot set the system's colours")
def test_the_page_follows_the_system_s_light_and_dark(ui, page):
    page.goto(ui.url)
    for scheme, ground in (("light", "rgb(247, 247, 249)"), ("dark", "rgb(17, 18, 23)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", ground)


def test_a_failure_gets_a_badge_and_another_agent_is_told_what_came_before(world, ui, page):
    world.model.script("codex", answer("Use a queue."), {"status": 401, "body": {}})
    first = world.run("advise", "--peer", "codex", "Queue or cron?")["job_id"]
    page.goto(f"{ui.url}#usage")
    expect(page.locator("#project")).to_contain_text("main")
    world.run("advise", "--resume", first, "Why?")
    expect(page.locator(".top .count.warn:visible")).to_have_text("1")
    page.locator(".top nav").get_by_role("link", name="Jobs").click()
    confirm(page, "Ask Claude Code", "Start")
    expect(page.locator(".facts")).to_contain_text("CompleteClAdvise by Claude")
    assert [text in world.model.saw("claude") for text in ("Why?", "Queue or cron?", "Use a queue.")] == [True] * 3
    expect(page.locator(".top .count:visible")).to_have_count(0)


def test_what_cannot_be_allowed_and_what_never_began_get_no_false_offer(world, ui):
    write = {"tool": "Write", "input": {"file_path": str(world.folder / "outside"), "content": "x"}}
    world.model.script("claude", write, answer())
    denied = ui.get(f"jobs/{world.run('implement', '--peer', 'claude', '--approvals', 'Go')['job_id']}")
    assert [offer["label"] for offer in denied["next_steps"][0]["offers"]] == ["Answer it"]
    unstarted = ui.get(f"jobs/{world.run('implement', '--check', 'nosuchtool -q', 'Go')['job_id']}")
    assert (unstarted["envelope"]["fault"], unstarted["work"]) == ("checks-unavailable", None)
