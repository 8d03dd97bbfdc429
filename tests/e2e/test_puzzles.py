"""The Puzzles page: sets, help, what comes back, challenges and Lichess's file."""

import os
import re
import subprocess

from driver import translate
from learning import LearnTest

# No shipped puzzle is about the clock, so that theme gives this one alone.
FORK = "fork1,r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,700,80,90,100,fork clock,,\n"
BAD_MOVE = "bad01,r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1,d8e8 d5d6,700,80,90,100,fork,,\n"


class Puzzles(LearnTest):
    def open_page(self):
        app = self.start("--puzzles")
        app.click("All Puzzles")
        app.expect("Puzzles That Suit You")
        return app

    def add_file(self, app, text):
        path = self.home / "puzzles.csv"
        path.write_text(text)
        app.click("Add Lichess’s Puzzle File…")
        app.choose_file(path)

    def start_fork(self):
        app = self.open_page()
        self.add_file(app, FORK)
        app.expect("Puzzles added: 1.")
        app.quit()
        return self.open_fork()

    def open_fork(self):
        app = self.start("--puzzles", "--theme", "clock")
        app.expect_square("e8, black king")
        return app

    def solve_fork(self, app):
        app.enter("Nc7")
        app.expect_square("d7, black king")
        app.enter("Nxa8")
        app.expect("attacks two pieces at once: a fork")

    def test_a_wrong_move_is_answered_and_the_solution_explained(self):
        app = self.start_fork()
        app.enter("Nb6")
        app.expect_square("a2, black rook")
        app.expect("The rook can take your pawn on a2.")
        app.expect_square("d5, white knight")
        app.click("Hint")
        app.expect("Look for a fork")
        self.solve_fork(app)
        app.expect_square("c7, white knight")
        app.click("Continue")
        app.expect("Solved at the first try: 0 of 1")
        self.expect_rows("SELECT item, result FROM attempts", [("fork1", "helped")])
        app.quit()

    def test_a_newcomer_is_set_no_tactic_that_was_not_taught(self):
        app = self.start("--puzzles")
        app.expect("Step 1 of 10")
        app.press(*["Next"] * 10)
        app.expect("Solved at the first try")
        app.quit()
        skills = [
            set(re.split("[ ,]+", row[0])) for row in self.query("SELECT skills FROM attempts")
        ]
        self.assertEqual(len(skills), 10)
        untaught = {"fork", "pin", "skewer", "mateIn1", "mateIn2", "mateIn3"}
        self.assertEqual([each for each in skills if each & untaught], [])

    def test_a_solved_puzzle_is_studied_and_played_on(self):
        app = self.start_fork()
        self.solve_fork(app)
        app.click("Study")
        app.expect_square("d8, black king")
        app.click("Next Move")
        app.expect_square("e8, black king")
        app.press("Escape")
        app.click("Play On")
        app.find("Resign")
        app.expect_square("a8, white knight")
        app.quit()

    def test_a_second_launch_sets_puzzles_in_another_language(self):
        app = self.open_page()
        subprocess.run([os.environ["FICHEALL"], "--language", "ga", "--puzzles"], check=True)
        app.find(translate("ga", "All Puzzles"))
        app.quit()

    def test_bad_rows_are_counted_and_named(self):
        app = self.open_page()
        self.add_file(app, FORK + BAD_MOVE)
        self.assertIn("bad01", app.expect("Rows left out: 1."))
        app.press("Escape")
        app.expect_none("Rows left out")
        app.quit()

    def test_a_run_ends_at_three_misses(self):
        app = self.open_page()
        app.click("Three Misses")
        for misses in range(3):
            app.expect(f"Misses: {misses}")
            app.click("Skip")
        app.expect("Puzzles solved: 0")
        app.quit()

    def test_a_best_is_kept(self):
        app = self.open_page()
        app.click("Find the Square")
        question = app.expect("Where is ")
        app.click_square(question.split("Where is ")[1][:2])
        app.expect_none(question)
        app.click("All Puzzles")
        app.expect("Best: 1")
        app.quit()

    def test_an_error_of_a_game_comes_back(self):
        app = self.start("--play", "10", "--fen", "4r1k1/5ppp/8/1Q6/8/8/PPP5/1K6 w - - 0 1")
        app.enter("Qb7")
        app.expect("Go to the Lesson")
        app.click("Puzzles", roles=("page tab",))
        app.click("My Mistakes", roles=("list item",))
        app.expect("Find a better one for White")
        app.enter("Qxe8")
        app.click("Continue")
        app.expect("Solved at the first try: 1 of 1")
        app.click("All Puzzles")
        app.expect("Puzzles That Suit You")
        app.expect_none("My Mistakes")
        app.quit()
