"""`bridgectl consent`."""

from argparse import ArgumentParser, Namespace

from bridge.cli import person
from bridge.cli.render.output import Reply
from bridge.setup import consent as stored_consent
from bridge.system.errors import BridgeError


def consent_flags(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", default="status", choices=("grant", "status", "revoke", "issue-token"))
    parser.add_argument("--consent-token", metavar="TOKEN", help="grant with no terminal; from issue-token")


def consent(args: Namespace) -> Reply:
    if args.consent_token is not None and args.action != "grant":
        raise BridgeError("--consent-token is for grant", "Leave it out.")
    if args.action == "issue-token":
        return _token()
    if args.action == "grant" and args.consent_token is None:
        _confirm("Grant it?")
    if args.action == "status":
        found, more = stored_consent.status(), ["", stored_consent.disclosure()]
    else:
        found = stored_consent.grant(args.consent_token) if args.action == "grant" else stored_consent.revoke()
        more = ["Sessions of Codex that start from now on follow this."]
    data = {"granted": found.granted, **found._asdict(), "disclosure": stored_consent.disclosure()}
    return Reply(data, [f"{found.summary}.", *more])


def _token() -> Reply:
    _confirm(f"Issue a token that grants it, once, within {stored_consent.TOKEN_SECONDS // 60} minutes?")
    token, expires_at = stored_consent.issue_token()
    return Reply({"token": token, "expires_at": expires_at}, [f"bridgectl consent grant --consent-token {token}"])


def _confirm(question: str) -> None:
    if not person.is_present():
        remedy = "Run this in your own terminal; or run `bridgectl consent issue-token` there, for --consent-token."
        raise BridgeError("Only a person at a terminal can give consent, so nothing was written", remedy)
    if not person.confirms(*stored_consent.disclosure().split("\n"), "", question):
        raise BridgeError("You did not agree, so nothing was written", "Codex goes on as before.", wrong_call=False)
