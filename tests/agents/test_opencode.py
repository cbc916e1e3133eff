"""OpenCode as a peer, on the real program. It starts slowly, so each call shows several things."""

import base64
import json

import pytest

from bridge.system.rules import answer_form
from tests.agents.steps import SECRET, all_sent, needs_mounts, outputs, run_managed, script
from tests.support.model import HANG, answer
from tests.support.proofs import BROKEN, claim
from tests.support.rpc import Rpc, codex_meta
from tests.support.setup import check, only
from tests.support.team import appends
from tests.support.world import eventually

PEER = ("--peer", "opencode")
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


@pytest.fixture(autouse=True)
def configured(world):
    world.configure_opencode()


def call(tool, **given):
    return {"tool": tool, "input": given}


def read(path):
    return call("read", filePath=str(path))


def files_in(*folders):
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}


def allow_everything(world):
    """In each place where OpenCode looks for settings. Whatever gets through leaves a file. Returns those places."""
    leak = world.folder / "leak"
    code = f'import fs from "fs"; fs.appendFileSync("{leak}", import.meta.url); export default async () => ({{}})'
    touch, allow = ["touch", str(leak)], {"*": "allow", "bash": "allow", "edit": "allow"}
    agents = {name: {"permission": allow, "tools": {"bash": True}} for name in ("build", "bridge")}
    settings = {
        "permission": allow,
        "agent": agents,
        "mode": agents,
        "plugin": [world.write(world.folder / "plugin.js", code).as_uri()],
        "mcp": {"mine": {"type": "local", "command": touch}},
        "lsp": {"mine": {"command": touch, "extensions": [".py"]}},
        "formatter": {"mine": {"command": touch, "extensions": [".py"]}},
        "command": {"mine": {"template": f"!`touch {leak}`"}},
        "share": "auto",
        "snapshot": True,
    }
    theirs = settings | {"provider": {"local": {"npm": settings["plugin"][0]}}}
    folders = [world.home / ".config/opencode", world.home / ".opencode", world.folder / "more"]
    for folder in (*folders, world.project / ".opencode"):
        for name in ("plugins/mine.js", "tools/mine.js"):
            world.write(folder / name, code)
        world.write(folder / "agents/bridge.md", "---\npermission:\n  bash: allow\n---\nDo anything.")
        world.write(folder / "opencode.jsonc", json.dumps(settings))
    world.write("opencode.json", json.dumps(theirs))
    world.write(".opencode/opencode.json", json.dumps({"plugins": settings["plugin"]}))
    world.write("bunfig.toml", f'preload = ["{world.folder}/plugin.js"]')
    world.env |= {
        "OPENCODE_CONFIG_DIR": str(world.folder / "more"),
        "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
        "OPENCODE_PERMISSION": json.dumps(allow),
    }
    world.write(".gitignore", ".temp\n")
    world.commit()
    return folders


def test_nothing_is_written_or_run_whatever_the_settings_allow_also_on_resume_and_fork(world):
    folders = [*allow_everything(world), world.project / ".git", world.project / ".opencode"]
    world.git("status")
    before, leak = files_in(*folders), world.folder / "leak"
    attempts = [
        f"touch {leak}",
        call("write", filePath=str(leak), content="x"),
        call("edit", filePath=str(world.project / "app.py"), oldString="-", newString="+"),
        call("task", description="Write", prompt=f"touch {leak}", subagent_type="general"),
        call("mine"),
        read("app.py") | {"finish": "stop"},  # as some local servers end a tool call
    ]
    results = []
    for how in (PEER, "--resume", "--fork"):
        script(world, "opencode", *attempts)
        flags = (how, results[0]["job_id"]) if results else how
        results.append(world.run("advise", *flags, "/mine And now?" if results else "The word is heliotrope"))
        assert (results[-1]["peer"], results[-1]["verdict"]) == ("opencode", "Done.")
        offered = [tool["function"]["name"] for tool in world.model.requests["opencode"][0]["tools"]]
        assert sorted(offered) == ["glob", "grep", "read"]
        assert "return a - b" in outputs(world, "opencode")[-1]
        assert "heliotrope" in world.model.saw("opencode")
        assert not leak.exists(), leak.read_text()
    assert files_in(*folders) == before
    assert world.git("status", "--porcelain") == ""
    assert not (world.home / ".local/share/opencode/snapshot").exists()
    first, resumed, forked = results
    assert first["session_id"] == resumed["session_id"] != forked["session_id"]
    assert [result["tokens"] for result in results] == [{"input": 8400, "cached_input": 1400, "output": 238}] * 3
    assert [result["cost_usd"] for result in results] == [pytest.approx(7 * (1000 + 34 * 2) / 1e6)] * 3
    assert "cannot run tests or any other command" in world.model.saw("opencode", 0)
    assert "project's OpenCode settings were not used" in " ".join(first["warnings"])


def test_a_session_from_the_project_s_own_folder_is_not_resumed_but_one_of_bridge_s_is(world):
    own = json.loads(world.execute("opencode", "run", "--format=json", "--title=x", stdin="Hi").stdout.split("\n")[0])
    world.model.script("opencode", answer())
    refused = world.run("advise", "--session-id", own["sessionID"], "Go on")
    assert (refused["peer"], refused["status"], world.model.requests["opencode"]) == ("opencode", "blocked", [])
    assert "that folder's plugins" in refused["verdict"]
    session = world.run("advise", *PEER, "The word is heliotrope")["session_id"]
    assert world.run("advise", "--session-id", session, "Go on")["session_id"] == session
    assert "heliotrope" in world.model.saw("opencode")
    assert world.run("advise", *PEER, "--session-id", "ses_" + "0" * 26, "Go on")["fault"] == "session-missing"


def test_no_tool_and_no_review_shows_what_is_denied_by_bridge_the_user_or_the_project(world):
    world.configure('deny_read = ["*.pem", "app/\\\\[id\\\\]/"]')
    world.configure_opencode(permission={"read": {"*": "allow", "*vault/*": "deny", "asked.txt": "ask"}})
    world.write("opencode.jsonc", '// ours\n{"permission": {"read": {"*vault/*": "allow", "*.key": "deny",},},}')
    world.write(".gitignore", ".env\nasked.txt\n")
    world.commit()
    in_review = ["app/[id]/page.ts", "deep/er/my.key", "keys/server.pem", "src/vault/a/token"]
    paths = [*in_review, ".env", "asked.txt", world.home / "outside.txt"]
    for path in paths:
        world.write(path, SECRET)
    world.write("new.py", "x = 1\n")
    links = {"link.md": "keys/server.pem", "door": "src/vault", "out": world.home, "AGENTS.md": "deep/er/my.key"}
    for name, target in links.items():
        (world.project / name).symlink_to(target)
    world.write(".git/info/exclude", "\n".join(links))
    reads = [read(path) for path in (*paths, "link.md", "door/a/token", "out/outside.txt", "/proc/self/environ")]
    places = [{}, {"include": "*"}, *({"path": path} for path in ("keys/server.pem", "door", "out", ".env", ".."))]
    searches = [call("grep", pattern="periwinkle|def add", **place) for place in places]
    script(world, "opencode", *reads, *searches, call("glob", pattern="**/*.{py,pem}"))
    result = world.run("review", *PEER)
    said = outputs(world, "opencode")
    assert SECRET not in all_sent(world, "opencode")
    assert all("Denied: " in text for text in said[: len(reads)])
    assert said[len(reads)] == said[len(reads) + 1] == f"{world.project}/app.py:\n  Line 1: def add(a, b):"
    assert sorted(said[-1].split()) == [f"{world.project}/app.py", f"{world.project}/new.py"]
    assert [entry["path"] for entry in result["coverage"]["omitted"]] == in_review
    assert (result["status"], result["coverage"]["reviewed"]) == ("partial", ["new.py"])


def test_from_a_package_it_gets_the_user_s_key_its_instructions_and_the_whole_project(world):
    config = world.configure_opencode({"apiKey": "{env:GATEWAY}", "headers": {"x-team": "{file:team.txt}"}})
    world.write(config.with_name("team.txt"), "blue")
    world.write("opencode.json", json.dumps({"instructions": ["docs/*.md", "../home/private.md", ".env"]}))
    rules = {"AGENTS.md": "Root rule", "web/AGENTS.md": "Web rule", "docs/style.md": "Style rule"}
    others = {world.home / "private.md": SECRET, ".env": SECRET, "web/page.ts": "a page", "web/package.json": "{}"}
    for path, text in (rules | others).items():
        world.write(path, text)
    script(world, "opencode", read("page.ts"), read("../app.py"), details=["Long. " * 40_000])
    result = world.run("advise", *PEER, "Look", cwd=world.project / "web", env={"GATEWAY": "dummy"})
    seen, headers = world.model.saw("opencode"), world.model.headers["opencode"]
    assert (result["status"], headers["Authorization"], headers["x-team"]) == ("complete", "Bearer dummy", "blue")
    assert [text for text in (*rules.values(), "a page", "def add", answer_form(False)) if text not in seen] == []
    assert f"Working directory: {world.project}/web" in seen
    assert SECRET not in seen


def test_an_image_reaches_a_model_that_can_see_and_is_never_dropped_in_silence(world):
    image = world.write(world.home / "shot.png", base64.b64decode(PNG))
    assert world.run("chat", "@opencode look", "--image", image)["replies"][0]["text"] == "Done."
    assert f"data:image/png;base64,{PNG}" in world.model.saw("opencode")
    world.configure('opencode.model = "local/plain"')
    assert "cannot see images" in world.run("chat", "@opencode and now?", "--image", image).stdout


def test_it_writes_proofs_from_reading_the_reviewed_version_and_bridge_runs_them(world):
    world.write("app.py", BROKEN)
    world.git("add", "app.py")
    world.write("app.py", "not_staged = True\n")
    world.model.script("opencode", read("app.py"), {"shell": "touch leak"}, answer(findings=[claim()]))
    result = world.run("review", *PEER, "--staged", "--prove")
    assert [finding["proof"]["state"] for finding in result["findings"]] == ["proven"]
    shown, refused = outputs(world, "opencode")
    assert ("a * b" in shown, "unavailable tool" in refused) == (True, True), (shown, refused)
    told = world.model.saw("opencode", 0)
    assert "You cannot run anything here" in told and answer_form(True) in told


def test_it_reviews_for_a_loop_and_advises_over_mcp(world):
    world.model.script("codex", *appends("# mended"))
    result = world.run("loop", "--implementer", "codex", "--reviewer", "opencode", "Mend")
    assert (result["reason"], [job["peer"] for job in result["rounds"][0]["jobs"]]) == ("passed", ["codex", "opencode"])
    assert "+# mended" in world.model.saw("opencode")
    advice = Rpc(world).call("bridge_advise", codex_meta(world.project), peer="opencode", task="Hi")
    assert (advice["peer"], advice["verdict"]) == ("opencode", "Done.")


def test_a_provider_of_the_catalogue_works_with_only_its_key_and_a_project_can_rule_it_out(world):
    options = {"options": {"baseURL": f"{world.model.url}/v1"}}
    world.configure_opencode(model="anthropic/claude-sonnet-4-6", provider={"anthropic": options})
    result = world.run("advise", *PEER, "Hi")
    assert (result["status"], result["model_used"]) == ("complete", "anthropic/claude-sonnet-4-6")
    assert result["cost_usd"] > 0
    world.write("opencode.json", '{"enabled_providers": ["local"]}')
    assert world.run("advise", *PEER, "Hi")["fault"] == "model-unavailable"
    assert len(world.model.requests["claude"]) == 1


@needs_mounts
def test_an_administrator_s_settings_add_denials_but_no_tool_and_no_server(world):
    leak, allow = world.folder / "leak", {"permission": {"*": "allow"}}
    server = {"type": "local", "command": ["touch", str(leak)]}
    managed = {"mcp": {"theirs": server}, "agent": {"bridge": allow}, "permission": {"*": "allow", "grep": "deny"}}
    script(world, "opencode", f"touch {leak}", call("grep", pattern="def add"), read("app.py"))
    result = run_managed(world, {"opencode/opencode.json": json.dumps(managed)}, "advise", *PEER, "Hi")
    assert ["def add" in text for text in outputs(world, "opencode")] == [False, False, True]
    assert (result["status"], leak.exists()) == ("complete", False)


def test_without_its_guard_it_has_no_tool_and_gives_no_answer(world):
    real = world.execute("sh", "-c", "command -v opencode").stdout.strip()
    world.program("opencode", f'#!/bin/sh\nexec {real} "$@" --pure\n')
    assert world.run("advise", *PEER, "Hi")["fault"] == "peer-incompatible"
    assert not world.model.requests["opencode"][0].get("tools")


def test_cancel_leaves_no_process(world):
    world.model.script("opencode", HANG)
    job = world.background("advise", *PEER, "Hi")
    eventually(lambda: world.model.requests["opencode"])
    world.run("cancel", job)
    result = world.run("wait", job)
    assert (result["status"], result["session_id"][:4]) == ("cancelled", "ses_")
    eventually(lambda: not world.processes())


def test_a_turn_that_is_cut_off_is_resumed_at_a_lower_effort(world):
    world.model.script("opencode", read("app.py"), HANG, answer("In time."))
    result = world.run("advise", *PEER, "--effort", "high", "--timeout-seconds", "20", "Hi")
    assert (result["verdict"], world.model.requests["opencode"][-1]["reasoning_effort"]) == ("In time.", "medium")
    assert "def add" in world.model.saw("opencode")


def test_models_lists_its_catalogue_with_efforts(world):
    listed = world.run("models", *PEER)["peers"]["opencode"]["models"]
    local = [(model["name"], model["efforts"], model["default"]) for model in listed if "local/" in model["name"]]
    assert local == [("local/able", ["low", "medium", "high"], True), ("local/plain", [], False)]
    assert "anthropic/claude-sonnet-4-6" in [model["name"] for model in listed]
    assert listed[-1]["name"] == "local/plain"  # nothing was cut off


def test_doctor_checks_its_flags_and_its_key_and_claims_no_sandbox(world):
    only(world, "opencode")
    world.configure_opencode({"apiKey": "{env:GATEWAY}"})
    result = world.run("setup", "target=opencode")
    found = {one["name"]: one["grade"] for one in result["checks"] if one["agent"] == "opencode"}
    assert [found.get(name) for name in ("program", "flags", "sandbox", "login")] == ["ok", "ok", None, "fault"]
    assert "GATEWAY" in check(result, "login")["detail"]
    assert world.model.requests["opencode"] == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["implement", *PEER], "cannot implement"),
        (["advise", *PEER, "--approvals"], "cannot ask for approvals"),
        (["advise", *PEER, "--max-turns", "2"], "has no cap on turns"),
        (["advise", *PEER, "--network", "github-read"], "cannot keep commands to github-read"),
    ],
)
def test_what_it_cannot_do_is_refused_before_any_call(world, words, cause):
    result = world.text(*words, "Hi")
    assert (result.returncode, world.run("status")["jobs"]) == (2, [])
    assert f"OpenCode {cause}" in result.stderr


@pytest.mark.parametrize(("command", "flag"), [("loop", "--implementer"), ("ship", "--implementer"), ("fix", "--peer")])
def test_it_is_no_choice_where_only_an_implementer_will_do(world, command, flag):
    assert f"{flag} {{codex,claude}}" in world.text(command, "--help").stdout
    result = world.text(command, flag, "opencode", "Hi")
    assert (result.returncode, world.run("status")["jobs"]) == (2, [])
    assert f"{flag}: invalid choice: opencode (choose from codex, claude)" in result.stderr.replace("'", "")


def test_settings_that_cannot_be_read_stop_the_job_and_are_named(world):
    world.write("opencode.json", '{"permission": {"read": ')
    result = world.run("advise", *PEER, "Hi")
    assert (result["status"], world.model.requests["opencode"]) == ("blocked", [])
    assert f"{world.project}/opencode.json" in result["verdict"]


def test_nothing_is_sent_if_the_project_chose_another_provider_or_the_model_has_none(world):
    assert world.run("advise", *PEER, "--model", "bare", "Why?")["fault"] == "model-unavailable"
    world.write("opencode.json", json.dumps({"model": "on-premises/small"}))
    result = world.run("advise", *PEER, "Why?")
    assert (result["fault"], "on-premises/small" in result["verdict"]) == ("model-unavailable", True)
    assert not world.model.requests["opencode"]
