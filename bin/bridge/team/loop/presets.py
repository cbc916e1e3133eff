"""Fills the two roles from flags, a preset and the settings. A preset can name only an agent, a model and an effort."""

import time
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from bridge.agents.registry import other_than, peers_for
from bridge.jobs.intake.effort import default_effort
from bridge.jobs.intake.order import default_peer
from bridge.store.team.loops import RecentUsage, recent_usage
from bridge.system.errors import BridgeError
from bridge.system.rules import rule
from bridge.system.settings import Settings
from bridge.system.words import Verb
from bridge.team.loop.terms import AgentChoice, Role, Terms

RESTED = "rested"
QUOTA_WINDOW_SECONDS = 5 * 3600  # the shorter of the two windows in which both providers count a plan's use


class RoleDefaults(NamedTuple):
    peer: str | None = None
    effort: str | None = None
    models: Mapping[str, str] = {}  # by peer


class RoleJson(TypedDict, total=False):
    peer: str
    effort: str
    models: dict[str, str]


class PresetJson(TypedDict):
    about: str
    implementer: RoleJson
    reviewer: RoleJson


def list_presets() -> dict[str, PresetJson]:
    presets: dict[str, PresetJson] = rule("presets")
    return presets


def resolve_roles(terms: Terms, settings: Settings) -> Terms:
    """Fixes the roles for the whole loop, so that an edit of `.bridge.toml` cannot change who judges it."""
    preset = list_presets().get(terms.preset)
    if preset is None:
        raise BridgeError(f"There is no preset {terms.preset!r}", f"Name one of {', '.join(list_presets())}.")
    defaults = {role: RoleDefaults(**preset[role.value]) for role in Role}
    implementer = terms.implementer or _default_implementer(defaults[Role.IMPLEMENTER], terms, settings)
    for role, peer in ((Role.IMPLEMENTER, implementer), (Role.REVIEWER, terms.reviewer or other_than(implementer))):
        given = terms.agent_for(role)
        model = given.model or defaults[role].models.get(peer) or settings.of_agent(peer).model
        effort = given.effort or defaults[role].effort or default_effort(role.verb, settings)
        terms = terms.with_agent(role, AgentChoice(peer, model, effort))
    return terms


def _default_implementer(defaults: RoleDefaults, terms: Terms, settings: Settings) -> str:
    if terms.reviewer:
        return other_than(terms.reviewer)
    if defaults.peer != RESTED:
        return defaults.peer or default_peer(terms.host, settings)
    usage = recent_usage(time.time() - QUOTA_WINDOW_SECONDS)
    return min(peers_for(Verb.IMPLEMENT), key=lambda peer: usage.get(peer, RecentUsage()))
