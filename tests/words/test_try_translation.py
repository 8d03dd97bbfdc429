"""ficheall-try-translation, in a prefix where the command line stands in for the window."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
HEADER = 'msgid ""\nmsgstr ""\n"Language: ga\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
WINDOW = '#!/bin/sh\nLANGUAGE=$2 "$FICHEALL_CLI" rules dragons 2>&1\nexit 0\n'
MESSAGE = '#, c-format\nmsgid "The rule book has no topic “%s”. The topics are: %s"\n'


class TryTranslation(unittest.TestCase):
    def setUp(self):
        self.prefix = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.prefix)
        catalogue = self.prefix / "share/locale/ga/LC_MESSAGES/ficheall.mo"
        catalogue.parent.mkdir(parents=True)
        installed = f'{HEADER}{MESSAGE}msgstr "Sean %s %s"\n'
        subprocess.run(["msgfmt", "-o", catalogue, "-"], input=installed.encode(), check=True)
        (self.prefix / "bin").mkdir()
        self.command = shutil.copy(TOP / "data/ficheall-try-translation", self.prefix / "bin")
        (self.prefix / "bin/ficheall").write_text(WINDOW)
        (self.prefix / "bin/ficheall").chmod(0o755)

    def attempt(self, text):
        path = self.prefix / "my file.po"
        path.write_text(text)
        env = {**os.environ, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.prefix}/no-bus"}
        return subprocess.run([self.command, path], env=env, capture_output=True, text=True)

    def test_a_correction_is_shown(self):
        self.assertIn("Nua dragons", self.attempt(f'{HEADER}{MESSAGE}msgstr "Nua %s %s"\n').stdout)

    def test_the_rest_stays_as_installed(self):
        self.assertIn("Sean dragons", self.attempt(f'{HEADER}{MESSAGE}msgstr ""\n').stdout)

    def test_a_wrong_placeholder_is_refused(self):
        result = self.attempt(f'{HEADER}{MESSAGE}msgstr "Nua %d %s"\n')
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("my file.po:8", result.stderr)

    def test_the_language_must_be_named(self):
        result = self.attempt('msgid "White"\nmsgstr "Ban"\n')
        self.assertEqual(result.returncode, 1)
        self.assertIn("does not name its language", result.stderr)
