"""`bridgectl consent`."""

from argparse import ArgumentParser, Namespace

from bridge.cli import person
from bridge.cli.output import Reply
from bridge.setup import consent as standing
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
        found, more = standing.status(), ["", standing.disclosure()]
    else:
        found = standing.grant(args.consent_token) if args.action == "grant" else standing.revoke()
        more = ["Sessions of Codex that start from now on follow this."]
    data = {"granted": found.granted, **found._asdict(), "disclosure": standing.disclosure()}
    return Reply(data, [f"{found.summary}.", *more])


def _token() -> Reply:
    _confirm(f"Issue a token that grants it, once, within {standing.TOKEN_SECONDS // 60} minutes?")
    token, expires_at = standing.issue_token()
    return Reply({"token": token, "expires_at": expires_at}, [f"bridgectl consent grant --consent-token {token}"])


def _confirm(question: str) -> None:
    if not person.is_present():
        remedy = "Run this in your own terminal; or run `bridgectl consent issue-token` there, for --consent-token."
        raise BridgeError("Only a person at a terminal can give consent, so nothing was written", remedy)
    if not person.confirms(*standing.disclosure().split("\n"), "", question):
        raise BridgeError("You did not agree, so nothing was written", "Codex goes on as before.", wrong_call=False)
