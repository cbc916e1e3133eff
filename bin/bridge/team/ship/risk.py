"""Rules on what was observed of a ship's commit. Each can raise the judgement to high risk, and none can lower it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bridge.jobs.changes.worktrees import unapplied
from bridge.jobs.results.envelope import findings_of
from bridge.store.changes import Worktree
from bridge.store.records import Envelope
from bridge.store.team.ships import RiskJson
from bridge.system.credentials import holds_credential
from bridge.system.names import path_matches
from bridge.system.rules import rule
from bridge.system.text import listed, one_line, plural
from bridge.team.feedback import uncounted, unplaced
from bridge.workspace.checks.result import Check
from bridge.workspace.checks.suite import is_test, original_tests
from bridge.workspace.objects import LINK, SUBMODULE, FileChange, Objects
from bridge.workspace.review.content import Contents, as_text, is_named, read_contents
from bridge.workspace.review.omissions import UNCHANGED
from bridge.workspace.review.secret_files import secret_reason


class _File(NamedTuple):
    change: FileChange
    added: Sequence[str]  # lines; one that has only moved within the file is in neither
    removed: Sequence[str]
    is_secret: bool

    @property
    def names(self) -> list[str]:
        return list(filter(None, [self.change.path, self.change.renamed_from]))


def risks_of_change(objects: Objects, base: str, commit: str, checks: Sequence[str]) -> list[RiskJson]:
    changes = objects.compare(base, commit, renames=True)
    contents = read_contents(objects, (blob for change in changes for blob in change.blobs()))
    files = [_file(change, contents) for change in changes]
    found = {name: [f.change.path for f in files if _is_among(f, patterns)] for name, patterns in _paths().items()}
    found["instructions"] = [path for path in found["instructions"] if path not in found["ci"]]
    found["migrations"] += [
        f.change.path for f in files if _changes_schema(f) and f.change.path not in found["migrations"]
    ]
    found["secrets"] = [f.change.path for f in files if _touches_secret(f)]
    found["links"] = [c.path for c in changes if c.after and c.after.mode in (LINK, SUBMODULE)]
    altered = original_tests(objects, base, commit, checks)
    runners = [path for path in (altered.altered if altered else ()) if not is_test(path) and not path.endswith(".rs")]
    found["weakened-tests"] = [*filter(None, map(_weakening, files)), *(f"{path} runs the tests" for path in runners)]
    found["mass-deletion"] = list(_mass_deletion(files))
    return [{"rule": name, "detail": listed(details, 5)} for name, details in found.items() if details]


def risks_of_results(checks: Sequence[Check], reviews: Sequence[Envelope], threshold: str) -> list[RiskJson]:
    """What the checks and the reviews leave in doubt, although they passed."""
    omitted = [each for review in reviews if review["coverage"] for each in review["coverage"]["omitted"]]
    findings = [finding for review in reviews for finding in findings_of(review) if not finding.dismissed]
    found = {
        "no-checks": [] if checks else ["nothing was run on the change"],
        "doubtful-checks": [f"`{one_line(c.command, 80)}`: {' '.join(c.notes)}" for c in checks if c.notes],
        "unread": [f"{each['path']} ({each['reason']})" for each in omitted if each["reason"] != UNCHANGED],
        "uncounted-findings": [text.strip() for way in (unplaced, uncounted) if (text := way(findings, threshold))],
    }
    return [{"rule": name, "detail": listed(list(dict.fromkeys(said)), 5)} for name, said in found.items() if said]


def risks_of_worktree(worktree: Worktree) -> list[RiskJson]:
    """The checks ran beside files that the commit does not hold."""
    lacking = [] if worktree.removed_at else unapplied(worktree).ignored_work
    detail = f"git ignores {listed(lacking, 5)}, so the commit lacks what the checks may have needed"
    return [{"rule": "left-out", "detail": detail}] if lacking else []


def _paths() -> dict[str, list[str]]:
    own, files = rule("ship")["paths"], rule("files")
    manifests = [f"*/{name}" for name in (*files["lock"], *files["project_files"])]
    more = {"dependencies": manifests, "instructions": files["instructions"]}
    return {name: [pattern.lower() for pattern in (*own[name], *more.get(name, ()))] for name in own}


def _is_among(file: _File, patterns: Sequence[str]) -> bool:
    return any(path_matches(name.lower(), patterns) for name in file.names)


def _file(change: FileChange, contents: Contents) -> _File:
    old, new = (
        Counter(
            map(str.strip, as_text(contents[version.blob]).text.splitlines()) if version and version.has_blob else ()
        )
        for version in (change.before, change.after)
    )
    return _File(
        change, list((new - old).elements()), list((old - new).elements()), bool(secret_reason(change, contents))
    )


def _changes_schema(file: _File) -> bool:
    return not is_test(file.change.path) and any(re.search(rule("ship")["schema_change"], line) for line in file.added)


def _touches_secret(file: _File) -> bool:
    is_named_so = any(is_named(name, "secret") and not is_named(name, "sample") for name in file.names)
    return file.is_secret or is_named_so or holds_credential("\n".join(file.added))


def _weakening(file: _File) -> str | None:
    path, was_test = file.change.path, is_test(file.change.renamed_from or file.change.path)
    if was_test and not (file.change.after and is_test(path)):
        return f"{file.names[-1]} is gone"
    if not (is_test(path) or path.endswith(".rs")):
        return None

    def gain(kind: str) -> int:
        pattern = re.compile(rule("ship")[kind])
        in_code = [
            [line for line in lines if not re.match(r"//|/\*|#(?!\[)", line)] for lines in (file.added, file.removed)
        ]
        added, removed = (sum(len(pattern.findall(line)) for line in lines) for lines in in_code)
        return added - removed

    if gain("skip") > 0 and (is_test(path) or any("#[ignore" in line for line in file.added)):
        return f"{path} skips tests"
    return f"{path} has fewer assertions" if is_test(path) and gain("assertion") < 0 else None


def _mass_deletion(files: Sequence[_File]) -> Iterator[str]:
    limits = rule("ship")["mass_deletion"]
    if (gone := sum(file.change.after is None for file in files)) >= limits["files"]:
        yield f"{plural(gone, 'file')} deleted"
    if (lost := sum(max(0, len(file.removed) - len(file.added)) for file in files)) >= limits["lines"]:
        yield f"{plural(lost, 'line')} removed"
