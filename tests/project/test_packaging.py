"""The Flatpak, the Debian package, AppStream and the manual pages keep up with the product."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

import yaml

TOP = Path(__file__).resolve().parents[2]
APP_ID = "io.github.ficheall.Ficheall"
APPSTREAMCLI = os.environ.get("APPSTREAMCLI", "appstreamcli")
METAINFO = Path(os.environ["G_TEST_BUILDDIR"]).parent / f"data/{APP_ID}.metainfo.xml"

# What we use of org.gnome.Platform. docs/packaging.md says where to check a new name.
RUNTIME = {
    "avahi-client",
    "dl",
    "gio-2.0",
    "gio-unix-2.0",
    "glib-2.0",
    "gmodule-no-export-2.0",
    "gnutls",
    "gtk4",
    "json-glib-1.0",
    "libadwaita-1",
    "libarchive",
    "librsvg-2.0",
    "libsecret-1",
    "libsoup-3.0",
    "libzstd",
    "sqlite3",
}


def find_all(pattern, *paths):
    """What the pattern's group matches in the files; a path may be a glob."""
    files = [file for path in paths for file in TOP.glob(path)]
    return {found for file in files for found in re.findall(pattern, file.read_text(), re.M)}


class Flatpak(unittest.TestCase):
    def test_each_dependency_is_in_the_runtime_or_a_module(self):
        manifest = json.loads((TOP / f"build-aux/{APP_ID}.json").read_text())
        modules = {module["name"] for module in manifest["modules"][:-1]}
        needed = find_all(r"\bdependency\(\s*'([^']+)'", "meson.build", "src/**/meson.build")
        self.assertEqual(needed, RUNTIME | modules)


class Debian(unittest.TestCase):
    def test_builds_with_the_libraries_that_run_installs(self):
        library = r"\blib(?!c6)[\w.-]+-dev\b"
        self.assertEqual(
            find_all(library, "debian/control"), find_all(library, "build-aux/packages/run")
        )

    def test_depends_on_what_is_loaded_on_first_use(self):
        """dpkg-shlibdeps cannot see these."""
        loaded = find_all(r'"(lib[a-z]+)\.so\.(\d+)"', "src/**/*.c")
        named = find_all(r"\b(lib[a-z]+)(\d+),$", "debian/control")
        self.assertTrue(loaded)
        self.assertEqual(loaded - named, set())


class AppStream(unittest.TestCase):
    def test_lacks_only_a_home_page(self):
        """The project has no web address. From 1.0.2, AppStream warns of that."""
        command = [APPSTREAMCLI, "validate", "--no-net", "--format=yaml", METAINFO]
        run = subprocess.run(command, capture_output=True, text=True)
        issues = yaml.safe_load(run.stdout)["Issues"] or []
        faults = [issue["tag"] for issue in issues if issue["severity"] in ("error", "warning")]
        self.assertEqual(faults, ["url-homepage-missing"] if run.returncode else [], run.stdout)

    def test_lists_the_types_that_the_desktop_file_opens(self):
        (opened,) = find_all(r"^MimeType=(.*);$", f"data/{APP_ID}.desktop.in")
        listed = [element.text for element in ElementTree.parse(METAINFO).iter("mediatype")]
        self.assertEqual(listed, opened.split(";"))

    def test_the_latest_release_has_one_version_everywhere(self):
        version = ElementTree.parse(METAINFO).find("releases/release").get("version")
        self.assertEqual(find_all(r"^  version: '(.*)',$", "meson.build"), {version})
        self.assertTrue((TOP / "debian/changelog").read_text().startswith(f"ficheall ({version})"))


class ManualPages(unittest.TestCase):
    def test_name_every_option(self):
        option = r"""\{ "([a-z0-9-]+)", (?:0|'.'), \w+,\s+G_OPTION_ARG"""
        for page, sources in (("ficheall", "src/model/launch.c"), ("ficheall-cli", "src/cli/*.c")):
            with self.subTest(page):
                options = {name.replace("-", r"\-") for name in find_all(option, sources)}
                self.assertTrue(options)
                self.assertEqual(
                    options - find_all(r"\\-\\-((?:\w|\\-)+)", f"data/{page}.6"), set()
                )

    def test_name_every_command(self):
        commands = find_all(r'\{ "(\w+)", chess_cli_', "src/cli/main.c")
        self.assertEqual(commands, find_all(r'^\.TP\n\.B[IR]? "?([a-z]+)', "data/ficheall-cli.6"))
