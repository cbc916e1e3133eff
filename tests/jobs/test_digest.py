"""When two requests are the same input."""

import pytest

from bridge.jobs.intake.digest import request_digest
from bridge.jobs.intake.request import Request

pytestmark = pytest.mark.quick
REQUEST = Request("review", "Look", base="main", request_key="k")


def test_a_request_has_the_digest_that_the_first_release_gave_it():
    assert request_digest(REQUEST, ".") == "2f28f60922bfaa8ec651088c6590e52febb4aeaa7d222debdd01335a7d8fe136"
