"""The score sheet: the points of each round, and a chart of the totals."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil

import pygame
from pygame import FRect, Surface

from game.host.sitting import Sitting
from game.records import HUMAN, Header
from game.rules import Match
from game.rules.scoring import side_of
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter, blank, picture
from game.ui.kit.theme import GOLD, PAPER, Point
from game.ui.kit.widgets import Widget
from game.ui.shell.app import App
from game.ui.shell.page import Book
from game.ui.table.faces import SEAT_COLOURS, portrait
from game.ui.table.plates import Plate

_ROUNDS_A_PAGE = 6


def plates_for(header: Header, totals: Sequence[int]) -> list[Plate]:
    return [
        Plate(seat.name, is_you=header.table == "solo", total=total)
        if seat.player == HUMAN
        else Plate(seat.name, words.PLAYERS.get(seat.player, seat.player), total)
        for seat, total in zip(header.seats, totals, strict=True)
    ]


def sides(match: Match) -> list[tuple[int, ...]]:
    """The seats that score together, the leaders first."""
    found = {side_of(match.rules, seat, match.seats) for seat in range(match.seats)}
    sign = -1 if match.rules.scoring == "winner" else 1
    return sorted(found, key=lambda side: (sign * match.totals[side[0]], side))


def draw_side(
    canvas: Canvas, plates: Sequence[Plate], side: Sequence[int], at: Point, width: float
) -> None:
    left = at[0]
    for seat in side:
        canvas.put(
            portrait(canvas.paint, seat, 42, plates[seat].likeness(seat)), (left, at[1]), "left"
        )
        left += 46
    names = words.joined([plates[seat].name for seat in side])
    canvas.text(names, (left + 8, at[1]), 22, weight="Bold", width=at[0] + width - left - 8)


@picture
def _lines(
    paint: Painter, size: Point, lines: tuple[tuple[int, tuple[Point, ...]], ...]
) -> Surface:
    surface = blank((paint.px(size[0]), paint.px(size[1])))
    for seat, points in lines:
        pixels = [(x * paint.scale, y * paint.scale) for x, y in points]
        for start, end in pairwise(pixels):
            pygame.draw.aaline(surface, SEAT_COLOURS[seat], start, end, paint.px(3))
    return surface


def draw_chart(canvas: Canvas, match: Match, plates: Sequence[Plate], rect: FRect) -> None:
    """Each line ends in its portrait, so colour alone never has to tell them apart."""
    theme, rounds = canvas.theme, len(match.results)
    canvas.box(rect, theme.panel, 24, theme.edge)
    if not rounds:
        canvas.text(
            words.NO_ROUNDS, rect.center, 22, theme.muted, anchor="centre", width=rect.width - 40
        )
        return
    plot = FRect(rect.left + 84, rect.top + 40, rect.width - 150, rect.height - 100)
    top = max(20, ceil(max(match.totals) / 20) * 20)
    for step in range(5):
        y = plot.bottom - plot.height * step / 4
        canvas.box(FRect(plot.left, y - 0.5, plot.width, 1), theme.edge, 0)
        canvas.text(
            f"{top * step // 4:,}", (plot.left - 12, y), 16, theme.muted, anchor="right", width=66
        )
    for number in range(rounds, 0, -ceil(rounds / 8)):
        at = (plot.left + plot.width * number / rounds, plot.bottom + 32)
        canvas.text(str(number), at, 16, theme.muted, anchor="centre")
    lines = []
    for seat, *_ in reversed(sides(match)):
        totals = list(accumulate((result.points[seat] for result in match.results), initial=0))
        shown = sorted({0, *range(rounds, 0, -ceil(rounds / 60))})
        points = [
            (4 + plot.width * i / rounds, 4 + plot.height * (1 - totals[i] / top)) for i in shown
        ]
        lines.append((seat, tuple(points)))
    canvas.put(_lines(canvas.paint, plot.inflate(8, 8).size, tuple(lines)), plot.center)
    for place, (seat, line) in enumerate(lines):
        crowd = sum(abs(other[-1][1] - line[-1][1]) < 24 for _, other in lines[place + 1 :])
        face = portrait(canvas.paint, seat, 32, plates[seat].likeness(seat))
        canvas.put(face, (plot.right + 24 - 26 * crowd, plot.top + line[-1][1] - 4))


class ScoreSheet(Book):
    heading = words.SCORES
    closed_by = (*Book.closed_by, "scores")

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self._match = sitting.match
        self._plates = plates_for(sitting.header, sitting.match.totals)
        self.pages = max(1, ceil(len(self._match.results) / _ROUNDS_A_PAGE))
        self.page = self.pages - 1

    def build(self) -> list[Widget]:
        return [self.back_button(), *self.page_buttons()]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        match, theme, first = self._match, canvas.theme, self.page * _ROUNDS_A_PAGE
        results = match.results[first : first + _ROUNDS_A_PAGE]
        canvas.box(FRect(80, 118, 860, 662), theme.panel, 24, theme.edge)
        canvas.text(words.TOTAL, (910, 154), 18, theme.muted, anchor="right")
        canvas.text(words.ROUND, (370, 154), 18, theme.muted, anchor="right")
        for place in range(len(results)):
            canvas.text(
                str(first + place + 1), (450 + 70 * place, 154), 18, theme.muted, anchor="right"
            )
        for row, side in enumerate(sides(match)):
            y = 178 + min(84, 590 / len(sides(match))) * (row + 0.5)
            draw_side(canvas, self._plates, side, (106, y), 280)
            for place, result in enumerate(results):
                colour = GOLD if result.winner in side else PAPER
                canvas.text(
                    str(result.points[side[0]]),
                    (450 + 70 * place, y),
                    20,
                    colour,
                    anchor="right",
                    width=64,
                )
            canvas.text(f"{match.totals[side[0]]:,}", (910, y), 26, PAPER, "Black", "right", 100)
        draw_chart(canvas, match, self._plates, FRect(960, 118, 560, 662))
        self.draw_note(canvas, words.goal(match.rules), 680)
