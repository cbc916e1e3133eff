"""Codex's sandbox for any command, which needs no model and no login."""

import json
from collections.abc import Sequence
from pathlib import Path

from bridge.agents.turn import Launch
from bridge.system.programs import capture, shell_command, why_failed

# With no network at all, Codex also forbids the socket pairs that threads and child processes need.
_LOOPBACK_ONLY = "network={enabled=true,allow_local_binding=true,domains={}}"


def bundled_bubblewrap(program: str) -> str | None:
    binary = Path(program).resolve()
    places = (folder / "codex-resources" / "bwrap" for folder in binary.parents[:2])
    return next((str(path) for path in places if path.is_file()), None)


def why_it_cannot_start(launch: Launch, profile: str) -> str | None:
    argv = [launch.program, "sandbox", "-P", profile, "-C", str(launch.folder), "--", *shell_command("exit 0")]
    return why_failed(capture(argv, env=launch.env, cwd=launch.folder))


def confined(
    launch: Launch, scratch: Path, writable: Sequence[Path], denied: Sequence[Path], argv: list[str]
) -> tuple[list[str], dict[str, str]]:
    access = dict.fromkeys(writable, "write") | dict.fromkeys(denied, "deny")
    paths = ",".join(f'{json.dumps(str(path), ensure_ascii=False)}="{mode}"' for path, mode in access.items())
    profile = f'permissions.checks={{extends=":workspace",filesystem={{{paths}}},{_LOOPBACK_ONLY}}}'
    flags = ["--enable", "network_proxy", "-c", profile, "-P", "checks", "-C", str(launch.folder)]
    home = scratch / "codex"  # an empty one, so that none of the user's permissive settings applies
    home.mkdir()
    return [launch.program, "sandbox", *flags, "--", *argv], launch.env | {"CODEX_HOME": str(home)}
