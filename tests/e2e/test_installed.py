"""For build-aux/try-installs: $FICHEALL opens an installed copy through its desktop file."""

import os
import subprocess

from driver import App, WindowTest, wait_for, xdotool


class LaunchedApp(App):
    """The launcher exits at once, so the program is known only by its window."""

    def __init__(self):
        subprocess.run([os.environ["FICHEALL"]], check=True)
        self.window = wait_for(self._find_window, "the window")
        self.pid = int(xdotool("getwindowpid", self.window))
        self.root = wait_for(self._find_root, "the accessible tree")

    def _check_alive(self):
        pass

    def _find_window(self):
        return xdotool("search", "--onlyvisible", "--name", "^Ficheall$").split("\n")[0]


class Installed(WindowTest):
    def test_plays_a_move_in_irish(self):
        app = LaunchedApp()
        self.addCleanup(app.press, "ctrl+q")
        app.focus()
        app.click("Gaeilge")
        app.expect("Fáilte")
        app.press("ctrl+n")
        app.expect_none("Fáilte")
        app.press("Return")
        app.click_move("e2e4")
        app.expect_square("e4, ceithearnach")

        # The pages for playing people are a module, which must be found too.
        app.press("ctrl+n")
        app.click("Cóngarach")
        app.expect("Oscail Seomra")
