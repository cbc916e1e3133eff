"""`make manual`: writes the generated reference, and the output of every example. Arguments name some of the pages."""

import os
import sys
from contextlib import closing

from tests.manual.examples import with_real_output
from tests.manual.reference import GENERATED
from tests.manual.sample import DOCS
from tests.manual.scenarios import SCENARIOS
from tests.support.world import World


def main(pages):
    for page in pages or [*GENERATED, *SCENARIOS]:
        print(f"docs/{page}", flush=True)
        (DOCS / page).write_text(_current(page))


def _current(page):
    """In a scratch home, so that no outside adapter of the user's shows among a flag's choices."""
    with closing(World()) as world:
        if page in GENERATED:
            os.environ.update(HOME=str(world.home), XDG_CONFIG_HOME="")
            return GENERATED[page]()
        return with_real_output(page, world)


if __name__ == "__main__":
    main(sys.argv[1:])
