"""The table: presses go to the host, and what the host reports goes to the picture."""

from collections.abc import Mapping
from functools import partial
from math import inf

from pygame import FRect

from game.host import notices
from game.host.clock import TableClock
from game.host.host import Host
from game.rules import Action, Colour
from game.rules.events import Opened
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.director import Scene
from game.ui.kit.input import Input, Pointer, Press
from game.ui.kit.theme import ALARM, GOLD, MINT, PAPER, Point
from game.ui.table import picker
from game.ui.table.animator import Animator
from game.ui.table.picture import TablePicture
from game.ui.table.plates import Plate, key_areas

from . import hud, prompts
from .app import App
from .controls import PAD_NAMES, RACE_KEYS, Device, key_labels, race_press
from .hud import Hotspot
from .prompts import Prompt
from .steering import Steering

_NOTE = 2400
_LIT = 260
_PICKER_DEAD = 220  # an arrow that was meant for the cursor names no colour


class TableScene(Scene):
    """Plays one host at a time. `sit` gives it the next."""

    corner_keys: Mapping[str, str]  # controls, and what they are called here

    def __init__(self, app: App, devices: dict[int, Device]) -> None:
        self.app = app
        self.devices = devices  # of each person, where several play
        self.heading = ""
        self._clock = TableClock(app.director.clock)

    def sit(self, host: Host, plates: list[Plate]) -> None:
        director = self.app.director
        self.host, self.plates, self.names = host, plates, [plate.name for plate in plates]
        self._label_keys()
        trays = host.people if host.table == "open" else ()
        self.picture = TablePicture(director.paint, plates, host.view(), min(host.people), trays)
        self.picture.now = self._clock()
        self.steering = Steering(host, self.picture, self.app.settings)
        self._animator = Animator(self.picture, director.speaker.play)
        self._state: object = None
        self._note, self._note_until = Prompt(""), -inf
        self._opening: Prompt | None = None
        self._choosing_since = inf
        self._swap_cursor = 0
        self._called_turn = False
        director.chores.append(self.picture.warm_up())
        self.sync()

    def _label_keys(self) -> None:
        for seat, device in self.devices.items():
            self.plates[seat].keys = key_labels(self.app.director.devices, device)

    def command(self, name: str) -> None:
        """One of the `corner_keys` was pressed."""

    def lets_time_pass(self) -> bool:
        return True

    def enter(self) -> None:
        self._label_keys()
        self._clock.run(True)
        self.host.pause(False)
        self.sync()

    def suspend(self) -> None:
        self.host.pause()
        self.sync()
        self._clock.run(False)

    @property
    def is_racing(self) -> bool:
        return len(self.host.people) > 1 and self.host.racing

    def update(self, now: float) -> bool:
        if self.lets_time_pass():
            self.host.update()
        changed = self.sync()
        lit = any(self.picture.now < until for plate in self.plates for until in plate.lit)
        return self.picture.update(self._clock()) or changed or lit or self.host.hold() is not None

    # From the host to the picture

    def sync(self) -> bool:
        host, picture, cover = self.host, self.picture, self.host.cover
        picture.now = self._clock()
        news = host.notices()
        bottom = picture.home if cover is None else cover.open
        bottom = cover.ready_to_open() if cover and bottom is None else bottom
        state = (host.changes, host.showing(), bottom, host.asking)
        changed, self._state = state != self._state, state
        if changed and self._note.colour != GOLD:
            self._note_until = -inf  # a refusal says something about a hand that may now be shut
        for notice in news:
            self._hear(notice)
        if changed:
            picture.show(host.view(), bottom)
            self.steering.view_changed()
        for seat, plate in enumerate(self.plates):
            plate.bench = host.bench(seat)
            plate.has_unseen_cards = (
                cover is not None and seat in cover.unseen and not cover.first_looks
            )
        self._choosing_since = min(self._choosing_since, picture.now) if host.choices() else inf
        self._call_turn()
        self.steering.mark()
        return changed or bool(news)

    def _call_turn(self) -> None:
        is_mine = self.host.table == "solo" and self.steering.is_on_turn
        if is_mine and not self._called_turn and self.host.is_shown:
            self.app.director.speaker.play("turn")
            self._called_turn = True
        self._called_turn &= is_mine

    def _hear(self, notice: notices.Notice) -> None:
        picture, now, play = self.picture, self.picture.now, self.app.director.speaker.play
        alone = self.host.table == "solo"
        match notice:
            case notices.Cue(event, start, shown):
                self._animator.cue(event, start - self.host.now(), shown - start)
                if isinstance(event, Opened):
                    self._opening = Prompt(words.opening(event, self.names, picture.view.rules))
            case notices.Refused(seat, refusal, card):
                play("refuse")
                reason = (
                    refusal.reason if alone else words.your_turn(self.names[seat], refusal.reason)
                )
                self.note(Prompt(reason, colour=ALARM))
                if card:
                    picture.shake(seat, card)
            case notices.TooSlow(seat, margin):
                play("refuse")
                picture.say(seat, words.too_slow(margin), PAPER, now, 18)
                if alone:
                    self.note(Prompt(words.too_slow(margin), colour=GOLD))
            case notices.Benched(seat):
                play("bench")
                picture.say(seat, words.FALSE_JUMP, ALARM, now)
                if alone:
                    self.note(Prompt(words.BENCHED, colour=ALARM))
            case notices.CatchQueued(seat):
                picture.say(seat, words.CATCH_QUEUED, PAPER, now, 18)
            case notices.LaidFaceDown(seat, card):
                play("draw")
                picture.lay_face_down(seat, card, 300)
            case notices.Chime():
                play("chime")

    def note(self, prompt: Prompt) -> None:
        self._note, self._note_until = prompt, self.picture.now + _NOTE

    # From the devices to the host

    def handle(self, event: Input) -> None:
        self.picture.now = self._clock()
        if isinstance(event, Press):
            self._press(event)
        elif isinstance(event, Pointer):
            self._point(event)
        if self.app.director.scene is self:
            self.sync()

    def _press(self, press: Press) -> None:
        name = press.name if press.pad is None else PAD_NAMES.get(press.name, press.name)
        owners = {device: seat for seat, device in self.devices.items()}
        race = race_press(press)
        if race and race[0] in owners:
            self._race(owners[race[0]], race[1])
        elif name in RACE_KEYS and self.host.table == "solo":
            self._race(self.picture.home, name)
        elif name in self.corner_keys:
            self.command(name)
        else:
            self._steer(name, None if press.pad is None else owners.get(Device("pad", press.pad)))

    def _race(self, seat: int, kind: str) -> None:
        self.plates[seat].lit[RACE_KEYS.index(kind)] = self.picture.now + _LIT
        (self.host.jump if kind == "jump" else self.host.uno)(seat)

    def _steer(self, name: str, owner: int | None) -> None:
        """The arrows and their kind. `owner` is the seat of the pad that was pressed, if any."""
        host, steering, cover = self.host, self.steering, self.host.cover
        choices, seat = host.choices(), steering.seat
        if name == "up" and cover and cover.unseen and seat is None and not choices:
            host.look(owner if owner is not None and owner in cover.unseen else cover.unseen[0])
        elif name == "confirm" and host.asking:
            host.confirm()
        elif not self._may_steer(
            owner, choices[0].seat if choices else self.picture.bottom if cover else seat
        ):
            return
        elif choices:
            self._choose(name, choices)
        elif name in ("left", "right"):
            steering.move(1 if name == "right" else -1)
        elif name == "confirm":
            (host.confirm if cover and not steering.is_on_turn else steering.confirm)()
        elif seat is None:
            return
        elif name in ("down", "back"):
            host.pile(seat)
        elif name == "up" and self.picture.view.can_challenge and steering.is_on_turn:
            host.act(Action(seat, "challenge"))
        elif name == "up":
            steering.move(1, only_playable=True)

    def _may_steer(self, owner: int | None, seat: int | None) -> bool:
        """A seated pad leaves alone the turn of somebody who has a pad of their own."""
        theirs = self.devices.get(seat) if seat is not None else None
        return owner in (None, seat) or theirs is None or theirs.kind != "pad"

    def _choose(self, name: str, choices: list[Action]) -> None:
        self.steering.pointer = None
        if self.picture.now - self._choosing_since < _PICKER_DEAD:
            return
        if choices[0].colour:
            self._name_colour(picker.COLOUR_KEYS.get(name))
        elif name == "confirm":
            self.host.act(self._swaps(choices)[0])
        elif name in picker.COLOUR_KEYS:
            self._swap_cursor += 1 if name in ("right", "down") else -1

    def _swaps(self, choices: list[Action]) -> list[Action]:
        """Starting with the one under the cursor."""
        first = self._swap_cursor % len(choices)
        return choices[first:] + choices[:first]

    def _name_colour(self, colour: Colour | None) -> None:
        for action in self.host.choices():
            if action.colour == colour:
                self.host.act(action)

    def _point(self, event: Pointer) -> None:
        self.steering.pointer = event.at
        hit = next((spot for spot in self.hotspots() if spot.rect.collidepoint(event.at)), None)
        if event.kind != "down":
            self.steering.point(event)
        elif hit:
            hit.action()
        elif not self._click_plate(event.at):
            self._click_table(event)

    def _click_plate(self, at: Point) -> bool:
        for seat, rect in self.picture.layout.plates.items():
            if not rect.collidepoint(at):
                continue
            swaps = [action for action in self.host.choices() if action.target == seat]
            keys = [
                k
                for k, area in zip(RACE_KEYS, key_areas(rect), strict=True)
                if area.collidepoint(at)
            ]
            if swaps:
                self.host.act(swaps[0])
            elif keys and seat in self.devices:
                self._race(seat, keys[0])
            elif self.host.cover and self.host.cover.ready_to_open() == seat:
                self.host.confirm()
            else:
                self.host.look(seat)
            return True
        return False

    def _click_table(self, event: Pointer) -> None:
        host, steering, layout = self.host, self.steering, self.picture.layout
        if choices := host.choices():
            for colour in (action.colour for action in choices if action.colour):
                if picker.button(layout.centre, colour).collidepoint(event.at):
                    self._name_colour(colour)
        elif host.cover and not steering.is_on_turn:
            host.confirm()
        elif steering.point(event):
            return
        elif layout.draw_pile.contains(event.at) and steering.seat is not None:
            host.pile(steering.seat)
        else:
            host.confirm()

    def hotspots(self) -> list[Hotspot]:
        layout, label = self.picture.layout, self.app.label
        right, spots = layout.size[0] - layout.margin, []
        for place, name in enumerate(reversed(list(self.corner_keys))):
            rect = FRect(right - 122 * (place + 1) + 10, 14, 118, 38)
            action = partial(self.command, name)
            spots.append(Hotspot(rect, self.corner_keys[name], label(name), action, "corner"))
        if self.host.paused:
            return spots
        if self.host.table == "solo":
            spots += self._race_buttons(FRect(right - 214, layout.size[1] - 98, 214, 62))
        cover = self.host.cover
        if (
            cover
            and cover.unseen
            and cover.open is None
            and not (cover.is_looking or cover.face_down)
        ):
            seat, rect = cover.unseen[0], FRect(right - 256, layout.size[1] - 170, 256, 44)
            look = partial(self.host.look, seat)
            spots.append(Hotspot(rect, words.look(self.names[seat]), label("up"), look, lit=True))
        return spots + self._move_buttons()

    def _race_buttons(self, rect: FRect) -> list[Hotspot]:
        view, seat, settings = self.picture.view, self.picture.home, self.app.settings
        verbs, bench = {action.verb for action in view.legal}, self.plates[seat].bench
        catches = settings.prompt_shouts and "catch" in verbs and "uno" not in verbs
        can_jump = "play" in verbs and seat != view.turn and not bench
        buttons = []
        if view.rules.uno != "auto":
            lit = settings.prompt_shouts and bool(verbs & {"uno", "catch"})
            buttons.append(("uno", words.CATCH if catches else words.UNO, lit))
        if view.rules.jump_in != "off":
            text = words.benched(bench) if bench else words.JUMP
            buttons.append(("jump", text, settings.prompt_jumps and can_jump))
        return [
            Hotspot(
                rect.move(0, -76 * place),
                text,
                self.app.label(kind),
                partial(self._race, seat, kind),
                "race",
                lit,
                self.picture.now < self.plates[seat].lit[RACE_KEYS.index(kind)],
            )
            for place, (kind, text, lit) in enumerate(buttons)
        ]

    def _move_buttons(self) -> list[Hotspot]:
        view, pile, hint = self.picture.view, self.picture.layout.draw_pile, self.steering.hint
        if not self.steering.is_on_turn or self.picture.now < self.picture.opens_at:
            return []
        moves = {action.verb: action for action in view.legal if action.seat == view.turn}
        texts = {"draw": words.DRAW, "pass": words.PASS, "take": words.take(view.owed)}
        rect = FRect(0, 0, 144, 42).move_to(center=(pile.x, pile.y + 126))
        spots = [
            Hotspot(
                rect,
                text,
                self.app.label("pile"),
                partial(self.host.pile, view.turn),
                lit=move == hint,
            )
            for verb, move in moves.items()
            if (text := texts.get(verb))
        ]
        if move := moves.get("challenge"):
            rect, act = FRect(rect.right + 16, rect.top + 30, 184, 42), partial(self.host.act, move)
            spots.append(
                Hotspot(rect, words.CHALLENGE, self.app.label("up"), act, lit=move == hint)
            )
        return spots

    # The frame

    def prompt(self) -> Prompt | None:
        host, view, names, settings = self.host, self.picture.view, self.names, self.app.settings
        if host.paused or view.winner is not None:
            return None
        if self.picture.now < self._note_until:
            return self._note
        if self.picture.now < self.picture.opens_at:
            return None
        card = self.steering.pointed_card()
        return (
            prompts.for_a_race(host, view, names, settings)
            or prompts.for_the_room(host, view, names)
            or (Prompt(words.explain(card, view.rules, view.seats)) if card else None)
            or (self._opening if len(host.history) == 1 else None)
            or prompts.for_the_turn(host, view, names, self.steering, settings)
        )

    def draw(self, canvas: Canvas) -> None:
        picture, pointer = self.picture, self.steering.pointer
        picture.fit_window()
        layout = picture.layout
        canvas.text(self.heading, (layout.margin, 33), 18, canvas.theme.muted, width=900)
        picture.draw(canvas)
        for spot in self.hotspots():
            spot.draw(canvas, pointer)
        if prompt := self.prompt():
            hud.draw_prompt(canvas, prompt, self.app.label(prompt.control), layout.prompt)
        if (hold := self.host.hold()) and not self.host.paused:
            hud.draw_hold(canvas, (hold[1] - self.host.now()) / (hold[1] - hold[0]), layout.prompt)
        picture.draw_effects(canvas)
        if choices := self.host.choices():
            self._draw_choices(canvas, choices)

    def _draw_choices(self, canvas: Canvas, choices: list[Action]) -> None:
        layout, pointer, hint = self.picture.layout, self.steering.pointer, self.steering.hint
        if colours := [action.colour for action in choices if action.colour]:
            labels = {name: self.app.label(name) for name in picker.COLOUR_KEYS}
            picker.draw_picker(
                canvas, layout.centre, colours, labels, pointer, hint.colour if hint else None
            )
            return
        for place, action in enumerate(self._swaps(choices)):
            assert action.target is not None
            rect = layout.plates[action.target]
            picked = rect.collidepoint(pointer) if pointer else place == 0
            fill = MINT if action == hint else GOLD if picked else PAPER
            picker.draw_swap(canvas, rect, fill, picked=picked)
