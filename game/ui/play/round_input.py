"""What a key, a pad button or a click means at the table."""

from collections.abc import Callable, Mapping
from functools import partial
from math import inf

from pygame import FRect

from game.host.host import Host
from game.rules import Action, Colour
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Pointer, Press
from game.ui.kit.theme import Point
from game.ui.shell.app import App
from game.ui.shell.controls import RACE_KEYS, Device, race_press
from game.ui.table import picker
from game.ui.table.picture import TablePicture
from game.ui.table.plates import key_areas

from .hud import Hotspot
from .steering import Steering

Commands = Mapping[str, tuple[str, Callable[[], object]]]  # by control: a label, and what it does
_LIT = 260
_PICKER_DEAD = 220  # an arrow that was meant for the cursor names no colour


class RoundInput:
    def __init__(
        self,
        app: App,
        host: Host,
        picture: TablePicture,
        devices: dict[int, Device],
        commands: Commands,
    ) -> None:
        self._app = app
        self._host = host
        self._picture = picture
        self._devices = devices
        self._commands = commands
        self._choosing_since = inf
        self._swap_cursor = 0
        self.steering = Steering(host, picture, app.settings)

    def follow(self) -> None:
        """Keep up with the table."""
        choosing = self._host.choices()
        self._choosing_since = min(self._choosing_since, self._picture.now) if choosing else inf
        self.steering.mark()

    def swaps(self) -> list[int]:
        """The seats to swap with, starting with the one under the cursor."""
        seats = [action.target for action in self._host.choices() if action.target is not None]
        first = self._swap_cursor % max(1, len(seats))
        return seats[first:] + seats[:first]

    # Keys and pads

    def press(self, press: Press) -> None:
        name = press.name or ""
        owners = {device: seat for seat, device in self._devices.items()}
        race = race_press(press)
        if race and race[0] in owners:
            self._race(owners[race[0]], race[1])
        elif name in RACE_KEYS and not self._devices and not press.pair:
            self._race(self._picture.home, name)
        elif name in self._commands:
            self._commands[name][1]()
        else:
            self._steer(name, None if press.pad is None else owners.get(Device("pad", press.pad)))

    def _race(self, seat: int, kind: str) -> None:
        self._picture.plates[seat].lit[RACE_KEYS.index(kind)] = self._picture.now + _LIT
        (self._host.jump if kind == "jump" else self._host.uno)(seat)

    def _steer(self, name: str, owner: int | None) -> None:
        """The arrows and their kind. `owner` is the seat of the pad that was pressed, if any."""
        host, cover = self._host, self._host.cover
        choices, offered = host.choices(), cover.offers() if cover else []
        reopens = name == "confirm" and cover is not None and cover.ready_to_open() is not None
        if choices and not reopens:
            if self._may_steer(owner, choices[0].seat):
                self._choose(name, choices[0].seat)
        elif name == "up" and offered:
            host.look(owner if owner is not None and owner in offered else offered[0])
        elif name == "confirm" and host.asking:
            host.confirm()
        elif not self._may_steer(owner, self._picture.bottom if cover else self.steering.seat):
            return
        elif name == "confirm" and cover and not self.steering.is_on_turn:
            self.steering.pointer = None  # a hand opened by key starts with its cursor in sight
            host.confirm()
        elif (seat := self.steering.seat) is not None:
            self._steer_hand(name, seat)

    def _may_steer(self, owner: int | None, seat: int | None) -> bool:
        """A seated pad leaves alone the turn of somebody who has a pad of their own."""
        theirs = self._devices.get(seat) if seat is not None else None
        return owner in (None, seat) or theirs is None or theirs.kind != "pad"

    def _steer_hand(self, name: str, seat: int) -> None:
        steering = self.steering
        if name in ("left", "right"):
            steering.move(1 if name == "right" else -1)
        elif name == "confirm":
            steering.confirm()
        elif name in ("down", "back"):
            self._host.pile(seat)
        elif name == "up" and self._picture.view.can_challenge and steering.is_on_turn:
            self._host.act(Action(seat, "challenge"))
        elif name == "up":
            steering.move(1, only_playable=True)

    def _choose(self, name: str, seat: int) -> None:
        self.steering.pointer = None
        if self._picture.now - self._choosing_since < _PICKER_DEAD:
            return
        if not (swaps := self.swaps()):
            self._name_colour(picker.COLOUR_KEYS.get(name))
        elif name == "confirm":
            self._host.act(Action(seat, "swap", target=swaps[0]))
        elif name in picker.COLOUR_KEYS:
            self._swap_cursor += 1 if name in ("right", "down") else -1

    def _name_colour(self, colour: Colour | None) -> None:
        for action in self._host.choices():
            if action.colour == colour:
                self._host.act(action)

    # The mouse

    def point(self, event: Pointer) -> None:
        self.steering.pointer = event.at
        if event.kind != "down":
            self.steering.point(event)
            return
        plates = self._picture.layout.plates
        spot = next((each for each in self.hotspots() if each.rect.collidepoint(event.at)), None)
        seat = next(
            (s for s, rect in plates.items() if rect.inflate(0, 8).collidepoint(event.at)), None
        )
        if spot:
            spot.action()
        elif seat is not None:
            self._click_plate(seat, event.at)
        else:
            self._click_table(event)

    def _click_plate(self, seat: int, at: Point) -> None:
        host, picture = self._host, self._picture
        areas = key_areas(picture.layout.plates[seat], picture.view.rules)
        keys = [RACE_KEYS[index] for index, area in areas.items() if area.collidepoint(at)]
        if seat in self.swaps():
            host.act(Action(host.choices()[0].seat, "swap", target=seat))
        elif keys and seat in self._devices:
            self._race(seat, keys[0])
        elif host.cover and seat in (host.cover.ready_to_open(), host.cover.open):
            host.confirm()
        elif not host.showing():  # a slip of the mouse must not end somebody's turn
            host.look(seat)

    def _click_table(self, event: Pointer) -> None:
        host, steering, layout = self._host, self.steering, self._picture.layout
        if choices := host.choices():
            if host.cover and host.cover.ready_to_open() is not None:
                self._click_prompt(event.at)
            for action in choices:
                if picker.area(layout, action).collidepoint(event.at):
                    host.act(action)
        elif host.cover and not steering.is_on_turn:
            self._click_prompt(event.at)
        elif steering.point(event):
            return
        elif layout.draw_pile.contains(event.at) and steering.seat is not None:
            host.pile(steering.seat)
        else:
            self._click_prompt(event.at)

    def _click_prompt(self, at: Point) -> None:
        """The prompt, and the hand beneath it, stand for the shared key."""
        if self._picture.layout.hand_area.inflate(0, 140).collidepoint(at):
            self._host.confirm()

    # Buttons

    def hotspots(self) -> list[Hotspot]:
        layout = self._picture.layout
        corner = FRect(0, 0, 214, 62).move_to(
            right=layout.size[0] - layout.margin, bottom=layout.size[1] - 36
        )
        spots = self._command_buttons(corner.right)
        if self._host.paused:
            return spots
        if not self._devices:
            spots += self._race_buttons(corner)
        for seat in self._host.cover.offers()[:1] if self._host.cover else ():
            rect, text = (
                FRect(corner.right - 256, corner.top - 72, 256, 44),
                words.look(self._picture.plates[seat].name),
            )
            spots.append(
                Hotspot(rect, text, self._app.label("up"), partial(self._host.look, seat), lit=True)
            )
        return spots + self._move_buttons()

    def _command_buttons(self, right: float) -> list[Hotspot]:
        ruler, spots = Canvas(self._picture.paint), []
        for name, (text, action) in reversed(list(self._commands.items())):
            key = self._app.label(name)
            width = ruler.keycap_width(key) + ruler.measure(text, 17) + 12
            spots.append(Hotspot(FRect(right - width, 14, width, 38), text, key, action, "corner"))
            right -= width + 16
        return spots

    def _race_buttons(self, rect: FRect) -> list[Hotspot]:
        picture, settings = self._picture, self._app.settings
        view, seat, plate = picture.view, picture.home, picture.plates[picture.home]
        verbs = {action.verb for action in view.legal}
        buttons = []
        if view.rules.uno != "auto":
            catches = settings.prompt_shouts and "catch" in verbs and "uno" not in verbs
            lit = settings.prompt_shouts and bool(verbs & {"uno", "catch"})
            buttons.append(("uno", words.CATCH if catches else words.UNO, lit))
        if view.rules.jump_in != "off":
            lit = (
                settings.prompt_jumps and "play" in verbs and seat != view.turn and not plate.bench
            )
            buttons.append(("jump", words.benched(plate.bench) if plate.bench else words.JUMP, lit))
        return [
            Hotspot(
                rect.move(0, -76 * place),
                text,
                self._app.label(kind),
                partial(self._race, seat, kind),
                "race",
                lit,
                pressed=picture.now < plate.lit[RACE_KEYS.index(kind)],
            )
            for place, (kind, text, lit) in enumerate(buttons)
        ]

    def _move_buttons(self) -> list[Hotspot]:
        picture, host, label = self._picture, self._host, self._app.label
        view, pile, spots = picture.view, picture.layout.draw_pile, []
        if not self.steering.is_on_turn or picture.now < picture.opens_at:
            return []
        texts = {"draw": words.DRAW, "pass": words.PASS, "take": words.take(view.owed)}
        rect = FRect(0, 0, 144, 42).move_to(center=(pile.x, pile.y + 120))
        for move in (action for action in view.legal if action.seat == view.turn):
            lit = move == self.steering.hint
            if text := texts.get(move.verb):
                spots.append(
                    Hotspot(rect, text, label("back"), partial(host.pile, move.seat), lit=lit)
                )
            elif move.verb == "challenge":
                beside, act = FRect(rect.right + 16, rect.top, 184, 42), partial(host.act, move)
                spots.append(Hotspot(beside, words.CHALLENGE, label("up"), act, lit=lit))
        return spots
