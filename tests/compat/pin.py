"""Pins a release: `python -m tests.compat.pin COMMIT` writes `releases/VERSION/`. It needs the git history."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.prepare import CACHE, ROOT

HERE = Path(__file__).parent


def main(commit):
    def git(*arguments):
        return subprocess.check_output(["git", *arguments], cwd=ROOT)

    version = re.search(r'__version__ = "(.+)"', git("show", f"{commit}:bin/bridge/__init__.py").decode())[1]
    with tempfile.TemporaryDirectory(dir=CACHE) as plugins:
        release = Path(plugins, version)  # as a host installs it, so that its hooks look for a successor
        release.mkdir()
        subprocess.run(["tar", "-x", "-C", release], input=git("archive", commit), check=True)
        # Run from there, every helper in tests/support starts the release.
        shutil.copytree(HERE, release / "tests" / "compat", dirs_exist_ok=True)
        record = [sys.executable, "-m", "tests.compat.record", HERE / "releases" / version]
        subprocess.run(record, cwd=release, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
