"""Tab goes all the way round every screen, and each stop has a name for a screen reader."""

from driver import PATIENCE, TYPE_NAME, WindowTest, name_of, wait_for
from sample_data import make_home

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
MOST_STOPS = 80


class Keyboard(WindowTest):
    def tour(self, app, *wanted):
        stops = [wait_for(app.focused_node, "the focus")]
        names = []
        while len(stops) == 1 or stops[-1] not in stops[:-1]:
            self.assertLess(len(stops), MOST_STOPS, names)
            app.press("Tab")
            stops.append(
                wait_for(
                    lambda: (now := app.focused_node()) != stops[-1] and now,
                    lambda: f"Tab to move on after {names}",
                )
            )
            names.append(name_of(stops[-1]).replace("_", ""))

        self.assertEqual([], [n for n in names if not n or TYPE_NAME.fullmatch(n)], names)
        for name in wanted:
            self.assertIn(name, " / ".join(names))

    def test_welcome_and_lesson(self):
        app = self.start()
        self.tour(app, "Gaeilge", "Read the Rules")
        app.press("Return")
        app.expect_focus("d2, white rook")
        self.assertIn("Star\nd6", app.focused_node().description)
        self.tour(app, "Hint", "All Lessons", "Show Rule")
        app.press("Return", *["Up"] * 4, "Return")
        app.expect("Stars: 3 of 3")
        self.tour(app, "Continue")
        app.quit()

    def test_game_and_review(self):
        app = self.start("--play", "1", "--fen", MATE_IN_ONE)
        app.square("a1")
        self.tour(app, "Hint", "New Game", "Main Menu")
        app.enter("Ra8")
        app.expect("You win!")
        self.tour(app, "Review")
        app.click("Review")
        app.expect("What Went Well")
        self.tour(app, "Back", "See the Move", "Every Move")
        app.click("Every Move")
        app.expect("Ra8#")
        self.tour(app, "Back")
        app.press("alt+End")
        app.expect_square("a8, white rook")
        self.assertIn("Your move 1", app.focused_node().description)
        app.press("alt+Left")
        app.expect_square("a1, white rook")
        app.press("Escape")
        app.expect("What Went Well")
        app.press("Escape")
        app.click("Games")
        app.expect_focus("Search your games")
        self.tour(app, "Review")
        app.quit()

    def test_a_move_is_spoken_wherever_the_focus_is(self):
        app = self.start("--play", "human")
        app.enter("e4")
        app.expect_square("e4, white pawn")
        app.press("Tab")
        app.expect_focus("Flip the Board")
        button = app.focused_node()
        app.press("ctrl+z")
        wait_for(lambda: "taken back" in button.description, "the button to speak")
        app.press("Tab")
        wait_for(lambda: "taken back" not in button.description, "the button to be itself again")
        app.quit()

    def test_small_game(self):
        app = self.start("--lesson", "eight-pawns")
        app.square("e2")
        self.tour(app, "Easy", "Hard", "A Friend", "Swap Sides", "All Lessons")
        app.quit()

    def test_today_and_progress(self):
        make_home(self.home, learners=1, games=2)
        app = self.start()
        app.expect_focus("Start")
        self.tour(app, "The bishop", "Skip What You Know")
        app.click("Progress: Aoife")
        app.expect_focus("Change Learner")
        self.tour(app, "Chick", "Winner", "All by Myself", "The rook", "Back")
        app.quit()

    def test_puzzles(self):
        app = self.start("--puzzles")
        app.expect("Step 1 of")
        self.tour(app, "Hint", "Skip")
        app.press("Escape")
        app.expect_focus("Start")
        app.quit()

    def test_lists_have_names(self):
        app = self.start()
        app.expect("Read the Rules")
        app.press("ctrl+comma")
        app.expect("Light or Dark")
        self.assertNotIn("GtkListBox", [entry.name for entry in app.entries()])

    def test_lobby(self):
        app = self.start("--play", "human")
        app.square("e2")
        app.press("ctrl+n")
        app.expect_focus("Start Game")
        self.tour(app, "Computer", "Tiger", "Clock")
        app.quit()

    def test_nearby_and_a_room(self):
        app = self.start("--play", "human", env={"FICHEALL_ROOM_ADDRESS": "127.0.0.1"})
        app.square("e2")
        app.press("ctrl+n")
        app.expect_focus("Start Game")
        app.press("Tab", "Tab", "Right", "Right", "Return")
        app.find("Open a Room")
        self.tour(app, "Your Name", "Address or Invitation", "Open a Room")
        app.click_field("Your Name")
        app.enter("Aoife")
        app.click("Open a Room")
        app.expect_focus("Connected to the room")
        self.tour(app, "Copy Invitation", "Close Room")
        app.press("ctrl+q")
        app.click("Quit")
        self.assertEqual(app.process.wait(PATIENCE), 0, app.output())

    def test_viewer_and_editor(self):
        path = self.home / "game.pgn"
        path.write_text("1. e4 {Bold} e5 *")
        app = self.start(path)
        app.square("e2")
        self.tour(app, "Game Details", "Next Move")
        app.press("Escape", "ctrl+n", "Return")
        app.pick("Main Menu", "Set Up a Position")
        app.expect("Choose a piece")
        self.tour(app, "white queen")
        app.quit()

    def test_rule_book(self):
        app = self.start("--rules", "castling")
        app.resize(360, 720)
        app.expect("Contents")
        self.tour(app, "Contents", "Practise This")
        app.quit()
