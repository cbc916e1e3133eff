"""The routes for what is around every page: the agents, the forms' words, and what needs the user."""

import time
from collections.abc import Mapping

from bridge.agents.registry import PEERS
from bridge.jobs.results.findings import SEVERITIES
from bridge.jobs.tracking import list_jobs
from bridge.store.job_filter import count_failed
from bridge.store.jobs import State
from bridge.store.team.board import PERSON, count_news, inbox_of
from bridge.store.team.loops import unfinished_loops
from bridge.system.rules import rule
from bridge.team.loop.control import current
from bridge.web.endpoint import ApiCall, get

_MOST_LOOPS = 100


def _agents(call: ApiCall) -> Mapping[str, object]:
    agents = {
        name: {"title": agent.facts.title, **agent.look._asdict(), "verbs": agent.can.verbs}
        for name, agent in sorted(PEERS.items())
    }
    return {"agents": agents, "labels": rule("page")["labels"], "severities": SEVERITIES, "folder": call.project}


def _attention(call: ApiCall) -> Mapping[str, object]:
    """`board` and `chat` are the last posts that the person has seen there, and `jobs` is when they saw the list."""
    project, workspace, seen = call.project, call.actor.workspace, call.number("board")
    jobs = [job for job in list_jobs(project, 0) if not job.parent_id]
    waiting_posts = [post for post in inbox_of(project, PERSON) if post.recipient == PERSON and post.id <= seen]
    return {
        "project": workspace.root.name,
        "branch": workspace.branch,
        "running": len(jobs),
        "jobs": sum(job.state is State.NEEDS_INPUT for job in jobs)
        + count_failed(project, call.number("jobs") / 1000 or time.time()),
        "loops": sum(not current(loop).is_driven for loop in unfinished_loops(project, _MOST_LOOPS)),
        "board": len(waiting_posts) + count_news(project, seen, in_chat=False),
        "chat": count_news(project, call.number("chat"), in_chat=True),
    }


ROUTES = [get("/agents", _agents), get("/attention", _attention)]
