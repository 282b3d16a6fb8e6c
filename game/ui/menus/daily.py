"""A daily deal: its table before the try, and afterwards how well you chose and what came of it."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.animals import Animal
from game.coach import Work
from game.room.screen import Finale
from game.seats.line_up import likeness
from game.solo import daily
from game.solo.earned import Par
from game.solo.par import grade_choices
from game.solo.progress import CHOICES, DailyTry, Grade, Progress, daily_try
from game.ui.kit.drawing import ALARM, GOLD, INK, MINT, PAPER, Canvas, Point
from game.ui.kit.pages import Button, Drawing, Label, muted
from game.ui.kit.pages.layout import Column, Frame, Grid, Part, Row, footer, space
from game.ui.play.review.page import review_match
from game.ui.play.sheets import RulesSheet
from game.ui.play.window import begin_match, resume_match
from game.ui.shell import App, main_button
from game.ui.shell.client import Client
from game.ui.table.characters.figure import Figure
from game.ui.table.characters.moods import Mood
from game.words import Text, dates
from game.words.alone import daily as words
from game.words.alone.puzzles import NO_STREAK_FOR_IT
from game.words.alone.review import PERCENT, REVIEW
from game.words.alone.tour import NOT_STORED
from game.words.common import CONTINUE, POINTS, ROUND_NUMBER, RULES, dotted
from game.words.names import PRESETS, YOU
from game.words.setup.menus import CHALLENGES

from .big_cards import Pose, draw_animal
from .solo import ProgressPage, flame, lone_person, stars
from .tour import FixedResult

_centred = partial(Label, anchor="centre", widest=0)
_GRADES: dict[Grade, Text] = {"good": words.GOOD, "slip": words.SLIP, "mistake": words.MISTAKE}


def grade(app: App, result: DailyTry) -> Work[None]:
    if result.is_played_out:
        yield from app.progress.index.work_out(result.match, CHOICES, grade_choices)


def streak_badge(progress: Progress) -> Part:
    if not (days := progress.streak(daily.now())):
        return Label(words.NO_STREAK, 24, None, "Bold", anchor="right", one_line=True)
    fire = Drawing(lambda canvas, rect: canvas.put(flame(canvas.paint, 46), rect.center), width=46)
    return Row([fire, Label(words.STREAK(count=days), 30, GOLD, "Black", one_line=True)], gap=8)


class _DealPage(ProgressPage):
    """While it is open, the Expert judges the try, and then plays the same deals."""

    day: date

    def result(self) -> DailyTry | None:
        progress = self.app.progress.latest
        return progress.days.get(self.day) if progress else None

    def on_progress(self) -> None:
        self.job.start(self._work())
        self.refresh()
        self.focus_first()

    def _work(self) -> Work[None]:
        if (result := self.result()) and result.is_played_out:
            yield from grade(self.app, result)
            self.has_news = True
            yield from self.app.progress.pars.work_out(self.day)
            self.has_news = True

    @property
    def name(self) -> Text:
        return dotted(words.DAILY_DEAL, dates.day_name(self.day))

    def verdict(self, result: DailyTry) -> Part:
        if not result.is_played_out:
            return Row([_centred(words.COUNTS_NOTHING, 26, grow=1)], frame=Frame(), grow=1)
        par = self.app.progress.pars.known.get(self.day)
        return Row([_choices(result), _cards(result, par)], gap=18, grow=1)

    def afterwards(
        self, result: DailyTry, leaving: Callable[..., Callable[[], object]]
    ) -> list[Button]:
        retry = Button(words.RETRY, leaving(partial(self.deal, is_retry=True)), width=240)
        retry.detail = words.DOES_NOT_COUNT
        review = main_button(REVIEW, partial(review_match, self.app, result.match.path))
        return [retry, review] if result.match.rounds else [retry]

    def deal(self, *, is_retry: bool = False) -> None:
        day, line_up = self.day, daily.line_up(self.day, lone_person(self.app.settings))
        occasion = daily.occasion(day, is_late=day < self.today, is_retry=is_retry)
        begin_match(self.app, line_up, seed=daily.seed(day), occasion=occasion)


class DailyPage(_DealPage):
    def __init__(self, app: App, day: date) -> None:
        super().__init__(app)
        self.day, self._line_up = day, daily.line_up(day, lone_person(app.settings))

    def build(self) -> Part:
        progress, result = self.app.progress.latest, self.result()
        body = self.verdict(result) if result and result.is_over else self._table()
        rules = Button(RULES, lambda: self.director.push(RulesSheet(self.app, self._line_up)))
        ways_on = self._ways_on(result)
        is_late = self.day < self.today and not result
        note = muted(self.app.progress.note or (NO_STREAK_FOR_IT if is_late else ""))
        foot = footer([self.back_button(first=not ways_on), rules], note, ways_on)
        return self.page(self.name, body, foot, streak_badge(progress) if progress else None)

    def _table(self) -> Part:
        def draw(canvas: Canvas, rect: FRect) -> None:
            for seat, mood, side in ((1, Mood.CALM, -1), (2, Mood.SMUG, 1)):
                figure = Figure(rect.centerx + 190 * side, rect.centery - 20, 1.1)
                animal = likeness(self._line_up.seats, seat)
                draw_animal(canvas, animal, figure, mood, Pose(), [None] * 5)

        lines = [
            _centred(PRESETS[daily.preset(self.day)], 40, GOLD, "Black"),
            _centred(words.WHAT_IT_IS, 24),
        ]
        return Column([Drawing(draw, grow=1), *lines], pad=(200, 30), frame=Frame())

    def _ways_on(self, result: DailyTry | None) -> list[Button]:
        """Nothing is dealt until it is known that the day's try has not begun."""
        if not self.app.progress.current:
            return []
        if not result:
            return [main_button(words.DEAL, self.deal)]
        if not result.is_over:
            return [main_button(CONTINUE, partial(resume_match, self.app, result.match.path))]
        return self.afterwards(result, lambda then: then)


class DailyResult(_DealPage, FixedResult):
    def __init__(
        self, client: Client, finale: Finale, day: date, menu: Callable[[], object]
    ) -> None:
        """`menu` opens the page of the challenges."""
        super().__init__(client, finale)
        self.day, self._path, self._menu = day, finale.path, menu

    def result(self) -> DailyTry | None:
        own = (each for each in self.app.progress.index.files() if each.name == self._path.name)
        match = next(own, None) if self.app.progress.current else None
        return daily_try(match, self.day) if match and match.is_retry else super().result()

    def build(self) -> Part:
        progress, result = self.app.progress.current, self.result()
        body: Part = muted(self.app.progress.note or NOT_STORED, 24, anchor="centre", grow=1)
        ways_on: list[Button] = []
        if progress and result and result.is_over:
            body, ways_on = self.verdict(result), self.afterwards(result, self.leading_to)
        menu = Button(CHALLENGES, self.leading_to(self._menu), width=200)
        corner = streak_badge(progress) if progress else None
        foot = footer([menu], muted(dotted(self.heading, *self.totals()), 20), ways_on)
        return self.page(self.name, body, foot, corner)

    def back(self) -> None:
        self.client.leave(self._menu)


def _choices(result: DailyTry) -> Part:
    grades, share = result.grades, result.good_share
    parts: list[Part] = [_centred(words.HOW_YOU_CHOSE, 30, PAPER, "Black")]
    if grades is None or share is None:
        parts.append(_centred(words.JUDGING if grades is None else words.NO_CHOICES, 24, None))
        parts[-1].grow = 1
    else:
        flat = [grade for each in grades for grade in each]
        rows = [
            Row([muted(ROUND_NUMBER(number=number)), Drawing(partial(_draw_grades, each), grow=1)])
            for number, each in enumerate(grades, 1)
        ]
        for row in rows:
            row.height, row.gap = 44, 24
        key = (
            part
            for each, name in _GRADES.items()
            for part in (Drawing(partial(_draw_grades, [each]), width=30), muted(name, 18), Part())
        )
        good = words.GOOD_CHOICES(good=flat.count("good"), count=len(flat))
        figure = [
            _centred(PERCENT(share=share), 130, GOLD, "Black", height=170),
            _centred(good, 28, PAPER, "Bold"),
            _centred(words.WITH_HELP, 20, None) if result.is_helped else None,
        ]
        coach = Drawing(partial(_draw_coach, "mistake" not in flat), width=280)
        parts += [
            Row([coach, Column([space(), *figure, space()], gap=6, grow=1)], grow=1),
            Grid(rows, gap=4),
            Row([space(), *key, space()], height=40),
        ]
    return Column(parts, gap=10, pad=(40, 26), frame=Frame(24, GOLD, 2), grow=2)


def _draw_coach(is_pleased: bool, canvas: Canvas, rect: FRect) -> None:
    figure = Figure(rect.centerx, rect.centery - 20, 0.8)
    draw_animal(canvas, Animal.OWL, figure, Mood.CALM, Pose(cheers=is_pleased))


def _draw_grades(grades: Sequence[Grade], canvas: Canvas, rect: FRect) -> None:
    """Each has a shape of its own."""
    step = min(36, rect.width / max(1, len(grades)))
    for place, each in enumerate(grades):
        at: Point = rect.left + step * (place + 0.5), rect.centery
        size = round(step * 0.8)
        if each == "good":
            canvas.dot(at, size * 0.8, MINT)
        else:
            rect_at = FRect(0, 0, size, size).move_to(center=at)
            canvas.box(rect_at, ALARM if each == "mistake" else GOLD, size / 5)
            canvas.text("!" if each == "mistake" else "?", at, size * 0.7, INK, "Black", "centre")


def _cards(result: DailyTry, par: Par | None) -> Part:
    has_star = result.beats(par)
    experts = _centred(words.WORKING, 20, None, grow=1)
    parts = [
        _centred(words.WHAT_THE_CARDS_DID, 24, None, "Bold"),
        _figures(YOU, result.points, result.rounds_won),
        _figures(words.EXPERT, par.points, par.rounds_won) if par else experts,
        Row([space(), stars([True], 48), space()]) if has_star else None,
        _centred(_lead(result, par), 22, GOLD if has_star else PAPER, "Bold", height=70),
    ]
    return Column(parts, gap=14, pad=(24, 26), frame=Frame(), grow=1)


def _figures(whose: Text, points: int, rounds_won: float) -> Part:
    lines = [
        _centred(whose, 20, None, "Bold"),
        _centred(POINTS(count=points), 38, PAPER, "Black", grow=1),
        _centred(words.ROUNDS_WON(number=rounds_won), 18, None),
    ]
    return Column(lines, gap=2, pad=(14, 16), frame=Frame(18), grow=1)


def _lead(result: DailyTry, par: Par | None) -> Text:
    if result.match.is_retry:
        return words.ONLY_A_RETRY
    if not par:
        return ""
    lead = result.points - par.points
    return (words.AHEAD if lead > 0 else words.BEHIND)(count=abs(lead)) if lead else words.LEVEL
