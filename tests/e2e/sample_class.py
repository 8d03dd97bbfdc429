"""A class with some weeks of made-up work, written as the program keeps it."""

import json
import random
import time
from pathlib import Path

NAME = "Rang a Ceathair"
PUPILS = ("Aoife", "Cian Ó Murchú", "Dara", "Niamh", "Oisín", "Sok", "បុប្ផា", "<b>Zara")
SKILLS = """capture check castling promotion pieceSafety hangingPiece exchange fork pin skewer
discoveredAttack mateIn1 mateIn2 backRankMate opposition""".split()
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
DAY = 86400


def make_entries(number):
    chance = random.Random(number)
    when = int(time.time()) - (number % 4 * 3 + 1) * DAY
    for index, skill in enumerate(SKILLS[: len(SKILLS) - number]):
        success = 0.1 if (index + number) % 11 == 7 else chance.uniform(0.7, 1)
        for turn in range(max(3, 22 - index)):
            solved = chance.random() < success
            item = f"{index}-{turn}"
            outcome = ("solved", "", 0) if solved else ("failed", "e2e5 g1f3", 2)
            then = when - 9 * DAY + turn * DAY // 3
            yield (
                "attempt",
                item,
                "puzzle",
                item,
                skill,
                *outcome,
                0,
                0,
                0,
                9000,
                then,
                "mixed",
                700,
                0,
            )
    seats = ("level:1", "", "human", "")
    yield "game", "game", when, *seats, START, 0, "f2f3 e7e5 g2g4 d8h4", 1, "0-1", "checkmate"


def write_class(home):
    folder = Path(home, "data/ficheall/classes", "c" * 32)
    (folder / "pupils").mkdir(parents=True, exist_ok=True)
    lines = [{"type": "class", "version": 1, "name": NAME}]
    for number, name in enumerate(PUPILS):
        pupil = f"{number:032x}"
        lines.append({"type": "pupil", "id": pupil, "name": name, "identity": name})
        entries = ("\t".join(map(str, (*entry, ";\n"))) for entry in make_entries(number))
        (folder / "pupils" / f"{pupil}.work").write_text("".join(entries))
    (folder / "class").write_text("".join(json.dumps(line) + "\n" for line in lines))
