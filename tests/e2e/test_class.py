"""A teacher and pupils, each at their own window, on loopback."""

import re
from pathlib import Path

import test_nearby
from driver import WindowTest, wait_for
from sample_class import NAME, write_class
from test_nearby import LABEL, expect_in_view

TOLD = "While you are in this room, the teacher can see your progress, your games and your chat."


class Person(test_nearby.Person):
    def open_class(self):
        self.start("--play", "human")
        self.app.square("e2")
        self.app.focus()
        self.app.choose_from_menu(re.sub(r"\(?_\w\)|_", "", self.read("_Class")))
        self.expect("For Teachers")

    def join(self, teacher):
        self.open_class()
        self.click("Join a Class")
        self.expect("Rooms Near You")
        self.test.assertNotIn(self.read("Open a Room"), self.app.texts())
        self.click_field("Your Name")
        self.app.enter(self.name)
        self.click_field("Address or Invitation")
        self.app.enter(teacher.address())
        self.click("Knock")
        self.expect(TOLD)
        teacher.click("Let In")
        self.expect("Connected to the room “%s”", "Club")


class Teacher(Person):
    def begin(self):
        self.open_class()
        self.click("New Class…")
        self.expect("Pupils will see this name when they join.")
        self.app.enter("Club")
        self.click("Open the Room")

    def address(self):
        def search():
            return next((text for text in self.app.texts() if text.startswith("127.0.0.1:")), None)

        return wait_for(search, "the room's address")


class Class(WindowTest):
    def test_a_pupil_joins_by_address_and_comes_back_after_a_crash(self):
        teacher, pupil = Teacher(self, "", "en"), Person(self, "<b>Bopha", "en")
        teacher.begin()
        pupil.join(teacher)
        teacher.click("Pupils")
        teacher.expect("In the room: %u of %u", 1, 1)

        teacher.app.kill()
        pupil.app.kill()
        teacher.open_class()
        teacher.click("Club", LABEL)
        teacher.app.expect("<b>Bopha")
        teacher.click("Open the Room")
        teacher.address()
        teacher.click("Pupils")
        pupil.open_class()
        pupil.click("Rejoin")
        teacher.expect("In the room: %u of %u", 1, 1)

        pupil.press("Escape", "Escape")
        pupil.click("Back to the Room")
        pupil.expect(TOLD)
        teacher.click("Room")
        teacher.click("Close Room")
        teacher.expect("Everyone will have to leave.")
        teacher.app.click("Close Room")
        pupil.expect("The host has closed the room.")

        pupil.press("Escape")
        pupil.click("New Class…")
        pupil.expect("Pupils will see this name when they join.")
        pupil.app.enter("Her Own")
        pupil.click("Open the Room")
        pupil.expect("Close Room")
        pupil.press("Escape")
        pupil.click("Rejoin")
        pupil.expect("You are in another room. Leave it first.")
        pupil.quit_despite(test_nearby.HOSTING)
        teacher.app.quit()

    def test_a_narrow_table_gives_its_room_to_the_pupils(self):
        teacher = Teacher(self, "", "en")
        write_class(teacher.home)
        teacher.open_class()
        teacher.app.expect_focus("Join a Class")
        teacher.click(NAME, LABEL)
        teacher.app.resize(360, 600)
        expect_in_view(teacher.app, "Dara", LABEL)
        teacher.app.quit()

    def test_with_no_room_a_teacher_adds_names_looks_and_exports(self):
        teacher = Teacher(self, "", "en")
        write_class(teacher.home)
        teacher.open_class()
        teacher.click(NAME, LABEL)
        teacher.expect("Needs help with: %s", "The fork")
        teacher.app.pick("Add Pupils", "Add Names…")
        teacher.expect("Type or paste one name on each line.")
        teacher.app.enter("=Eoin")
        teacher.click("Add")
        teacher.expect("Has not joined yet")

        table = Path(self.make_folder(), "table.csv")
        teacher.app.pick("More", "Save for a Spreadsheet…")
        teacher.app.choose_file(table)
        wait_for(lambda: table.exists() and '"\'=Eoin"' in table.read_text(), "the table")

        teacher.click("Aoife", LABEL)
        teacher.click("Games")
        teacher.click("0-1", LABEL)
        teacher.app.square("e2")
        teacher.press("Escape")
        teacher.click("Progress")
        teacher.click("Remove…")
        teacher.click("Remove")
        teacher.app.expect_none("Aoife")
        work = teacher.home / "data/ficheall/classes" / ("c" * 32) / "pupils" / f"{0:032x}.work"
        wait_for(lambda: not work.exists(), "her work to be deleted")
        teacher.app.quit()
