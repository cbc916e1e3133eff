import pytest

from tests.support.setup import User
from tests.support.sites import Sites


@pytest.fixture
def sites(world):
    if not Sites.possible():
        pytest.skip("needs a private network namespace, ip, socat, openssl and curl")
    sites = Sites(world)
    yield sites
    sites.close()


@pytest.fixture
def user(world):
    return User(world)
