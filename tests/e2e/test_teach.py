"""A teacher and two pupils, in three languages, through one meeting of a class."""

from driver import WindowTest
from test_class import Person, Teacher
from test_homework import do_homework, set_homework
from test_nearby import HOSTING, LABEL

QUESTION = "What should White play? Make the move on your board."


class Meeting(WindowTest):
    def show_and_ask(self, teacher, aoife, bopha):
        teacher.click("Teach")
        teacher.click("A New Board")
        teacher.expect_piece("e2", "white pawn")
        for move in ("e4", "f6", "d4", "g6"):
            teacher.move(move)
        bopha.expect_piece("g6", "black pawn")
        teacher.click("Step Back")
        aoife.expect_piece("g7", "black pawn")
        teacher.app.click_move("g7g5")

        teacher.click("Ask the Class")
        for pupil, move in ((aoife, "d1h5"), (bopha, "c1g5")):
            pupil.expect(QUESTION)
            pupil.app.focus()
            pupil.app.click_move(move)
            teacher.app.expect(pupil.name)
        teacher.expect("Answers: %u of %u", 2, 2)
        teacher.expect("The coach would play this.")
        self.assertEqual(teacher.app.find("Show Answer").description, "Answers: 2 of 2")
        teacher.click("Show Answer")
        teacher.app.expect_none("Show Answer")
        aoife.expect("Your answer was right!")
        bopha.expect_piece("h5", "white queen")
        self.assertNotIn(bopha.read("Your answer was right!"), " ".join(bopha.app.texts()))

    def play(self, white, black, *moves):
        for ply, move in enumerate(moves):
            mover, other = (black, white) if ply % 2 else (white, black)
            mover.expect_piece(move[2:], "empty")
            mover.app.focus()
            mover.app.click_move(move)
            other.expect_piece(move[:2], "empty")

    def start_round(self, teacher, *pupils):
        teacher.click("Start the Round")
        for pupil in pupils:
            pupil.expect("Resign")
            pupil.expect_piece("f2", "white pawn")

    def test_a_position_is_set_up_only_to_be_shown(self):
        teacher = Teacher(self, "", "en")
        teacher.begin()
        teacher.address()
        teacher.click("Teach")
        teacher.click("Your Own Position…")
        teacher.app.find("Show")
        self.assertNotIn("Study", teacher.app.texts())
        teacher.click("Show")
        teacher.expect("Ask the Class")

    def test_a_shown_position_a_question_homework_and_two_rounds_outlast_a_kill(self):
        teacher = Teacher(self, "", "en")
        aoife, bopha = Person(self, "Aoife", "ga"), Person(self, "Bopha", "km")
        teacher.begin()
        aoife.join(teacher)
        bopha.join(teacher)
        self.show_and_ask(teacher, aoife, bopha)
        teacher.click("Put the Board Away")

        set_homework(teacher)
        do_homework(bopha)
        bopha.app.quit()
        bopha.open_class()
        bopha.click("Rejoin")
        teacher.app.expect("Finished: 1 of 2")

        teacher.click("Tournament")
        teacher.click("New Tournament")
        teacher.click("Everyone Plays Everyone", LABEL)
        teacher.app.find("Rounds", ("spin button",)).queryValue().currentValue = 2
        teacher.expect("Round %d of %d", 1, 2)
        self.start_round(teacher, aoife, bopha)
        self.play(aoife, bopha, "f2f3", "e7e5")

        teacher.app.kill()
        aoife.expect("The room is out of reach. Trying again…")
        teacher.open_class()
        teacher.click("Club", LABEL)
        teacher.click("Open the Room")
        teacher.click("Teach")
        teacher.app.expect("Aoife – Bopha")
        for pupil in aoife, bopha:
            pupil.app.expect_none(pupil.read("The room is out of reach. Trying again…"))
        self.play(aoife, bopha, "g2g4", "d8h4")

        teacher.click("Tournament")
        teacher.expect("%s won", "Bopha")
        teacher.click("Pair the Next Round")
        self.start_round(teacher, aoife, bopha)
        self.play(bopha, aoife, "e2e4", "f7f6", "d2d4", "g7g5", "d1h5")
        teacher.expect("First place: %s", "Bopha")
        teacher.click("Homework")
        teacher.app.expect("Finished: 1 of 2")
        aoife.app.quit()
        bopha.app.quit()
        teacher.quit_despite(HOSTING)
