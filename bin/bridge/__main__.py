"""`bridgectl` as a process. `python -m bridge` is the same."""

import gc
import sys
from typing import NoReturn


def run() -> NoReturn:
    # Imports make many objects and no garbage. Searching them for some, at the start and at the exit, is a fifth
    # of a short command's time.
    gc.set_threshold(100_000)
    from bridge.cli.main import main

    code = main()
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    run()
