"""Drives the real window: reads it as a screen reader does, and sends it real input."""

import gettext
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
from gi.repository import GLib

PATIENCE = int(os.environ.get("FICHEALL_PATIENCE", 30))
TYPE_NAME = re.compile(r"(Gtk|Adw|Chess)[A-Z]\w+")  # what GTK 4.8 calls a widget with no name
PRESSABLE = ("push button", "toggle button", "page tab", "check box", "radio button", "menu item")


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout


def wait_for(condition, what):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if value := condition():
                return value
        except GLib.Error:
            pass  # a widget went away while it was being read
        time.sleep(0.05)
    raise AssertionError(f"timed out waiting for {what() if callable(what) else what}")


def plain(text):
    return (text or "").replace("\u200b", "")


def has_action(node):
    return node.queryAction().nActions > 0


def name_of(node):
    """Newer GTK names a menu item only through the text of its label."""
    name = node.name
    if not name and node.getRoleName() == "menu item":
        for relation in node.getRelationSet():
            if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY:
                name = relation.getTarget(0).queryText().getText(0, -1)
    return plain(name)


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
                "GSETTINGS_BACKEND": "keyfile",
                "XDG_CONFIG_HOME": str(self.home / "config"),
                "XDG_DATA_HOME": str(self.home / "data"),
                **(env or {}),
            },
            stdout=self.log,
            stderr=self.log,
        )
        self.pid = self.process.pid
        self.window = wait_for(self._find_window, "the window")
        self.root = wait_for(self._find_root, "the accessible tree")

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

    def is_oldest_gtk(self):
        return self.root.toolkitVersion.startswith("4.8.")

    def output(self):
        self.log.seek(0)
        return self.log.read()

    def nodes(self, parent=None):
        """All that is showing, topmost window first, but for a board's squares."""
        self._check_alive()
        if parent is None:
            self.root.clear_cache()
            children = reversed(list(self.root))
        elif parent.childCount == 64:
            return
        else:
            children = parent
        for child in children:
            if child is not None:
                yield child
                yield from self.nodes(child)

    def texts(self):
        names = (name_of(node) for node in self.nodes())
        return [name for name in names if name and not TYPE_NAME.fullmatch(name)]

    def expect(self, text):
        """Waits for a widget whose name holds the text, and returns the whole name."""
        return wait_for(
            lambda: next((name for name in self.texts() if text in name), None),
            lambda: f"{text!r} among {self.texts()}",
        )

    def expect_none(self, text):
        wait_for(lambda: not any(text in name for name in self.texts()), f"{text!r} to go")

    def find(self, name, roles=PRESSABLE):
        def search():
            for node in self.nodes():
                # GTK 4.8 says the name of a button with a mnemonic twice.
                spoken = name_of(node).replace("_", "")
                if spoken in (name, f"{name} {name}") and node.getRoleName() in roles:
                    if node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width > 0:
                        return node
            return None

        return wait_for(search, lambda: f"a control {name!r} among {self.texts()}")

    def _squares(self):
        grid = next((node for node in self.nodes() if node.childCount == 64), [])
        return {node.name[:2]: node for node in grid}

    def square(self, name):
        return wait_for(lambda: self._squares().get(name), f"square {name}")

    def expect_square(self, name):
        """Waits for a square to be called, say, 'e4, white pawn'."""
        wait_for(
            lambda: plain(self.square(name[:2]).name).startswith(name),
            lambda: f"{name!r}, with {self.texts()}",
        )

    def _point_at(self, node):
        """Waits for the widget to hold still, then moves the pointer onto it."""
        seen = []
        # Newer GTK leaves out the padding around a widget, so its box lies up and to the left.
        shift = 0 if self.is_oldest_gtk() else 14

        def settled():
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            seen.append((box.x + box.width // 2 + shift, box.y + box.height // 2 + shift))
            return box.width > 0 and seen[-2:] == [seen[-1]] * 2

        wait_for(settled, f"{node.name!r} to be laid out")
        top = node
        while top.parent != self.root:
            top = top.parent
        window = self.window if top == self.root[0] else xdotool("getactivewindow").strip()
        xdotool("mousemove", "--window", window, *seen[-1])

    def click(self, name, roles=PRESSABLE):
        node = self.find(name, roles)
        # On newer GTK a small button can lie wholly outside the box that is reported for it.
        if not self.is_oldest_gtk() and node.getRoleName() == "push button" and has_action(node):
            wait_for(lambda: node.getState().contains(pyatspi.STATE_SENSITIVE), f"{name} to be on")
            node.queryAction().doAction(0)
            time.sleep(0.5)  # it shows itself pressed for a moment before it acts
            return
        self._point_at(node)
        xdotool("click", 1)

    def focused_node(self):
        """What has the keyboard, or None if nothing has."""
        for node in self.nodes():
            for part in (node, *node) if node.childCount == 64 else (node,):
                if part.getState().contains(pyatspi.STATE_FOCUSED):
                    return part
        return None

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
            for node in self.nodes():
                state = node.getState()
                if state.contains(pyatspi.STATE_FOCUSED) and state.contains(pyatspi.STATE_EDITABLE):
                    return node
            return None

        # Typing would race with the chooser's own completion.
        wait_for(entry, "the chooser's entry").queryEditableText().setTextContents(str(path))
        time.sleep(0.5)

        def answered():
            if active() != chooser:
                return True
            # It ignores Enter until it has looked at the folder.
            xdotool("key", "Return")
            time.sleep(1)
            return False

        wait_for(answered, "the file chooser to close")

    def click_square(self, name):
        self._point_at(self.square(name))
        xdotool("click", 1)

    def click_move(self, move):
        self.click_square(move[:2])
        self.click_square(move[2:4])

    def drag_move(self, move):
        self._point_at(self.square(move[:2]))
        xdotool("mousedown", 1, "mousemove_relative", "--", 12, -12)
        self._point_at(self.square(move[2:4]))
        xdotool("mouseup", 1)

    def press(self, *keys):
        xdotool("key", "--delay", 30, *keys)

    def enter(self, text):
        xdotool("type", "--delay", 20, "--", text)
        self.press("Return")

    def focus(self):
        xdotool("windowactivate", "--sync", self.window)

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)

    def screenshot(self, path):
        time.sleep(0.6)
        subprocess.run(["import", "-window", "root", "-trim", "+repage", path], check=True)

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
        app.focus()
        return app
