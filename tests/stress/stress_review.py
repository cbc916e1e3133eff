"""Reviews of the drawn repositories of tests/workspace, two thousand times."""

import pytest

from tests.workspace.reviewing import check_draw

DRAWS, BATCH = 2000, 20


@pytest.mark.parametrize("first", range(0, DRAWS, BATCH))
def test_every_changed_path_is_shown_to_the_reviewer_or_lowers_the_result(inside, first):
    for seed in range(first, first + BATCH):
        print("seed", seed)
        check_draw(inside, seed)
