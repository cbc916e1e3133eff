"""When a finding that was not reported again counts as fixed."""

import pytest

from bridge.jobs.findings.ledger import Witness
from bridge.jobs.findings.rechecks.verdicts import Said, Script, Signs, said_of, witness_of
from bridge.jobs.results.answer import Answer
from bridge.system.words import Status


@pytest.mark.parametrize(
    ("evidence", "witness"),
    [
        (Signs(), None),
        (Signs(was_edit_shown=True, was_disputed=True), None),  # no reviewer finished
        (Signs(Script.PASSES), Witness.PROOF),
        (Signs(said=Said.FIXED), Witness.REVIEWER),
        (Signs(Script.FAILS, is_proven=True, said=Said.FIXED), None),
        (Signs(Script.FAILS, said=Said.FIXED), Witness.REVIEWER),
        (Signs(Script.UNDECIDED, is_proven=True, said=Said.NOTHING, was_edit_shown=True, was_disputed=True), None),
        (Signs(said=Said.NOTHING), None),
        (Signs(said=Said.NOTHING, was_edit_shown=True), Witness.REVIEWER),
        (Signs(said=Said.NOTHING, was_edit_shown=True, has_successor=True), None),
        (Signs(said=Said.NOTHING, was_disputed=True), Witness.REVIEWER),
        (Signs(said=Said.OTHER, was_edit_shown=True, was_disputed=True), None),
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
