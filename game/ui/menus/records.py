"""The records: what one person has done, above the matches or the figures of everybody."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import groupby
from typing import Literal, NamedTuple

from pygame import FRect, Surface

from game.animals import Animal
from game.coach.rating import Ratings
from game.records import Index, Settings, Tally
from game.records.index import added_up
from game.rules.notation import parse_cards
from game.seats.line_up import HUMAN, Seat, likeness
from game.solo.progress import Progress
from game.ui.kit.drawing import GOLD, MINT, PAPER, Canvas, Painter, picture
from game.ui.kit.pages import Button, Drawing, Label, Stepper
from game.ui.kit.pages.layout import Column, Frame, Part, Row, footer, space
from game.ui.play.window import play_alone
from game.ui.shell import Book, main_button
from game.ui.table.characters import svg
from game.ui.table.characters.figure import Figure
from game.ui.table.characters.moods import Mood
from game.words import Text
from game.words.alone import records as words
from game.words.common import NUMBER
from game.words.names import STORED_YOU, seat_name
from game.words.setup.menus import PLAY

from . import history, statistics
from .big_cards import Pose, draw_animal
from .solo import REDRAWN_EVERY, ProgressPage

_Tab = Literal["matches", "players", "rivals", "quality"]
_TABS: dict[_Tab, Text] = {
    "matches": words.MATCHES,
    "players": words.PLAYERS,
    "rivals": words.HEAD_TO_HEAD,
    "quality": words.QUALITY,
}
_MATCHES_A_LEAF, _PLAYERS_A_LEAF = 6, 8


class _Career(NamedTuple):
    tally: Tally
    best_run: int  # of matches won in a row


class _Counted:
    """What the index held at one moment. With thousands of matches, each part is dear."""

    def __init__(self, index: Index) -> None:
        self._index, self.read = index, index.read
        self.files = index.files()
        self.people = [_career(each) for each in _people(index)]

    @cached_property
    def copies(self) -> set[str]:
        return self._index.copies()

    @cached_property
    def players(self) -> list[Tally]:
        return self._index.statistics()


class RecordsPage(ProgressPage, Book):
    ratings: Ratings | None = None  # while their tab is open, once the matches have been read
    _tab: _Tab = "matches"
    _person = _rated = 0

    def enter(self) -> None:
        self._counted: _Counted | None = None
        super().enter()

    def build(self) -> Part:
        index = self.app.progress.index
        self.leaves = 1
        if index.read == index.total and not index.files():
            play = main_button(PLAY, self._play)
            return self.page(words.RECORDS, _empty(), footer([self.back_button()], None, [play]))
        if not self._counted or self._counted.read != index.read:
            self._counted = _Counted(index)
        people = self._counted.people
        career = people[self._person % len(people)]
        body, note = self._body(self._counted, career.tally.name)
        body.grow = 1
        tabs = [
            Button(label, partial(self._turn_to, tab), primary=tab == self._tab, size=20, width=170)
            for tab, label in _TABS.items()
        ]
        tabs[0].first = True
        parts = Column([self._banner(career, has_others=len(people) > 1), body], gap=14)
        foot = self.foot(self.app.progress.note or note, first=None)
        return self.page(words.RECORDS, parts, foot, Row(tabs, pad=(0, 3)))

    def _body(self, counted: _Counted, person: str) -> tuple[Part, Text]:
        """With a line for the foot."""
        match self._tab:
            case "matches":
                shown = self.on_this_leaf(counted.files, _MATCHES_A_LEAF)
                return history.matches(self.app, shown, counted.copies), ""
            case "players":
                table = statistics.players(self.on_this_leaf(counted.players, _PLAYERS_A_LEAF))
                faults = sum(bool(each.fault) for each in counted.files)
                return table, words.LEFT_OUT(count=faults) if faults else ""
            case "rivals":
                progress = self.app.progress.latest or Progress()
                return statistics.head_to_head(progress, person), words.HOW_COUNTED
            case "quality":
                self._rated = self.ratings.read if self.ratings else 0
                return statistics.quality(self.ratings, person)

    def _banner(self, career: _Career, *, has_others: bool) -> Part:
        tally, name = career.tally, seat_name(career.tally.name, is_person=True)
        picture = partial(_draw_person, _animal_of(tally.name, self.app.settings), tally)
        who: Part = Label(name, 34, weight="Black", one_line=True)
        if has_others:
            who = Stepper("", name, self._step)
        reaction = tally.best_reaction_ms
        figures = [
            _figure(words.MATCHES_WON, statistics.share(tally.matches_won, tally.matches_played)),
            _figure(words.ROUNDS_WON, statistics.share(tally.rounds_won, tally.rounds_played)),
            _figure(words.BEST_RUN, NUMBER(number=career.best_run)),
            _figure(words.MOST_DRAWN, NUMBER(number=tally.biggest_debt))
            if reaction is None
            else _figure(words.QUICKEST, words.seconds(reaction)),
        ]
        named = Column([space(), who, space()], gap=0, width=230, widest=230)
        frame = Frame(fill=self.director.paint.theme.raised, edge=GOLD, line=2)
        parts = [Drawing(picture, width=210), named, *figures]
        return Row(parts, gap=14, pad=(18, 16), frame=frame, height=172)

    def _step(self, by: int) -> None:
        self._person += by

    def _turn_to(self, tab: _Tab) -> None:
        self._tab, self.leaf = tab, 0
        self._rate()

    def _play(self) -> None:
        self.director.pop()
        play_alone(self.app)

    def on_progress(self) -> None:
        self._rate()
        self.refresh()

    def _rate(self) -> None:
        """It takes seconds for each new match, so it runs only while somebody looks."""
        self.job.cancel()
        self.ratings = None
        if self._tab == "quality" and self.app.progress.current:
            self.ratings = Ratings(self.app.progress.index)
            self.job.start(self.ratings.work())

    def update(self, now: float) -> bool:
        moving, ratings = super().update(now), self.ratings
        if not ratings or ratings.read == self._rated:
            return moving
        if ratings.read == ratings.total or now - self._shown_at > REDRAWN_EVERY:
            self._shown_at = now
            self.refresh()
            return True
        return moving


def _people(index: Index) -> list[list[Tally]]:
    """Each person's matches, the newest first. Whoever played last comes first."""
    by_name: dict[str, list[Tally]] = {}
    for match in reversed(index.matches()):
        for tally in match.tallies:
            if tally.player == HUMAN:
                by_name.setdefault(tally.name.casefold(), []).append(tally)
    return list(by_name.values()) or [[Tally(STORED_YOU, HUMAN)]]


def _career(matches: Sequence[Tally]) -> _Career:
    """A match that nobody won breaks no run."""
    results = (each.matches_won for each in matches if each.matches_played)
    runs = (sum(run) for _, run in groupby(results))
    return _Career(added_up(matches)[0], max(runs, default=0))


def _animal_of(name: str, settings: Settings) -> Animal:
    """As they last sat at a table."""
    person = Seat(name, HUMAN)
    for table in filter(None, (settings.last_table, settings.last_company)):
        for place, seat in enumerate(table.seats):
            if seat.who == person.who:
                return likeness(table.seats, place)
    return likeness([person], 0)


def _figure(caption: Text, figure: Text) -> Part:
    big = Label(figure, 42, GOLD, "Black", anchor="centre", one_line=True)
    lines = [big, Label(caption, 19, anchor="centre", one_line=True, grow=1)]
    return Column(lines, gap=0, pad=(12, 14), frame=Frame(18), grow=1)


def _empty() -> Part:
    def draw(canvas: Canvas, rect: FRect) -> None:
        figure = Figure(rect.centerx - 90, rect.top + 170, 1.1)
        draw_animal(canvas, Animal.PANDA, figure, Mood.CALM, Pose(gaze=(1, 1)), _HELD)
        canvas.put(_cup(canvas.paint, 190), (rect.centerx + 160, rect.top + 320))

    lines = [
        Label(words.NOTHING_YET, 38, MINT, "Black", anchor="centre"),
        Label(words.HOW_TO_FILL, 24, PAPER, anchor="centre"),
    ]
    return Column([Drawing(draw, height=440), *lines], pad=(240, 10), frame=Frame())


def _draw_person(animal: Animal, tally: Tally, canvas: Canvas, rect: FRect) -> None:
    """Whoever has won a match has a cup."""
    has_won = tally.matches_won > 0
    figure = Figure(rect.centerx - 46 * has_won, rect.bottom - 90, 0.45)
    draw_animal(canvas, animal, figure, Mood.CALM, Pose(cheers=has_won), _HELD)
    if has_won:
        canvas.put(_cup(canvas.paint, 92), (rect.centerx + 58, rect.bottom - 34))


_HELD = parse_cards("r5 y2 bR")
_BOWL = "M-18 -53H18Q18 -22 3 -18V-9H-3V-18Q-18 -22 -18 -53Z"
_CUP = (
    svg.pair(svg.stroke("M14 -46Q33 -47 25 -32Q20 -25 10 -25", "#C8963C", 4))
    + svg.shaded(_BOWL, "#FFD95A", "#E09A1E", -53, 0)
    + svg.stroke("M-11 -47Q-11 -34 -6 -28", "#FFF6D0", 2.5, 0.8)
    + svg.shape("M-13 -8H13V-1H-13Z", "#8A5630", 3)
)


@picture
def _cup(paint: Painter, size: float) -> Surface:
    return svg.render(_CUP, FRect(-30, -57, 60, 60), paint.px(size) / 60)
