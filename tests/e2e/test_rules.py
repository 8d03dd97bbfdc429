"""The rule book, and changing the language in the middle of a game."""

import os
import subprocess

from driver import WindowTest, translate


class Rules(WindowTest):
    def choose_language(self, app, name):
        app.choose_from_menu("Language")
        app.click(name, ("list item",))

    def test_refusal_in_khmer_leads_to_its_rule(self):
        app = self.start("--play", "human")
        app.enter("e4")
        app.enter("e5")
        self.choose_language(app, "ខ្មែរ")
        app.expect(translate("km", "New Game"))

        app.enter("O-O")
        app.click(translate("km", "Show Rule"))
        rules = [os.environ["FICHEALL_CLI"], "rules", "castling", "--language", "km"]
        title = subprocess.check_output(rules, text=True).split("\n")[0].replace("\u200b", "")
        self.assertNotIn("Castling", title)
        app.expect(title)

        app.enter("Nf3")
        app.expect_square("f3, " + translate("km", "white knight"))
        app.quit()
        self.start().expect(translate("km", "New Game"))

    def test_the_topic_stays_open_in_another_language(self):
        app = self.start("--rules", "castling")
        app.expect("Practise This")
        self.choose_language(app, "Gaeilge")
        app.expect(translate("ga", "Practise This"))
        app.expect_square("e1, " + translate("ga", "white king"))
        app.quit()

    def test_language_option_lasts_one_run(self):
        app = self.start("--language", "ga", env={"LC_ALL": "C"})
        app.expect(translate("ga", "Welcome to Ficheall"))
        app.quit()
        self.start().expect("Welcome to Ficheall")

    def test_diagram_refuses_with_the_reason(self):
        app = self.start("--rules", "rook")
        app.expect("The rook")
        app.click_move("d4e5")
        app.expect("straight")
        app.quit()

    def test_f1_without_a_help_browser(self):
        app = self.start("--play", "human")
        app.press("F1")
        app.expect("Learning from nothing")
        app.quit()

    def test_unknown_topic_lists_the_topics(self):
        command = [os.environ["FICHEALL"], "--rules", "dragons"]
        run = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(run.returncode, 1)
        self.assertIn("castling", run.stderr)
