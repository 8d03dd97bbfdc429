#!/usr/bin/env python3
"""Time perft in ficheall-cli and in Stockfish, on the same positions in one run."""

import re
import shutil
import subprocess
import sys
import time

TARGET = 2.0
ROUNDS = 3
SKIPPED = 77
CASES = [
    ("opening", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    (
        "opening",
        "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
        5,
    ),
    (
        "middlegame",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        5,
    ),
    (
        "middlegame",
        "r2q1rk1/pp2bppp/2n1bn2/3p4/3N4/2N1B1P1/PP2PPBP/R2Q1RK1 w - - 0 12",
        5,
    ),
    ("ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
    ("ending", "8/5pk1/6p1/p7/P4P2/6P1/5K2/8 w - - 0 40", 8),
]


def timed(command: list[str], text: str = "") -> tuple[float, str]:
    """Run a command and return its seconds and its output."""
    start = time.perf_counter()
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return time.perf_counter() - start, done.stdout


def time_ours(program: str, fen: str, depth: int) -> tuple[float, int]:
    """Return the seconds, less those of a run that only starts up, and the leaves."""
    start_up, _ = timed([program, "perft", "1", "--fen", fen])
    seconds, output = timed([program, "perft", str(depth), "--fen", fen])
    return seconds - start_up, int(output)


def time_stockfish(program: str, fen: str, depth: int) -> tuple[float, int]:
    """Return the seconds from the command to its answer, and the leaves."""
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as engine:

        def ask(command: str, answer: str) -> re.Match[str]:
            assert engine.stdin and engine.stdout
            print(command, file=engine.stdin, flush=True)
            return next(found for line in engine.stdout if (found := re.match(answer, line)))

        ask(f"position fen {fen}\ngo perft 1", "Nodes searched")
        start = time.perf_counter()
        leaves = int(ask(f"go perft {depth}", r"Nodes searched: (\d+)")[1])
        return time.perf_counter() - start, leaves


def main() -> int:
    """Print a line for each position; fail if any is under the target or miscounted."""
    stockfish = shutil.which("stockfish") or shutil.which("/usr/games/stockfish")
    if not stockfish:
        print("Stockfish is not installed")
        return SKIPPED

    passed = True
    print(f"{'phase':12}{'leaves':>12}{'Ficheall M/s':>14}{'Stockfish M/s':>15}{'ratio':>7}")
    for phase, fen, depth in CASES:
        rounds = [
            (time_ours(sys.argv[1], fen, depth), time_stockfish(stockfish, fen, depth))
            for _ in range(ROUNDS)
        ]
        ours, leaves = min(pair[0] for pair in rounds)
        theirs, their_leaves = min(pair[1] for pair in rounds)
        rates = f"{leaves / ours / 1e6:14.0f}{their_leaves / theirs / 1e6:15.0f}"
        print(f"{phase:12}{leaves:12}{rates}{theirs / ours:7.2f}")
        passed &= leaves == their_leaves and theirs / ours >= TARGET
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
