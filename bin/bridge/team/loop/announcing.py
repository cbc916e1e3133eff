"""Tells the user that a loop or a ship has ended or needs them: in the chat that started it, and by `notify`."""

from bridge.jobs.run.notify import ENDED, NEEDS_YOU, Notification, notify
from bridge.store.team.loops import Loop, LoopState
from bridge.system.text import one_line
from bridge.team.chat.notices import report_in_chat


def announce(loop: Loop) -> None:
    ending, state = loop.ending or {}, loop.state.value
    summary = " ".join(filter(None, [ending.get("detail"), ending.get("remedy")]))
    news = f"{loop.noun.capitalize()} {loop.id} is {state}. {ending.get('detail') or ''}"
    report_in_chat(loop.project, loop.id, f"{news}\n\n{ending.get('remedy') or ''}")
    event = ENDED if loop.state in (LoopState.DONE, LoopState.CANCELLED) else NEEDS_YOU
    title, command = one_line(loop.terms.get("task", ""), 80), f"bridgectl {loop.noun} status {loop.id}"
    notify(Notification(event, loop.noun, loop.id, loop.project, title, state, ending.get("reason"), summary, command))
