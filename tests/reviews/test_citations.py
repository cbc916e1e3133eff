"""A true finding counts however a model cites it, and an invented one does not."""

from pathlib import Path
from random import Random

import pytest

from bridge.jobs.results.findings import Finding
from bridge.jobs.results.grounding import Files, ground
from bridge.workspace.root import Workspace
from tests.support.citing import INVENTIONS, PATHS, QUOTES, invented_citation, placed, true_citation

UTILS = """\
def render(
    name: str,  # as typed
    width: int = 80,
) -> str:
    if name == 's':
        return "no " \\
            "name"
    # The width is counted
    # in cells.
    half = width // 2
    message = (
        "too wide for "
        f"the {name}"
    )
    return pad(name, half)

def count(items) -> int:
    max_timeout = 30
    return len(items) < max_timeout
"""
SCRIPT = "function go(a) {\n  log(`went ${a}`); // why\n  return { ...a, done: true };\n}\n"
ODD_NAME = "src/caf\udce9.py"
NOW = {"src/pkg/utils.py": UTILS, "go.js": SCRIPT, "list.yml": "- one\n- two\n", ODD_NAME: "odd()\n"}


def place(path, line, quote, now=NOW, before={}, listings=None, **known):  # noqa: B006
    files = Files(dict.fromkeys(now, "") if listings is None else listings, **known)
    finding = Finding("high", "A bug", "It breaks.", path, line, quote)
    (found,) = ground([finding], Workspace(Path("/work/shop"), None), now.get, before.get, files)
    return (found.path, found.line, *["deleted"] * found.deleted) if found.grounded else None


@pytest.mark.parametrize(
    ("quote", "line"),
    [
        ("`half = width // 2`", 10),
        ("`half = width // 2` and then `return pad(name, half)`", 10),
        ("`half = width // 2` (line 10)", 10),
        ("```python\nhalf = width // 2\n```", 10),
        ("```half = width // 2```", 10),
        ('"half = width // 2"', 10),
        ("def render(...) -> str:", 1),
        ("def render(name: str, …) -> str:", 1),
        ("def render(name: str, width: int = 80) -> str:", 1),
        ("half = width // 2 ... return pad(name, half)", 10),
        ("half = width // 2\n# ... the message\nreturn pad(name, half)", 10),
        ("half = width // 2\n[...]\nreturn pad(name, half)", 10),
        ('if name == "s":', 5),
        ("if name == ‘s’:", 5),
        ('if name == \\"s\\":', 5),
        ('return "no name"', 6),
        ('message = "too wide for the {name}"', 11),
        ('"too wi..."', 12),
        ("# The width is counted in cells.", 8),
        ("half = width // 2  # rounds down", 10),
        ("half = width // 2  <-- here", 10),
        ("# in cells.  <-- not so", 9),
        ("+    half = width // 2", 10),
        ("@@ -1,2 +1,3 @@\n     # in cells.\n+    half = width // 2", 9),
        ("10 +    half = width // 2\n11 +    message = (", 10),
        ("L10: half = width // 2", 10),
        ("src/pkg/utils.py:10:    half = width // 2", 10),
        ("10\thalf = width // 2", 10),
        ("> half = width // 2", 10),
        ("return len(items) &lt; max_timeout", 19),
    ],
)
def test_a_true_quote_is_placed_in_any_style(quote, line):
    assert place("src/pkg/utils.py", 99, quote) == ("src/pkg/utils.py", line)


@pytest.mark.parametrize(
    "quote",
    [
        "def render(...) -> int:",
        "def draw(...) -> str:",
        "return pad(name, half) ... half = width // 2",
        "half = width // 2\nunlock(door)",
        "half = width // 3",
        "half = width / 2",
        "max_timeout = 3",
        "timeout = 30",
        "if name != 's':",
        "if name == s:",
        "# The width is in cells.",
        "# never checked",
        "`half` is divided by zero",
        "-    half = width // 4\n+    half = width // 2",
        "return ...",
        "...",
        "``",
        "```\n```",
        ")",
        "+",
        "10",
    ],
)
def test_an_invented_or_empty_quote_is_not(quote):
    assert place("src/pkg/utils.py", 99, quote) is None


def test_what_looks_like_a_mark_may_be_code():
    assert place("go.js", None, "log(`went ${a}`) // never flushed") == ("go.js", 2)
    assert place("go.js", None, "`return { ...a, done: true };`") == ("go.js", 3)
    assert place("go.js", None, "warn(`went ${a}`)") is None
    assert place("go.js", 4, "}") == ("go.js", 4)
    assert place("list.yml", None, "- two") == ("list.yml", 2)


@pytest.mark.parametrize(
    "path",
    [
        "utils.py",
        "pkg/utils.py",
        "a/src/pkg/utils.py",
        "/src/pkg/utils.py",
        "shop/src/pkg/utils.py",
        "/work/shop/src/pkg/utils.py",
        "file:///work/shop/src/pkg/utils.py",
        "C:\\code\\shop\\src\\pkg\\utils.py",
        "src\\pkg\\Utils.py",
        "src/pkg/utils.py:10:5",
        "utils.py:10-12",
        "src/pkg/utils.py#L10-L12",
        "src/pkg/utils.py (line 10)",
        "src/pkg/utils.py::render",
        "src/pkg/utils.py (changed)",
        "[utils.py](src/pkg/utils.py#L10)",
        None,
    ],
)
def test_a_path_is_read_in_any_style(path):
    assert place(path, None, "half = width // 2") == ("src/pkg/utils.py", 10)


@pytest.mark.parametrize("path", ["tils.py", "lib/utils.py", "vendor/src/pkg/utils.py", "go.js", "src/pkg", "/", "\0"])
def test_a_path_that_names_another_file_is_not(path):
    assert place(path, 10, "half = width // 2") is None


@pytest.mark.parametrize("name", ["caf\udce9", "caf\\udce9", "caf\\xe9", "caf\\351", "caf\ufffd", "café"])
def test_a_name_that_is_not_utf_8_is_known_however_it_is_spelled(name):
    assert place(f"src/{name}.py", 1, "odd()") == (ODD_NAME, 1)


def test_a_line_in_the_path_stands_in_for_a_missing_one():
    assert [place(f"go.js:{line}", None, None) for line in (3, 30)] == [("go.js", 3), None]


def test_a_bare_name_must_fit_one_file_and_changed_files_come_first():
    now = {"a/util.py": "same()\nfirst()\n", "b/util.py": "second()\nsame()\n"}
    assert place("util.py", 9, "second()", now) == ("b/util.py", 1)
    assert place("util.py", 2, "same()", now) == ("b/util.py", 2)
    assert [place("util.py", 9, "same()", now), place("util.py", 1, None, now)] == [None, None]
    one_changed = {"listings": {"a/util.py": ""}, "everything": now.keys}
    assert place("util.py", 2, "same()", now, **one_changed) == ("a/util.py", 1)
    assert place("util.py", 1, "second()", now, **one_changed) == ("b/util.py", 1)


def test_a_renamed_file_is_placed_under_its_new_name():
    now, before = {"new.py": "kept()\n"}, dict.fromkeys(("lib/old.py", "new.py"), "gone()\nkept()\n")
    known = {"listings": {"new.py": "1 -gone()\n1  kept()"}, "new_names": {"lib/old.py": "new.py"}}
    assert place("lib/old.py", 2, "kept()", now, before, **known) == ("new.py", 1)
    assert place("old.py", 1, "gone()", now, before, **known) == ("new.py", 1, "deleted")


@pytest.mark.parametrize(
    ("line", "quote", "expected"),
    [
        (47, "login()", (47, "deleted")),
        (46, "login()", (47, "deleted")),
        (None, "login()", (47, "deleted")),
        (2, "-login()", (47, "deleted")),
        (2, "login()", (2,)),
        (3, "login()", (2,)),
        (47, None, (47,)),
        (47, "-login()\n+guest()", (47,)),
    ],
)
def test_a_removed_line_is_not_moved_to_its_twin(line, quote, expected):
    start = "start()\nlogin()\n" + "work()\n" * 44
    versions = {"a.py": f"{start}guest()\n"}, {"a.py": f"{start}login()\n"}
    assert place("a.py", line, quote, *versions, {"a.py": "47 -login()\n47 +guest()"}) == ("a.py", *expected)


def test_a_line_that_only_moved_is_not_called_deleted():
    now, before = {"a.py": "if x:\n    run()\nend()\n"}, {"a.py": "run()\nend()\n"}
    listings = {"a.py": "1 -run()\n1 +if x:\n2 +    run()\n3  end()"}
    assert place("a.py", 2, "end()", now, before, listings) == ("a.py", 3)
    assert place("a.py", None, "run()", now, before, listings) == ("a.py", 2)


def drawn_files(random):
    shapes = [
        "def {}({}, {}='{}'):",
        "    {} = {}({}, 12) + {}",
        '    if {} == "{}" and not {}[{}]:',
        "    return {}.{}({}) < {}  # why",
        "    {}({{'{}': [{}, {}]}})",
        "",
    ]

    def line():
        return random.choice(shapes).format(*("".join(random.choices("abcdefg", k=4)) for _ in range(4)))

    return {path: "\n".join(line() for _ in range(40)) for path in ("src/a/util.py", "src/b/util.py", "top.py")}


@pytest.mark.parametrize("seed", range(4))
def test_drawn_citations_are_placed_if_true_and_never_if_invented(seed):
    random = Random(seed)
    files = drawn_files(random)
    for _ in range(len(QUOTES) * len(PATHS) // 2):
        citation = true_citation(random, files, slip=random.choice((0, 60)))
        found = placed(citation, files)
        assert (found.grounded, found.path, found.line) == (True, citation.path, citation.line), citation
    for kind in list(INVENTIONS) * 15:
        citation = invented_citation(random, files, kind)
        assert placed(citation, files).grounded is False, citation


def test_any_text_is_read_without_an_error():
    random = Random(1)
    pieces = [*"`\"'()[]{}#+-…\\/:\n\t ,;\0\udce9\ud800é", "...", "```", "//", "12", "half", "utils.py", "%ff", "@@ "]
    for _ in range(1500):
        path, quote = ("".join(random.choices(pieces, k=random.randrange(1, 9))) for _ in range(2))
        found = place(random.choice((path, "utils.py")), random.choice((None, -1, 0, 10)), quote)
        assert found is None or found[0] in NOW
