"""What an envelope says of the paths that `files_touched` leaves out."""

from typing import NamedTuple


class IgnoredChange(NamedTuple):
    path: str  # a folder's ends with a slash, and stands for all that it holds
    change: str  # added, changed, deleted
    restorable: bool


class Unseen(NamedTuple):
    path: str
    reason: str
