"""The path with real input: following Continue, small games, placement and the way in from Ouk."""

import functools
import json
import os
import subprocess

from driver import PATIENCE, translate, wait_for
from learning import LearnTest

LETTERS = {"pawn": "p", "knight": "n", "bishop": "b", "rook": "r", "queen": "q", "king": "k"}


@functools.cache
def ask(*command):
    output = subprocess.check_output([os.environ["FICHEALL_CLI"], *command], text=True)
    return [json.loads(line) for line in output.splitlines()]


def read_fen(fen):
    pieces = {}
    for rank, row in zip("87654321", fen.split()[0].split("/"), strict=True):
        squares = "".join("." * int(c) if c.isdigit() else c for c in row)
        pieces |= {f + rank: c for f, c in zip("abcdefgh", squares, strict=True) if c != "."}
    return pieces


def read_board(app):
    """Each piece's letter, by its square."""
    pieces = {}
    for square, entry in wait_for(app._square_entries, "a board").items():
        color, _, role = entry.name.split(", ")[1].partition(" ")
        if role in LETTERS:
            pieces[square] = LETTERS[role].upper() if color == "white" else LETTERS[role]
    return pieces


class Path(LearnTest):
    def play(self, app, move):
        app.enter(move)
        wait_for(lambda: move[:2] not in read_board(app), move)

    def solve_lesson(self, app, lesson):
        """One of stars, in which the other side never moves."""
        for step in (step for step in ask("lessons") if step["lesson"] == lesson):
            app.expect(step["text"])
            if step["kind"] != "show":
                wait_for(lambda step=step: read_board(app) == read_fen(step["fen"]), step["step"])
                for move in step["solution"]:
                    self.play(app, move)
                app.expect("Stars: 3 of 3")
            app.click("Continue")

    def solve_mates(self, app, count):
        shown = []

        def find_puzzle():
            board = read_board(app)
            puzzles = ask("puzzles", "--theme", "mateIn1")
            return next(
                (p for p in puzzles if p not in shown and read_fen(p["fen"]) == board), None
            )

        for _ in range(count):
            shown.append(wait_for(find_puzzle, "a mate in one"))
            self.play(app, shown[-1]["solution"][0])
            app.click("Continue")
        app.expect(f"Solved with no help: {count} of {count}")

    def win_race(self, app):
        """Captures if it can, or pushes the pawn that is safest and furthest on."""

        def choose(board):
            moves = []
            for square in (square for square, piece in board.items() if piece == "P"):
                file, rank = ord(square[0]), int(square[1])
                sides = [chr(file - 1), chr(file + 1)]
                takes = [f"{f}{rank + 1}" for f in sides if board.get(f"{f}{rank + 1}") == "p"]
                moves += [(20 + rank, square + target) for target in takes]
                if f"{square[0]}{rank + 1}" not in board:
                    attacked = any(board.get(f"{f}{rank + 2}") == "p" for f in sides)
                    moves.append((rank - 10 * attacked, f"{square}{square[0]}{rank + 1}"))
            move = max(moves)[1]
            return move + "q" * move.endswith("8")

        def find_state():
            states = ("Your turn.", "You win!", "Not this time.")
            return next((s for s in states for text in app.texts() if text.startswith(s)), None)

        while (state := wait_for(find_state, "the computer's move")) != "You win!":
            if state == "Your turn.":
                self.play(app, choose(read_board(app)))
            else:
                app.click("Rematch")
                app.expect("Your turn.")

    def pass_over(self, app, *stops):
        """As if they had been ticked off, so that the test need not sit through every lesson."""
        app.quit()
        for stop in stops:
            self.query(
                "INSERT INTO progress (learner, step, stars, slips, streak, due, done) "
                f"SELECT id, '{stop}', 1, 0, 0, 0, 1 FROM learners"
            )
        app = self.start()
        app.click("Show Where I Am")
        return app

    def go_on(self, app, title):
        app.expect_focus(title)
        app.press("Return")

    def test_continue_leads_to_the_first_game(self):
        app = self.start()
        app.click("Learn from the Start", ("label",))
        self.solve_lesson(app, "rook")
        app.expect("Next Lesson")
        name = app.find("What is your name?", ("text", "entry"))
        name.queryEditableText().setTextContents("Dara")
        app.click("Continue")
        app.find("Progress: Dara")
        app.expect_square("c1, white bishop")
        app.press("Escape")
        app.expect_focus("The bishop")
        app.press("Down")
        app.expect_focus("The queen")

        app = self.pass_over(app, *"bishop queen king knight pawn capturing pawn-race".split())
        self.go_on(app, "Five pawns each")
        self.win_race(app)
        app.click("Continue")
        app.expect("Names of the squares")
        app.press("Escape")

        lessons = "board check escape block-or-capture rook-hunt checkmate more-checkmates"
        app = self.pass_over(app, *lessons.split())
        self.go_on(app, "Checkmate in one")
        self.solve_mates(app, 4)
        app.expect("Stalemate")

        lessons = "stalemate promotion queen-against-pawns castling castling-rules en-passant"
        app = self.pass_over(app, *lessons.split(), "eight-pawns", "setting-up", "first-game")
        self.go_on(app, "Show what you know")
        self.solve_mates(app, 4)
        app.expect("Opponent to Beat")
        app.click("Continue")
        app.expect("Random")
        app.expect("Show Threats")
        self.play(app, "e2e4")
        app.quit()

    def test_small_game_with_a_friend(self):
        app = self.start("--lesson", "eight-pawns")
        app.resize(360, 600)
        app.click("Choose an Opponent")
        app.click("A Friend")
        for move in "a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6c7 h5h4".split():
            self.play(app, move)
        app.click_move("c7c8")
        app.expect("White wins. A pawn reached the far end.")
        app.quit()

    def test_beating_its_opponent_offers_the_next_stop(self):
        app = self.start("--lesson", "random")
        app.expect_square("e2, white pawn")
        mate = ["--play", "random", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]
        subprocess.run([os.environ["FICHEALL"], *mate], check=True, timeout=PATIENCE)
        app.expect_square("g8, black king")
        app.click_move("a1a8")
        app.expect("Next on your path")
        app.quit()

    def test_skipped_steps_are_owned_up_to(self):
        app = self.start("--lesson", "rook")
        steps = int(app.expect("Step 1 of").split()[-1])
        app.press(*["Next"] * steps)
        app.expect("Steps that you skipped")
        app.click("Move On")
        app.expect_square("c1, white bishop")
        app.quit()

    def test_placement_says_what_it_found(self):
        app = self.start("--lesson", "placement")
        self.play(app, "b2b7")
        self.play(app, "f1h3")
        app.click("Continue")
        for _ in range(4):
            app.click("Skip")
        app.expect("can skip: 3")
        app.expect("The rook · The bishop · The queen")
        app.expect("Random")
        app.click("Continue")
        app.expect("The king")

        app.press("Escape")
        app.find("Skip What You Know").queryAction().doAction(0)
        app.expect_square("f2, white knight")
        self.play(app, "f2e4")
        self.play(app, "e4d6")
        app.expect("Stars: 3 of 3")
        app.press("Escape")
        app.expect("can skip: 4")
        app.quit()

    def test_placement_outlives_a_quit(self):
        app = self.start("--lesson", "placement")
        self.play(app, "b2b7")
        self.play(app, "f1h3")
        app.click("Continue")
        app.expect_square("f2, white knight")
        app.quit()

        app = self.start()
        app.expect_square("f2, white knight")
        app.click("All Lessons")
        app.expect("can skip: 3")
        app.quit()

    def test_moves_of_ouk_are_refused_as_such(self):
        app = self.start()
        app.expect("Learn from the Start")
        app.expect_none("Ouk Chaktrang")
        app.expect_none("model-translated")
        app.quit()

        bishop = ("--play", "human", "--fen", "4k3/p7/8/8/8/8/8/2B1K3 w - - 0 1")
        app = self.start(*bishop, home=self.make_folder())
        app.click_move("c1c2")
        app.expect("diagonal")
        app.expect_none("Ouk Chaktrang")
        app.quit()

        app = self.start("--language", "km", home=(home := self.make_folder()))
        app.click(translate("km", "From Ouk Chaktrang to Chess"), ("label",))
        app.expect_square("a1")
        app.quit()

        app = self.start(home=home)
        app.expect("You already know a lot!")
        app.press("Next", "Next")
        app.expect_square("f2, white bishop")
        app.click_move("f2f3")
        app.expect("That is a move of Ouk Chaktrang")
        app.quit()

        app = self.start(*bishop, home=home)
        app.click_move("e1g2")
        app.expect("the king never leaps")
        app.quit()
