"""What the tests of lessons and of learners share."""

import sqlite3
import time

from driver import WindowTest, wait_for, xdotool


class LearnTest(WindowTest):
    def query(self, sql):
        with sqlite3.connect(self.home / "data/ficheall/ficheall.db") as db:
            return db.execute(sql).fetchall()

    def expect_rows(self, sql, rows):
        wait_for(lambda: self.query(sql) == rows, lambda: f"{rows}, not {self.query(sql)}")

    def choose_file(self, app, path):
        """Types the path into the file chooser that is opening."""
        wait_for(lambda: xdotool("getactivewindow").strip() not in ("", app.window), "a chooser")
        app.find("Cancel")
        app.press("ctrl+l", "ctrl+a")
        xdotool("type", "--delay", 20, "--", path)
        time.sleep(0.5)  # the chooser takes Enter only once it has looked at the path
        app.press("Return")
