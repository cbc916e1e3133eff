"""How the verbs differ, for all code that is not one verb's own."""

from typing import NamedTuple

from bridge.system.words import Verb


class VerbFacts(NamedTuple):
    writes: bool = False
    has_target: bool = False  # it is given a change or files, so its task is an optional focus
    runs_tests: bool = False  # worth a sandbox that costs tokens


VERBS: dict[str, VerbFacts] = {
    Verb.ADVISE: VerbFacts(),
    Verb.REVIEW: VerbFacts(has_target=True, runs_tests=True),
    Verb.IMPLEMENT: VerbFacts(writes=True, runs_tests=True),
}


def writes(verb: str) -> bool:
    """False for a newer bridge's verb too."""
    return verb in VERBS and VERBS[verb].writes
