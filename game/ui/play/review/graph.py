"""The chance to go out first, from one choice to the next."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.coach.appraisal import Review
from game.ui.kit.drawing import Canvas, curve
from game.ui.kit.drawing.theme import ALARM, MINT, PAPER, Point
from game.ui.kit.pages import Widget
from game.words.alone import review as words

_MOST_DOTS = 60  # beyond that only the mistakes have one


@dataclass(eq=False)
class Graph(Widget):
    """It has a dot for each choice. Left and Right go through them."""

    review: Review
    at: int
    change: Callable[[int], object]
    can_drag = True

    @property
    def _plot(self) -> FRect:
        rect = self.rect
        return FRect(rect.left + 96, rect.top + 60, rect.width - 196, rect.height - 80)

    def _point(self, at: int, chance: float) -> Point:
        plot = self._plot
        x = plot.left + plot.width * at / len(self.review.choices)
        return x, plot.bottom - plot.height * chance

    def activate(self) -> None:
        self.change((self.at + 1) % len(self.review.choices))

    def click(self, at: Point) -> None:
        plot = self._plot
        self.change(round((at[0] - plot.left) / plot.width * len(self.review.choices)))

    def step(self, by: int) -> bool:
        self.change(self.at + by)
        return True

    def draw(self, canvas: Canvas) -> None:
        theme, plot, choices = canvas.theme, self._plot, self.review.choices
        edge, line = (PAPER, 3) if self.has_focus else (theme.edge, 1.5)
        canvas.box(self.rect, theme.panel, 24, edge, line)
        corner = (self.rect.left + 28, self.rect.top + 28)
        canvas.text(self.label, corner, 18, theme.muted, width=480)
        place = words.CHOICE_NUMBER(number=self.at + 1, count=len(choices))
        corner = (self.rect.right - 28, self.rect.top + 28)
        canvas.text(place, corner, 18, theme.muted, anchor="right", width=300)
        for share in (0, 50, 100):
            y = plot.bottom - plot.height * share / 100
            canvas.box(FRect(plot.left, y - 0.5, plot.width, 1), theme.raised, 0)
            figure = words.PERCENT(share=share)
            canvas.text(figure, (plot.left - 22, y), 15, theme.muted, anchor="right")
        chances = (*(choice.chance for choice in choices), float(self.review.won))
        canvas.put(curve(canvas.paint, plot.size, chances, MINT), plot.center)
        end = self._point(len(choices), chances[-1])
        outcome = words.WENT_OUT if self.review.won else words.LOST
        canvas.text(outcome, (end[0] + 14, end[1]), 18, PAPER, "Bold", width=78)
        self._draw_dots(canvas)
        self._draw_figure(canvas)

    def _draw_dots(self, canvas: Canvas) -> None:
        """A mistake hangs from the line by what it cost, so its colour is not its only mark."""
        for at, choice in enumerate(self.review.choices):
            point = self._point(at, choice.chance)
            if choice.is_mistake:
                fallen = self._point(at, choice.chance - choice.cost)
                canvas.box(FRect(point[0] - 2, point[1], 4, fallen[1] - point[1]), ALARM, 0)
                canvas.dot(fallen, 22, ALARM)
            if choice.is_mistake or len(self.review.choices) <= _MOST_DOTS:
                canvas.dot(point, 13, MINT)

    def _draw_figure(self, canvas: Canvas) -> None:
        choice, plot = self.review.choices[self.at], self._plot
        x, y = self._point(self.at, choice.chance - choice.cost * choice.is_mistake)
        colour, size = (ALARM, 22) if choice.is_mistake else (MINT, 15)
        canvas.dot((x, y), size + 12, PAPER)
        canvas.dot((x, y), size + 6, canvas.theme.panel)
        canvas.dot((x, y), size, colour)
        said = words.PERCENT(share=round(100 * choice.chance))
        if choice.is_mistake:
            said = words.became(choice.chance, choice.cost)
        top = self._point(self.at, choice.chance)[1]
        y = top - 32 if top - 32 > plot.top else y + 36
        half = canvas.measure(said, 17, "Bold") / 2
        x = max(plot.left + half, min(plot.right - half, x))
        canvas.pill(said, (x, y), 17, colour, weight="Bold")
