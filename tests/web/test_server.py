import json
import pkgutil
import signal
from importlib import import_module

import psutil

from bridge.web import routes
from tests.support.page import Ui, png
from tests.support.stand_in import stand_in


def test_only_the_page_itself_gets_in(world, ui):
    chat, message = f"{ui.url}api/chat", b'{"text": "Hi"}'
    refused = [
        ui.fetch(f"{ui.origin}/"),
        ui.fetch(f"{ui.origin}/api/jobs"),
        ui.fetch(f"{ui.origin}/%ff%c3%a9/api/jobs"),
        ui.fetch(f"{ui.url[:-2]}/api/jobs"),
        ui.fetch(chat, Host=f"rebound.example:{ui.port}"),
        ui.fetch(chat, Origin="http://other.example"),
        ui.fetch(chat, message),
        ui.fetch(chat, message, Origin="null"),
        ui.fetch(chat, message, Origin="http://127.0.0.1:1"),
    ]
    assert [response.status for response in refused] == [403] * len(refused)
    assert ui.get("chat")["messages"] == []
    assert ui.fetch(chat, message, Origin=ui.origin).status == 200
    assert ui.fetch(ui.url, Host=f"localhost:{ui.port}").status == 200
    assert [ui.fetch(f"{ui.url}{path}").status for path in ("../server.py", "%2e%2e/server.py")] == [404, 404]
    for response in (refused[0], ui.fetch(ui.url), ui.fetch(f"{ui.url}js/app.js"), ui.fetch(chat)):
        policy = response.headers["Content-Security-Policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    listening = [each.laddr for each in psutil.Process(ui.process.pid).net_connections() if each.status == "LISTEN"]
    assert listening == [("127.0.0.1", ui.port)]


def test_a_second_launch_takes_a_free_port_and_its_own_token_and_both_stop_cleanly(world, ui):
    second = Ui(world, ui.port)
    assert second.port != ui.port
    assert second.fetch(ui.url.replace(ui.origin, second.origin)).status == 403
    for each, number in ((ui, signal.SIGINT), (second, signal.SIGTERM)):
        assert each.get("jobs")["project"] == "project"
        each.process.send_signal(number)
        assert (each.process.communicate(), each.process.returncode) == (("", ""), 0)
    assert "no port" in world.run("ui", "--port", "70000")["error"]


def test_before_there_is_a_database_every_list_answers(ui):
    modules = [import_module(f"{routes.__name__}.{each.name}") for each in pkgutil.iter_modules(routes.__path__)]
    every = [route for module in modules for route in module.ROUTES]
    paths = [route.path[1:] for route in every if "GET" in route.methods and "{" not in route.path]
    statuses = {path: ui.fetch(f"{ui.url}api/{path}").status for path in paths}
    assert ("attention" in statuses, statuses) == (True, dict.fromkeys(paths, 200))


def test_bad_input_gets_its_cause(ui):
    cases = {
        "not JSON": json.load(ui.fetch(f"{ui.url}api/chat", b"[" * 100_000, Origin=ui.origin)),
        "state its length": json.load(ui.fetch(f"{ui.url}api/chat", b"", Origin=ui.origin, Content_Length="99999999")),
        "does not fit": ui.post("chat", text=1),
        "not valid UTF-8": ui.post("chat", text="\ud800"),
        "not base64": ui.post("chat", text="", images=["é"]),
        "not a PNG": ui.post("chat", text="", images=["PHN2Zy8+"]),
        "whole number": ui.get("chat?before=" + "9" * 30),
        "Give 1 to 366": ui.get("usage?days=0"),
        "no job": ui.post("jobs/nothing/undo"),
        "no loop": ui.post("loops/nothing/pause"),
        "needs a task": ui.post("loops", task=" "),
        "does not take “Work in a worktree”": ui.post("jobs", verb="advise", task="Hi", worktree=True),
        "no such outcome": ui.get("search?outcome=x"),
        "longer than 1000": ui.get("search?text=" + "x" * 1001),
        "no finding": ui.post("findings/0/reopen"),
        "no post 7": ui.post("board/posts/7", kind="done"),
        "no message 7": ui.post("chat/7/withdraw"),
    }
    assert {cause: reply for cause, reply in cases.items() if cause not in reply["error"]} == {}


def test_another_project_s_jobs_and_images_are_out_of_reach(world, ui):
    stand_in(world)
    image = world.write(world.folder / "other" / "a.png", png())
    job = world.run("advise", "--peer", "codex", "Hi", cwd=image.parent)["job_id"]
    (number,) = world.run("chat", "--image", image, cwd=image.parent)["image_ids"]
    assert (ui.get("jobs")["jobs"], ui.get(f"jobs/{job}")["state"]) == ([], "missing")
    assert (ui.get("search?text=Hi")["jobs"], ui.post("jobs", verb="advise", task="Hi", resume=job)["state"]) == (
        [],
        "missing",
    )
    assert "no such image" in ui.get(f"chat/images/{number}")["error"]


def test_a_diff_names_what_it_does_not_show(world, ui):
    body = """
        start()
        open("a (odd)\\nname", "w").write("x\\n")
        open("binary", "wb").write(bytes(9))
        open("huge", "w").write("x" * 17 * 2**20)
        open("long", "w").write("x\\n" * 20_100)
        os.remove("app.py")
        finish()
    """
    stand_in(world, body)
    job = world.run("implement", "--peer", "codex", "Go")["job_id"]
    files = ui.get(f"jobs/{job}/diff")["files"]
    assert [(file["path"], file["how"], len(file["lines"]), file["lines_left_out"]) for file in files] == [
        ("a (odd)\nname", "new", 1, 0),
        ("app.py", "deleted", 2, 0),
        ("binary", "binary", 0, 0),
        ("huge", "too large, or a submodule", 0, 0),
        ("long", "new", 19_997, 103),
    ]
    rest = ui.get(f"jobs/{job}/diff?path=long&skip_lines=19997")["files"]
    assert [(len(file["lines"]), file["lines"][-1][0], file["lines_left_out"]) for file in rest] == [(103, 20_100, 0)]
