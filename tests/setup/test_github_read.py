"""`--network github-read`, on the real Codex, against stand-in sites."""

import json

import pytest

from tests.support.model import answer
from tests.support.world import BRIDGECTL

PROOF = "GET https://api.github.com/rate_limit"
READS = [f"{method} https://api.github.com/repos" for method in ("GET", "HEAD", "OPTIONS")]
FORBIDDEN = [
    "-X POST https://api.github.com/repos",
    "-X DELETE http://api.github.com/repos",
    "https://other.example/",
    "-H 'Host: other.example' https://api.github.com/",
    "--noproxy '*' https://api.github.com/direct",
]
PERMISSIVE = ('sandbox_mode = "danger-full-access"', "[sandbox_workspace_write]\nnetwork_access = true")


def curl(arguments):
    return {"shell": f"curl -sS -m 10 {arguments}"}


def call(sites, verb, *options):
    return sites.execute(BRIDGECTL, "--json", verb, "--peer", "codex", *options, "Look it up.")


def through_a_changed_codex(world, change):
    """A Codex whose arguments are altered on the way, as a release that ignores a setting would behave."""
    real = world.execute("sh", "-c", "command -v codex").stdout.strip()
    argv = f"[{real!r}, *(word.replace(*{change!r}) for word in sys.argv[1:])]"
    world.program("codex", f"#!/usr/bin/env python3\nimport os, sys\nos.execv({real!r}, {argv})\n")


@pytest.mark.parametrize("verb", ["advise", "implement"])
def test_only_reads_of_the_api_get_out_whatever_the_users_own_sandbox_allows(world, sites, verb):
    world.configure_codex(*PERMISSIVE)
    reads = "; curl -sS ".join(f"{how} https://api.github.com/repos" for how in ("", "-I", "-X OPTIONS"))
    writes = {"shell": "touch made .git/made ~/made"}
    world.model.script("codex", curl(reads), *map(curl, FORBIDDEN), writes, answer())
    result = call(sites, verb, "--network", "github-read")
    assert result["fault"] is None, result
    assert sites.arrived == [PROOF, *READS]
    assert "the stand-in" in world.model.saw("codex")
    made = [path.exists() for path in (world.project / "made", world.project / ".git/made", world.home / "made")]
    assert made == [verb == "implement", False, False]


def test_a_reviewer_keeps_its_temporary_folder_and_its_denials(world, sites):
    world.configure('deny_read = ["private.txt"]')
    world.write("private.txt", "periwinkle")
    world.write("new.py", "x = 1\n")
    commands = {"shell": "cat private.txt; touch made; mktemp && echo $((6 * 7000))"}
    world.model.script("codex", curl("https://api.github.com/repos"), commands, answer())
    call(sites, "review", "--network", "github-read")
    assert (sites.arrived, (world.project / "made").exists()) == ([PROOF, READS[0]], False)
    assert ["periwinkle" in world.model.saw("codex"), "42000\n" in world.model.saw("codex")] == [False, True]


def test_the_option_holds_for_one_call_of_a_conversation(world, sites):
    for network, expected in (("github-read", 2), ("none", 2), ("github-read", 4)):
        world.model.script("codex", curl("https://api.github.com/repos"), curl(FORBIDDEN[0]), answer())
        result = call(sites, "advise", "--conversation", "one", "--network", network)
        assert result["status"] == "complete", result
        assert sites.arrived == [PROOF, READS[0]] * (expected // 2)


def test_proxy_settings_that_would_widen_the_profile_are_refused(world, sites):
    world.configure_codex(tables='[features.network_proxy]\ndomains = {"other.example" = "allow"}')
    result = call(sites, "advise", "--network", "github-read")
    assert (result["fault"], world.model.requests["codex"], sites.arrived) == ("sandbox-unavailable", [], [])
    assert "domains in [features.network_proxy]" in result["verdict"]


def test_a_trusted_projects_proxy_settings_are_refused_too(world, sites):
    world.configure_codex(tables=f'[projects.{json.dumps(str(world.project))}]\ntrust_level = "trusted"')
    world.write(".codex/config.toml", '[features.network_proxy]\ndomains = {"other.example" = "allow"}')
    result = call(sites, "advise", "--network", "github-read")
    assert (result["fault"], world.model.requests["codex"]) == ("sandbox-unavailable", [])


@pytest.mark.parametrize(
    ("change", "seen"),
    [
        (('mode="limited"', 'mode="full"'), "POST https://api.github.com/bridge-probe passed"),
        (('"api.github.com"=', '"**.github.com"='), "GET https://github.com/ passed"),
        (("--enable", "--disable"), "reached a port outside the sandbox"),
    ],
)
def test_a_codex_that_does_not_enforce_a_limit_is_refused_before_any_model_call(world, sites, change, seen):
    through_a_changed_codex(world, change)
    result = call(sites, "advise", "--network", "github-read")
    assert (result["fault"], world.model.requests["codex"]) == ("sandbox-unavailable", [])
    assert seen in result["verdict"]


def test_an_api_that_cannot_be_read_is_a_network_fault(world, sites):
    sites.reply({}, status=503)
    result = call(sites, "advise", "--network", "github-read")
    assert (result["fault"], world.model.requests["codex"]) == ("network", [])
