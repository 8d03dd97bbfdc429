"""Drives the real window: reads it as a screen reader does, and sends it real input."""

import functools
import gettext
import itertools
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
import waiting
from accessible_tree import SQUARES, Tree, TreeChanged
from gi.repository import GLib
from waiting import PATIENCE

TYPE_NAME = re.compile(r"(Gtk|Adw|Chess)[A-Z]\w+")  # what GTK 4.8 calls a widget with no name
BUTTONS = ("push button", "toggle button", "radio button", "check box", "switch")
PRESSABLE = (*BUTTONS, "page tab", "menu item")
WHEEL_DOWN = 5
CLICK = ("mousedown", 1, "mouseup", 1)  # the command "click" sleeps afterwards
PLAIN_AND_QUIET = {"XDG_CONFIG_DIRS": str(Path(__file__).with_name("config")), "GTK_MEDIA": "none"}
TRUE_BOUNDS = Path(os.environ["FICHEALL"]).parents[2] / "tests/e2e/bounds"  # on newer GTK


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout


def wait_for(condition, what):
    """Polls until the condition gives something true, and returns that."""

    def attempt():
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            return condition()
        except (GLib.Error, TreeChanged):
            return None  # a widget went away while it was being read

    return waiting.wait_for(attempt, what)


def plain(text):
    return (text or "").replace("\u200b", "")


def name_of(node):
    """Newer GTK names a menu item only through the text of its label."""
    name = node.name
    if not name and node.getRoleName() == "menu item":
        for relation in node.getRelationSet():
            if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY:
                name = relation.getTarget(0).queryText().getText(0, -1)
    return plain(name)


def spoken_name(entry):
    return (
        name_of(entry.node()) if not entry.name and entry.role == "menu item" else plain(entry.name)
    )


def translate(language, message):
    """What the window calls something, from the catalogue that the build made."""
    folder = os.environ["FICHEALL_LOCALE_DIR"].split(":")[0]
    return plain(gettext.translation("ficheall", folder, [language]).gettext(message))


class App:
    """One run of the program. Runs that share a home share their games and settings."""

    def __init__(self, home, *arguments, env=None, prefix=()):
        self.home = Path(home)
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [*prefix, os.environ["FICHEALL"], *map(str, arguments)],
            env={
                **os.environ,
                "G_DEBUG": "fatal-warnings",
                "GIO_EXTRA_MODULES": str(TRUE_BOUNDS),
                "GSETTINGS_BACKEND": "keyfile",
                "XDG_CONFIG_HOME": str(self.home / "config"),
                "XDG_DATA_HOME": str(self.home / "data"),
                **PLAIN_AND_QUIET,
                **(env or {}),
            },
            stdout=self.log,
            stderr=self.log,
        )
        self.pid = self.process.pid
        self.window = wait_for(self._find_window, "the window")
        self.root = wait_for(self._find_root, "the accessible tree")

    @functools.cached_property
    def tree(self):
        return Tree(self.root)

    def _check_alive(self):
        if self.process.poll() is not None:
            raise AssertionError(f"exited with {self.process.returncode}:\n{self.output()}")

    def _find_window(self):
        self._check_alive()
        return xdotool("search", "--onlyvisible", "--pid", self.pid).split("\n")[0]

    def _find_root(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.pid:
                return application if application.childCount else None
        return None

    def output(self):
        self.log.seek(0)
        return self.log.read()

    def entries(self, squares=False):
        """All that is showing, topmost window first."""
        self._check_alive()
        return self.tree.walk(squares)

    def nodes(self):
        """The same as live widgets, which is many times slower."""
        return (entry.node() for entry in self.entries())

    def _names(self):
        names = map(spoken_name, self.entries())
        return (name for name in names if name and not TYPE_NAME.fullmatch(name))

    def texts(self):
        return wait_for(lambda: [list(self._names())], "the window to hold still")[0]

    def expect(self, text):
        """Waits for a widget whose name holds the text, and returns the whole name."""
        return wait_for(
            lambda: next((name for name in self._names() if text in name), None),
            lambda: f"{text!r} among {self.texts()}",
        )

    def expect_none(self, text):
        wait_for(lambda: not any(text in name for name in self._names()), f"{text!r} to go")

    def find(self, name, roles=PRESSABLE):
        def search():
            for entry in self.entries():
                # GTK 4.8 says the name of a button with a mnemonic twice.
                spoken = spoken_name(entry).replace("_", "")
                if spoken in (name, f"{name} {name}") and entry.role in roles:
                    if entry.node().queryComponent().getExtents(pyatspi.WINDOW_COORDS).width > 0:
                        return entry.node()
            return None

        return wait_for(search, lambda: f"a control {name!r} among {self.texts()}")

    def _square_entries(self):
        entries = self.entries(squares=True)
        next((entry for entry in entries if entry.child_count == SQUARES), None)
        return {entry.name[:2]: entry for entry in itertools.islice(entries, SQUARES)}

    def _squares(self):
        return {name: entry.node() for name, entry in self._square_entries().items()}

    def _find_squares(self, *names):
        def search():
            squares = self._square_entries()
            return squares and [squares[name].node() for name in names]

        return wait_for(search, f"the squares {names}")

    def square(self, name):
        return self._find_squares(name)[0]

    def expect_square(self, name):
        """Waits for a square to be called, say, 'e4, white pawn'."""
        wait_for(
            lambda: plain(self.square(name[:2]).name).startswith(name),
            lambda: f"{name!r}, with {self.texts()}",
        )

    def _point_at(self, node, *then):
        """Waits for the widget to hold still, scrolls down to it, points, and goes on."""
        seen = []

        def settled():
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            seen.append((box.x + box.width // 2, box.y + box.height // 2))
            return box.width > 0 and seen[-2:] == [seen[-1]] * 2

        wait_for(settled, f"{node.name!r} to be laid out")
        window = (
            self.window if self._is_in_main_window(node) else xdotool("getactivewindow").strip()
        )
        height = self.root[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS).height
        if window == self.window and seen[-1][1] >= height:
            # Far enough to clear a bar at the foot of the window.
            while (before := seen[-1])[1] > height - 80:
                xdotool(
                    "mousemove", "--window", window, before[0], height - 80, "click", WHEEL_DOWN
                )
                time.sleep(0.3)
                seen.clear()
                wait_for(settled, f"{node.name!r} to be scrolled to")
                if seen[-1] == before:
                    break

        # GTK learns what lies under the pointer only when that moves, and it may be there already.
        x, y = seen[-1]
        xdotool("mousemove", "--window", window, x + 1, y, "mousemove_relative", "--", -1, 0, *then)

    def _is_in_main_window(self, node):
        if self.root.childCount == 1:
            return True
        while (parent := node.parent) != self.root:
            node = parent
        return node == self.root[0]

    def click(self, name, roles=PRESSABLE):
        self._point_at(self.find(name, roles), *CLICK)

    def choose_from_menu(self, name):
        """GTK 4.8 loses the next click if the menu opens and shuts at once under the pointer."""
        xdotool("mousemove", 0, 0)
        self.press("F10")
        self.find(name).queryAction().doAction(0)

    def click_field(self, name):
        """An entry row passes the focus to its text only a moment after the click."""
        self.click(name, ("label",))

        def has_keyboard():
            node = self.focused_node()
            return node is not None and node.getRoleName() in ("text", "entry")

        wait_for(has_keyboard, f"the field {name!r} to take the keyboard")

    def focused_node(self):
        """What has the keyboard, or None if nothing has."""

        def search():
            focused = (entry for entry in self.entries(squares=True) if entry.is_focused)
            return [next((entry.node() for entry in focused), None)]

        return wait_for(search, "the window to hold still")[0]

    def focused(self):
        node = self.focused_node()
        return None if node is None else plain(node.name)

    def expect_focus(self, text):
        wait_for(
            lambda: text in (self.focused() or ""),
            lambda: f"the focus on {text!r}, not {self.focused()!r}",
        )

    def pick(self, button, item):
        """Picks from a button's menu, with no pointer: GTK 4.8 misreports where a popover is."""
        self.click(button)
        self.find(item).queryAction().doAction(0)

    def choose_file(self, path):
        """Answers a file chooser, and waits for it to close."""

        def active():
            return xdotool("getactivewindow").strip()

        chooser = wait_for(lambda: (now := active()) != self.window and now, "the file chooser")
        self.find("Cancel")
        self.press("ctrl+l", "ctrl+a")

        def entry():
            node = self.focused_node()
            return node is not None and node.getState().contains(pyatspi.STATE_EDITABLE) and node

        # Typing would race with the chooser's own completion.
        wait_for(entry, "the chooser's entry").queryEditableText().setTextContents(str(path))
        time.sleep(0.3)

        def answered():
            # It ignores Enter until it has looked at the folder.
            xdotool("key", "Return")
            for _ in range(20):
                time.sleep(0.05)
                if active() != chooser:
                    return True
            return False

        wait_for(lambda: active() != chooser or answered(), "the file chooser to close")

    def click_square(self, name):
        self._point_at(self.square(name), *CLICK)

    def click_move(self, move):
        for square in self._find_squares(move[:2], move[2:4]):
            self._point_at(square, *CLICK)

    def drag_move(self, move, meanwhile=None):
        origin, target = self._find_squares(move[:2], move[2:4])
        self._point_at(origin, "mousedown", 1, "mousemove_relative", "--", 12, -12)
        if meanwhile:
            meanwhile()
        self._point_at(target)
        xdotool("mouseup", 1)

    def press(self, *keys):
        xdotool("key", "--delay", 20, *keys)

    def enter(self, text):
        xdotool("type", "--delay", 10, "--", text)
        self.press("Return")

    def focus(self):
        xdotool("windowactivate", "--sync", self.window)

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)

    def screenshot(self, path):
        time.sleep(0.6)
        subprocess.run(["import", "-window", "root", "-trim", "+repage", path], check=True)

    def check_no_crash(self):
        """So that a crash is not taken for the time-out that follows it."""
        if self.process.poll() not in (None, 0, -signal.SIGKILL):
            self._check_alive()

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def quit(self):
        """Quits as a user would. A warning or a leak fails here."""
        self._check_alive()
        self.focus()
        self.press("ctrl+q")
        if status := self.process.wait(PATIENCE):
            raise AssertionError(f"exited with {status}:\n{self.output()}")


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.home = self.make_folder()

    def make_folder(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder, ignore_errors=True)
        return folder

    def start(self, *arguments, home=None, **options):
        app = App(home or self.home, *arguments, **options)
        self.addCleanup(app.log.close)
        self.addCleanup(app.kill)
        self.addCleanup(app.check_no_crash)
        app.focus()
        return app
