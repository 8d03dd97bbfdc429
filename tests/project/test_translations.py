"""The templates match the source, and each language has all that it claims to."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
TEMPLATES = ("po/ficheall.pot", "po/lessons/ficheall-lessons.pot", "help/ficheall.pot")
PARTIAL_SOURCES = ("src/words/refusals.c", "src/words/endings.c", "src/words/names.c")
ROWS = re.findall(r'\{ \.code = "(\w+)"([^}]*)\}', (TOP / "src/words/language.c").read_text())
LANGUAGES = {code: "partial" in rest for code, rest in ROWS if code != "en"}


def run(*command, stdin=None):
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def messages(catalogue):
    """The messages of a catalogue's text, without their comments or translations."""
    flat = run("msgcat", "--no-wrap", "-", stdin=catalogue)
    keys = re.findall(r"^((?:msgctxt .*\n)?msgid (?:.*\n)+?)msgstr", flat, re.MULTILINE)
    return {key for key in keys if key != 'msgid ""\n' and "translator-credits" not in key}


class Translations(unittest.TestCase):
    maxDiff = None

    def assert_covers(self, path, template):
        run("msgfmt", "--check", "--output-file=/dev/null", TOP / path)
        done = run("msgattrib", "--translated", "--no-fuzzy", "--no-obsolete", TOP / path)
        self.assertEqual(messages(template) - messages(done), set(), path)

    def test_templates_are_up_to_date(self):
        with tempfile.TemporaryDirectory() as copy:
            for folder in ("build-aux", "data", "help", "po", "src"):
                ignore = shutil.ignore_patterns("*.po")
                shutil.copytree(TOP / folder, Path(copy, folder), ignore=ignore)
            run(Path(copy, "build-aux/update-translations"))
            for template in TEMPLATES:
                self.assertEqual(
                    messages(Path(copy, template).read_text()),
                    messages((TOP / template).read_text()),
                    "run build-aux/update-translations",
                )

    def test_every_language_is_built(self):
        for linguas in ("po/LINGUAS", "help/LINGUAS"):
            self.assertEqual(set((TOP / linguas).read_text().split()), set(LANGUAGES))

    def test_every_language_is_complete(self):
        app, lessons, book = ((TOP / template).read_text() for template in TEMPLATES)
        locations = (f"--location={source}" for source in PARTIAL_SOURCES)
        verdicts = run("msggrep", *locations, "-", stdin=app)
        self.assertGreater(len(messages(verdicts)), 50)

        for code, partial in LANGUAGES.items():
            with self.subTest(code):
                self.assert_covers(f"help/{code}/{code}.po", book)
                self.assert_covers(f"po/{code}.po", verdicts if partial else app)
                if not partial:
                    self.assert_covers(f"po/lessons/{code}.po", lessons)

    def test_toolkit_labels_are_complete(self):
        template = (TOP / "po/toolkit/toolkit.pot").read_text()
        for code in (TOP / "po/toolkit/LINGUAS").read_text().split():
            self.assert_covers(f"po/toolkit/{code}.po", template)
