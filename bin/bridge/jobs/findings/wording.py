"""Measures whether two findings say the same, by the words that name the fault."""

import re
from typing import NamedTuple

from bridge.system.rules import rule

_STEM_LETTERS = 5
_FEWEST_WORDS = 4  # two shorter texts share most of their words by chance


class Wording(NamedTuple):
    title: str
    body: str


def likeness(first: Wording, second: Wording, code: str) -> float:
    """From 0 to 1. The words of `code` do not count, since every finding on that code has them."""
    if first.title.casefold().split() == second.title.casefold().split():
        return 1
    common = _stems(f"{code} {rule('findings')['common_words']}")
    titles = [_stems(each.title) - common for each in (first, second)]
    texts = [_stems(f"{each.title} {each.body}") - common for each in (first, second)]
    by_title = (_share(titles[0], texts[1]) + _share(titles[1], texts[0])) / 2
    shorter, longer = sorted(texts, key=len)
    return max(by_title, _share(shorter, longer) if len(shorter) >= _FEWEST_WORDS else 0)


def _share(words: set[str], within: set[str]) -> float:
    return len(words & within) / len(words) if words else 0


def _stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d_]{3,}", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    return {re.sub("(?<=...)(?:ing|ed|es|e|s)$", "", word)[:_STEM_LETTERS] for word in words}
