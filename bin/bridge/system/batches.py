"""Splits long work into batches, and lets other writers in and reports progress between them."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

SIZE = 4000

Item = TypeVar("Item")
Progress = Callable[[int, int], None]  # done, of how many


def unwatched(_done: int, _total: int) -> None:
    pass


def batches(items: Sequence[Item], progress: Progress) -> Iterator[Sequence[Item]]:
    for start in range(0, len(items), SIZE):
        progress(start, len(items))
        yield items[start : start + SIZE]
