"""Answers the posts that are addressed to an agent, one job at a time, until a cap or an anomaly halts it."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bridge.agents.callers import TERMINAL, detect_host
from bridge.agents.registry import PEERS
from bridge.jobs.changes.observation import is_instructions
from bridge.jobs.intake.order import require_writing_allowed
from bridge.jobs.intake.request import Request
from bridge.jobs.intake.submit import submit
from bridge.jobs.run.notify import NEEDS_YOU, Notification, notify
from bridge.jobs.tracking import cancel, envelope_of, wait_for
from bridge.jobs.verbs.table import writes
from bridge.store.jobs import Job, job_with_key
from bridge.store.records import Envelope
from bridge.store.team import board as store
from bridge.store.team.board import PERSON, Post, PostKind, PostState
from bridge.system.errors import BridgeError, explain
from bridge.system.rules import prompt, rule
from bridge.system.text import clip, encodable, fenced, listed, one_line, plural, visible
from bridge.system.words import Status, Verb
from bridge.team.board.actor import BRIDGE, TEXT_BYTES, Actor
from bridge.team.board.answers import answer_text, observed_text
from bridge.team.board.posts import respond
from bridge.team.board.view import board_transaction
from bridge.team.board.watchers import START, WatchTerms, note_halt, watching
from bridge.workspace.root import Workspace
from bridge.workspace.settings import load_settings

STOPPED = "stopped"
IDLE_SECONDS = 0.5


class Halt(NamedTuple):
    reason: str
    detail: str


class Watch:
    def __init__(
        self, workspace: Workspace, terms: WatchTerms, tell: Callable[[str], None], interrupted: Callable[[], bool]
    ) -> None:
        self._workspace, self._project, self._terms = workspace, str(workspace.root), terms
        self._tell, self._interrupted = tell, interrupted
        self._seen: set[tuple[str, str, str]] = set()
        self.job_ids: list[str] = []
        self.cost_usd, self.tokens = 0.0, 0

    def run(self, on_start: Callable[[], None]) -> Halt:
        if self._terms.allow_write:
            if detect_host() != TERMINAL:
                raise BridgeError("Only a person can give --allow-write", "The user can run it in their own terminal.")
            require_writing_allowed(load_settings(self._workspace.root))
        with watching(self._project, self._terms):
            on_start()
            halt = self._answer_posts()
            if halt.reason != STOPPED:
                self._report(halt)
        return halt

    def _answer_posts(self) -> Halt:
        while not self._interrupted():
            if (post := self._next_post()) is None:
                time.sleep(IDLE_SECONDS)
                continue
            try:
                halt = self._repetition(post) or self._answer(post)
            except (BridgeError, OSError) as error:
                self._reopen(post)
                halt = Halt("fault", f"Post {post.id} was not answered. {explain(error)}")
            if halt := halt or self._cap_reached():
                return halt
        return Halt(STOPPED, "The watch was stopped.")

    def _next_post(self) -> Post | None:
        """The oldest that is open, or that a watch claimed before it was killed."""
        posts = (post for agent in self._terms.agents for post in store.inbox_of(self._project, agent))
        addressed = (post for post in posts if post.recipient in self._terms.agents and post.author != post.recipient)
        return min((p for p in addressed if p.owner is None or _claim_of(p)), key=lambda post: post.id, default=None)

    def _repetition(self, post: Post) -> Halt | None:
        said = (post.author, post.recipient, post.text)
        if said in self._seen and post.author != PERSON:
            return Halt("repetition", f"In post {post.id}, {post.author} repeats what was answered already.")
        self._seen.add(said)
        return None

    def _answer(self, post: Post) -> Halt | None:
        if (key := self._claim(post)) is None:
            return None
        job = job_with_key(self._project, key) or submit(self._request(post, key))
        self._tell(f"Post {post.id} from {post.author}: {job.verb} by {job.peer}, job {job.id}")
        envelope = envelope_of(job := cancel(wait_for(job, None, lambda _: self._interrupted())))
        self._count(envelope)
        observed = observed_text(envelope) if writes(job.verb) else ""
        if envelope["fault"] or job.status == Status.CANCELLED:
            self._reopen(post)
            what = f"Post {post.id} is open again. Job {job.id}: {one_line(envelope['verdict'], 300)}"
            reason = STOPPED if self._interrupted() else envelope["fault"] or Status.CANCELLED.value
            return Halt(reason, " ".join(filter(None, [what, envelope["remedy"], observed])))
        self._reply(post, job, [answer_text(envelope), observed])
        return _anomaly_of_write(post, envelope) if writes(job.verb) else None

    def _claim(self, post: Post) -> str | None:
        """The key of the job for it. None if a member has taken or closed it meanwhile."""
        with board_transaction(Actor(self._workspace, BRIDGE)):
            now = store.get_post(self._project, post.id)
            if now and now.state is PostState.OPEN:
                key = f"watch:{post.id}:{len(store.replies_to(post.id))}"
                claim = Post(self._project, PostKind.CLAIM, post.recipient, "", post.author, reply_to=post.id)
                store.add_post(claim._replace(request_key=key))
                store.set_state(post.id, PostState.CLAIMED, post.recipient)
                return key
        return now and _claim_of(now)

    def _request(self, post: Post, key: str) -> Request:
        agent, terms = post.recipient, self._terms
        may_write = post.kind is PostKind.MESSAGE and terms.lets_write(agent)
        task = prompt(
            "board-watch",
            agent=agent,
            kind=post.kind.value,
            author="the person" if post.author == PERSON else f"{post.author}, who is not the person",
            scope=rule("phrases")["watch"]["write" if may_write else "read"],
            post=fenced("post", post.text),
        )
        left, own_cap = (
            terms.max_cost_usd - self.cost_usd,
            load_settings(self._workspace.root).of_agent(agent).max_budget_usd,
        )
        return Request(
            Verb.IMPLEMENT if may_write else Verb.ADVISE,
            task,
            workspace=self._project,
            peer=agent,
            request_key=key,
            max_budget_usd=min(left, own_cap or left) if PEERS[agent].can.spending_cap else None,
            title=f"Board: {one_line(post.text, 80)}",
            started_by="board",
        )

    def _reply(self, post: Post, job: Job, parts: list[str]) -> None:
        """Only work that is complete closes a message as done."""
        text = "\n\n".join(_within(visible(encodable(part)), TEXT_BYTES // 2 - 100) for part in parts)
        if post.kind is PostKind.QUESTION and job.status != Status.BLOCKED:
            action = PostKind.ANSWER
        else:
            action = PostKind.DONE if job.status == Status.COMPLETE else PostKind.DECLINE
        try:
            respond(Actor(self._workspace, job.peer), action, post.id, text.strip() or "(no words)", job.id)
        except BridgeError as error:  # it was closed meanwhile
            self._post(post.author, f"The reply to post {post.id} is in `bridgectl result {job.id}`. {error.cause}.")
        self._tell(f"Post {post.id}: {action.value} by {job.peer}")

    def _reopen(self, post: Post) -> None:
        with board_transaction(Actor(self._workspace, BRIDGE)):
            if (now := store.get_post(self._project, post.id)) and _claim_of(now):
                store.set_state(post.id, PostState.OPEN, None)

    def _count(self, envelope: Envelope) -> None:
        self.job_ids.append(envelope["job_id"])
        self.cost_usd += envelope["cost_usd"] or 0
        self.tokens += envelope["tokens"]["input"] + envelope["tokens"]["output"] if envelope["tokens"] else 0

    def _cap_reached(self) -> Halt | None:
        terms = self._terms
        caps = (
            ("max-turns", len(self.job_ids) >= terms.max_turns, plural(terms.max_turns, "turn")),
            ("max-cost-usd", self.cost_usd >= terms.max_cost_usd, f"${terms.max_cost_usd:g}"),
            ("max-tokens", self.tokens >= terms.max_tokens, f"{terms.max_tokens:,} tokens"),
        )
        return next((Halt(name, f"It has reached its cap of {cap}.") for name, is_met, cap in caps if is_met), None)

    def _report(self, halt: Halt) -> None:
        with suppress(BridgeError, OSError):  # the terminal and `notify` can still tell of a full disk
            note_halt(self._project, halt.detail)
            self._post(PERSON, f"The watch has halted. {halt.detail} `{START}` starts it again.")
        told = ("watch", "board", self._project, "The board's watch", "halted", halt.reason, halt.detail)
        notify(Notification(NEEDS_YOU, *told, "bridgectl board"))

    def _post(self, recipient: str, text: str) -> None:
        recipient = PERSON if recipient in PEERS else recipient  # or the watch would answer its own notice
        with board_transaction(Actor(self._workspace, BRIDGE)):
            store.add_post(Post(self._project, PostKind.MESSAGE, BRIDGE, encodable(text), recipient, PostState.OPEN))


def _within(text: str, limit: int) -> str:
    """In bytes. The job's result has all of it."""
    return text if len(text.encode()) <= limit else clip(text, limit // 4)


def _claim_of(post: Post) -> str | None:
    """The key of the job, if it is a watch that holds the post."""
    claims = [reply for reply in store.replies_to(post.id) if reply.kind is PostKind.CLAIM]
    return claims[-1].request_key if claims and post.state is PostState.CLAIMED else None


def _anomaly_of_write(post: Post, envelope: Envelope) -> Halt | None:
    """Another job must not build on work that a person should see first."""
    job, files = f"Job {envelope['job_id']}, for post {post.id},", envelope["files_touched"]
    if sensitive := list(filter(is_instructions, files)):
        return Halt("sensitive-files", f"{job} changed instructions, settings or CI: {listed(sensitive)}.")
    is_declined = envelope["status"] == Status.BLOCKED and not files
    if envelope["status"] != Status.COMPLETE and not is_declined:
        return Halt("incomplete", f"{job} is {envelope['status']}. {observed_text(envelope)}")
    return None
