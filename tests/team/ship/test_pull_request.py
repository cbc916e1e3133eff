"""A ship's pull request, through the real gh."""

import pytest

from tests.pulls.github import URL, GitHub
from tests.support.model import answer, finding
from tests.support.ships import CHECK, MENDS, ORDINARY, as_person


@pytest.fixture
def github(world):
    world.configure("allow_ship = true")
    github = GitHub(world)
    world.git("config", "credential.helper", "!gh auth git-credential")
    yield github
    github.close()


def test_it_is_opened_once_and_holds_what_was_observed(world, github):
    world.model.script("codex", MENDS[0], answer("All 500 tests pass.", files_touched=["app.py"]))
    nit = finding("Ask @octocat <img src=x>", "low", "app.py", 2, "return a + b")
    world.model.script("claude", ORDINARY, answer("Fine.", findings=[nit]))
    github.on_post = lambda store: store() and None  # it is made, but the answer is lost
    stopped = as_person(world, "ship", "--pr", *CHECK, "Make add() add")
    assert (stopped["pushed"], stopped["state"], "pull request is missing" in stopped["detail"]) == (
        True,
        "stopped",
        True,
    )
    ship = as_person(world, "ship", "resume", stopped["ship_id"])
    (pull,) = github.opened
    assert (ship["state"], ship["pull_request"]) == ("done", f"{URL}/pull/1")
    assert (pull["title"], pull["head"], pull["base"]) == ("Make add() add", f"octo:{ship['branch']}", "main")
    assert github.git("rev-parse", ship["branch"]) == ship["commit"]
    facts = (ship["commit"], "`app.py`: 1 added, 1 removed", "app.py`: passed", "Ask `@octocat` \\<img", "shown 1 file")
    assert [fact for fact in facts if fact not in pull["body"]] == []
    assert "500 tests" not in pull["body"]
