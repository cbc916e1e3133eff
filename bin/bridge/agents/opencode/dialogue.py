"""One turn through `opencode run`. The events whose type starts with "bridge." come from `guard.js`."""

from collections.abc import Iterator

from bridge.agents.faults import Failure, Fault, failure_from
from bridge.agents.lines import Message
from bridge.agents.opencode.config import table, texts
from bridge.agents.opencode.isolation import AGENT_NAME, guarded
from bridge.agents.turn import Activity, Ended, Event, Started, Tokens, Turn, Usage, added, amount
from bridge.system.text import encodable, one_line

RETRIES = 2
LONGEST_WAIT_SECONDS = 20
_SIGNS = {
    Fault.PEER_INCOMPATIBLE: r"opencode run \[message|show version number|unknown argument",
    Fault.SESSION_MISSING: "session not found",
    Fault.CONTEXT_FULL: "ContextOverflowError",
    Fault.QUOTA: r"HTTP 402|insufficient.(quota|balance|credits)|UsageLimitError|usage.limit|credit balance",
    Fault.RATE_LIMIT: "HTTP 429|rate.limit|too many requests",
    Fault.AUTH: "HTTP 40[13]|ProviderAuthError|api key is missing|token refresh failed",
    Fault.MODEL_UNAVAILABLE: "HTTP 404|model.?not.?found|no (providers|models) (are )?(available|found)",
    Fault.CAPACITY: r"HTTP 5\d\d|overloaded",
    Fault.NETWORK: "(cannot|unable to) connect|connection|socket|fetch failed|getaddrinfo|timed out|certificate",
}
_GOES_ON = ("tool-calls", "unknown")


def classify(text: str) -> Failure:
    return failure_from(text, _SIGNS)


class OpenCodeDialogue:
    keeps_input_open = False

    def __init__(self, turn: Turn) -> None:
        self.launch = guarded(turn)
        self.argv = _command(turn)
        self.opening = encodable(turn.prompt).encode()
        self._turn = turn
        self._usage = Usage()
        self._is_guarded = self._called_tool = False
        self._texts: list[str] = []
        self._refusal = ""  # the provider's reply to the latest request, if that was an error

    def usage(self) -> Usage:
        return self._usage

    def read(self, message: Message) -> Iterator[Event]:
        match message:
            case {"type": "error" | "bridge.error", "error": dict(error)}:
                yield Ended(failure=self._failure(table(error, "data").get("message", ""), error.get("name")))
            case {"type": "step_start"} if not self._is_guarded:
                yield Ended(failure=Failure(Fault.PEER_INCOMPATIBLE, "It did not load the plugin that confines it."))
            case {"type": "step_start"}:
                self._texts, self._called_tool = [], False
            case {"type": "text", "part": {"text": str(text)}}:
                self._texts.append(text)
                yield Activity("message", text)
            case {"type": "tool_use", "part": {"tool": str(tool), "state": dict(state)}}:
                self._called_tool = True
                yield _activity(tool, state)
            case {"type": "step_finish", "part": dict(step)}:
                used = Usage(_tokens(table(step, "tokens")), amount(step.get("cost")) or None)  # 0: it knows no price
                self._usage = added(self._usage, used)
                # Some providers say "stop" after a tool call too, and OpenCode then goes on.
                if step.get("reason") not in _GOES_ON and not self._called_tool:
                    yield Ended("\n".join(self._texts))
            case _:
                yield from self._from_guard(message)

    def _from_guard(self, message: Message) -> Iterator[Event]:
        match message:
            case {"type": "bridge.guarded"}:
                self._is_guarded = True
            case {"type": "bridge.model", "name": str(name), "sessionID": str(session)} if self._usage.model is None:
                yield Started.checked(session)
                self._usage = self._usage._replace(model=name)
                yield from self._model_known(name, texts(message, "efforts"), bool(message.get("sees")))
            case {"type": "bridge.request"}:
                self._refusal = ""
            case {"type": "bridge.refused", "status": status, "body": str(body)}:
                self._refusal = f"HTTP {status}: {one_line(body, 500)}"
            case {"type": "bridge.retry", "message": str(reason)}:
                yield self._retrying(reason, amount(message.get("attempt")), amount(message.get("seconds")))

    def _model_known(self, name: str, efforts: list[str], sees_images: bool) -> Iterator[Event]:
        """OpenCode drops an image or an effort that the model cannot take, and says nothing."""
        if self._turn.images and not sees_images:
            remedy = "Name a model that can with --model, or list image in its modalities in OpenCode's settings."
            yield Ended(failure=Failure(Fault.MODEL_UNAVAILABLE, f"{name} cannot see images.", remedy))
        if efforts and self._turn.effort not in efforts:
            text = f"{name} has no effort {self._turn.effort}, so it ran at its default. It has: {', '.join(efforts)}."
            yield Activity("warning", text)
        elif not efforts:
            yield Activity("notice", f"{name} has no efforts to choose from")

    def _retrying(self, reason: str, attempt: float, seconds: float) -> Event:
        failure = self._failure(reason, "APIError")
        if seconds > LONGEST_WAIT_SECONDS:
            return Ended(
                failure=failure._replace(resets=failure.resets or f"in about {max(1, round(seconds / 60))} min")
            )
        if attempt > RETRIES or failure.fault is Fault.QUOTA:
            return Ended(failure=failure)
        return Activity("notice", f"retrying after {reason}")

    def _failure(self, reason: object, name: object) -> Failure:
        return classify(f"{reason}\n({', '.join(filter(None, [str(name), self._refusal]))})")


def _command(turn: Turn) -> list[str]:
    """The agent is named on every turn, or a resumed session would get all tools. A title spares a model call."""
    values = {"--agent": AGENT_NAME, "--title": "A job from bridge", "--variant": turn.effort}
    optional = {"--model": turn.model, "--session": turn.session}
    return [
        *(turn.launch.program, "run", "--format=json"),
        *(f"{flag}={value}" for flag, value in (values | optional).items() if value),
        *(f"--file={image}" for image in turn.images),
        *(["--fork"] if turn.fork else []),
    ]


def _activity(tool: str, state: Message) -> Activity:
    given, error = table(state, "input"), str(state.get("error", ""))
    subject = str(given.get("filePath") or given.get("pattern") or given.get("command") or tool)
    return Activity("denied" if error.startswith("Denied:") or "unavailable tool" in error else "read", subject)


def _tokens(counts: Message) -> Tokens:
    fresh, output, reasoning = (int(amount(counts.get(name))) for name in ("input", "output", "reasoning"))
    read, written = (int(amount(table(counts, "cache").get(name))) for name in ("read", "write"))
    return Tokens(fresh + read + written, read, output + reasoning)
