import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.world import PEERS, World

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A suite that a shell starts in the background ignores SIGINT, and so would every process that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def world():
    world = World()
    yield world
    world.close()


@pytest.fixture
def inside(world, monkeypatch):
    """The world, with this process in it: for tests that call the package directly."""
    for name in list(os.environ):
        if not name.startswith("PYTEST_"):
            monkeypatch.delenv(name)
    for name, value in world.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(world.project)
    return world


@pytest.fixture(params=PEERS)
def peer(request):
    return request.param
