"""When a finding that was not reported again counts as fixed."""

import pytest

from bridge.jobs.findings.ledger import Witness
from bridge.jobs.findings.rechecks.verdicts import Evidence, Said, Script, said_of, witness_of
from bridge.jobs.results.answer import Answer
from bridge.system.words import Status


@pytest.mark.parametrize(
    ("evidence", "witness"),
    [
        (Evidence(), None),
        (Evidence(was_edit_shown=True, was_disputed=True), None),  # no reviewer finished
        (Evidence(Script.PASSES), Witness.PROOF),
        (Evidence(said=Said.FIXED), Witness.REVIEWER),
        (Evidence(Script.FAILS, is_proven=True, said=Said.FIXED), None),
        (Evidence(Script.FAILS, said=Said.FIXED), Witness.REVIEWER),
        (Evidence(Script.UNDECIDED, is_proven=True, said=Said.NOTHING, was_edit_shown=True, was_disputed=True), None),
        (Evidence(said=Said.NOTHING), None),
        (Evidence(said=Said.NOTHING, was_edit_shown=True), Witness.REVIEWER),
        (Evidence(said=Said.NOTHING, was_edit_shown=True, has_successor=True), None),
        (Evidence(said=Said.NOTHING, was_disputed=True), Witness.REVIEWER),
        (Evidence(said=Said.OTHER, was_edit_shown=True, was_disputed=True), None),
    ],
)
def test_who_vouches_for_a_fix(evidence, witness):
    assert witness_of(evidence) is witness


@pytest.mark.parametrize(
    ("detail", "said"),
    [
        ("0a1b2c3d fixed: it adds now", Said.FIXED),
        ("- **0A1B2C3D** is resolved.", Said.FIXED),
        ("Fixed: [0a1b2c3d], by the new guard", Said.FIXED),
        ("0a1b2c3d not fixed", Said.OTHER),
        ("0a1b2c3d fixed? No.", Said.OTHER),
        ("0a1b2c3d fixed: only for lists", Said.OTHER),
        ("0a1b2c3d fixed in part", Said.OTHER),
        ("0a1b2c3d unsure: the caller is not shown", Said.OTHER),
        ("ffffffff fixed: another", Said.NOTHING),
    ],
)
def test_what_a_reviewer_s_note_says(detail, said):
    assert said_of("0a1b2c3d", Answer(Status.COMPLETE, "Done.", details=[detail])) is said
