"""A secret reaches the peer that needs it, and stays in none of bridge's files."""

import sqlite3
from contextlib import closing

from bridge.agents.entries import EntryKind, SessionEntry
from bridge.handoff.checkpoint import Checkpoint
from bridge.store import requests
from bridge.store.jobs import Job, insert_job
from bridge.store.withheld import forget, restored, withhold
from tests.support.stand_in import release, stand_in
from tests.support.world import eventually

SECRET = "Zq7hunter2Zq7"
TEXT = f"DB_PASSWORD={SECRET}"
# Keeps its prompts, waits for `release`, and repeats the secret wherever it can.
TELLTALE = f"""
    open(os.environ["HOME"] + "/prompts", "a").write(prompt + "\\0"); start()
    while not os.path.exists(os.environ["HOME"] + "/go"):
        time.sleep(0.05)
    emit(type="item.completed", item=dict(type="command_execution", exit_code=0, aggregated_output={TEXT!r}))
    finish({TEXT!r}, remaining=[{TEXT!r}], details=[{TEXT!r}])
"""


def holders(world, text=SECRET, pattern="*"):
    files = [*world.state.rglob(pattern), *(world.project / ".temp").rglob(pattern)]
    return [file.name for file in files if file.is_file() and text.encode() in file.read_bytes()]


def prompts(world):
    return (world.home / "prompts").read_text().split("\0")[:-1]


def test_a_queued_job_gets_its_real_task(world):
    stand_in(world, TELLTALE)
    world.configure("max_parallel_jobs = 1")
    world.write("app.py", f"{TEXT}\n")
    jobs = [world.background(verb, f"Use {TEXT}") for verb in ("advise", "advise", "review")]
    assert holders(world, pattern="bridge.db*") == []
    release(world)
    assert [world.run("wait", job)["verdict"] for job in jobs] == ["DB_PASSWORD=[redacted]"] * 3
    assert [f"Use {TEXT}" in prompt for prompt in prompts(world)] == [True] * 3
    world.run("note", jobs[0], "--summary", TEXT)
    assert len(world.run("search", "redacted")["results"]) == 3
    assert holders(world) == []


def test_a_resumed_loop_gets_its_real_task_and_note(world):
    stand_in(world, TELLTALE.replace("start()", "start(); 'Focus' in prompt or open('app.py', 'a').write('#')"))
    loop = world.run("loop", "--background", "--implementer", "codex", "--reviewer", "codex", f"Use {TEXT}")["loop_id"]
    world.run("loop", "pause", loop)
    release(world)
    assert world.run("loop", "wait", loop)["state"] == "paused"
    world.run("loop", "resume", loop, "--note", f"Not {TEXT}")
    assert world.run("loop", "wait", loop)["fault"] == "session-missing"  # the stand-in saves none
    assert world.run("loop", "resume", loop)["state"] == "done"
    assert (f"Use {TEXT}" in prompts(world)[-1], f"Not {TEXT}" in prompts(world)[-1]) == (True, True)
    eventually(lambda: not world.processes())
    assert holders(world) == []


def test_chat_and_board_keep_none(world):
    stand_in(world, TELLTALE)
    release(world)
    assert world.run("chat", f"@codex use {TEXT}")["text"] == "@codex use DB_PASSWORD=[redacted]"
    assert f"use {TEXT}" in prompts(world)[0]
    assert world.run("board", "post", TEXT).returncode == 0
    assert world.run("board", "claim-files", "app.py", "--note", TEXT).returncode == 0
    assert holders(world) == []


def test_a_person_sees_the_real_request_and_the_peer_the_real_reply(inside):
    insert_job(Job("a", "/p", "implement", "claude", "codex", "Go", "a", 1, 1))
    request = requests.open_request("a", {"exact": {"command": f"{TEXT} psql"}}, 60)
    assert requests.pending_request("a")["exact"] == {"command": f"{TEXT} psql"}
    requests.store_reply("a", request, {"answers": [TEXT]})
    assert (requests.take_reply("a", request), holders(inside)) == ({"answers": [TEXT]}, [])


def test_a_checkpoint_is_stored_redacted():
    checkpoint = Checkpoint([SessionEntry(EntryKind.COMMAND, 1, TEXT, output=TEXT)], 0, [], None, ["s"], None)
    (entry,) = checkpoint.to_json()["entries"]
    assert entry["text"] == entry["output"] == "DB_PASSWORD=[redacted]"


def test_checks_that_differ_only_in_their_secrets_outlast_the_task(inside):
    real, file = {"task": TEXT, "check": [f"{TEXT}a make", f"{TEXT}b make"]}, inside.state / "jobs/a/withheld.json"
    stored = withhold(real, file)
    forget(file, ["task"])
    assert restored(stored, file) == real | {"task": "DB_PASSWORD=[redacted]"}
    assert file.stat().st_mode & 0o777 == 0o600


def test_purge_leaves_no_word_while_another_process_has_the_database_open(world):
    stand_in(world, "start(); finish('The zebrafish is slow.')")
    world.run("advise", "About the zebrafish")
    with closing(sqlite3.connect(world.state / "bridge.db")) as other:
        other.execute("SELECT * FROM jobs").fetchall()
        world.run("advise", "More about the zebrafish")
        assert world.run("search", "zebrafish")["results"]
        assert "bridge.db-wal" in holders(world, "zebrafish")
        world.run("project", "retire")
        assert world.run("project", "purge", "--yes")["projects"] == []
        assert holders(world, "zebrafish") == []
