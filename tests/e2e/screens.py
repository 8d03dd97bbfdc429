"""Every screen of the program: the one list behind the screenshots, the layout test, the random run
and the benchmark of wake-ups.

A row is a name and its steps, each a method of Stage with its arguments. It starts from the
Games page with the sample data, or with THEN from where the row above it ended.
"""

import shlex
import tempfile

from sample_data import make_home
from stage import Stage

THEN = "then"
MATE_IN_ONE = "'6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'"
QUEEN_AT_RISK = "'4k3/8/4p3/8/8/8/8/3QK3 w - - 0 1'"
BACK_RANK = "'4r1k1/5ppp/8/8/8/8/PPP5/1K5R w - - 0 1'"
PROMOTION = "'8/1P6/7k/7p/8/8/8/K7 w - - 0 1'"

FIRST_START = (
    ("welcome", THEN, "expect 'Welcome to Ficheall'"),
    ("no-games", "expect 'No Games Yet'"),
    ("no-game", "action win.page::play", "expect 'Ready to Play?'"),
)

SCREENS = (
    ("games", "expect 'Export All'"),
    ("main-menu", "click 'Main Menu'"),
    ("learn", "action win.page::learn", "expect 'Skip What You Know'"),
    ("path", THEN, "click 'Show Where I Am'"),
    ("small-game", "run --lesson eight-pawns", "expect 'Your turn.'"),
    ("placement", "run --lesson placement", "move b2b7 f1h3", "expect Continue"),
    ("placement-result", THEN, "action learn.show-path", "expect 'What You Already Know'"),
    ("lesson", "run --lesson rook", "expect 'Show Rule'"),
    ("lesson-solved", THEN, "move d2d6", "expect Continue"),
    ("lesson-end", THEN, "action 'exercise.go(uint32 6)'", "move c2c6 c6g6", "click Continue"),
    ("lesson-show", "run --lesson two-rooks", "expect 'Show Me'"),
    ("lesson-question", "run --lesson stalemate", "action 'exercise.go(uint32 1)'"),
    ("puzzles", "action win.page::puzzles", "expect 'Choose a Theme'"),
    ("puzzle", THEN, "click Start", "expect Hint"),
    ("puzzle-hint", THEN, "click Hint"),
    ("puzzle-race", THEN, "action puzzles.challenge::race", "expect 3:00"),
    ("puzzle-run", THEN, "action puzzles.challenge::run", "expect Skip"),
    ("puzzles-end", "action \"win.puzzles(('fork', uint32 1))\"", "click Skip", "expect 0/1"),
    ("rules", "run --rules castling", "expect 'Practise This'"),
    ("new-game", "action win.lobby::computer", "expect 'Start Game'"),
    ("two-players", "action win.lobby::two-players", "expect 'Play a Friend'"),
    ("play", "run --play human", "move d4 e6 c2c4 f8b4 b1c3 d7d5"),
    ("refusal", THEN, "move c3e4", "expect 'Show Rule'"),
    ("rule-beside-board", THEN, "click 'Show Rule'"),
    ("resign", THEN, "action play.resign", "expect _Cancel"),
    ("promotion", f"run --play human --fen {PROMOTION}", "move b7b8"),
    ("warning", f"run --play random --fen {QUEEN_AT_RISK}", "move d1d5", "expect 'Play Anyway'"),
    ("hint", f"run --play 1 --fen {MATE_IN_ONE}", "click Hint", "expect 'More Help'"),
    ("game-over", THEN, "move a1a8", "expect 'You win!'"),
    ("greeting", f"run --play 10 --fen {BACK_RANK}", "expect 'Show Threats'"),
    ("game-lost", THEN, "move h1h3", "expect 'Go to the Lesson'"),
    ("first-win", f"run --play 9 --fen {MATE_IN_ONE}", "move a1a8", "expect 'First Win!'"),
    ("review", "run --play human", "move f3 e5 g4 d8h4", "click Review", "expect Practise"),
    ("review-moment", THEN, "action review.show-move(2)", "expect 'Show Answer'"),
    ("review-practice", THEN, "click 'Find a Better Move'", "expect Hint"),
    ("review-moves", THEN, "action win.back", "action win.back", "click 'Every Move'"),
    ("pgn-file", "run club.pgn", "expect 'Sok – Bopha'"),
    ("viewer", THEN, "click 'Aoife – Dara'", "click 'Next Move'"),
    ("analysis", THEN, "action viewer.analyse", "expect Analysis"),
    ("game-details", THEN, "action viewer.analyse", "action game.edit", "expect _Apply"),
    (
        "study-board",
        "action win.study-board",
        "expect 'Play the moves of a game, or try your own ideas.'",
    ),
    ("editor", "action win.editor", "expect 'Whose Turn'"),
    ("progress", "action win.progress", "expect Badges"),
    ("learners", "action win.learners", "expect 'Dara Ó Súilleabháin'"),
    ("new-learner", THEN, "click 'Add a Learner…'", "expect 'Learner’s Name'"),
    ("languages", "action win.languages", "expect Gaeilge"),
    ("preferences", "action win.preferences"),
    ("shortcuts", "action win.shortcuts"),
    ("about", "action win.about"),
    ("online", "action win.lobby::online", "expect 'Play the World'"),
    ("online-signed-in", THEN, "sign_in", "expect 'Find an Opponent'"),
    ("online-game", THEN, "lichess start white 900+10", "expect 'Connected to Lichess'"),
    ("online-game-over", THEN, "lichess finish resign white", "expect 'You win!'"),
    ("class", "add_class", "action win.class", "expect 'Rang a Ceathair'"),
    ("join-class", THEN, "click 'Join a Class'", "expect 'Rooms Near You'"),
    ("class-pupils", THEN, "action win.back", "click 'Rang a Ceathair'", "expect 'Open the Room'"),
    ("class-pupil", THEN, "click Aoife", "expect Badges"),
    ("class-exercises", THEN, "click Exercises", "expect 'Show More'"),
    ("class-closed", THEN, "action win.back", "click Room", "expect 'The Room Is Closed'"),
    ("class-room", THEN, "click 'Open the Room'", "expect 'Copy Invitation'"),
    ("teach", THEN, "click Teach", "expect 'A Lesson…'"),
    ("teach-choice", THEN, "click 'A Lesson…'", "expect 'Begin At'"),
    ("teach-lesson", THEN, "click Show", "expect 'Ask the Class'"),
    ("teach-away", THEN, "click 'Put the Board Away'", "expect 'A Lesson…'", "click Room"),
    ("class-closed-again", THEN, "click 'Close Room'", "expect 'The Room Is Closed'"),
    ("homework", THEN, "click Homework", "expect 'Set Homework…'"),
    ("homework-form", THEN, "click 'Set Homework…'", "expect Lessons"),
    ("homework-again", THEN, "action win.back", "expect 'Your Exercises'"),
    ("tournament-none", THEN, "click Tournament", "expect 'New Tournament'"),
    ("tournament-preview", THEN, "click 'New Tournament'", "expect 'Start the Round'"),
    ("tournament-round", THEN, "click 'Start the Round'", "expect Standings"),
    ("nearby", "action win.lobby::nearby", "expect 'Open a Room'"),
    ("room", THEN, "click 'Open a Room'", "expect 'Copy Invitation'"),
    ("room-with-guest", THEN, "invite_guest", "expect Challenge"),
    ("room-game", THEN, "click Challenge", "guest_clicks Accept", "expect Resign"),
    ("room-chat", THEN, "click Chat", "expect Phrases"),
)


def show(window, steps):
    if steps[0] != THEN:
        window.ask("dismiss")
        window.action("win.page::games")
    for step in steps:
        if step != THEN:
            method, *arguments = shlex.split(step)
            getattr(window, method)(*arguments)


def walk(**options):
    """Shows each screen in turn, and yields its name and the window."""
    for rows in (FIRST_START, SCREENS):
        with tempfile.TemporaryDirectory() as home:
            if rows is SCREENS:
                make_home(home)
            with Stage(home, **options) as window:
                for name, *steps in rows:
                    try:
                        show(window, steps)
                    except AssertionError as error:
                        raise AssertionError(f"cannot show {name}: {error}") from None
                    yield name, window
                window.terminate()
