"""Works the real window from inside, through the module in probe/.

That is far quicker than driver.py and sees each label's layout, but it sends no real input and
proves nothing about a screen reader. The window fills the display, so the display sets its size.
"""

import gettext
import os
import socket
import subprocess
import tempfile
from pathlib import Path

from waiting import PATIENCE, wait_for

SETTINGS = "[io/github/ficheall/Ficheall]\nsounds=false\n"
# GTK 4.8 leaks when another program on the display selects text.
TOOLKIT = """[Settings]
gtk-font-name=Cantarell 11
gtk-cursor-blink=false
gtk-entry-select-on-focus=false
"""
# With no compositor the toolkit would spend pixels on a frame, and draw shadows as black.
NO_FRAME = "window.maximized { padding: 0; box-shadow: none; } popover > * { box-shadow: none; }"
STYLES = {
    "light": {},
    "dark": {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"},
    "high-contrast": {"ADW_DEBUG_HIGH_CONTRAST": "1"},
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


class Window:
    """One run of the program. Words are given in English, whatever its language."""

    def __init__(self, home, *arguments, language="en", style="light", animated=False, env=None):
        self.home = Path(home)
        self.language = language
        folder = os.environ["FICHEALL_LOCALE_DIR"].split(":")[0]
        self.catalogue = gettext.translation("ficheall", folder, [language], fallback=True)
        write(self.home / "config/glib-2.0/settings/keyfile", SETTINGS)
        write(self.home / "config/gtk-4.0/settings.ini", TOOLKIT)
        write(self.home / "config/gtk-4.0/gtk.css", NO_FRAME)
        self.env = os.environ | STYLES[style]
        self.env |= {
            "FICHEALL_LICHESS_URL": "http://127.0.0.1:0",
            "FICHEALL_ROOM_ADDRESS": "127.0.0.1",
            "G_DEBUG": "fatal-warnings",
            "GSETTINGS_BACKEND": "keyfile",
            "GTK_A11Y": "none",
            "SECRET_SERVICE_BUS_NAME": "test.NoKeyring",
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            **(env or {}),
        }

        self.log = tempfile.TemporaryFile("w+")
        self.socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self.socket.settimeout(PATIENCE)
        with theirs:
            probe = Path(os.environ["G_TEST_BUILDDIR"], "e2e/probe")
            self.process = subprocess.Popen(
                [os.environ["FICHEALL"], "--language", language, *arguments],
                env=self.env
                | {"GIO_EXTRA_MODULES": str(probe), "FICHEALL_PROBE": str(theirs.fileno())},
                cwd=self.home,
                pass_fds=[theirs.fileno()],
                stdout=self.log,
                stderr=self.log,
            )
        try:
            wait_for(lambda: self.ask("fill"), "the window to fill the screen")
            self.settle()
            if not animated:
                self.ask("still")
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.process.kill()
        self.process.wait()
        self.socket.close()
        self.log.close()

    def _describe_exit(self):
        status = self.process.wait(PATIENCE)
        self.log.seek(0)
        return f"exited with {status}:\n{self.log.read()}"

    def ask(self, *words):
        try:
            self.socket.send(" ".join(map(str, words)).encode())
            answer = self.socket.recv(1 << 18)
        except ConnectionError:
            answer = b""
        if not answer:
            raise AssertionError(self._describe_exit())
        return answer[:-1].decode()

    def _do(self, *words):
        """Waits until the screen has something that obeys."""
        wait_for(lambda: self.ask(*words), lambda: f"{words} among {self.texts()}")

    def translate(self, text):
        """A context comes before a bar."""
        context, _, message = text.rpartition("|")
        catalogue = self.catalogue
        said = catalogue.pgettext(context, message) if context else catalogue.gettext(message)
        return said.replace("_", "")

    def texts(self):
        return self.ask("texts").splitlines()

    def faults(self):
        return self.ask("faults").splitlines()

    def settle(self):
        self.ask("settle")

    def run(self, *arguments):
        """Gives the running program a command line, as a second start does."""
        command = [os.environ["FICHEALL"], *arguments]
        subprocess.run(command, env=self.env, cwd=self.home, check=True, timeout=PATIENCE)

    def action(self, name):
        self._do("action", name)

    def click(self, text):
        self._do("click", self.translate(text))

    def move(self, *moves):
        for move in moves:
            self.settle()
            self._do("move", move)

    def expect(self, text):
        said = self.translate(text)
        wait_for(lambda: said in self.ask("texts"), lambda: f"{said!r} among {self.texts()}")

    def terminate(self):
        """Ends it as a logout would. A warning or a leak fails here."""
        self.settle()
        self.process.terminate()
        if self.process.wait(PATIENCE):
            raise AssertionError(self._describe_exit())
