"""A puzzle on the real table, and what follows when it is solved."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from itertools import islice
from math import inf

from pygame import FRect

from game.coach import Work
from game.coach.attempt import Attempt, DeadEnd
from game.records import RecordError
from game.room.screen import Prompt
from game.rules import Card, View
from game.solo.posing import pose
from game.solo.progress import Progress
from game.solo.puzzles import DayPuzzle, Mark, Miss, StreamPuzzle, Task, five_of, mark_for
from game.ui.kit.devices import ButtonPress, Input, Pointer
from game.ui.kit.drawing import ALARM, GOLD, INK, MINT, PAPER, Canvas, Point
from game.ui.kit.pages import (
    Column,
    Drawing,
    Frame,
    Label,
    Part,
    Row,
    centred,
    footer,
    muted,
    space,
)
from game.ui.play.round.hud import Commands
from game.ui.play.round.scene import RoundScene
from game.ui.play.sheets import RulesSheet
from game.ui.shell import MARGINS, App, Dialog, main_button
from game.ui.shell.client import Client
from game.ui.shell.progress import Job
from game.ui.table import art
from game.words import Text, common, dates
from game.words.alone import puzzles as words
from game.words.play import prompts
from game.words.play.table import HINT
from game.words.setup.menus import CHALLENGES

from .solo import ProgressPage, lone_person, star, tick

_THOUGHTS = 4  # steps in a frame
_WRONG, _CHEER = 900, 1100  # milliseconds until a wrong card is taken back, and after the last
_PANEL = 400


class PuzzleOpener(ProgressPage):
    """A page that leads to puzzles. They are made between its frames."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._posing = Job(app.director)
        self._posed: tuple[Task, Attempt] | None = None

    def open_puzzle(self, task: Task) -> None:
        self._posing.start(self._pose(task))

    def suspend(self) -> None:
        self.job.cancel()
        self._posing.cancel()

    def leave(self) -> None:
        self.suspend()

    def _pose(self, task: Task) -> Work[None]:
        try:
            attempt = yield from pose(task, lone_person(self.app.settings), self.app.new_seed())
        except RecordError as error:
            self.director.toast(error.text)
        else:
            self._posed = task, attempt

    def update(self, now: float) -> bool:
        posed, self._posed = self._posed, None
        if posed:
            self.sit_down(PuzzleTable(self.app, *posed))
        return posed is not None or super().update(now)

    def sit_down(self, table: "PuzzleTable") -> None:
        self.director.push(table)


class PuzzleTable(RoundScene):
    def __init__(self, app: App, task: Task, attempt: Attempt) -> None:
        client = Client(app)
        client.room.pose(attempt)
        self.task, self.attempt = task, attempt
        self._thinking: Iterator[None] = iter(())
        self._goes_on_at = inf  # after a wrong move, or the last
        self._panel: tuple[object, list[Part]] = None, []
        super().__init__(client, {})
        self.heading, self._notes = title_of(task), _notes(task, self.sight.view, attempt.seat)

    def commands(self) -> Commands:
        app, line_up = self.app, self.attempt.line_up
        return {
            "hint": (HINT, self.attempt.ask_for_a_hint),
            "rules": (common.RULES, lambda: app.director.push(RulesSheet(app, line_up))),
            "pause": (common.PAUSE, self._pause),
        }

    def _pause(self) -> None:
        answers = (common.RESUME, None), (words.LEAVE, self.app.director.pop)
        self.app.director.push(Dialog(self.app, words.PAUSED, *answers))

    def handle(self, event: Input) -> None:
        """Nothing is played on a wrong card. A press only takes it back sooner."""
        is_a_click = isinstance(event, Pointer) and event.kind == "down"
        is_a_key = isinstance(event, ButtonPress) and event.name != "pause"
        if self.attempt.must_go_back and (is_a_click or is_a_key):
            self._take_back()
        else:
            super().handle(event)

    def _take_back(self) -> None:
        self._goes_on_at = inf
        self.client.room.pose(self.attempt)
        self.sync()

    def update(self, now: float) -> bool:
        attempt, director = self.attempt, self.app.director
        before = attempt.hint, attempt.dead_end
        if sum(1 for _ in islice(self._thinking, _THOUGHTS)) < _THOUGHTS:
            self._thinking = attempt.think()
            next(self._thinking, None)
        self.app.tell_once(attempt.fault)
        if self._goes_on_at == inf and (attempt.must_go_back or attempt.is_solved):
            self._goes_on_at = now + (_CHEER if attempt.is_solved else _WRONG)
            if attempt.must_go_back:
                director.speaker.play("refuse")
        elif now >= self._goes_on_at and attempt.is_solved:
            director.push(Solved(self.app, self))
            return True
        elif now >= self._goes_on_at:
            self._take_back()
        self.client.room.update(lets_time_pass=attempt.lets_play_go_on)
        if self.input.steering.hint != attempt.hint:
            self.input.steering.hint = attempt.hint
            self.sync()
        return super().update(now) or before != (attempt.hint, attempt.dead_end)

    def prompt(self) -> Prompt | None:
        attempt, usual = self.attempt, super().prompt()
        if attempt.must_go_back or attempt.is_solved:
            return None
        if attempt.hint:
            said = prompts.hint(attempt.hint, self.sight.view, self.picture.cast)
            return Prompt(said, tone="good")
        if usual and usual.tone == "plain" and not self.sight.choices:
            return Prompt(words.TAKEN_BACK if attempt.dead_end else words.TASK)
        return usual

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        dead_end = self.attempt.dead_end
        if self._panel[0] != (state := (dead_end, canvas.paint.edition)):
            panel = _why_it_ends(dead_end) if dead_end else _briefing(self._notes)
            height = panel.wanted_height(canvas.paint, _PANEL)
            panel.place(canvas.paint, FRect(self.picture.layout.margin, 60, _PANEL, height))
            self._panel = state, list(panel.walk())
        if dead_end or self.sight.view.seats == 2:  # or else somebody sits there
            for part in self._panel[1]:
                part.draw(canvas)


def title_of(task: Task) -> Text:
    match task:
        case DayPuzzle(day, number):
            place = words.NUMBERED(number=number, total=len(five_of(day)))
            return common.dotted(dates.day_name(day), place)
        case StreamPuzzle(number):
            return common.dotted(words.ENDLESS, words.IN_THE_STREAM(number=number))
        case Miss():
            return common.dotted(words.OWN_MISS, dates.day_name(task.day))


def _notes(task: Task, view: View, seat: int) -> list[Text]:
    """The rules on which this hand turns."""
    hand, rules = view.hands[seat], view.rules
    notes = {
        words.SEVERAL: rules.several,
        words.DRAW_FOUR: rules.draw_four != "free" and any(card.can_bluff for card in hand),
        words.SWEEP: any(card.sweeps for card in hand),
        words.SKIP_ALL: any(card.skips_all for card in hand),
    }
    first = words.KEEPS_THE_TURN
    if isinstance(task, Miss):
        first = words.FROM_A_MATCH(date=dates.day_name(task.day))
    return [first, *(note for note, applies in notes.items() if applies)]


def _briefing(notes: Sequence[Text]) -> Part:
    title = Label(words.GO_OUT_NOW, 30, GOLD, "Black", one_line=True)
    lines = [Label(note, 19, MINT if place else PAPER) for place, note in enumerate(notes)]
    return Column([title, *lines], gap=8, pad=(22, 16), frame=Frame(22, GOLD, 2))


def _why_it_ends(end: DeadEnd) -> Part:
    parts: list[Part] = [Label(words.RUN_ENDS, 24, ALARM, "Black")]
    for caption, cards in ((words.LAID, end.laid), (words.LEFT, end.left)):
        if cards:
            parts += [muted(caption, 16), cards_in_a_row(cards, 42, is_centred=False)]
    parts.append(Label(end.why, 20, weight="Bold"))
    return Column(parts, gap=6, pad=(22, 16), frame=Frame(22, ALARM, 2))


def cards_in_a_row(cards: Sequence[Card], width: float, *, is_centred: bool = True) -> Part:
    def draw(canvas: Canvas, rect: FRect) -> None:
        step = min(width + 6, (rect.width - width) / max(1, len(cards) - 1))
        left = rect.centerx - step * (len(cards) - 1) / 2 if is_centred else rect.left + width / 2
        for place, card in enumerate(cards):
            canvas.put(art.face(canvas.paint, card, width), (left + step * place, rect.centery))

    return Drawing(draw, height=width * art.TALL)


def draw_mark(canvas: Canvas, mark: Mark, at: Point, size: float) -> None:
    """Each has a shape of its own: a star, a tick, a question mark or a ring."""
    if mark == "clean":
        canvas.put(star(canvas.paint, size * 1.15, GOLD), at)
    elif mark in ("hinted", "retried"):
        canvas.dot(at, size * 0.9, MINT)
        if mark == "hinted":
            canvas.text("?", at, size * 0.6, INK, "Black", "centre")
        else:
            canvas.put(tick(canvas.paint, size * 0.62, INK), at)
    else:
        ring = FRect(0, 0, size * 0.7, size * 0.7).move_to(center=at)
        canvas.box(ring, canvas.theme.panel, size, canvas.theme.muted, 2)


def next_task(progress: Progress, today: date, after: Task | None = None) -> Task | None:
    """The day's five, then the misses that have come back, and then the stream."""
    solving, day = progress.solving, after.day if isinstance(after, DayPuzzle) else today
    if isinstance(after, StreamPuzzle):
        return solving.next_in_the_stream(after.number)
    left = [each for each in solving.unsolved(day) if each != after]
    if isinstance(after, DayPuzzle):
        left.sort(key=lambda each: each.number < after.number)
    if left and not isinstance(after, Miss):
        return left[0]
    due = [each for each in progress.misses_due(today) if not after or each.name != after.name]
    if day != today:
        return None
    return due[0] if due else left[0] if left else solving.next_in_the_stream()


class Solved(PuzzleOpener):
    is_overlay = True

    def __init__(self, app: App, table: PuzzleTable) -> None:
        super().__init__(app)
        self._table, self._task, self._attempt = table, table.task, table.attempt
        before = app.progress.latest
        self._rating_before = before.solving.rating if before else None

    def on_progress(self) -> None:
        self.refresh()
        self.focus_first()

    def build(self) -> Part:
        attempt, task, progress = self._attempt, self._task, self.app.progress.current
        mark = mark_for(is_solved=True, is_hinted=attempt.is_hinted, went_wrong=attempt.went_wrong)
        if progress and not isinstance(task, Miss) and not attempt.fault:
            mark = progress.solving.mark(task)
        onward = next_task(progress, self.today, task) if progress else None
        is_last = (
            progress and isinstance(task, DayPuzzle) and not progress.solving.unsolved(task.day)
        )
        go_on = (
            [main_button(words.NEXT_PUZZLE, partial(self.open_puzzle, onward))] if onward else []
        )
        parts = [
            muted(title_of(task), 22, anchor="centre"),
            Label(words.ALL_FIVE if is_last else words.SOLVED, 60, GOLD, "Black", anchor="centre"),
            cards_in_a_row(attempt.laid, 92),
            Row([space(), _marked(mark, 44), Label(words.MARKS[mark], 26, weight="Bold"), space()]),
            self._standing(progress, mark),
            footer([self.back_button(CHALLENGES)], None, go_on),
        ]
        frame = Column(parts, gap=20, pad=(40, 32), frame=Frame(28, GOLD, 2), width=1060)
        return Column([centred(frame)], pad=MARGINS)

    def _standing(self, progress: Progress | None, mark: Mark) -> Part:
        task = self._task
        if isinstance(task, Miss):
            said = words.STAYS_AWAY if mark == "clean" else words.COMES_BACK
            return Label(said, 22, None, anchor="centre", height=64)
        if not progress:
            return Part(height=64)
        rating = progress.solving.rating
        gain = rating - (self._rating_before or rating)
        five = five_of(task.day) if isinstance(task, DayPuzzle) else []
        parts = [
            *(_marked(progress.solving.mark(each), 34) for each in five),
            space(),
            Label(words.RATING(number=rating), 24, weight="Bold", one_line=True),
            Label(f"{gain:+}", 24, MINT if gain > 0 else ALARM, "Black") if gain else None,
            None if five else space(),
        ]
        fill = self.director.paint.theme.raised
        return Row(parts, pad=(24, 0), frame=Frame(18, fill=fill), height=64)

    def back(self) -> None:
        self.director.remove(self._table)

    def sit_down(self, table: PuzzleTable) -> None:
        self.back()
        super().sit_down(table)


def _marked(mark: Mark, size: float) -> Part:
    return Drawing(
        lambda canvas, rect: draw_mark(canvas, mark, rect.center, size), width=size, height=size
    )
