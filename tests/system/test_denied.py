"""The patterns of `deny_read` mean what they mean to git."""

import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bridge.system.denied import DenyList
from bridge.system.errors import BridgeError

FILES = ["a.pem", "b", "d/a.pem", "d/b/c", "d/e/b", "e/d/[x]", "e/é ü", "lib/a"]
NAMES = ["*", "**", "*.pem", "b", "d", "e", "?", "[a-c]", "[^b]", "[!d]*", "\\[x\\]", "é*", "lib"]
PATTERNS = st.builds(
    lambda start, names, end: start + "/".join(names) + end,
    st.sampled_from(["", "/"]),
    st.lists(st.sampled_from(NAMES), min_size=1, max_size=3),
    st.sampled_from(["", "/", "  "]),
)


@pytest.fixture
def project(tmp_path):
    root = tmp_path.resolve() / "pro[j]ect"
    for name in FILES:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return root


@settings(max_examples=300, suppress_health_check=list(HealthCheck))
@given(PATTERNS)
def test_matching_and_finding_agree_with_git(project, pattern):
    git = ["git", f"--git-dir={project.parent}/git", f"--work-tree={project}"]
    if not (project.parent / "git").exists():
        subprocess.run(["git", "init", "--quiet", "--bare", project.parent / "git"], check=True)
    listed = subprocess.check_output(
        [*git, "ls-files", "-zoi", f"--exclude={pattern.rstrip()}"], cwd=project, text=True
    )
    denied, ignored = DenyList([pattern], project), set(listed.split("\0")[:-1])
    assert {name for name in FILES if denied.covers(name)} == ignored
    found = denied.find()
    assert {name for name in FILES if any((project / name).is_relative_to(path) for path in found)} == ignored


def test_an_absolute_path_binds_the_checkout_s_copies_and_a_link_s_target(project, monkeypatch):
    copy = project.with_name("copy")
    (copy / "d").mkdir(parents=True)
    (copy / "d/a.pem").touch()
    (project / "link").symlink_to("b")
    (project.parent / "home").symlink_to(project)
    monkeypatch.setenv("HOME", str(project.parent / "home"))
    assert DenyList(["~/d/*.pem", "link"], project).find(copy) == [copy / "d/a.pem", project / "b", project / "d/a.pem"]


def test_a_project_s_lib_is_not_the_machine_s(project):
    assert DenyList(["/lib"], project).find() == [project / "lib"]


@pytest.mark.parametrize("pattern", ["", " ", "/", ".", "!a", "#a", "~a", "../a", "a[", "a\\", "a\nb", "[[:digit:]]"])
def test_a_bad_pattern_is_named(project, pattern):
    with pytest.raises(BridgeError) as error:
        DenyList([pattern], project)
    assert repr(pattern) in error.value.cause
