import os
import time

PATIENCE = int(os.environ.get("FICHEALL_PATIENCE", 30))


def wait_for(condition, what):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    pause = 0.02
    while time.monotonic() < deadline:
        if value := condition():
            return value
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    raise AssertionError(f"timed out waiting for {what() if callable(what) else what}")
