"""How `fix` deals with one finding."""

from typing import NamedTuple

from bridge.system.words import Word


class Way(Word):
    ALREADY = "already-fixed"
    APPLIED = "applied"
    PEER = "peer"
    LEFT = "left"


class Handling(NamedTuple):
    way: Way
    note: str
