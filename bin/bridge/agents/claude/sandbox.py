"""Whether Claude Code's shell sandbox can start. It has no command that tries, so what it would start is tried."""

import sys

from bridge.agents.turn import Launch
from bridge.system.programs import capture, find_program, shell_command, why_failed

_NEEDS = {"linux": ("bwrap", "socat"), "darwin": ("sandbox-exec",)}
_NAMESPACES = ("--unshare-net", "--unshare-pid")
_FLAGS = {
    # bubblewrap leaves an orphan, and a worker reaps only those that have left its session.
    "bwrap": (*_NAMESPACES, "--new-session", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"),
    "sandbox-exec": ("-p", "(version 1)(allow default)"),
}


def sandbox_problem(launch: Launch) -> str | None:
    needs = _NEEDS.get(sys.platform)
    if needs is None:
        return "it has none on this system"
    if missing := [name for name in needs if not find_program(name)]:
        return f"{' and '.join(missing)} cannot be found"
    argv = [str(find_program(needs[0])), *_FLAGS[needs[0]], *shell_command("exit 0")]
    return why_failed(capture(argv, env=launch.env, cwd=launch.folder))
