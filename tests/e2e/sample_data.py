"""Makes a home with learners, stars and games, in the released format 2, which a start migrates."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

SCHEMA = Path(__file__).resolve().parents[1] / "store/version-2.sql"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
DAY = 24 * 60 * 60
NAMES = ("Aoife", "សុខា", "Dara Ó Súilleabháin")
OPERA = (
    "e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5 "
    "c3b5 c6b5 c4b5 b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8"
)
GAMES = (
    ("level:1", OPERA, "1-0", "checkmate"),
    ("level:2", "f2f3 e7e5 g2g4 d8h4", "0-1", "checkmate"),
    ("human", "d2d4 d7d5 c2c4 e7e6", "*", "none"),
)
STEPS = ("first", "lines", "corner", "tour", "long-tour", "wall", "capture")
PGN = """[Event "Club night"]
[White "Aoife"]
[Black "Dara"]
[Result "1-0"]

1. e4 {The centre first.} e5 2. Bc4 (2. Nf3 Nc6) 2... Nc6 3. Qh5 Nf6 $4 4. Qxf7# 1-0

[White "Sok"]
[Black "Bopha"]

1. d4 d5 2. Ke3 *
"""


def learner_row(index, count, names):
    name = names[index] if index < len(names) else f"Learner {index + 1}"
    return f"learner-{index}", f"{index + 1:032x}", name, "", None, None, count - index


def game_row(index, learner, now):
    black, moves, result, ending = GAMES[index % len(GAMES)]
    times = " ".join("0" for _ in moves.split())
    head = f"game-{index}", now - 3600 * (index + 1), index + 1, "human", None, black, None
    return *head, START, 0, moves, times, 0, 0, 0, 0, result, ending, learner


def progress_rows(learner, now):
    """The first lesson is done, with one step due for practice."""
    for index, step in enumerate(STEPS):
        slips = int(index == 1)
        yield learner, f"rook/{step}", 3 - slips, slips, 0, slips * (now - DAY), now - 2 * DAY


def make_home(home, learners=3, games=6, names=NAMES):
    """All the games are those of the learner at the computer."""
    now = int(time.time())
    people = [learner_row(index, learners, names) for index in range(learners)]
    tables = {
        "learners": people,
        "games": [game_row(index, people[0][0], now) for index in range(games)],
        "progress": [row for person in people for row in progress_rows(person[0], now)],
    }

    path = Path(home, "data/ficheall/ficheall.db")
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(SCHEMA.read_text())
        for table, rows in tables.items():
            db.execute(f"DELETE FROM {table}")
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    Path(home, "club.pgn").write_text(PGN)
