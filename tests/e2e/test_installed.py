"""For build-aux/try-installs: $FICHEALL is installed in the system that $FICHEALL_ENTER runs
commands in."""

import array
import json
import os
import re
import select
import shutil
import signal
import subprocess
from pathlib import Path

from driver import PLAIN_AND_QUIET, App, WindowTest, wait_for, xdotool
from waiting import PATIENCE

ENTER = os.environ["FICHEALL_ENTER"]
PROGRAM = Path(os.environ["FICHEALL"])
DATA_DIR = PROGRAM.parents[1] / "share"
DESKTOP_FILE = "io.github.ficheall.Ficheall.desktop"

# The desktop looks in ~/.local and /usr unasked, but must be told of another prefix.
GIO = ("env", f"XDG_DATA_DIRS={DATA_DIR}:/usr/share", "gio")
SAMPLES = {
    "game.pgn": ("application/vnd.chess-pgn", '[White "Aoife"]\n\n1. d4 *\n'),
    "game.pgn.zst": ("application/x-compressed-chess-pgn", "?"),
    "forks.lesson": ("application/x-ficheall-lesson", "[Lesson]\n"),
    "Aoife.learner": ("application/x-ficheall-learner", "[Ficheall Learner]\n"),
}
LOUD = 3000  # of 32767
HALF_A_SECOND = 11025  # of espeak-ng's samples


def run(*command):
    return subprocess.run([ENTER, *command], check=True, stdout=subprocess.PIPE, text=True).stdout


def stop(pid):
    """For a process that is not our child."""
    handle = os.pidfd_open(pid)
    signal.pidfd_send_signal(handle, signal.SIGTERM)
    select.select([handle], [], [], PATIENCE)
    os.close(handle)


def stop_speech_server():
    for path in Path(os.environ["XDG_RUNTIME_DIR"]).glob("speech-dispatcher/pid/*.pid"):
        stop(int(path.read_text()))


def list_occupied(fen):
    ranks = re.sub(r"\d", lambda gap: "." * int(gap[0]), fen.split()[0]).split("/")
    return {
        f"{file}{8 - row}"
        for row, rank in enumerate(ranks)
        for file, piece in zip("abcdefgh", rank, strict=True)
        if piece != "."
    }


class LaunchedApp(App):
    """The launcher exits at once, so the program is known only by its window."""

    def __init__(self, home, *launcher):
        env = {**os.environ, "XDG_DATA_HOME": str(home), "GSETTINGS_BACKEND": "memory"}
        subprocess.run([ENTER, *launcher], check=True, env=env)
        self.window = wait_for(self._find_window, "the window")
        self.pid = int(xdotool("getwindowpid", self.window))
        self.root = wait_for(self._find_root, "the accessible tree")

    def _check_alive(self):
        pass

    def _find_window(self):
        return xdotool("search", "--onlyvisible", "--class", "^ficheall$").split("\n")[0]


class Installed(WindowTest):
    def start(self, *arguments):
        # With no address, the speech server's socket is in $XDG_RUNTIME_DIR, which is this run's.
        prefix = (ENTER, "env", "-u", "SPEECHD_ADDRESS", "FICHEALL_ROOM_ADDRESS=127.0.0.1")

        # The tests' own settings, which stop animations, are out of the installed system's sight.
        config = shutil.copytree(PLAIN_AND_QUIET["XDG_CONFIG_DIRS"], self.home / "settings")
        return super().start(*arguments, prefix=prefix, env={"XDG_CONFIG_DIRS": str(config)})

    def launch(self, *launcher):
        app = LaunchedApp(self.home, *launcher)
        self.addCleanup(stop, app.pid)
        app.focus()
        return app

    def write_sample(self, name):
        (self.home / name).write_text(SAMPLES[name][1])
        return self.home / name

    def test_the_desktop_file_leads_to_a_move_in_irish(self):
        app = self.launch("gio", "launch", DATA_DIR / "applications" / DESKTOP_FILE)
        app.click("Gaeilge")
        app.expect("Fáilte")
        app.press("ctrl+n")
        app.expect_none("Fáilte")
        app.press("Return")
        app.click_move("e2e4")
        app.expect_square("e4, ceithearnach")

    def test_a_puzzle_is_solved(self):
        cli = PROGRAM.with_name("ficheall-cli")
        theme = ("--theme", "mateIn1")
        puzzles = [json.loads(line) for line in run(cli, "puzzles", *theme).splitlines()]
        app = self.start("--puzzles", *theme)

        def recognize():
            squares = app._square_entries().items()
            shown = {name for name, square in squares if re.search("white|black", square.name)}
            return next((each for each in puzzles if list_occupied(each["fen"]) == shown), None)

        app.enter(wait_for(recognize, "a shipped puzzle")["solution"][0])
        app.find("Study")
        app.quit()
        learner = json.loads(run("env", f"XDG_DATA_HOME={self.home}/data", cli, "learners"))
        self.assertEqual(learner["attempts"], 1)

    def test_a_sentence_is_spoken(self):
        """The program starts the system's own speech server, with a file for its sound card."""
        sound = self.home / "sound.raw"
        config = self.home / "config/speech-dispatcher/speechd.conf"
        config.parent.mkdir(parents=True)
        config.write_text(
            f'LogLevel 5\nLogDir "{self.home}"\nAudioOutputMethod "alsa"\n'
            f'AudioALSADevice "file:FILE={sound},FORMAT=raw"\n'
        )
        app = self.start("--lesson", "rook")
        task = app.expect("This is a rook.")
        self.addCleanup(stop_speech_server)
        app.click("Read Aloud")

        def is_heard():
            data = sound.read_bytes() if sound.exists() else b""
            samples = array.array("h", data[: len(data) // 2 * 2])
            return len(samples) > HALF_A_SECOND and max(samples) > LOUD

        wait_for(is_heard, "the voice")
        log = (self.home / "speech-dispatcher.log").read_text(errors="replace")
        self.assertIn(f"Queueing message |{task}", log)
        self.assertRegex(log, "Desired output module is espeak-ng")
        app.quit()

    def test_class_opens(self):
        """It is in a module, which must be found too."""
        app = self.start("--play", "human")
        app.square("e2")
        app.choose_from_menu("Class")
        app.expect("For Teachers")
        app.expect_none("Preferences")
        app.click("New Class…")
        app.expect("Pupils will see this name when they join.")
        app.enter("Club")
        app.click("Open the Room")
        app.expect("127.0.0.1:")

    def test_the_desktop_gives_us_our_files(self):
        for name, (kind, _) in SAMPLES.items():
            with self.subTest(name):
                info = run(*GIO, "info", "-a", "standard::content-type", self.write_sample(name))
                self.assertIn(f"content-type: {kind}\n", info)
                self.assertRegex(run(*GIO, "mime", kind), f"^Default .*: {DESKTOP_FILE}\n")

        self.launch(*GIO, "open", self.write_sample("game.pgn")).expect("Aoife")
