"""Reads a test runner's output: which tests failed, whether any ran, and whether the sandbox was in the way."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from bridge.agents.environment import provider_keys
from bridge.system.rules import rule
from bridge.system.sandbox.bubblewrap import Mode, Mount
from bridge.system.sandbox.services import listening_ports
from bridge.system.settings import user_file
from bridge.system.text import listed, one_line
from bridge.workspace.checks.mounts import is_out_of_sight

_COLOUR = r"\x1b\[[0-9;]*[A-Za-z]"
_MOST_PATHS = 200


def failed_tests(output: str) -> set[str]:
    matches = (match for sign in _signs("failed_test") for match in sign.finditer(_plain(output)))
    return {match[1].strip() for match in matches}


def ran_no_test(output: str) -> bool:
    """One command may start several runners, so no other may say that it ran some."""
    return bool(_line_with("no_test", output)) and not _line_with("some_test", output)


def reports_failures(output: str) -> bool:
    return bool(_line_with("failures_counted", output[-2000:]))


def failure_lines(output: str) -> list[str]:
    """Those that may name a test that failed."""
    signs = _signs("failure_line")
    return [line[:2000].rstrip() for line in _plain(output).split("\n") if any(s.search(line[:2000]) for s in signs)]


def missing_files(output: str) -> list[str]:
    """The lines that say that a file is not there."""
    return re.findall(r"(?im)^.*(?:no such file|ENOENT|(?:not|n't) (?:find|found|open)).*", output)


def stopped_early(output: str) -> bool:
    """The runner left tests out after a failure."""
    return bool(_line_with("stopped_early", output))


def lacks_module(output: str) -> bool:
    return bool(_line_with("no_module", output))


def unhandled_error(output: str) -> str | None:
    """A line that says that a program crashed or could not start, which a pipe or a later command can hide."""
    kinds = ("no_module", "no_network", "refused_write", "crash")
    return next(filter(None, (_line_with(kind, output) for kind in kinds)), None)


def missing_program(output: str) -> str | None:
    """A script of the project's own does not count, since writing it may be the task."""
    program = r"[^\s/]+(?=: (?:command )?not found)|\S*(?:env|/\.bin)\S*/\S+(?=: No such file)"
    found = re.search(rf"(?m)^\S*sh: (?:line )?\d+: ({program})", output)
    return found[1] if found else None


def sandbox_remedy(
    command: str, output: str, env: Mapping[str, str], mounts: Sequence[Mount], is_script: bool = False
) -> str | None:
    """What to set, if the output shows that the command ran into one of the sandbox's limits."""
    output = _plain(output)
    # A script makes its own files in /tmp, where its author may have left one of the same name.
    said = "\n".join(missing_files(output)) if is_script else f"{command}\n{output}"
    remedy = next(chain(_remedies(command, output, env, mounts), _hidden_files(said, mounts)), None)
    return remedy and with_way_out(remedy)


def with_way_out(remedy: str) -> str:
    return f"{remedy} set check_sandbox = false in {user_file()}."


def _remedies(command: str, output: str, env: Mapping[str, str], mounts: Sequence[Mount]) -> Iterator[str]:
    if line := _line_with("refused_write", output):
        yield f"The sandbox refused a write ({line}). Add that folder to check_writable, or"
    if names := _withheld_variables(command, output, env):
        yield f"The sandbox withholds {listed(names, 5)}. Add what the check needs to check_env, or"
    if line := _line_with("no_network", output):
        yield f"The sandbox has no network ({line}). Run the command once in your own shell if it only downloads, or"
    said = f"{command}\n{output}"
    if line := _line_with("no_service", output):
        yield f"The sandbox cannot reach this machine's services ({line}). To use them,"
    if _line_with("refused_connection", output):
        named = {int(port) for port in re.findall(r"(?:[\w\]]:|[Pp]ort[ =]|['\"], ?)(\d{2,5})\b", said)}
        if ports := sorted(named & listening_ports()):
            yield f"The sandbox has a loopback of its own, and cannot reach your service on port {ports[0]}. To use it,"
    denied = (mount.target.name for mount in mounts if mount.mode is Mode.HIDDEN and mount.source)
    complaints = "\n".join(re.findall(r"(?m)^.*(?:Permission denied|EACCES).*", output))
    if name := next((name for name in denied if name in complaints), None):
        yield f"The sandbox hides {name}. Take it out of deny_read or the agent's deny rules, or"


def _hidden_files(said: str, mounts: Sequence[Mount]) -> Iterator[str]:
    for name in list(dict.fromkeys(re.findall(r"(?<![\w./])/[\w.@+/-]{3,200}", said)))[:_MOST_PATHS]:
        path = Path(os.path.realpath(name))
        if os.path.exists(path) and not os.path.isdir(path) and is_out_of_sight(path, mounts):
            yield f"The sandbox hides {name}. Add its folder to check_writable, or"


def _withheld_variables(command: str, output: str, env: Mapping[str, str]) -> list[str]:
    """A name such as DEBUG or EDITOR turns up in any output, so it counts only beside a word such as "unset"."""
    complaints = "\n".join(line for line in output.split("\n") if _signs("missing_variable")[0].search(line))
    words = {*re.findall(r"\$\{?(\w+)", command), *re.findall(r"\w+", complaints)}
    words |= {word for word in re.findall(r"\w+", output) if "_" in word}
    words -= set(re.findall(r"(?m)^\s*(?:export )?(\w+)=(?!.*\$\{?\1\b)", command))  # the command's own
    return sorted(words & (os.environ.keys() - env.keys() - provider_keys() - set(rule("checks")["set_by_shell"])))


def _line_with(kind: str, output: str) -> str | None:
    output = _plain(output)
    for sign in _signs(kind):
        if found := sign.search(output):
            start = max(output.rfind("\n", 0, found.start()) + 1, found.start() - 100)
            return one_line(output[start : start + 400].partition("\n")[0], 200)
    return None


def _signs(kind: str) -> list[re.Pattern[str]]:
    return [re.compile(sign, re.MULTILINE) for sign in rule("checks")["signs"][kind]]


def _plain(output: str) -> str:
    return re.sub(_COLOUR, "", output).replace("\r", "")
