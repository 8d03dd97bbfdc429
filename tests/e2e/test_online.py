"""Online play in the real window, against the mock server."""

import os
import sqlite3
import subprocess
from pathlib import Path

from driver import PATIENCE, WindowTest, wait_for, xdotool
from gi.repository import Gio
from stage import Mock, browse, install_browser


class OnlineTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.mock = Mock()
        self.addCleanup(self.mock.stop)
        self.links = install_browser(self.home)

    def tearDown(self):
        self.assertEqual(self.mock.verdict(), "")

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)

    def open_online(self, *arguments, **env):
        """No keyring answers to that name, so none is started to ask for a password."""
        env |= {"FICHEALL_LICHESS_URL": self.mock.url, "SECRET_SERVICE_BUS_NAME": "test.NoKeyring"}
        app = self.start(*arguments, env=env)
        app.press("ctrl+n")
        app.click("Online")
        return app

    def authorize(self, app):
        self.links.write_text("")
        app.click("Sign In with Lichess")
        link = wait_for(self.links.read_text, "the browser to be opened").strip()
        self.assertTrue(link.startswith(self.mock.url + "/oauth?"))
        self.assertEqual(browse(link), 200)

    def sign_in(self, app):
        self.authorize(app)
        app.expect("Aoife")
        self.expect_mock(lambda: self.mock.open_streams("event"), 1)

    def open_pgn(self, text):
        self.write("game.pgn", text)
        subprocess.run(
            [os.environ["FICHEALL"], self.home / "game.pgn"], check=True, timeout=PATIENCE
        )

    def watch_notifications(self):
        """Returns a list that gathers the title of each."""
        titles, name = [], "org.freedesktop.Notifications"

        def gather(bus, message, incoming):
            if incoming and message.get_member() == "Notify":
                titles.append(message.get_body()[3])
                return None
            return message

        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.addCleanup(bus.remove_filter, bus.add_filter(gather))
        owner = Gio.bus_own_name_on_connection(bus, name, Gio.BusNameOwnerFlags.NONE)
        self.addCleanup(Gio.bus_unown_name, owner)
        return titles

    def expect_mock(self, question, answer):
        wait_for(lambda: question() == answer, lambda: f"{answer!r}, not {question()!r}")

    def expect_saved(self, moves, result):
        def saved():
            with sqlite3.connect(self.home / "data/ficheall/ficheall.db") as db:
                query = "SELECT moves, result FROM games WHERE id LIKE 'lichess:%'"
                return db.execute(query).fetchall()

        self.expect_mock(saved, [(moves, result)])


class Online(OnlineTest):
    def quit_in_mid_game(self, app):
        app.focus()
        app.press("ctrl+q")
        app.expect("Your game on Lichess is not over. If you quit, you may lose it.")
        app.click("Quit")
        self.assertEqual(app.process.wait(PATIENCE), 0, app.output())

    def test_sign_in_seek_chat_and_mate(self):
        app = self.open_online("--play", "human")
        app.expect("has not been tried against the live service")
        self.assertEqual(self.mock.count(), 0)
        self.sign_in(app)
        app.expect("There is no keyring")
        app.click("Find an Opponent")
        app.expect("Looking for an opponent…")
        self.expect_mock(lambda: self.mock.open_streams("seek"), 1)
        self.mock.start("black", "900+10")
        app.expect("Connected to Lichess")

        self.mock.say("<b>Dia duit</b> & welcome")
        app.expect("<b>Dia duit</b> & welcome")
        app.click("Message", roles=("text", "entry"))
        app.enter("Thank you")
        self.expect_mock(
            lambda: self.mock.form("POST /api/board/game"), "room=player&text=Thank you"
        )

        self.mock.play("f2f3")
        app.expect_square("f3, white pawn")
        app.click_move("e7e5")
        self.expect_mock(self.mock.moves, "f2f3 e7e5")
        self.mock.play("g2g4")
        app.expect_square("g4, white pawn")
        app.drag_move("d8h4")
        self.expect_mock(self.mock.moves, "f2f3 e7e5 g2g4 d8h4")
        self.mock.finish("mate", "black")
        app.expect("You win!")
        self.expect_saved("f2f3 e7e5 g2g4 d8h4", "0-1")

        (token,) = self.mock.tokens
        app.click("Online")
        app.click("Sign Out")
        self.expect_mock(self.mock.scopes, "")
        app.quit()
        self.assertNotIn(token, app.output())
        for path in filter(Path.is_file, self.home.rglob("*")):
            self.assertNotIn(token.encode(), path.read_bytes(), path)

    def test_challenge_reaches_another_page(self):
        self.mock.kid = True
        app = self.open_online("--play", "human")
        self.sign_in(app)
        app.click("Computer")
        self.mock.challenge()
        app.expect("Sokha challenges you to a game.")
        app.click("Show")
        app.click("Accept")
        app.expect("Chat is off for this account.")

        app.press("ctrl+n")
        app.click("Start Game")
        app.expect("Lichess allows no help during a game")
        self.mock.finish("aborted")
        self.expect_saved("", "*")
        app.press("Escape")
        app.expect("The game was called off, so nobody wins.")
        app.click("Games")
        app.expect("No result")
        app.quit()

    def test_calling_off_never_resigns(self):
        self.watch_notifications()
        app = self.open_online("--play", "human")
        self.sign_in(app)
        self.mock.start()
        app.expect("Connected to Lichess")
        app.click_move("e2e4")
        self.expect_mock(self.mock.moves, "e2e4")
        app.click("Resign")
        app.expect("Call Off the Game?")
        self.mock.play("e7e5")
        app.expect_square("e5, black pawn")
        app.click("Call Off")
        app.expect("can no longer be called off")
        self.assertEqual(self.mock.count("resign"), 0)
        self.quit_in_mid_game(app)

    def test_no_help_in_the_viewer_during_a_live_game(self):
        app = self.open_online("--play", "human")
        self.sign_in(app)
        self.mock.start()
        app.expect("Connected to Lichess")
        self.open_pgn("1. e4 e5 1-0")
        app.click("Ask the Coach")
        app.expect("Lichess allows no help during a game")
        self.quit_in_mid_game(app)

    def test_no_review_of_a_copy_of_a_running_game(self):
        self.mock.start("white", "3d")
        app = self.open_online("--play", "human")
        self.sign_in(app)
        self.open_pgn('[Site "lichess.org"]\n[Result "*"]\n\n1. e4 e5 *')
        app.click("Review")
        app.expect("The coach cannot help until this game ends.")
        app.quit()

    def test_notification_when_behind(self):
        titles = self.watch_notifications()
        app = self.open_online("--play", "human")
        self.sign_in(app)
        self.mock.start()
        app.expect("Connected to Lichess")
        app.click_move("e2e4")
        self.expect_mock(self.mock.moves, "e2e4")
        xdotool("windowminimize", "--sync", app.window)
        app.expect_square("e4, white pawn")
        self.mock.play("e7e5")
        self.expect_mock(titles.copy, ["Your turn."])
        self.quit_in_mid_game(app)

    def test_notification_of_a_first_move_when_behind(self):
        titles = self.watch_notifications()
        app = self.open_online("--play", "human")
        self.sign_in(app)
        xdotool("windowminimize", "--sync", app.window)
        app.expect("Find an Opponent")
        self.mock.start()
        self.expect_mock(titles.copy, ["Your turn."])
        self.quit_in_mid_game(app)

    def test_game_that_ended_while_closed(self):
        self.mock.start("white", "3d")
        app = self.open_online("--play", "human")
        self.sign_in(app)
        app.click("Resume")
        app.click_move("e2e4")
        self.expect_mock(self.mock.moves, "e2e4")
        app.quit()

        self.mock.play("e7e5")
        self.mock.finish("resign", "white")
        app = self.open_online()
        self.authorize(app)
        app.expect("Black resigned.")
        app.quit()
        self.expect_saved("e2e4 e7e5", "1-0")
