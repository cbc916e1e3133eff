"""The generated pages of the reference say what the code's tables say."""

import pytest

from tests.manual.reference import GENERATED
from tests.manual.sample import DOCS


@pytest.mark.parametrize("page", GENERATED)
def test_a_generated_page_is_current(page, home):
    assert (DOCS / page).read_text() == GENERATED[page](), "Run `make manual`."
