"""A write job with checks, by a stand-in that runs one shell command in its first turn."""

import json

from tests.support.stand_in import stand_in

ADDS = "python3 -c 'import app; assert app.add(2, 2) == 4'"


def implement(world, command, *checks, flags=(), **options):
    (world.home / "prompts").write_text("")
    body = f"""
        open({str(world.home / "prompts")!r}, "a").write(json.dumps(prompt) + "\\n")
        session = sys.argv[sys.argv.index("resume") + 1] if "resume" in sys.argv else None
        if session:
            emit(type="thread.started", thread_id=session)
        else:
            start()
            subprocess.run({command!r}, shell=True, stdout=sys.stderr)
        finish()
    """
    stand_in(world, body)
    words = [word for check in checks for word in ("--check", check)]
    result = world.run("implement", "--peer", "codex", *words, *flags, "Do it", **options)
    result.warnings = [warning for warning in result["warnings"] if "not named by the peer" not in warning]
    return result


def fix_rounds(world):
    """The prompts of the last job's fix rounds."""
    return [json.loads(line) for line in (world.home / "prompts").read_text().splitlines()[1:]]
