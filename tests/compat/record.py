"""The half of `pin` that runs inside the release: builds its store, restores it, and keeps what the release says."""

import json
import sys
from contextlib import closing
from pathlib import Path

from tests.compat import capture
from tests.compat.pinned import restore
from tests.compat.questions import QUESTIONS, ask, steady
from tests.compat.scenario import RESUMED, Scenario
from tests.compat.surface import pinned_surface
from tests.support.world import World


def write_lines(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))


def record_store(release):
    with closing(World()) as world:
        scenario = Scenario(world)
        scenario.play()
        sessions = [scenario.ids["session"], *(world.run("result", scenario.ids[job])["session_id"] for job in RESUMED)]
        write_lines(release / "files.jsonl", capture.file_entries(world, sessions))
        (release / "database.sql").write_text(capture.database_text(world), "utf-8")
        (release / "ids.json").write_text(json.dumps(scenario.ids, indent=1) + "\n")


def answers(release, questions):
    with closing(World()) as world:
        ids = restore(release, world)
        found = list(ask(world, ids, questions))
        capture.refuse_private(world, json.dumps(found).encode())
        return found


def main(release):
    """A store that is there already is kept, so that more can be asked about it."""
    if not (release / "ids.json").exists():
        record_store(release)
    for topic, questions in QUESTIONS.items():
        print(topic, flush=True)
        # Asked twice, to learn which values are new each time.
        write_lines(release / "answers" / f"{topic}.jsonl", steady(*(answers(release, questions) for _ in range(2))))
    with closing(World()) as world:
        write_lines(release / "surface.jsonl", pinned_surface(world))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
