"""Real projects, pinned. Run as a program, it fetches them with their dependencies into the tests' cache.

Each gets a home of its own there, so that a test can start from the warm caches that its user would have.
"""

import inspect
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tests.support.prepare import CACHE, once

FETCHED = CACHE / "projects"
UV, UV_PIN = CACHE / "uv", "uv==0.13.15"
PUBLISHED_BY = "2026-12-01"  # pins the dependencies that no lock file does
NPM_INSTALL = f"npm install --ignore-scripts --no-audit --no-fund --before {PUBLISHED_BY}"


class Project(NamedTuple):
    fetch: Callable[[Path], None]
    install: str  # run once with the network, and then in each test without
    check: str
    file: str  # the one that the peer changes
    healthy: str  # sed scripts
    broken: str
    package: str = "."


def unpack(command, target, inside="*"):
    """Runs a command that downloads one archive, and moves a folder of that archive to the target."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        (archive,) = folder.iterdir()
        if archive.suffix == ".deb":
            subprocess.run(["dpkg-deb", "--extract", archive, folder / "files"], check=True)
        else:
            with tarfile.open(archive) as files:
                files.extractall(folder / "files", filter="data")
        (source,) = (folder / "files").glob(inside)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source, target)


def sdist(name, version):
    return [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--no-binary", name, f"{name}=={version}"]


def npm_package(spec, target):
    unpack(["npm", "pack", "--silent", spec], target)


def fastapi_app(target):
    unpack(sdist("fastapi", "0.168.5"), target / "app", "*/docs_src/app_testing/app_b")


def npm_workspace(target):
    """No registry serves a whole workspace, so one is made of two packages of which the one needs the other."""
    npm_package("@fastify/cors@11.1.0", target / "packages/cors")
    npm_package("fastify-plugin@5.1.0", target / "packages/plugin")
    (target / "package.json").write_text(json.dumps({"private": True, "workspaces": ["packages/*"]}))


PROJECTS = {
    "click": Project(
        lambda target: unpack(sdist("click", "8.5.1"), target),
        "uv sync --quiet",
        "uv run pytest -q",
        "src/click/formatting.py",
        "$a # A remark.",
        "$a raise OSError",
    ),
    "fastapi_app": Project(
        fastapi_app,
        f"uv venv -q && uv pip install -q --exclude-newer {PUBLISHED_BY} fastapi httpx pytest",
        "source .venv/bin/activate && pytest -q",
        "app/main.py",
        "$a # A remark.",
        "s/status_code=404/status_code=410/",
    ),
    # A src layout, which only the editable install makes importable.
    "itsdangerous": Project(
        lambda target: unpack(sdist("itsdangerous", "2.2.0"), target),
        f"uv venv -q && uv pip install -q --exclude-newer {PUBLISHED_BY} -e . pytest freezegun",
        ".venv/bin/pytest -q",
        "src/itsdangerous/encoding.py",
        "$a # A remark.",
        "$a raise OSError",
    ),
    "npm_package": Project(
        lambda target: npm_package("@fastify/cors@11.1.0", target),
        NPM_INSTALL,
        "npm test",
        "index.js",
        "$a // A remark.",
        "s/optionsSuccessStatus: 204/optionsSuccessStatus: 200/",
    ),
    # The change is in another package than the check, which reaches it through a link in node_modules.
    "npm_workspace": Project(
        npm_workspace,
        NPM_INSTALL,
        "npm run test:unit",
        "packages/plugin/plugin.js",
        "$a // A remark.",
        '$a throw new Error("broken")',
        "packages/cors",
    ),
    "cargo_crate": Project(
        lambda target: unpack(
            ["apt-get", "-qq", "download", "librust-strsim-dev=0.10.0-1"], target, "usr/share/cargo/registry/*"
        ),
        "cargo test --quiet --no-run",
        "cargo test",
        "src/lib.rs",
        "1s/$/ A remark./",
        "s/count += 1/count += 2/",
    ),
}


def toolchain():
    """The variables that a scratch home needs to find this machine's Rust."""
    rustup = Path(os.environ.get("RUSTUP_HOME") or Path.home() / ".rustup")
    return {"RUSTUP_HOME": str(rustup)} if rustup.is_dir() else {}


def fetch(name):
    project, folder = PROJECTS[name], FETCHED / name
    stamp, wanted = folder / "stamp", inspect.getsource(project.fetch) + project.install
    if stamp.exists() and stamp.read_text() == wanted:
        return
    shutil.rmtree(folder, ignore_errors=True)
    project.fetch(folder / "source")
    (folder / "source/.gitignore").write_text(".venv/\nnode_modules/\n__pycache__/\ncoverage/\ntarget/\n")
    (folder / "home").mkdir()
    path = os.pathsep.join([str(UV / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | toolchain() | {"HOME": str(folder / "home"), "PATH": path}
    subprocess.run(project.install, shell=True, cwd=folder / "source", env=env, check=True, stdout=sys.stderr)
    shutil.rmtree(folder / "source/.venv", ignore_errors=True)  # it names its own path, so each test makes one
    stamp.write_text(wanted)


def chosen():
    return os.environ.get("PROJECTS", "").split() or list(PROJECTS)


if __name__ == "__main__":
    # Apart from the tests' own tools, where it would take pip's place in the tests of installing.
    once(UV / "stamp", UV_PIN, [sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--target", UV, UV_PIN])
    for name in chosen():
        fetch(name)
