"""Markdown loses no character, and makes nothing that runs or loads."""

import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.web.markdown import to_html

PIECES = [*"_*\\#>-+~=[]()<&;:.!1a \n", "    ", "\n\n", "1. ", "- ", "http://a.b", "&amp;", "@codex", "~~~", "---"]


def shown(text):
    return html.unescape(re.sub("<[^>]*>", "", to_html(text)))


@pytest.mark.parametrize(
    "text",
    [
        r"__init__.py a*b*c *.py and src/* C:\Users\me\.config \\server &amp; ~~x~~ f(**a, **b) **/*.py 2**3**4",
        "[a]: http://example.org/a\n\n[text](https://example.org 'title') ![a](x.png) <b>",
        "# a comment #\ntitle\n=====\n\n---\n> quoted",
        "- old\n+ new\n\n1. one\n1. one again\n7) seven",
        "Traceback\n~~~~^^^\nValueError",
        "| a | b |\n|-|-|\n| x | y | z |",
        "- " * 40 + "deep",
    ],
)
def test_what_looks_like_markdown_is_shown_as_it_was_typed(text):
    assert shown(text).split() == text.split()


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join).filter(lambda text: "**" not in text))
def test_no_character_is_lost(text):
    assert "".join(shown(text).split()) == "".join(text.split())


def test_indentation_bold_code_and_addresses_are_kept():
    assert to_html("def f():\n    return 1") == "<p>def f():\n    return 1</p>\n"
    assert to_html("**Mind `x`:** it") == "<p><strong>Mind <code>x</code>:</strong> it</p>\n"
    assert shown("```py title\n<b>\n```") == "py title<b>\n\n"
    assert re.findall('href="(.*?)"', to_html('(https://a.example/x?a=1&b="c"), see http://b.example.')) == [
        *("https://a.example/x?a=1&amp;b=", "http://b.example")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "[a](javascript:alert(1)) [b](data:text/html,x) [c](//host) [d](api/jobs) <vbscript:x>",
        "[a](jav&#x61;script:alert(1))\n\n[b]: file:///etc\n[b]",
        "![a](x.png)",
    ],
)
def test_markdown_makes_no_script_image_or_link_off_the_web(text):
    assert set(re.findall("<[^>]*>", to_html(text))) == {"<p>", "</p>"}
