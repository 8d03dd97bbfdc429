"""Each kind of step with real input, mistakes made on purpose, and what survives a crash."""

import re

from driver import wait_for
from learning import LearnTest

TEACHERS_FILE = """[lesson mine]\r
title: Rooks <b>& stars\r
[stars one]\r
text: Up you go.\r
white: Ra1\r
stars: a8\r
[stars two]\r
text: Now across.\r
white: Ra8\r
stars: h8\r
"""

PAWN_ENDINGS = """[lesson pawns]
title: Pawns
[play-out win]
text: Promote.
white: Ke7 d7
black: Ka1
goal: promote
method: escort
[play-out hold]
text: Hold.
white: Ke1
black: Kh8 e2
goal: draw
method: blockade
"""


class Learn(LearnTest):
    def go_to_step(self, app, number):
        app.expect("Step 1 of")
        app.press(*["Next"] * (number - 1))

    def play(self, app, *moves):
        for move in moves:
            app.enter(move)
            wait_for(lambda move=move: "empty" in app.square(move[:2]).name, move)

    def test_a_whole_lesson_of_stars(self):
        app = self.start("--lesson", "rook")
        place = app.square("a1").queryComponent().getExtents(1)
        app.click_move("d2e4")
        app.expect("straight lines")
        self.assertEqual(list(place), list(app.square("a1").queryComponent().getExtents(1)))
        app.drag_move("d2d6")
        app.expect("Stars: 3 of 3")
        app.click("Continue")
        for moves in (
            "b3g3 g3g7",
            "a1a6 a6f6",
            "d4d7 d7g7 g7g2 g2b2",
            "h1h5 h5e5 e5c5 c5c8 c8a8",
            "d7a7 a7a2 a2d2",
            "c2c6 c6g6",
        ):
            app.expect_square(f"{moves[:2]}, white rook")
            self.play(app, *moves.split())
            app.expect("Stars: 3 of 3")
            app.press("Return")
        app.expect("Next Lesson")
        app.press("Return")
        app.expect_square("c1, white bishop")
        app.press("Escape")
        app.expect("Lessons done: 1 of")
        app.quit()

    def test_mistake_hints_and_practice(self):
        app = self.start("--lesson", "checkmate")
        app.expect("That is checkmate")
        app.press("Return")
        app.expect_square("a1, white rook")
        app.click_move("a1a7")
        app.expect("That is not check")
        app.expect_square("a1, white rook")
        app.click("Hint")
        app.expect("Look at every check")
        app.press("ctrl+h")
        app.expect("piece on a1")
        app.press("ctrl+h")
        app.expect("from a1 to a8")
        app.press("Escape")
        app.find("Practise").queryAction().doAction(0)
        app.expect_square("a1, white rook")
        app.click_move("a1b2")
        app.expect("straight lines")
        app.quit()
        self.assertEqual(
            self.query("SELECT result, wrong_moves, hints FROM attempts ORDER BY rowid"),
            [("failed", "a1a7", 3), ("left", "a1b2", 0)],
        )

        app = self.start()
        app.click_move("a1a8")
        app.expect("Stars: 1 of 3")
        app.quit()

    def expect_hands(self, app, *moves):
        def shown():
            return tuple(re.findall(r"The hand shows (\w+)", app.output()))

        wait_for(lambda: shown()[: len(moves)] == moves, lambda: f"{moves}, not {shown()}")

    def test_the_hand_helps_a_beginner(self):
        app = self.start("--lesson", "rook", env={"G_MESSAGES_DEBUG": "Ficheall-Board"})
        self.expect_hands(app, "d2d6")
        wait_for(lambda: "The hand goes" in app.output(), "the hand to go by itself")
        app.click("Skip")
        app.expect_square("b3, white rook")
        app.click_square("g7")
        self.expect_hands(app, "d2d6", "b3g3")
        self.play(app, "b3g3")
        app.enter("g3h4")
        app.expect("straight lines")
        app.enter("g3f4")
        self.expect_hands(app, "d2d6", "b3g3", "g3g7")
        app.click_move("g3g7")
        app.expect("Stars: 3 of 3")
        app.quit()

    def test_only_the_taught_piece_moves(self):
        app = self.start("--lesson", "bishop")
        self.go_to_step(app, 5)
        app.expect_square("f7, white bishop")
        app.drag_move("d5d6")
        app.expect("That piece stays")
        app.expect_square("d6, empty")
        app.click_move("f7b3")
        app.expect("A piece is in the way")
        self.play(app, "f7e8", "e8a4", "a4b3")
        app.expect("Stars: 3 of 3")
        app.quit()

    def find_black_pawn(self, app):
        app.expect_square("h1, empty")
        return next(f"g{rank}" for rank in range(7, 1, -1) if "pawn" in app.square(f"g{rank}").name)

    def test_a_race_needs_no_chooser(self):
        app = self.start("--lesson", "pawn-race")
        for move in ("b2b4", "b4b5", "b5b6", "b6b7"):
            black = self.find_black_pawn(app)
            self.play(app, move)
            app.expect_square(f"{black}, empty")
        app.click_move("b7b8")
        app.expect("reached the far end first")
        app.quit()

    def test_a_show_step_plays_again(self):
        app = self.start("--lesson", "fork")
        app.expect_square("f7, white knight")
        for _ in range(2):
            app.click("Show Me")
            app.expect_square("h8, black rook")
            app.expect_square("h8, white knight")
        app.quit()

    def test_a_lesson_offers_each_of_its_endings(self):
        path = self.make_folder() / "pawns.lesson"
        path.write_text(PAWN_ENDINGS)
        app = self.start("--lesson", "rook")
        app.pick("Main Menu", "Open a Lesson…")
        app.choose_file(path)
        for task, move in (("Promote.", "d8=Q"), ("Hold.", "Kxe2")):
            app.expect(task)
            app.enter(move)
            app.click("Continue")
        app.expect("More Like This")
        app.click("Draw Against King and Pawn")
        app.expect("hold the draw")
        app.click("Hint")
        # The position is dealt at random, and the hint suits it.
        hint = re.compile("face to face|in front of the pawn|close to the pawn|is not guarded")
        wait_for(lambda: any(map(hint.search, app.texts())), lambda: f"a hint among {app.texts()}")
        app.quit()

    def test_line(self):
        app = self.start("--lesson", "fork")
        self.go_to_step(app, 2)
        app.click_move("d5c7")
        app.expect_square("e8, empty")
        app.click_move("c7a8")
        app.expect("Stars: 3 of 3")
        app.click("Show Rule")
        app.click("Back")
        app.expect_square("a8, white knight")
        app.quit()

    def test_choose(self):
        app = self.start("--lesson", "stalemate")
        app.resize(360, 600)
        self.go_to_step(app, 2)
        app.click("Checkmate")
        app.click("Stalemate")
        app.expect("Stars: 2 of 3")
        app.press("Return")
        app.expect_square("g7, white queen")
        app.press("Tab", "Tab", "Right", "Return")
        app.expect("Stars: 3 of 3")
        app.quit()

    def test_place(self):
        app = self.start("--lesson", "setting-up")
        app.click_square("d4")
        app.expect("That is d4")
        app.click_square("a1")
        app.expect_square("a1, white rook")
        app.enter("h1")
        app.expect("Stars: 2 of 3")
        app.quit()

    def test_play_out(self):
        app = self.start("--lesson", "king-and-pawn")
        for move in ("b4b5", "b5b6", "b6b7"):
            king = next(name for name, node in app._squares().items() if "black king" in node.name)
            app.click_move(move)
            app.expect_square(f"{king}, empty")
        app.enter("b8")
        app.press("Return")
        app.expect("Stars: 3 of 3")
        app.quit()

    def test_resumes_after_a_kill(self):
        app = self.start("--lesson", "rook")
        app.click_move("d2d6")
        app.click("Continue")
        self.expect_rows("SELECT place FROM learners", [("rook/lines",)])
        app.kill()

        app = self.start()
        app.expect_square("b3, white rook")
        self.expect_rows("SELECT item, stars FROM attempts", [("rook/first", 3)])
        app.quit()

    def test_teachers_file(self):
        good, bad = self.home / "good.lesson", self.home / "bad.lesson"
        good.write_text(TEACHERS_FILE)
        bad.write_text(TEACHERS_FILE.replace("Ra8", "Ra9"))
        app = self.start("--lesson", "rook")
        app.pick("Main Menu", "Open a Lesson…")
        app.choose_file(bad)
        app.expect("Line 9")
        app.press("Escape")
        app.expect_none("Line 9")
        app.pick("Main Menu", "Open a Lesson…")
        app.choose_file(good)
        app.expect("Rooks <b>& stars")
        app.click_move("a1a8")
        app.click("Continue")
        self.expect_rows("SELECT place FROM learners", [("mine/two",)])
        app.kill()

        app = self.start()
        app.expect("Now across.")
        app.click("All Lessons")
        app.click("Back")
        app.expect("The bishop")
        app.quit()
