"""One turn through `codex exec`."""

from collections.abc import Iterator

from bridge.agents.codex.dialogue import CodexDialogue, classify
from bridge.agents.codex.rollout import tokens_of
from bridge.agents.lines import Message, as_objects
from bridge.agents.turn import Activity, Ended, Event, Turn
from bridge.system.files import write_file
from bridge.system.rules import answer_form


class ExecDialogue(CodexDialogue):
    keeps_input_open = False

    def __init__(self, turn: Turn, sandbox: list[str], switches: list[str]) -> None:
        super().__init__(turn)
        form = turn.scratch / "answer.json"
        write_file(form, answer_form(turn.proves))
        self.opening = turn.prompt.encode()
        # Every flag is given again on a resume or fork, which would otherwise fall back to the user's own sandbox.
        self.argv = [
            *(turn.launch.program, "exec", "--json", "--skip-git-repo-check"),
            *([] if turn.confinement.keeps_rules else ["--ignore-rules"]),
            *(*sandbox, "-C", str(turn.launch.folder), "-c", 'approval_policy="never"'),
            *(*switches, *self.base.flags),
            *(["-m", turn.model] if turn.model else []),
            *("--output-schema", str(form)),
            *(["fork" if turn.fork else "resume", turn.session] if turn.session else []),
            *(f"--image={path}" for path in turn.images),
            "-",
        ]

    def read(self, message: Message) -> Iterator[Event]:
        match message:
            case {"type": "thread.started", "thread_id": str(session)}:
                yield from self.started(session)
            case {"type": "item.started", "item": {"type": "command_execution", "command": str(command)}}:
                yield Activity("command", command)
            case {"type": "item.completed", "item": dict(item)}:
                yield from self._completed(item)
            case {"type": "error", "message": str(text)}:
                yield Activity("notice", text)
            case {"type": "turn.completed"}:
                self.total = tokens_of(message["usage"]) if message.get("usage") else None
                yield self.ended()
            case {"type": "turn.failed", "error": {"message": str(text)}}:
                yield Ended(failure=classify(text))

    def _completed(self, item: Message) -> Iterator[Event]:
        match item:
            case {"type": "agent_message", "text": str(text)}:
                yield self.said(text)
            case {"type": "command_execution", "aggregated_output": str(output)}:
                yield from self.ran(output, item.get("exit_code"))
            case {"type": "file_change", "changes": list(changes)}:
                kind = "edit" if item.get("status") == "completed" else "denied-edit"
                yield from (Activity(kind, str(change.get("path"))) for change in as_objects(changes))
            case {"type": "error", "message": str(text)}:
                yield self.warned(text)
            case {"type": "reasoning", "text": str(text)}:
                yield Activity("notice", text)
