"""`search` and `prune` over a long history."""

import shutil
import sqlite3
from contextlib import closing

from tests.bench.bulk import multiply_jobs
from tests.bench.measure import seconds
from tests.support.stand_in import stand_in
from tests.support.world import BRIDGECTL

JOBS = 100_000
VERDICT = "The parser drops the last line of a file that has no newline at its end, so the total is short. " * 5


def history(world):
    stand_in(world, f"start(); finish({VERDICT!r})")
    first = world.run("advise", "Why is the total short?")["job_id"]
    multiply_jobs(world, JOBS)
    _copy_logs_and_files(world, first)
    taken = seconds(world, BRIDGECTL, "search", "parser")
    yield f"The first `search`, {JOBS:,} jobs that all match", "≤ 30 s", f"{taken:.1f} s"
    taken = seconds(world, BRIDGECTL, "prune", "--older-than-days", "0")
    assert not world.run("status")["jobs"] and not any((world.state / "jobs").iterdir())
    yield f"A full `prune` of {JOBS:,} jobs", "≤ 30 s", f"{taken:.1f} s"


def _copy_logs_and_files(world, first):
    with closing(sqlite3.connect(world.state / "bridge.db")) as database, database:
        copies = database.execute("SELECT id, ?1 FROM jobs WHERE id != ?1", (first,)).fetchall()
        sql = "INSERT INTO job_events SELECT NULL, ?, at, kind, text FROM job_events WHERE job_id = ?"
        database.executemany(sql, copies)
        database.executemany("INSERT INTO job_evidence SELECT ?, kind, text FROM job_evidence WHERE job_id = ?", copies)
    names = [file.name for file in (world.state / "jobs" / first).iterdir()]
    transcripts = world.project / ".temp/bridge/transcripts"
    for job_id, _ in copies:
        shutil.copyfile(transcripts / f"{first}.txt", transcripts / f"{job_id}.txt")
        (folder := world.state / "jobs" / job_id).mkdir()
        for name in names:
            (folder / name).touch()
