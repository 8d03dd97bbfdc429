"""A class's tournament on wooden boards, at one computer."""

from pathlib import Path

from driver import WindowTest, wait_for
from sample_class import NAME, write_class
from test_class import Teacher
from test_nearby import LABEL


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
