"""The table: presses go to the host, and what the host reports goes to the picture."""

from math import inf

from game.host import notices
from game.host.clock import TableClock
from game.host.host import Host
from game.rules.events import Opened
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.director import Scene
from game.ui.kit.input import Input, Pointer, Press, Signal
from game.ui.kit.theme import ALARM, GOLD, PAPER
from game.ui.shell.app import App
from game.ui.shell.controls import Device, key_labels
from game.ui.table import picker
from game.ui.table.animator import Animator
from game.ui.table.picture import TablePicture
from game.ui.table.plates import Plate
from game.ui.table.warm_up import warm_up

from . import hud, prompts
from .prompts import Prompt
from .round_input import Commands, RoundInput

_NOTE = 2400


class RoundScene(Scene):
    """Plays one host at a time. `sit` gives it the next. `commands` must include `pause`."""

    def __init__(self, app: App, devices: dict[int, Device], commands: Commands) -> None:
        self.app = app
        self.devices = devices  # of each person, where several play
        self.commands = commands
        self.heading = ""
        self._clock = TableClock(app.director.clock)
        self._at_rest = False
        self._warmed = 0  # the painter's edition

    def sit(self, host: Host, plates: list[Plate]) -> None:
        director = self.app.director
        self.host, self.plates, self.names = host, plates, [plate.name for plate in plates]
        self._label_keys()
        trays = host.people if host.table == "open" else ()
        self.picture = TablePicture(director.paint, plates, host.view(), min(host.people), trays)
        self.input = RoundInput(self.app, host, self.picture, self.devices, self.commands)
        self._animator = Animator(self.picture, director.speaker.play)
        self._state: object = None
        self._note, self._note_until, self._note_outlasts = Prompt(""), -inf, False
        self._opening = ""
        self._called_turn = False
        self.sync()

    def _label_keys(self) -> None:
        for seat, device in self.devices.items():
            self.plates[seat].keys = key_labels(self.app.director.devices, device)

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

    def handle(self, event: Input) -> None:
        self.picture.now = self._clock()
        if isinstance(event, Press):
            self.input.press(event)
        elif isinstance(event, Pointer):
            self.input.point(event)
        elif event == Signal("focus lost"):
            self.commands["pause"][1]()
        self.sync()

    def update(self, now: float) -> bool:
        if self._warmed != (paint := self.picture.paint).edition:
            self.picture.fit_window()
            self._warmed, rules = paint.edition, self.picture.view.rules
            self.app.director.chores.append(warm_up(paint, self.picture.layout, rules))
        if self._at_rest and not self.picture.has_more_to_do:
            self.picture.now = self._clock()
            return False
        host = self.host
        if self.lets_time_pass():
            host.update()
        changed = self.sync()
        lit = any(self.picture.now < until for plate in self.plates for until in plate.lit)
        moving = self.picture.update(self._clock()) or changed or lit or host.hold() is not None
        waits = host.is_shown and host.next_due() is None
        self._at_rest = waits and not moving  # until the next press
        return moving

    def sync(self) -> bool:
        """Pass on what the host has to tell. Returns whether there was anything."""
        host, picture, cover = self.host, self.picture, self.host.cover
        picture.now, self._at_rest = self._clock(), False
        news = host.notices()
        bottom = picture.home if cover is None else cover.open
        bottom = cover.ready_to_open() if cover and bottom is None else bottom
        state = (host.changes, host.showing(), bottom, host.asking)
        changed, self._state = state != self._state, state
        if changed and not self._note_outlasts:
            self._note_until = -inf  # a refusal says something about a hand that may now be shut
        picture.cover_all_but(host.showing())
        for notice in news:
            self._hear(notice)
        if changed:
            picture.show(host.view(), bottom)
            self.input.steering.view_changed()
        for seat, plate in enumerate(self.plates):
            plate.bench = host.bench(seat)
            plate.has_unseen_cards = (
                cover is not None and seat in cover.unseen and not cover.first_looks
            )
        picture.looker = bottom if cover and (cover.is_looking or cover.is_lingering) else None
        self._call_turn()
        self.input.follow()
        return changed or bool(news)

    def _call_turn(self) -> None:
        is_mine = self.host.table == "solo" and self.input.steering.is_on_turn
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
                    self._opening = words.opening(event, self.names, picture.view.rules)
            case notices.Refused(seat, refusal, card):
                play("refuse")
                reason = (
                    refusal.reason if alone else words.addressed(self.names[seat], refusal.reason)
                )
                self.note(Prompt(reason, colour=ALARM))
                if card:
                    picture.shake(seat, card)
            case notices.TooSlow(seat, margin):
                play("refuse")
                if alone:
                    self.note(Prompt(words.too_slow(margin), colour=GOLD), outlasts_moves=True)
                else:
                    picture.say(seat, words.too_slow(margin), PAPER, now, 18)
            case notices.Benched(seat):
                play("bench")
                picture.say(seat, words.FALSE_JUMP, ALARM, now)
                if alone:
                    self.note(Prompt(words.BENCHED, colour=ALARM), outlasts_moves=True)
            case notices.NotYet(seat, why):
                picture.say(seat, words.NOT_YET[why], PAPER, now, 18)
            case notices.LaidFaceDown(seat, card):
                play("draw")
                picture.lay_face_down(seat, card, 300)
            case notices.Chime():
                play("chime")

    def note(self, prompt: Prompt, *, outlasts_moves: bool = False) -> None:
        self._note, self._note_outlasts = prompt, outlasts_moves
        self._note_until = self.picture.now + _NOTE

    def prompt(self) -> Prompt | None:
        host, picture, names, settings = self.host, self.picture, self.names, self.app.settings
        view, steering = picture.view, self.input.steering
        if host.paused or view.winner is not None:
            return None
        if picture.now < self._note_until:
            return self._note
        if picture.now < picture.opens_at:
            return None
        return (
            prompts.for_a_race(host, view, names, settings)
            or prompts.for_the_room(host, view, names)
            or prompts.for_the_turn(host, view, names, steering, settings)
        )

    def aside(self) -> str:
        """A quieter line above the prompt: what a card does, or who starts and why."""
        picture, card = self.picture, self.input.steering.pointed_card()
        if self.host.paused or picture.now < picture.opens_at or picture.view.winner is not None:
            return ""
        if card:
            return words.explain(card, picture.view.rules, picture.view.seats)
        return self._opening if len(self.host.history) == 1 else ""

    def draw(self, canvas: Canvas) -> None:
        picture, host, steering = self.picture, self.host, self.input.steering
        picture.fit_window()
        layout = picture.layout
        canvas.text(self.heading, (layout.margin, 33), 18, canvas.theme.muted, width=900)
        choices, swaps = host.choices(), self.input.swaps()
        picture.draw(canvas, with_centre=bool(swaps) or not choices)  # the picker hides it
        for spot in self.input.hotspots():
            spot.draw(canvas, steering.pointer)
        if aside := self.aside():
            hud.draw_aside(canvas, aside, layout.prompt)
        if prompt := self.prompt():
            hud.draw_prompt(canvas, prompt, self.app.label(prompt.control), layout.prompt)
        if (hold := host.hold()) and not host.paused:
            hud.draw_hold(canvas, (hold[1] - host.now()) / (hold[1] - hold[0]), layout.prompt)
        if swaps:
            picker.draw_swaps(
                canvas,
                layout,
                choices,
                steering.pointer or layout.plates[swaps[0]].center,
                steering.hint,
            )
        elif choices:
            picker.draw_colours(
                canvas, layout, choices, steering.pointer, steering.hint, self.app.label
            )
        picture.draw_effects(canvas)
