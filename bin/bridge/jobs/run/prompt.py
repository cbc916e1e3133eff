"""Builds a job's first prompt from `rules/`."""

from string import Template

from bridge.agents.restrictions import Shell
from bridge.agents.turn import Access, Turn
from bridge.jobs.intake.order import Order
from bridge.jobs.intake.request import AUTO
from bridge.jobs.verbs.table import VERBS
from bridge.system.rules import prompt, rule
from bridge.system.text import encodable, listed, one_line


def build_prompt(order: Order, *context: str) -> str:
    request, phrases = order.request, rule("phrases")
    heading = "# Focus" if VERBS[request.verb].has_target else "# Task"
    return prompt(
        "job",
        verb=request.verb,
        seconds=f"{order.budget.seconds:g}",
        asking=phrases[
            "auto-approved" if request.approver == AUTO else "attended" if request.approvals else "unattended"
        ],
        instructions=prompt("review-plan" if request.plan else request.verb),
        context="\n\n".join(filter(None, context)),
        task=f"{heading}\n{request.task}" if request.task.strip() else "",
        verdict=phrases["verdict"][request.verb],
    )


def describe_access(turn: Turn) -> str:
    """Where the peer is and what it can do there, with this agent on this machine."""
    phrases, shell = rule("phrases")["access"], turn.confinement.shell
    sentences = [phrases[turn.access.value]]
    if turn.access is not Access.FULL:
        sentences.append(phrases["commands"][f"any-{turn.access.value}" if shell is Shell.ANY else shell.value])
    if turn.network == "github-read":
        sentences.append(phrases["github-read"])
    if turn.deny_read:
        sentences.append(phrases["denied"])
    if turn.hides_git and turn.confinement.hides_paths:
        sentences.append(phrases["no-git"])
    if turn.launch.folder != turn.root:
        sentences.append(phrases["package"])
    if turn.session:
        sentences.append(phrases["follow-up"])
    text = Template(" ".join(sentences)).substitute(
        writable="the project" if turn.writable == turn.root else turn.writable.relative_to(turn.root).as_posix(),
        denied=listed([one_line(pattern, 200) for pattern in turn.deny_read], 20),
        package=turn.package.as_posix(),
        root=turn.root,
    )
    return encodable(f"# Access\n{text}")
