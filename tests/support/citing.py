"""Draws true and invented citations of source files, in the styles in which models write them."""

import html
import re
from pathlib import Path
from typing import NamedTuple

from bridge.jobs.results.findings import Finding
from bridge.jobs.results.grounding import Files, ground
from bridge.workspace.root import Workspace

ROOT = "/home/me/shop"


def stripped(lines, _=None):
    return "\n".join(line.strip() for line in lines)


def numbered(form):
    return lambda lines, first: "\n".join(form.format(first + n, line) for n, line in enumerate(lines))


def without_arguments(lines, _):
    return re.sub(r"(?<=\w)\([^()]{8,}\)", "(...)", "\n".join(lines), count=1)


def with_gap(mark):
    return lambda lines, _: mark.join([lines[0], lines[-1].strip()] if lines[1:] else lines)


QUOTES = {
    "exact": lambda lines, _: "\n".join(lines),
    "not indented": stripped,
    "on one line": lambda lines, _: re.sub(r", ([)\]}])", r"\1", " ".join(line.strip() for line in lines)),
    "wrapped": lambda lines, _: "\n".join(lines).replace(", ", ",\n    "),
    "backticks": lambda lines, _: f"`{stripped(lines)}`",
    "fence": lambda lines, _: "```python\n" + "\n".join(lines) + "\n```",
    "curly marks": lambda lines, _: f"“{stripped(lines)}”",
    "other marks": lambda lines, _: stripped(lines).translate({34: 39, 39: 34}),
    "escaped": lambda lines, _: stripped(lines).replace("\\", "\\\\").replace("\n", "\\n").replace('"', '\\"'),
    "entities": lambda lines, _: html.escape(stripped(lines)),
    "diff marks": lambda lines, _: "\n".join(f"+{line}" for line in lines),
    "as listed": numbered("{} +{}"),
    "number and colon": numbered("{}: {}"),
    "number and bar": numbered("{:>4} | {}"),
    "number and arrow": numbered("{:>6}→{}"),
    "remark": lambda lines, _: f"{stripped(lines)}  <-- the fault",
    "no arguments": without_arguments,
    "cut short": lambda lines, _: re.sub(r"(?s)^(.{30,}[a-z])[a-z].*", r"\1…", stripped(lines)),
    "gap": with_gap("\n...\n"),
    "gap on one line": with_gap(" … "),
    "unmarked gap": with_gap("\n"),
}
PATHS = {
    "exact": lambda path, _: path,
    "bare": lambda path, _: path.rpartition("/")[2],
    "tail": lambda path, _: "/".join(path.split("/")[-2:]),
    "diff prefix": lambda path, _: f"b/{path}",
    "absolute": lambda path, _: f"{ROOT}/{path}",
    "another copy": lambda path, _: f"/workspace/{path}",
    "backslashes": lambda path, _: ".\\" + path.replace("/", "\\"),
    "colon": lambda path, line: f"{path}:{line}",
    "anchor": lambda path, line: f"`{path}#L{line}`",
}


class Citation(NamedTuple):
    finding: Finding
    path: str
    line: int
    style: str


def packed(text):
    return re.sub(r"""[\s'"`,;\\]""", "", text)


def draw_lines(random, files):
    """One to four lines in a row, of which the first and the last have two words."""
    while True:
        path = random.choice(sorted(files))
        lines = files[path].split("\n")
        first = random.randrange(len(lines))
        chosen = lines[first : first + random.choice((1, 1, 2, 3, 4))]
        if all(len(re.findall(r"[A-Za-z_]\w+", line)) >= 2 for line in (chosen[0], chosen[-1])):
            return path, first + 1, chosen


def styled(random, path, line, lines, slip=0):
    style = random.choice(sorted(QUOTES))
    cited = PATHS[random.choice(sorted(PATHS))](path, line + slip)
    finding = Finding("high", "A bug", "It breaks.", cited, line + slip, QUOTES[style](lines, line))
    return Citation(finding, path, line, style)


def true_citation(random, files, slip=0):
    return styled(random, *draw_lines(random, files), slip)


def other_word(random, lines, files):
    words = re.findall(r"[A-Za-z_]\w+", files[random.choice(sorted(files))]) or ["other"]
    return [re.sub(r"[A-Za-z_]\w+", random.choice(words), lines[0], count=1), *lines[1:]]


def other_sign(random, lines, _):
    swaps = {" == ": " != ", " is not ": " is ", " and ": " or ", " < ": " <= ", " + ": " - ", " = ": " += "}
    swaps |= {" === ": " !== ", " && ": " || ", "if not ": "if ", "True": "False", "true": "false"}
    old = random.choice([old for old in swaps if old in lines[0]] or [" = "])
    return [lines[0].replace(old, swaps[old], 1), *lines[1:]]


INVENTIONS = {
    "another word": other_word,
    "another sign": other_sign,
    "another number": lambda _, lines, __: [re.sub(r"\b\d+\b", r"\g<0>7", lines[0], count=1), *lines[1:]],
    "another file's code": lambda random, _, files: draw_lines(random, files)[2],
    "a true line, then an invented one": lambda _, lines, __: [lines[0], "unlock(door)"],
}


def invented_citation(random, files, kind):
    """Its first or last line is in no file of that name, and the style keeps what is false in it."""
    while True:
        path, line, lines = draw_lines(random, files)
        false = INVENTIONS[kind](random, lines, files)
        namesakes = packed("".join(text for name, text in files.items() if Path(name).name == Path(path).name))
        citation = styled(random, path, line, false)
        is_false = any(packed(each) not in namesakes for each in (false[0], false[-1]))
        if is_false and citation.style not in ("no arguments", "cut short"):
            return citation


def placed(citation, files):
    known = Files(listings=dict.fromkeys(files, ""))
    return ground([citation.finding], Workspace(Path(ROOT), None), files.get, files=known)[0]
