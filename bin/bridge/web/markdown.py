"""Renders people's and models' Markdown so that no character is lost, with no raw HTML and nothing to fetch.

Only three things are taken as marks and hidden: backticks, `**` around words, and the bars of a table. Anything else
may be code that was not put in backticks, such as `__init__.py`, `a*b*c` or a diff, so it stays as it was typed.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt, rules_block
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from bridge.team.chat.messages import MENTION

_DEEPEST_LIST = 12  # the parser drops whatever is nested past its limit
_ADDRESS = re.compile(r"""(https?://[^\s<>"'`()\[\]]*[^\s<>"'`()\[\].,;:!?*])""", re.IGNORECASE)
_BOLD = re.compile(r"(?<![^\s(\"“])\*\*(?=[\w`\"“])([^*\n]*[^*\s/(,=])\*\*(?![^\s.,;:!?)\"”])")


class _Renderer(RendererHTML):
    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        pieces = map(escapeHtml, _ADDRESS.split(tokens[idx].content))
        return "".join(
            f'<a href="{piece}" target="_blank" rel="noopener noreferrer">{piece}</a>'
            if number % 2
            else MENTION.sub(r'<span class="mention">\g<0></span>', piece)
            for number, piece in enumerate(pieces)
        )

    def paragraph_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """Also in a tight list, since only a paragraph keeps its white space."""
        return "<p>"

    def paragraph_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return "</p>\n"

    def list_item_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return f'<li><span class="marker">{escapeHtml(tokens[idx].info + tokens[idx].markup)} </span><div>'

    def list_item_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return "</div></li>\n"

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        info, code = escapeHtml(tokens[idx].info.strip()), escapeHtml(tokens[idx].content)
        return f"<figure>{info and f'<figcaption>{info}</figcaption>'}<pre><code>{code}</code></pre></figure>\n"

    def th_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """A column's alignment comes as a style attribute, which the page's policy forbids."""
        alignment = str(tokens[idx].attrs.get("style", "left")).removeprefix("text-align:")
        return f'<{tokens[idx].tag} class="{alignment}">'

    td_open = th_open


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """With its marks, since it may be a comment in a script."""
    if (found := rules_block.heading(state, start, end, silent)) and not silent:
        state.tokens[-2].content = _line(state, start).strip()
    return found


def _fence(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Not with tildes, which also underline a traceback."""
    return _line(state, start).startswith("`") and rules_block.fence(state, start, end, silent)


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    return state.level < _DEEPEST_LIST and rules_block.list_block(state, start, end, silent)


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Not if a row has more cells than the head, since those would be dropped."""
    if not rules_block.table(state, start, end, True):
        return False
    last = next((number for number in range(start, end) if state.isEmpty(number)), end)
    rows = (_line(state, number).strip().removeprefix("|").removesuffix("|") for number in range(start, last))
    head, *others = (len(escapedSplit(row)) for row in rows)
    return max(others, default=0) <= head and rules_block.table(state, start, end, silent)


def _bold(state: StateInline, silent: bool) -> bool:
    found = _BOLD.match(state.src, state.pos, state.posMax)
    if not found or found[1].count("`") % 2:
        return False
    if not silent:
        state.push("strong_open", "strong", 1)
        end, state.pos, state.posMax = state.posMax, found.start(1), found.end(1)
        state.md.inline.tokenize(state)
        state.posMax = end
        state.push("strong_close", "strong", -1)
    state.pos = found.end()
    return True


def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"maxNesting": 2 * _DEEPEST_LIST}, renderer_cls=_Renderer)
    parser.enable(["table", "code", "fence", "list", "heading", "backticks"])
    for name, own in (("table", _table), ("fence", _fence), ("list", _list), ("heading", _heading)):
        parser.block.ruler.at(name, own, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.inline.ruler.after("backticks", "bold", _bold)
    return parser


_PARSER = _parser()


@lru_cache(maxsize=512)
def to_html(text: str) -> str:
    return str(_PARSER.render(text))
