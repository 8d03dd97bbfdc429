"""The day's plan, and a learner's progress."""

import sqlite3
from contextlib import closing

from learning import LearnTest
from sample_data import make_home

ROW = ("list item",)


class Today(LearnTest):
    def change(self, sql):
        with closing(sqlite3.connect(self.home / "data/ficheall/ficheall.db")) as db, db:
            db.executescript(sql)

    def come_back(self, sql=""):
        """Two days after the first lesson, which left one step to practise."""
        make_home(self.home, learners=1, games=2)
        self.change(f"UPDATE games SET started = started - 200000; {sql}")
        return self.start()

    def test_one_button_runs_through_it(self):
        app = self.come_back("UPDATE learners SET place = 'bishop/first'")
        app.expect("Another look at what was tricky.")
        app.expect_focus("Start")
        buttons = [entry.name for entry in app.entries() if entry.role == "push button"]
        self.assertNotIn("Practise", buttons)
        app.press("Return")
        app.click_move("b3g3")
        app.click_move("g3g7")
        app.click("Continue")
        app.expect_none("straight lines")
        app.click("Continue")
        app.expect("The bishop slides")
        app.press("Escape")
        app.find("Continue")
        app.kill()

        app = self.start()
        app.find("Practise", ROW)
        app.expect_none("Another look at what was tricky.")
        app.click("Continue")
        app.expect("The bishop slides")
        app.quit()

    def test_its_game_counts_even_when_lost(self):
        app = self.come_back()
        app.click("Mouse", ROW)
        app.click_move("e2e4")
        app.expect_square("e4, white pawn")
        app.click("Learn")
        app.click("Mouse", ROW)
        app.expect_square("e4, white pawn")
        app.click("Resign")
        app.expect("Cancel")
        app.click("Resign")
        app.expect("Today’s game is done.")
        app.quit()

    def test_a_name_is_asked_for_after_a_lesson(self):
        app = self.come_back("UPDATE learners SET name = NULL")
        app.click("What is your name?", ("text", "entry"))
        app.enter(" Orla <b> ")
        app.find("Progress: Orla <b>")
        app.expect_none("What is your name?")
        app.quit()

    def test_the_name_can_be_skipped_for_good(self):
        app = self.come_back("UPDATE learners SET name = NULL")
        app.click("No Thanks")
        app.expect_none("What is your name?")
        app.quit()

        app = self.start()
        app.expect("Your next lesson.")
        app.expect_none("What is your name?")
        app.quit()

    def test_the_start_asks_who_is_there(self):
        make_home(self.home)
        app = self.start()
        app.expect("Who is learning?")
        app.click("Dara Ó Súilleabháin", ROW)
        app.expect("Your next lesson.")
        app.click("Progress: Dara Ó Súilleabháin")
        app.expect("Earned!")
        app.expect_none("Opponents Beaten")

        app.click("Change Learner")
        app.click("Aoife", ROW)
        app.click("Progress: Aoife")
        app.expect("Opponents Beaten")
        app.quit()

    def test_a_skill_leads_to_practice(self):
        app = self.come_back()
        app.click("Progress: Aoife")
        app.find("The rook").queryAction().doAction(0)
        app.expect("This is a rook")
        app.quit()
