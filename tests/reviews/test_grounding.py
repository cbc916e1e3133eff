"""Whether a finding points at something that is in the reviewed file, and where."""

from pathlib import Path

import pytest

from bridge.jobs.results.findings import Finding, merged
from bridge.jobs.results.grounding import ground
from bridge.workspace.root import Workspace

NOW = {"a.py": "x = 1\r\ny = f(\r\n    x)\r\nx = 1\r\n"}
BEFORE = {"a.py": "x = 1\ngone()\n"}


def finding(path="a.py", line=None, quote=None, **fields):
    return Finding("high", "A bug", "It breaks.", path, line, quote)._replace(**fields)


@pytest.mark.parametrize(
    ("cited", "grounded", "line", "deleted"),
    [
        (finding(line=1, quote="x = 1"), True, 1, False),
        (finding(line=9, quote="x = 1"), True, 4, False),
        (finding(line=3, quote="y = f(x)"), True, 3, False),
        (finding(quote="2 +y = f("), True, 2, False),
        (finding("/project/a.py", quote="y = f("), True, 2, False),
        (finding(quote="gone()"), True, 2, True),
        (finding(line=1, quote="z = 3"), False, 1, False),
        (finding(line=4), True, 4, False),
        (finding(line=5), False, 5, False),
        (finding("b.py", quote="x = 1"), False, None, False),
        (finding(None, quote="x = 1"), False, None, False),
        (finding(None), None, None, False),
    ],
)
def test_a_finding_is_placed_by_its_quote(cited, grounded, line, deleted):
    (placed,) = ground([cited], Workspace(Path("/project"), None), NOW.get, BEFORE.get)
    assert (placed.grounded, placed.line, placed.deleted) == (grounded, line, deleted)


def test_only_a_finding_that_may_be_true_reaches_a_threshold():
    assert [finding(grounded=grounded).reaches("high") for grounded in (True, None, False)] == [True, True, False]
    assert [finding().reaches(threshold) for threshold in ("critical", "high", "low")] == [False, True, True]


def test_two_agents_findings_on_one_line_become_one_and_the_ungrounded_come_last():
    invented = finding(severity="critical", grounded=False, found_by=["codex"])
    first = finding(line=1, grounded=True, found_by=["codex"])
    second = first._replace(title="Other words", severity="low", found_by=["claude"])
    both, last = merged([invented, second, first])
    assert (both.severity, both.found_by, last) == ("high", ["claude", "codex"], invented)
    assert "Other words" in both.body
