"""What every peer adapter must do, on the real programs."""

import json

import jsonschema
import pytest

from bridge.agents.registry import facts
from tests.support.model import HANG, answer, finding
from tests.support.world import ROOT

ENVELOPE = json.loads((ROOT / "schemas" / "envelope.json").read_text())


def effort_sent(world, peer, index=-1):
    request = world.model.requests[peer][index]
    if peer == "opencode":
        return request["reasoning_effort"]
    return request["reasoning" if peer == "codex" else "output_config"]["effort"]


def test_implement_edits_files_and_returns_a_valid_envelope(world, peer):
    world.model.script(peer, {"shell": "sed -i s/-/+/ app.py"}, answer("Mended.", files_touched=["app.py"]))
    result = world.run("implement", "--peer", peer, "Mend add")
    jsonschema.validate(result.json, ENVELOPE)
    assert "a + b" in world.read("app.py")
    assert (result.returncode, result["status"], result["verdict"]) == (0, "complete", "Mended.")
    assert (result["files_touched"], result["warnings"], result["fault"]) == (["app.py"], [], None)
    assert result["tokens"] == {"input": 2400, "cached_input": 400, "output": 68}
    assert result["model_used"] == world.model.requests[peer][0]["model"]
    assert (result["cost_usd"] is None) == (peer == "codex")
    assert result["job_id"] in result.stderr
    assert "sed -i" in world.read(result["transcript_path"])


def test_the_prompt_states_verb_and_budget_and_carries_the_task_unchanged(world, reader):
    task = '/clear why does python -m pytest fail? explain --write "it\'s" `touch a` $(touch b) $task ${x} 日本語'
    result = world.run("advise", "--peer", reader, "--timeout-seconds", "77", "--", task)
    seen = world.model.saw(reader)
    assert result["status"] == "complete"
    assert task in seen
    assert all(words in seen for words in ("Verb: advise", "about 77 seconds", "partial answer beats none"))
    assert world.git("status", "--porcelain") == ""


def test_review_needs_one_request_and_grounds_its_findings(world, reader):
    world.write("app.py", "def add(a, b):\n    return a * b\n")
    world.model.script(reader, answer(findings=[finding(path="app.py", line=40, quote="return a * b")]))
    result = world.run("review", "--peer", reader)
    assert len(world.model.requests[reader]) == 1
    assert "2 +    return a * b" in world.model.saw(reader)
    assert [(found["line"], found["grounded"]) for found in result["findings"]] == [(2, True)]


def test_an_effort_that_the_peer_lacks_is_substituted(world, reader):
    result = world.run("advise", "--peer", reader, "--effort", "trivial", "Hi")
    assert (result["effort"], result["effort_substituted"], effort_sent(world, reader)) == ("low", "minimal", "low")


def test_a_nonsense_effort_calls_no_model(world, reader):
    result = world.run("advise", "--peer", reader, "--effort", "bogus", "Hi")
    assert (result.returncode, result["status"], result["fault"]) == (1, "blocked", "invalid-effort")
    assert world.model.requests[reader] == []


def test_the_catalogue_decides_which_efforts_a_model_has(world):
    result = world.run("advise", "--peer", "codex", "--model", "gpt-5.5", "--effort", "max", "Hi")
    assert (result["model"], result["effort"], effort_sent(world, "codex")) == ("gpt-5.5", "xhigh", "xhigh")


@pytest.mark.parametrize("text", ["Looks good to me.", '{"status": 3}', " "])
def test_an_invalid_answer_gets_one_repair_turn(world, peer, text):
    world.model.script(
        peer, lambda body: answer("Now.") if "not a valid answer" in json.dumps(body) else {"text": text}
    )
    assert world.run("advise", "--peer", peer, "Hi")["verdict"] == "Now."


def test_an_answer_that_stays_invalid_is_a_fault_with_its_text_kept(world, reader):
    world.model.script(reader, {"text": "Just prose."})
    result = world.run("advise", "--peer", reader, "Hi")
    assert (result["status"], result["fault"], result["partial_output"]) == ("blocked", "invalid-answer", "Just prose.")
    assert world.model.saw(reader).count("not a valid answer") == 1


def test_an_answer_in_a_code_fence_is_accepted(world, peer):
    world.model.script(peer, {"text": f"Here:\n```json\n{json.dumps(answer('Fenced.')['answer'])}\n```"})
    assert world.run("advise", "--peer", peer, "Hi")["verdict"] == "Fenced."
    assert "not a valid answer" not in world.model.saw(peer)


def test_a_reader_that_times_out_is_resumed_once_at_a_lower_effort(world, peer):
    def model(body):
        seen = json.dumps(body)
        return (
            answer("In time.")
            if "Your time ran out" in seen
            else HANG
            if "def add" in seen
            else {"shell": "cat app.py"}
        )

    world.model.script(peer, model)
    result = world.run("advise", "--peer", peer, "--effort", "high", "--timeout-seconds", "8", "Hi")
    assert (result["status"], result["effort"], result["effort_substituted"]) == ("complete", "medium", "high")
    assert "def add" in world.model.saw(peer)


def test_a_writer_that_times_out_only_says_what_remains(world, peer, plugin):
    # A fifth of a short budget is less than a busy machine needs to start an agent.
    order = plugin / "bin/bridge/jobs/intake/order.py"
    order.write_text(order.read_text().replace("WRAP_UP_FACTOR = 0.2", "WRAP_UP_FACTOR = 6"))
    wrap_up = [{"shell": "touch again"}, answer("Half.", "complete", remaining=["the rest"])]
    world.model.script(peer, {"shell": "touch half"}, HANG, *wrap_up)
    result = world.execute(
        plugin / "bin/bridgectl", "implement", "--json", "--peer", peer, "--timeout-seconds=12", "Write"
    )
    assert (result.returncode, result["status"], result["fault"]) == (1, "timeout", "timeout")
    assert result["session_id"]
    assert result["files_touched"] == ["half"]
    assert (result["remaining"], result["partial_output"]) == (["the rest"], "Half.")


def test_a_claimed_change_that_did_not_happen_is_not_complete(world, peer):
    world.model.script(peer, answer("I fixed app.py.", files_touched=["app.py"]))
    result = world.run("implement", "--peer", peer, "Mend")
    assert (result.returncode, result["status"], result["files_touched"]) == (1, "partial", [])
    assert "app.py" in result["warnings"][0]


def test_a_missing_peer_is_named_and_nothing_runs(world, reader):
    world.configure(f'{reader}.executable = "not-there"')
    result = world.run("advise", "--peer", reader, "Hi")
    assert (result["fault"], result["tokens"]) == ("peer-missing", None)
    assert "nothing ran" in result["verdict"]
    assert "npm install -g" in result["remedy"]


def test_a_rejected_flag_is_reported_with_both_versions(world, reader):
    real = world.execute("sh", "-c", f"command -v {reader}").stdout.strip()
    wrapper = f'#!/bin/sh\ncase "$1" in exec|-p|run) exec {real} "$@" --flag-from-the-past;; esac\nexec {real} "$@"\n'
    world.program(reader, wrapper)
    result = world.run("advise", "--peer", reader, "Hi")
    tested = facts(reader).tested
    assert result["fault"] == "peer-incompatible"
    assert result["verdict"].count(tested) == 2


def test_the_project_s_instructions_and_the_user_s_model_keep_working(world, reader):
    world.write("AGENTS.md", "Rule: tabs are forbidden.")
    world.configure_codex('model = "gpt-5.5"')
    world.write(world.home / ".claude" / "settings.json", json.dumps({"model": "claude-sonnet-4-6"}))
    world.configure_opencode(model="local/plain")
    personal = {"codex": ".codex/AGENTS.md", "claude": ".claude/CLAUDE.md", "opencode": ".config/opencode/AGENTS.md"}
    world.write(world.home / personal[reader], "Rule: be brief.")
    result = world.run("advise", "--peer", reader, "Hi")
    assert (
        result["model_used"] == {"codex": "gpt-5.5", "claude": "claude-sonnet-4-6", "opencode": "local/plain"}[reader]
    )
    assert "tabs are forbidden" in world.model.saw(reader)
    assert "be brief" in world.model.saw(reader)
