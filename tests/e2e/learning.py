"""What the tests of lessons and of learners share."""

import sqlite3

from driver import WindowTest, wait_for


class LearnTest(WindowTest):
    def query(self, sql):
        with sqlite3.connect(self.home / "data/ficheall/ficheall.db") as db:
            return db.execute(sql).fetchall()

    def expect_rows(self, sql, rows):
        wait_for(lambda: self.query(sql) == rows, lambda: f"{rows}, not {self.query(sql)}")
