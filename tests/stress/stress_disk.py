"""The drawn repositories of tests/workspace, two thousand times."""

import pytest

from tests.workspace.promises import check_draw

DRAWS, BATCH = 2000, 20


@pytest.mark.parametrize("first", range(0, DRAWS, BATCH))
def test_in_any_repository_all_is_reported_undone_applied_and_kept(inside, first):
    for seed in range(first, first + BATCH):
        print("seed", seed)
        check_draw(inside, seed)
