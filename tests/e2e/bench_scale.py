"""What New Game, Games and Learners cost to open with a school's data, against a newcomer's."""

import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from sample_data import make_home
from walker import Window

FEW, MANY = {"learners": 3, "games": 10}, {"learners": 40, "games": 10_000}
TURNS = int(os.environ.get("FICHEALL_TURNS", 7))
MOST_CPU, MOST_MEMORY = 1.5, 1.3
ACTIONS = {"New Game": "win.new-game", "Games": "win.page::games", "Learners": "win.learners"}


def cpu_ms(pid):
    """Of all threads, also those that have ended. The id is what clock_getcpuclockid() gives."""
    return time.clock_gettime(~pid << 3 | 2) * 1000


def memory_mib(pid):
    return (
        int(re.search(r"\nPss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024
    )


def wait_until_idle(pid):
    last = 0
    while (now := cpu_ms(pid)) - last > 0.5:
        last = now
        time.sleep(0.5)


def measure(home, action):
    with Window(home, animated=True) as window:
        pid = window.process.pid
        wait_until_idle(pid)
        start = cpu_ms(pid)
        window.action(action)
        wait_until_idle(pid)
        figures = cpu_ms(pid) - start, memory_mib(pid), start
        window.terminate()
    return figures


def main():
    for name in ("G_SLICE", "MALLOC_PERTURB_"):
        os.environ.pop(name, None)

    met = True
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        for home, size in ((few, FEW), (many, MANY)):
            make_home(home, **size)
            print(f"{size}: the start that migrates takes {measure(home, 'win.rules')[2]:.0f} ms")

        for name, action in ACTIONS.items():
            # They take turns, so that both meet any noise.
            turns = [(measure(few, action), measure(many, action)) for _ in range(TURNS)]
            small, large = (
                [statistics.median(column) for column in zip(*runs, strict=True)]
                for runs in zip(*turns, strict=True)
            )
            cpu, memory = large[0] / small[0], large[1] / small[1]
            met &= cpu <= MOST_CPU and memory <= MOST_MEMORY
            print(
                f"{name}: CPU {large[0]:.0f} ms against {small[0]:.0f} ({cpu:.2f}x), "
                f"memory {large[1]:.1f} MiB against {small[1]:.1f} ({memory:.2f}x), "
                f"after a start of {large[2]:.0f} ms against {small[2]:.0f}",
                flush=True,
            )
    print(f"targets of {MOST_CPU}x and {MOST_MEMORY}x:", "met" if met else "missed")
    return not met


sys.exit(main())
