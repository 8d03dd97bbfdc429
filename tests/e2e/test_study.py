"""The study board: editing, drawing and analysis."""

from driver import WindowTest, wait_for, xdotool
from test_nearby import LABEL, expect_in_view


class Study(WindowTest):
    def open(self, text):
        self.path = self.home / "study.pgn"
        self.path.write_text(text)
        app = self.start(self.path)
        app.expect("Step through the game")
        return app

    def expect_saved(self, app, moves):
        app.press("ctrl+s")
        wait_for(lambda: moves in self.path.read_text(), self.path.read_text)

    def choose(self, app, item):
        app.press("shift+F10")
        app.find(item).queryAction().doAction(0)
        app.expect_none(item)

    def test_moves_are_typed_undone_promoted_and_deleted(self):
        app = self.open("1. e4 {[%clk 0:04:59]} e5 *")
        app.press("Right")
        app.expect("White 4:59")
        app.enter("c5")
        app.expect("Sicilian")
        app.press("ctrl+z")
        app.expect_square("c5, empty")
        app.press("ctrl+shift+z")
        app.expect_square("c5, black pawn")
        self.choose(app, "Make It the Main Line")
        self.expect_saved(app, "c5 (1... e5) *")
        app.click("Delete from Here")
        app.expect_square("c5, empty")
        self.expect_saved(app, "1... e5 *")
        app.quit()

    def test_drawings_are_saved(self):
        app = self.open("1. e4 *")
        app._point_at(app.square("g1"), "mousedown", 3)
        app._point_at(app.square("f3"))
        xdotool("mouseup", 3)
        app.find("Save")
        app.click_square("e5")
        app.press("ctrl+shift+Return", "Up", "Return")
        self.expect_saved(app, "{[%cal Gg1f3,Re5e6]}")
        app.quit()

    def test_the_best_line_is_explained_and_played(self):
        app = self.open('[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n1. Kd2 *')
        app.expect("See the best moves")
        app.press("ctrl+l")
        app.expect("White can force checkmate.")
        app.expect("That checkmates the king")
        app.click("#1, 1. Ra8#")
        app.expect_square("a8, white rook")
        app.expect("There is nothing to analyse here.")
        self.expect_saved(app, "(1. Ra8#)")
        app.quit()

    def test_a_narrow_window_shows_the_analysis_and_the_date_in_words(self):
        app = self.open('[Date "2026.12.25"]\n[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n1. Kd2 *')
        app.expect("25 December 2026")
        app.resize(360, 600)
        expect_in_view(app, "Ask the Coach", LABEL)
        app.press("ctrl+l")
        expect_in_view(app, "#1, 1. Ra8#", ("push button",))
        app.quit()

    def test_a_game_is_entered_named_saved_and_found_again(self):
        app = self.start("--play", "human")
        app.pick("Main Menu", "Study Board")
        app.expect("Play the moves of a game")
        app.click_move("d2d4")
        app.expect_square("d4, white pawn")
        app.pick("Game Details", "Edit Details…")
        app.find("Apply")
        app.enter("Aoife")
        app.expect("Aoife – Black")
        app.focus()
        app.pick("Copy or Save", "Save as Picture…")
        picture, game = self.home / "board.png", self.home / "entered.pgn"
        app.choose_file(picture)
        wait_for(lambda: picture.exists() and b"PNG" in picture.read_bytes(), "the picture")
        app.click("Save")
        app.choose_file(game)
        wait_for(lambda: game.exists() and "1. d4 *" in game.read_text(), "the game")
        app.click("Back")
        app.click("Games")
        app.pick("Recent Files", "entered.pgn")
        app.expect("Aoife – Black")
        app.quit()

    def test_the_list_of_a_file_follows_a_change_of_name(self):
        self.path = self.home / "two.pgn"
        self.path.write_text('[White "Sok"]\n1. e4 *\n\n[White "Dara"]\n1. d4 *\n')
        app = self.start(self.path)
        app.click("Dara – Black", LABEL)
        app.pick("Game Details", "Edit Details…")
        app.find("Apply")
        app.enter("Aoife")
        app.expect("Aoife – Black")
        app.focus()
        self.expect_saved(app, "Aoife")
        app.expect_none("_Save")
        app.click("Back")
        app.expect("2, Aoife – Black")
        app.quit()

    def test_notes_stay_with_ones_own_game(self):
        app = self.start("--play", "human")
        for move in ("e4", "c5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7"):
            app.enter(move)
        app.expect("Sicilian")
        app.click("Games")
        app.click("White wins", LABEL)
        app.click("Comment")
        app.find("Done")
        app.enter("My first Sicilian")
        app.find("Done").queryAction().doAction(0)
        app.expect("My first Sicilian")
        app.quit()

        app = self.start()
        app.click("Games")
        app.click("White wins", LABEL)
        app.expect("My first Sicilian")
        app.quit()
