"""What bridge reads from OpenCode's settings, without starting it."""

import json
import re
from fnmatch import translate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.agents.opencode import peer
from bridge.agents.opencode.config import user_config
from bridge.agents.opencode.restrictions import may_read
from bridge.agents.restrictions import UNREADABLE, values_of
from bridge.agents.turn import Launch, Turn
from bridge.system.denied import DenyList
from bridge.system.errors import BridgeError
from bridge.workspace.settings import load_settings

CONFIG = ".config/opencode/opencode.jsonc"


def save(world, path, content):
    world.write(world.home / path, json.dumps(content))


def bound_turn(world):
    turn = Turn(Launch("opencode", {}, world.project), world.folder, world.project, world.project, world.project)
    return turn._replace(restrictions=peer.restrictions(turn))


def login(world):
    return peer.login(Launch("opencode", peer.environment(load_settings()), world.project))


def test_settings_are_read_as_people_save_them(inside, monkeypatch):
    monkeypatch.setenv("WAIT", "5")
    text = '\ufeff// mine\r\n{"url": "http://a/*b*/,}", /* "x": 1, */'
    text += '"wait": {env:WAIT}, "keys": ["{env:K}", "{file:k}",],}'
    folder = inside.write(inside.home / CONFIG, text).parent
    assert user_config() == {"url": "http://a/*b*/,}", "wait": 5, "keys": ["{env:K}", f"{{file:{folder}/k}}"]}


def test_it_gets_the_keys_that_its_settings_or_its_catalogue_name_and_no_other(inside, monkeypatch):
    names = ["REFERENCED", "LISTED", "ODD_TOKEN", "GROQ_API_KEY", "STRIPE_API_KEY", "FOR_MCP", "OPENCODE_EXPERIMENTAL"]
    for name in names:
        monkeypatch.setenv(name, "dummy")
    provider = {"env": ["LISTED"], "options": {"apiKey": "{env:REFERENCED}"}}
    save(inside, CONFIG, {"provider": {"mine": provider}, "mcp": {"m": {"headers": {"a": "{env:FOR_MCP}"}}}})
    assert peer.environment(load_settings()).keys() & names == {*names[:2], "GROQ_API_KEY", "STRIPE_API_KEY"}
    save(inside, ".cache/opencode/models.json", {"odd": {"env": ["ODD_TOKEN"]}, "groq": {"env": ["GROQ_API_KEY"]}})
    assert peer.environment(load_settings()).keys() & names == set(names[:4])


def test_the_login_is_that_of_the_default_model_s_provider(inside):
    save(inside, ".local/state/opencode/model.json", {"recent": [{"providerID": "groq", "modelID": "m"}]})
    assert login(inside).payer is None
    save(inside, ".local/share/opencode/auth.json", {"groq": {"type": "api", "key": "dummy"}})
    assert login(inside).payer == "the provider groq, with the login that OpenCode saved"
    save(inside, CONFIG, {"model": "groq/m", "agent": {"build": {"model": "anthropic/m"}}})
    assert login(inside).payer == "the provider anthropic, with the key in ANTHROPIC_API_KEY"


@pytest.mark.parametrize(
    ("settings", "readable"),
    [
        ({}, ["a.py", "src/b.py"]),
        ({"permission": "allow"}, ["a.py", "src/b.py"]),
        ({"permission": {"*": "deny", "read": "allow"}}, ["a.py", "src/b.py"]),
        ({"permission": {"read": {"*": "deny", "src/*": "allow"}}}, ["src/b.py"]),
        ({"permission": {"read": {"$root/src/*": "deny"}}}, ["a.py"]),
        ({"default_agent": "mine", "agent": {"mine": {"permission": {"read": {"a.*": "ask"}}}}}, ["src/b.py"]),
        ({"tools": {"read": False}}, []),
    ],
)
def test_the_last_matching_rule_decides_and_a_wholesale_denial_is_told(inside, settings, readable):
    inside.write(inside.home / CONFIG, json.dumps(settings).replace("$root", str(inside.project)))
    turn = bound_turn(inside)
    assert [path for path in ("a.py", "src/b.py", "src/.env") if may_read(turn, path)] == readable
    assert bool(peer.confinement(turn).warnings) == (not may_read(turn, "other"))


def test_it_is_not_started_with_settings_past_the_limit_or_beside_a_plugin(inside):
    turn = bound_turn(inside)
    save(inside, CONFIG, {"provider": {"mine": {"name": "x" * 2**17}}})
    with pytest.raises(BridgeError, match="larger than the limit"):
        peer.open_dialogue(turn)
    save(inside, CONFIG, {})
    inside.write(peer.open_dialogue(turn).launch.folder / ".opencode/plugins/left.js", "")
    with pytest.raises(BridgeError, match="could run code"):
        peer.open_dialogue(turn)


@pytest.mark.parametrize(("efforts", "kinds"), [(["medium"], []), (["high", "max"], ["warning"]), ([], ["notice"])])
def test_an_effort_that_the_model_lacks_is_told(inside, efforts, kinds):
    model = {"type": "bridge.model", "sessionID": "ses_1", "name": "local/m", "efforts": efforts, "sees": False}
    started, *told = peer.open_dialogue(bound_turn(inside)).read(model)
    assert (started.session, [activity.kind for activity in told]) == ("ses_1", kinds)


def test_a_review_omits_every_path_that_a_denial_matches(inside):
    paths = st.lists(st.text("ab.[", min_size=1, max_size=3).map("x{}".format), min_size=1, max_size=4).map("/".join)

    @given(paths, st.data())
    def check(path, data):
        cuts = sorted(data.draw(st.lists(st.integers(1, len(path)), min_size=4, max_size=4)))
        pattern = f"{path[: cuts[0]]}*{path[cuts[1] : cuts[2]]}*{path[cuts[3] :]}"
        assert re.match(translate(pattern.replace("[", "[[]")), path)
        save(inside, CONFIG, {"permission": {"read": {pattern: "deny"}}})
        denied = DenyList((), inside.project, absolute=values_of(bound_turn(inside).restrictions, UNREADABLE))
        assert (denied.covers(path), denied.covers("other")) == (True, False)

    check()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo No such provider >&2; exit 1", "No such provider"),
        ("echo p/m; echo '{'", "a format that bridge does not"),
    ],
)
def test_a_list_of_models_that_fails_or_is_cut_off_is_an_error_and_not_empty(inside, script, cause):
    program = inside.program("broken", f"#!/bin/sh\n{script}\n")
    with pytest.raises(BridgeError, match=cause):
        peer.catalogue(Launch(str(program), {}, inside.project))
