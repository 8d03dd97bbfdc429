"""What New Game, Games and Learners cost to open with much stored, against little."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sample_data import make_home

SMALL = {"games": 10, "learners": 1}
LARGE = {"games": 10_000, "learners": 40}
SCREENS = {
    "New Game": ("new-game", "[]"),
    "Games": ("page", "[<'games'>]"),
    "Learners": ("learners", "[]"),
}
MAX_CPU, MAX_MEMORY = 1.5, 1.3
TURNS = 5
APP_ID = "io.github.ficheall.Ficheall"
DEBUGGING = ("G_SLICE", "G_DEBUG", "MALLOC_PERTURB_")


def activate(name, parameters):
    path = f"/{APP_ID.replace('.', '/')}/window/1"
    command = ["gdbus", "call", "-e", "-d", APP_ID, "-o", path, "-m", "org.gtk.Actions.Activate"]
    subprocess.run([*command, name, parameters, "{}"], check=True, stdout=subprocess.DEVNULL)


def cpu_ms(pid):
    """Of the whole process, with the threads that have ended. Linux names its clock so."""
    return time.clock_gettime(~pid << 3 | 2) * 1000


def settle(pid):
    """Waits until the program rests, and returns the CPU time that it has used."""
    before = -1000
    while (now := cpu_ms(pid)) - before > 1:
        before = now
        time.sleep(1)
    return now


def run(home):
    """The milliseconds of CPU for each screen, and then the MiB in use."""
    env = {name: value for name, value in os.environ.items() if name not in DEBUGGING}
    env |= {"XDG_DATA_HOME": f"{home}/data", "GTK_A11Y": "none"}
    with subprocess.Popen([os.environ["FICHEALL"]], env=env) as app:
        try:
            subprocess.run(["gdbus", "wait", "-e", APP_ID], check=True)
            costs, before = [], settle(app.pid)
            for action in SCREENS.values():
                activate(*action)
                now = settle(app.pid)
                costs.append(now - before)
                before = now
            memory = Path(f"/proc/{app.pid}/smaps_rollup").read_text()
            return *costs, int(re.search(r"Rss:\s+(\d+)", memory)[1]) / 1024
        finally:
            app.terminate()


def main():
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        make_home(small, **SMALL)
        make_home(large, **LARGE)
        run(small), run(large)  # the first start migrates
        turns = [(run(small), run(large)) for _ in range(TURNS)]

    few, many = (
        [*map(statistics.median, zip(*runs, strict=True))] for runs in zip(*turns, strict=True)
    )
    names = [*(f"{name}, ms" for name in SCREENS), "memory, MiB"]
    for name, little, much in zip(names, few, many, strict=True):
        print(f"{name}: {much:.0f} against {little:.0f} ({much / little:.2f}x)")
    limits = [MAX_CPU] * len(SCREENS) + [MAX_MEMORY]
    return any(much > limit * little for little, much, limit in zip(few, many, limits, strict=True))


sys.exit(main())
