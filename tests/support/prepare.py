"""Installs what the tests need into the user's cache, and prints the Python to run them with.

Nothing goes into the checkout, because Codex copies ignored files into its plugin cache too.
"""

import importlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("BRIDGE_DEV_CACHE") or Path.home() / ".cache" / "bridge-dev")
VENV = CACHE / f"venv-{sys.version_info.major}.{sys.version_info.minor}"
PYTHON = VENV / ("Scripts" if os.name == "nt" else "bin") / "python"
AGENTS = CACHE / "agents"
WHEELS = VENV / "wheels"


def once(stamp, wanted, *commands):
    if stamp.exists() and stamp.read_text() == wanted:
        return
    for command in commands:
        subprocess.run(command, check=True, stdout=sys.stderr, shell=os.name == "nt")
    stamp.write_text(wanted)


def main():
    requirements = ROOT / "tests" / "requirements.txt"
    core = ROOT / "rules" / "packages" / "core.txt"
    once(
        VENV / "stamp",
        "".join(path.read_text() for path in [requirements, *sorted(core.parent.iterdir())]),
        [sys.executable, "-m", "venv", VENV],
        [PYTHON, "-m", "pip", "install", "--quiet", "-r", requirements],
        # The installation tests have no network, and install from this folder.
        [PYTHON, "-m", "pip", "download", "--quiet", "--dest", WHEELS, "-r", core, "hatchling"],
    )
    if "--no-agents" not in sys.argv:
        install_agents()
    print(PYTHON)


def install_agents():
    sys.path.insert(0, str(ROOT / "bin"))
    agents = importlib.import_module("bridge.agents.registry").AGENTS.values()
    pins = [f"{agent.facts.package}@{agent.facts.tested}" for agent in agents if agent.facts.tested]
    packages = sorted(pins, key=lambda pin: pin.lstrip("@"))
    AGENTS.mkdir(parents=True, exist_ok=True)
    # Grok's install script unpacks into GROK_HOME, which must not be the user's own.
    os.environ["GROK_HOME"] = str(AGENTS / "grok-home")
    once(
        AGENTS / "stamp",
        " ".join(packages),
        ["npm", "install", "--prefix", AGENTS, "--no-audit", "--no-fund", "--ignore-scripts=false", *packages],
    )


if __name__ == "__main__":
    main()
