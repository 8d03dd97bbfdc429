"""Two real windows in one room, on loopback."""

import json
import os
import subprocess
import time

import pyatspi
from accessible_tree import bus_address
from driver import PATIENCE, WindowTest, plain, translate, wait_for, xdotool

LABEL = ("label",)
FIELD = ("text", "entry")
ROW = ("list item",)
HOSTING = "A room is open on this computer. If you quit, it stops for everyone in it."
PLAYING = "Your game in the room is not over. If you quit, you may lose it."


def expect_in_view(app, name, roles):
    """With no scrolling."""

    def fits():
        box = app.find(name, roles).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        window = app.root[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return window.width < 400 and box.y + box.height <= window.height

    wait_for(fits, f"{name!r} to be in view in a narrow window")


class Person:
    """Someone at their own computer, who is told what to do in English."""

    def __init__(self, test, name, language):
        self.test, self.name, self.language = test, name, language
        self.home = test.make_folder()

        # The program runs once on a session bus, so each person has a bus of their own.
        command = ["dbus-daemon", "--session", "--print-address"]
        bus = test.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        test.addCleanup(bus.terminate)
        self.env = {
            "DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip(),
            "AT_SPI_BUS_ADDRESS": bus_address(),
            "FICHEALL_ROOM_ADDRESS": "127.0.0.1",
        }

    def read(self, text):
        return text if self.language == "en" else translate(self.language, text)

    def start(self, *arguments):
        self.app = self.test.start(
            "--language", self.language, *arguments, home=self.home, env=self.env
        )

    def click(self, name, *roles):
        self.app.focus()
        self.app.click(self.read(name), *roles)

    def click_field(self, name):
        self.app.focus()
        self.app.click_field(self.read(name))

    def expect(self, text, *values):
        self.app.expect(self.read(text) % values)

    def arrive(self):
        self.start("--play", "human")
        self.app.square("e2")
        self.app.press("ctrl+n")
        self.click("Nearby")
        self.click_field("Your Name")
        self.app.enter(self.name)

    def invitation(self):
        """A host's own ticket holds one."""
        folder = self.home / "data/ficheall/rooms"
        ticket = wait_for(lambda: next(folder.glob("*.ticket"), None), "the ticket")
        return json.loads(wait_for(ticket.read_text, "the ticket to be written"))["text"]

    def answer_link(self):
        self.expect("Join This Room?")
        self.app.press("ctrl+a")
        self.app.enter(self.name)

    def open_link(self, link):
        """As a browser does, while the program runs."""
        command = [os.environ["FICHEALL"], link]
        subprocess.run(command, env=os.environ | self.env, check=True, timeout=PATIENCE)

    def press(self, *keys):
        self.app.focus()
        self.app.press(*keys)

    def quit_despite(self, warning):
        self.press("ctrl+q")
        self.expect(warning)
        self.app.click(self.read("_Quit").replace("_", ""))
        self.test.assertEqual(self.app.process.wait(PATIENCE), 0, self.app.output())

    def knock(self, invitation):
        self.start(invitation.rpartition("/")[0])
        self.answer_link()
        self.expect("You have knocked. Wait for the host to let you in.")

    def choose_fate(self, steps):
        """Goes down the list of the first game in a dialog."""
        self.app.click("Go On Next Time", ("toggle button", "push button"))
        self.app.expect("Called off, with no points")
        self.app.press(*["Down"] * steps, "Return")
        self.app.expect_none("Called off, with no points")

    def show_learners(self):
        self.app.focus()
        self.app.choose_from_menu("Learners")
        self.expect("Who is learning?")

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
        guest.click_field("Address or Invitation")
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
        guest.expect_piece("g4", "white pawn")

        host.app.kill()
        guest.expect("The room is out of reach. Trying again…")
        host.start()
        host.click("Connect")
        host.expect_piece("g4", "white pawn")
        guest.move("Qh4")
        host.expect("You lost this time. That is how everyone learns.")
        guest.expect("You win!")
        guest.app.quit()
        host.quit_despite(HOSTING)

    def test_a_narrow_window_leads_to_new_chat_and_back_to_the_board(self):
        host, guest = self.meet("en", "km")
        guest.app.resize(360, 640)
        host.click("Challenge")
        guest.click("Accept")
        host.expect_piece("e2", "white pawn")
        guest.app.expect_none(guest.read("Back to the Game"))

        guest.click("Chat", ("push button",))
        guest.click("Message", FIELD)
        guest.app.enter("Hello")
        host.app.expect("Hello")
        guest.click("Back to the Game")

        host.click("Chat")
        host.click("Message", FIELD)
        host.app.enter("Dia duit")
        guest.app.find(guest.read("Chat"), ("push button",))
        guest.click("Chat", ("push button",))
        guest.app.expect("Dia duit")
        guest.click("Back to the Game")
        guest.app.expect_none(guest.read("Back to the Game"))
        host.app.focus()
        host.app.click_move("e2e4")
        guest.app.focus()
        guest.expect_piece("e4", "white pawn")
        guest.app.click_move("e7e5")
        host.expect_piece("e5", "black pawn")
        guest.quit_despite(PLAYING)
        host.quit_despite(HOSTING)

    def test_a_player_moves_ahead_of_their_turn(self):
        host, guest = self.meet("en", "en")
        host.click("Challenge")
        guest.click("Accept")
        host.expect_piece("e2", "white pawn")
        host.move("e4")
        guest.expect_piece("e4", "white pawn")

        def reply(move):
            """As a screen reader does, which leaves the pointer and the focus to the host."""
            for square in (move[:2], move[2:]):
                guest.app.square(square).queryAction().doAction(0)
            host.expect_piece(move[:2], "empty")

        def expect_premove(square, queued):
            wait_for(
                lambda: ("Premove" in host.app.square(square).description) == queued,
                f"the premove from {square} to {'come' if queued else 'go'}",
            )

        host.app.drag_move("g1f3", meanwhile=lambda: reply("e7e6"))
        guest.expect_piece("f3", "white knight")

        host.press("ctrl+comma")
        host.app.click("Premoves", LABEL)
        host.app.press("Escape")
        host.app.expect_none("Premoves")
        host.app.focus()
        host.app.drag_move("d2d4")
        expect_premove("d2", True)
        xdotool("click", 3)
        expect_premove("d2", False)
        host.app.click_move("e4d5")
        expect_premove("e4", True)
        reply("d7d5")
        guest.expect_piece("d5", "white pawn")

        host.app.drag_move("d5d6")
        expect_premove("d5", True)
        reply("e6d5")
        host.expect("Your premove could not be played.")

        host.move("d4")
        guest.expect_piece("d4", "white pawn")
        host.app.drag_move("c2c3")
        expect_premove("c2", True)
        host.press("alt+Left", "alt+End")
        expect_premove("c2", False)
        guest.quit_despite(PLAYING)
        host.quit_despite(HOSTING)

    def test_host_shows_a_board_and_closes_the_room(self):
        host, guest = self.meet("en", "en")
        host.app.resize(900, 950)
        host.click("Show Everyone a Board", LABEL)
        host.expect_piece("e2", "white pawn")
        host.move("e4")
        host.move("c5")
        guest.expect_piece("c5", "black pawn")

        host.click("Step Back")
        guest.expect_piece("c7", "black pawn")

        host.app.pick("Show", "The Study Board")
        guest.expect_piece("e2", "white pawn")
        host.app.focus()
        host.app.click_move("d2d4")
        guest.expect_piece("d4", "white pawn")
        host.click("Previous Move")
        guest.expect_piece("d2", "white pawn")
        host.click("Back")
        host.expect("Discard Your Changes?")
        host.app.click("Discard")
        host.click("Put the Board Away")
        guest.expect("Connected to the room “%s”", "Aoife")
        guest.press("Escape")
        host.click("Challenge")
        guest.expect("%s wants to play you.", "Aoife")
        guest.click("Play", ("push button",))
        guest.app.expect_square("c5, empty")

        host.click("Chat")
        host.click("Room")
        host.click("Close Room")
        host.expect(
            "Everyone will have to leave. Choose what happens to each game that is not over."
        )
        host.app.click("Close Room")
        guest.expect("The game is adjourned. It goes on when the room opens again.")
        guest.app.quit()
        host.app.quit()

    def test_paired_players_agree_to_help_a_take_back_and_a_rematch(self):
        host, guest = self.meet("en", "ga")
        host.app.resize(900, 950)
        guest.app.resize(360, 720)
        host.click("Chat With Phrases Only", LABEL)
        host.click("Pair Everyone", LABEL)
        host.click("Accept")
        guest.expect("Your turn. Choose a white piece, then the square to move it to.")
        guest.move("e4")
        host.expect_piece("e4", "white pawn")

        host.press("ctrl+h")
        host.click("Ask")
        guest.expect("Your opponent asks that the coach may help you both.")
        guest.click("Accept")
        host.expect("Your turn.")
        host.press("ctrl+h")
        host.app.find("More Help")

        guest.press("ctrl+z")
        host.expect("Your opponent asks to take back a move.")
        host.click("Accept")
        guest.expect_piece("e2", "white pawn")
        for mover, other, move, piece in [
            (guest, host, "f2f3", "white pawn"),
            (host, guest, "e7e5", "black pawn"),
            (guest, host, "g2g4", "white pawn"),
            (host, guest, "d8h4", "black queen"),
        ]:
            mover.app.focus()
            mover.app.click_move(move)
            other.expect_piece(move[2:], piece)

        host.click("Rematch")
        guest.expect("Your opponent wants to play again.")
        guest.click("Accept")
        host.app.expect_square("h4, empty")
        guest.click("Games")
        guest.expect("You lost")
        guest.click("Review")
        guest.app.find(guest.read("Back"))
        guest.quit_despite(PLAYING)
        host.quit_despite(HOSTING)

    def test_links_ask_first_and_a_latecomer_watches_until_a_player_is_removed(self):
        host = Person(self, "Aoife", "en")
        guest, late = Person(self, "Bopha", "en"), Person(self, "<i>Dara", "ga")
        host.arrive()
        host.click("Open a Room")
        invitation = host.invitation()
        guest.start(invitation)
        guest.answer_link()
        host.click("Challenge")
        guest.click("Accept")
        host.expect_piece("e2", "white pawn")

        late.start("--play", "human")
        late.app.square("e2")
        late.app.resize(360, 720)
        late.open_link(invitation.rpartition("/")[0])
        late.answer_link()
        late.expect("You have knocked. Wait for the host to let you in.")
        host.expect("%s is knocking.", "<i>Dara")
        time.sleep(6)  # longer than an ordinary toast stays
        host.click("Let In")
        late.expect("Connected to the room “%s”", "Aoife")
        late.click("Watch")
        host.app.focus()
        host.app.click_move("e2e4")
        late.expect_piece("e4", "white pawn")

        # A person's menu holds Mute, Stop Them Chatting and Remove From Room.
        host.click("Room")
        host.click("More")
        host.app.press("Down", "Return")
        host.expect("Muted")
        host.click("More")
        host.app.press("Up", "Return")
        guest.expect("You lost this time.")
        late.expect("White wins.")
        late.app.quit()
        guest.app.quit()
        host.quit_despite(HOSTING)

    def test_a_focused_let_in_keeps_its_person(self):
        host = Person(self, "Aoife", "en")
        first, second = Person(self, "Bopha", "en"), Person(self, "Dara", "en")
        host.arrive()
        host.click("Open a Room")
        first.knock(host.invitation())
        second.knock(host.invitation())
        host.expect("Dara")
        host.app.focus()
        while host.app.focused() != "Let In":
            host.app.press("Tab")
        self.assertEqual(host.app.focused_node().description, "Bopha")

        second.app.focus()  # so that the host's window is not the active one
        first.app.quit()
        host.app.expect_none("Bopha")
        host.app.focus()
        time.sleep(0.5)  # GTK moves a lost focus only after the next frame
        self.assertEqual(host.app.focused(), "Connected to the room “Aoife”")
        host.click("Copy Invitation")
        host.expect("Copied. Anyone who has the invitation can come in.")
        host.expect("At the Door")
        host.click("Let In")
        second.expect("Connected to the room “%s”", "Aoife")
        host.app.expect_none("At the Door")
        host.app.expect_focus("Connected to the room “Aoife”")

    def test_a_narrow_host_sees_challenge_and_names_the_winner_at_closing(self):
        host, guest = self.meet("en", "en")
        host.app.resize(360, 600)
        expect_in_view(host.app, "Challenge", ("push button",))
        host.click("Challenge")
        guest.click("Accept")
        host.expect_piece("f2", "white pawn")
        host.click("Back to the Room")
        host.click("Close Room")
        host.choose_fate(2)
        host.expect("%s won", "<b>Bopha")
        host.app.click("Close Room")
        guest.expect("You win!")

    def test_both_computers_change_learner_in_mid_game(self):
        host, guest = self.meet("en", "en")
        host.click("Challenge")
        guest.click("Accept")
        host.expect_piece("e2", "white pawn")
        host.move("e4")
        for person in guest, host:
            person.show_learners()
            person.click("Add a Learner…")
            person.expect("Learner’s Name")
            person.app.enter("Dara")
            person.click("Dara", ROW)
            person.expect("Today")

        for person in guest, host:
            person.show_learners()
            person.click("Learner", ROW)
            person.expect_piece("e4", "white pawn")
        guest.expect("Your turn.")
        guest.move("e5")
        host.expect_piece("e5", "black pawn")
