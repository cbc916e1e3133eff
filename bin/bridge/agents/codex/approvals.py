"""One turn through `codex app-server`, where Codex can ask for a permission or an answer."""

import json
import re
from collections.abc import Iterator

from bridge.agents.codex.dialogue import CodexDialogue, classify
from bridge.agents.codex.profile import sandbox
from bridge.agents.codex.server import HELLO
from bridge.agents.faults import Failure, Fault
from bridge.agents.lines import Message, as_object, as_objects, encode
from bridge.agents.turn import Activity, Asked, Decision, Ended, Event, Send, Tokens, Turn, amount, automatic_decision
from bridge.system.rules import answer_form, rule


class ApprovalDialogue(CodexDialogue):
    keeps_input_open = True

    def __init__(self, turn: Turn, switches: list[str]) -> None:
        super().__init__(turn)
        self._sandbox = sandbox(turn)
        flags = [
            *(self._sandbox.flags if self._sandbox.profile else self._sandbox.definition),
            *switches,
            *self.base.flags,
        ]
        questions = [] if turn.approves_itself else ["--enable", "default_mode_request_user_input"]
        self.argv = [turn.launch.program, "app-server", *flags, *questions]
        self._asking = {
            "approvalPolicy": "on-request",
            "approvalsReviewer": "auto_review" if turn.approves_itself else "user",
        }
        self.opening = encode({"id": "hello", "method": "initialize", "params": HELLO})
        self._patches: dict[str, list[Message]] = {}

    def read(self, message: Message) -> Iterator[Event]:
        match message:
            case {"id": _, "method": str()}:
                yield self._asked(message)
            case {"method": str(method), "params": dict(params)}:
                yield from self._notified(method, params)
            case {"id": "hello", "result": _}:
                yield Send({"method": "initialized"})
                yield Send(self._open_thread())
            case {"id": "thread", "result": {"thread": {"id": str(session)}} as thread}:
                if failure := self._other_approver(thread):
                    yield Ended(failure=failure)
                    return
                yield from self.started(session)
                if self.turn.approves_itself:
                    yield Activity("approver", "Codex confirms that auto_review decides its requests.")
                yield Send(self._start_turn(session))
            case {"id": "thread", "error": {"message": str(text)}} if re.search("approvals?_(reviewer|policy)", text):
                yield Ended(failure=Failure(Fault.APPROVER_UNAVAILABLE, text, self._other_way()))
            case {"id": _, "error": {"message": str(text)}}:
                yield Ended(failure=classify(text))

    def _other_approver(self, thread: Message) -> Failure | None:
        """Managed requirements replace what they do not allow, and the thread starts all the same."""
        reported = {name: thread.get(name) for name in self._asking}
        if reported == self._asking:
            return None
        asked, got = (" with ".join(map(str, each.values())) for each in (self._asking, reported))
        reason = f"Codex was asked for {asked}, but reports {got}, so it was not given the task."
        return Failure(Fault.APPROVER_UNAVAILABLE, reason, self._other_way())

    def _other_way(self) -> str | None:
        return None if self.turn.approves_itself else "Call without --approvals."

    def _open_thread(self) -> Message:
        turn = self.turn
        params = {"cwd": str(turn.launch.folder), "model": turn.model, **self._sandbox.thread_params}
        method = "thread/start" if not turn.session else "thread/fork" if turn.fork else "thread/resume"
        source = {"threadId": turn.session, "excludeTurns": True} if turn.session else {}
        return {"id": "thread", "method": method, "params": {**params, **source, **self._asking}}

    def _start_turn(self, session: str) -> Message:
        images = [{"type": "localImage", "path": str(path)} for path in self.turn.images]
        params = {
            "threadId": session,
            "input": [{"type": "text", "text": self.turn.prompt}, *images],
            "effort": self.turn.effort,
            "outputSchema": json.loads(answer_form(self.turn.proves)),
        }
        return {"id": "turn", "method": "turn/start", "params": params}

    def _notified(self, method: str, params: Message) -> Iterator[Event]:
        match method, params:
            case "item/started", {"item": {"type": "commandExecution", "command": str(command)}}:
                yield Activity("command", command)
            case "item/started", {"item": {"type": "fileChange", "id": str(item_id), "changes": list(changes)}}:
                self._patches[item_id] = as_objects(changes)
            case ("warning", {"message": str(text)}) | ("configWarning", {"summary": str(text)}):
                yield self.warned(text)
            case "item/autoApprovalReview/completed", {"review": dict(review), "action": dict(action)}:
                subject = action.get("command") or action.get("files") or action.get("target") or json.dumps(action)
                reason = f"{review.get('status')}, risk {review.get('riskLevel')}. {review.get('rationale') or ''}"
                yield from automatic_decision(str(subject), review.get("status") == "approved", reason)
            case "item/completed", {"item": dict(item)}:
                yield from self._completed(item)
            case "thread/tokenUsage/updated", {"tokenUsage": {"total": dict(total)}}:
                counts = (total.get(f"{name}Tokens") for name in ("input", "cachedInput", "output"))
                self.total = Tokens(*(int(amount(count)) for count in counts))
            case "turn/completed", {"turn": {"status": "completed"}}:
                yield self.ended()
            case "turn/completed", {"turn": dict(turn)}:
                yield Ended(failure=classify(str(as_object(turn.get("error")).get("message") or turn.get("status"))))

    def _completed(self, item: Message) -> Iterator[Event]:
        match item:
            case {"type": "agentMessage", "text": str(text)}:
                yield self.said(text)
            case {"type": "commandExecution", "status": "declined", "command": str(command)}:
                yield Activity("denied", command)
                yield Activity(
                    "remedy", rule("phrases")["denials"]["reviewer" if self.turn.approves_itself else "declined"]
                )
            case {"type": "commandExecution"}:
                yield from self.ran(str(item.get("aggregatedOutput") or ""), item.get("exitCode"))
            case {"type": "fileChange", "changes": list(changes)}:
                self._patches.pop(str(item.get("id")), None)
                kind = "edit" if item.get("status") == "completed" else "denied-edit"
                yield from (Activity(kind, str(change.get("path"))) for change in as_objects(changes))

    def _asked(self, message: Message) -> Event:
        params = as_object(message.get("params"))
        questions = as_objects(params.get("questions"))

        def decide(decision: Decision) -> Message:  # "accept" is for this once; the standing forms are never sent
            return {"id": message["id"], "result": {"decision": "accept" if decision.allow else "decline"}}

        def answer(decision: Decision) -> Message:
            given = zip(questions, decision.answers, strict=False)
            return {
                "id": message["id"],
                "result": {"answers": {str(q.get("id")): {"answers": [text]} for q, text in given}},
            }

        match message["method"]:
            case "item/commandExecution/requestApproval":
                exact = {name: params.get(name) for name in ("command", "cwd", "reason")}
                return Asked(f"Run outside the sandbox: {params.get('command')}", exact, decide)
            case "item/fileChange/requestApproval":
                changes = self._patches.get(str(params.get("itemId")), [])
                paths = ", ".join(str(change.get("path")) for change in changes)
                return Asked(f"Edit {paths}", {"changes": changes, "reason": params.get("reason")}, decide)
            case "item/tool/requestUserInput" if questions:
                return Asked.of_questions(questions, answer)
        return Send({"id": message["id"], "error": {"code": -32601, "message": "bridge does not grant this"}})
