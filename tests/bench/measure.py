"""Times commands in pairs, and watches memory."""

import contextlib
import statistics
import subprocess
import threading
import time

import psutil

ROUNDS = 15


def seconds(world, *argv, stdin=""):
    start = time.perf_counter()
    result = subprocess.run(
        list(map(str, argv)), cwd=world.project, env=world.env, input=stdin.encode(), capture_output=True
    )
    assert result.returncode == 0, result
    return time.perf_counter() - start


def medians(*arms, rounds=ROUNDS):
    """Runs the arms in turn, after one round to warm up, so that a change in the machine's load hits all alike."""
    times = [[arm() for arm in arms] for _ in range(rounds + 1)][1:]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def peak_megabytes(world, action):
    """The highest peak of resident memory among bridge's own processes while the action runs."""
    peaks, done = [0], threading.Event()

    def watch():
        while not done.wait(0.005):
            for process in world.processes():
                with contextlib.suppress(psutil.Error, OSError, IndexError):
                    if process.cmdline()[2].endswith("bridgectl"):
                        with open(f"/proc/{process.pid}/status") as status:
                            peaks.extend(int(line.split()[1]) for line in status if line.startswith("VmHWM"))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        action()
    finally:
        done.set()
        watcher.join()
    return max(peaks) / 1024
