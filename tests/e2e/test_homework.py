"""A teacher makes an exercise and sets it, and a pupil does it away from the room."""

from pathlib import Path

import pyatspi
from driver import WindowTest, wait_for
from test_class import Person, Teacher
from test_nearby import LABEL


def is_ticked(node):
    node.clearCache()
    return node.getState().contains(pyatspi.STATE_CHECKED)


def set_homework(teacher):
    """Makes the set "Mates", whose answer is Ra8#, and sets it for everyone."""
    teacher.click("Homework")
    teacher.click("Make a Set on the Board…", LABEL)
    teacher.expect("Pupils will see this name.")
    teacher.app.enter("Mates")
    teacher.click("Add an Exercise…")
    teacher.click("white rook")
    teacher.app.click_square("a1")
    teacher.app.click_square("h7")
    teacher.click("Give the Answer")
    teacher.click("Find the Answer")
    teacher.expect("Press Done, or play the other side’s reply for a longer exercise.")
    teacher.click("Done")
    teacher.expect("To give out on a USB stick")
    teacher.app.find(teacher.read("Remove This Exercise"))
    teacher.press("Escape")
    teacher.click("Set Homework…")
    teacher.expect("Tick some lessons, puzzles or exercises.")
    teacher.click("Mates", LABEL)
    teacher.click("Set Homework")


def do_homework(pupil):
    """Starts the pupil's program afresh, outside the room."""
    wait_for(lambda: list(pupil.home.glob("data/ficheall/enrolments/*/*/homework")), "the homework")
    pupil.app.kill()
    pupil.start("--lesson", "rook")
    pupil.click("All Lessons")
    pupil.expect("Homework from your teacher.")
    pupil.app.find(pupil.read("Start")).queryAction().doAction(0)
    pupil.app.square("a1")
    pupil.app.click_move("a1a8")
    pupil.click("Continue")
    pupil.expect("Well done!")


class Homework(WindowTest):
    def test_from_the_board_to_today_and_back(self):
        teacher, pupil = Teacher(self, "", "en"), Person(self, "Bopha", "en")
        teacher.begin()
        pupil.join(teacher)
        set_homework(teacher)
        teacher.app.expect("Finished: 0 of 1")
        do_homework(pupil)
        pupil.app.quit()
        pupil.open_class()
        pupil.click("Rejoin")
        teacher.app.expect("Finished: 1 of 1")

        teacher.click("Mates", LABEL)
        teacher.app.expect("Mates: 1 of 1 (with no help: 1)")
        teacher.click("Print as Worksheets…", LABEL)
        everyone, bopha = (teacher.app.find(name, ("check box",)) for name in ("Everyone", "Bopha"))
        teacher.click("Bopha", LABEL)
        wait_for(lambda: not is_ticked(everyone), "Everyone to lose its tick")
        teacher.click("Everyone", LABEL)
        wait_for(lambda: is_ticked(everyone) and is_ticked(bopha), "both to be ticked")
        teacher.click("Save as PDF")
        sheets = Path(self.make_folder(), "sheets.pdf")
        teacher.app.choose_file(sheets)
        wait_for(lambda: sheets.exists() and sheets.read_bytes().startswith(b"%PDF"), "the sheets")
