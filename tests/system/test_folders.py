"""What bridge works out with the standard library, before any package exists, is what platformdirs says."""

import pytest
from platformdirs.unix import Unix

from bridge.system.folders import cache_folder, state_folder
from bridge.system.locations import config_location
from bridge.system.settings import Settings
from bridge.system.user_folders import config_folder
from bridge.workspace.settings_table import settings_table


@pytest.mark.parametrize("value", [None, "", " ", "relative", "/elsewhere", "/else where/"])
def test_the_standard_library_s_folders_are_those_of_platformdirs(home, monkeypatch, value):
    for kind in ("CONFIG", "CACHE", "STATE") if value is not None else ():
        monkeypatch.setenv(f"XDG_{kind}_HOME", value)
    theirs = Unix("bridge")
    assert (state_folder(), cache_folder()) == (theirs.user_state_path, theirs.user_cache_path)
    assert config_location() == str(config_folder()) == str(theirs.user_config_path)


def test_every_setting_has_a_type():
    assert [key for key in settings_table() if "." not in key] == list(Settings.__annotations__)
