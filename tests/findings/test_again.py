"""`review --again`."""

import shutil

import pytest

from tests.findings.project import FAULT, MENDED, ids
from tests.support.model import answer, finding
from tests.support.proofs import BROKEN, claim

OTHER = finding("y is unused", "medium", "other.py", 2, "y = 2")


def test_a_new_session_gets_only_the_edit_and_the_open_findings(project, world, peer):
    world.write("other.py", "x = 1\ny = 2\n")
    world.write("quiet.py", "reviewed = 'once'\n")
    world.model.script(peer, answer(findings=[FAULT, OTHER]))
    first = world.run("review", "--peer", peer, "Mind the sums")
    fixed, kept = ids(first)
    world.write("app.py", MENDED)
    world.write("new.py", "z = 3\n")
    world.commit()
    still, new = OTHER | {"title": f"[{kept}] Nothing reads it"}, finding("z is odd", "low", "new.py", 1, "z = 3")
    world.model.script(peer, answer(findings=[still, new], details=[f"{fixed} fixed: it adds"]))

    again = world.run("review", "--again", first["job_id"][:8], "--fail-on", "high")

    assert (again.returncode, again["peer"], again["coverage"]["reviewed"]) == (0, peer, ["app.py", "new.py"]), again
    assert again["session_id"] != first["session_id"]
    assert again["again"] == {
        "job_id": first["job_id"],
        "fixed": [{"finding_id": fixed, "title": FAULT["title"], "fixed_by": "reviewer"}],
        "still_open": [kept],
        "new": ids(again)[1:],
    }
    seen = world.model.saw(peer)
    assert all(
        text in seen for text in ("2 -    return a * b\n2 +    return a + b", "2  y = 2", fixed, "Mind the sums")
    )
    assert "quiet.py" not in seen
    text = world.text("result", again["job_id"]).stdout
    assert all(
        words in text for words in ("1 fixed, 1 still open, 1 new", "[still open]", "a reviewer no longer holds")
    )


def test_with_no_edit_no_reviewer_is_asked_and_the_findings_still_count(project):
    first = project.review(FAULT, flags=["A focus"])
    again = project.again(first, flags=["--fail-on", "high"])
    assert (again.returncode, again["again"]["still_open"], project.prompt) == (3, ids(first), "")


@pytest.mark.parametrize(
    "how",
    [{"flags": ["--exclude", "app.py"]}, {"status": "partial"}, {"does": "sys.exit(1)"}],
    ids=["left out", "partial", "failed"],
)
def test_what_a_review_did_not_see_is_neither_fixed_nor_excused(project, world, how):
    first = project.review(FAULT)
    world.write("app.py", MENDED)
    world.write("other.py", "x = 1\n")
    second = project.again(first, details=[f"{ids(first)[0]} fixed: I suppose"], **how)
    assert (ids(second), project.states()) == (ids(first), {FAULT["title"]: "open"})
    third = project.again(second, flags=["--exclude", "none"])
    assert "2 -    return a * b" in project.prompt
    assert (third["findings"], project.states()) == ([], {FAULT["title"]: "fixed by reviewer"})


def test_silence_on_code_that_did_not_change_fixes_nothing(project, world):
    first = project.review(FAULT)
    world.write("other.py", "x = 1\n")
    assert "no reviewer settled them" in project.again(first)["warnings"][0]
    project.review()
    assert project.states() == {FAULT["title"]: "open"}


def test_a_proof_outranks_the_reviewer_both_ways(project, world):
    first = project.review(claim(), flags=["--only-proven"])
    (name,), title = ids(first), claim()["title"]
    world.write("app.py", BROKEN.replace("a * b", "b * a"))
    second = project.again(first, details=[f"{name} fixed: surely"], flags=["--fail-on", "high"])
    assert (second.returncode, project.states()) == (3, {title: "open"})
    world.write("app.py", BROKEN.replace("a * b", "b * a * 1"))
    unproven = claim(f"[{name}] {title}", None, None, quote="b * a * 1")
    third = project.again(second, unproven, flags=["--fail-on", "high"])
    assert (third.returncode, third["findings"][0]["proof"]["state"]) == (3, "proven")
    world.write("app.py", MENDED)
    fourth = project.again(third, details=[f"{name} unsure"])
    assert project.states() == {title: "fixed by proof"}
    world.write("app.py", MENDED + "add = max\n")
    assert project.again(fourth)["again"]["still_open"] == [name]


def test_a_proof_that_cannot_run_fixes_nothing(project, world):
    first = project.review(claim(), flags=["--prove"])
    world.write("app.py", MENDED + "import time; time.sleep(60)\n")
    world.configure("review.proof_seconds = 2")
    assert "gave no result" in project.again(first)["warnings"][0]
    assert project.states() == {claim()["title"]: "open"}


def test_an_edit_cannot_excuse_itself_and_a_file_that_is_taken_back_is_shown(project, world):
    world.write("app.py", "# @generated\n" + BROKEN)
    world.write("helper.py", "needed = True\n")
    first = project.review()
    world.write("app.py", "# @generated\n" + MENDED)
    (world.project / "helper.py").unlink()
    second = project.again(first)
    assert second["coverage"]["reviewed"] == ["app.py", "helper.py"]
    assert "1 -needed = True" in project.prompt
    assert project.again(second)["coverage"]["reviewed"] == []


@pytest.mark.parametrize(
    "target", [["--commit", "HEAD"], ["--range", "main..HEAD"], ["--base", "main"], ["--file", "app.py"]]
)
def test_a_fix_is_seen_whatever_the_first_target_was(project, world, target):
    world.git("switch", "--quiet", "--create", "topic")
    world.commit()
    first = project.review(FAULT, flags=target)
    world.write("app.py", MENDED)
    if target[0] == "--commit":
        world.git("commit", "--quiet", "--all", "--amend", "--no-edit")
    assert [each["finding_id"] for each in project.again(first)["again"]["fixed"]] == ids(first)


def test_findings_follow_the_work_to_a_new_branch_and_a_lost_copy_excuses_nothing(project, world):
    first = project.review(FAULT)
    world.git("switch", "--quiet", "--create", "topic")
    world.commit()
    shutil.rmtree(world.state / "changes")
    again = project.again(first, FAULT)
    assert (again["coverage"]["reviewed"], again["again"]["still_open"]) == (["app.py"], ids(first))
    assert project.states() == {FAULT["title"]: "open"}


def test_a_wrong_job_is_refused_before_any_call(project, world):
    review, advice = project.review()["job_id"], world.run("advise", "Hi")["job_id"]
    project.peer_says()
    assert "is no review" in world.run("review", "--again", advice)["error"]
    assert "exclude each other" in world.run("review", "--again", review, "--resume", review)["error"]
    assert world.run("review", "--again", "ffffffff")["state"] == "missing"
    assert project.prompt == ""
