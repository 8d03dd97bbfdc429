"""The templates match the source, and every catalogue is valid and complete."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
TEMPLATES = ("po/ficheall.pot", "po/lessons/ficheall-lessons.pot", "help/ficheall.pot")
CATALOGUES = ("po/{0}.po", "po/lessons/{0}.po", "help/{0}/{0}.po")
ROWS = re.findall(r'\{ \.code = "(\w+)"', (TOP / "src/words/language.c").read_text())
LANGUAGES = set(ROWS) - {"en"}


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
            self.assertEqual(set((TOP / linguas).read_text().split()), LANGUAGES)

    def test_every_catalogue_is_valid(self):
        paths = [*(TOP / "po").rglob("*.po"), *(TOP / "help").rglob("*.po")]
        self.assertGreater(len(paths), 2 * len(LANGUAGES))
        for path in paths:
            command = ["msgfmt", "--check", "--output-file=/dev/null", path]
            check = subprocess.run(command, capture_output=True, text=True)
            self.assertEqual(check.returncode, 0, check.stderr)

    def test_every_language_is_complete(self):
        for code in sorted(LANGUAGES):
            for catalogue, template in zip(CATALOGUES, TEMPLATES, strict=True):
                with self.subTest(catalogue.format(code)):
                    self.assert_covers(catalogue.format(code), (TOP / template).read_text())

    def test_toolkit_labels_are_complete(self):
        template = (TOP / "po/toolkit/toolkit.pot").read_text()
        for code in (TOP / "po/toolkit/LINGUAS").read_text().split():
            self.assert_covers(f"po/toolkit/{code}.po", template)
