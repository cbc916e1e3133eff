"""Why a changed path is not shown to a reviewer. The values are the reasons in an envelope's `coverage`."""

LOCK_FILE, GENERATED, BINARY, SECRET = "lock file", "generated", "binary", "looks like a secret"
EXCLUDED, EXCLUDED_BY_SETTING = "excluded by --exclude", "excluded by review.exclude"
OUTSIDE_PATHS, OUTSIDE_FOLDER = "outside --path", "outside --workspace"
UNSELECTED = (EXCLUDED, EXCLUDED_BY_SETTING, OUTSIDE_PATHS, OUTSIDE_FOLDER)
UNCHANGED = "unchanged since it was reviewed"
EXCUSED = (LOCK_FILE, GENERATED, BINARY, SECRET, UNCHANGED, *UNSELECTED)  # every other reason makes the review partial

SECRET_WITH_CODE = "looks like a secret, and may hold code"
TOO_LARGE, NO_ROOM = "too large for one part", "over the limit on parts"
DENIED, DENIED_BY_AGENT = "denied by deny_read", "denied by the agent's settings"
UNREADABLE, NOT_IN_CLONE, ENCRYPTED = "could not be read", "content is not in this clone", "encrypted"
IN_SUBMODULE = "submodule"
NEWLY_IGNORED, ONLY_STAGED = "ignored by this change", "staged, but not on the disk"
