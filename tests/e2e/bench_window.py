"""Time to the window and idle memory, beside GNOME Chess, and wake-ups while idle."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

PEER = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
TOOL = Path(os.environ.get("FICHEALL_TEST_DATA", "/nonexistent"), "tools/first-window.sh")
OURS = [os.environ["FICHEALL"], "--play", "random"]
TURNS = 5
OLD_LAPTOP = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable"}
DEBUGGING = (*OLD_LAPTOP, "G_SLICE", "MALLOC_PERTURB_", "GSETTINGS_BACKEND")
PLAIN = {name: value for name, value in os.environ.items() if name not in DEBUGGING}


def measure(command, env):
    output = subprocess.check_output(["bash", TOOL, *command], env={**PLAIN, **env}, text=True)
    return [tuple(map(int, run)) for run in re.findall(r"run=\d+ \w+=(\d+) pss_kib=(\d+)", output)]


def compare(env):
    """The median time and memory of each program. They take turns, so that both meet any noise."""
    ours, theirs = [], []
    for _ in range(TURNS):
        ours += measure(OURS, env)
        theirs += measure([PEER], env)
    return (map(statistics.median, zip(*runs, strict=True)) for runs in (ours, theirs))


def count_wake_ups(pid):
    statuses = (task.read_text() for task in Path(f"/proc/{pid}/task").glob("*/status"))
    return sum(int(re.search(r"\nvoluntary_ctxt_switches:\s+(\d+)", text)[1]) for text in statuses)


def main():
    if PEER is None or not TOOL.exists():
        return 77

    for name, env in (("cairo", OLD_LAPTOP), ("default renderer", {})):
        (ms, kib), (peer_ms, peer_kib) = compare({"IDLE": "1", "RUNS": "3", **env})
        print(f"{name}: {ms} ms against {peer_ms} ({ms / peer_ms:.2f}x)")
        print(f"{name}: {kib / 1024:.1f} MiB against {peer_kib / 1024:.1f} ({kib / peer_kib:.2f}x)")

    with subprocess.Popen(OURS, env={**PLAIN, **OLD_LAPTOP}) as app:
        time.sleep(17)  # GLib keeps a spare thread for fifteen seconds
        before = count_wake_ups(app.pid)
        time.sleep(5)
        print(f"wake-ups in five idle seconds: {count_wake_ups(app.pid) - before}")
        app.terminate()
    return 0


sys.exit(main())
