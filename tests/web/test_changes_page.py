"""A job's work on the page: where it is, and applying, undoing and discarding it."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.model import HANG, answer
from tests.support.page import boxes, confirm, press
from tests.support.stand_in import stand_in
from tests.support.team import appends
from tests.support.world import eventually

WRITES_ITS_TASK = (
    "start(); open('app.py', 'w').write(prompt.split('# Task')[1].split()[0] + '\\n'); finish(files_touched=['app.py'])"
)


def state(page):
    return page.locator(".work .pill")


def test_the_diff_beside_apply_is_what_it_writes_and_each_state_survives_a_reload(world, ui, page):
    world.model.script(
        "codex", *appends("A = 1"), {"shell": "sed -i 's/A = 1/A = 999/' app.py"}, answer(files_touched=["app.py"])
    )
    before, first = world.read("app.py"), world.run("implement", "--peer", "codex", "--worktree", "Set A")
    world.run("implement", "--resume", first["job_id"], "Raise it")
    page.goto(f"{ui.url}#jobs/{first['job_id']}")
    expect(state(page)).to_have_text("In a worktree")
    expect(page.locator(".line.added > code:visible")).to_have_text(["A = 999"])
    expect(page.locator(".work .notice")).to_contain_text("result and checks are not about what Apply writes")
    places = boxes(page.locator(".work button"))
    confirm(page, "Apply", "Not now")
    assert world.read("app.py") == before

    press(page, "Apply")
    expect(page.locator("dialog .line.added > code")).to_have_text(["A = 999"])
    expect(page.get_by_role("dialog")).to_contain_text("A later job has changed this work")
    world.write(f"{first['worktree']['path']}/unseen.py", "B = 2\n")
    press(page, "Apply")
    expect(page.locator("dialog .error")).to_contain_text("have changed since you looked")
    assert world.read("app.py") == before
    expect(page.locator("dialog .line.added > code")).to_have_text(["A = 999", "B = 2"])
    press(page, "Apply")
    expect(state(page)).to_have_text("Applied")
    assert (world.read("app.py"), boxes(page.locator(".work button"))) == (before + "A = 999\n", places)
    page.reload()
    expect(page.locator(".row .pill")).to_have_text(["Applied"] * 2)
    confirm(page, "Undo")
    page.reload()
    expect(page.locator(".work")).to_contain_text("waits in its worktree again")
    assert world.read("app.py") == before

    press(page, "Discard")
    expect(page.get_by_role("dialog")).to_contain_text("unapplied changes to app.py")
    assert os.path.isdir(first["worktree"]["path"])
    press(page, "Discard")
    expect(state(page)).to_have_text("Removed")
    assert not os.path.isdir(first["worktree"]["path"])


def test_an_undo_can_be_redone_and_a_conflict_has_a_way_on(world, ui, page):
    stand_in(world, WRITES_ITS_TASK)
    before = world.read("app.py")
    world.run("implement", "--peer", "codex", "mended")
    page.goto(ui.url)
    for button, shown, content in (("Undo", "Undone", before), ("Redo", "In your files", "mended\n")):
        confirm(page, button)
        page.reload()
        expect(state(page)).to_have_text(shown)
        assert world.read("app.py") == content
    world.write("app.py", "mine\n")
    press(page, "Undo")
    expect(page.get_by_role("dialog", name="Nothing was changed")).to_contain_text("app.py")
    press(page, "Let an agent do it")
    task = page.get_by_label("What to change").input_value()
    assert (task.startswith("Take back the change"), task.endswith("-    return a - b\n+mended")) == (True, True)
    assert world.read("app.py") == "mine\n"


def test_a_worktree_that_conflicts_says_so_before_apply_is_pressed(world, ui, page):
    stand_in(world, WRITES_ITS_TASK)
    world.run("implement", "--peer", "codex", "--worktree", "mended")
    world.write("app.py", "mine\n")
    page.goto(ui.url)
    expect(page.locator(".notice.bad")).to_contain_text("These conflict with your filesapp.py")
    stand_in(
        world, "start(); open('app.py', 'a').write('mended' * ('+mended' in prompt)); finish(files_touched=['app.py'])"
    )
    confirm(page, "Let an agent do it", "Start")
    expect(page.locator("h1")).to_contain_text("Make the change")
    confirm(page, "Apply")
    assert world.read("app.py") == "mine\nmended"


def test_work_that_has_left_the_files_is_named_and_written_again(world, ui, page):
    stand_in(world, WRITES_ITS_TASK)
    job = world.run("implement", "--peer", "codex", "--worktree", "mended")["job_id"]
    for _ in range(2):
        assert world.run("apply", job)["files"] == ["app.py"]
        assert world.run("apply", job)["status"] == "nothing"
        world.git("stash")
    world.run("discard", job)
    page.goto(ui.url)
    expect(state(page)).to_have_text("Missing from your files")
    confirm(page, "Write it again", "Write")
    expect(state(page)).to_have_text("Applied")
    expect(page.get_by_text("no longer have")).to_have_count(0)
    assert world.read("app.py") == "mended\n"


@pytest.mark.parametrize("where", [[], ["--worktree"]], ids=["checkout", "worktree"])
def test_undone_work_that_is_back_in_the_files_is_named_and_undone_again(world, ui, page, where):
    stand_in(world, WRITES_ITS_TASK)
    before, job = world.read("app.py"), world.run("implement", "--peer", "codex", *where, "mended")["job_id"]
    for action in ("apply", "undo") if where else ("undo",):
        assert world.run(action, job)["files"] == ["app.py"]
    page.goto(ui.url)
    expect(state(page)).to_have_text("Undone")
    world.write("app.py", "mended\n")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(state(page)).to_have_text("Back in your files")
    confirm(page, "Undo")
    expect(state(page)).to_have_text("Undone")
    assert world.read("app.py") == before


def test_what_a_cancelled_job_s_commands_wrote_can_be_taken_back(world, ui, page):
    world.model.script("codex", {"shell": "echo half > half.py"}, HANG)
    job = world.background("implement", "--peer", "codex", "Go")
    eventually((world.project / "half.py").exists)
    world.run("cancel", job)
    page.goto(ui.url)
    press(page, "Undo")
    expect(page.locator("dialog .notice")).to_contain_text("half.py")
    page.get_by_label("Also take back").check()
    expect(page.locator("dialog .line.removed > code")).to_have_text("half")
    press(page, "Undo")
    expect(state(page)).to_have_text("Undone")
    assert not (world.project / "half.py").exists()


def test_two_attempts_are_compared_and_one_is_applied_from_there(world, ui, page):
    for peer in ("codex", "claude"):
        world.model.script(peer, *appends(f"# by {peer}"))
    world.run("implement", "--peer", "both", "--check", "grep -q claude app.py", "--fix-rounds", "0", "Go")
    page.goto(ui.url)
    claude, codex = (page.get_by_role("group", name=name) for name in ("Claude", "Codex"))
    expect(codex).to_contain_text("Change1 file, +1 \u22120Checks0 of 1 passed")
    confirm(page, "Apply", scope=claude)
    expect(page.locator(".row .pill")).to_have_text(["Applied"])
    assert world.read("app.py").endswith("# by claude\n")


def test_a_rename_is_one_file_and_what_the_diff_does_not_show_is_listed(world, ui, page):
    world.write(".gitignore", "*.db\n")
    world.commit()
    world.write("<b>small.db", "rows")
    with open(world.project / "large.db", "wb") as file:
        file.truncate(33 * 2**20)
    work = "os.remove('<b>small.db'); os.remove('large.db'); open('huge', 'w').truncate(2**30 + 1)"
    stand_in(world, f"start(); {work}; os.rename('app.py', 'sum.py'); finish(files_touched=['app.py', 'sum.py'])")
    world.run("implement", "--peer", "codex", "Tidy")
    page.goto(ui.url)
    expect(page.locator(".file summary")).to_have_text(["hugetoo large, or a submodule", "sum.pyrenamed from app.py"])
    outside = page.locator(".notice", has_text="Outside git").get_by_role("listitem")
    expect(outside).to_have_text(["deleted: large.db (no copy was kept)", "deleted: <b>small.db"])
    expect(page.locator(".notice", has=page.get_by_text("Not observed", exact=True))).to_contain_text("huge")
    press(page, "Undo")
    expect(page.locator("dialog .notice", has_text="no copy of them was kept")).to_contain_text("large.db")
    press(page, "Undo")
    expect(state(page)).to_contain_text("ndone")
    assert world.read("<b>small.db") == "rows"
