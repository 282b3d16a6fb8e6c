"""The scores of a finished match, with tonight's standings and the way to its review."""

from functools import partial
from pathlib import Path

from game.seats.line_up import LineUp
from game.seats.totals import Scorecard
from game.solo import daily
from game.ui.kit.pages import Button, Column, Frame, Label, Part, Row, muted
from game.ui.shell import App
from game.words import Joined, Text
from game.words.alone.review import REVIEW
from game.words.common import CARDS, NUMBER, dotted
from game.words.names import seat_name
from game.words.play import match as words
from game.words.play.scores import MILLISECONDS

from .review.page import review_match
from .sheets import ScoreSheet


class FinalScores(ScoreSheet):
    rows_height = 450

    def __init__(self, app: App, card: Scorecard, path: Path) -> None:
        super().__init__(app, card)
        self.standings = Standings(app, card.line_up, path)
        self._review = partial(review_match, app, path, len(card.results) - 1)
        self._has_rounds = bool(card.results)

    def beneath(self) -> Part:
        return self.standings.part()

    def corner(self) -> Part | None:
        return Button(REVIEW, self._review, width=220) if self._has_rounds else None

    def update(self, now: float) -> bool:
        if has_more := self.standings.read_on():
            self.refresh()
        return has_more


class Standings:
    def __init__(self, app: App, line_up: LineUp, path: Path) -> None:
        """`path` is the file of the match that has just ended."""
        self._keeper, self._is_read = app.progress, False
        self._tonight = partial(app.progress.index.tonight, line_up, path, daily.now())
        self._keeper.catch_up()
        self.figures = self._tonight()

    def read_on(self) -> bool:
        """Call it in every frame. Returns whether the figures have changed."""
        if self._is_read:
            return False
        self._keeper.hurry()
        before, self.figures = self.figures, self._tonight()
        self._is_read = self._keeper.current is not None
        return self.figures != before

    def part(self) -> Part:
        figures = self.figures
        ranked = sorted(figures.wins.items(), key=lambda each: -each[1])
        wins = dotted(*(_of(name, NUMBER(number=count)) for name, count in ranked))
        cells = [_cell(words.TONIGHT, wins, grow=1 + len(ranked) / 3)]
        if jump := figures.fastest_jump:
            cells.append(_cell(words.FASTEST_JUMP, _of(jump[1], MILLISECONDS(time=jump[0]))))
        if most := figures.biggest_debt:
            drawn = _of(most[1], CARDS(count=most[0]), is_person=most[1] in figures.wins)
            cells.append(_cell(words.MOST_DRAWN, drawn))
        return Row(cells, gap=20, pad=(24, 10), frame=Frame(), height=104)


def _of(name: str, figure: Text, *, is_person: bool = True) -> Text:
    return Joined(": ", (seat_name(name, is_person=is_person), figure))


def _cell(title: Text, figure: Text, grow: float = 1) -> Part:
    return Column([muted(title, 17), Label(figure, 21, weight="Bold", grow=1)], gap=0, grow=grow)
