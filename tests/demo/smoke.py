"""A review through each real agent with the installed package, for systems on which the whole suite cannot run."""

import os
import sys

from tests.support.world import PEERS, World


def main():
    world = World()
    if os.name == "nt":
        world.env |= {name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC", "PATHEXT", "TEMP")}
        world.env["USERPROFILE"] = str(world.home)
    try:
        world.write("new.py", "x = 1\n")
        for peer in PEERS:
            result = world.execute(sys.executable, "-m", "bridge", "review", "--peer", peer, "--json")
            assert (result["status"], result["coverage"]["reviewed"]) == ("complete", ["new.py"]), result
            print(f"{peer}: ok")
    finally:
        world.close()


if __name__ == "__main__":
    main()
