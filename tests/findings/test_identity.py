"""Which reported finding is which remembered one."""

import json
from itertools import permutations, product
from pathlib import Path

import pytest

from bridge.jobs.findings.anchors import anchor_of
from bridge.jobs.findings.identity import Readers, Report, match, new_id, without_id
from bridge.jobs.findings.ledger import Remembered
from bridge.jobs.results.findings import Finding
from bridge.system.words import Severity

LINES = json.loads(Path(__file__).with_name("wordings.json").read_text())["lines"]
TWICE = (
    "def first():\n    start()\n    login()\n    one()\n\n" + "x = 1\n" * 20 + "def second():\n    login()\n    two()\n"
)


def versions(files):
    return Readers(files.get, lambda _: None)


def report(files, line, title="It fails", body="Badly.", by="codex", path="a.py", severity=Severity.HIGH):
    quote = files[path].splitlines()[line - 1]
    finding = Finding(severity, title, body, path, line, quote, grounded=True, found_by=[by])
    return Report(finding, anchor_of(finding, *versions(files)))


def remembered(earlier, name="aaaaaaaa", **fields):
    return Remembered(
        "p", "main", name, earlier.finding, earlier.anchor, "first", 0, 0, earlier.finding.severity, **fields
    )


def matched(files, reports, entries):
    found = match(reports, entries, versions(files), "second", lambda *_: False)
    return [found[n].entry.id if n in found else None for n in range(len(reports))]


def is_same(code, first, second, by, **fields):
    files = {"a.py": f"def work():\n    {code}\n"}
    return matched(files, [report(files, 2, *second, by=by)], [remembered(report(files, 2, *first), **fields)]) != [
        None
    ]


def test_one_fault_in_another_agent_s_words_keeps_its_id():
    pairs = [(code, *pair) for code, faults in LINES.items() for fault in faults for pair in permutations(fault)]
    assert [pair for pair in pairs if not is_same(*pair, by="claude")] == []


@pytest.mark.parametrize("by", ["codex", "claude"])
@pytest.mark.parametrize("dismissed", [None, "It does not matter"])
def test_two_faults_on_one_line_keep_apart(by, dismissed):
    faults = [(code, *pair) for code, faults in LINES.items() for pair in permutations(faults, 2)]
    pairs = [(code, *pair) for code, one, other in faults for pair in product(one, other)]
    assert [pair for pair in pairs if is_same(*pair, by=by, dismissed=dismissed)] == []


@pytest.mark.parametrize("code", LINES)
def test_the_faults_of_one_line_are_paired_up_in_any_order(code):
    files, names = {"a.py": f"def work():\n    {code}\n"}, [f"{n:08}" for n in range(len(LINES[code]))]
    entries = [remembered(report(files, 2, *fault[0]), name) for fault, name in zip(LINES[code], names, strict=True)]
    reports = [report(files, 2, *fault[1], by="claude") for fault in reversed(LINES[code])]
    assert matched(files, reports, entries) == names[::-1]


@pytest.mark.parametrize(
    ("path", "text", "line"),
    [
        ("a.py", "# new\n" * 30 + TWICE, 33),
        ("a.py", TWICE.replace("    ", "\t"), 3),
        ("a.py", "\ufeff" + TWICE.replace("\n", "\r\n"), 3),
        ("moved.py", TWICE, 3),
    ],
    ids=["lines above", "indentation", "BOM and CRLF", "renamed"],
)
def test_an_id_follows_its_line_and_not_a_copy_of_it(path, text, line):
    entry, files = remembered(report({"a.py": TWICE}, 3)), {path: text}
    assert matched(files, [report(files, line, path=path)], [entry]) == [entry.id]
    assert matched(files, [report(files, line + 24, path=path)], [entry]) == [None]


def test_a_dismissal_does_not_cover_a_graver_report():
    files = {"a.py": TWICE}
    entry = remembered(report(files, 3, severity=Severity.LOW), dismissed="Minor")
    assert matched(files, [report(files, 3, severity=Severity.LOW)], [entry]) == [entry.id]
    assert matched(files, [report(files, 3, severity=Severity.CRITICAL)], [entry]) == [None]


@pytest.mark.parametrize("title", ["[0a1b2c3d] It fails", "0A1B2C3D: It fails", "Finding `0a1b2c3d` - It fails"])
def test_a_reviewer_names_a_finding_by_the_id_in_its_title(title):
    finding, name = without_id(report({"a.py": TWICE}, 3, title).finding, ["0a1b2c3d"])
    assert (finding.title, name) == ("It fails", "0a1b2c3d")


def test_a_machine_with_no_records_gives_the_same_id_after_lines_moved():
    first, moved = report({"a.py": TWICE}, 3), report({"a.py": "# new\n" + TWICE}, 4)
    assert new_id(first, []) == new_id(moved, []) != new_id(moved, [new_id(first, [])])


def test_a_dismissal_does_not_cover_another_fault_told_in_a_like_sentence():
    dismissed = ("latest() raises ValueError on an empty list of versions", "max() of nothing raises.")
    other = ("latest() returns the wrong version from a list of versions", "They are compared as text.")
    assert not is_same("return max(versions)", dismissed, other, by="codex", dismissed="Never empty")
