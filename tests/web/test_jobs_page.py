import re
import threading

from playwright.sync_api import expect

from tests.support.model import HANG, answer, finding
from tests.support.stand_in import stand_in
from tests.support.team import WRONG, appends, approves, objects

HOSTILE = "<img src=x onerror=alert(1)><script>alert(2)</script>"


def press(page, name):
    """The button in the dialog, if one is open."""
    page.locator("dialog, main:not(:has(~ dialog))").get_by_role("button", name=name, exact=True).click()


def test_findings_stand_beside_the_diff_and_hostile_text_stays_text(world, ui, page):
    name = "<b onclick=alert(3)>.py"
    world.write(name, "x = 0\n" * 80 + f"evil = '{HOSTILE}'  # \u202e\n")
    world.write("app.py", "def add(a, b):\n    return a + b\n")
    findings = [
        finding(HOSTILE, "critical", name, 81, "evil =", f"**Bold** {HOSTILE} [link](javascript:alert(4))"),
        finding("Was deleted", "medium", "app.py", 2, WRONG),
        finding("Invented", "high", "gone.py", 1, HOSTILE),
    ]
    world.model.script("codex", answer(HOSTILE, findings=findings, remaining=[HOSTILE]))
    world.run("review", "--peer", "codex", HOSTILE)
    page.goto(ui.url)
    cards = page.locator(".finding")
    expect(cards.locator("h3")).to_have_text([HOSTILE, "Was deleted", "Invented"])
    expect(page.locator("h1, .verdict, .row .title")).to_have_text([HOSTILE] * 3)
    expect(page.locator(".summary p").last).to_have_text("Findings: 1 critical, 1 medium, 1 not grounded")
    expect(cards.first.locator("strong")).to_have_text("Bold")
    expect(cards.last).to_contain_text("Not grounded")
    assert (
        cards.first.bounding_box()["x"] + cards.first.bounding_box()["width"]
        < page.locator(".files").bounding_box()["x"]
    )
    cards.first.get_by_role("button").click()
    expect(page.locator(".line.chosen > code")).to_have_text(f"evil = '{HOSTILE}'  # \\u202e")
    expect(page.locator(".line.chosen")).to_be_in_viewport()
    page.get_by_role("button", name="Was deleted").click()
    expect(page.locator(".line.chosen.removed > code")).to_have_text(WRONG)
    expect(page.locator(".finding.chosen h3")).to_have_text("Was deleted")
    page.get_by_text("Activity").click()
    expect(page.locator(".log")).to_contain_text(HOSTILE)
    assert page.locator("main :is(img, script, b[onclick], .prose a)").count() == 0
    page.set_viewport_size({"width": 400, "height": 700})
    assert page.locator(".pane").evaluate("pane => pane.scrollWidth <= pane.clientWidth")


def test_a_job_appears_live_and_can_be_cancelled(world, ui, page):
    page.goto(ui.url)
    expect(page.get_by_text("No jobs yet")).to_be_visible()
    gate = threading.Event()
    world.model.script("codex", {"until": gate, "shell": "echo heron"}, HANG)
    job = world.background("advise", "--peer", "codex", "Think")
    expect(page.locator(".head .pill")).to_have_text("Running")
    gate.set()
    expect(page.locator(".log")).to_contain_text("echo heron")
    expect(page.locator(".row .doing")).to_contain_text("echo heron")
    press(page, "Cancel job")
    expect(page.locator(".head .pill")).to_have_text("Cancelled")
    assert world.run("status", job)["state"] == "cancelled"
    ui.process.kill()
    expect(page.get_by_role("alert")).to_contain_text("bridge does not answer")


def test_apply_and_undo_ask_first_and_name_a_conflict(world, ui, page):
    stand_in(world, "start(); open('app.py', 'w').write('mended\\n'); finish(files_touched=['app.py'])")
    before = world.read("app.py")
    page.goto(f"{ui.url}#jobs/{world.run('implement', '--peer', 'codex', '--worktree', 'Mend')['job_id']}")
    for name in ("Apply", "Not now"):
        press(page, name)
    assert world.read("app.py") == before
    press(page, "Apply")
    page.get_by_role("dialog").get_by_role("button", name="Apply").click()
    expect(page.get_by_role("dialog", name="Applied")).to_contain_text("app.py")
    expect(page.locator(".head .pill")).to_have_text(["Complete", "Applied"])
    assert world.read("app.py") == "mended\n"
    for name in ("Reverse this", "Undo", "Close"):
        page.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(page.locator(".head .pill")).to_have_text(["Complete", "Undone"])
    assert world.read("app.py") == before

    page.goto(f"{ui.url}#jobs/{world.run('implement', '--peer', 'codex', 'Mend')['job_id']}")
    world.write("app.py", "mine\n")
    press(page, "Undo")
    expect(page.get_by_role("dialog", name="Nothing was changed")).to_contain_text("app.py")
    assert world.read("app.py") == "mine\n"


def test_what_the_diff_does_not_show_is_listed_and_undo_names_what_it_cannot_bring_back(world, ui, page):
    world.write(".gitignore", "*.db\n")
    world.commit()
    world.write("<b>small.db", "rows")
    with open(world.project / "large.db", "wb") as file:
        file.truncate(33 * 2**20)
    work = "os.remove('<b>small.db'); os.remove('large.db'); open('huge', 'w').truncate(2**30 + 1)"
    stand_in(world, f"import os; start(); {work}; open('app.py', 'a').write('#'); finish(files_touched=['app.py'])")
    page.goto(f"{ui.url}#jobs/{world.run('implement', '--peer', 'codex', 'Tidy')['job_id']}")
    outside = page.locator(".notice", has_text="Outside git").get_by_role("listitem")
    expect(outside).to_have_text(["deleted: large.db (no copy was kept)", "deleted: <b>small.db"])
    expect(page.locator(".notice", has=page.get_by_text("Not observed", exact=True))).to_contain_text("huge")
    press(page, "Undo")
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".paths li")).to_have_text(["<b>small.db", "app.py"])
    expect(dialog.locator(".notice", has_text="no copy of them was kept").last).to_contain_text("large.db")
    dialog.get_by_role("button", name="Undo").click()
    expect(page.locator(".head .pill")).to_have_text(["Partial", "Undone"])
    assert world.read("<b>small.db") == "rows"


def test_a_request_is_denied_and_a_question_answered(world, ui, page):
    outside = world.folder / "outside"
    escape = {"tool": "Bash", "input": {"command": f"touch {outside}", "dangerouslyDisableSandbox": True}}
    options = [{"label": name, "description": name} for name in ("Red", "Blue")]
    question = {"question": "Which colour?", "header": "Colour", "options": options, "multiSelect": False}
    ask = {"tool": "AskUserQuestion", "input": {"questions": [question]}}
    world.model.script("claude", escape, ask, escape, answer())
    world.background("implement", "--peer", "claude", "--approvals", "Go")
    page.goto(ui.url)
    expect(page.locator(".request")).to_contain_text(f"touch {outside}")
    press(page, "Deny")
    page.get_by_label("Which colour?").fill("Vermilion")
    assert not outside.exists()
    press(page, "Answer")
    press(page, "Allow once")
    expect(page.locator(".facts")).to_contain_text("effort")
    assert ("Vermilion" in world.model.saw("claude"), outside.exists()) == (True, True)


def test_a_loop_shows_its_rounds_goes_on_and_adds_to_the_usage(world, ui, page):
    gate = threading.Event()
    world.model.script("claude", *appends("# one"), *appends("# two"))
    world.model.script("codex", objects(HOSTILE), {"until": gate, **approves()})
    world.run("loop", "--implementer", "claude", "--max-rounds", "1", "--check", "true", "Mend add")
    page.goto(f"{ui.url}#loops")
    expect(page.locator(".notice").first).to_contain_text("max-rounds")
    expect(page.locator(".finding h3")).to_have_text(HOSTILE)
    press(page, "Resume")
    page.get_by_label("A note").fill("Mind the heron")
    press(page, "Resume")
    expect(page.locator(".step")).to_have_count(4)
    gate.set()
    expect(page.locator(".head .pill")).to_have_text("Done")
    expect(page.locator(".round")).to_contain_text([HOSTILE, "Added # two."])
    assert "Mind the heron" in world.model.saw("claude")
    page.locator(".job-link").first.click()
    expect(page.locator(".line.added > code")).to_have_text("# one")

    page.get_by_role("link", name="Usage").click()
    expect(page.locator(".tile b").nth(1)).to_have_text("7.4K")
    expect(page.locator("tbody tr")).to_contain_text(["$", "–"])
    page.get_by_label("Jobs", exact=True).check()
    page.get_by_label("30 days").check()
    expect(page.locator(".bar")).to_have_count(30)
    expect(page.locator(".bar:has(i)")).to_have_accessible_name(re.compile("Claude 2, Codex 2"))


def test_the_page_follows_the_system_s_light_and_dark(ui, page):
    page.goto(ui.url)
    for scheme, ground in (("light", "rgb(247, 247, 249)"), ("dark", "rgb(17, 18, 23)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", ground)
