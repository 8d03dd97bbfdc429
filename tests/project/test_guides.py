"""Help names each control exactly as the window does, in every language."""

import gettext
import io
import re
import subprocess
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
LANGUAGES = (TOP / "help/LINGUAS").read_text().split()


def as_shown(label):
    """Without its mnemonic, which Chinese and Japanese put in brackets."""
    return " ".join(re.sub(r"\s*\(_\w\)|_|\u200b", "", label).split())


def labels_in(mallard):
    return [as_shown(label) for label in re.findall(r"<gui>(.*?)</gui>", mallard, re.DOTALL)]


def read_catalogue(path):
    """Each message that is translated, without its context, and its translation."""
    compiled = subprocess.run(["msgfmt", "-o", "-", path], capture_output=True, check=True).stdout
    pairs = gettext.GNUTranslations(io.BytesIO(compiled))._catalog.items()
    return [(key.rpartition("\x04")[2], text) for key, text in pairs if isinstance(key, str)]


class Guides(unittest.TestCase):
    def test_every_label_is_in_the_window(self):
        shown = set()
        for pattern, label in (
            ("*.ui", r'translatable="yes"[^>]*>([^<]*)'),
            ("*.c", r'_ \("(.*?)"'),
        ):
            for path in (TOP / "src").rglob(pattern):
                shown.update(map(as_shown, re.findall(label, path.read_text())))

        pages = (TOP / "help/C").glob("*.page")
        named = {label for page in pages for label in labels_in(page.read_text())}
        self.assertIn("Open the Room", named)
        self.assertEqual(named - shown, set())

    def test_translations_name_the_translated_labels(self):
        faults = []
        for code in LANGUAGES:
            shown = {}
            for message, text in read_catalogue(TOP / f"po/{code}.po"):
                shown.setdefault(as_shown(message), set()).add(as_shown(text))
            for message, text in read_catalogue(TOP / f"help/{code}/{code}.po"):
                for label in labels_in(message):
                    wanted = shown.get(label, {label})
                    if wanted.isdisjoint(labels_in(text)):
                        faults.append(
                            f"{code}: “{label}” is {sorted(wanted)} in the window: {text}"
                        )
        self.assertFalse(faults, "\n".join(faults))
