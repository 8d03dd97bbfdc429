"""A stand-in for Lichess on loopback, which a test directs.

Run as a program, it reads one call a line, such as `fail /move/ html`, and prints each result.
`new` puts a fresh server in place of the last. Arguments are therefore all strings.
"""

import itertools
import json
import re
import select
import shlex
import ssl
import subprocess
import sys
import tempfile
import threading
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from http.server import ThreadingHTTPServer

import mock_schemas
from mock_game import Challenge, Game, other
from mock_http import Handler
from mock_tls import SlowTlsServer


def browse(url):
    """Does what a browser and a willing user would."""
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
            return page.status
    except urllib.error.HTTPError as error:
        return error.code
    except urllib.error.URLError:
        return "refused"


def make_untrusted_context(certificate_path=None):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.NamedTemporaryFile() as pem:
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
        command += " -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 -keyout - -out -"
        subprocess.run(command.split(), stdout=pem, stderr=subprocess.DEVNULL, check=True)
        context.load_cert_chain(pem.name)
        if certificate_path:
            command = ["openssl", "x509", "-in", pem.name, "-out", certificate_path]
            subprocess.run(command, check=True)
    return context


def has_hung_up(connection):
    return bool(select.select([connection], [], [], 0.05)[0])


class Mock:
    def __init__(self, milliseconds="1000", scheme="http"):
        self.second = int(milliseconds) / 1000
        self.lock = threading.RLock()
        self.tokens, self.codes, self.games, self.challenges = {}, {}, {}, {}
        self.streams, self.requests, self.faults, self.violations = [], [], [], []
        self.kid, self.consents, self.evicting = False, True, False
        self.busy_until = 0
        self.in_flight = [[], []]  # a move may overtake any other request
        self.ports = []
        self.ids = itertools.count(1)
        self.elsewhere, self.neighbour = "", None

        mock_schemas.warm_up()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.mock = self
        if scheme == "https":
            self.server.socket = make_untrusted_context().wrap_socket(self.server.socket, True)
        self.url = f"{scheme}://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()
        for stream in list(self.streams):
            stream.lines.put(False)

    # What the endpoints use.

    @contextmanager
    def one_at_a_time(self, line, form, connection):
        """Notes a request and any rule that it breaks, and gives the fault to act out on it."""
        lane = bool(re.fullmatch(r"POST /api/board/game/\w+/(?!chat).*", line))
        with self.lock:
            self.requests.append((line, form, time.monotonic()))
            if not all(has_hung_up(each) for each in self.in_flight[lane]):
                self.violations.append(f"{line} overlapped another request")
            if time.monotonic() < self.busy_until:
                self.violations.append(f"{line} came within a minute of a 429")
            self.in_flight[lane].append(connection)
        time.sleep(0.003)  # long enough for a second request to show itself
        with self.lock:
            self.in_flight[lane].remove(connection)
            fault = next((each for each in self.faults if each[0] in line), None)
            if fault:
                self.faults.remove(fault)
            yield fault and fault[1]

    def encode(self, message, schema):
        self.violations += mock_schemas.faults(schema, message) if schema else []
        return json.dumps(message).encode() + b"\n"

    def encode_event(self, event):
        return self.encode(event, event["type"][0].upper() + event["type"][1:] + "Event")

    def listeners(self, name):
        name = self.game().id if name == "game" else name
        return [stream for stream in self.streams if stream.name == name and not stream.deaf]

    def put(self, name, line):
        for stream in self.listeners(name):
            stream.lines.put(line)

    def new_id(self):
        return f"game{next(self.ids):04}"

    def game(self, game_id=None):
        return self.games[game_id or next(reversed(self.games))]

    def running(self):
        return [game for game in self.games.values() if game.status == "started"]

    def open_challenges(self):
        return [each for each in self.challenges.values() if not each.done]

    def publish(self, game):
        self.put(game.id, self.encode_event(game.state()))
        if game.status != "started":
            self.put("event", self.encode_event(game.event()))
            if not game.stuck:
                self.close(game.id)

    def add_challenge(self, challenge):
        self.challenges[challenge.id] = challenge
        self.put("event", self.encode_event(challenge.event()))
        return challenge

    # What other people do. A game or a challenge that is not named is the latest.

    def start(self, color="white", clock="600+0", variant="standard", fen="startpos", **more):
        game = Game(**{"id": self.new_id()} | more, clock=clock, variant=variant)
        game.color, game.fen, game.second = color, fen, self.second
        game.expires = bool(self.listeners("seek"))
        self.games[game.id] = game
        self.close("seek")
        self.put("event", self.encode_event(game.event()))
        return game.id

    def play(self, *moves):
        self.game().moves += moves
        self.game().moved_at = time.monotonic()
        self.game().offers.clear()
        self.publish(self.game())

    def start_now(self):
        """Other games were made so long ago that their clocks must have run out."""
        return self.start(created=int(time.time() * 1000))

    def forbid_take_backs(self):
        self.game().take_backs = False

    def take_back(self, count):
        del self.game().moves[-int(count) :]
        self.play()

    def set_times(self, white, black):
        self.game().times = int(white), int(black)
        self.publish(self.game())

    def offer(self, kind):
        self.game().offers.add(other(self.game().color)[0] + kind)
        self.publish(self.game())

    def finish(self, status, winner="", stuck=""):
        game = self.game()
        game.status, game.winner, game.stuck = status, winner, bool(stuck)
        self.publish(game)

    def leave(self, seconds=None):
        claim = {"claimWinInSeconds": int(seconds)} if seconds else {}
        event = {"type": "opponentGone", "gone": bool(seconds)} | claim
        self.put("game", self.encode_event(event))

    def say(self, text, name="Sokha", room="player", game_id=None):
        game = self.game(game_id)
        if room == "player":
            game.chat.append({"user": name, "text": text})
        event = {"type": "chatLine", "room": room, "username": name, "text": text}
        self.put(game.id, self.encode_event(event))

    def challenge(self, clock="600+0", variant="standard", name="Sokha"):
        return self.add_challenge(Challenge(self.new_id(), name, clock, variant)).id

    def rematch(self):
        return self.add_challenge(Challenge(self.new_id(), rematch=True)).id

    def settle(self, done, challenge_id=None):
        challenge = self.challenges[challenge_id or next(reversed(self.challenges))]
        challenge.done = done
        self.put("challenge", self.encode({"done": done}, None))
        self.close("challenge")
        if done == "accepted":
            self.start(clock=challenge.clock, id=challenge.id, opponent=challenge.opponent)
            return
        if challenge.rematch:
            return
        reason = {"declineReason": "Not now", "declineReasonKey": "later"}
        message = challenge.json() | (reason if done == "declined" else {})
        event = {"type": "challenge" + done.title(), "challenge": message}
        self.put("event", self.encode_event(event))

    # What goes wrong.

    def set(self, name, value):
        setattr(self, name, value == "yes")

    def fail(self, fragment, fault):
        """The next request whose method and path hold the fragment meets the fault."""
        if fault == "redirect":
            self.neighbour = Mock()
            self.elsewhere = self.neighbour.url
        self.faults.append((fragment, fault))

    def expire(self):
        self.tokens.clear()

    def age_tokens(self):
        """Leaves them the scopes that an earlier version asked for."""
        for scopes in self.tokens.values():
            scopes.remove("challenge:read")

    def close(self, name):
        self.put(name, None)

    def cut(self, name):
        self.put(name, False)

    def silence(self, name):
        """The connection stays open, but nothing more comes through it."""
        for stream in self.listeners(name):
            stream.silent = stream.deaf = True

    def send(self, name, text, times="1"):
        """A line that no schema would pass."""
        self.put(name, text.encode() * int(times) + b"\n")

    # What a test asks.

    def seen(self, fragment):
        return [request for request in self.requests if fragment in request[0]]

    def count(self, fragment=""):
        return len(self.seen(fragment))

    def connections(self, fragment):
        return len({port for line, port in self.ports if fragment in line})

    def form(self, fragment):
        forms = [form for _, form, _ in self.seen(fragment)]
        return "&".join(f"{key}={value}" for key, value in forms[-1].items()) if forms else None

    def span(self, fragment):
        """The mock's seconds between the last two such requests."""
        *_, before, last = self.seen(fragment)
        return int((last[2] - before[2]) / self.second)

    def moves(self):
        return " ".join(self.game().moves)

    def open_streams(self, name):
        return len(self.listeners(name))

    def scopes(self):
        return ";".join(" ".join(scopes) for scopes in self.tokens.values())

    def verdict(self):
        strays = self.neighbour.requests if self.neighbour else []
        return "; ".join(self.violations + [f"{line} went elsewhere" for line, *_ in strays])


def main():
    mock = slow = None
    for line in sys.stdin:
        name, *arguments = shlex.split(line)
        if name == "new":
            if mock:
                mock.stop()
            mock = Mock(*arguments)
            result = mock.url
        elif name == "slow_tls":
            slow = SlowTlsServer(make_untrusted_context(*arguments))
            result = slow.url
        elif name == "slow_tls_report":
            result = slow.report()
        elif name == "browse":
            threading.Thread(
                target=lambda urls: [browse(url) for url in urls], args=[arguments]
            ).start()
            result = None
        else:
            with mock.lock:
                result = getattr(mock, name)(*arguments)
        print(result, flush=True)


if __name__ == "__main__":
    main()
