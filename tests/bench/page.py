"""The page's list of jobs, over a long history."""

import sqlite3
import time
from contextlib import closing

from tests.bench.bulk import multiply_jobs
from tests.bench.history import VERDICT
from tests.bench.measure import medians
from tests.support.page import Ui
from tests.support.stand_in import stand_in
from tests.support.world import eventually

JOBS = 10_000
QUESTIONS = {
    "list": ("search", 50),
    "search for words that all have": ("search?text=parser+newline+total", 50),
    "search for a word that only the oldest has": ("search?text=heron", 1),
    "search with filters that none meets": ("search?text=parser&peer=claude&outcome=complete", 0),
}


def page(world):
    stand_in(world, f"start(); open('app.py', 'a').write('#'); finish({VERDICT!r}, files_touched=['app.py'])")
    world.run("implement", "Why is the total short?")
    multiply_jobs(world, JOBS)
    with closing(sqlite3.connect(world.state / "bridge.db")) as database, database:
        database.execute("UPDATE jobs SET title = 'The heron' WHERE number = 1")
    ui, start = Ui(world), time.perf_counter()
    eventually(lambda: not ui.get("search?text=x")["results_not_searched"])
    yield f"The page's first reading of {JOBS:,} results, for its search", "", f"{time.perf_counter() - start:.1f} s"

    for title, (path, count) in QUESTIONS.items():

        def ask(path=path, count=count):
            start = time.perf_counter()
            assert len(ui.get(path)["jobs"]) == count
            return time.perf_counter() - start

        yield f"The page's {title}, {JOBS:,} jobs", "≤ 0.3 s", f"{medians(ask)[0]:.2f} s"
