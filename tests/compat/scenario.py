"""Uses every feature that stores something, on the real agents."""

import os
import signal
import threading

from tests.support.model import HANG, answer, finding
from tests.support.natives import in_terminal, write_claude_session
from tests.support.page import png
from tests.support.proofs import BROKEN, claim
from tests.support.ships import CHECK, MENDS, ORDINARY, as_person
from tests.support.team import QUOTA, WRONG, appends, approves, objects
from tests.support.world import eventually

EVERY_KIND = (
    r"printf '\000\377new' > logo.bin; ln -sfn app.py link; chmod +x run.sh; mv old.txt moved.txt; rm gone.txt; "
    r"printf 'caf\351\r\n' > 'naïve name.txt'"
)
EVERY_KIND_PATHS = ["gone.txt", "link", "logo.bin", "moved.txt", "naïve name.txt", "old.txt", "run.sh"]
SETTINGS = 'max_parallel_jobs = 5\nallow_ship = true\n\n[review]\neffort = "high"\n'
RESUMED = ("advice", "claude_advice", "worktree", "stopped_loop_write", "paused_loop_write")


class Scenario:
    """`ids` names what was made, for the questions and tests to refer to."""

    def __init__(self, world):
        self.world, self.ids = world, {}

    def play(self):
        parts = (self.project, self.answers, self.handoffs, self.faults, self.checks, self.changes, self.worktrees)
        in_second_project = (self.second_project, self.ships, self.findings, self.chats)
        for part in (*parts, self.loops, self.board, self.gates, *in_second_project, self.power_cut):
            print(part.__name__, flush=True)
            part()

    def do(self, *arguments, exit_code=0, **options):
        result = self.world.run(*arguments, **options)
        assert result.returncode == exit_code, result
        return result

    def job(self, name, status, verb, peer, steps, *arguments):
        for agent in ("codex", "claude"):
            self.world.model.script(agent, *steps)
        result = self.world.run(verb, "--peer", peer, *arguments)
        assert result["status"] == status, result
        self.ids[name] = result["job_id"]
        return result

    def hanging(self, name, verb, steps, *arguments, **options):
        """Returns the worker's pid once the job has taken its steps."""
        self.world.model.script("codex", *steps, HANG)
        self.ids[name] = self.world.background(verb, "--peer", "codex", *arguments, **options)
        eventually(lambda: len(self.world.model.requests["codex"]) > len(steps))
        return self.do("status", self.ids[name])["pid"]

    def project(self):
        world = self.world
        files = {"logo.bin": b"\0\1old", "run.sh": "echo run\n", "old.txt": "It moves.\n", "gone.txt": "It goes.\n"}
        for path, content in (files | {".bridge.toml": "fix_rounds = 0\n"}).items():
            world.write(path, content)
        (world.project / "link").symlink_to("run.sh")
        world.commit()
        world.configure(SETTINGS)
        world.git("init", "--quiet", "--bare", world.folder / "remote")
        world.git("remote", "add", "origin", world.folder / "remote")
        world.git("push", "--quiet", "origin", "main")

    def answers(self):
        keyed = ("--conversation", "cache", "--request-key", "first")
        self.job("advice", "complete", "advise", "codex", [answer("Cache the heron.")], *keyed, "Which bird?")
        said = [answer("Queue the otter.", "partial", remaining=["Measure it"])]
        self.job("claude_advice", "partial", "advise", "claude", said, "--conversation", "queue", "Which beast?")
        self.do("note", self.ids["advice"], "--summary", "Half way", "--unfinished", "Eviction", "--check", "None run")
        found = [finding("It subtracts", "high", "app.py", 2, WRONG), finding("Invented", "low", "no.py", 1, "x")]
        self.job("review", "complete", "review", "both", [answer("No.", findings=found)], "--file", "app.py")

    def handoffs(self):
        world, carried = self.world, self.world.folder / "carried"
        self.ids["session"], _ = write_claude_session(world, ["The port is 8123", "Noted, with the walrus."])
        leaving = ("--from", "claude", "--session", self.ids["session"], "--summary", "Half done", "--next", "Test it")
        self.ids["handoff"] = self.do("handoff", "codex", *leaving, "--decision", "No cookies")["handoff_id"]
        carried.mkdir()
        signer = world.folder / "signer"
        world.execute("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", signer)
        signer.with_suffix(".pub").rename(carried / "signer.pub")
        self.do("artifact", "export", carried / "plain.json")
        self.do("artifact", "export", carried / "sealed.json", "--sign", signer, "--seal", carried / "seal")
        self.do("lane", "new", "spike", "--worktree")
        self.do("artifact", "import", carried / "plain.json", "--apply", "--lane", "spike")
        self.do("lane", "switch", "main")
        self.do("search", "heron")  # what is stored until now is in the index, and the rest is not

    def faults(self):
        self.job("quota", "blocked", "advise", "codex", [QUOTA], "Too much")
        self.job("invalid", "blocked", "advise", "codex", [{"text": "No JSON."}], "Say anything")
        self.job("timeout", "timeout", "advise", "codex", [HANG], "--timeout-seconds", "2", "Too slow")
        self.hanging("cancelled", "advise", [], "Never mind")
        self.do("cancel", self.ids["cancelled"])
        os.kill(self.hanging("stalled", "implement", appends("half", "stalled.txt")[:1], "Be killed"), signal.SIGKILL)
        self.do("wait", self.ids["stalled"], exit_code=1)
        worker = self.hanging("failed", "advise", [], "Crash")
        (self.world.state / "jobs" / self.ids["failed"] / "worker.log").write_text("MemoryError\n")
        os.kill(worker, signal.SIGKILL)
        self.do("wait", self.ids["failed"], exit_code=1)

    def checks(self):
        world = self.world
        world.configure(f"check_timeout_seconds = 8\n{SETTINGS}")
        checks = ("--check", "echo fine", "--check", "echo broken; exit 3", "--check", "sleep 60")
        checked = self.job("checked", "partial", "implement", "codex", appends("a", "checked.txt"), *checks, "Check")
        assert [check["exit_code"] for check in checked["checks"]] == [0, 3, None]
        world.configure(SETTINGS)
        absent = ("--check", "./absent-script")
        self.job("unchecked", "partial", "implement", "claude", appends("b", "unchecked.txt"), *absent, "Try")

    def changes(self):
        steps = [{"shell": EVERY_KIND}, answer("Changed the pelican.", files_touched=EVERY_KIND_PATHS)]
        self.job("every_kind", "complete", "implement", "codex", steps, "Change every kind of file")
        self.job("undone", "complete", "implement", "codex", appends("regret", "undone.txt"), "Be undone")
        self.ids["undo"] = self.do("undo", self.ids["undone"])["change_id"]
        self.world.commit()
        self.world.git("push", "--quiet", "origin", "main")

    def worktrees(self):
        def in_worktree(name, peer, *flags):
            return self.job(name, "complete", "implement", peer, appends(name, f"{name}.txt"), *flags, f"Write {name}")

        in_worktree("applied", "codex", "--worktree")
        self.ids["apply"] = self.do("apply", self.ids["applied"])["change_id"]
        in_worktree("discarded", "codex", "--worktree")
        self.do("discard", self.ids["discarded"], "--yes")
        in_worktree("worktree", "codex", "--worktree")
        in_worktree("fork", "codex", "--fork", self.ids["worktree"])
        for attempt in in_worktree("both", "both", "--check", "true")["attempts"]:
            self.ids[f"{attempt['peer']}_half"] = attempt["job_id"]

    def loops(self):
        model, roles = self.world.model, ("--implementer", "codex", "--reviewer", "claude")

        def name(label, loop):
            assert label == f"{loop['state']}_loop", loop
            self.ids |= {label: loop["loop_id"], f"{label}_write": loop["rounds"][0]["jobs"][0]["job_id"]}

        model.script("codex", *appends("done", "done.txt"))
        model.script("claude", approves())
        name("done_loop", self.do("loop", *roles, "--check", "true", "Finish at once"))
        model.script("codex", *appends("# first round"))
        model.script("claude", objects())
        name("stopped_loop", self.do("loop", *roles, "--max-rounds", "1", "Run out of rounds", exit_code=1))
        go_on, (write, said) = threading.Event(), appends("paused", "paused.txt")
        model.script("codex", write, said | {"until": go_on})
        loop = self.do("loop", *roles, "--background", "Wait for a person")["loop_id"]
        self.do("loop", "pause", loop)
        go_on.set()
        name("paused_loop", self.do("loop", "wait", loop, exit_code=4))

    def board(self):
        self.do("board", "post", "--to", "codex", "Add the migration")
        question = self.do("board", "ask", "--as", "ann", "Which port?")["post_id"]
        self.do("board", "answer", question, "8123")
        self.do("board", "ask", "Which host?")
        self.do("board", "decide", "No cookies")
        self.do("board", "claim", self.do("board", "post", "Write the docs")["post_id"], "--as", "ann")
        self.do("board", "claim-files", "docs", "--as", "ann", "--note", "Rewriting")
        self.world.model.script("codex", answer("It is red."))
        self.do("chat", "@codex which colour?", "--image", self.world.write(self.world.folder / "red.png", png(side=2)))

    def gates(self):
        world = self.world
        world.write(".git/hooks/pre-push", "#!/bin/sh\necho the earlier hook ran\n").chmod(0o755)
        self.do("gate", "on", "push", "--threshold", "medium")
        self.ids["reviewed_commit"] = world.commit("Reviewed")
        world.model.script("claude", approves())
        self.do("gate", "review", "--reviewer", "claude")
        world.write("urgent.txt", "urgent\n")
        world.commit("Overridden")
        assert in_terminal(world, "gate", "override", "--reason", "Outage", typed="y\n").returncode == 0
        self.do("gate", "on", "turn", "--max-returns", "3")
        self.do("gate", "codex", "install")

    def second_project(self):
        """Its remote has a relative path, because a ship's signature covers it and the store moves."""
        world = self.world
        world.project = world.folder / "second"
        world.write("app.py", f"def add(a, b):\n    {WRONG}\n")
        world.git("init", "--quiet")
        world.commit()
        world.git("init", "--quiet", "--bare", "../second-remote")
        world.git("remote", "add", "origin", "../second-remote")
        world.git("push", "--quiet", "origin", "main")

    def ships(self):
        def ship(name, reason, *steps):
            self.world.model.script("codex", *steps)
            self.world.model.script("claude", ORDINARY, approves())
            result = as_person(self.world, "ship", *CHECK, f"Mend it for the {name.replace('_', ' ')}")
            assert result["reason"] == reason, result
            self.ids |= {name: result["ship_id"], f"{name}_commit": result["commit"]}

        ship("pushed_ship", "pushed", *MENDS)
        ship("waiting_ship", "go-ahead", MENDS[0], *appends("left-pad", "requirements.txt"))

    def findings(self):
        self.world.write("app.py", BROKEN)
        self.world.write("notes.txt", "A typpo.\n")
        self.world.write("limits.py", "MOST = -1\n")
        limit = ("python3 -c 'import limits; assert limits.MOST > 0'", [{"path": "limits.py", "old": "-1", "new": "9"}])
        found = {
            "proven_finding": claim(),
            "fixed_finding": claim("The limit is negative", *limit, path="limits.py", line=1, quote="MOST = -1"),
            "dismissed_finding": claim("A word is misspelt", None, None, path="notes.txt", line=1, quote="A typpo."),
        }
        said = [answer("Not fit.", findings=list(found.values()))]
        review = self.job("proving_review", "complete", "review", "codex", said, "--prove")
        named = {each["title"]: each["finding_id"] for each in review["findings"]}
        self.ids |= {name: named[each["title"]] for name, each in found.items()}
        self.ids["fix"] = self.do("fix", self.ids["fixed_finding"])["change_id"]
        self.do("findings", "dismiss", self.ids["dismissed_finding"], "--reason", "It is a quotation")
        self.do("gate", "on", "turn", "--only-proven")

    def chats(self):
        self.do("chat", "The first chat is about the ibis.")
        self.do("chat", "--archive", "We chose the ibis.")
        self.do("chat", "The second chat goes on.")

    def power_cut(self):
        """Leaves a job in mid-write, in a folder without git, for the next release to settle."""
        plain = self.world.write(self.world.folder / "plain" / "list.txt", "one\n").parent
        self.hanging("cut_off", "implement", appends("two", "list.txt")[:1], "Be cut off", cwd=plain)
        processes = self.world.processes()
        for number in (signal.SIGSTOP, signal.SIGKILL):  # or the watchdog would see the worker go
            for process in processes:
                process.send_signal(number)
