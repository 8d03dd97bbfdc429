"""Times `ficheall-cli pgn list` beside pgn-extract, on a real file repeated ten times."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SKIPPED = 77
COPIES = 10
ROUNDS = 3
LEAST_SPEED_UP = 3.0
MOST_MEMORY_GROWTH = 1.5


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def peak_kibibytes(gnu_time: str, command: list[str]) -> int:
    """A child of Python would be charged with Python's own memory, so GNU time starts it."""
    run = subprocess.run(
        [gnu_time, "--format=%M", *command],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return int(run.stderr)


def main() -> int:
    peer = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
    gnu_time = shutil.which("time")
    data = os.environ.get("FICHEALL_TEST_DATA")
    if peer is None or gnu_time is None or data is None:
        print("Needs pgn-extract, GNU time and FICHEALL_TEST_DATA")
        return SKIPPED

    sample = min(Path(data, "data", "big").glob("*.pgn"))
    ours = [sys.argv[1], "pgn", "list"]
    with tempfile.NamedTemporaryFile(suffix=".pgn") as repeated:
        repeated.write((sample.read_bytes() + b"\n") * COPIES)
        repeated.flush()
        rounds = [
            (seconds([*ours, repeated.name]), seconds([peer, "-s", "-r", repeated.name]))
            for _ in range(ROUNDS)
        ]
        small = peak_kibibytes(gnu_time, [*ours, str(sample)])
        large = peak_kibibytes(gnu_time, [*ours, repeated.name])

    our_time, peer_time = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"pgn list {our_time:.2f} s, pgn-extract {peer_time:.2f} s: {peer_time / our_time:.1f}x")
    print(f"peak memory {small} KiB once, {large} KiB repeated: {large / small:.2f}x")
    return int(peer_time / our_time < LEAST_SPEED_UP or large / small > MOST_MEMORY_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
