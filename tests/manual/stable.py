"""Replaces what differs between two runs of an example: ids, times and scratch paths."""

import hashlib
import re

from tests.support.world import ROOT

_ID = r"(?<![0-9a-z])(?!100644)(?:[0-9a-f]{64}|[0-9a-f]{40}|[0-9a-f]{12}|[0-9a-f]{6,8})(?![0-9a-z])"
_KEY = 6  # characters. An id and its short form begin alike, and so do their replacements
_TIMES = {
    r"\b\d+\.\d s\b": "2.0 s",
    r"\b\d+s ago": "0s ago",
    r"\b[A-Z][a-z]{2} +\d+ \d\d:\d\d\b": "Dec 01 09:00",
    r"is queued\.": "is running.",  # a job that has just been started is in either state
}


class Stable:
    """Gives each id of a page a fixed replacement, by the order in which they appear."""

    def __init__(self, world, page):
        self.page, self.real_ids, self.order = page, {}, []
        self.folders = {str(world.home): "~", str(world.folder): "~", str(ROOT): "~/bridge"}

    def shown(self, output):
        for folder, short in self.folders.items():
            output = output.replace(folder, short)
        for pattern, fixed in _TIMES.items():
            output = re.sub(pattern, fixed, output)
        return re.sub(_ID, self._replacement, output)

    def real(self, command):
        return re.sub(_ID, lambda found: self.real_ids.get(found[0], found[0]), command)

    def _replacement(self, found):
        if found[0][:_KEY] not in self.order:
            self.order.append(found[0][:_KEY])
        seed = f"{self.page} {self.order.index(found[0][:_KEY])}"
        shown = hashlib.sha256(seed.encode()).hexdigest()[: len(found[0])]
        self.real_ids[shown] = found[0]
        return shown
