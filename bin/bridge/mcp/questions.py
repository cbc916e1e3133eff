"""The tool `ask_user`."""

from collections.abc import Mapping

from bridge.mcp.call import Call
from bridge.mcp.wire import Message
from bridge.system.text import visible

_WITHOUT_AN_ANSWER = {
    "unanswered": "The user gave no answer, which is not a yes. Do not act on this decision; say that it is open.",
    "no-form": "This client shows no forms. Ask in plain text, end your turn, and act only on the user's reply.",
}


def ask_user(call: Call) -> Mapping[str, object]:
    decision, question = call.arguments["decision"], call.arguments["question"]
    choices = {visible(choice): choice for choice in call.arguments.get("choices", ())}
    field: Message = {"type": "string", "title": visible(decision)} | ({"enum": list(choices)} if choices else {})
    given = (call.form(visible(question), {"answer": field}) or {}).get("answer")
    answer = None if not isinstance(given, str) else choices.get(given) if choices else given.strip() or None
    status = "answered" if answer else "unanswered" if call.client.has_forms else "no-form"
    return {"decision": decision, "status": status, "answer": answer, "next": _WITHOUT_AN_ANSWER.get(status)}
