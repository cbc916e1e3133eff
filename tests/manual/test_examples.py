"""The manual's examples show what their commands really print."""

import pytest

from tests.manual.examples import with_real_output
from tests.manual.sample import DOCS
from tests.manual.scenarios import SCENARIOS


@pytest.mark.parametrize("page", SCENARIOS)
def test_an_example_is_current(page, world):
    assert (DOCS / page).read_text() == with_real_output(page, world), "Run `make manual`."
