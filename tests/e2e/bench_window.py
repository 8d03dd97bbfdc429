"""Time to the window and idle memory, beside GNOME Chess."""

import os
import re
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

PEER = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
TOOL = Path(os.environ.get("FICHEALL_TEST_DATA", "/nonexistent"), "tools/first-window.sh")
OURS = [os.environ["FICHEALL"], "--play", "random"]
TURNS = 5
MOST_TIME, MOST_MEMORY = 1.15, 1.3  # times the peer's, on the old laptop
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


def report(name, env):
    """Returns whether both targets are met."""
    (ms, kib), (peer_ms, peer_kib) = compare({"IDLE": "1", "RUNS": "3", **env})
    print(f"{name}: {ms} ms against {peer_ms} ({ms / peer_ms:.2f}x)")
    print(f"{name}: {kib / 1024:.1f} MiB against {peer_kib / 1024:.1f} ({kib / peer_kib:.2f}x)")
    return ms <= MOST_TIME * peer_ms and kib <= MOST_MEMORY * peer_kib


def main():
    if PEER is None or not TOOL.exists():
        return 77

    met = report("cairo", OLD_LAPTOP)
    report("default renderer", {})
    print(f"targets of {MOST_TIME}x and {MOST_MEMORY}x with cairo:", "met" if met else "missed")
    return not met


sys.exit(main())
