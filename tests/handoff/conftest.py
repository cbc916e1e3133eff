import pytest

from tests.support.natives import Natives


@pytest.fixture
def natives(world):
    return Natives(world)
