"""Stockfish as the benchmark's referee: its scores, which are kept, and its view of the rules."""

import hashlib
import math
import os
import re
import sqlite3
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

DEPTH = 11
MATE = 10000
POINTS = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9}


def chance(score: int) -> float:
    """Lichess's winning chance, from 0 to 100, for a score in centipawns."""
    return 100 / (1 + math.exp(-0.00368208 * score))


@dataclass
class Board:
    """A position, as Stockfish sees it."""

    fen: str
    in_check: bool
    moves: list[str]

    @property
    def is_mate(self) -> bool:
        return self.in_check and not self.moves

    def balance(self, white: bool) -> int:
        """How many points one side is ahead."""
        return sum(
            POINTS.get(letter.lower(), 0) * (1 if letter.isupper() == white else -1)
            for letter in self.fen.split()[0]
        )


class Referee:
    """Each position is given as the moves that lead to it from the usual start."""

    def __init__(self, program: str) -> None:
        folder = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
        folder /= "ficheall-benchmarks"
        folder.mkdir(parents=True, exist_ok=True)
        self.cache = sqlite3.connect(folder / f"depth-{DEPTH}.db", timeout=60, isolation_level=None)
        self.cache.execute("PRAGMA synchronous = OFF")
        self.cache.execute("CREATE TABLE IF NOT EXISTS scores (key PRIMARY KEY, score, best)")
        self.engine = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )

    def close(self) -> None:
        self.engine.communicate("quit\n")
        self.cache.close()

    def ask(self, moves: list[str], command: str, last: str) -> str:
        assert self.engine.stdin and self.engine.stdout
        self.engine.stdin.write(f"position startpos moves {' '.join(moves)}\n{command}\n")
        lines = [""]
        while not lines[-1].startswith(last):
            lines.append(self.engine.stdout.readline())
            if not lines[-1]:
                sys.exit("Stockfish stopped")
        return "".join(lines)

    def search(self, moves: list[str]) -> tuple[int, str]:
        """The score for the side to move, with mate in N as MATE - N, and the best move."""
        key = hashlib.sha256(" ".join(moves).encode()).hexdigest()
        kept = self.cache.execute("SELECT score, best FROM scores WHERE key = ?", [key]).fetchone()
        if kept:
            return kept[0], kept[1]
        answer = self.ask(moves, f"go depth {DEPTH}", "bestmove")
        kind, number = re.findall(r"score (cp|mate) (-?\d+)", answer)[-1]
        score = int(number)
        if kind == "mate":
            score = (MATE if score > 0 else -MATE) - score
        best = answer.splitlines()[-1].split()[1]
        self.cache.execute("INSERT OR REPLACE INTO scores VALUES (?, ?, ?)", [key, score, best])
        return score, best

    def score(self, moves: list[str]) -> int:
        return self.search(moves)[0]

    def board(self, moves: list[str]) -> Board:
        answer = self.ask(moves, "d\ngo perft 1", "Nodes searched")
        return Board(
            re.findall(r"Fen: (.*)", answer)[0],
            bool(re.search(r"Checkers: \w", answer)),
            re.findall(r"^(\w{4,5}): 1$", answer, re.MULTILINE),
        )
