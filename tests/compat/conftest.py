import pytest

from tests.compat.pinned import RELEASES, restore


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def ids(release, world):
    """Puts the release's store into the world, and names what is in it."""
    return restore(release, world)
