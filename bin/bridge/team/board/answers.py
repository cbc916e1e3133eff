"""A job's result as the Markdown of a post."""

from bridge.jobs.results.findings import place_of
from bridge.store.records import Envelope, FindingJson
from bridge.system.text import listed


def answer_text(envelope: Envelope) -> str:
    points = [
        *map(_finding_text, envelope["findings"]),
        *(f"Left undone: {item}" for item in envelope["remaining"]),
        *(f"Blocked by: {item}" for item in envelope["blockers"]),
    ]
    return "\n\n".join([envelope["verdict"], *(f"- {point}" for point in points)])


def observed_text(envelope: Envelope) -> str:
    """Of a job that could write."""
    files, job = envelope["files_touched"], envelope["job_id"]
    changed = f"bridge saw changes to {listed(files)}. `bridgectl undo {job}` takes them back."
    checks = (f"The check `{check['command']}`: {check['state']}." for check in envelope["checks"])
    return " ".join([changed if files else "bridge saw no file change.", *checks, *envelope["warnings"]])


def _finding_text(finding: FindingJson) -> str:
    place = place_of(finding["path"], finding["line"])
    labels = [finding["severity"], place and f"`{place}`", "not found there" if finding["grounded"] is False else ""]
    return f"**{finding['title']}** ({', '.join(filter(None, labels))}). {finding['body']}"
