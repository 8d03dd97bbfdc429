"""Reading aloud, as a private speech server hears it."""

import signal
import subprocess
from pathlib import Path

import pyatspi
from driver import WindowTest, translate, wait_for
from speech_server import SpeechServer

TURN = "en|Your turn. Choose a white piece"
STATUS = ["--session", "--dest", "org.a11y.Bus", "--object-path", "/org/a11y/bus"]


def set_screen_reader(on):
    """On the test's own bus."""
    method = ["--method", "org.freedesktop.DBus.Properties.Set"]
    value = ["org.a11y.Status", "ScreenReaderEnabled", f"<{str(on).lower()}>"]
    subprocess.run(["gdbus", "call", *STATUS, *method, *value], check=True, capture_output=True)


class Speech(WindowTest):
    def setUp(self):
        super().setUp()
        self.server = SpeechServer(self.make_folder())
        self.addCleanup(self.server.stop)

    def listen(self, *arguments, automatic=False, animals=False):
        settings = self.home / "config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        keys = f"read-aloud={automatic}\nopponents-talk={animals}\n".lower()
        settings.write_text(f"[io/github/ficheall/Ficheall]\n{keys}")
        return self.start(*arguments, env=self.server.env)

    def test_button_loads_speech_and_outlives_the_server(self):
        app = self.listen("--play", "random")
        app.find("Read Aloud")
        self.assertNotIn("libspeechd", Path(f"/proc/{app.pid}/maps").read_text())
        self.assertEqual(self.server.said(), "")
        app.click("Read Aloud")
        self.server.expect(TURN)

        self.server.stop()
        app.enter("e5")
        app.find("Show Rule")
        app.click("Read Aloud")
        app.expect("needs speech-dispatcher")

        self.server.start()
        app.click("Read Aloud")
        self.server.expect("en|", times=2)
        app.quit()

    def test_moves_and_refusals_are_read_as_they_appear(self):
        app = self.listen("--play", "human", automatic=True)
        self.server.expect("en|It is White’s turn.")
        app.enter("Nf3")
        self.server.expect("White’s knight moves from g1 to f3.")
        for times in (3, 4):
            app.enter("e4")
            self.server.expect("en|", times)
        self.assertEqual(*self.server.said().split("en|")[-2:])
        app.quit()

    def test_an_animal_is_read_and_waits_for_the_end(self):
        self.server.hold()
        app = self.listen("--play", "random", automatic=True, animals=True)
        self.server.expect("I flutter wherever I like.")
        self.server.expect("Your turn.")
        wait_for(lambda: app.texts().count("Read Aloud") == 2, "a button beside each")
        app.click("Read Aloud")
        wait_for(lambda: not self.server.is_talking(), "the reading to end")
        app.expect_none("I flutter")
        app.quit()

    def test_endings_are_read(self):
        app = self.listen("--lesson", "rook", automatic=True)
        for step in range(1, int(app.expect("Step 1 of").split()[-1]) + 1):
            self.server.expect("en|", times=step)
            app.press("Next")
        self.server.expect("Steps that you skipped")
        app.expect_focus("Try Again")
        self.assertIn("Steps that you skipped", app.focused_node().description)
        app.quit()

    def test_results_are_read(self):
        app = self.listen("--puzzles", automatic=True)
        app.press(*["Next"] * int(app.expect("Step 1 of").split()[-1]))
        self.server.expect("Solved at the first try")
        app.quit()

    def test_a_review_is_read(self):
        app = self.listen("--play", "human", automatic=True)
        for move in ("f3", "e5", "g4", "Qh4"):
            app.enter(move)
            app.expect(f"to {move[-2:]}" if move != "Qh4" else "Checkmate")
        app.click("Review")
        self.server.expect("You found the checkmate.")
        app.quit()

    def test_lesson_in_irish(self):
        app = self.listen("--lesson", "rook", "--language", "ga", automatic=True)
        self.server.expect("caiseal")
        self.assertTrue(self.server.said().startswith("ga|"))
        app.quit()

    def test_rule_book_stops_when_asked_and_at_quit(self):
        self.server.hold()
        app = self.listen("--rules", "notation")
        for end in (lambda: app.click("Read Aloud"), app.quit):
            app.click("Read Aloud")
            wait_for(self.server.is_talking, "the reading to begin")
            end()
            wait_for(lambda: not self.server.is_talking(), "the reading to end")
        self.server.expect("en|Writing moves down", times=2)
        self.server.expect("N f3 means")

    def test_gives_way_to_a_screen_reader(self):
        set_screen_reader(True)
        self.addCleanup(set_screen_reader, False)
        self.expect_no_words_unasked()

    def test_gives_way_to_one_that_the_desktop_did_not_start(self):
        listener = (lambda event: None, "object:property-change:accessible-description")
        pyatspi.Registry.registerEventListener(*listener)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, *listener)
        self.expect_no_words_unasked()

    def expect_no_words_unasked(self):
        app = self.listen("--play", "human", automatic=True)
        app.enter("e4")
        app.expect("It is Black’s turn")
        app.click("Read Aloud")
        self.server.expect("It is Black’s turn")
        self.assertEqual(self.server.said().count("en|"), 1)
        app.quit()

    def test_a_server_that_hangs_holds_nothing_up(self):
        self.server.process.send_signal(signal.SIGSTOP)
        self.addCleanup(self.server.process.send_signal, signal.SIGCONT)
        app = self.listen("--play", "human", automatic=True)
        app.enter("e4")
        app.expect_square("e4, white pawn")
        app.quit()

    def test_khmer_has_no_button_and_is_told_why(self):
        app = self.listen("--lesson", "rook", "--language", "km", automatic=True)
        app.square("a1")
        self.assertNotIn(translate("km", "Read Aloud"), app.texts())
        app.press("ctrl+comma")
        app.expect(translate("km", "There is no voice yet that can read this language."))
        self.assertEqual(self.server.said(), "")
