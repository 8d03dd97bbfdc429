"""A window with others to play against: the mock of Lichess, and a guest for its room."""

import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from sample_class import write_class
from sample_data import make_home
from waiting import wait_for
from walker import Window, write

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "lichess"))

from mock_lichess import Mock, browse  # noqa: E402

BROWSER = """[Desktop Entry]
Type=Application
Name=Browser
Exec=sh -c 'echo "$0" >> {links}' %u
MimeType=x-scheme-handler/http;
"""


def install_browser(home):
    """Returns the file in which it writes each link that it is given."""
    links = Path(home, "links")
    write(links, "")
    write(Path(home, "data/applications/browser.desktop"), BROWSER.format(links=links))
    write(
        Path(home, "config/mimeapps.list"),
        "[Default Applications]\nx-scheme-handler/http=browser.desktop\n",
    )
    return links


class Stage(Window):
    def __init__(self, home, **options):
        self.others = ExitStack()
        self.mock = Mock()
        self.others.callback(self.mock.stop)
        self.links = install_browser(home)
        super().__init__(home, env={"FICHEALL_LICHESS_URL": self.mock.url}, **options)

    def close(self):
        super().close()
        self.others.close()

    def sign_in(self):
        self.click("Sign In with Lichess")
        browse(wait_for(self.links.read_text, "the browser to be opened").strip())
        wait_for(lambda: self.mock.open_streams("event"), "Lichess to be followed")

    def lichess(self, method, *arguments):
        with self.mock.lock:
            getattr(self.mock, method)(*arguments)

    def invite_guest(self):
        rooms = self.home / "data/ficheall/rooms"
        ticket = wait_for(lambda: next(rooms.glob("*.ticket"), None), "the host's ticket")
        invitation = wait_for(lambda: json.loads(ticket.read_text() or "{}").get("text"), "a seat")
        self.start_guest(invitation)

    def start_guest(self, invitation):
        home = self.others.enter_context(tempfile.TemporaryDirectory())
        make_home(home, names=["Bopha Chan"])
        # With no bus it is not taken for a second start of this program.
        guest = Window(home, invitation, env={"DBUS_SESSION_BUS_ADDRESS": "disabled:"})
        self.guest = self.others.enter_context(guest)
        guest.expect("Join This Room?")
        self.guest_clicks("Join")

    def add_class(self):
        write_class(self.home)

    def guest_clicks(self, text):
        self.guest.click(text)
        self.guest.settle()
        self.ask("present")
