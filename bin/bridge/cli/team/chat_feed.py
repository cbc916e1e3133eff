"""The chat as lines for a terminal."""

import time

from bridge.agents.registry import PEERS
from bridge.cli.render.output import Line, Styled, quoted
from bridge.store.team.chat import MentionState
from bridge.system.text import plural
from bridge.team.chat import messages
from bridge.team.chat.messages import AnswerProgress, MessageJson

_COLOURS = {name: agent.look.terminal for name, agent in PEERS.items()} | {"bridge": "dim"}
_NOT_ASKED: dict[str, str] = {
    MentionState.HELD: "the agents wait for you to write",
    MentionState.WITHDRAWN: "the message was withdrawn",
}


class Feed:
    """Gives each message once, starting with the last `shown`, and says when an agent begins to answer."""

    def __init__(self, project: str, shown: int) -> None:
        self._project = project
        older = messages.history(project, limit=shown + 1)["messages"]
        self._cursor = older[0]["post_id"] if len(older) > shown else 0
        self._first = self._cursor + 1
        self._announced: set[str | None] = set()
        self.echoed: set[int] = set()  # typed in this terminal, and so on its screen already

    def new_lines(self) -> list[Line]:
        lines: list[Line] = []
        for message in messages.since(self._project, self._cursor):
            self._cursor = message["post_id"]
            lines += message_lines(message) if self._cursor not in self.echoed else []
        for delivery in messages.pending(self._project):
            if delivery["state"] is AnswerProgress.TYPING and delivery["job_id"] not in self._announced:
                self._announced.add(delivery["job_id"])
                lines.append(Styled("dim", f"{delivery['agent']} is typing (job {delivery['job_id']})"))
        return lines

    def earlier(self, limit: int) -> list[Line]:
        page = messages.history(self._project, self._first, limit)["messages"]
        self._first = page[0]["post_id"] if page else 0
        return [line for message in page for line in message_lines(message)]


def message_lines(message: MessageJson) -> list[Line]:
    moment = time.strftime("%b %d %H:%M", time.localtime(message["created_at"]))
    images = f"  {plural(len(message['image_ids']), 'image')}" if message["image_ids"] else ""
    unasked = [(each["agent"], why) for each in message["deliveries"] if (why := _NOT_ASKED.get(each["state"]))]
    return [
        [Styled(_COLOURS.get(message["from"], "cyan"), message["from"]), Styled("dim", f"  {moment}{images}")],
        quoted(message["text"], 0),
        *(Styled("dim", f"{agent} was not asked: {why}.") for agent, why in unasked),
    ]
