"""What a key, a pad's button or a click means at the table."""

from collections.abc import Callable
from functools import partial
from math import dist, inf

from game.live.sight import Asking, Handover, Looking, Sight, Stopped
from game.room.screen import Offer
from game.rules import Action
from game.ui.kit.devices import ButtonPress, Input, Name, Pointer
from game.ui.kit.director import Director
from game.ui.kit.drawing import Point
from game.ui.shell.client import Client
from game.ui.shell.controls import RACE_KEYS, Device, race_press
from game.ui.table import picker
from game.ui.table.picture import TablePicture
from game.ui.table.plates import key_areas
from game.ui.table.sprite import Sprite

from .face_picker import FacePicker
from .hud import CONTROLS, Buttons, Commands, Hotspot
from .steering import Steering

_LIT = 260
_HURRY_DEAD = 1000  # nor does one that was meant for the bots challenge a Draw 4
_PICKER_DEAD = 220  # an arrow that was meant for the cursor names no colour
_RAISED = 80  # cards stand out of the hand's area
_STILL = 3  # a pointer this near to where it was put has not been moved


def opener(*, on_a_pad: bool) -> Name:
    """The control that lifts a covered hand. Its other meaning is for a lone, open hand."""
    return "hint" if on_a_pad else "jump"


class PointerVeil:
    """Takes the mouse pointer away from a covered hand as it closes.

    The hand was sorted, so the place of a click tells which colours it holds and which it lacks.
    """

    def __init__(self, director: Director, picture: TablePicture) -> None:
        self._director = director
        self._picture = picture
        self._lifted: int | None = None
        self._is_used = False  # since it was last put away
        self._put_at: Point | None = None  # while it is hidden

    def follow(self, sight: Sight) -> bool:
        """Returns whether the pointer has just been put away."""
        has_closed = self._lifted is not None and sight.lifted is None
        self._lifted = sight.lifted
        if isinstance(sight.phase, Stopped) or sight.is_over:
            self._show()
        elif has_closed and self._is_used:
            self._put_away()
            return True
        return False

    def swallows(self, event: Pointer) -> bool:
        """Whether this is only the echo of putting it away, or a click where it was put."""
        if self._put_at and dist(event.at, self._put_at) < _STILL:
            return True
        self._is_used = True
        # Where the system will not move a pointer, it stays hidden until it has left the cards.
        cards = self._picture.layout.hand_area.inflate(_RAISED, _RAISED)
        has_left = event.kind == "move" and not cards.collidepoint(event.at)
        if has_left or self._lifted is not None:
            self._show()
        return False

    def _put_away(self) -> None:
        screen = self._director.screen
        x, y = self._put_at = self._picture.layout.centre
        scale = self._director.paint.scale / screen.density
        screen.hide_pointer((x * scale, y * scale))
        self._is_used = False

    def _show(self) -> None:
        if self._put_at:
            self._put_at = None
            self._director.screen.show_pointer()


class RoundInput:
    def __init__(
        self,
        client: Client,
        picture: TablePicture,
        devices: dict[int, Device],
        commands: Callable[[], Commands],
    ) -> None:
        self._client = client
        self._picture = picture
        self._devices = devices
        self._commands = commands
        self._buttons = Buttons(client, picture)
        self._race = partial(_race, client, picture)  # a method would make a cycle of the hotspots
        self._choosing_since = inf
        self._spots: tuple[object, list[Hotspot]] = None, []  # with all that they depend on
        self._swap_cursor = 0
        self._hurried_at = -inf
        self.veil = PointerVeil(client.app.director, picture)
        self.steering = Steering(client, picture)
        self.faces = FacePicker(client, picture, devices)

    def follow(self) -> None:
        """Keep up with the table."""
        choosing = self._client.sight.choices
        self._choosing_since = min(self._choosing_since, self._picture.now) if choosing else inf
        if self.veil.follow(self._client.sight):
            self.steering.pointer = None
        self.steering.follow_the_pointer()
        self.steering.mark()
        self.faces.follow()

    def swaps(self) -> list[int]:
        """The seats to swap with, starting with the one under the cursor."""
        seats = [each.target for each in self._client.sight.choices if each.target is not None]
        first = self._swap_cursor % max(1, len(seats))
        return seats[first:] + seats[:first]

    def hotspots(self) -> list[Hotspot]:
        picture, app, commands = self._picture, self._client.app, self._commands()
        pressed = [picture.now < until for plate in picture.plates for until in plate.lit]
        state = (
            (self._client.room.edition, [label for label, _ in commands.values()]),
            (picture.layout, picture.paint.edition, picture.now >= picture.opens_at, pressed),
            (self.steering.hint, app.director.uses_pad, {**app.bindings.keys}),
        )
        if state != self._spots[0]:
            self._spots = state, self._lay_out_hotspots(commands)
        return self._spots[1]

    def _lay_out_hotspots(self, commands: Commands) -> list[Hotspot]:
        sight, buttons = self._client.sight, self._buttons
        spots = buttons.commands(commands)
        if isinstance(sight.phase, Stopped):
            return spots
        races = [] if sight.alone is None else buttons.races(sight.alone, self._race)
        return (
            spots + races + buttons.others(max(1, len(races))) + buttons.moves(self.steering.hint)
        )

    def hurries(self, event: Input) -> bool:
        """During a long draw: take Up, or a click on the prompt, for hurrying it."""
        x, y = self._picture.layout.prompt
        match event:
            case ButtonPress("up", repeat=False) if not self._client.sight.choices:
                pass
            case Pointer(kind="down", at=at) if abs(at[0] - x) < 200 and abs(at[1] - y) < 24:
                pass
            case _:
                return False
        self._hurried_at = self._picture.now
        self._client.press("hurry")
        return True

    # Keys and pads

    def press(self, press: ButtonPress) -> None:
        name, sight = press.name, self._client.sight
        is_browsing = name in ("left", "right") and not sight.choices
        if name is None or (press.repeat and not is_browsing):
            return
        owners = {device: seat for seat, device in self._devices.items()}
        owner = None if press.pad is None else owners.get(Device("pad", press.pad))
        opens = name == opener(on_a_pad=press.pad is not None) and not press.pair
        race = race_press(press)
        if name == "face":
            self.faces.press(press)
        elif opens and "covered" in sight.places:
            self._open(owner)
        elif race and race[0] in owners:
            self._race(owners[race[0]], name)
        elif name in RACE_KEYS and sight.alone is not None and not press.pair:
            self._race(sight.alone, name)
        elif command := self._commands().get(name):
            command[1]()
        else:
            self._steer(name, owner)

    def _open(self, owner: int | None) -> None:
        phase = self._client.sight.phase
        if isinstance(phase, Handover) and self._may_steer(owner, phase.seat):
            self.steering.pointer = None  # a hand opened by key starts with its cursor
            self._client.press("lift")

    def _steer(self, name: Name, owner: int | None) -> None:
        """The arrows and their kind. `owner` is the seat of the pad that was pressed, if any."""
        client, sight, steered = self._client, self._client.sight, self.steering.seat
        match name, sight.phase:
            case _ if sight.choices:
                if self._may_steer(owner, sight.choices[0].seat):
                    self._choose(name, sight.choices)
            case "up", _ if sight.looks and sight.mover is None:
                client.press("look", owner if owner in sight.looks else sight.looks[0])
            case "up", _ if sight.mover is None:
                self._hurried_at = self._picture.now
                client.press("hurry")
            case "confirm", Asking():
                client.press("go-on")
            case "confirm", Looking(seat):
                if self._may_steer(owner, seat):
                    self.steering.deaden()
                    client.press("go-on")
            case "confirm", Handover():
                pass  # out of habit; it must not reach an open hand beside the covered one
            case _ if steered is not None and self._may_steer(owner, steered):
                self._steer_hand(name, steered)

    def _may_steer(self, owner: int | None, seat: int) -> bool:
        """A seated pad leaves alone the turn of somebody who has a pad of their own."""
        theirs = self._devices.get(seat)
        return owner in (None, seat) or theirs is None or theirs.kind != "pad"

    def _steer_hand(self, name: Name, seat: int) -> None:
        steering, sight = self.steering, self._client.sight
        if name in ("left", "right"):
            steering.move(1 if name == "right" else -1)
        elif name == "confirm":
            steering.confirm()
        elif name in ("down", "back"):
            self._client.submit(steering.pile(seat))
        elif name == "up" and sight.view.can_challenge and sight.mover == seat:
            if self._picture.now >= self._hurried_at + _HURRY_DEAD:
                self._client.press("challenge")
        elif name == "up":
            steering.move(1, only_playable=True)

    def _choose(self, name: Name, choices: tuple[Action, ...]) -> None:
        self.steering.pointer = None
        if self._picture.now - self._choosing_since < _PICKER_DEAD:
            return
        if not (swaps := self.swaps()):
            for choice in choices:
                if choice.colour == picker.COLOUR_KEYS.get(name):
                    self._make(choice)
        elif name == "confirm":
            self._make(Action(choices[0].seat, "swap", target=swaps[0]))
        elif name in picker.COLOUR_KEYS:
            self._swap_cursor += 1 if name in ("right", "down") else -1

    def _make(self, choice: Action) -> None:
        self._client.submit(self._choice(lambda move: move == choice))

    def _choice(self, is_it: Callable[[Action], bool]) -> Offer | None:
        choices = self._client.screen.ranked("choice")
        return next((each for each in choices if each.move and is_it(each.move)), None)

    # The mouse

    def point(self, event: Pointer) -> None:
        if self.veil.swallows(event):
            return
        self.steering.pointer = event.at
        if not self.steering.is_on_an_opened_rack(event.at) and self.faces.point(event):
            return
        match self._under(event.at) if event.kind == "down" else None:
            case Hotspot(action=action):
                action()
            case Offer(name="jump" | "uno", seat=int(seat)) as offer:
                self._race(seat, CONTROLS[offer.name])
            case Offer() as offer:
                self._client.submit(offer)
            case Sprite():
                self.steering.point(event)
            case None if event.kind != "down":
                self.steering.point(event)

    def target_at(self, at: Point) -> object:
        """JUMP and UNO stay the same targets from card to card."""
        match target := self._under(at):
            case Hotspot(look="race", key=key):
                return key
            case Hotspot(label=label):
                return label
            case Offer(name="jump" | "uno"):
                return target.name, target.seat
        return target.id if isinstance(target, Offer) else target

    def _under(self, at: Point) -> Hotspot | Offer | Sprite | None:
        screen, sight, layout = self._client.screen, self._client.sight, self._picture.layout
        if self.steering.is_on_an_opened_rack(at):
            return self.steering.under(at)[1]
        if spot := next((each for each in self.hotspots() if each.rect.collidepoint(at)), None):
            return spot
        for seat, plate in layout.plates.items():
            if plate.inflate(0, 8).collidepoint(at):
                return self._on_the_plate(seat, at)
        if sight.choices:
            return self._choice(lambda move: picker.area(layout, move).collidepoint(at))
        # A click on the prompt, or on the hand that it speaks of, stands for its key.
        on_prompt = layout.hand_area.inflate(0, 140).collidepoint(at)
        going_on = screen.offer("lift") or screen.offer("hurry") or screen.offer("go-on")
        if on_prompt and isinstance(sight.phase, Handover | Looking):
            return going_on
        if sprite := self.steering.under(at)[1]:
            return sprite
        if layout.draw_pile.contains(at) and self.steering.seat is not None:
            return self.steering.pile(self.steering.seat)
        return going_on if on_prompt else None

    def _on_the_plate(self, seat: int, at: Point) -> Offer | None:
        screen, sight = self._client.screen, self._client.sight
        areas = key_areas(self._picture.layout.plates[seat], sight.view.rules)
        keys = [RACE_KEYS[index] for index, area in areas.items() if area.collidepoint(at)]
        if swap := self._choice(lambda move: move.target == seat):
            return swap
        if keys and seat in self._devices:
            return screen.offer(keys[0], seat)
        if isinstance(sight.phase, Handover | Looking) and seat == sight.phase.seat:
            return screen.offer("lift") or screen.offer("go-on")
        # A slip of the mouse must not end somebody's turn.
        return screen.offer("look", seat) if sight.lifted is None else None


def _race(client: Client, picture: TablePicture, seat: int, name: Name) -> None:
    picture.plates[seat].lit[RACE_KEYS.index(name)] = picture.now + _LIT
    client.press(name, seat)
