"""Reads a delta or a checkpoint back from its text, as its receiver would. It shares no code with what wrote it."""

import re
from typing import NamedTuple

_HEADING = re.compile(r"^## (\w+)$", re.MULTILINE)
_MESSAGE = re.compile(r"^([^>\n].*):\n((?:(?:>|\[…).*(?:\n|\Z))+)", re.MULTILINE)
_COMMAND = re.compile(r"^- .*? ran this.*?(succeeded|failed|unknown).*?: (.*)$", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^> ?", re.MULTILINE)
CUT = re.compile(r"\n?\[… (?:(\d+) characters )?left out …\]\n?")


class Message(NamedTuple):
    speaker: str
    text: str


class ParsedHandoff:
    def __init__(self, text: str) -> None:
        _, *parts = _HEADING.split(text)
        self._sections = dict(zip(map(str.lower, parts[::2]), parts[1::2], strict=True))
        self.messages = [
            Message(speaker, _QUOTE_MARK.sub("", body).strip())
            for speaker, body in _MESSAGE.findall(self.section("conversation"))
        ]
        self.commands: list[tuple[str, str]] = [(line, word) for word, line in _COMMAND.findall(self.section("work"))]

    def section(self, name: str) -> str:
        return self._sections.get(name, "")

    def holds(self, section: str, text: str) -> bool:
        return text in self.section(section)

    def left_out(self, section: str, noun: str) -> list[int]:
        """The number in each line that counts what is left out of that kind."""
        return [int(n) for n in re.findall(rf"^\[Left out: (\d+) {noun}\w*\.\]$", self.section(section), re.MULTILINE)]
