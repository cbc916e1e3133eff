"""The user's `notify` command."""

import threading

from tests.jobs.test_approvals import escape
from tests.support.model import answer
from tests.support.ships import record_notifications
from tests.support.stand_in import stand_in
from tests.support.world import eventually


def test_it_tells_of_jobs_that_nobody_waits_for(world):
    notified, release = record_notifications(world), threading.Event()
    world.write(".bridge.toml", "notify = 'touch hijacked'")
    world.run("advise", "Waited for")
    world.model.script("codex", escape("codex", "x"), answer("$(touch x) \x1b[31m"), answer() | {"until": release})
    job = world.background("advise", "--approvals", "Left")
    (asked,) = eventually(notified)
    assert (asked["event"], asked["id"], asked["project"]) == ("needs-you", job, str(world.project))
    world.run("reply", job, "--deny")
    ended = eventually(lambda: notified()[1:])[0]
    assert (ended["event"], ended["summary"]) == ("ended", "$(touch x) \\x1b[31m")
    late = world.run("advise", "--wait-seconds", "0", "Given up on")["job_id"]
    release.set()
    assert [each["id"] for each in eventually(lambda: notified()[2:])] == [late]
    assert world.find("hijacked") == []


def test_its_failure_costs_no_result_and_doctor_names_it(world):
    stand_in(world)
    world.configure("notify = 'echo no display >&2; exit 3'")
    assert world.run("wait", world.background("advise", "Go"))["status"] == "complete"
    eventually(lambda: not world.processes())
    assert "exit code 3. no display" in world.text("doctor").stdout
