"""Findings on the page: beside their lines, and fixed, dismissed, reopened and reviewed again."""

from playwright.sync_api import expect

from tests.bench.bulk import write_files
from tests.support.model import answer, finding
from tests.support.page import HOSTILE, boxes, confirm, png, press
from tests.support.team import WRONG, approves, objects

PROVEN = finding("It subtracts", "high", "app.py", 2, WRONG) | {
    "repro": "python3 -c 'import app; assert app.add(1, 2) == 3, \"heron\"'",
    "fix": [{"path": "app.py", "old": "a - b", "new": "a + b"}],
}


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
    card = cards.first.bounding_box()
    assert card["x"] + card["width"] < page.locator(".files").bounding_box()["x"]
    cards.first.locator(".place").click()
    page.reload()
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


def test_a_proven_finding_is_dismissed_reopened_fixed_unfixed_and_reviewed_again(world, ui, page):
    world.write("app.py", world.read("app.py") + "# more\n")
    world.model.script("codex", answer("No.", findings=[PROVEN]), approves())
    world.run("review", "--peer", "codex", "--prove")
    page.goto(ui.url)
    expect(page.locator(".line", has_text=WRONG).locator(".run pre")).to_contain_text(
        ["app.add(1, 2)", "AssertionError: heron", "+ a + b"]
    )
    card, standing = page.locator(".finding"), page.locator(".standing")
    buttons = card.locator(".actions button")
    buttons.first.scroll_into_view_if_needed()
    places = boxes(buttons)
    press(card, "Dismiss")
    press(page, "Dismiss")
    expect(page.locator("dialog .error")).to_contain_text("Say briefly why")
    page.get_by_label("Why it is wrong").fill("Meant so")
    press(page, "Dismiss")
    expect(standing).to_have_text("Dismissed Meant so")
    assert (world.run("findings")["findings"], boxes(buttons)) == ([], places)
    press(card, "Reopen")
    expect(standing).to_have_count(0)

    confirm(page, "Fix")
    page.reload()
    expect(standing).to_have_text("Fixed bridge saw its proof pass")
    assert "a + b" in world.read("app.py")
    world.git("checkout", "--quiet", "-b", "other")
    page.reload()
    expect(card).to_contain_text("To undo the fix here, first check out main.")
    expect(card.get_by_role("button", name="Undo the fix")).to_be_disabled()
    world.git("checkout", "--quiet", "main")
    page.reload()
    confirm(page, "Undo the fix", "Undo")
    expect(standing).to_have_count(0)
    assert WRONG in world.read("app.py")

    page.get_by_role("link", name="Findings").click()
    expect(page.locator(".run pre").first).to_contain_text("app.add(1, 2)")
    confirm(page, "Fix all", "Fix")
    expect(page.locator(".row .pill")).to_have_text("Fixed")
    page.get_by_role("link", name="See it beside the diff").click()
    confirm(page, "Review again", "Start")
    expect(page.locator(".summary")).to_contain_text("Since review")


def test_a_finding_with_no_proof_goes_to_an_agent(world, ui, page):
    world.write("app.py", world.read("app.py") + "# more\n")
    world.model.script("codex", answer("No.", findings=[finding("It subtracts", "high", "app.py", 2, WRONG)]))
    world.model.script("claude", {"shell": "sed -i 's/a - b/a + b/' app.py"}, answer(files_touched=["app.py"]))
    world.run("review", "--peer", "codex")
    page.goto(ui.url)
    press(page, "Fix")
    page.get_by_role("dialog").get_by_label("Agent").select_option("claude")
    press(page, "Fix")
    expect(page.locator("h1")).to_have_text("Fix: It subtracts")
    expect(page.locator(".line.added > code")).to_have_text("    return a + b")


def test_in_a_large_review_the_findings_come_first_and_no_file_is_out_of_reach(world, ui, page):
    world.write("old.py", "".join(f"kept = {number}\n" for number in range(20)) + "guard()\n")
    world.commit()
    world.write("zz/new.py", world.read("old.py").replace("guard()\n", ""))
    (world.project / "old.py").unlink()
    write_files(world, 320)
    for number in range(60):
        world.write(f"images/{number}.png", png((number, 0, 0)))
    world.model.script("codex", answer("No.", findings=[finding("The guard is gone", "high", "old.py", 21, "guard()")]))
    world.run("review", "--peer", "codex")
    page.goto(ui.url)
    expect(page.locator(".file").first.locator(".line.removed .mark")).to_have_text("The guard is gone")
    expect(page.locator(".finding h3")).to_be_in_viewport()
    press(page, "Show more: 21 files left")
    expect(page.locator(".file")).to_have_count(321)
    page.get_by_text("Not reviewed: 60 files").click()
    expect(page.locator(".paths li")).to_have_count(60)


def test_a_review_of_part_of_a_branch_offers_the_rest_and_another_branch_is_named(world, ui, page):
    world.git("switch", "--quiet", "--create", "topic")
    world.write("new.py", "x = 1\n")
    world.commit()
    world.write("app.py", world.read("app.py") + "# more\n")
    world.model.script("codex", objects(), approves())
    world.run("review", "--peer", "codex")
    world.git("switch", "--quiet", "--create", "other")
    page.goto(ui.url)
    expect(page.locator(".finding")).to_contain_text("To fix it here, first check out topic.")
    assert "--" not in page.locator(".pane").inner_text()
    confirm(page, "Review the whole branch", "Start")
    expect(page.locator(".file > summary code")).to_have_text(["app.py", "new.py"])


def test_a_finding_on_no_branch_outlives_its_pruned_review(world, ui, page):
    world.git("switch", "--quiet", "--detach")
    world.write("app.py", world.read("app.py") + "# more\n")
    world.model.script("codex", objects())
    world.run("review", "--peer", "codex")
    assert world.run("prune", "--older-than-days", "0")["kept"] == []
    page.goto(f"{ui.url}#findings")
    expect(page.get_by_label("Branch").locator("option")).to_have_text(["No branch"])
    expect(page.locator(".pane")).to_contain_text("Its review has been pruned.")
    expect(page.get_by_role("link", name="See it beside")).to_have_count(0)
