"""Each folder includes only what docs/architecture.md says that it may use."""

import re
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
ROW = re.compile(r"^\| `(\w+)/` \|[^|]*\| ([^|]*) \|$", re.MULTILINE)
INCLUDE = re.compile(r'^#include ["<]([^">]+)[">]', re.MULTILINE)
LIBRARIES = {
    "glib": "GLib",
    "gio": "GLib",
    "gtk": "GTK",
    "gdk": "GTK",
    "cairo": "GTK",
    "pango": "GTK",
    "adwaita": "libadwaita",
    "librsvg": "librsvg",
    "archive": "libarchive",
    "uchardet": "uchardet",
    "libspeechd": "libspeechd",
    "sqlite3": "SQLite",
    "zstd": "libzstd",
    "json": "json-glib",
    "libsoup": "libsoup",
    "gnutls": "GnuTLS",
    "avahi": "Avahi",
    "libsecret": "libsecret",
}


def list_subdirs(folder):
    return re.findall(r"^subdir\('(\w+)'\)", (TOP / folder / "meson.build").read_text(), re.M)


class Layers(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        rows = ROW.findall((TOP / "docs/architecture.md").read_text())
        self.may_use = {folder: set(uses.split(", ")) for folder, uses in rows}

    def test_every_folder_is_listed(self):
        folders = {path.name for path in (TOP / "src").iterdir() if path.is_dir()}
        self.assertEqual(folders, set(self.may_use))

    def test_the_table_is_in_the_order_of_the_build(self):
        self.assertEqual(list(self.may_use), list_subdirs("src"))

    def test_only_the_window_and_the_board_use_the_toolkit(self):
        users = {name for name, uses in self.may_use.items() if uses & {"GTK", "libadwaita", "all"}}
        self.assertEqual(users, {"board", "ui"})

    def test_folders_use_only_those_above_them(self):
        order = list(self.may_use)
        for index, folder in enumerate(order):
            self.assertFalse(self.may_use[folder] & set(order[index:]), folder)

    def test_ui_folders_use_only_those_before_them(self):
        order = list_subdirs("src/ui")
        for index, folder in enumerate(order):
            for path in (TOP / "src/ui" / folder).glob("*.[ch]"):
                for header in INCLUDE.findall(path.read_text()):
                    if header.startswith("ui/"):
                        self.assertIn(header.split("/")[1], order[: index + 1], path.name)

    def test_only_the_module_uses_the_network(self):
        module = ("ui/chat/", "ui/nearby/", "ui/class/", "ui/online/", "ui/network/")
        for path in (TOP / "src/ui").rglob("*.[ch]"):
            if not str(path.relative_to(TOP / "src")).startswith(module):
                for header in set(INCLUDE.findall(path.read_text())) - {"ui/network/module.h"}:
                    self.assertFalse(
                        header.startswith(("room/", "class/", "lichess/", *module)), path.name
                    )

    def test_includes(self):
        faults = []
        for folder, allowed in self.may_use.items():
            for path in (TOP / "src" / folder).rglob("*.[ch]"):
                for header in INCLUDE.findall(path.read_text()):
                    first = re.split(r"[-/.]", header.removeprefix("speech-dispatcher/"))[0]
                    used = first if first in self.may_use else LIBRARIES.get(first, folder)
                    if "all" not in allowed and used not in allowed | {folder}:
                        faults.append(f"{folder}/{path.name} includes {header}")
        self.assertEqual(faults, [])
