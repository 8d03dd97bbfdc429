"""Quitting loses nothing, or says what it would lose."""

import signal
import sqlite3
from contextlib import closing

from driver import PATIENCE, wait_for
from learning import LearnTest
from sample_data import make_home

UNSAVED = "Some Work Is Not Saved"
ROW = ("list item",)


class Quit(LearnTest):
    def expect_exit(self, app):
        self.assertEqual(app.process.wait(PATIENCE), 0, app.output())

    def play_under_a_lock(self):
        """The second move cannot be saved until the returned connection is closed."""
        app = self.start("--play", "human")
        app.click_move("e2e4")
        self.expect_rows("SELECT moves FROM games", [("e2e4",)])
        db = self.enterContext(closing(sqlite3.connect(self.home / "data/ficheall/ficheall.db")))
        db.execute("BEGIN EXCLUSIVE")
        app.click_move("e7e5")
        app.expect_square("e5, black pawn")
        app.press("ctrl+q")
        app.expect(UNSAVED)
        return app, db

    def test_cancel_goes_on_and_the_work_is_saved_when_it_can_be(self):
        app, db = self.play_under_a_lock()
        app.click("Cancel")
        app.expect_none(UNSAVED)
        app.expect_square("e5, black pawn")
        app.find("Not Saving")
        db.close()
        app.quit()
        self.assertEqual(self.query("SELECT moves FROM games"), [("e2e4 e7e5",)])

    def test_quit_anyway(self):
        app, db = self.play_under_a_lock()
        app.click("Quit Anyway")
        self.expect_exit(app)
        db.close()
        self.assertEqual(self.query("SELECT moves FROM games"), [("e2e4",)])

    def test_save_elsewhere(self):
        app, _ = self.play_under_a_lock()
        folder = self.make_folder()
        app.click("Save Elsewhere…")
        app.expect_none(UNSAVED)
        app.choose_file(folder)
        self.expect_exit(app)
        [path] = folder.glob("*.learner")
        self.assertIn("e2e4 e7e5", path.read_text())

    def test_a_signal_is_a_clean_quit_that_records_the_open_step(self):
        for count, number in enumerate((signal.SIGTERM, signal.SIGINT, signal.SIGHUP), 1):
            app = self.start("--lesson", "rook")
            app.click("Hint")
            app.expect("Drag")
            app.process.send_signal(number)
            self.expect_exit(app)
            self.assertEqual(self.query("SELECT result FROM attempts"), [("left",)] * count)

    def test_hosting_outlives_a_switch_of_learner_and_quitting_asks(self):
        app = self.start("--play", "human", env={"FICHEALL_ROOM_ADDRESS": "127.0.0.1"})
        app.square("e2")
        app.press("ctrl+n")
        app.click("Nearby")
        app.click_field("Your Name")
        app.enter("Aoife")
        app.click("Open a Room")
        app.find("Copy Invitation")
        app.press("Escape")
        app.pick("Main Menu", "Learners")
        app.click("Add a Learner…")
        app.expect("Learner’s Name")
        app.enter("Dara")
        app.click("Dara", ROW)
        app.expect_none("Who is learning?")

        app.press("ctrl+q")
        app.expect("Quit Ficheall?")
        app.click("Cancel")
        app.expect_none("Quit Ficheall?")
        app.press("ctrl+w")
        app.click("Quit")
        self.expect_exit(app)

    def test_about_has_debug_information_without_names(self):
        make_home(self.home)
        app = self.start("--play", "human")
        app.pick("Main Menu", "About Ficheall")
        app.click("Troubleshooting", ROW)
        app.click("Debugging Information", ROW)
        view = wait_for(
            lambda: next(
                (
                    n
                    for n in app.nodes()
                    if n.getRoleName() == "text" and "GTK:" in n.queryText().getText(0, -1)
                ),
                None,
            ),
            "the information",
        )
        text = view.queryText().getText(0, -1)
        self.assertIn("Store: saving", text)
        self.assertIn("Learners: 3", text)
        self.assertNotIn("Aoife", text)
