import pytest

from tests.pulls.github import GitHub


@pytest.fixture
def github(world):
    github = GitHub(world)
    yield github
    github.close()
