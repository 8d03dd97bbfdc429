"""The review of a game: its story, its moments, and practice that is praised only if earned."""

from learning import LearnTest


class Review(LearnTest):
    def review_fools_mate(self):
        app = self.start("--play", "human")
        for move in ("f3", "e5", "g4", "Qh4"):
            app.enter(move)
        app.click("Review")
        app.expect("Moments That Mattered")
        return app

    def test_a_moment_is_shown_and_a_copied_answer_earns_nothing(self):
        app = self.review_fools_mate()
        app.click("White’s move 2")
        app.expect_square("g4, white pawn")
        app.click("Show Me")
        app.expect_square("h4, black queen")
        app.click("Show Answer")
        app.expect_square("g2, white pawn")
        app.click("Find a Better Move")
        app.expect("Find a better one for White")
        app.enter("Nc3")
        app.expect("That move is better.")
        app.click("Continue")
        app.find("Show Answer")
        app.press("Escape")
        app.expect("found by yourself: 0 of")
        self.expect_rows("SELECT kind, result FROM attempts", [("practice", "helped")])
        app.quit()

    def test_the_lesson_is_a_click_away(self):
        app = self.review_fools_mate()
        self.expect_rows("SELECT count(*) FROM reviews", [(1,)])
        app.click("Go to the Lesson")
        app.find("All Lessons")
        app.quit()
