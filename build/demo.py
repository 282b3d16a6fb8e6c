"""Makes the pictures in the docs by playing the real scenes: `python build/demo.py`."""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

import pygame  # noqa: E402
from PIL import Image  # noqa: E402

from game.live.timing import VirtualClock  # noqa: E402
from game.phones.link import Admitted, Arrival, Said, Socket  # noqa: E402
from game.phones.messages import Join  # noqa: E402
from game.room.screen import Finale  # noqa: E402
from game.room.setup import Opening  # noqa: E402
from game.rules import PRESETS  # noqa: E402
from game.rules.notation import parse_position  # noqa: E402
from game.seats.line_up import HUMAN, LineUp, Seat  # noqa: E402
from game.ui.kit.window import Display  # noqa: E402
from game.ui.launch import make_app  # noqa: E402
from game.ui.lobby.games import GamePage  # noqa: E402
from game.ui.lobby.lobby import LobbyPage  # noqa: E402
from game.ui.play.window import RoomWindow, at_table, play_together  # noqa: E402
from game.ui.self_test import press  # noqa: E402

DOCS = ROOT / "docs" / "pictures"
FRAME = 40
CUT_IN: dict[str, object] = {
    "hands": ["r1 r6 rS rb+2 y8 g4 b4", "g4 b3 b3 b5 b8", "r4 b2 y1", "ry+2 b1 b5 b6 y2 y3 g1 g8"],
    "draw": "y1 g2 b6 r3 " * 16,
    "discard": "b7 y7 g7",
    "turn": 1,
}


class Film:
    def __init__(self, size: tuple[int, int] = (1600, 900), *, is_moving: bool = False) -> None:
        self.is_moving = is_moving
        self.clock = VirtualClock()
        self.app = make_app(Display(size), self.clock)
        self.actions: list[str] = []
        self.frames: list[Image.Image] = []

    def sit(self, preset: str, seats: list[str], position: dict[str, object] | None = None) -> None:
        rules = PRESETS[preset]
        start = parse_position(position, rules) if position else None
        log = self.actions.append
        at_table(self.app, preset, rules, seats, "covered", 3, start, lambda each: log(str(each)))
        self.run(240)
        self.frames.clear()

    def run(self, ms: int) -> None:
        for _ in range(ms // FRAME):
            self.clock.now += FRAME
            self.app.director.frame()
            if self.is_moving:
                self.frames.append(self.picture())

    def picture(self) -> Image.Image:
        surface = self.app.director.screen.surface
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def save(self, name: str) -> None:
        self.picture().save(DOCS / name, optimize=True)

    def until(self, action: str) -> None:
        for _ in range(300):
            if action in self.actions:
                return
            self.run(FRAME)
        raise SystemExit(f"the bots never got to {action}: {self.actions}")


def jump_in() -> None:
    film = Film((960, 540), is_moving=True)
    film.sit("cut-in", ["human", "normal", "expert", "easy"], CUT_IN)
    film.until("1 play g4")
    film.run(880)
    press(film.app, "jump")
    film.until("0 play g4")
    film.run(2600)
    frames = film.frames
    # One palette for all frames, so that only what moves has to be stored.
    sample = Image.new("RGB", (960, 540 * 4))
    for row in range(4):
        sample.paste(frames[row * len(frames) // 4], (0, 540 * row))
    palette = sample.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(DOCS / "jump-in.gif", save_all=True, append_images=rest, duration=FRAME, loop=0)


def table() -> None:
    film = Film()
    hands = ["r1 r6 rS rb+2 y8 gR b4 W", "ry+2 r1 r2 r4 r8 r7", "b2", "y1 y2 y3 y4 y5 y6 y7 y8 g1"]
    position = CUT_IN | {"hands": hands, "discard": "b3 g3 y3", "called": [2]}
    film.sit("cut-in", ["human", "normal", "expert", "easy"], position)
    film.until("1 colour r")
    film.run(1000)
    film.save("table.png")


class Visitors:
    """A link without a network, on which these people have just scanned and joined."""

    address, code = "192.168.1.20:8866", "K7M 4TR"
    url = f"http://{address}/#only-a-picture-0"

    def __init__(self, *names: str) -> None:
        self._arrivals: list[Arrival] = []
        for phone, name in zip(map(Socket, range(len(names))), names, strict=True):
            self._arrivals += [Admitted(phone, "", (), ""), Said(phone, Join(name), 0, 0)]

    def poll(self) -> list[Arrival]:
        arrivals, self._arrivals = self._arrivals, []
        return arrivals

    def send(self, phone: Socket, message: object) -> None: ...
    def drop(self, phone: Socket, reason: object) -> None: ...
    def close(self) -> None: ...


def lobby() -> None:
    film = Film()
    phones = film.app.phones
    phones.listen, phones.open_link = ("127.0.0.1", None), lambda *_: Visitors("Mum", "Grandpa")
    play_together(film.app)
    phones.switch_on()
    film.run(200)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_Z))
    film.run(200)
    page = film.app.director.scene
    assert isinstance(page, LobbyPage)
    page.client.press("add-bot")
    page.focus = len(page.widgets) - 1
    film.run(5000)
    film.save("lobby.png")
    for switch in page.client.screen.ranked("switch"):
        if switch.topic in ("stacking", "several", "seven_zero"):
            page.client.submit(switch)
    film.app.director.push(GamePage(page.client))
    film.run(2000)
    film.save("rules.png")


def title() -> None:
    film = Film()
    film.run(4000)
    film.save("title.png")


def finale() -> None:
    film, dice = Film(), Random(5)
    rules = PRESETS["party"].changed({"length": "rounds", "target": 3, "hand_size": 4})
    people = (Seat(name, HUMAN) for name in ("Mum", "Zoe", "Grandpa"))
    client = RoomWindow(film.app).client
    follow, client.after_a_press = client.after_a_press, lambda: None  # nothing is drawn on the way
    client.room.begin(LineUp("Party", rules, (*people, Seat("Fox", "random"))), Opening(seed=4))
    while not isinstance(client.screen.stage, Finale):
        sight, offers = client.sight, client.screen.offers
        legal = [each for each in offers if each.move in sight.view.legal]
        if sight.mover is not None or sight.choices:
            client.submit(
                dice.choice([each for each in legal if each.name != "draw"] or legal or [None])
            )
        client.press("next")
        film.clock.now += 400
        client.room.update()
    follow()
    film.run(7000)
    film.save("finale.png")


def together() -> None:
    film = Film()
    film.sit("party", ["human"] * 4 + ["normal", "human", "easy", "human"])
    film.run(5000)
    film.save("covered.png")


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    DOCS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["UNNO_HOME"]:
        for make in (title, jump_in, table, lobby, together, finale):
            make()
