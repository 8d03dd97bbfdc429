"""The mock server's endpoints, and the faults that it can be told to act out on any of them."""

import base64
import hashlib
import queue
import re
import secrets
import select
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlencode, urlsplit

from mock_game import USER, Challenge, other

HTML = b"<!DOCTYPE html><html><body>Something went wrong.</body></html>"
OK = (200, {"ok": True}, "Ok")
NOT_FOUND = (404, {"error": "Not found"}, "NotFound")
GAME = r"/api/board/game/(\w+)"
ROUTES = {
    "GET /oauth": "authorize",
    "POST /api/token": "grant",
    "DELETE /api/token": "revoke",
    "GET /api/account": "account",
    "GET /api/account/kid": "kid",
    "GET /api/account/playing": "playing",
    "GET /api/stream/event": "events",
    "POST /api/board/seek": "seek",
    "GET /api/challenge": "challenges",
    r"POST /api/challenge/([\w-]+)": "challenge",
    r"POST /api/challenge/(\w+)/(accept|decline|cancel)": "answer",
    r"GET /api/board/game/stream/(\w+)": "game",
    rf"POST {GAME}/move/(\w+)": "move",
    rf"POST {GAME}/(draw|takeback)/(yes|no)": "offer",
    rf"POST {GAME}/(abort|resign|claim-victory)": "end",
    rf"POST {GAME}/chat": "say",
    rf"GET {GAME}/chat": "history",
}


def refusal(reason):
    return 400, {"error": reason}, "Error"


class Stream:
    """An open reply. None in its queue closes it in good order, and False cuts it off."""

    def __init__(self, name, lines=(), silent=False):
        self.name, self.silent, self.deaf = name, silent, False
        self.lines = queue.Queue()
        for line in lines:
            self.lines.put(line)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def serve(self):
        self.mock = mock = self.server.mock
        self.close_connection = True
        address = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        self.form = dict(parse_qsl(body or address.query))
        self.token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        self.line = f"{self.command} {address.path}"

        with mock.one_at_a_time(self.line, self.form, self.connection) as fault:
            mock.ports.append((self.line, self.client_address[1]))
            reply = self.act_out(fault)
        with suppress(OSError):
            if isinstance(reply, Stream):
                self.pump(reply)
            elif fault == "hang":
                self.rfile.read()
            elif reply:
                self.send(*reply)
                self.close_connection = self.headers.get("Connection") == "close"

    do_GET = do_POST = do_DELETE = serve

    def act_out(self, fault):
        if fault == "lose-answer":
            self.route()
            return None
        if fault == "busy":
            self.mock.busy_until = time.monotonic() + 60 * self.mock.second
            return 429, b"Too many requests"
        canned = {
            "lose-request": None,
            "hang": None,
            "html": (502, HTML),
            "portal": (200, HTML),
            "redirect": (307, b"", None, self.mock.elsewhere + self.path),
            "refuse": refusal("Not now"),
            "echo": refusal(f"Bad token {self.token}"),
            "huge": (200, {"id": "x" * 300_000}),
            "blitz": (400, {"error": {"global": ["Invalid time control"]}}),
        }
        return canned[fault] if fault else self.route()

    def route(self):
        if self.line != "GET /oauth":
            if not re.fullmatch(r"Ficheall/[\d.]+", self.headers.get("User-Agent", "")):
                return 404, HTML
            if self.line != "POST /api/token" and self.token not in self.mock.tokens:
                return 401, {"error": "No such token"}, "Error"
        for pattern, name in ROUTES.items():
            if match := re.fullmatch(pattern, self.line):
                try:
                    return getattr(self, f"on_{name}")(*match.groups())
                except KeyError:
                    return NOT_FOUND
        return 404, HTML

    def send(self, status, body, schema=None, location=None):
        html = isinstance(body, bytes)
        data = body if html else self.mock.encode(body, schema)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if html else "application/json")
        self.send_header("Content-Length", str(len(data)))
        if location:
            self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(data)

    def pump(self, stream):
        try:
            self.send_response(200)
            self.send_header("Content-Type", "application/x-ndjson")
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
            written = time.monotonic()
            while not select.select([self.connection], [], [], 0)[0]:
                try:
                    line = stream.lines.get(timeout=0.02)
                except queue.Empty:
                    if stream.silent or time.monotonic() - written < 7 * self.mock.second:
                        continue
                    line = b"\n"
                if line is False:
                    return
                if line is None:
                    self.wfile.write(b"0\r\n\r\n")
                    return
                for part in filter(None, (line[:7], line[7:])):  # a line need not be a chunk
                    self.wfile.write(b"%x\r\n%s\r\n" % (len(part), part))
                written = time.monotonic()
        finally:
            with self.mock.lock:
                self.mock.streams.remove(stream)

    def open(self, name, *lines, silent=False):
        self.mock.streams.append(Stream(name, lines, silent))
        return self.mock.streams[-1]

    def on_authorize(self):
        asked = self.form
        if asked["response_type"] != "code" or asked["code_challenge_method"] != "S256":
            return 400, HTML
        code = secrets.token_hex(8)
        self.mock.codes[code] = asked
        answer = {"code": code} if self.mock.consents else {"error": "access_denied"}
        query = urlencode(answer | {"state": asked["state"]})
        return 302, b"", None, f"{asked['redirect_uri']}?{query}"

    def on_grant(self):
        asked, verifier = self.mock.codes.pop(self.form["code"]), self.form["code_verifier"]
        proof = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=")
        if (
            len(verifier) < 43
            or proof.decode() != asked["code_challenge"]
            or self.form["grant_type"] != "authorization_code"
            or any(self.form[key] != asked[key] for key in ("client_id", "redirect_uri"))
        ):
            return 400, {"error": "invalid_grant"}, "OAuthError"
        token = "lio_" + secrets.token_hex(300)
        self.mock.tokens[token] = asked["scope"].split()
        grant = {"token_type": "Bearer", "access_token": token, "expires_in": 31536000}
        return 200, grant, "oauth/api-token post"

    def on_revoke(self):
        del self.mock.tokens[self.token]
        return 204, b""

    def on_account(self):
        user = {"id": USER["id"], "username": USER["name"], "url": self.mock.url, "perfs": {}}
        return 200, user, "UserExtended"

    def on_kid(self):
        if "preference:read" not in self.mock.tokens[self.token]:
            return 403, {"error": "Missing scope"}, "Error"
        return 200, {"kid": self.mock.kid}, "account/api-account-kid get"

    def on_playing(self):
        games = [game.listing() for game in self.mock.running()]
        playing = {"nowPlaying": games, "nbMyTurn": sum(game["isMyTurn"] for game in games)}
        return 200, playing, "games/api-account-playing get"

    def on_events(self):
        self.mock.close("event")
        waiting = [each for each in self.mock.open_challenges() if not each.own]
        lines = [self.mock.encode_event(each.event()) for each in self.mock.running() + waiting]
        return self.open("event", *lines, *([None] if self.mock.evicting else []))

    def on_seek(self):
        if not self.mock.listeners("event"):
            self.mock.violations.append("a seek with no event stream")
        if float(self.form["time"]) * 60 + 40 * int(self.form["increment"]) < 480:
            return self.act_out("blitz")
        minute_ago = time.monotonic() - 60 * self.mock.second
        if sum(when > minute_ago for *_, when in self.mock.seen("/seek")) > 5:
            return self.act_out("busy")
        return self.open("seek")

    def on_challenges(self):
        if "challenge:read" not in self.mock.tokens[self.token]:
            return 403, {"error": "Missing scope"}, "Error"
        waiting = self.mock.open_challenges()
        return 200, {
            "in": [each.json() for each in waiting if not each.own],
            "out": [each.json() for each in waiting if each.own],
        }

    def on_challenge(self, name):
        if name.lower() != "sokha":
            return refusal(f"No such user: {name}")
        if "clock.limit" in self.form:
            clock = f"{self.form['clock.limit']}+{self.form['clock.increment']}"
        else:
            clock = f"{self.form['days']}d" if "days" in self.form else "none"
        challenge = self.mock.add_challenge(Challenge(self.mock.new_id(), clock=clock, own=True))
        if self.form.get("keepAliveStream") != "true":
            return 200, challenge.json(), "ChallengeJson"
        line = self.mock.encode(challenge.json(), "ChallengeJson")
        return self.open("challenge", line, silent=True)

    def on_answer(self, challenge, verb):
        if self.mock.challenges[challenge].done:
            return NOT_FOUND
        done = {"accept": "accepted", "decline": "declined", "cancel": "canceled"}[verb]
        self.mock.settle(done, challenge)
        return OK

    def on_game(self, game_id):
        game = self.mock.games[game_id]
        full = self.mock.encode_event(game.full())
        return self.open(game.id, full, *([] if game.status == "started" else [None]))

    def on_move(self, game_id, move):
        game = self.mock.games[game_id]
        if game.status != "started" or game.turn() != game.color:
            self.mock.violations.append(f"{move} was sent out of turn")
            return refusal("Not your turn, or game already over")
        game.moves.append(move)
        game.moved_at = time.monotonic()
        game.offers &= {game.color[0] + "draw"}
        self.mock.publish(game)
        return OK

    def on_offer(self, game_id, kind, answer):
        game = self.mock.games[game_id]
        theirs = other(game.color)[0] + kind
        if theirs not in game.offers and answer == "yes":
            if not (len(game.moves) >= game.last_offer + 20 if kind == "draw" else game.take_backs):
                return OK
            game.last_offer = len(game.moves) if kind == "draw" else game.last_offer
        if theirs not in game.offers:
            game.offers |= {game.color[0] + kind} if answer == "yes" else set()
        elif answer == "yes" and kind == "draw":
            game.status = "draw"
        elif answer == "yes":
            game.moves.pop()
        game.offers.discard(theirs)
        self.mock.publish(game)
        return OK

    def on_end(self, game_id, verb):
        game = self.mock.games[game_id]
        game.status, game.winner = {
            "abort": ("aborted", ""),
            "resign": ("resign", other(game.color)),
            "claim-victory": ("timeout", game.color),
        }[verb]
        self.mock.publish(game)
        return OK

    def on_say(self, game_id):
        if not 1 <= len(self.form["text"].encode("utf-16-le")) // 2 <= 140:
            return refusal("Bad length")
        self.mock.say(self.form["text"], USER["name"], self.form["room"], game_id)
        return OK

    def on_history(self, game_id):
        return 200, list(self.mock.games[game_id].chat), "PlayerGameChat"
