import pytest

from bridge.agents.registry import peers_for
from bridge.system.words import Verb


@pytest.fixture(params=peers_for(Verb.ADVISE))
def reader(request, world):
    """Every peer that can advise and review. `peer` is only those that can implement too."""
    world.configure_opencode()
    return request.param
