"""Finding a job on the page, and keeping one's place."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.bench.bulk import multiply_jobs
from tests.support.page import press
from tests.support.stand_in import stand_in
from tests.support.world import eventually


def test_jobs_are_told_apart_searched_and_filtered_and_the_address_holds_that(world, ui, page):
    stand_in(world, "start(); finish('Die Größe stimmt' if 'size' in prompt else 'Fine')")
    world.run("advise", "Is the size right?")
    world.git("switch", "--quiet", "--create", "topic")
    world.write("new.py", "x = 1\n")
    commit = world.commit()
    world.run("review", "--base", "main")
    world.run("review", "--commit", "HEAD")
    page.goto(ui.url)
    titles = page.locator(".row .title")
    expect(titles).to_contain_text([f"The commit {commit[:8]}", "The branch since main", "Is the size right?"])
    expect(page.locator(".row").first).to_contain_text("topic")
    for text, count in (("größ", 1), ("SIZE", 1), ("topi", 2), ('"size right" main', 1), ("%", 0), ('" OR (', 0)):
        page.get_by_label("Search").fill(text)
        expect(titles).to_have_count(count)
    expect(page.get_by_text("No job matches.")).to_be_visible()
    page.get_by_label("Search").fill("")
    page.get_by_text("Filters").click()
    page.get_by_label("Branch").select_option("main")
    expect(titles).to_have_text(["Is the size right?"])
    page.reload()
    expect(page.get_by_label("Branch")).to_have_value("main")
    expect(titles).to_have_count(1)
    page.get_by_label("Branch").select_option("")
    page.get_by_label("Kind").select_option("review")
    page.get_by_label("To", exact=True).fill(date.today().isoformat())
    expect(titles).to_have_count(2)
    page.get_by_label("From").fill((date.today() + timedelta(1)).isoformat())
    expect(titles).to_have_count(0)


def test_reload_and_back_keep_the_job_and_the_list_s_place(world, ui, page):
    stand_in(world)
    world.run("advise", "Hi")
    multiply_jobs(world, 80)
    ids = [job["job_id"] for job in ui.get("search?limit=80")["jobs"]]
    page.goto(ui.url)
    expect(page.locator(".facts")).to_contain_text(ids[0])
    press(page, "Show older")
    page.locator(".row").nth(70).click()
    expect(page.locator(".facts")).to_contain_text(ids[70])
    top = page.locator(".scroller").evaluate("list => list.scrollTop")
    eventually(lambda: page.evaluate("history.state?.list") == top)
    page.reload()
    expect(page.locator(".row[aria-current]")).to_be_in_viewport()
    assert page.locator(".scroller").evaluate("list => list.scrollTop") == top
    page.get_by_role("link", name="Usage").click()
    for number in (70, 0):
        page.go_back()
        expect(page.locator(".facts")).to_contain_text(ids[number])


def test_every_page_fits_a_narrow_window_and_is_reached_by_keyboard(world, ui, page):
    stand_in(world)
    world.run("advise", "A" * 300)
    world.run("board", "ask", "--as", "bot", "--to", "user", "B" * 300)
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(ui.url)

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(30):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {target}")

    tab_to(page.locator(".row"))
    expect(page.locator(".pane")).to_be_focused()
    tab_to(page.get_by_role("button", name="Follow up"))
    expect(page.get_by_label("Your question")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Follow up")).to_be_focused()
    overflowing = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.className)"
    for name in ("Findings", "Loops", "Chat", "Usage", "Jobs", "Board"):
        link = page.locator(".top nav").get_by_role("link", name=name)
        expect(link).to_be_in_viewport(ratio=1)
        link.click()
        assert page.locator("html, .pane, aside, .chat").evaluate_all(overflowing) == []
    tab_to(page.locator(".row").last)
    tab_to(page.get_by_role("button", name="Answer"))
    page.keyboard.type("Yes")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".head .pill")).to_have_text("Answered")
    assert page.locator("html, .pane").evaluate_all(overflowing) == []
    page.get_by_role("link", name="← ").click()
    expect(page.get_by_role("button", name="New post")).to_be_visible()
