"""Renders people's and models' Markdown, with no raw HTML, no image to fetch, and only links to the web."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from bridge.store.records import FindingJson
from bridge.team.chat.messages import MENTION


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match("https?://", url, re.IGNORECASE))


class _Renderer(RendererHTML):
    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return MENTION.sub(r'<span class="mention">\g<0></span>', escapeHtml(tokens[idx].content))

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        target = escapeHtml(str(tokens[idx].attrs["href"]))
        return f'<a href="{target}" title="{target}" target="_blank" rel="noopener noreferrer">'

    def th_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """A column's alignment comes as a style attribute, which the page's policy forbids."""
        alignment = str(tokens[idx].attrs.get("style", "left")).removeprefix("text-align:")
        return f'<{tokens[idx].tag} class="{alignment}">'

    td_open = th_open


_PARSER = _Markdown("js-default", {"html": False, "breaks": True, "maxNesting": 20}, renderer_cls=_Renderer)
_PARSER.disable("image")


@lru_cache(maxsize=512)
def to_html(text: str) -> str:
    return str(_PARSER.render(text))


def with_body_html(findings: Sequence[FindingJson]) -> list[dict[str, object]]:
    return [{**finding, "body_html": to_html(finding["body"])} for finding in findings]
