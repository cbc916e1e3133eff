import pytest

from tests.workspace.reviewing import check_draw


@pytest.mark.parametrize("seed", range(15))
def test_every_changed_path_is_shown_to_the_reviewer_or_lowers_the_result(inside, seed):
    check_draw(inside, seed)
