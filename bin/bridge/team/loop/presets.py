"""Fills the two roles from flags, a preset and the settings. A preset can name only an agent, a model and an effort."""

import time
from typing import Any

from bridge.agents.registry import other_than, peers_for
from bridge.jobs.effort import default_effort
from bridge.jobs.order import default_peer
from bridge.store.loops import strain_since
from bridge.system.errors import BridgeError
from bridge.system.rules import rule
from bridge.system.settings import Settings
from bridge.system.words import Verb
from bridge.team.loop.terms import Terms

RESTED = "rested"
QUOTA_WINDOW_SECONDS = 5 * 3600  # the shorter of the two windows in which both providers count a plan's use


def list_presets() -> dict[str, dict[str, Any]]:
    presets: dict[str, dict[str, Any]] = rule("presets")
    return presets


def cast(terms: Terms, settings: Settings) -> Terms:
    """Settles the roles for the whole loop, so that an edit of `.bridge.toml` cannot change who judges it."""
    preset = list_presets().get(terms.preset)
    if preset is None:
        raise BridgeError(f"There is no preset {terms.preset!r}", f"Name one of {', '.join(list_presets())}.")
    implementer = terms.implementer or (
        other_than(terms.reviewer) if terms.reviewer else _pick(preset, terms, settings)
    )
    seats = {
        "implementer": (implementer, "implement"),
        "reviewer": (terms.reviewer or other_than(implementer), "review"),
    }
    chosen: dict[str, Any] = {}
    for role, (peer, verb) in seats.items():
        given, suggested = terms.seat(role), preset[role]
        chosen[role] = peer
        chosen[f"{role}_model"] = given["model"] or suggested.get("models", {}).get(peer) or settings[f"{peer}.model"]
        chosen[f"{role}_effort"] = given["effort"] or suggested.get("effort") or default_effort(verb, settings)
    return terms._replace(**chosen)


def _pick(preset: dict[str, Any], terms: Terms, settings: Settings) -> str:
    named: str | None = preset["implementer"].get("peer")
    if named != RESTED:
        return named or default_peer(terms.host, settings)
    strain = strain_since(time.time() - QUOTA_WINDOW_SECONDS)
    return min(peers_for(Verb.IMPLEMENT), key=lambda peer: strain.get(peer, (False, 0)))
