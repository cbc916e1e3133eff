"""Every command, flag, choice, tool, argument, setting, envelope key and exit code of a release is still there."""

import json
import signal

import pytest

from tests.compat.pinned import read_lines
from tests.compat.surface import command_facts, envelope_facts, tool_facts
from tests.support.stand_in import HELD, stand_in
from tests.support.team import objects
from tests.support.world import BRIDGECTL, eventually


def pinned(release, kind):
    facts = [fact for fact in read_lines(release / "surface.jsonl") if fact.startswith(kind)]
    assert facts
    return facts


@pytest.mark.parametrize(("kind", "read"), [("command", command_facts), ("tool", tool_facts)])
def test_the_fronts_offer_what_was_released(world, release, kind, read):
    assert set(pinned(release, kind)) - set(read(world)) == set()


def test_a_new_envelope_has_the_released_keys_and_fail_on_exits_3(world, release):
    facts = pinned(release, "envelope")
    assert set(facts) - set(envelope_facts()) == set()
    world.model.script("codex", objects())
    result = world.run("review", "--peer", "codex", "--file", "app.py", "--fail-on", "high")
    assert result.returncode == 3
    paths = [fact.split()[0].rstrip(":").split(".") for fact in facts]
    assert {path[1].rstrip("[]") for path in paths if path[1:]} - {"details_in_result"} <= result.json.keys()
    in_finding = {path[2].rstrip("[]") for path in paths if path[1:2] == ["findings[]"] and path[2:]}
    assert in_finding - {"proof"} <= result["findings"][0].keys()


def test_a_job_that_goes_on_exits_4_and_an_interrupted_one_130(world):
    stand_in(world, HELD)
    assert world.run("advise", "--peer", "codex", "--wait-seconds", "0", "First").returncode == 4
    with world.spawn(BRIDGECTL, "advise", "--peer", "codex", "Second") as call:
        eventually(lambda: len(world.run("status")["jobs"]) == 2)
        call.send_signal(signal.SIGINT)
        assert call.wait() == 130


@pytest.mark.parametrize("owner", ["user", "project"])
def test_every_released_setting_takes_its_released_values(world, release, owner):
    left = [fact.split(" ", 2)[2].split(" = ") for fact in pinned(release, f"setting {owner}")]
    file = world.home / ".config/bridge/config.toml" if owner == "user" else ".bridge.toml"
    while values := dict(left):  # one value for each key at a time
        world.write(file, "".join(f"{key} = {value}\n" for key, value in values.items()))
        settings = world.run("config")["settings"]
        assert {key: json.dumps(settings[key]["value"]) for key in values} == values
        left = [(key, value) for key, value in left if values[key] != value]
