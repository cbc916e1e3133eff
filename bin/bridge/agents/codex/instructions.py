"""Chooses a turn's base instructions: bridge's short ones, Codex's own, or the user's.

Codex saves the first ones with the session, and uses them on each resume that names no others.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.agents.codex.catalogue import own_instructions
from bridge.agents.codex.home import session_file
from bridge.agents.codex.profile import quoted
from bridge.agents.codex.restrictions import config_layers
from bridge.agents.logs import first_record
from bridge.agents.turn import Turn
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.rules import prompt

_USER_KEYS = ("model_instructions_file", "instructions")
_SIGN = "[bridge job]"  # in bridge's base instructions, of this release or another


class BaseInstructions(NamedTuple):
    flags: Sequence[str] = ()
    warning: str | None = None


def base_instructions(turn: Turn) -> BaseInstructions:
    if any(layer.get(key) for layer in config_layers(turn) for key in _USER_KEYS):
        return BaseInstructions()
    if turn.only_reads and not turn.session:
        # A `model_instructions_file` comes before this key, also in a layer of settings that is no file.
        return BaseInstructions(["-c", f"instructions={quoted(prompt('base'))}"])
    if not turn.only_reads and turn.session and _began_with_short_ones(turn.session):
        return _codex_s_own(turn)
    return BaseInstructions()


def _began_with_short_ones(session: str) -> bool:
    match first_record(path) if (path := session_file(session)) else None:
        case {"payload": {"base_instructions": {"text": str(text)}}}:
            return _SIGN in text
    return False


def _codex_s_own(turn: Turn) -> BaseInstructions:
    kept = "Codex went on with bridge's short base instructions, and not its own"
    try:
        text = own_instructions(turn.launch, turn.model)
    except BridgeError as error:
        return BaseInstructions(warning=f"{kept}: {error.cause}.")
    if not text:
        return BaseInstructions(warning=f"{kept}: it lists none for this model.")
    write_file(file := turn.scratch / "base.md", text)
    return BaseInstructions(["-c", f"model_instructions_file={quoted(str(file))}"])
