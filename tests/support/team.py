"""Steps for the scripted model as an implementer and as a reviewer."""

from tests.support.model import answer, finding

WRONG = "return a - b"
QUOTA = {
    "status": 429,
    "body": {"error": {"type": "insufficient_quota", "code": "insufficient_quota", "message": "No."}},
}


def appends(line, path="app.py", **said):
    """A turn that adds a line, so that a write which was repeated shows."""
    return [{"shell": f"echo '{line}' >> {path}"}, answer(f"Added {line}.", files_touched=[path], **said)]


def objects(title="It subtracts", severity="high", path="app.py", quote=WRONG):
    return answer("Not yet.", findings=[finding(title, severity, path, 2, quote)])


def approves():
    return answer("Fine.")
