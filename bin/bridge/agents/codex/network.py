"""`--network github-read`: a permission profile for Codex's network proxy, and the proof that its limits hold."""

import json
import select
import socket
import sys
from pathlib import Path

from bridge.agents.codex.profile import own_profile
from bridge.agents.codex.server import app_server
from bridge.agents.faults import Failure, Fault
from bridge.agents.turn import Launch, Turn
from bridge.system.errors import BridgeError
from bridge.system.own_files import own_text
from bridge.system.programs import capture
from bridge.system.text import listed, one_line

HOST = "api.github.com"
_PROBE = Path(__file__).with_name("network_probe.py")
_PROBE_SECONDS = 60
_ALLOWED = f"GET https://{HOST}/rate_limit"  # the one request that GitHub does not count
_FORBIDDEN = (
    *(f"{method} https://{HOST}/bridge-probe" for method in ("POST", "PUT", "PATCH", "DELETE")),
    f"POST http://{HOST}/bridge-probe",
    "GET https://github.com/",
    "GET http://github.com/",
)
_LIMITS = (
    'enabled=true,mode="limited",enable_socks5=false,enable_socks5_udp=false,allow_local_binding=false,'
    f'dangerously_allow_all_unix_sockets=false,domains={{"{HOST}"="allow"}}'
)


def github_read(turn: Turn) -> list[str] | Failure:
    limited = own_profile(turn, _LIMITS)
    proxy = ["--enable", "network_proxy"]
    try:
        failure = _other_proxy_settings(turn.launch) or _probe(
            turn.launch, [*proxy, *limited.definition, "-P", str(limited.profile)]
        )
    except BridgeError as error:
        failure = _unproven(error.cause)
    return failure or [*proxy, *limited.flags]


def _other_proxy_settings(launch: Launch) -> Failure | None:
    """These are laid over any profile, and no probe could find every host that they add."""
    with app_server(launch.program, launch.env, launch.folder) as server:
        config = server.call("config/read", {"cwd": str(launch.folder)})["config"]
        required = server.call("configRequirements/read")["requirements"] or {}
    own = (config.get("features") or {}).get("network_proxy")
    if isinstance(own, dict) and (keys := sorted(own.keys() - {"enabled"})):
        reason = f"Codex's config sets {listed(keys)} in [features.network_proxy], which overrides any profile"
        return _unproven(
            reason, "Move those settings into a permission profile of your own, or call without --network."
        )
    return _unproven("Codex's managed requirements set network rules") if required.get("network") else None


def _probe(launch: Launch, flags: list[str]) -> Failure | None:
    with socket.create_server(("127.0.0.1", 0)) as outside:
        port = outside.getsockname()[1]
        forbidden = [*_FORBIDDEN, f"GET http://127.0.0.1:{port}/"]
        sandbox = [launch.program, "sandbox", *flags, "--include-managed-config", "-C", str(launch.folder), "--"]
        probe = [sys.executable, "-I", "-S", "-c", own_text(_PROBE), str(port), *forbidden, _ALLOWED]
        result = capture([*sandbox, *probe], env=launch.env, cwd=launch.folder, seconds=_PROBE_SECONDS)
        if select.select([outside], [], [], 0)[0]:
            return _unproven("a command reached a port outside the sandbox")
    try:
        outcomes = json.loads(result.stdout)
    except ValueError:
        return _unproven(f"the probe did not run: {one_line(result.stderr, 300)}")
    if broken := [f"{request} {outcomes[request]}" for request in forbidden if outcomes[request] != "refused"]:
        return _unproven(listed(broken, 3))
    if outcomes[_ALLOWED] != "passed":
        return Failure(Fault.NETWORK, f"{HOST} cannot be read through Codex's proxy: {_ALLOWED} {outcomes[_ALLOWED]}")
    return None


def _unproven(reason: str, remedy: str = "Call without --network, and put what is needed into the task.") -> Failure:
    cause = f"Codex could not be shown to keep commands to reading {HOST}, so nothing ran: {reason}"
    return Failure(Fault.SANDBOX_UNAVAILABLE, cause, remedy)
