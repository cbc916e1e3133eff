"""Who may start a ship, and the user's signatures on what it may do."""

import json

from bridge.agents.callers import TERMINAL, detect_host
from bridge.jobs.intake.order import require_writing_allowed
from bridge.store.team.board import PERSON
from bridge.store.team.loops import DirectiveJson, Loop
from bridge.system.errors import BridgeError
from bridge.system.host import inherited_depth
from bridge.system.settings import Settings, user_file
from bridge.team.gate.signatures import SHIP, is_signed_by, sign
from bridge.team.loop.terms import Terms, terms_of


def require_allowed(settings: Settings) -> None:
    if not settings.allow_ship:
        raise BridgeError("ship is off", f"Only you can turn it on, with allow_ship = true in {user_file()}.")
    require_writing_allowed(settings)


def refuse_agents() -> None:
    """The caller also makes sure that a person is there: at its terminal, or on its page."""
    if inherited_depth() or detect_host() != TERMINAL:
        remedy = "The user can do it in a terminal of their own, or on a page that they start there."
        raise BridgeError("Only a person starts or steers a ship, and this call comes from an agent", remedy)


def directive_of(loop: Loop) -> DirectiveJson:
    directive = terms_of(loop).directive
    if directive is None:
        raise BridgeError(f"{loop.id} is a loop, not a ship", f"See `bridgectl loop status {loop.id}`.")
    return directive


def signed(loop_id: str, terms: Terms) -> Terms:
    assert terms.directive
    return terms._replace(directive={**terms.directive, "signature": sign(PERSON, _statement(loop_id, terms), SHIP)})


def require_signed(loop: Loop) -> None:
    if not is_signed_by(PERSON, _statement(loop.id, terms_of(loop)), directive_of(loop)["signature"], SHIP):
        cause = f"The directive of ship {loop.id} is not as you signed it, so nothing more was done"
        raise BridgeError(cause, "Cancel it, and start a new one.", wrong_call=False)


def sign_go_ahead(loop: Loop, commit: str) -> str:
    return sign(PERSON, _go_ahead(loop, commit), SHIP)


def is_go_ahead(loop: Loop, commit: str, signature: str | None) -> bool:
    return signature is not None and is_signed_by(PERSON, _go_ahead(loop, commit), signature, SHIP)


def _statement(loop_id: str, terms: Terms) -> str:
    """Without the terms that have their default, so that a later release may add some."""
    unsigned = terms._replace(directive=terms.directive and {**terms.directive, "signature": ""})._asdict()
    defaults = json.loads(json.dumps(Terms._field_defaults))
    given = {name: value for name, value in json.loads(json.dumps(unsigned)).items() if value != defaults.get(name)}
    return json.dumps({"ship": loop_id, "terms": given}, sort_keys=True)


def _go_ahead(loop: Loop, commit: str) -> str:
    directive = directive_of(loop)
    return json.dumps({"ship": loop.id, "commit": commit, "url": directive["url"], "branch": directive["branch"]})
