"""A review covers what was asked for, and opens by saying what that was."""

import pytest

from bridge.system.errors import BridgeError
from bridge.workspace.review.target import commit, commit_range
from bridge.workspace.root import find_workspace
from tests.support.model import answer, finding
from tests.support.stand_in import stand_in


def test_the_heading_comes_first_and_a_finished_review_does_not_read_as_a_pass(shop, world):
    world.write("logo.png", b"\x89PNG\r\n\x1a\n" + bytes(64))
    head = world.commit()
    high = finding("Overcharges", "high", shop.API, 1, "charge(1)")
    shop.reports(finding("One", "low"), high, finding("Two", "low"), finding("Invented", "medium", "no.py"))
    assert shop.lines()[:4] == [
        f"Reviewed: the branch since main ({shop.base[:8]}..{head[:8]}): 3 commits, 2 of 3 files",
        "Not reviewed: logo.png (binary)",
        "Findings: 1 high, 2 low, 1 not grounded",
        "Verdict: Not fit.",
    ]


def test_an_unfinished_review_does_not_say_that_nothing_was_found(shop, world):
    stand_in(world, "start(); finish('Half read.', status='partial')")
    assert shop.lines()[1:3] == ["Findings: none, but the review is not complete", "partial: Half read."]


def test_a_stray_file_names_the_commits_that_it_keeps_out_and_the_way_to_both(shop, world):
    world.write("notes.txt", "remember\n")
    lines = shop.lines()
    assert lines[:2] == [
        f"Reviewed: uncommitted work (against {shop.second[:8]}): 1 file",
        "Not reviewed: The branch's 2 commits since main were not reviewed. "
        "For the whole branch: `bridgectl review --base main --with-uncommitted`.",
    ]
    assert shop.lines(*lines[1].split("`")[1].split()[2:])[:2] == [
        f"Reviewed: the branch since main, with uncommitted work (against {shop.base[:8]}): 2 commits, 3 files",
        "Findings: none",
    ]
    assert [line in shop.prompt for line in ("+charge(1)", "+show(2)", "+remember")] == [True] * 3


def test_a_range_is_shown_and_grounded_as_its_last_commit_has_it(shop, world, peer):
    (world.folder / "bin/codex").unlink()
    world.write(shop.API, "later()\n")
    world.commit()
    world.write(shop.API, "on_disk()\n")
    quotes = [(shop.API, "charge(1)"), (shop.WEB, "show(0)"), (shop.API, "on_disk()"), (shop.WEB, "show(2)")]
    findings = [finding(quote, "low", path, 1, quote) for path, quote in quotes]
    world.model.script(peer, {"shell": f"git show {shop.first}:{shop.WEB}"}, answer(findings=findings))
    result = world.run("review", "--peer", peer, "--range", "main..HEAD~2")
    assert {each["title"] for each in result["findings"] if each["grounded"]} == {"charge(1)", "show(0)"}
    assert [result["target"][key] for key in ("kind", "base", "head", "commits")] == ["range", shop.base, shop.first, 1]
    first, second = world.model.saw(peer, 0), world.model.saw(peer, 1)
    shown = ("1 +charge(1)", f"git show {shop.first}:PATH", "later()", "on_disk()", "show(0)")
    assert ([text in first for text in shown], "show(0)" in second) == ([True, True, False, False, False], True)


def test_a_range_counts_from_the_merge_base_however_it_is_written(shop, world):
    world.git("switch", "--quiet", "main")
    world.commit("Meanwhile")
    world.git("switch", "--quiet", "feature")
    for text in ("main..feature", "main...feature", "main..", "HEAD~2...", f"{shop.first}^..@"):
        assert commit_range(find_workspace(world.project), text)[1:3] == (shop.base, shop.second), text


def test_a_range_may_begin_with_the_first_commit_unless_the_clone_is_shallow(shop, world):
    result = shop.review("--range", f"{shop.root}^..{shop.first}")
    assert (result["coverage"]["reviewed"], result["target"]["commits"]) == (["app.py", shop.API, shop.WEB], 3)
    assert f"All commits up to {shop.first}." in shop.prompt
    assert shop.review("--resume", result["job_id"])["target"]["tree"] == result["target"]["tree"]
    assert shop.lines("--range", "HEAD~4..")[0] == (
        f"Reviewed: the range HEAD~4.. (up to {shop.second[:8]}): 4 commits, 3 files"
    )
    world.git("clone", "--quiet", "--depth=2", world.project.as_uri(), "../shallow")
    with pytest.raises(BridgeError, match="'HEAD~2' is not a commit"):
        commit_range(find_workspace(world.folder / "shallow"), "HEAD~2..HEAD")


def test_a_wrong_range_names_its_fault_before_any_model_call(shop, world):
    workspace = find_workspace(world.project)
    faults = {
        "main..nope": "'nope' is not a commit",
        "HEAD~9..HEAD": "'HEAD~9' is not a commit",
        "--output=x..HEAD": "is not a commit",
        "HEAD": "--range cannot be",
        "..": "--range cannot be",
        "a..b..c": "--range cannot be",
    }
    for text, cause in faults.items():
        with pytest.raises(BridgeError, match=cause):
            commit_range(workspace, text)
    with pytest.raises(BridgeError) as refusal:
        commit(workspace, "main..HEAD")
    assert "--range" in refusal.value.remedy
    backwards, alone = shop.review("--range", "feature..main"), shop.review("--with-uncommitted")
    assert (backwards.returncode, "Did you mean main..feature?" in backwards.stdout) == (2, True)
    assert (alone.returncode, "goes only with --base" in alone.stdout, shop.prompt) == (2, True, None)


def test_an_empty_index_names_the_work_that_is_not_staged(shop, world):
    world.write(shop.API, "charge(3)\n")
    assert shop.lines("--staged")[1:3] == [
        "Not reviewed: Nothing is staged, but there is uncommitted work. Leave out --staged for it.",
        "Verdict: Nothing to review.",
    ]


@pytest.mark.parametrize("flags", [(), ("--base", "main"), ("--base", "HEAD~2")])
def test_a_resumed_review_of_a_branch_keeps_its_base_and_sees_the_fix(shop, world, flags):
    first = shop.review(*flags)
    world.write(shop.API, "charge(fixed)\n")
    for _ in ("uncommitted", "committed"):
        again = shop.review("--resume", first["job_id"])
        assert [again["target"][key] for key in ("kind", "base")] == ["branch", shop.base]
        assert (again["coverage"]["reviewed"], "+charge(fixed)" in shop.prompt) == ([shop.API, shop.WEB], True)
        world.commit()


def test_a_resumed_review_keeps_its_commits_and_filters_unless_given_others(shop, world):
    first = shop.review("--range", "HEAD~2..HEAD", "--path", "api", cwd=world.project / "packages")
    world.write("new.py", "new()\n")
    world.commit()
    again = shop.review("--resume", first["job_id"])
    assert (again["target"]["head"], again["coverage"]) == (shop.second, first["coverage"])
    assert again["coverage"]["reviewed"] == [shop.API]
    other = shop.review("--resume", again["job_id"], "--commit", "HEAD", "--path", "*.py")
    assert other["coverage"] == {"reviewed": ["new.py"], "omitted": []}


def test_a_range_can_start_before_the_first_commit(shop):
    for start in (f"{shop.root}^", "HEAD~4"):
        assert shop.review("--range", f"{start}..HEAD")["status"] == "complete"
        assert all(added in shop.prompt for added in ("+def add(a, b):", "+show(2)"))
    assert shop.review("--range", "HEAD~5..HEAD").returncode == 2


def test_a_target_that_was_taken_for_the_focus_is_pointed_out(shop):
    assert "use --range main..HEAD" in shop.lines("main..HEAD")[1]
    assert f"{shop.WEB} became the focus" in "".join(shop.lines("--path", shop.API, shop.WEB))
    assert "use --range" in shop.review("--commit", "main..HEAD")["error"]


def test_bridge_s_own_folder_is_not_a_gap_in_a_review(shop, world):
    shop.review()
    world.run("board", "post", "A note")
    world.write(shop.API, "charge(3)\n")
    result = shop.review()
    assert (result["status"], result["coverage"]["omitted"]) == ("complete", [])
