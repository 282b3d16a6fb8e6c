"""The challenges: a day's puzzles and deal, the tour, the streak and the calendar."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date, timedelta
from functools import partial

import pygame
from pygame import FRect

from game.animals import ANIMALS, Animal
from game.coach import Work
from game.coach.puzzles import of_the_day
from game.rules import Card
from game.solo import daily
from game.solo.posing import look_for_misses
from game.solo.progress import Progress
from game.solo.puzzles import SOLVED, DayPuzzle, Mark, five_of
from game.solo.tour import MOST_STARS
from game.ui.kit.drawing import GOLD, INK, MINT, PAPER, Canvas
from game.ui.kit.pages import Button, Column, Frame, Label, Part, Row, Stepper, Tile, footer, muted
from game.ui.kit.pages.layout import space
from game.ui.shell import App
from game.ui.table import art
from game.ui.table.characters.figure import Figure
from game.ui.table.characters.moods import Mood
from game.words import Text, dates
from game.words.alone import daily as daily_words
from game.words.alone import puzzles as words
from game.words.alone.tour import EVERY_STAR, TOUR
from game.words.common import CARDS, GAME, OUT_OF, dotted
from game.words.letters import plain
from game.words.names import PRESETS
from game.words.setup.menus import CHALLENGES

from .big_cards import Pose, draw_animal
from .calendar import month_grid
from .daily import DailyPage, grade, streak_badge
from .puzzles import PuzzleOpener, draw_mark
from .solo import lone_person, numbered, star, state_text
from .tour import open_tour

_FURTHEST_BACK = timedelta(days=366)  # unless something was played before
_CARD = 52


class ChallengesPage(PuzzleOpener):
    """It shows today, or the day that was picked in its calendar."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picked: date | None = None
        self._turned_to: date | None = None
        self._hands: dict[DayPuzzle, Sequence[Card]] = {}

    @property
    def day(self) -> date:
        return min(self._picked or self.today, self.today)

    @property
    def _month(self) -> date:
        return (self._turned_to or self.day).replace(day=1)

    def on_progress(self) -> None:
        self.refresh()
        if self.app.progress.current:
            self.job.start(self._work(self.app.progress.current))
            self.focus_first()

    def _work(self, progress: Progress) -> Work[None]:
        """The quickest first. Each part shows as soon as it is done."""
        for task in five_of(self.day):
            if task not in self._hands:
                hand = (yield from of_the_day(*task)).position.hands[0]
                for card in hand:
                    art.face(self.director.paint, card, _CARD)
                    yield
                self._hands[task] = hand
                self.director.redraw()
        if result := progress.days.get(self.day):
            yield from grade(self.app, result)
            self.has_news = True
        due = progress.misses_due(self.today)
        for at, _ in enumerate(look_for_misses(self.app.progress.index, progress)):
            if at % 500 == 0 and due != (due := progress.misses_due(self.today)):
                self.has_news = True
            yield
        self.has_news |= due != progress.misses_due(self.today)
        pars = self.app.progress.pars
        for day, each in sorted(progress.days.items(), reverse=True):
            if each.is_played_out and day.replace(day=1) == self._month and day not in pars.known:
                yield from pars.work_out(day)
                self.has_news = True

    def build(self) -> Part:
        known = self.app.progress.latest
        progress, cards = known or Progress(), [self._deal(known), self._tour(known)]
        left = Column([self._puzzles(progress), Row(cards, gap=18, grow=1)], gap=18, grow=1)
        shared = self._line_to_share(progress)
        note = words.KEEP_THE_STREAK if self.day == self.today else words.NO_STREAK_FOR_IT
        copy = [Button(words.COPY, partial(self._copy, shared), width=160)] if shared else []
        line = Label(self.app.progress.note or shared or note, 19, PAPER if shared else None)
        line.anchor = "right" if shared else "left"
        body = Row([left, self._calendar(progress)], gap=18)
        corner = streak_badge(known) if known else None
        return self.page(CHALLENGES, body, footer([self.back_button()], line, copy), corner)

    def _puzzles(self, progress: Progress) -> Part:
        solving, is_today = progress.solving, self.day == self.today
        unsolved, due = solving.unsolved(self.day), progress.misses_due(self.today)
        tiles = [
            PuzzleTile(
                words.IN_THE_STREAM(number=task.number),
                partial(self.open_puzzle, task),
                task=task,
                hands=self._hands,
                mark=solving.mark(task),
                first=[task] == unsolved[:1],
                grow=1,
            )
            for task in five_of(self.day)
        ]
        small = partial(Button, size=19, height=46, first=True, widest=300)
        more = (
            [small(words.MISSES(count=len(due)), partial(self.open_puzzle, due[0]))] if due else []
        )
        if is_today and not unsolved:
            stream = partial(self.open_puzzle, solving.next_in_the_stream())
            more.append(small(words.ENDLESS, stream, primary=True))
        for button in more:
            button.first = not unsolved
        title = Label(words.GO_OUT_NOW, 32, PAPER, "Black", one_line=True)
        when = Label(words.TODAY if is_today else dates.day_name(self.day), 22, GOLD, "Bold")
        rating = Label(words.RATING(number=solving.rating), 20, None, "Bold", anchor="right")
        parts = [
            Row([title, when, space(), rating], gap=18),
            Row(tiles, gap=14, grow=1),
            Row([Label(words.TASK, 19, None, widest=0, grow=1), *more], height=46),
        ]
        return Column(parts, gap=14, pad=(22, 16), frame=Frame(), height=412)

    def _deal(self, progress: Progress | None) -> Part:
        day, result = self.day, progress.days.get(self.day) if progress else None
        share = result.good_share if result else None
        rival = daily.line_up(day, lone_person(self.app.settings)).seats[1]
        state = state_text(result) if share is None else daily_words.GOOD_SHARE(share=share)
        return AnimalTile(
            daily_words.DAILY_DEAL,
            lambda: self.director.push(DailyPage(self.app, day)),
            detail=state if progress else "",
            animal=ANIMALS[rival.name],
            foot=PRESETS[daily.preset(day)],
            is_new=progress is not None and not result,
            first=not (result and result.is_over),
            grow=1,
        )

    def _tour(self, progress: Progress | None) -> Part:
        table = progress.stars.next_table() if progress else None
        tile = AnimalTile(TOUR, partial(open_tour, self.app, table), animal=Animal.FOX, grow=1)
        if progress:
            tile.detail = numbered(table) if table else EVERY_STAR
            tile.foot, tile.has_star = OUT_OF(part=progress.stars.total, whole=MOST_STARS), True
            tile.animal = table.rivals[0][0] if table else tile.animal
        return tile

    def _calendar(self, progress: Progress) -> Part:
        pars = self.app.progress.pars.known
        parts = [
            Stepper("", dates.month_name(self._month), self.scroll, height=48),
            month_grid(self._month, self.today, self.day, progress, pars, self._pick),
            muted(daily_words.CALENDAR_KEY, 16, anchor="centre"),
        ]
        return Column(parts, gap=8, pad=(18, 16), frame=Frame(), width=530, widest=0)

    def _pick(self, day: date) -> None:
        self._picked = None if day == self.today else day
        self._go_on_working()

    def scroll(self, steps: int) -> None:
        played = (self.app.progress.latest or Progress()).days
        first = min([self.today - _FURTHEST_BACK, *played]).replace(day=1)
        if self._month > first if steps < 0 else self._month < self.today.replace(day=1):
            self._turned_to = self._month + timedelta(days=31 if steps > 0 else -1)
            self._go_on_working()

    def _go_on_working(self) -> None:
        if progress := self.app.progress.current:
            self.job.start(self._work(progress))

    def _line_to_share(self, progress: Progress) -> Text:
        """It names no card."""
        marks = [progress.solving.mark(task) for task in five_of(self.day)]
        solved, result = sum(mark in SOLVED for mark in marks), progress.days.get(self.day)
        parts: list[Text] = []
        if solved:
            clean = marks.count("clean")
            parts.append(words.SHARED_PUZZLES(solved=solved, total=len(marks), clean=clean))
        if result and (share := result.good_share) is not None:
            said = words.SHARED_HELPED_DEAL if result.is_helped else words.SHARED_DEAL
            parts.append(said(share=share))
        if parts and self.day == self.today and (streak := progress.streak(daily.now())):
            parts.append(daily_words.STREAK(count=streak))
        return dotted(GAME, dates.full_date(self.day), *parts) if parts else ""

    def _copy(self, line: Text) -> None:
        try:
            pygame.scrap.put_text(plain(self.director.paint.say(line)).replace("  ", " "))
        except pygame.error:
            self.director.toast(words.NOT_COPIED)
        else:
            self.director.toast(words.COPIED)


@dataclass(eq=False)
class PuzzleTile(Tile):
    """Its hand, sorted as at the table, which lies face down until it has been made."""

    _: KW_ONLY
    task: DayPuzzle
    hands: Mapping[DayPuzzle, Sequence[Card]]
    mark: Mark

    def draw(self, canvas: Canvas) -> None:
        rect, size = self.rect, self.task.size
        self._frame(canvas)
        step = min(22, (rect.width - _CARD - 18) / (size - 1))
        for place, card in enumerate(self.hands.get(self.task) or [None] * size):
            out = place - (size - 1) / 2
            image = art.face(canvas.paint, card, _CARD) if card else art.back(canvas.paint, _CARD)
            canvas.put(image, (rect.centerx + step * out, rect.top + 66 + (step * out) ** 2 / 220))
        line = FRect(rect.left + 8, rect.top + 126, rect.width - 16, 36)
        canvas.write(CARDS(count=size), line, 24, PAPER, "Black", "centre")
        if self.mark == "untried":
            canvas.pill(words.MARKS[self.mark], (rect.centerx, rect.bottom - 52), 17, MINT)
            return
        draw_mark(canvas, self.mark, (rect.centerx, rect.bottom - 74), 36)
        line = line.move_to(height=46, bottom=rect.bottom - 6)
        canvas.write(words.MARKS[self.mark], line, 16, canvas.theme.muted, anchor="centre")


@dataclass(eq=False)
class AnimalTile(Tile):
    """The first rival of a table, beside how things stand."""

    _: KW_ONLY
    animal: Animal
    foot: Text = ""
    has_star: bool = False  # before its foot
    is_new: bool = False

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        self._frame(canvas)
        figure, pose = Figure(rect.left + 96, rect.centery - 18, 0.54), Pose(self.has_focus)
        draw_animal(canvas, self.animal, figure, Mood.CALM, pose, [None] * 3)
        room = FRect(rect.left + 186, rect.top + 20, rect.width - 202, 52)
        canvas.write(self.label, room, 30, PAPER, "Black")
        room = room.move_to(top=room.bottom, height=rect.height - 140)
        if self.is_new:
            canvas.pill(words.MARKS["untried"], room.midleft, 19, MINT, INK, anchor="left")
        else:
            canvas.write(self.detail, room, 24, GOLD, "Bold")
        room = room.move_to(top=room.bottom, height=44)
        if self.has_star:
            canvas.put(star(canvas.paint, 30, GOLD), room.midleft, "left")
            room = room.move_to(left=room.left + 38, width=room.width - 38)
        canvas.write(self.foot, room, 20, canvas.theme.muted, "Bold")
