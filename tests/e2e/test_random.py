"""Random clicks and keys, with real input, bring no crash and no warning.

$FICHEALL_SEED and $FICHEALL_ROUNDS give other and longer runs. A seed fixes the choices, but what
they meet depends also on the computer's own moves.
"""

import os
import random
import subprocess
import tempfile
import unittest

from sample_data import make_home
from walker import Window

SEED = int(os.environ.get("FICHEALL_SEED", 1))
ROUNDS = int(os.environ.get("FICHEALL_ROUNDS", 1))
ACTIONS_A_VISIT = 20
PLACES = (
    "win.play-random",
    "win.learn",
    "win.page::games",
    "win.page::rules",
    "win.lobby::computer",
    "win.lobby::nearby",
    "win.editor",
    "win.learners",
    "win.practise::checkmate",
    "win.page::play",
)
KEYS = (
    "Tab shift+Tab Return space Escape Up Down Left Right Home End Prior Next Delete BackSpace F10 "
    "alt+Left alt+Right ctrl+z ctrl+h ctrl+n ctrl+r ctrl+c ctrl+v e 4 N percent less"
).split()
MOVES = "e4 d4 Nf3 Nc3 Bc4 Qh5 e5 d5 O-O Ke2 a1a8".split()


def choose_input(window, rng):
    """Gives the arguments for xdotool."""
    targets = [line.split() for line in window.ask("targets").splitlines()]
    controls = [place for kind, *place in targets if kind == "control"]
    squares = [place for kind, *place in targets if kind == "square"]
    kind = rng.choices(("control", "double", "drag", "move", "key"), (6, 1, 2, 2, 5))[0]

    if kind in ("control", "double") and controls:
        clicks = ["mousedown", 1, "mouseup", 1] * (2 if kind == "double" else 1)
        return ["mousemove", *rng.choice(controls), *clicks]
    if kind == "drag" and squares:
        origin, target = rng.choices(squares, k=2)
        return ["mousemove", *origin, "mousedown", 1, "mousemove", *target, "mouseup", 1]
    if kind == "move":
        return ["type", "--delay", 2, rng.choice(MOVES) + "\r"]
    return ["key", rng.choice(KEYS)]


class Random(unittest.TestCase):
    def test_clicks_and_keys(self):
        home = self.enterContext(tempfile.TemporaryDirectory())
        make_home(home)
        # With no bus, nothing can be asked to start a program for it either.
        env = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "GIO_USE_NETWORK_MONITOR": "base"}
        window = self.enterContext(Window(home, animated=True, env=env))
        if not window.ask("confine"):
            self.skipTest("this system cannot confine the program")

        rng, done = random.Random(SEED), []
        try:
            for place in PLACES * ROUNDS:
                window.ask("dismiss")
                window.action(place)
                done = [place]
                for _ in range(ACTIONS_A_VISIT):
                    done.append(" ".join(command := list(map(str, choose_input(window, rng)))))
                    subprocess.run(["xdotool", *command], check=True)
            window.terminate()
        except AssertionError as error:
            self.fail(f"seed {SEED}, after {done}: {error}")
