"""What can be looked up at the table: the score sheet, and the rules."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules import PRESETS, Colour
from game.seats.line_up import LineUp, likeness
from game.seats.totals import Scorecard
from game.solo.progress import Progress
from game.ui.kit.drawing import GOLD, LEGIBLE, PAPER, Canvas
from game.ui.kit.pages import Drawing, Label, muted
from game.ui.kit.pages.layout import Column, FirstThatFits, Frame, Grid, Part, Row, footer
from game.ui.shell import App, Book, Page, side_label
from game.ui.table import art
from game.ui.table.plates import Plate
from game.words import Message
from game.words.common import NUMBER, RULES, SCORES, dotted, goal
from game.words.names import level_name, table_title
from game.words.play import scores as words
from game.words.setup.options import UNLIKE_CLASSIC, rules_in_force

from .chart import chart

_ROUNDS_A_LEAF = 6
_Group = tuple[Message, dict[str, Message]]
_SHAPES: tuple[Colour, ...] = ("r", "g", "b")
_SIZES = range(20, LEGIBLE - 3, -1)  # with larger text, the last comes out as LEGIBLE


def plates_for(
    line_up: LineUp, totals: Sequence[int], you: int | None, progress: Progress | None = None
) -> list[Plate]:
    return [
        Plate(
            seat.label,
            "" if seat.is_person else level_name(seat.player),
            totals[number],
            is_you=number == you,
            face=likeness(line_up.seats, number),
            record=progress.record_of(line_up, number) if progress else None,
            is_on_phone=seat.place == "phone",
            stand_in=level_name(seat.stand_in),
        )
        for number, seat in enumerate(line_up.seats)
    ]


class ScoreSheet(Book):
    closed_by = (*Book.closed_by, "scores")
    rows_height = 580

    def __init__(self, app: App, card: Scorecard) -> None:
        super().__init__(app)
        self._match, self._seats = card, card.line_up.seats
        self.leaf = len(self._match.results)  # beyond the last leaf, so it opens there

    def build(self) -> Part:
        match, ranked = self._match, self._match.sides
        rounds = self.on_this_leaf(range(len(match.results)), _ROUNDS_A_LEAF)
        heads = [
            muted(words.ROUND, 18, anchor="right", width=280),
            *(muted(str(index + 1), 18, anchor="right", width=54) for index in rounds),
            muted(words.TOTAL, 18, anchor="right", grow=1),
        ]
        rows = [self._row(side, rounds, min(84, self.rows_height / len(ranked))) for side in ranked]
        sheet = Grid([Row(heads, height=46), *rows], gap=0, pad=(28, 12), frame=Frame(), grow=9)
        body = Column([Row([sheet, chart(match, grow=5.2)], gap=20, grow=1), self.beneath()])
        return self.page(SCORES, body, self.foot(goal(match.rules)), self.corner())

    def beneath(self) -> Part | None:
        return None

    def corner(self) -> Part | None:
        return None

    def _row(self, side: tuple[int, ...], rounds: Sequence[int], height: float) -> Row:
        scores = [self._match.sheet[side[0]][index] for index in rounds]
        points = [
            Label(
                str(each.points) if each else "-",
                20,
                GOLD if each and each.has_won else PAPER,
                anchor="right",
            )
            for each in scores
        ]
        total = NUMBER(number=self._match.totals[side[0]])
        last = Label(total, 26, weight="Black", anchor="right", width=100)
        return Row([side_label(self._seats, side), *points, last], height=height)


class RulesSheet(Page):
    closed_by = (*Page.closed_by, "rules")

    def __init__(self, app: App, line_up: LineUp) -> None:
        super().__init__(app)
        self._line_up = line_up
        self._unusual = line_up.rules.differences(PRESETS["classic"])

    def build(self) -> Part:
        line_up = self._line_up
        groups = rules_in_force(line_up.rules, len(line_up.seats)).items()
        ways = (
            Row([*map(partial(self._panel, size, gap), _SHAPES, groups, shares)], gap=18)
            for size in _SIZES
            for gap in (20, 10)
            for shares in ((1, 1, 1), (1.5, 1, 1))  # most house rules are of one's turn
        )
        key = Row([_bar(inset=20), muted(UNLIKE_CLASSIC)], gap=10) if self._unusual else None
        heading = dotted(RULES, table_title(line_up.title))
        return self.page(heading, FirstThatFits(ways), footer([self.back_button()], key))

    def _panel(self, size: float, gap: float, shape: Colour, group: _Group, share: float) -> Part:
        heading, sentences = group
        title = Label(heading, 26, weight="Black", one_line=True, grow=1)
        head = Row([Drawing(partial(_draw_shape, shape), width=28), title], gap=10, pad=(10, 0))
        rules = Column([self._rule(*each, size) for each in sentences.items()], gap=gap)
        return Column([head, rules], gap=16, pad=(16, 22), frame=Frame(), grow=share)

    def _rule(self, name: str, sentence: Message, size: float) -> Part:
        bar, colour = (_bar(inset=3), GOLD) if name in self._unusual else (Part(width=4), PAPER)
        return Row([bar, Label(sentence, size, colour, grow=1)], gap=10)


def _bar(inset: float) -> Part:
    return Drawing(lambda canvas, rect: canvas.box(rect.inflate(0, -2 * inset), GOLD, 2), width=4)


def _draw_shape(shape: Colour, canvas: Canvas, rect: FRect) -> None:
    canvas.put(art.shape(canvas.paint, shape, rect.width), rect.center)
