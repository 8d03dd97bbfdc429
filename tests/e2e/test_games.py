"""The learner's own games, and anyone's PGN."""

import os
import sqlite3
import subprocess
import time
from contextlib import closing

from driver import PATIENCE, WindowTest, translate, wait_for
from sample_data import make_home

LABEL = ("label",)
FOOLS_MATE = "4\t0-1\trnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
AFTER_E4 = "1\t*\trnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
FAULTY_GAME = '[White "Sok"]\n[Black "Bopha"]\n\n1. d4 d5 2. Ke3 *\n'
CLUB_FILE = f'[White "Aoife"]\n[Black "Dara"]\n\n1. e4 {{Bold}} e5 (1... c5) 1-0\n\n{FAULTY_GAME}'


def list_games(path):
    command = [os.environ["FICHEALL_CLI"], "pgn", "list", path]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


class Guesses(WindowTest):
    def open(self, name, data, *arguments):
        path = os.path.join(self.make_folder(), name)
        with open(path, "wb") as file:
            file.write(data)
        return self.start(*arguments, path)

    def test_the_letters_and_the_encoding_are_named_and_the_encoding_can_be_changed(self):
        app = self.open("a.pgn", '[White "Иванов"]\n1. e4 e5 2. Pf3 *'.encode("cp1251"))
        app.expect("Piece letters read as Nederlands")
        app.expect("Text read as Cyrillic (Windows-1251)")
        app.expect("Иванов")
        app.pick("Encoding", "Western European (Windows-1252)")
        app.expect("Èâàíîâ")
        app.quit()

    def test_a_lesson_opens_as_a_lesson(self):
        app = self.open("a.txt", b"[lesson Week 3]\ntitle: A\n[show b]\ntext: Look at\nthe king.")
        app.expect("Look at the king.")
        app.quit()

    def test_a_game_without_kings_is_shown(self):
        app = self.open("a.pgn", b'[FEN "8/pppp4/8/8/8/8/PPPP4/8 w"]\n1. a4 b5 2. axb5 *')
        app.click("Latest Move")
        app.expect_square("b5, white pawn")
        app.quit()


class OwnGames(WindowTest):
    def start_with_two_games(self):
        """One is over, and the other in play."""
        app = self.start("--play", "human")
        for move in ("f3", "e5", "g4", "Qh4"):
            app.enter(move)
        app.expect("Black wins.")
        app.click("Rematch")
        app.expect_square("h4, empty")
        app.enter("e4")
        app.expect_square("e4, white pawn")
        app.click("Games")
        app.expect("Unfinished")
        app.expect_focus("Search your games")
        return app

    def search(self, app, text, hidden):
        app.enter(text)
        app.expect_none(hidden)

    def test_search_review_and_open(self):
        app = self.start_with_two_games()
        self.search(app, "black", "Unfinished")
        app.click("Review")
        app.expect("Moments That Mattered")
        app.press("Escape")
        app.click("Black wins", LABEL)
        app.click("Latest Move")
        app.expect_square("h4, black queen")
        app.press("Escape")
        app.click("Search your games", ("entry",))
        app.enter("?")
        app.expect("No Games Found")
        app.quit()

    def test_the_game_in_play_is_deleted_and_brought_back(self):
        app = self.start_with_two_games()
        self.search(app, "unfinished", "Black wins")
        app.pick("More", "Delete")
        app.expect("No Games Found")
        app.click("Undo")
        app.click("Resume")
        app.expect_square("e4, white pawn")

        app.click("Games")
        app.pick("More", "Delete")
        app.click("Play")
        app.expect("Ready to Play?")
        app.quit()

        app = self.start()
        app.click("Games")
        app.expect("Black wins")
        app.expect_none("Unfinished")
        app.quit()

    def test_undo_outlives_a_change_of_language(self):
        app = self.start_with_two_games()
        self.search(app, "black", "Unfinished")
        app.pick("More", "Delete")
        app.expect("No Games Found")
        subprocess.run([os.environ["FICHEALL"], "--language", "ga"], check=True)
        app.expect(translate("ga", "Unfinished"))
        app.expect_none(translate("ga", "Black wins"))
        app.click("Undo")
        app.expect(translate("ga", "Black wins"))
        app.quit()

    def test_a_long_list_grows_as_it_is_scrolled(self):
        make_home(self.home, learners=1, games=30)
        with closing(sqlite3.connect(self.home / "data/ficheall/ficheall.db")) as db:
            [(started,)] = db.execute("SELECT min(started) FROM games")
        oldest = time.strftime("%-d %B %Y, %H:%M", time.localtime(started))
        app = self.start()
        app.expect_square("d4, white pawn")
        app.click("Games")
        app.find("Review")
        app.press("Tab", "Tab", "Tab")
        wait_for(lambda: app.press("End") or oldest in (app.focused() or ""), "the oldest game")
        app.quit()

    def test_export_one_and_all(self):
        app = self.start_with_two_games()
        self.search(app, "black", "Unfinished")
        one, every = self.home / "one.pgn", self.home / "all.pgn"
        app.pick("More", "Export…")
        app.choose_file(one)
        wait_for(lambda: one.exists() and one.stat().st_size, "the file")
        self.assertEqual(list_games(one), [FOOLS_MATE])
        app.click("Export All")
        app.choose_file(every)
        wait_for(
            lambda: every.exists() and every.stat().st_size and len(list_games(every)) == 2,
            "both games",
        )
        self.assertCountEqual(list_games(every), [FOOLS_MATE, AFTER_E4])
        app.quit()

    def test_copy_and_paste(self):
        app = self.start("--play", "human")
        app.enter("e4")
        app.expect_square("e4, white pawn")
        app.pick("More", "Copy as PGN")
        app.expect_none("Copy as PGN")
        app.press("ctrl+v")
        app.find("Comment")
        app.press("End")
        app.expect_square("e4, white pawn")
        app.press("Escape")

        app.pick("More", "Copy Position as FEN")
        app.expect_none("Copy Position as FEN")
        app.press("ctrl+v")
        app.find("Clear")
        app.expect_square("e4, white pawn")
        app.click("Clear")
        app.expect("no king")
        app.quit()


class Files(WindowTest):
    def setUp(self):
        super().setUp()
        self.path = self.home / "club.pgn"
        self.path.write_text(CLUB_FILE)

    def test_a_comment_is_saved_and_harms_no_other_game(self):
        app = self.start(self.path)
        app.click("Aoife – Dara", LABEL)
        app.click("Next Move")
        app.expect("Bold")
        app.click("Comment")
        done = app.find("Done")
        app.enter(" and good")
        words = app.find("Comment", ("text",)).queryText()
        wait_for(lambda: words.getText(0, -1).endswith("good\n"), "the comment to be typed")
        done.queryAction().doAction(0)
        app.expect_none("Done")
        app.find("Save")
        app.click("Back")
        app.expect("Discard Your Changes?")
        app.click("Cancel")
        app.expect_none("Discard Your Changes?")
        app.click("Save")
        wait_for(lambda: "{Bold and good}" in self.path.read_text(), "the comment to be saved")
        self.assertIn(FAULTY_GAME, self.path.read_text())

        app.click("Play from Here")
        app.find("Start Game")
        app.press("Return")
        app.expect("Choose a black piece")
        app.expect_square("e4, white pawn")
        app.quit()

    def read_drafts(self):
        drafts = self.home.glob("data/ficheall/unsaved/*.pgn")
        try:
            return "".join(path.read_text() for path in drafts)
        except FileNotFoundError:
            return self.read_drafts()  # one went while it was being read

    def start_to_comment(self, words):
        app = self.start(self.path)
        app.click("Aoife – Dara", LABEL)
        app.click("Comment")
        app.find("Done")
        app.enter(words)
        return app

    def test_comments_outlast_a_crash_and_a_signal(self):
        app = self.start_to_comment("Look here")
        wait_for(lambda: "{Look here}" in self.read_drafts(), "the draft")
        app.kill()

        app = self.start_to_comment("And here")
        app.click("Done")
        app.expect("And here")
        app.process.terminate()
        self.assertEqual(app.process.wait(PATIENCE), 0, app.output())
        self.assertIn("{And here}", self.read_drafts())

        app = self.start("--play", "human")
        for words in ("And here", "Look here"):
            app.expect("Your changes to a game were kept.")
            app.click("Show")
            app.expect(words)
            app.click("Back")
            app.click("Discard")
            wait_for(lambda gone=words: gone not in self.read_drafts(), "the draft to go")
        app.quit()

    def test_a_draft_that_cannot_be_written_is_told(self):
        obstacle = self.home / "data/ficheall/unsaved"
        obstacle.parent.mkdir(parents=True, exist_ok=True)
        obstacle.touch()
        app = self.start_to_comment("Look here")
        app.expect("A spare copy of your changes could not be kept.")
        app.kill()

    def test_keys_step_through_the_game(self):
        self.path.write_text("1. e4 {Bold} (1. d4 {Calm}) e5 {Even} *")
        app = self.start(self.path)
        app.expect("Step through the game")
        for keys, square in [
            ("Right", "e4, white pawn"),
            ("Down", "d4, white pawn"),
            ("alt+End", "e5, black pawn"),
            ("Home", "e2, white pawn"),
        ]:
            app.press(keys)
            app.expect_square(square)
        app.quit()

    def test_the_editor_and_its_fen_follow_each_other(self):
        def expect_fen(ending):
            text = app.find("FEN", ("text", "entry")).queryText()
            wait_for(lambda: text.getText(0, text.characterCount).endswith(ending), ending)

        app = self.start("--play", "human")
        app.pick("Main Menu", "Set Up a Position")
        app.click("Black")
        app.click("Kingside", ("check box",))
        expect_fen(" b Qkq - 0 1")

        app.click("FEN", ("text", "entry"))
        app.press("ctrl+a")
        app.enter("4k3/8/8/8/8/8/8/4K2R w K - 0 1")
        app.expect_square("h1, white rook")
        app.click("Kingside", ("check box",))
        expect_fen("/4K2R w - - 0 1")
        app.quit()

    def test_a_fault_is_named_and_the_moves_before_it_open(self):
        app = self.start("--play", "human")
        app.press("ctrl+o")
        app.choose_file(self.path)
        app.click("Sok – Bopha", LABEL)
        self.assertIn("line 9", app.expect("Ke3"))
        app.expect_square("d5, black pawn")
        app.quit()

    def test_the_running_program_opens_what_a_second_is_given(self):
        app = self.start("--play", "human")
        subprocess.run([os.environ["FICHEALL"], "missing.pgn"], cwd=self.home, check=True)
        app.expect("Cannot Open")
        app.click("Back")
        subprocess.run([os.environ["FICHEALL"], "club.pgn"], cwd=self.home, check=True)
        app.expect("Games: 2")
        app.quit()
