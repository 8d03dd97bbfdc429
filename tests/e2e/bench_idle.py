"""Wake-ups on every screen while nobody touches it. Fails unless there are none."""

import re
import sys
import time
from pathlib import Path

from screens import walk

SECONDS = 3
TRIES = 7  # GLib keeps a spare thread for fifteen seconds, and a toast stays for five


def count_wake_ups(pid):
    """For each thread, as a total would fall when one ends."""
    counts = {}
    for task in Path(f"/proc/{pid}/task").iterdir():
        try:
            status = (task / "status").read_text()
        except OSError:
            continue
        counts[task.name] = int(re.search(r"\nvoluntary_ctxt_switches:\s+(\d+)", status)[1])
    return counts


def measure(pid):
    """Gives the first spell with no wake-up, or else the last."""
    for _ in range(TRIES):
        before = count_wake_ups(pid)
        time.sleep(SECONDS)
        count = sum(now - before.get(task, 0) for task, now in count_wake_ups(pid).items())
        if count == 0:
            break
    return count


def main():
    restless = 0
    for name, window in walk(animated=True):
        window.settle()
        count = measure(window.process.pid)
        restless += count > 0
        print(f"{name}: {count} wake-ups in {SECONDS} s", flush=True)
    print(f"screens that wake up: {restless}")
    return restless > 0


sys.exit(main())
