"""`make projects`: each real project's own test command passes a healthy change and fails a broken one."""

from pathlib import Path

import pytest

from tests.projects.catalogue import chosen
from tests.projects.installing import install, listing
from tests.support.model import answer
from tests.support.world import PEERS


@pytest.fixture(params=chosen())
def project(request, world):
    return install(request.param, world)


@pytest.mark.timeout(900)
@pytest.mark.parametrize("where", [[], ["--worktree"]], ids=["checkout", "worktree"])
def test_a_healthy_change_passes_and_a_broken_one_fails(world, project, peer, where):
    world.configure("\n".join(f'{other}.executable = "absent"' for other in PEERS if other != peer))
    shared = [world.home / name for name in (".cache/uv", ".npm", ".cargo")]
    shared += [world.project / name for name in (".venv", "node_modules") if where]
    untouched = listing(*shared)

    def implement(script):
        edit = f"sed -i '{script}' {'../' * len(Path(project.package).parts)}{project.file}"
        world.model.script(peer, {"shell": edit}, answer(files_touched=[project.file]))
        flags = ["--peer", peer, *where, "--fix-rounds", "0", "--check", project.check]
        result = world.run("implement", *flags, "Change it", cwd=world.project / project.package)
        assert result["files_touched"] == [project.file], result
        return result, result["checks"][0]

    healthy, check = implement(project.healthy)
    assert (healthy["status"], check["state"], healthy["warnings"]) == ("complete", "passed", []), check
    broken, check = implement(project.broken)
    assert (broken["status"], check["state"], check["before"], check["remedy"]) == ("partial", "failed", "passed", None)
    assert listing(*shared) == untouched
