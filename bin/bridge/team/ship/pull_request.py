"""Opens a ship's pull request through `gh`, once."""

from urllib.parse import quote

from bridge.jobs.pulls import gh
from bridge.jobs.pulls.address import repository_at
from bridge.store.team.loops import PullTargetJson
from bridge.system.errors import BridgeError
from bridge.workspace.root import Workspace


def pull_target(workspace: Workspace, remote: str, branch: str, base: str | None) -> PullTargetJson:
    """In the repository that gh picks, which for a fork is the one that it was forked from."""
    gh.program()
    host, repository = repository_at(gh.default_repository(workspace.root)) or ("", "")
    git = workspace.git
    urls = (git.optional("config", f"remote.{remote}.{key}") for key in ("pushurl", "url"))
    pushed_to = (
        repository_at(git.text("remote", "get-url", "--push", "--", remote)),
        repository_at(next(filter(None, urls), "")),
    )
    path = next((place[1] for place in pushed_to if place and place[0].lower() == host.lower()), None)
    if path is None:
        raise BridgeError(f"The remote {remote} is not on {host}, so it can have no pull request", "Leave out --pr.")
    default = gh.Api(host, workspace.root).get(f"repos/{repository}")["default_branch"]
    base = base if base and path.lower() == repository.lower() else default
    return {"host": host, "repository": repository, "head": f"{path.partition('/')[0]}:{branch}", "base": base}


def open_pull_request(workspace: Workspace, target: PullTargetJson, title: str, body: str) -> str:
    """Returns its URL. One that an interrupted call has opened is found again."""
    api, endpoint = gh.Api(target["host"], workspace.root), f"repos/{target['repository']}/pulls"
    if earlier := api.get(f"{endpoint}?state=all&head={quote(target['head'], safe='')}"):
        return str(earlier[0]["html_url"])
    return str(
        api.post(endpoint, {"title": title, "head": target["head"], "base": target["base"], "body": body})["html_url"]
    )
