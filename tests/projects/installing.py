"""Makes a fetched project the project of a test's world."""

import shutil
from pathlib import Path

from tests.projects.catalogue import FETCHED, PROJECTS, UV, toolchain


def install(name, world):
    project, fetched = PROJECTS[name], FETCHED / name
    (world.project / "app.py").unlink()
    for source, target in (("source", world.project), ("home", world.home)):
        assert world.execute("cp", "-a", f"{fetched / source}/.", target).returncode == 0
    cargo = [str(Path(path).parent) for path in [shutil.which("cargo")] if path]
    world.env |= toolchain() | {"PATH": ":".join([str(UV / "bin"), world.env["PATH"], *cargo])}
    if not (world.project / "node_modules").exists():
        installed = world.execute("bash", "-c", project.install, env={"UV_OFFLINE": "1"})
        assert installed.returncode == 0, installed
    world.commit()
    return project


def listing(*folders):
    return {path: path.lstat().st_mtime_ns for folder in folders for path in folder.rglob("*")}
