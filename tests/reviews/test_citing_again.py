"""A grave finding that cannot be placed gets one more turn, and then a warning."""

import json

import pytest

from bridge.jobs.results.findings import Finding
from bridge.jobs.verbs.review_citations import with_new_citations
from tests.support.model import answer, finding
from tests.support.stand_in import stand_in

LOST = finding("Overflow", "high", "new.py", 1, "the product of both", "It wraps.")
FOUND = finding("Overflow", "low", "new.py", 2, "b = a * a", "Never mind.")
UNPLACED = "1 critical or high finding could not be placed, and so did not count. Judge by hand: Overflow."


def reviewed(world, peer, *steps, flags=()):
    world.write("new.py", "a = 1\nb = a * a\n")
    world.model.script(peer, *steps)
    return world.run("review", "--peer", peer, "--fail-on", "high", *flags)


def test_a_finding_that_is_cited_again_counts_as_it_was_first_worded(world, peer):
    minor, extra = finding("Minor", "low", "no.py"), finding("Extra", "critical", "new.py", 1, "a = 1")
    result = reviewed(world, peer, answer("Not fit.", findings=[LOST, minor]), answer("Fit.", findings=[FOUND, extra]))
    assert [(one["title"], one["severity"], one["body"], one["quote"]) for one in result["findings"]] == [
        ("Overflow", "high", "It wraps.", "b = a * a"),
        ("Minor", "low", "It breaks.", None),
    ]
    assert (result.returncode, result["verdict"], result["warnings"]) == (3, "Not fit.", [])
    asked = world.model.saw(peer).rpartition("These findings do not count yet")[2]
    assert (len(world.model.requests[peer]), "Overflow" in asked, "Minor" in asked) == (2, True, False)
    assert "2 +b = a * a" in world.model.saw(peer)
    assert result["tokens"]["output"] == 2 * reviewed(world, peer, answer())["tokens"]["output"]


@pytest.mark.parametrize(("second", "reason"), [(answer(findings=[LOST]), None), ({"text": "Sorry."}, "the schema")])
def test_one_that_stays_unplaced_is_a_warning_and_the_review_is_kept(world, second, reason):
    result = reviewed(world, "codex", answer("Not fit.", findings=[LOST]), second)
    assert (result.returncode, result["status"], result["verdict"]) == (0, "complete", "Not fit.")
    assert (len(world.model.requests["codex"]), result["warnings"][-1]) == (2, UNPLACED)
    assert [reason in warning for warning in result["warnings"][:-1]] == [True] * bool(reason)


def test_the_second_turn_ends_with_the_job_s_time(world):
    stand_in(world, f"time.sleep(600 if 'do not count yet' in prompt else 0); start(); finish(findings=[{LOST}])")
    result = reviewed(world, "codex", flags=("--timeout-seconds", "2"))
    assert (result["status"], result["warnings"][-1]) == ("complete", UNPLACED)
    assert "could not be asked to cite again: The peer was stopped" in result["warnings"][0]


def test_the_second_turn_gets_only_what_the_first_left_of_the_spending_cap(world):
    cost = reviewed(world, "claude", answer())["cost_usd"]
    reading = {"tool": "Read", "input": {"file_path": "new.py"}}
    steps = (answer(findings=[LOST]), reading, answer(findings=[FOUND]))
    result = reviewed(world, "claude", *steps, flags=("--max-budget-usd", f"{cost * 1.5:.8f}"))
    assert (result["status"], UNPLACED in result["warnings"]) == ("complete", True)
    assert "could not be asked to cite again" in result["warnings"][0]
    assert len(world.model.requests["claude"]) == 2


def test_a_second_citation_needs_a_quote_and_its_own_title():
    first, second = (Finding("high", title, "", "a.py", 1, "?", False) for title in ("First", "Second"))
    good = second._replace(quote="x = 1", grounded=True)
    assert with_new_citations([first, second], [good._replace(title="second.")]) == [first, good]
    assert with_new_citations([second], [good._replace(title="In other words")]) == [good]
    assert with_new_citations([second], [good._replace(quote=None)]) == [second]
    assert with_new_citations([first, good], [good]) == [first, good]


def test_real_changes_are_placed_and_every_sarif_result_has_a_line(world):
    steps = "".join(f"step({n})\n" for n in range(44))
    world.write("src/auth.py", f"start()\nlogin()\n{steps}login()\nend()\n")
    world.write("src/old.py", steps)
    world.write("lib/caf\udce9.py", "untouched()\n")
    world.commit()
    world.write("src/auth.py", f"start()\nlogin()\n{steps}end()\n")
    world.git("mv", "src/old.py", "src/new.py")
    claims = [
        finding("Removed", "critical", "b/src/auth.py:47", None, "`login()`"),
        finding("Renamed", "high", "old.py", 1, "step(3)"),
        finding("Caller", "medium", "caf\\udce9.py", 1, "untouched()"),
        finding("General", "low"),
        finding("Invented", "low", "src/new.py", 9, "step(99)"),
    ]
    world.model.script("codex", answer(findings=claims))
    result = world.run("review", "--peer", "codex", "--sarif", world.folder / "out.sarif")
    assert [(one["line"], one["deleted"]) for one in result["findings"][:2]] == [(47, True), (4, False)]
    results = json.loads((world.folder / "out.sarif").read_text())["runs"][0]["results"]
    places = [one["locations"][0]["physicalLocation"] for one in results]
    assert [(place["artifactLocation"]["uri"], place["region"]["startLine"]) for place in places] == [
        ("src/auth.py", 1),
        ("src/new.py", 4),
        ("lib/caf%E9.py", 1),
        ("src/auth.py", 1),
        ("src/new.py", 1),
    ]
    assert [one["level"] for one in results] == ["error", "error", "warning", "note", "note"]
    assert "line 47 of the old version" in results[0]["message"]["text"]
