"""Peers that misbehave in ways that the real programs cannot be made to."""

import hashlib

from bridge.agents.turn import Activity
from bridge.jobs.run.supervisor import read_events
from tests.support.stand_in import stand_in
from tests.support.world import eventually


def test_a_peer_that_stays_after_its_result_gives_that_result(world):
    stand_in(world, "start(); finish('Kept.'); time.sleep(600)")
    assert world.run("advise", "Hi")["verdict"] == "Kept."
    eventually(lambda: not world.processes())


def test_a_daemon_that_holds_the_pipe_neither_hangs_the_job_nor_survives_it(world):
    stand_in(world, "start(); subprocess.Popen(['sleep', '600'], start_new_session=True); sys.exit('It broke')")
    result = world.run("advise", "Hi")
    assert (result["fault"], result["verdict"]) == ("unknown", "It broke")
    eventually(lambda: not world.processes())


def test_an_approval_followed_by_a_hang_is_a_timeout(world):
    stand_in(world, "signal.signal(signal.SIGTERM, signal.SIG_IGN); start(); say('Approved.'); time.sleep(600)")
    result = world.run("advise", "--timeout-seconds", "2", "Hi")
    assert (result["status"], result["fault"]) == ("timeout", "timeout")
    assert "Approved" not in result["verdict"]
    assert "Approved" in result["partial_output"]
    eventually(lambda: not world.processes())


def test_a_failure_with_exit_code_0_is_a_failure(world):
    stand_in(world, "start(); say('Fine.'); emit(type='turn.failed', error=dict(message='Quota exceeded.'))")
    result = world.run("advise", "Hi")
    assert (result["fault"], result["verdict"]) == ("quota", "Quota exceeded.")


def test_lines_that_are_no_events_are_skipped(world):
    noise = r"""
        os.write(1, b'hello\n[1]\n\xff\xfe\n' + b'[' * 100000 + b'\n')
        emit(type='item.completed', item=dict(type='file_change', changes=[3]))
        emit(type='from.the.future'); start(); finish('Odd \ud800 text')
    """
    stand_in(world, noise)
    result = world.run("advise", "Hi")
    assert (result["status"], result["warnings"]) == ("complete", [])


def test_an_adapter_s_exception_is_a_warning_that_names_its_place():
    class Faulty:
        def read(self, message):
            yield Activity("message", "Kept.")
            yield message["missing"]

    kept, warning = read_events(Faulty(), b'{"type": "new"}')
    assert (kept.text, warning.kind) == ("Kept.", "warning")
    assert "KeyError('missing') at test_supervisor.py:" in warning.text


def test_one_event_over_the_limit_stops_the_job(world):
    stand_in(world, "start(); print('x' * (16 * 2**20 + 1)); finish()")
    assert world.run("advise", "Hi")["fault"] == "output-limit"


def test_endless_output_stops_the_job(world):
    stand_in(world, "start()\nwhile True: print('x' * 2**20)")
    assert world.run("advise", "Hi")["fault"] == "output-limit"


def test_a_transcript_keeps_its_head_and_tail_and_a_digest_of_long_output(world):
    body = """
        start()
        for n in range(900):
            item = dict(type='command_execution', exit_code=0, aggregated_output=f'<{n}>' * 5000)
            emit(type='item.completed', item=item)
        finish(details=['For the record.'])
    """
    stand_in(world, body)
    result = world.run("advise", "Hi")
    transcript = world.read(result["transcript_path"])
    assert len(transcript.encode()) <= 2 * 2**20
    assert all(mark in transcript for mark in ("<0>", "<899>", "entries left out", "For the record."))
    assert f"15000 bytes, SHA-256 {hashlib.sha256(b'<0>' * 5000).hexdigest()}" in transcript
    assert "For the record." not in result.stdout


def test_evidence_is_never_written_through_a_link(world):
    stand_in(world)
    (world.folder / "elsewhere").mkdir()
    (world.project / ".temp").symlink_to(world.folder / "elsewhere")
    result = world.run("advise", "Hi")
    assert (result["status"], result["transcript_path"]) == ("complete", None)
    assert "evidence" in result["warnings"][0]
    assert not list((world.folder / "elsewhere").iterdir())


def test_the_health_log_is_never_appended_through_a_link(world):
    stand_in(world)
    victim = world.write(world.folder / "victim", "mine")
    (world.project / ".temp/bridge").mkdir(parents=True)
    (world.project / ".temp/bridge/health.jsonl").symlink_to(victim)
    assert world.run("advise", "Hi")["warnings"]
    assert victim.read_text() == "mine"
