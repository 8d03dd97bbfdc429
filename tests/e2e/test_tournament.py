"""A class's tournament on wooden boards, and at the bell."""

from pathlib import Path

from driver import WindowTest, wait_for
from sample_class import NAME, write_class
from test_class import Person, Teacher
from test_nearby import HOSTING, LABEL, ROW


def open_tournament(teacher):
    teacher.open_class()
    teacher.click(NAME, LABEL)
    teacher.click("Tournament")


class Tournament(WindowTest):
    def test_results_are_entered_outlast_a_kill_and_go_through_a_file(self):
        teacher = Teacher(self, "", "en")
        write_class(teacher.home)
        open_tournament(teacher)
        teacher.click("New Tournament")
        teacher.expect("Round %d of %d", 1, 4)
        teacher.click("Change Who Plays…")
        teacher.click("Dara", ("check box",))
        teacher.click("Done")
        teacher.expect("Has no opponent in this round")
        teacher.click("Start the Round")
        for name in ("<b>Zara", "Aoife", "Cian Ó Murchú"):
            teacher.app.pick("Who Won?", f"{name} won")
            teacher.expect("%s won", name)
        teacher.click("Pair the Next Round")
        teacher.click("Start the Round")
        teacher.click("Time Is Up…")
        teacher.click("Done")

        saved = Path(self.make_folder(), "club.trf")
        teacher.app.pick("More", "Save as a TRF File…")
        teacher.app.choose_file(saved)
        wait_for(lambda: saved.exists() and "Aoife" in saved.read_text(), "the file")
        teacher.app.kill()
        open_tournament(teacher)
        teacher.expect("Round %d of %d", 2, 4)

        saved.write_text(saved.read_text().replace("XXR 4", "XXR 5"))
        teacher.app.pick("More", "Open a TRF File…")
        teacher.app.choose_file(saved)
        teacher.click("Replace")
        teacher.expect("Round %d of %d", 2, 5)
        teacher.app.quit()

    def test_the_bell_adjourns_a_game_in_the_room_and_then_decides_it(self):
        teacher = Teacher(self, "", "en")
        aoife, bopha = Person(self, "Aoife", "en"), Person(self, "Bopha", "en")
        teacher.begin()
        aoife.join(teacher)
        bopha.join(teacher)
        teacher.click("Tournament")
        teacher.click("New Tournament")
        teacher.click("Start the Round")
        aoife.expect_piece("e2", "white pawn")
        aoife.move("e4")
        bopha.expect_piece("e4", "white pawn")

        teacher.click("Time Is Up…")
        teacher.expect("Aoife – Bopha")
        teacher.app.click("Done")
        bopha.expect("The game is adjourned. It goes on when the room opens again.")
        teacher.click("Open the Room")
        for pupil in aoife, bopha:
            pupil.click("Connect")
            pupil.expect("Connected to the room “%s”", "Club")
        bopha.move("e5")
        aoife.expect_piece("e5", "black pawn")

        teacher.click("Time Is Up…")
        teacher.choose_fate(2)
        teacher.app.click("Done")
        teacher.expect("First place: %s", "Bopha")
        teacher.app.find("1, Aoife – Bopha, 0–1", ROW)
        bopha.expect("You win!")
        teacher.quit_despite(HOSTING)

    def test_a_pupil_is_shown_their_wooden_board(self):
        teacher, pupil = Teacher(self, "", "en"), Person(self, "Aoife", "en")
        teacher.begin()
        pupil.join(teacher)
        teacher.click("Tournament")
        teacher.click("New Tournament")
        teacher.click("Add Names…")
        teacher.expect("Type or paste one name on each line.")
        teacher.app.enter("Dara")
        teacher.app.click("Add")
        teacher.click("Start the Round")
        pupil.expect("You have White against %s, at board %d.", "Dara", 1)
