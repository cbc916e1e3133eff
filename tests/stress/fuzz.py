"""Coverage-guided fuzzing of one reader: python -m tests.stress.fuzz NAME [libFuzzer's flags]."""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bridge"]):
    from tests.stress.readers import READERS

reader = READERS[sys.argv.pop(1)]
atheris.Setup(sys.argv, lambda data: reader(data, Path.cwd()))
atheris.Fuzz()
