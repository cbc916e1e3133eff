"""What `config`, `models` and `usage` report. None of it calls a model."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from operator import attrgetter
from pathlib import Path
from typing import Any

from bridge.agents.peers import launch_of
from bridge.agents.registry import PEERS, facts
from bridge.agents.turn import Launch
from bridge.jobs.usage import total_of, totals_by, usage_rows
from bridge.system.errors import BridgeError, explain
from bridge.system.folders import state_folder
from bridge.system.rules import rule
from bridge.system.settings import PROJECT_FILE, Settings, load_settings, user_file

Report = dict[str, Any]
_GROUPING = ("peer", "verb", "model")


def settings_report(project: Path | None) -> Report:
    settings = load_settings(project)
    return {
        "user_file": str(user_file()),
        "project_file": str(project / PROJECT_FILE) if project else None,
        "state_folder": str(state_folder()),
        "settings": {
            key: {"value": settings[key], "source": settings.sources[key], "about": setting["about"]}
            for key, setting in rule("settings").items()
        },
        "warnings": list(settings.warnings),
    }


def models_report(peers: Sequence[str], project: Path | None) -> Report:
    settings = load_settings(project)

    def catalogue(peer: str, launch: Launch) -> list[Report]:
        chosen = settings[f"{peer}.model"]
        return [
            {
                "name": model.name,
                "aliases": list(model.aliases),
                "efforts": list(model.efforts),
                "default": chosen in (model.name, *model.aliases) if chosen else model.is_default,
            }
            for model in PEERS[peer].peer.catalogue(launch)
        ]

    return {"peers": _ask_each(peers, settings, "models", catalogue)}


def usage_report(peers: Sequence[str], project: Path | None, days: float) -> Report:
    since = max(0, time.time() - days * 86400)
    rows = [row for row in usage_rows(str(project) if project else None, since) if row.peer in peers]
    groups = sorted(totals_by(rows, attrgetter(*_GROUPING)).items())

    def windows(peer: str, launch: Launch) -> list[Report]:
        return [window._asdict() for window in PEERS[peer].peer.quota(launch)]

    return {
        "project": str(project) if project else None,
        "since_at": since,
        "total": total_of(rows).to_json(),
        "groups": [dict(zip(_GROUPING, key, strict=True)) | total.to_json() for key, total in groups],
        "quota": _ask_each(peers, load_settings(project), "windows", windows),
    }


def _ask_each(peers: Sequence[str], settings: Settings, key: str, ask: Callable[[str, Launch], list[Report]]) -> Report:
    def one(peer: str) -> Report:
        found: list[Report] = []
        try:
            launch = launch_of(peer, settings, Path.home())
            found = ask(peer, launch) if launch else []
            reason = f"{facts(peer).title} {'reports none' if launch else 'is not installed'}"
        except (BridgeError, OSError) as failure:
            reason = explain(failure).cause
        return {"status": "available" if found else "unavailable", "reason": None if found else reason, key: found}

    with ThreadPoolExecutor() as pool:
        return dict(zip(peers, pool.map(one, peers), strict=True))
