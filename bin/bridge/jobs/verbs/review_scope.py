"""Tells the reviewer what a review covers and by which guidelines, and records that in the result."""

from string import Template

from bridge.jobs.results.envelope import Outcome
from bridge.store.records import TargetJson
from bridge.system.rules import prompt, rule
from bridge.system.text import encodable, fenced, listed, plural
from bridge.system.words import TargetKind
from bridge.workspace.review.material import Material
from bridge.workspace.review.omissions import UNCHANGED, UNSELECTED
from bridge.workspace.review.pathspecs import from_root
from bridge.workspace.review.policy import GUIDELINES_FILE
from bridge.workspace.review.target import Target


def describe_target(target: Target, material: Material) -> str:
    phrase = "with-uncommitted" if target.kind == TargetKind.BRANCH and not target.head else target.kind
    phrase = "from-the-start" if target.kind == TargetKind.RANGE and not target.base else phrase
    text = Template(rule("phrases")["target"][phrase]).substitute(base=target.base, head=target.head)
    not_shown = sorted(path for path, reason in material.omitted.items() if reason not in (*UNSELECTED, UNCHANGED))
    if not_shown:
        text += f" Also changed, but not shown: {listed(not_shown, 30)}."
    if unselected := sum(reason in UNSELECTED for reason in material.omitted.values()):
        text += f" The user has left {plural(unselected, 'other changed file')} out of this review."
    return encodable(text)


def guidelines_section(material: Material) -> str:
    text = material.policy.guidelines
    return prompt("review-guidelines", guidelines=fenced("markdown", text)) if text else ""


def with_target(outcome: Outcome, target: Target, material: Material) -> Outcome:
    folder, paths, exclude, own_exclude = target.selection
    described: TargetJson = {
        "kind": target.kind,
        "base": target.base,
        "head": target.head,
        "tree": material.tree,
        "name": target.name,
        "commits": target.commits,
        "left_out": list(target.left_out),
        "folder": None if folder == "." else folder,
        "paths": [from_root(pattern) for pattern in paths],
        "exclude": [from_root(each) for each in dict.fromkeys((*exclude, *own_exclude, *material.policy.exclude))],
        "guidelines": GUIDELINES_FILE if material.policy.guidelines and material.parts else None,
    }
    if target.pull:
        described["url"] = target.pull.url
    outcome = outcome._replace(target=described).warned(*material.policy.warnings, *material.warnings)
    return outcome.lowered(material.shortfall) if material.shortfall else outcome
