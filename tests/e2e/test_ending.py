"""What the opponents say, and the end of a game."""

from driver import WindowTest, wait_for

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
# The rook must not leave the first rank.
BACK_RANK = "4r1k1/5ppp/8/8/8/8/PPP5/1K5R w - - 0 1"


class Ending(WindowTest):
    def test_only_a_first_win_is_celebrated(self):
        app = self.start("--play", "1", "--fen", MATE_IN_ONE)
        app.enter("Ra8")
        app.expect("First Win!")
        app.expect("Cheep, cheep! You won!")
        app.expect("Mouse")
        wait_for(lambda: "Chick says: Cheep" in app.focused_node().description, "it to be spoken")
        app.quit()

        app = self.start()
        app.expect("Today")
        app.click("Play")
        app.expect("You win!")
        app.expect_none("First Win!")
        app.expect_none("Cheep")
        app.quit()

        app = self.start("--play", "1", "--fen", MATE_IN_ONE)
        app.enter("Ra8")
        app.expect("Cheep, cheep! You won!")
        app.expect_none("First Win!")
        app.quit()

    def test_the_talk_can_be_turned_off(self):
        app = self.start("--play", "1", "--fen", MATE_IN_ONE)
        app.press("ctrl+comma")
        app.find("Let the Animals Talk").queryAction().doAction(0)  # it is below the fold
        app.press("Escape")
        app.expect_none("Let the Animals Talk")
        app.focus()
        app.enter("Ra8")
        app.expect("First Win!")
        app.expect_none("You won!")
        app.quit()

    def test_a_loss_leads_to_a_lesson(self):
        app = self.start("--play", "10", "--fen", BACK_RANK)
        app.enter("Rh3")
        app.expect("You lost this time.")
        app.expect("One thing to learn")
        app.click("Go to the Lesson")
        app.expect_none("You lost this time.")
        app.quit()
