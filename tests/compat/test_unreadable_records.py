"""A record that a newer bridge wrote, or a damaged one, gets a clear message and takes no other with it."""

import json
import time

import pytest

from tests.support.database import alter
from tests.support.page import Ui
from tests.support.rpc import Rpc, codex_meta
from tests.support.stand_in import stand_in

REMEDY = "If a newer bridge wrote it, upgrade this one."
ENVELOPE = "UPDATE job_documents SET body = {} WHERE name = 'envelope' AND job_id = ?"
ORDER = ENVELOPE.replace("envelope", "order")
BAD_ENVELOPES = {
    "advice": "DELETE FROM job_documents WHERE name = 'envelope' AND job_id = ?",
    "quota": ENVELOPE.format("substr(body, 1, 40)"),
    "invalid": ENVELOPE.format("'[]'"),
    "timeout": ENVELOPE.format("json_remove(body, '$.verdict')"),
    "cancelled": ENVELOPE.format("json_set(body, '$.tokens', 'many')"),
    "review": ENVELOPE.format("json_set(body, '$.findings[0].severity', 'dire')"),
    "done_loop_write": ENVELOPE.format("'{}'"),
}
NEWER_ROWS = {
    "checked": "UPDATE jobs SET state = 'archived' WHERE id = ?",
    "unchecked": "UPDATE jobs SET verb = 'translate' WHERE id = ?",
    "claude_advice": "UPDATE jobs SET peer = 'newcomer' WHERE id = ?",
}


@pytest.fixture
def spoiled(world, ids):
    for name, sql in (BAD_ENVELOPES | NEWER_ROWS).items():
        alter(world, sql, ids[name])
    alter(world, ORDER.format("'{'"), ids["every_kind"])
    alter(world, "UPDATE conversations SET peer = 'newcomer' WHERE name = 'queue'")
    alter(world, "UPDATE loops SET terms = json_set(terms, '$.max_files', 1) WHERE id = ?", ids["stopped_loop"])
    alter(world, "UPDATE loops SET state = 'scheduled' WHERE id = ?", ids["paused_loop"])
    for table in ("jobs", "loops"):
        alter(world, f"ALTER TABLE {table} ADD COLUMN added_later TEXT")
    stand_in(world)
    return world


def test_an_envelope_that_cannot_be_read_is_named_with_a_remedy(spoiled, ids):
    for job in (ids[name] for name in BAD_ENVELOPES):
        result = spoiled.run("result", job)
        assert (result.returncode, job in result["error"], REMEDY in result["error"]) == (1, True, True)
        assert spoiled.run("status", job)["next_step"] == result["error"]


def test_the_status_of_a_newer_job_says_what_is_unknown(spoiled, ids):
    for name, word in (("checked", "state"), ("unchecked", "verb 'translate'"), ("claude_advice", "peer 'newcomer'")):
        assert f"its {word} is unknown to this version. {REMEDY}" in spoiled.text("status", ids[name]).stdout


def test_the_lists_hold_every_record(spoiled, ids):
    for command in ("status", "conversations", "usage", "loop list"):
        shown = spoiled.text(*command.split())
        assert (shown.returncode, shown.stderr) == (0, "")
    states = {job["job_id"]: job["state"] for job in spoiled.run("status")["jobs"]}
    assert [states[ids[name]] for name in ("checked", "advice", "stalled")] == ["unknown", "finished", "stalled"]
    assert [REMEDY in loop["remedy"] for loop in spoiled.run("loop", "list")["loops"]] == [True] * 3
    # Not the two whose amounts are sound.
    assert spoiled.run("usage", "--days", "36500")["total"]["faults"]["unreadable"] == len(BAD_ENVELOPES) - 2


def test_search_finds_the_other_jobs(spoiled, ids):
    assert [hit["id"] for hit in spoiled.run("search", "pelican")["results"]] == [ids["every_kind"]]


def test_mcp_and_the_page_list_every_job_and_explain_the_one(spoiled, ids):
    server, meta, page = Rpc(spoiled), codex_meta(spoiled.project), Ui(spoiled)
    assert len(server.call("bridge_job", meta, action="list")["jobs"]) == 20
    assert len(server.call("bridge_loop", meta, action="list")["loops"]) == len(page.get("loops")["loops"]) == 3
    assert page.get("jobs")["jobs"] == spoiled.run("status")["jobs"]
    assert len(page.get("usage?days=366")["days"]) == 366
    assert REMEDY in server.call("bridge_job", meta, action="result", job_id=ids["quota"])["error"]
    assert [REMEDY in page.get(path)["error"] for path in (f"jobs/{ids['quota']}", f"loops/{ids['paused_loop']}")] == [
        True
    ] * 2


def test_prune_takes_damaged_records_and_leaves_newer_ones(spoiled, ids):
    pruned = spoiled.run("prune", "--older-than-days", "0")
    assert {ids[name] for name in (*BAD_ENVELOPES, "every_kind")} <= set(pruned["jobs"])
    assert {ids[name] for name in NEWER_ROWS} <= {kept["job_id"] for kept in pruned["kept"]}
    assert [loop["loop_id"] for loop in spoiled.run("loop", "list")["loops"]] == [ids["paused_loop"]]


def test_a_change_is_undone_without_its_order(spoiled, ids):
    assert spoiled.run("status", ids["every_kind"])["state"] == "finished"
    spoiled.run("undo", ids["every_kind"])
    assert spoiled.read("gone.txt") == "It goes.\n"


def test_a_newer_loop_is_not_resumed_and_a_new_one_runs(spoiled, ids):
    assert "its term 'max_files' is unknown" in spoiled.run("loop", "resume", ids["stopped_loop"])["error"]
    assert "its state is unknown" in spoiled.run("loop", "resume", ids["paused_loop"])["error"]
    alter(spoiled, "UPDATE jobs SET ended_at = ?", time.time())  # the preset reads the envelopes of the last hours
    stand_in(spoiled, "start(); open('new.txt', 'w').write('new'); finish(files_touched=['new.txt'])")
    assert spoiled.run("loop", "--preset", "rested", "--implementer", "codex", "Write it")["state"] == "done"


@pytest.mark.parametrize(
    "sql",
    [
        *NEWER_ROWS.values(),
        "DELETE FROM job_documents WHERE name = 'order' AND job_id = ?",
        ORDER.format("substr(body, 1, 40)"),
        ORDER.format("json_set(body, '$.request.added_later', 1)"),
    ],
    ids=["state", "verb", "peer", "no order", "cut order", "newer order"],
)
def test_a_dead_job_that_cannot_be_read_gives_up_its_place_in_the_queue(world, ids, sql):
    alter(world, sql, ids["cut_off"])
    stand_in(world)
    assert world.run("implement", "--peer", "codex", "Next", cwd=world.folder / "plain")["status"] == "complete"
    account = world.run("status", ids["cut_off"])
    assert (account["state"], "what it changed was not observed" in account["reason"]) == ("stalled", True)
    assert (REMEDY in account["next_step"], world.read("../plain/list.txt")) == (True, "one\ntwo\n")


def test_new_keys_and_words_in_an_envelope_are_passed_on(world, ids):
    loop = ids["stopped_loop"]
    rounds = world.run("loop", "status", loop)["rounds"]
    added = "'$.added', 1, '$.tokens.added', 1, '$.findings[0].added', 1, '$.fault', 'eclipse', '$.peer', 'newcomer'"
    for job in (ids["review"], rounds[0]["jobs"][1]["job_id"]):
        alter(world, ENVELOPE.format(f"json_set(body, {added})"), job)
    alter(world, ENVELOPE.format("json_set(body, '$.tokens.other', 1)"), ids["stopped_loop_write"])
    result = world.run("result", ids["review"])
    assert (result["added"], result["findings"][0]["added"]) == (1, 1)
    assert "(eclipse)" in world.text("result", ids["review"]).stdout
    assert [finding["title"] for finding in world.run("loop", "status", loop)["open_findings"]] == ["It subtracts"]
    assert world.run("usage", "--days", "36500", "--peer", "claude")["total"]["faults"] == {"eclipse": 1}


def test_a_signed_record_with_a_newer_key_is_listed_and_lets_nothing_through(world, ids):
    alter(world, "UPDATE signed_reviews SET statement = json_set(statement, '$.added', 1) WHERE rowid = 1")
    assert [record["outcome"] for record in world.run("gate", "log")["records"]] == ["override", "passed"]
    assert ids["reviewed_commit"][:12] in world.execute("git", "push", "origin", "main").stderr


def test_a_mention_whose_answer_cannot_be_read_does_not_hold_up_the_next(world, ids):
    alter(world, "UPDATE chat_mentions SET state = 'waiting'")
    alter(world, ENVELOPE.format("'{'"), world.run("chat", "--history")["messages"][-1]["job_id"])
    world.run("conversations", "--reset", "chat-codex")
    stand_in(world)
    assert [reply["text"] for reply in world.run("chat", "@codex again")["replies"]] == ["Done."]
    assert REMEDY in json.dumps(world.run("chat", "--history")["messages"])
