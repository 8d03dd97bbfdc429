"""Measures ficheall-cli's hints against Lichess puzzles, and its reviews against Stockfish."""

import argparse
import csv
import hashlib
import json
import math
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

SKIPPED = 77
MAX_RATING = 1600
THEMES = (
    "backRankMate",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "hangingPiece",
    "promotion",
)
STOCKFISH_DEPTH = 11
HALVES = ("tuning", "held-out")

Json = dict[str, Any]


def run_cli(cli: str, *arguments: str) -> tuple[list[Json], float]:
    """The JSON lines that a command prints, and its wall time."""
    start = time.perf_counter()
    output = subprocess.run([cli, *arguments], check=True, capture_output=True).stdout
    seconds = time.perf_counter() - start
    return [json.loads(line) for line in output.splitlines()], seconds


def share(part: int, whole: int) -> str:
    return f"{100 * part / max(whole, 1):.1f}% ({part} of {whole})"


def solve(cli: str, puzzle: dict[str, str]) -> tuple[bool, set[str], float]:
    """Whether the hint is right, its motifs, and its wall time."""
    moves = puzzle["Moves"].split()
    (hint,), seconds = run_cli(cli, "coach", "--fen", puzzle["FEN"], moves[0])
    right = hint["move"] == moves[1] or hint["san"].endswith("#")
    return right, set(hint["motifs"]), seconds


def measure_hints(cli: str, data: Path, half: int) -> None:
    with (data / "puzzles" / "lichess_puzzles.csv").open(encoding="utf-8") as file:
        puzzles = [row for row in csv.DictReader(file) if int(row["Rating"]) <= MAX_RATING]
    puzzles = puzzles[half::2]
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(partial(solve, cli), puzzles))

    named, tagged, agreed = Counter[str](), Counter[str](), Counter[str]()
    for puzzle, (_, motifs, _) in zip(puzzles, results, strict=True):
        themes = set(puzzle["Themes"].split()).intersection(THEMES)
        named.update(motifs.intersection(THEMES))
        tagged.update(themes)
        agreed.update(motifs & themes)

    print("right move:", share(sum(right for right, _, _ in results), len(results)))
    print(f"slowest answer: {max(seconds for _, _, seconds in results):.3f} s")
    print("motif precision:", share(agreed.total(), named.total()))
    print("motif recall:", share(agreed.total(), tagged.total()))
    for theme in THEMES:
        precision, recall = share(agreed[theme], named[theme]), share(agreed[theme], tagged[theme])
        print(f"  {theme}: precision {precision}, recall {recall}")


def ask_stockfish(stockfish: str, moves: list[str]) -> list[float]:
    """The winning chance of the side to move, in each position of a game."""
    chances = []
    with subprocess.Popen(
        [stockfish], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as engine:
        assert engine.stdin and engine.stdout
        for ply in range(len(moves) + 1):
            engine.stdin.write(f"position startpos moves {' '.join(moves[:ply])}\n")
            engine.stdin.write(f"go depth {STOCKFISH_DEPTH}\n")
            chance = 50.0
            while not (line := engine.stdout.readline()).startswith("bestmove"):
                if not line:
                    sys.exit("Stockfish stopped")
                if score := re.search(r"score cp (-?\d+)", line):
                    chance = 100 / (1 + math.exp(-0.00368208 * int(score[1])))
                elif score := re.search(r"score mate (-?\d+)", line):
                    chance = 100 if int(score[1]) > 0 else 0
            chances.append(chance)
    return chances


def find_losses(stockfish: str, moves: list[str]) -> list[float]:
    """What each move costs in Stockfish's eyes. Its scores are slow to get, so they are kept."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "ficheall-benchmarks"
    path = cache / hashlib.sha256(f"{stockfish} {STOCKFISH_DEPTH} {moves}".encode()).hexdigest()
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(ask_stockfish(stockfish, moves)))
    chances = json.loads(path.read_text())
    return [before - (100 - after) for before, after in pairwise(chances)]


def review(cli: str, stockfish: str, game: str) -> tuple[list[tuple[float, Json]], float]:
    """Stockfish's loss and our line for each move, and our wall time."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".pgn") as file:
        file.write(game)
        file.flush()
        lines, seconds = run_cli(cli, "review", file.name)
    losses = find_losses(stockfish, [line["move"] for line in lines])
    return list(zip(losses, lines, strict=True)), seconds


def measure_reviews(cli: str, data: Path, half: int, games_per_band: int) -> None:
    stockfish = shutil.which("stockfish", path=f"{os.environ['PATH']}:/usr/games")
    if not stockfish:
        sys.exit(SKIPPED)
    games = []
    for path in sorted((data / "beginners").glob("*.pgn")):
        band = re.split(r"\n\n(?=\[)", path.read_text(encoding="utf-8"))
        games += band[half::2][:games_per_band]
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(partial(review, cli, stockfish), games))

    called = [
        (loss, line["verdict"] in ("mistake", "blunder"))
        for moves, _ in results
        for loss, line in moves
    ]
    bad = [flagged for loss, flagged in called if loss >= 20]
    fine = [flagged for loss, flagged in called if loss <= 3]
    paces = [80 * seconds / len(moves) for moves, seconds in results if len(moves) >= 40]
    print(f"{len(games)} games, {len(called)} moves")
    print("called mistake or blunder, of those that lose 20 or more:", share(sum(bad), len(bad)))
    print("called mistake or blunder, of those that lose 3 or less:", share(sum(fine), len(fine)))
    print(f"80 plies: median {statistics.median(paces):.2f} s, slowest {max(paces):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("subject", choices=("hints", "reviews"))
    parser.add_argument("half", choices=HALVES)
    parser.add_argument("--games-per-band", type=int, default=10)
    options = parser.parse_args()

    if "FICHEALL_TEST_DATA" not in os.environ:
        sys.exit(SKIPPED)
    data = Path(os.environ["FICHEALL_TEST_DATA"]) / "data"
    half = HALVES.index(options.half)
    if options.subject == "hints":
        measure_hints(options.cli, data, half)
    else:
        measure_reviews(options.cli, data, half, options.games_per_band)


if __name__ == "__main__":
    main()
