"""A game and a challenge on the mock server. It knows whose turn it is, but no other rule."""

import time
from dataclasses import dataclass, field

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
USER = {"id": "aoife", "name": "Aoife", "rating": 900}
STATUS_IDS = {"started": 20, "aborted": 25, "mate": 30, "resign": 31, "timeout": 33, "draw": 34}
UNLIMITED = 2147483647


def other(color):
    return "black" if color == "white" else "white"


@dataclass
class Terms:
    id: str
    opponent: str = "Sokha"
    clock: str = "600+0"  # in seconds; or "3d" for days a move, or "none"
    variant: str = "standard"
    rated: bool = False

    def seconds(self):
        return tuple(map(int, self.clock.split("+"))) if "+" in self.clock else None

    def speed(self):
        if not self.seconds():
            return "correspondence"
        estimate = self.seconds()[0] + 40 * self.seconds()[1]
        return "bullet" if estimate < 180 else "blitz" if estimate < 480 else "rapid"

    def rival(self):
        return {"id": self.opponent.lower(), "name": self.opponent, "rating": 950}

    def common(self):
        variant = {"key": self.variant, "name": self.variant}
        return {"id": self.id, "variant": variant, "speed": self.speed(), "rated": self.rated}

    def compat(self):
        return {"bot": False, "board": self.speed() != "bullet"}


@dataclass
class Challenge(Terms):
    own: bool = False
    rematch: bool = False
    done: str = ""

    def json(self):
        if self.seconds():
            control = {"type": "clock", "limit": self.seconds()[0], "increment": self.seconds()[1]}
        elif self.clock == "none":
            control = {"type": "unlimited"}
        else:
            control = {"type": "correspondence", "daysPerTurn": int(self.clock[:-1])}
        return self.common() | {
            "url": f"http://127.0.0.1/{self.id}",
            "status": self.done or "created",
            "challenger": USER if self.own else self.rival(),
            "destUser": self.rival() if self.own else USER,
            "timeControl": control,
            "color": "random",
            "perf": {"icon": "", "name": self.speed()},
        }

    def event(self):
        return {"type": "challenge", "challenge": self.json(), "compat": self.compat()}


@dataclass
class Game(Terms):
    color: str = "white"
    fen: str = "startpos"
    moves: list = field(default_factory=list)
    status: str = "started"
    winner: str = ""
    offers: set = field(default_factory=set)
    chat: list = field(default_factory=list)
    times: tuple = ()
    stuck: bool = False  # its state says "started" even after the end
    created: int = 1745112707998
    expires: bool = False  # as a sought game does, with no first move
    moved_at: float = field(default_factory=time.monotonic)
    second: float = 1
    take_backs: bool = True
    last_offer: int = -20

    def turn(self):
        return ("white", "black")[(len(self.moves) + (" b " in self.fen)) % 2]

    def expiration(self):
        if not self.expires or self.status != "started" or len(self.moves) >= 2:
            return {}
        idle = int((time.monotonic() - self.moved_at) / self.second * 1000)
        return {"expiration": {"idleMillis": idle, "millisToMove": 30000}}

    def state(self):
        base, increment = self.seconds() or (None, 0)
        white, black = self.times or [UNLIMITED if base is None else base * 1000] * 2
        return {
            "type": "gameState",
            "moves": " ".join(self.moves),
            "wtime": white,
            "btime": black,
            "winc": increment * 1000,
            "binc": increment * 1000,
            "status": "started" if self.stuck else self.status,
            **({"winner": self.winner} if self.winner else {}),
            **dict.fromkeys(self.offers, True),
            **self.expiration(),
        }

    def full(self):
        message = self.common() | {
            "type": "gameFull",
            "perf": {"name": self.speed()},
            "createdAt": self.created,
            self.color: USER | {"title": None},
            other(self.color): self.rival(),
            "initialFen": self.fen,
            "state": self.state(),
        }
        if self.seconds():
            base, increment = self.seconds()
            message["clock"] = {"initial": base * 1000, "increment": increment * 1000}
        elif self.clock != "none":
            message["daysPerTurn"] = int(self.clock[:-1])
        return message

    def listing(self):
        return self.common() | {
            "gameId": self.id,
            "fullId": self.id + "priv",
            "color": self.color,
            "fen": START,
            "hasMoved": len(self.moves) > 1,
            "isMyTurn": self.turn() == self.color,
            "lastMove": self.moves[-1] if self.moves else "",
            "opponent": {"id": self.opponent.lower(), "username": self.opponent, "rating": 950},
            "perf": self.speed(),
            "secondsLeft": 600,
            "source": "lobby",
        }

    def event(self):
        game = self.listing() | {
            "status": {"id": STATUS_IDS.get(self.status, 38), "name": self.status},
            "compat": self.compat(),
            **({"winner": self.winner} if self.winner else {}),
        }
        return {"type": "gameStart" if self.status == "started" else "gameFinish", "game": game}
