"""Several people at one computer, and one person at two."""

import sqlite3

from driver import wait_for
from learning import LearnTest
from sample_data import make_home

ROW = ("list item",)


class Learners(LearnTest):
    def show_learners(self, app):
        app.focus()
        app.find("Main Menu")
        app.choose_from_menu("Learners")
        app.expect("Who is learning?")

    def give_name(self, app, name):
        app.expect("Learner’s Name")
        app.enter(name)
        app.find(name, ROW)

    def slip_once(self, app):
        app.click("Hint")
        app.expect("Drag")
        app.click_move("d2d6")
        app.click("Continue")

    def test_each_has_their_own(self):
        app = self.start("--play", "human")
        app.click_move("e2e4")
        app.click("Learn")
        app.click("Start")
        self.slip_once(app)
        self.show_learners(app)
        app.expect("Finds hard: The rook")
        app.pick("More", "Rename…")
        self.give_name(app, "Aoife <b>")
        app.click("Add a Learner…")
        self.give_name(app, "Dara")
        app.click("Dara", ROW)
        app.find("Start")
        app.kill()

        app = self.start()
        app.click("Dara", ROW)
        app.find("Start")
        self.show_learners(app)
        app.click("Aoife <b>", ROW)
        app.expect_none("Who is learning?")
        app.click("Play")
        app.expect_square("e4, white pawn")
        app.click("Learn")
        app.expect_square("b3, white rook")

        self.show_learners(app)
        app.pick("More", "Delete…")
        app.click("Cancel")
        app.expect_none("lost for ever")
        self.expect_rows("SELECT count(*) FROM learners", [(2,)])
        app.pick("More", "Delete…")
        app.click("Delete")
        self.expect_rows("SELECT name FROM learners", [("Dara",)])
        self.expect_rows("SELECT id FROM games UNION SELECT id FROM attempts", [])
        app.expect_none("lost for ever")
        app.expect_none("Who is learning?")
        app.quit()

    def test_stars_outlive_a_file_that_is_damaged_while_open(self):
        app = self.start("--lesson", "rook")
        app.click_move("d2d6")
        self.expect_rows("SELECT stars FROM attempts", [(3,)])
        with sqlite3.connect(self.home / "data/ficheall/ficheall.db") as db:
            db.executescript(
                "PRAGMA writable_schema = ON;"
                "UPDATE sqlite_master SET sql = 'CREATE TABLE (' WHERE name = 'games';"
                "PRAGMA schema_version = 1000"
            )
        db.close()
        app.click("Continue")
        app.expect("damaged")
        self.expect_rows("SELECT stars FROM attempts", [(3,)])
        app.quit()

    def test_the_last_of_a_class_is_reached_by_keyboard(self):
        make_home(self.home, learners=20)
        app = self.start("--lesson", "rook")
        self.show_learners(app)
        app.expect_focus("Aoife")
        app.press("End")
        app.expect_focus("Learner 20")
        app.press("Return")
        self.expect_rows(
            "SELECT name FROM learners ORDER BY sequence DESC LIMIT 1", [("Learner 20",)]
        )
        app.quit()

    def test_language_follows_the_learner(self):
        app = self.start("--lesson", "rook")
        self.slip_once(app)
        self.show_learners(app)
        app.click("Add a Learner…")
        self.give_name(app, "Dara")
        app.quit()

        self.query("UPDATE learners SET language = 'km', place = 'king/first' WHERE name = 'Dara'")
        app = self.start()
        app.click("Learner", ROW)
        app.expect_square("b3, white rook")
        self.show_learners(app)
        app.click("Dara", ROW)
        wait_for(lambda: "ស្ដេច" in app.square("e2").name.replace("្ត", "្ដ"), "a king in Khmer")

        # The settings' file stands in for Preferences, whose words are now Khmer.
        settings = self.home / "config/glib-2.0/settings/keyfile"
        wait_for(lambda: "'km'" in settings.read_text(), "the setting")
        changed = self.home / "keyfile"
        changed.write_text(settings.read_text().replace("'km'", "'en'"))
        changed.replace(settings)
        app.expect_square("e2, white king")
        self.expect_rows("SELECT language FROM learners ORDER BY rowid", [("",), ("en",)])
        app.quit()

    def test_carried_to_another_computer(self):
        path = self.make_folder() / "carried.learner"
        app = self.start("--lesson", "rook", home=self.make_folder())
        self.slip_once(app)
        self.show_learners(app)
        app.pick("More", "Save to a File…")
        app.choose_file(path)
        wait_for(path.exists, "the file")
        app.quit()

        app = self.start("--rules", "board")
        for again in (False, True):
            self.show_learners(app)
            app.click("Add from a File…")
            app.choose_file(path)
            if again:  # the learner stays the same, and so does the screen
                app.expect("are here now")
                app.click("Back")
            app.expect_none("Who is learning?")
            self.expect_rows("SELECT item, hints FROM attempts", [("rook/first", 1)])
            self.expect_rows("SELECT count(*) FROM learners", [(1,)])
        app.quit()
