"""Builds a job's first prompt from `rules/`."""

from bridge.jobs.order import Order
from bridge.system.rules import prompt, rule


def build_prompt(order: Order, *context: str) -> str:
    request, phrases = order.request, rule("phrases")
    heading = "# Focus" if request.verb == "review" else "# Task"
    access = [phrases["access"][order.access.value], phrases.get(request.network, "")]
    return prompt(
        "job",
        verb=request.verb,
        seconds=f"{order.budget.seconds:g}",
        access=" ".join(access).strip(),
        asking=phrases["attended" if request.approvals else "unattended"],
        instructions=prompt("review-plan" if request.plan else request.verb),
        context="\n\n".join(filter(None, context)),
        task=f"{heading}\n{request.task}" if request.task.strip() else "",
        verdict=phrases["verdict"][request.verb],
    )
