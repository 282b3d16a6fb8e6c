"""Statistics for each name, worked out from the stored matches while the page is open."""

from itertools import islice
from math import ceil

from pygame import FRect

from game.records import statistics
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import PAPER
from game.ui.kit.widgets import Widget
from game.ui.shell.app import App
from game.ui.shell.page import Book

_A_PAGE = 10
_STEPS_A_FRAME = 20
_COLUMNS = (680, 900, 1080, 1260, 1480)


class StatisticsPage(Book):
    heading = words.STATISTICS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._steps = statistics()
        self.figures = next(self._steps)

    def build(self) -> list[Widget]:
        return [self.back_button(), *self.page_buttons()]

    def update(self, now: float) -> bool:
        if not list(islice(self._steps, _STEPS_A_FRAME)):
            return False
        self.pages = max(1, ceil(len(self.figures.tallies) / _A_PAGE))
        self.refresh()
        return True

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        theme, figures = canvas.theme, self.figures
        canvas.box(FRect(80, 118, 1440, 662), theme.panel, 24, theme.edge)
        for head, x in zip(words.STATISTICS_HEADS, _COLUMNS, strict=True):
            canvas.text(head, (x, 154), 18, theme.muted, anchor="right")
        if not figures.total:
            canvas.text(words.NO_STATISTICS, (800, 430), 24, theme.muted, anchor="centre")
        for row, tally in enumerate(figures.tallies[self.page * _A_PAGE :][:_A_PAGE]):
            y, colour = 208 + 59 * row, PAPER if tally.is_person else theme.muted
            canvas.box(FRect(112, y - 30, 1376, 1), theme.edge, 0)
            canvas.text(tally.name, (120, y), 24, colour, "Bold", width=360)
            cells = (
                words.out_of(tally.matches_won, tally.matches_played),
                words.out_of(tally.rounds_won, tally.rounds_played),
                f"{tally.jump_ins:,}",
                f"{tally.catches:,}",
                words.milliseconds(tally.best_reaction_ms),
            )
            for cell, x in zip(cells, _COLUMNS, strict=True):
                canvas.text(cell, (x, y), 22, colour, anchor="right", width=190)
        if figures.read < figures.total:
            self.draw_note(canvas, words.out_of(figures.read, figures.total), 680)
        elif figures.faults:
            self.draw_note(canvas, words.left_out(len(figures.faults)), 680)
