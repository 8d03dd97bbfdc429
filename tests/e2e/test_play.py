"""Whole games, by mouse and by keyboard, and what survives a crash."""

import re
import sqlite3
import time

from driver import WindowTest, wait_for


def clocks(app):
    return [text for text in app.texts() if re.fullmatch(r"\d+:\d\d", text)]


class Play(WindowTest):
    def database(self):
        return self.home / "data/ficheall/ficheall.db"

    def expect_saved(self, moves):
        def saved():
            with sqlite3.connect(self.database()) as db:
                return (moves,) in db.execute("SELECT moves FROM games").fetchall()

        wait_for(saved, f"{moves!r} to be saved")

    def test_mate_by_mouse(self):
        app = self.start("--play", "human")
        app.click_move("f2f3")
        app.drag_move("e7e5")
        app.drag_move("g2g4")
        app.click_move("d8h4")
        app.expect("Black wins.")
        app.expect_square("h4, black queen")
        app.click("Rematch")
        app.expect_square("h4, empty")
        self.expect_saved("f2f3 e7e5 g2g4 d8h4")
        app.quit()

    def test_mate_by_keyboard(self):
        app = self.start("--play", "human")
        for move in ("e4", "e7e5", "Bc4", "nc6", "Qh5", "Nf6", "Qxf7"):
            app.enter(move)
        app.expect("White wins.")
        app.press("alt+Left")
        app.expect_square("f7, black pawn")
        app.press("alt+End", "ctrl+z")
        app.expect("taken back")
        app.quit()

    def test_focus_outlives_a_button(self):
        app = self.start("--play", "human")
        app.enter("e4")
        app.expect_square("e4, white pawn")
        app.press(*["Tab"] * 5)
        app.expect_focus("Take Back")
        app.press("Return")
        app.expect_square("e4, empty")
        app.expect_focus(", ")
        app.enter("d4")
        app.expect_square("d4, white pawn")
        app.quit()

    def test_shortcuts_work_from_the_header_bar(self):
        app = self.start("--play", "human")
        app.enter("e4")
        app.expect_square("e4, white pawn")
        app.press("shift+Tab", "shift+Tab")
        app.expect_focus("Main Menu")
        app.press("ctrl+z")
        app.expect_square("e4, empty")
        app.quit()

    def test_arrows_and_enter(self):
        app = self.start("--play", "human")
        app.press(*["Left"] * 8, *["Down"] * 8, "Up", "Return", "Up", "Up", "Return")
        app.expect_square("a4, white pawn")
        app.quit()

    def test_lobby_starts_a_game_against_random(self):
        app = self.start()
        app.press("ctrl+n")
        app.find("Start Game")
        app.press("Return")
        app.expect("Your turn")
        app.click_move("e2e4")
        app.expect("Black’s")
        app.click("Take Back")
        app.expect_square("e2, white pawn")
        app.click("Resign")
        app.expect("give up")
        app.click("Resign")
        app.expect("You lost this time.")
        app.quit()

    def test_refusal_gives_the_reason_and_moves_nothing(self):
        app = self.start("--play", "human")
        for move in ("d4", "e6", "Nc3", "Bb4"):
            app.enter(move)
        app.expect_square("b4, black bishop")
        before = app.square("a1").queryComponent().getExtents(1)
        app.drag_move("c3e4")
        self.assertIn("b4", app.expect("would"))
        app.expect_square("c3, white knight")
        self.assertEqual(list(before), list(app.square("a1").queryComponent().getExtents(1)))
        app.quit()

    def test_refusal_turns_the_open_book(self):
        app = self.start("--play", "human")
        app.enter("Ra4")
        app.click("Show Rule")
        app.expect("The rook")
        app.click_move("g1g3")
        app.expect("The knight")
        app.quit()

    def test_promotion_can_be_cancelled(self):
        app = self.start("--play", "human", "--fen", "8/1P6/7k/7p/8/8/8/K7 w - - 0 1")
        app.click_move("b7b8")
        app.press("Escape")
        app.expect_square("b7, white pawn")
        app.expect("White’s turn")
        app.enter("b8=N")
        app.expect_square("b8, white knight")
        app.quit()

    def test_draws_are_claimed_and_agreed(self):
        app = self.start("--play", "human")
        for move in ["Nc3", "Nc6", "Nb1", "Nb8"] * 2:
            app.enter(move)
        app.click("Claim Draw")
        app.expect("It is a draw.")
        app.press("ctrl+z")
        app.click("Offer Draw")
        app.click("Accept")
        app.expect("agree")
        app.quit()

    def test_survives_a_kill_with_its_clocks(self):
        settings = self.home / "config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text("[io/github/ficheall/Ficheall]\nclock='5+0'\n")
        app = self.start()
        app.press("ctrl+n")
        app.click("Two Players")
        app.click("Start Game")
        wait_for(lambda: min(clocks(app), default="5:00") < "4:59", "White's clock to run")
        app.enter("e4")
        self.expect_saved("e2e4")
        white = clocks(app)[1]
        app.kill()

        app = self.start()
        app.expect_square("e4, white pawn")
        app.expect("paused")
        before = clocks(app)
        time.sleep(1.2)
        self.assertEqual(clocks(app), before)
        self.assertEqual(before[1], white)
        app.enter("e5")
        self.expect_saved("e2e4 e7e5")
        app.quit()

    def test_damaged_file_is_set_aside(self):
        self.database().parent.mkdir(parents=True)
        self.database().write_bytes(b"not a database" * 100)
        app = self.start("--play", "human")
        app.expect("has been repaired")
        app.enter("e4")
        self.expect_saved("e2e4")
        app.quit()
        kept = [path.read_bytes() for path in self.database().parent.iterdir() if path.is_file()]
        self.assertIn(b"not a database" * 100, kept)
