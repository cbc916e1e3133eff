"""What must hold for any drawn repository and any drawn actions, judged by a plain walk of the folder."""

from random import Random

from bridge.jobs.changes import actions
from bridge.system.files import remove_folder
from bridge.web.diff import DiffWindow, diff_of_job
from tests.workspace.direct import run_job
from tests.workspace.drawing import differences, draw_actions, draw_repository, git, walk


def check_draw(world, seed):
    random, folder = Random(seed), world.folder / f"draw-{seed}"
    root = draw_repository(random, folder)
    in_checkout(random, root)
    in_worktree(random, root)
    remove_folder(folder)


def in_checkout(random, root):
    before, hidden = walk(root), ignored_by_git(root)
    job, outcome = run_job(root, lambda folder: draw_actions(random, folder))
    after = walk(root)
    assert_reported(outcome, before, after)
    was_file = differences(before, after) & set(files_of(before))
    assert was_file & set(outcome.files_touched) == was_file - hidden
    assert [file["path"] for file in diff_of_job(job, DiffWindow())["files"]] == list(outcome.files_touched)

    if random.random() < 0.3:
        git(root, "gc", "--quiet", "--prune=now", check=False)
    undone = actions.undo(actions.find_change(job.id), everything=True)
    assert ([*undone.conflicts, *undone.left, *undone.lost], walk(root)) == ([], before)
    if undone.change_id:
        redone = actions.undo(actions.find_change(undone.change_id))
        assert walk(root) == after
        actions.undo(actions.find_change(redone.change_id))
        assert walk(root) == before


def in_worktree(random, root):
    checkout, seen = walk(root), {}

    def act(folder):
        seen["start"], seen["folder"] = walk(folder), folder
        draw_actions(random, folder)

    job, outcome = run_job(root, act, worktree=True)
    start, end = seen["start"], walk(seen["folder"])
    assert_reported(outcome, start, end)
    assert {path: checkout.get(path) for path in start if start[path][0] != "folder"} == files_of(start)
    assert set(files_of(checkout)) - set(start) <= ignored_by_git(root)
    assert walk(root) == checkout
    assert_kept_if_only_copy(job, start, end, checkout)

    applied = actions.apply(job)
    if applied.conflicts:  # only an ignored file of the checkout can be in the way
        assert walk(root) == checkout
        assert all(any(related(path, other) for other in set(checkout) - set(start)) for path in applied.conflicts)
    else:
        expected = files_of(checkout) | {path: files_of(end).get(path) for path in outcome.files_touched}
        assert files_of(walk(root)) == {path: file for path, file in expected.items() if file}
        assert_kept_if_only_copy(job, start, end, walk(root))
        actions.undo(actions.find_change(job.id))
        assert walk(root) == checkout
    actions.discard(job)
    assert (seen["folder"].parent.exists(), git(root, "branch", "--list", "bridge/*")) == (False, "")


def assert_reported(outcome, before, after):
    """Each difference is named, or a folder above it is. A folder that only came or went with files needs no word."""
    changed, touched = differences(before, after), set(outcome.files_touched)
    apart = {change.path.removesuffix("/") for change in outcome.ignored_touched}
    for path in changed - touched - apart:
        is_implied = "folder" in (before.get(path) or after[path]) and not (path in before and path in after)
        assert any(path.startswith(f"{other}/") for other in apart) or (
            is_implied and any(other.startswith(f"{path}/") for other in touched)
        ), path
    assert touched <= changed
    assert (outcome.unobserved, outcome.status) == ([], "complete")


def assert_kept_if_only_copy(job, start, end, checkout):
    made = {path for path, file in files_of(end).items() if file[2] != start.get(path, [0, 0, None])[2]}
    only_copies = {path for path in made if checkout.get(path, [0, 0, None])[2] != end[path][2]}
    assert actions.at_risk(job) or not only_copies
    assert actions.at_risk(job) is None or start != end


def files_of(found):
    return {path: file for path, file in found.items() if file[0] in ("file", "link")}


def related(one, other):
    return f"{one}/".startswith(f"{other}/") or other.startswith(f"{one}/")


def ignored_by_git(root):
    """The files that no repository, the checkout or one inside it, would list."""
    found, listed = walk(root), set()
    inner = [path.removesuffix(".git") for path, (kind, *_) in found.items() if kind == "repository"]
    for prefix in sorted(["", *inner]):
        if prefix and not {prefix, prefix[:-1]} & listed:
            continue
        if git(root / prefix, "rev-parse", "--git-dir", check=False):
            names = git(root / prefix, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
            listed |= {prefix + name for name in names.split("\0")}
        else:  # a repository that git cannot open, such as a moved submodule, ignores nothing
            listed |= {path for path in found if path.startswith(prefix)}
    return set(files_of(found)) - listed
