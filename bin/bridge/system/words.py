"""Closed sets of words that every layer shares."""

from enum import Enum


class Word(str, Enum):
    """An enum that is stored, compared and printed as its value, as `enum.StrEnum` is from Python 3.11."""

    def __str__(self) -> str:
        return str(self.value)


class Verb(Word):
    ADVISE = "advise"
    REVIEW = "review"
    IMPLEMENT = "implement"
