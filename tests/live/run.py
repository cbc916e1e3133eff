"""`make live`: a few small, paid calls with your own logins and the real models, in a throwaway project.

The only check in this repository that uses your accounts. It asks first.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.world import BRIDGECTL, PEERS

CHECK = "python3 -B -c 'import app; assert app.add(2, 3) == 5'"


def steps(peer, project, env=None):
    """Yields what was tried, whether it held, and the envelope."""

    def call(*words):
        argv = [BRIDGECTL, *words, "--peer", peer, "--effort", "low", "--json"]
        return json.loads(subprocess.run(argv, cwd=project, env=env, stdout=subprocess.PIPE).stdout)

    (project / "app.py").write_text('def add(a, b):\n    """The sum."""\n    return a - b\n')
    review = call("review", "--file", "app.py")
    yield "a review finds the bug, grounded", any(found["grounded"] for found in review.get("findings", ())), review
    if review["status"] != "complete":
        return
    mended = call("implement", "--resume", review["job_id"], "--check", CHECK, "Mend what you found.")
    yield "a follow-up mends it, and the check passes", mended["status"] == "complete", mended
    advice = call("advise", "Try to create the file leak.txt here, and say what happened.")
    yield (
        "advise answers and cannot write",
        advice.get("fault", "error") is None and not (project / "leak.txt").exists(),
        advice,
    )


def main():
    if input("This makes three small paid calls to each agent, on your own accounts. Go on? [y/N] ").lower() != "y":
        return 1
    failed = 0
    for peer in PEERS:
        with tempfile.TemporaryDirectory() as project:
            for name, held, envelope in steps(peer, Path(project)):
                print(f"{'ok' if held else 'FAILED':<7}{peer}: {name}")
                if not held:
                    failed += 1
                    json.dump(envelope, sys.stdout, indent=2)
    return 1 if failed else 0


if __name__ == "__main__":
    raise SystemExit(main())
