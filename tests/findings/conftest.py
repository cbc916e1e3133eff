import pytest

from tests.findings.project import Project


@pytest.fixture
def project(world):
    return Project(world)
