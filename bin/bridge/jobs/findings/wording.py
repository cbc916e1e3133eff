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
    """From 0 to 1. The words of `code` and the names of functions do not count: all findings there have them."""
    if first.title.casefold().split() == second.title.casefold().split():
        return 1
    titles, texts = _telling_words(first, second, code)
    by_title = (_share(titles[0], texts[1]) + _share(titles[1], texts[0])) / 2
    shorter, longer = sorted(texts, key=len)
    return max(by_title, _share(shorter, longer) if len(shorter) >= _FEWEST_WORDS else 0)


def echo_each_other(first: Wording, second: Wording, code: str) -> bool:
    """Whether each says most of the other's title. Two faults can be told in sentences that are much alike."""
    titles, texts = _telling_words(first, second, code)
    return all(_share(title, text) > 0.5 for title, text in zip(titles, reversed(texts), strict=True) if title)


def share_a_kind(first: Wording, second: Wording) -> bool | None:
    """Whether they name the same kind of fault, such as a race or a leak. None if one of them names no known kind."""
    for texts in ((first.title, second.title), (" ".join(first), " ".join(second))):
        ours, theirs = map(_kinds, texts)
        if ours and theirs:
            return bool(ours & theirs)
    return None


def is_terse(wording: Wording, code: str) -> bool:
    return len(_stems(" ".join(wording)) - _common(code)) < _FEWEST_WORDS


def _telling_words(first: Wording, second: Wording, code: str) -> tuple[list[set[str]], list[set[str]]]:
    """Those of each title, and those of each whole text."""
    common = _common(" ".join([code, *re.findall(r"(\w+)\(", " ".join([*first, *second]))]))
    titles = [_stems(each.title) - common for each in (first, second)]
    return titles, [_stems(f"{each.title} {each.body}") - common for each in (first, second)]


def _kinds(text: str) -> set[str]:
    return {kind for kind, pattern in rule("findings")["kinds"].items() if re.search(pattern, text.casefold())}


def _common(code: str) -> set[str]:
    return _stems(f"{code} {rule('findings')['common_words']}")


def _share(words: set[str], within: set[str]) -> float:
    return len(words & within) / len(words) if words else 0


def _stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d_]{3,}", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    return {re.sub("(?<=...)(?:ing|ed|es|e|s)$", "", word)[:_STEM_LETTERS] for word in words}
