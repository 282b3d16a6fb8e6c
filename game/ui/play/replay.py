"""The replay viewer: a stored match on the same table."""

from functools import partial
from pathlib import Path

from game.live.timing import Timing
from game.records import Record, RecordError, load, replay
from game.room.setup import cycled
from game.rules import Event, View
from game.rules.events import seen_by
from game.ui.kit.devices import ButtonPress, Input
from game.ui.kit.drawing import Canvas
from game.ui.kit.pages.layout import Column, Part, Pin, Pinned, Row
from game.ui.kit.pages.widgets import Button, Slider, Stepper, Switch
from game.ui.shell import App, Page
from game.ui.table.animator import Animator
from game.ui.table.picture import TablePicture
from game.words import Text
from game.words.alone.review import REVIEW
from game.words.common import BACK, OUT_OF, PAUSE, ROUND_NUMBER, dotted
from game.words.names import table_title
from game.words.play import scores as words
from game.words.play.narrator import WON_ROUND

from .review.page import open_review
from .round import hud
from .sheets import plates_for

_SPEEDS = (0.5, 1, 2, 4)
_BETWEEN = 520  # from one action being shown to the next


def open_replay(app: App, path: Path) -> None:
    try:
        show_record(app, load(path))
    except RecordError as error:
        app.director.toast(error.text)
        if error.salvage and error.salvage.rounds:  # a damaged match, up to its last good line
            show_record(app, error.salvage)


def show_record(app: App, record: Record) -> None:
    app.tell_once(record.notice)
    if record.rounds:
        app.director.push(Replay(app, record))
    else:
        app.director.toast(words.EMPTY_RECORD)


class Replay(Page):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.record = record
        self.playing = True
        self.wants_hands = True
        self.speed: float = 1
        self._size = self.director.paint.size
        self.go_to(0, 0)

    def go_to(self, round_index: int, step: int) -> None:
        """Show the table as it was after `step` actions of a round."""
        self.round = max(0, min(len(self.record.rounds) - 1, round_index))
        stored = self.record.rounds[self.round]
        self.step = max(0, min(len(stored.steps), step))
        self._game, _ = self.record.rebuild(self.round, self.step)
        # An unfinished round may still be played on, so its hands are nobody's to see.
        self._showing = range(self._game.seats if self.wants_hands and stored.result else 0)
        line_up = stored.line_up_at(self.step)
        plates = plates_for(line_up, self.record.match(self.round).totals, line_up.alone)
        trays = self._showing[1:]
        self.picture = TablePicture(self.director.paint, plates, self._view(), 0, trays)
        self.picture.tells_turn = False  # the controls are in that corner
        self.picture.now = self.director.clock()
        self.picture.show(self._view(), 0)
        self._animator = Animator(self.picture, self.director.speaker.play)
        self._animator.drama.banter.is_on = False
        self._next_at = self.picture.now + 2 * _BETWEEN / self.speed

    def _view(self) -> View:
        view = self._game.view(self._showing)
        view.hands = {seat: view.hands[seat] for seat in self._showing}
        return view

    def forward(self) -> None:
        steps = (stored := self.record.rounds[self.round]).steps
        if self.step < len(steps):
            events = replay(self._game, steps[self.step])
            is_a_persons = (
                stored.line_up_at(self.step).seats[steps[self.step].action.seat].is_person
            )
            by_bot = is_a_persons and not stored.is_by_a_person(self.step)
            self.step += 1
            self._animate(seen_by(events, self._showing), by_bot=by_bot)
            if stored.line_up_at(self.step) != stored.line_up_at(self.step - 1):
                self.go_to(self.round, self.step)  # somebody else plays a seat from here
        elif self.round + 1 < len(self.record.rounds):
            self.go_to(self.round + 1, 0)
        else:
            self.playing = False
            self._show_final_totals()

    def _show_final_totals(self) -> None:
        match = self.record.match(self.round)
        if result := self.record.rounds[self.round].result:
            match.score(result)
        for plate, total in zip(self.picture.plates, match.totals, strict=True):
            plate.total = total

    def _animate(self, events: list[Event], *, by_bot: bool) -> None:
        timing, delay = Timing(pace=1 / self.speed), 0.0
        self.picture.now = self.director.clock()
        for event in events:
            self._animator.cue(event, delay, timing.showing(event), by_bot=by_bot)
            delay += timing.showing(event)
        self.picture.show(self._view(), 0)
        self._next_at = self.picture.now + delay + _BETWEEN / self.speed

    def build(self) -> Part:
        layout = self.picture.layout
        corner = self.on_page((layout.size[0] - layout.margin, layout.size[1] - 20))
        transport = Pin(self._transport(), 836, self.on_page(layout.prompt), by=(0.5, 0.5))
        return Pinned([transport, Pin(self._choices(), 270, corner, by=(1, 1))])

    def _transport(self) -> Part:
        steps = len(self.record.rounds[self.round].steps)
        button = partial(Button, size=19, height=44)
        main = partial(button, action=self._toggle, primary=True, first=True)
        toggles = [main(words.PLAY), main(PAUSE)]
        toggle = toggles[self.playing]
        toggle.width = max(each.wanted_width(self.director.paint) for each in toggles)
        moves, last = (OUT_OF(part=step, whole=steps) for step in (self.step, steps))
        seek = partial(self.go_to, self.round)
        parts = [
            button(words.STEP_BACK, partial(self._by_hand, -1)),
            toggle,
            button(words.STEP, partial(self._by_hand, 1)),
            Slider(moves, self.step, steps, seek, longest=last, height=44, grow=1),
        ]
        return Row(parts, gap=10)

    def _choices(self) -> Part:
        rounds = len(self.record.rounds)
        number, last = (ROUND_NUMBER(number=each) for each in (self.round + 1, rounds))
        button = partial(Button, size=19, height=42, grow=1)
        speed, go_to = words.TIMES(factor=self.speed), partial(self.go_to, step=0)
        parts = [
            Slider(number, self.round, rounds - 1, go_to, longest=last, height=42),
            Stepper(words.SPEED, speed, self._step_speed, height=42, share=0.5),
            Switch(words.SHOW_HANDS, bool(self._showing), self._show_hands, height=42),
            Row([button(REVIEW, self._review), button(BACK, self.back)], gap=8),
        ]
        return Column(parts, gap=8)

    def _review(self) -> None:
        self.playing = False
        open_review(self.app, self.record, self.round)

    def _toggle(self) -> None:
        self.playing = not self.playing

    def _by_hand(self, by: int) -> None:
        self.playing = False
        if by > 0:
            self.forward()
        elif self.step or not self.round:
            self.go_to(self.round, self.step - 1)
        else:
            self.go_to(self.round - 1, len(self.record.rounds[self.round - 1].steps))

    def _step_speed(self, by: int) -> None:
        self.speed = cycled(_SPEEDS, self.speed, by)

    def _show_hands(self, on: bool) -> None:
        self.wants_hands = on
        self.go_to(self.round, self.step)

    def handle(self, event: Input) -> None:
        match event:
            case ButtonPress("jump", pair=0, repeat=False):
                self._toggle()
                self.refresh()
            case _:
                super().handle(event)

    def update(self, now: float) -> bool:
        self.keeps_awake = self.playing
        due = self.playing and now >= self._next_at
        if due:
            self.forward()
        if due or self._size != self.director.paint.size:
            self._size = self.director.paint.size
            self.picture.fit_window()
            self.refresh()
        self.tension = self.picture.tension
        return self.picture.update(now) or due

    def twitches(self) -> bool:
        return self.picture.blinks(self.picture.now)

    def draw(self, canvas: Canvas) -> None:
        layout, line_up = self.picture.layout, self.record.rounds[self.round].line_up
        note: Text = "" if self.record.rounds[self.round].result else words.HANDS_STAY_HIDDEN
        if (winner := self._game.winner) is not None:
            note = self.picture.cast.about(winner, WON_ROUND)
        number = ROUND_NUMBER(number=self.round + 1)
        heading = dotted(words.REPLAY, table_title(line_up.title), number, note)
        self.picture.draw(canvas)
        hud.draw_heading(canvas, heading, layout.margin, layout.size[0] - layout.margin)
        self.picture.draw_effects(canvas)
        super().draw(canvas)
