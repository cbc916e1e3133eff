"""One turn through `claude -p`."""

import base64
import json
import re
from collections.abc import Iterator

from bridge.agents.claude import auto_mode
from bridge.agents.claude.cost import cost_so_far
from bridge.agents.claude.headers import with_helper_headers
from bridge.agents.claude.isolation import command, launch_for
from bridge.agents.claude.permissions import is_sandboxed, may_leave_sandbox, way_out_of_sandbox
from bridge.agents.claude.provider import KEY, has_declined_key
from bridge.agents.faults import Commands, Failure, Fault, failure_from
from bridge.agents.lines import Message, as_object, as_objects, encode
from bridge.agents.turn import (
    Access,
    Activity,
    Asked,
    Decision,
    Ended,
    Event,
    Send,
    Started,
    Tokens,
    Turn,
    Usage,
    added,
    amount,
    automatic_decision,
)
from bridge.system.rules import rule

_SIGNS = {
    Fault.PEER_INCOMPATIBLE: "unknown option|error: option '|--json-schema is not",
    Fault.PEER_MISCONFIGURED: "configuration file at .* is corrupted|configuration error in",
    Fault.SESSION_MISSING: "no conversation found",
    Fault.SESSION_BUSY: "is already in use",
    Fault.SPENDING_CAP: "error_max_turns|error_max_budget",
    Fault.QUOTA: (
        "usage_limit_reached|billing_error|hit your .{0,30}limit|credit balance|api error: 402|api usage limits"
        "|out of (extra usage|usage credits)|usage credits (are )?required|spend limit"
    ),
    Fault.RATE_LIMIT: "rate_limit",
    Fault.CONTEXT_FULL: "prompt is too long|request_too_large",
    Fault.MODEL_UNAVAILABLE: "model_not_found",
    Fault.AUTH: (
        "authentication_failed|not logged in|invalid api key|oauth_org_not_allowed|org_disabled|account_on_hold"
        "|token_revoked|oauth_refresh_|_credential_error|could not load (the default )?credentials"
    ),
    Fault.NETWORK: (
        "connection_failed|network_edge_blocked|api error: (connection|unable to connect|40[78])|request timed out"
    ),
    Fault.CAPACITY: "server_error|overloaded",
    Fault.SANDBOX_UNAVAILABLE: "bwrap|bubblewrap|sandbox required",
}
_DECLINED_KEY = (
    f"You declined the key in {KEY} in Claude Code, so it was not used. "
    "Run `claude auth login` in your own terminal, or accept the key in Claude Code's /config."
)
_EDITORS = ("Edit", "Write")
_SETTINGS_REQUEST = {"type": "control_request", "request_id": "settings", "request": {"subtype": "get_settings"}}
_DENIALS = {
    "rule": "denied by your permission settings|Permission to use .* has been denied\\.",
    "outside": "confines the file tools",
    "declined": "The user did not allow|Nobody answered",
    "ask": "requires approval|don't ask mode",
}


def classify(text: str) -> Failure:
    return failure_from(text, _SIGNS)


class ClaudeDialogue:
    def __init__(self, turn: Turn) -> None:
        launch, self._header_warning = with_helper_headers(turn.launch)
        turn = turn._replace(launch=launch)
        self.launch, self.argv = launch_for(turn), command(turn)
        self._prompt = {"type": "user", "message": {"role": "user", "content": _content(turn)}}
        # The prompt is held back until auto mode is known to be on, and the sandbox where any command is allowed.
        self._after_mode = _SETTINGS_REQUEST if is_sandboxed(turn) else self._prompt
        self.opening = encode(auto_mode.REQUEST if turn.approves_itself else self._after_mode)
        self.keeps_input_open = turn.approvals or is_sandboxed(turn)
        self._turn = turn
        self._calls: dict[str, tuple[str, str]] = {}
        self._up_to_reviewer: set[str] = set()  # the calls that only auto mode's check can have let through
        self._commands = Commands()
        self._error_codes = ""
        self._lacked_sandbox = False
        self._last_attempt, self._ends_in_answer = "", False
        self._reply_id: str | None = None
        self._usage = Usage()
        self._session: str | None = None
        self._earlier_cost, self._has_whole_cost = cost_so_far(turn.session), False

    def usage(self) -> Usage:
        """No event has the cost of a turn that was stopped, nor that of the request that passed a cap."""
        if self._has_whole_cost:
            return self._usage
        saved = round(cost_so_far(self._session) - self._earlier_cost, 8)
        return self._usage._replace(cost_usd=max(saved, self._usage.cost_usd or 0) or None)

    def read(self, message: Message) -> Iterator[Event]:
        yield from self._of_auto_mode(message) if self._turn.approves_itself else ()
        match message:
            case {"type": "system", "subtype": "init", "session_id": str(session)}:
                started = Started.checked(session)
                self._session = session if isinstance(started, Started) else None
                yield started
                if self._header_warning:
                    yield Activity("warning", self._header_warning)
            case {"type": "control_response", "response": {"request_id": "settings"} as response}:
                yield self._settings_known(response)
            case {"type": "system", "subtype": "api_retry"}:
                yield Activity("notice", f"retrying after {message.get('error')} ({message.get('error_status')})")
            case {"type": "assistant", "is_api_error_message": True}:
                self._error_codes = ", ".join(str(message[key]) for key in ("error", "api_error") if message.get(key))
            case {"type": "assistant", "message": dict(reply)}:
                yield from self._replied(reply)
            case {"type": "user", "message": {"content": list(blocks)}}:
                for block in as_objects(blocks):
                    yield from self._tool_ended(block)
            case {"type": "control_request", "request_id": request_id, "request": dict(request)}:
                yield _asked(request_id, request)
            case {"type": "result"}:
                yield from self._ended(message)

    def _of_auto_mode(self, message: Message) -> Iterator[Event]:
        match message:
            case {"type": "control_response", "response": {"request_id": "mode"} as response}:
                yield from auto_mode.confirmation(response, self._after_mode)
            case {"type": "system"}:
                yield from auto_mode.events_of(message, self._calls.get(str(message.get("tool_use_id")), ("", ""))[1])

    def _settings_known(self, response: Message) -> Event:
        match response:
            case {"response": {"effective": dict(effective)}}:
                if problem := way_out_of_sandbox(effective):
                    reason = f"Claude's managed settings would let commands run unconfined, so nothing ran: {problem}."
                    return Ended(failure=Failure(Fault.SANDBOX_UNAVAILABLE, reason, "Ask Codex, with --peer codex."))
                return Send(self._prompt)
        return Ended(failure=Failure(Fault.PEER_INCOMPATIBLE, f"It did not tell its settings: {response.get('error')}"))

    def _replied(self, reply: Message) -> Iterator[Event]:
        # Each block of a reply is an event that repeats its usage. The sum stands in if no result ever comes.
        if reply.get("id") != self._reply_id and reply.get("usage"):
            self._reply_id = reply.get("id")
            self._usage = added(self._usage, Usage(_tokens(reply["usage"]), None, str(reply.get("model"))))
        for block in as_objects(reply.get("content")):
            match block:
                case {"type": "text", "text": str(text)}:
                    yield Activity("message", text)
                case {"type": "tool_use", "name": "StructuredOutput", "input": given}:
                    self._last_attempt, self._ends_in_answer = json.dumps(given), True
                case {"type": "tool_use", "id": str(call), "name": str(tool), "input": dict(given)}:
                    self._calls[call], self._ends_in_answer = (tool, _subject(given)), False
                    if self._turn.approves_itself and self._leaves_sandbox(tool, given):
                        self._up_to_reviewer.add(call)
                    if tool not in _EDITORS:
                        yield Activity("command" if tool == "Bash" else "read", _subject(given))

    def _leaves_sandbox(self, tool: str, given: Message) -> bool:
        turn = self._turn
        if tool == "Bash":
            return bool(given.get("dangerouslyDisableSandbox") and may_leave_sandbox(turn)) or not is_sandboxed(turn)
        return tool in _EDITORS and not (turn.launch.folder / _subject(given)).resolve().is_relative_to(turn.writable)

    def _tool_ended(self, block: Message) -> Iterator[Event]:
        tool, subject = self._calls.pop(str(block.get("tool_use_id")), ("", ""))
        failed, output = bool(block.get("is_error")), str(block.get("content"))
        if str(block.get("tool_use_id")) in self._up_to_reviewer and (not failed or output.startswith("Exit code")):
            yield from automatic_decision(subject, True, "Claude gives no reason; bridge saw it run.")
        if tool == "Bash":
            self._commands.saw(output.split("\n", 1)[-1] if output.startswith("Exit code") else output, failed)
            yield Activity("output", output)
        elif tool in _EDITORS:
            yield Activity("denied-edit" if failed else "edit", subject)
        if failed and not output.startswith("Exit code") and (cause := self._cause_of_denial(tool, subject, output)):
            self._lacked_sandbox |= cause == "no-sandbox"
            yield Activity("remedy", rule("phrases")["denials"][cause])

    def _cause_of_denial(self, tool: str, subject: str, output: str) -> str | None:
        turn = self._turn
        cause = next((cause for cause, sign in _DENIALS.items() if re.search(sign, output, re.DOTALL)), None)
        if cause != "ask" or turn.access is Access.FULL:
            return cause
        if tool == "Bash":
            return cause if is_sandboxed(turn) else "no-sandbox"
        return cause if (turn.launch.folder / subject).is_relative_to(turn.writable) else "outside"

    def _ended(self, result: Message) -> Iterator[Event]:
        # After a resume, `total_cost_usd` and `modelUsage` are the whole session's.
        models = as_object(result.get("model_usage_since_last_result"))
        costs = [amount(as_object(used).get("costUSD")) for used in models.values()]
        tokens = _tokens(result.get("usage"))
        if any(tokens):
            self._usage = Usage(tokens, sum(costs) or None, self._usage.model)
        self._has_whole_cost = result.get("subtype") == "success"
        for denial in as_objects(result.get("permission_denials")):
            if denial.get("tool_name") not in _EDITORS:
                yield Activity("denied", _subject(as_object(denial.get("tool_input"))))
        if "structured_output" in result:
            yield self._answered(json.dumps(result["structured_output"]))
        elif result.get("subtype") == "error_max_structured_output_retries":
            yield self._answered(self._last_attempt)
        elif result.get("subtype") == "error_max_budget_usd" and self._ends_in_answer:
            yield Activity("warning", "The request that gave this answer passed the spending cap.")
            yield self._answered(self._last_attempt)
        elif result.get("is_error") or result.get("subtype") != "success":
            errors = result.get("errors")
            reason = result.get("result") or (" ".join(map(str, errors)) if isinstance(errors, list) else "")
            failure = classify(f"{reason}\n({self._error_codes or result.get('subtype')})")
            is_keyless = failure.fault is Fault.AUTH and has_declined_key()
            yield Ended(failure=failure._replace(remedy=_DECLINED_KEY) if is_keyless else failure)
        else:
            yield self._answered(str(result.get("result") or ""))

    def _answered(self, text: str) -> Ended:
        turn = self._turn
        shortfall = None if turn.approvals else self._commands.shortfall()
        if self._lacked_sandbox and turn.expects_tests and (problem := turn.confinement.sandbox_problem):
            shortfall = f"Claude tried a command that needs its shell sandbox, which cannot start: {problem}."
        return Ended(text, self._commands.failure(), shortfall)


def _content(turn: Turn) -> list[Message]:
    sources = [
        {
            "type": "base64",
            "media_type": f"image/{path.suffix[1:]}",
            "data": base64.b64encode(path.read_bytes()).decode(),
        }
        for path in turn.images
    ]
    return [*({"type": "image", "source": source} for source in sources), {"type": "text", "text": turn.prompt}]


def _tokens(counts: object) -> Tokens:
    fresh, read, written, output = (
        int(amount(as_object(counts).get(f"{name}_tokens")))
        for name in ("input", "cache_read_input", "cache_creation_input", "output")
    )
    return Tokens(fresh + read + written, read, output)


def _subject(given: Message) -> str:
    return str(given.get("command") or given.get("file_path") or given.get("pattern") or json.dumps(given))


def _asked(request_id: object, request: Message) -> Event:
    tool, given = request.get("tool_name"), request.get("input")
    if request.get("subtype") != "can_use_tool" or not isinstance(tool, str) or not isinstance(given, dict):
        refusal = {"subtype": "error", "request_id": request_id, "error": "bridge does not grant this"}
        return Send({"type": "control_response", "response": refusal})
    questions = as_objects(given.get("questions")) if tool == "AskUserQuestion" else []

    def respond(decision: Decision) -> Message:  # never with `updatedPermissions`, which would be a standing grant
        answers = {
            str(question.get("question")): text for question, text in zip(questions, decision.answers, strict=False)
        }
        allowed = {"behavior": "allow", "updatedInput": given | ({"answers": answers} if questions else {})}
        verdict = allowed if decision.allow else {"behavior": "deny", "message": decision.message}
        success = {"subtype": "success", "request_id": request_id, "response": verdict}
        return {"type": "control_response", "response": success}

    if questions:
        return Asked.of_questions(questions, respond)
    return Asked(f"{tool}: {_subject(given)}", {"tool": tool, "input": given}, respond)
