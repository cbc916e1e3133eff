"""What to do about a fault, in the terms of whatever started the job."""

import re
from string import Template

from bridge.agents.faults import Failure, Fault
from bridge.agents.programs import how_to_install_agent, missing_remedy
from bridge.agents.registry import BOTH, facts, other_than
from bridge.store.jobs import Job
from bridge.system.rules import rule
from bridge.system.sandbox.remedy import sandbox_remedy

_FLAG_OF_A_JOB = r"--(peer|model|resume|approvals|workspace|timeout-seconds|max-turns)\b"


def remedy_of(failure: Failure, job: Job, feature: str | None) -> str:
    """A loop, a gate or the board does not take a job's flags, so a remedy that names one is replaced."""
    remedy, table = failure.remedy or remedy_for(failure.fault, job.peer, job.id), rule("feature-remedies")
    if feature not in table["features"] or not re.search(_FLAG_OF_A_JOB, remedy):
        return remedy
    wording = Template(table["faults"].get(failure.fault.value, table["any_other"]))
    names = {"peer": job.peer, "other": other_than(job.peer), "verb": job.verb}
    return Template(wording.safe_substitute(table["features"][feature])).substitute(names)


def remedy_for(fault: Fault, peer: str, job_id: str) -> str:
    words = {} if peer == BOTH else facts(peer)._asdict()
    if fault is Fault.SANDBOX_UNAVAILABLE:
        words["sandbox"] = sandbox_remedy()
    elif words and fault is Fault.PEER_MISSING:
        words["missing"] = missing_remedy(peer)
    elif words and fault is Fault.PEER_INCOMPATIBLE:
        words["install"] = how_to_install_agent(peer, tested=True)
    return Template(rule("remedies")[fault.value]).safe_substitute(words, peer=peer, job_id=job_id)
