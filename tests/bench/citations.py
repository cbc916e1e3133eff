"""Counts the true citations that are placed, and the invented ones that are accepted, in a folder of real source.

PYTHONPATH=bin python -m tests.bench.citations FOLDER SUFFIX...
"""

import sys
from pathlib import Path
from random import Random

from tests.support.citing import INVENTIONS, invented_citation, placed, true_citation

DRAWS = 1000


def main(folder, *suffixes):
    paths = [path for path in Path(folder).rglob("*") if path.suffix in suffixes and path.is_file()]
    files = {path.relative_to(folder).as_posix(): path.read_text(errors="replace") for path in paths}
    random = Random(1)
    print(f"{len(files)} files, {sum(text.count(chr(10)) for text in files.values())} lines")
    for slip in (0, -7):
        found = [(each, placed(each, files)) for each in (true_citation(random, files, slip) for _ in range(DRAWS))]
        count = sum(bool(finding.grounded) for _, finding in found)
        right = sum(bool(f.grounded) and (f.path, f.line) == (each.path, each.line) for each, f in found)
        print(f"true, line off by {abs(slip)}: {count} of {DRAWS} placed, {right} on the line that was drawn")
    for kind in INVENTIONS:
        count = sum(placed(invented_citation(random, files, kind), files).grounded for _ in range(DRAWS // 5))
        print(f"invented, {kind}: {count} of {DRAWS // 5} accepted")


if __name__ == "__main__":
    main(*sys.argv[1:])
