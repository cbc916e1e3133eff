import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bridge.store.team.board import PostKind
from bridge.system.errors import BridgeError
from bridge.team.board import claims, posts, reading
from bridge.team.board.actor import TEXT_BYTES, resolve_actor
from bridge.workspace.root import find_workspace
from tests.support.world import BRIDGECTL, ROOT, eventually


@pytest.fixture
def seats(inside):
    return [resolve_actor(find_workspace(), host) for host in ("terminal", "claude", "codex")]


def inbox(actor):
    return [post["text"] for post in reading.inbox(actor)["posts"]]


def test_work_goes_from_one_agent_s_shell_to_the_other_s_inbox_and_back(world):
    claude, codex = {"env": {"CLAUDECODE": "1"}}, {"env": {"CODEX_THREAD_ID": "t"}}
    number = world.run("board", "post", "--to", "@Codex", "Mend", "add", **claude)["post_id"]
    assert [(post["from"], post["text"]) for post in world.run("board", "inbox", **codex)["posts"]] == [
        ("claude", "Mend add")
    ]
    assert world.run("board", "claim", number, **codex)["owner"] == "codex"
    assert "claimed by codex" in world.text("board").stdout
    assert world.run("board", "done", number, "--text-file", "-", stdin="\ufeffMended\r\n", **codex)["state"] == "done"
    news = world.run("board", "read", **claude)["posts"]
    assert [(post["kind"], post["text"], post["reply_to"]) for post in news] == [
        ("claim", "", number),
        ("done", "Mended", number),
    ]
    present = {member["name"] for member in world.run("board", "who")["members"] if member["present"]}
    assert (present, world.run("board")["messages"]) == ({"claude", "codex", "user"}, [])


def test_a_post_to_all_stays_open_for_those_who_have_not_responded(seats):
    user, claude, codex = seats
    number = posts.publish(user, PostKind.MESSAGE, "Anyone?")["post_id"]
    assert posts.respond(claude, PostKind.DECLINE, number)["state"] == "open"
    assert [inbox(actor) for actor in seats] == [[], [], ["Anyone?"]]
    assert posts.respond(codex, PostKind.ACK, number)["state"] == "open"
    assert inbox(codex) == []
    posts.respond(claude, PostKind.CLAIM, number)
    assert inbox(claude) == ["Anyone?"]
    assert posts.respond(codex, PostKind.ACK, number, "Good")["owner"] == "claude"
    with pytest.raises(BridgeError, match="claimed by claude"):
        posts.respond(codex, PostKind.DONE, number)
    assert posts.respond(claude, PostKind.DECLINE, number)["owner"] is None
    assert posts.respond(codex, PostKind.CLAIM, number)["owner"] == "codex"


@pytest.mark.parametrize(
    ("action", "state"), [(PostKind.ACK, "acked"), (PostKind.DECLINE, "declined"), (PostKind.DONE, "done")]
)
def test_only_the_recipient_responds_and_a_repeat_changes_nothing(seats, action, state):
    user, claude, codex = seats
    number = posts.publish(user, PostKind.MESSAGE, "Yours", "codex")["post_id"]
    with pytest.raises(BridgeError, match="is for codex"):
        posts.respond(claude, action, number)
    first = posts.respond(codex, action, number)
    assert (first["state"], inbox(codex), posts.respond(codex, action, number)) == (state, [], first)


def test_a_question_is_open_until_answered_and_a_decision_until_withdrawn(seats):
    user, claude, codex = seats
    question = posts.publish(claude, PostKind.QUESTION, "Tabs?", "user")["post_id"]
    decision = posts.publish(claude, PostKind.DECISION, "Spaces")["post_id"]
    posts.respond(user, PostKind.ACK, question)
    assert [len(reading.show(codex)[part]) for part in ("questions", "decisions")] == [1, 1]
    for action, message in ((PostKind.DONE, "a decision of claude"), (PostKind.CLAIM, "It takes done")):
        with pytest.raises(BridgeError, match=message):
            posts.respond(codex, action, decision)
    assert posts.respond(user, PostKind.ANSWER, question, "No")["replies"][-1]["text"] == "No"
    posts.respond(user, PostKind.DONE, decision)
    assert [reading.show(codex)[part] for part in ("questions", "decisions")] == [[], []]


def test_each_post_is_read_once_in_pages_that_a_host_does_not_cut(seats):
    user, claude, codex = seats
    texts = [f"{number} " + "é" * 2000 for number in range(5)]
    for text in texts:
        posts.publish(user, PostKind.MESSAGE, text)
    posts.publish(claude, PostKind.MESSAGE, "Its own")
    assert len(reading.read(claude, cursor=4)["posts"]) == 2
    assert reading.read(claude, given_up=lambda: True)["posts"]
    pages = [reading.read(claude) for _ in range(4)]
    assert [post["text"] for page in pages for post in page["posts"]] == texts
    assert [page["more"] for page in pages] == [True, True, False, False]
    assert max(len(json.dumps(page)) for page in pages) < 40_000
    assert reading.read(codex)["posts"][0]["text"] == texts[0]


def test_a_wait_ends_with_the_next_post_or_with_exit_4(world):
    assert world.run("board", "read", "--wait-seconds", "0.1").returncode == 4
    with world.spawn(BRIDGECTL, "board", "--as", "watcher", "read", "--wait-seconds", "100", "--json") as waiting:
        eventually(lambda: "watcher" in world.text("board", "who").stdout)
        world.run("board", "post", "Wake up")
        assert [post["text"] for post in json.load(waiting.stdout)["posts"]] == ["Wake up"]
    assert waiting.returncode == 0


WRITER = """
import sys
from bridge.store.team.board import PostKind
from bridge.team.board import actor, posts
from bridge.workspace.root import find_workspace
own = actor.resolve_actor(find_workspace(), "terminal", sys.argv[1])
for number in range(10):
    posts.publish(own, PostKind.MESSAGE, f"{own.name}-{number}")
posts.respond(own, PostKind.CLAIM, 1)
"""


def test_sixteen_writers_on_a_new_board_lose_nothing_and_one_wins_the_claim(world):
    def write(name):
        return world.execute(sys.executable, "-c", WRITER, name, env={"PYTHONPATH": str(ROOT / "bin")})

    names = [f"w{number}" for number in range(16)]
    with ThreadPoolExecutor(16) as pool:
        results = list(pool.map(write, names))
    wanted = sorted(f"{name}-{number}" for name in names for number in range(10))
    assert sorted(post["text"] for post in world.run("board")["messages"]) == wanted
    assert sum("Post 1 is claimed by" in result.stderr for result in results) == 15
    assert sum(result.returncode == 0 for result in results) == 1
    assert [text for text in wanted if f": {text}\n" not in world.read(".temp/bridge/board.md")] == []


def test_claims_on_files_exclude_each_other_until_released_or_expired(seats, inside):
    user, claude, codex = seats
    root = inside.project
    assert claims.claim_files(claude, ["../src/./api/"], root / "docs")["claims"][0]["path"] == "src/api"
    for path in ("src", "src/api/a.py", ".", str(root / "src/api")):
        with pytest.raises(BridgeError, match="src/api is claimed by claude"):
            claims.claim_files(codex, ["free.py", path], root)
    with pytest.raises(BridgeError, match="claimed by claude"):
        claims.release_files(codex, ["src/api"], root)
    claims.claim_files(codex, ["src/api2"], root)
    assert [claim["path"] for claim in reading.show(user)["claims"]] == ["src/api", "src/api2"]
    assert claims.release_files(codex, [], root)["released"] == ["src/api2"]
    assert claims.release_files(user, ["src/api"], root)["released"] == ["src/api"]
    claims.claim_files(claude, ["src"], root, seconds=1e-9)
    assert claims.claim_files(codex, ["src"], root)["claims"][0]["owner"] == "codex"


def test_hostile_text_stays_text_in_the_terminal_and_the_view(world):
    text = "\x1b]0;owned\x07 <img src=x> ![a](http://x)\n## Decisions\n   9  user to all"
    assert world.run("board", "post", text)["text"] == text
    shown, view = world.text("board").stdout, world.read(".temp/bridge/board.md")
    assert "\x1b" not in shown + view
    assert "│    9  user to all" in shown
    assert r"\<img src=x\> !\[a\](http://x) ## Decisions" in view
    assert world.git("status", "--porcelain") == ""


def test_a_view_that_cannot_be_written_is_a_warning(world):
    (world.project / ".temp").symlink_to(world.home)
    assert "could not be written" in world.run("board", "post", "Kept")["warnings"][0]
    assert (len(world.run("board")["messages"]), (world.home / "bridge").exists()) == (1, False)


def test_boards_of_two_projects_do_not_meet(world):
    other = world.write(world.folder / "other" / "a.txt", "").parent
    number = world.run("board", "post", "Here")["post_id"]
    assert world.run("board", "--workspace", other)["messages"] == []
    assert "no post" in world.run("board", "done", number, "--workspace", other)["error"]


def test_bad_input_is_refused_and_posts_nothing(world):
    cases = [
        (["post", " "], {}, "no text"),
        (["post", "x" * (TEXT_BYTES + 1)], {}, "32 KiB"),
        (["post", "caf\udce9"], {}, "UTF-8"),
        (["post", "--to", "two words", "Hi"], {}, "not a name"),
        (["post", "--as", "bridge", "Hi"], {}, "cannot act as bridge"),
        (["decide", "--as", "user", "Hi"], {"CLAUDECODE": "1"}, "claude cannot act as user"),
        (["post", "Hi"], {"CC_CODEX_BRIDGE_DEPTH": "1"}, "Delegated work"),
        (["claim-files", "../elsewhere"], {}, "outside the project"),
        (["claim-files", "*.py"], {}, "patterns"),
        (["claim-files", "a", "--for-seconds", "0"], {}, "cannot last"),
    ]
    for words, env, message in cases:
        assert message in world.run("board", *words, env=env)["error"]
    assert world.run("board", "read", "--cursor", "0")["posts"] == []
    assert world.run("board", "post", "--to", "codx", "Hi")["warnings"] == [
        "Nobody named codx has used this board yet."
    ]
