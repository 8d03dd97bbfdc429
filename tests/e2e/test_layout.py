"""On every screen all text shows, every control can be reached, and nothing moves unseen."""

import unittest

from screens import walk


class Layout(unittest.TestCase):
    def check(self, language):
        faults = {}
        for name, window in walk(language=language):
            for fault in window.faults():
                faults.setdefault(fault, []).append(name)
        if faults:
            self.fail("".join(f"\n{fault}, on {', '.join(on)}" for fault, on in faults.items()))

    def test_english(self):
        self.check("en")

    def test_irish(self):
        self.check("ga")

    def test_khmer(self):
        self.check("km")

    def test_russian_whose_words_are_long(self):
        self.check("ru")
