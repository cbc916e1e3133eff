"""The hidden first line of a posted review, from which any machine can tell what has been posted."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from bridge.jobs.results.findings import SEVERITIES

_MARK = r"<!-- bridge-review job=(\w+) head=(\w+) complete=([01]) findings=([0-9a-f:,]*) -->"


class Key(NamedTuple):
    """What a finding is known by. Its id follows its title, which a model words anew each time; its place does not."""

    id: str
    place: str
    rank: int  # 0 is the gravest

    def repeats(self, earlier: "Key") -> bool:
        return (self.id == earlier.id or self.place == earlier.place) and self.rank >= earlier.rank


class ReviewTag(NamedTuple):
    job_id: str
    head: str
    is_complete: bool
    findings: Sequence[Key]
    url: str = ""  # of its review, once that is posted

    @property
    def line(self) -> str:
        keys = ",".join(":".join(map(str, key)) for key in self.findings)
        return (
            f"<!-- bridge-review job={self.job_id} head={self.head} complete={self.is_complete:d} findings={keys} -->"
        )


def key_of(finding_id: str | None, severity: str, place: Sequence[object]) -> Key:
    digest = hashlib.sha256(json.dumps(place).encode()).hexdigest()[:12]
    return Key(finding_id or digest, digest, SEVERITIES.index(severity))


def marks_in(reviews: Iterable[Any], login: str) -> list[ReviewTag]:
    """Anyone can write such a line, so only this account's count, and only where no model's text can stand."""
    marks = []
    for review in reviews:
        is_own = (review["user"] or {}).get("login", "").casefold() == login.casefold()
        if is_own and review["state"] != "PENDING" and (found := re.match(_MARK, review["body"] or "")):
            keys = [Key(name, place, int(rank)) for name, place, rank in re.findall(r"(\w+):(\w+):(\d)", found[4])]
            marks.append(ReviewTag(found[1], found[2], found[3] == "1", keys, review["html_url"]))
    return marks
