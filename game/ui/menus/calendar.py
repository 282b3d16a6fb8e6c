"""A month of the challenges. Every day up to today can be picked."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from datetime import date
from functools import partial

from pygame import FRect

from game.solo.earned import Par
from game.solo.progress import Progress
from game.solo.puzzles import SOLVED, five_of
from game.ui.kit.drawing import GOLD, MINT, PAPER, Canvas
from game.ui.kit.pages import Label, Part, Tile, muted, tiles
from game.ui.table import art
from game.words import dates

from .solo import flame, star

_WEEKS_HEIGHT = 470


@dataclass(eq=False)
class DayTile(Tile):
    _: KW_ONLY
    is_picked: bool
    is_kept: bool  # for the streak
    is_dealt: bool
    has_star: bool
    solved: list[bool]

    def draw(self, canvas: Canvas) -> None:
        rect, theme = self.rect, canvas.theme
        self._frame(canvas, None if self.has_focus or self.is_kept else theme.panel)
        if self.is_picked:
            canvas.box(rect, theme.key, 16, GOLD, 3)
        canvas.text(self.label, (rect.left + 9, rect.top + 18), 17, PAPER, "Bold")
        if self.is_kept:
            canvas.put(flame(canvas.paint, 20), (rect.right - 16, rect.top + 17))
        middle = rect.centerx, rect.centery + 5
        if self.has_star:
            canvas.put(star(canvas.paint, 28, GOLD), middle)
        elif self.is_dealt:
            canvas.box(FRect(0, 0, 15, 21).move_to(center=middle), art.PALETTE["r"], 4, PAPER, 2)
        for place, is_solved in enumerate(self.solved if any(self.solved) else ()):
            at = rect.centerx + 9 * (place - 2), rect.bottom - 11
            canvas.dot(at, 7 if is_solved else 3, MINT if is_solved else theme.muted)


def month_grid(
    month: date,
    today: date,
    picked: date,
    progress: Progress,
    pars: Mapping[date, Par],
    pick: Callable[[date], object],
) -> Part:
    cells: list[Part] = [muted(name, 16, anchor="centre") for name in dates.WEEKDAYS]
    days, kept = list(Calendar().itermonthdates(month.year, month.month)), progress.kept_days()
    for day in days:
        result, cell = progress.days.get(day), Part()
        if day.month == month.month and day > today:
            cell = Label(str(day.day), 17, None, anchor="centre")
        elif day.month == month.month:
            cell = DayTile(
                str(day.day),
                partial(pick, day),
                is_picked=day == picked,
                is_kept=day in kept,
                is_dealt=bool(result and result.is_played_out),
                has_star=bool(result and result.beats(pars.get(day))),
                solved=[progress.solving.mark(each) in SOLVED for each in five_of(day)],
            )
        cell.height = min(88, _WEEKS_HEIGHT * 7 / len(days) - 6)
        cells.append(cell)
    return tiles(cells, 7, gap=6, grow=1)
