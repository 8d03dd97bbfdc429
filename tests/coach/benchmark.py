"""Measures the coach against Lichess puzzles, and in beginners' games against Stockfish."""

import argparse
import csv
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from referee import MATE, Board, Referee, chance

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
HALVES = ("tuning", "held-out")
NEEDLESS_SCORE = 250
ERRORS = ("mistake", "blunder")
LOSING_CAUSES = ("hangs", "ignores-threat", "unguards", "bad-trade", "allows-tactic")

Json = dict[str, Any]


def run_cli(cli: str, *arguments: str, text: str = "") -> tuple[list[Json], float]:
    """The JSON lines that a command prints, and its processor time with start-up."""
    start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = subprocess.check_output([cli, *arguments], input=text.encode())
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start
    return [json.loads(line) for line in output.splitlines()], seconds


def share(part: int, whole: int) -> str:
    return f"{100 * part / max(whole, 1):.1f}% ({part} of {whole})"


def solve(cli: str, puzzle: dict[str, str]) -> tuple[bool, set[str], float]:
    """Whether the hint is right, its motifs, and its wall time."""
    moves = puzzle["Moves"].split()
    (hint,), seconds = run_cli(cli, "coach", "--fen", puzzle["FEN"], moves[0])
    right = hint["move"] == moves[1] or hint["san"].endswith("#")
    return right, set(hint["motifs"]), seconds


def measure_puzzles(cli: str, data: Path, half: int) -> None:
    with (data / "puzzles" / "lichess_puzzles.csv").open(encoding="utf-8") as file:
        puzzles = [row for row in csv.DictReader(file) if int(row["Rating"]) <= MAX_RATING]
    puzzles = puzzles[half::2]
    results = [solve(cli, puzzle) for puzzle in puzzles]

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


@dataclass
class Turn:
    """A move of a game, with our review of it and Stockfish's scores for its player."""

    past: list[str]
    review: Json
    best: int
    played: int

    @property
    def white(self) -> bool:
        return len(self.past) % 2 == 0

    @property
    def loss(self) -> float:
        return chance(self.best) - chance(self.played)


def review_games(cli: str, referee: Referee, games: list[str]) -> tuple[list[Turn], list[float]]:
    """Every move of the games, and the time for 80 plies of each that is long enough to tell."""
    turns, paces = [], []
    for game in games:
        reviews, seconds = run_cli(cli, "review", "-", text=game)
        moves = [review["move"] for review in reviews]
        for ply, review in enumerate(reviews):
            past = moves[:ply]
            turns.append(Turn(past, review, referee.score(past), -referee.score(moves[: ply + 1])))
        if len(moves) >= 40:
            paces.append(80 * seconds / len(moves))
    return turns, paces


def is_needless_drop(referee: Referee, turn: Turn) -> bool:
    """Whether another move was far better, and this one allows mate in one or is three points down
    after Stockfish's reply and the answer to it, with at most a pawn won back a move later."""
    if (
        turn.best - turn.played < NEEDLESS_SCORE
        or referee.search(turn.past)[1] == turn.review["move"]
    ):
        return False
    if turn.played == 1 - MATE:
        return True
    start = referee.board(turn.past).balance(turn.white)
    moves = [*turn.past, turn.review["move"]]
    gains: list[int] = []
    while len(gains) < 4 and referee.board(moves).moves:
        moves.append(referee.search(moves)[1])
        gains.append(referee.board(moves).balance(turn.white) - start)
    return len(gains) >= 2 and gains[1] <= -3 and gains[-1] <= -2


def play_line(referee: Referee, turn: Turn) -> list[Board]:
    """The boards along the line, up to its first illegal move."""
    line = turn.review["line"]
    boards = [referee.board(turn.past)]
    while len(boards) <= len(line) and line[len(boards) - 1] in boards[-1].moves:
        boards.append(referee.board(turn.past + line[: len(boards)]))
    return boards


def is_concrete(referee: Referee, turn: Turn) -> bool:
    """Whether the error has a cause whose line ends in mate, a draw or a change of material."""
    cause = turn.review["cause"]
    ends = cause == "draw" or not play_line(referee, turn)[-1].moves
    return cause != "none" and (ends or turn.review["material"] != 0)


def agrees_with_cause(review: Json, end: Board) -> bool:
    cause, line, material = review["cause"], review["line"], review["material"]
    if cause.startswith("misses-"):
        kept = {
            "misses-mate": end.is_mate and len(line) % 2 == 1,
            "misses-promotion": any(len(move) == 5 for move in line[::2]),
            "misses-capture": material > 0 and "x" in review["best_san"],
            "misses-tactic": material > 0,
        }
        return bool(line[0] == review["best"] and kept[cause])
    if cause in LOSING_CAUSES:
        taken = len(line) > 1 and line[1][2:4] == line[0][2:4]
        proved = material < 0 and (taken or cause not in ("hangs", "bad-trade"))
    else:
        proved = {
            "allows-mate": end.is_mate and len(line) % 2 == 0,
            "allows-promotion": any(len(move) == 5 for move in line[1::2]),
            "stalemate": not end.moves and not end.in_check,
        }.get(cause, True)
    return line[0] == review["move"] and proved


def is_sound_line(referee: Referee, turn: Turn) -> bool:
    line, boards = turn.review["line"], play_line(referee, turn)
    if len(boards) <= len(line):
        return False
    material = boards[-1].balance(turn.white) - boards[0].balance(turn.white)
    first = chance(-referee.score(turn.past + line[:1]))
    last = chance((-1) ** len(line) * referee.score(turn.past + line))
    return (
        material == turn.review["material"]
        and agrees_with_cause(turn.review, boards[-1])
        and abs(first - last) <= 15
    )


def report(title: str, results: list[bool]) -> None:
    print(f"{title}:", share(sum(results), len(results)))


def measure_reviews(referee: Referee, turns: list[Turn]) -> None:
    drops = [turn for turn in turns if is_needless_drop(referee, turn)]
    errors = [turn for turn in turns if turn.review["verdict"] in ERRORS]
    concrete = [turn for turn in errors if is_concrete(referee, turn)]
    bad = [turn.review["verdict"] for turn in turns if turn.loss >= 20]
    sound = [t.review["verdict"] for t in turns if t.loss <= 3 and 15 <= chance(t.best) <= 85]

    report("needless drops not called good", [t.review["verdict"] != "good" for t in drops])
    report("mistakes and blunders with a cause", [t.review["cause"] != "none" for t in errors])
    print("... whose line ends in mate, a draw or material:", share(len(concrete), len(errors)))
    report("such lines that are sound", [is_sound_line(referee, turn) for turn in concrete])
    report("losing 20 or more, called mistake or blunder", [verdict in ERRORS for verdict in bad])
    report("sound, called mistake or blunder", [verdict in ERRORS for verdict in sound])
    report("sound, called inaccuracy", [verdict == "inaccuracy" for verdict in sound])


def measure_advice(cli: str, referee: Referee, turns: list[Turn]) -> None:
    reasoned, sound, warned, times = [], [], [], []
    for turn in turns:
        (hint,), seconds = run_cli(cli, "coach", *turn.past)
        (warning,), _ = run_cli(cli, "warn", *turn.past, referee.search(turn.past)[1])
        score = -referee.score([*turn.past, hint["move"]])
        reasoned.append(hint["reason"] != "none")
        sound.append(chance(turn.best) - chance(score) <= 10)
        warned.append(warning["warns"])
        times.append(seconds)
    report("hints with a reason", reasoned)
    report("hints that lose at most 10", sound)
    report("Stockfish's best moves that draw a warning", warned)
    print(f"hint: median {statistics.median(times):.3f} s, slowest {max(times):.3f} s")


def read_games(data: Path, half: int, games_per_band: int) -> list[str]:
    games = []
    for path in sorted((data / "beginners").glob("*.pgn")):
        band = re.split(r"\n\n(?=\[)", path.read_text(encoding="utf-8"))
        games += band[1::2][-games_per_band:] if half else band[::2][:games_per_band]
    return games


def measure_games(cli: str, games: list[str]) -> None:
    stockfish = shutil.which("stockfish", path=f"{os.environ['PATH']}:/usr/games")
    if not stockfish:
        sys.exit(SKIPPED)
    with closing(Referee(stockfish)) as referee:
        turns, paces = review_games(cli, referee, games)
        print(f"{len(games)} games, {len(turns)} moves")
        measure_reviews(referee, turns)
        print(f"80 plies: median {statistics.median(paces):.2f} s, slowest {max(paces):.2f} s")
        measure_advice(cli, referee, turns[::7])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("subject", choices=("puzzles", "games"))
    parser.add_argument("half", choices=HALVES)
    parser.add_argument("--games-per-band", type=int, default=12)
    options = parser.parse_args()

    if "FICHEALL_TEST_DATA" not in os.environ:
        sys.exit(SKIPPED)
    data = Path(os.environ["FICHEALL_TEST_DATA"]) / "data"
    half = HALVES.index(options.half)
    if options.subject == "puzzles":
        measure_puzzles(options.cli, data, half)
    else:
        measure_games(options.cli, read_games(data, half, options.games_per_band))


if __name__ == "__main__":
    main()
