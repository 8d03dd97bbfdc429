"""The ladder, and the coach at the board."""

from driver import WindowTest, xdotool

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


class Coach(WindowTest):
    def test_hint_then_review_then_next_opponent(self):
        app = self.start("--play", "1", "--fen", MATE_IN_ONE)
        app.click("Hint")
        app.click("More Help")
        app.expect("rook on a1")
        app.click("More Help")
        app.expect("to a8")
        app.enter("Ra8")
        app.expect("You win!")

        app.click("Review")
        app.find("Back")
        app.expect("The coach found no errors")
        self.assertNotIn("What Went Well", app.texts())
        app.press("Escape")

        app.press("ctrl+n")
        app.expect("Won: 1 · Drawn: 0 · Lost: 0")
        app.expect("Try this one next!")
        app.press("Escape")
        app.click("Next Opponent")
        app.expect("Mouse")
        app.quit()

    def test_blunder_is_held_back(self):
        app = self.start("--play", "random", "--fen", "4k3/8/4p3/8/8/8/8/3QK3 w - - 0 1")
        app.enter("Qd5")
        app.expect("queen on d5")
        app.click("Try Again")
        app.expect_square("d1, white queen")
        app.enter("Qd5")
        app.click("Play Anyway")
        app.expect("Black’s")
        app.expect_square("d1, empty")
        app.quit()

    def test_double_click_on_next_opponent(self):
        settings = self.home / "config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-double-click-time=60000\n")
        app = self.start("--play", "1", "--fen", MATE_IN_ONE)
        app.enter("Ra8")
        app.click("Next Opponent")
        app.expect_square("a1, white rook")
        xdotool("click", 1)
        app.press("Tab")
        app.expect_focus("Flip the Board")
        app.expect("Your turn")
        app.quit()

    def test_show_me_plays_the_line_and_comes_back(self):
        app = self.start("--play", "random", "--fen", "4k3/8/4p3/8/8/8/8/3QK3 w - - 0 1")
        app.enter("Qd5")
        app.click("Show Me")
        app.expect_square("d5, black pawn")
        app.expect_square("d5, white queen")
        app.click("Try Again")
        app.expect_square("d1, white queen")
        app.quit()

    def test_promotion_is_explained_three_times(self):
        # Black has no move but to promote.
        app = self.start("--play", "5", "--fen", "7k/5Q2/8/8/8/8/p7/4K3 w - - 0 1")
        for _ in range(3):
            app.enter("Kf2")
            app.find("Show Me")
            app.find("Show Rule")
            app.press("ctrl+z")
            app.expect("taken back")
        app.enter("Kf2")
        app.expect("It becomes")
        app.expect_none("Show Me")
        app.quit()

    def test_threats(self):
        app = self.start("--play", "2", "--fen", "4k3/8/8/8/6b1/5N2/7P/K7 w - - 0 1")
        app.click("Show Threats")
        app.expect("knight on f3")
        app.quit()
