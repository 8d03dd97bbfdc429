"""Two real windows in one room, on loopback."""

import gettext
import os
import subprocess

from driver import WindowTest, plain, wait_for
from gi.repository import Gio

LABEL = ("label",)
FIELD = ("text", "entry")


def accessibility_bus():
    reply = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1
    )
    return reply[0]


class Person:
    """Someone at their own computer, who is told what to do in English."""

    def __init__(self, test, name, language):
        self.test, self.name, self.language = test, name, language
        self.home = test.make_folder()
        self.catalogue = gettext.translation(
            "ficheall", os.environ["FICHEALL_LOCALE_DIR"], [language], fallback=True
        )

        # The program runs once on a session bus, so each person has a bus of their own.
        command = ["dbus-daemon", "--session", "--print-address"]
        bus = test.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        test.addCleanup(bus.terminate)
        self.env = {
            "DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip(),
            "AT_SPI_BUS_ADDRESS": accessibility_bus(),
            "FICHEALL_ROOM_ADDRESS": "127.0.0.1",
        }

    def read(self, text):
        return plain(self.catalogue.gettext(text))

    def start(self, *arguments):
        self.app = self.test.start(
            "--language", self.language, *arguments, home=self.home, env=self.env
        )

    def click(self, name, *roles):
        self.app.focus()
        self.app.click(self.read(name), *roles)

    def expect(self, text, *values):
        self.app.expect(self.read(text) % values)

    def arrive(self):
        self.start("--play", "human")
        self.app.square("e2")
        self.app.press("ctrl+n")
        self.click("Nearby")
        self.click("Your Name", LABEL)
        self.app.enter(self.name)

    def move(self, move):
        self.app.focus()
        self.app.enter(move)

    def expect_piece(self, square, piece):
        name = self.read(piece)
        wait_for(lambda: name in plain(self.app.square(square).name), f"{name} on {square}")


class Nearby(WindowTest):
    def meet(self, host_language, guest_language):
        host, guest = Person(self, "Aoife", host_language), Person(self, "<b>Bopha", guest_language)
        host.arrive()
        host.click("Open a Room")
        host.click("Copy Invitation")
        guest.arrive()
        guest.click("Paste an Invitation", LABEL)
        guest.app.press("ctrl+v")
        guest.click("Join")
        guest.expect("Connected to the room “%s”", "Aoife")
        return host, guest

    def test_irish_and_khmer_chat_and_play_to_mate_through_two_crashes(self):
        host, guest = self.meet("ga", "km")
        host.click("Challenge")
        guest.expect("%s wants to play you.", "Aoife")
        guest.click("Accept")
        host.expect_piece("f2", "white pawn")
        host.move("f3")
        guest.expect_piece("f3", "white pawn")
        guest.move("e5")
        host.expect_piece("e5", "black pawn")

        host.click("Chat")
        host.click("Message", FIELD)
        host.app.enter("<i>why</i> e5 & not d5?")
        guest.click("Chat")
        guest.app.expect("<i>why</i> e5 & not d5?")
        guest.click("Phrases")
        guest.app.press("Tab", "Return")
        host.expect("Good luck!")

        guest.app.kill()
        host.expect("%s has lost the connection. Wait for them to come back.", "<b>Bopha")
        host.app.click_move("g2g4")
        guest.start()
        guest.click("Connect")
        guest.click("Rejoin")
        guest.expect_piece("g4", "white pawn")

        host.app.kill()
        guest.expect("The room is out of reach. Trying again…")
        host.start()
        host.click("Connect")
        host.click("Rejoin")
        host.expect_piece("g4", "white pawn")
        guest.move("Qh4")
        host.expect("Black wins")
        guest.expect("You win!")
        guest.app.quit()
        host.app.quit()

    def test_host_shows_a_board_and_closes_the_room(self):
        host, guest = self.meet("en", "en")
        host.app.resize(900, 950)
        host.click("Show Everyone a Board", LABEL)
        host.expect_piece("e2", "white pawn")
        host.move("e4")
        host.move("c5")
        guest.expect_piece("c5", "black pawn")

        host.click("Chat")
        host.click("Room")
        host.click("Put the Board Away")
        guest.expect("The host has put this board away.")
        host.click("Challenge")
        guest.expect("%s wants to play you.", "Aoife")
        guest.click("Play", ("push button",))
        guest.app.expect_square("c5, empty")

        host.click("Chat")
        host.click("Room")
        host.click("Close Room")
        host.expect("Everyone will have to leave, and their games will stop.")
        host.app.click("Close Room")
        guest.expect("The host has closed the room.")
        guest.app.quit()
        host.app.quit()
