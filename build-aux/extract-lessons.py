#!/usr/bin/env python3
"""Writes the text of the lessons to po/lessons/ficheall-lessons.pot.

With --check it writes nothing, and fails if that file is out of date.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = ROOT / "po" / "lessons" / "ficheall-lessons.pot"
TEXT_KEYS = {
    "title": "title",
    "text": "task",
    "hint": "hint",
    "why": "explanation",
    "right": "answer button",
    "wrong": "answer button",
}
PLACEHOLDER = "{answer}"
HEADER = r"""# The lessons of Ficheall.
# This file is distributed under the same licence as Ficheall.
msgid ""
msgstr ""
"Project-Id-Version: ficheall-lessons\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


@dataclass
class Section:
    """A heading and the lines under it."""

    kind: str
    name: str
    fields: list[tuple[str, str]] = field(default_factory=list)
    notes: dict[int, str] = field(default_factory=dict)  # by the field that follows


def read_sections(path: Path) -> list[Section]:
    sections: list[Section] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"\[(\S+) (\S+)\]", line):
            sections.append(Section(heading[1], heading[2]))
        elif line.startswith("# Translators:"):
            sections[-1].notes[len(sections[-1].fields)] = line.removeprefix("# ")
        elif pair := re.fullmatch(r"([a-z-]+): (.+)", line):
            sections[-1].fields.append((pair[1], pair[2]))
    return sections


def list_pieces(words: str) -> Iterator[tuple[str, int, int]]:
    """Gives the letter, file and rank of each piece in a list such as "Ke1 a2-h2"."""
    for letter, *ends in re.findall(r"([KQRBN]?)([a-h])([1-8])(?:-([a-h])\3)?", words):
        for file in range(ord(ends[0]), ord(ends[2] or ends[0]) + 1):
            yield letter or "P", file - ord("a"), int(ends[1]) - 1


def describe_board(values: dict[str, str]) -> str:
    fen = values.get("fen", "")
    if "white" in values or "black" in values:
        ranks = [["1"] * 8 for _ in range(8)]
        for side, case in (("white", str.upper), ("black", str.lower)):
            for letter, file, rank in list_pieces(values.get(side, "")):
                ranks[7 - rank][file] = case(letter)
        pieces = "/".join("".join(rank) for rank in ranks)
        fen = re.sub("1+", lambda run: str(len(run[0])), pieces)
        fen += " " + values.get("turn", "white")[0]
    after = f", after {values['after']}" if "after" in values else ""
    return f"FEN: {fen}{after}" if fen else ""


def list_messages(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Gives each text with its comments for translators."""
    lesson = ""
    for section in read_sections(path):
        place = f"Lesson {lesson}, step {section.name}"
        if section.kind in ("game", "puzzles", "test"):
            place = f"Stop {section.name} on the path"
        elif section.kind in ("chapter", "lesson", "placement"):
            lesson = section.name
            place = f"{'Chapter' if section.kind == 'chapter' else 'Lesson'} {lesson}"
        for index, (key, text) in enumerate(section.fields):
            if key in TEXT_KEYS and not text.isdigit():
                comments = [
                    f"{place}: {TEXT_KEYS[key]}",
                    describe_board(dict(section.fields)),
                    section.notes.get(index, ""),
                ]
                yield text, [comment for comment in comments if comment]


def write_entry(path: Path, text: str, comments: list[str]) -> str:
    lines = [f"#. {comment}" for comment in comments]
    if PLACEHOLDER in text:
        lines.append(f"#. Keep {PLACEHOLDER}: it becomes a square or a written move.")
    lines.append(f"#: {path.relative_to(ROOT)}")
    if PLACEHOLDER in text:
        lines.append("#, python-brace-format")
    quoted = text.replace("\\", "\\\\").replace('"', '\\"')
    return "\n".join([*lines, f'msgid "{quoted}"', 'msgstr ""\n'])


def main() -> int:
    entries: dict[str, str] = {}
    for path in sorted((ROOT / "data" / "lessons").glob("*.lesson")):
        for text, comments in list_messages(path):
            entries.setdefault(text, write_entry(path, text, comments))
    template = "\n".join([HEADER, *entries.values()])

    if "--check" not in sys.argv[1:]:
        TEMPLATE.write_text(template, encoding="utf-8")
    elif TEMPLATE.read_text(encoding="utf-8") != template:
        print("The lessons have changed: run build-aux/extract-lessons.py", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
