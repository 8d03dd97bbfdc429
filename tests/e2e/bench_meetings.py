"""A teacher and a pupil meet again and again, each in a real window. Fails if a heap grows."""

import sys
import tempfile
import time

from sample_class import NAME
from sample_data import make_home
from stage import Stage

ROUNDS = 4
MEETINGS_A_ROUND = 10
NOISE_KIB = 128  # caches of glyphs and pictures come and go by about this much


def teach(teacher, pupil):
    teacher.click("Teach")
    teacher.click("A New Board")
    teacher.move("e4", "f6", "d4", "g5")
    teacher.click("Ask the Class")
    pupil.expect("What should White play? Make the move on your board.")
    pupil.move("d1h5")
    teacher.expect("Answers: 1 of 1")
    teacher.click("Show Answer")
    pupil.expect("Your answer was right!")
    teacher.click("Put the Board Away")


def look_at_work(teacher, pupil):
    pupil.action("win.puzzles(('fork', uint32 1))")
    pupil.click("Skip")
    pupil.expect("0/1")
    teacher.click("Pupils")
    teacher.click("Aoife")
    teacher.expect("Badges")
    teacher.action("win.back")
    teacher.click("Homework")
    teacher.click("Set Homework…")
    teacher.expect("Lessons")
    teacher.action("win.back")
    teacher.click("Tournament")


def play(teacher, pupil):
    teacher.click("Room")
    teacher.click("Challenge")
    pupil.action("win.class")
    pupil.click("Accept")
    pupil.expect("Resign")
    pupil.action("play.resign")
    pupil.click("_Resign")
    teacher.expect("You win!")


def meet_again(teacher, pupil):
    teacher.action("win.class")
    teacher.click("Close Room")
    teacher.expect("Everyone will have to leave.")
    teacher.click("_Close Room")
    pupil.action("win.class")
    pupil.expect("Rejoin")
    teacher.expect("The Room Is Closed")
    teacher.settle()
    teacher.click("Open the Room")
    teacher.expect("Copy Invitation")
    pupil.click("Rejoin")
    teacher.expect("Challenge")


def main():
    heaps = []
    with tempfile.TemporaryDirectory() as home:
        make_home(home)
        with Stage(home) as teacher:
            teacher.add_class()
            teacher.action("win.class")
            teacher.click(NAME)
            teacher.click("Room")
            teacher.click("Open the Room")
            teacher.click("Copy Invitation")
            teacher.start_guest(teacher.ask("clipboard"))
            pupil = teacher.guest
            for number in range(1, ROUNDS + 1):
                for _ in range(MEETINGS_A_ROUND):
                    for part in teach, look_at_work, play, meet_again:
                        part(teacher, pupil)
                time.sleep(2)
                heaps.append([int(window.ask("heap")) for window in (teacher, pupil)])
                print(
                    f"{number * MEETINGS_A_ROUND} meetings: {heaps[-1][0]} KiB of heap"
                    f" for the teacher, {heaps[-1][1]} for the pupil",
                    flush=True,
                )
    return any(last - first > NOISE_KIB for first, last in zip(heaps[0], heaps[-1], strict=True))


sys.exit(main())
