"""The things on a menu that can take the focus."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

from pygame import FRect

from game.words import Text

from .canvas import Canvas
from .painter import arrow, box
from .theme import GOLD, INK, MINT, PAPER, Point, Rgb

_T = TypeVar("_T")


@dataclass
class Widget:
    rect: FRect
    label: Text
    _: KW_ONLY
    note: Text = ""  # what a menu may say about it while it has the focus
    marked: bool = False
    can_drag = False

    def activate(self) -> None:
        """Enter, or A on a pad."""

    def click(self, at: Point) -> None:
        self.activate()

    def step(self, by: int) -> bool:
        """Left or right. Returns whether that was used up, or should move the focus."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._frame(canvas, focused)

    def _frame(self, canvas: Canvas, focused: bool, fill: Rgb | None = None) -> None:
        fill = fill or (canvas.theme.key if focused else canvas.theme.raised)
        radius = min(16, self.rect.height / 3.4)
        if focused:
            canvas.box(self.rect.inflate(10, 10), canvas.theme.ground, radius + 5, PAPER, 3)
        canvas.box(self.rect, fill, radius, None if focused or fill == GOLD else canvas.theme.edge)
        if self.marked:
            dot = box(canvas.paint, (10, 10), 5, GOLD)
            canvas.put(dot, (self.rect.left + 12, self.rect.centery))


@dataclass
class Button(Widget):
    action: Callable[[], object]
    _: KW_ONLY
    primary: bool = False
    size: float = 22
    detail: Text = ""  # a second line

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, (x, y), room = canvas.theme, self.rect.center, self.rect.width - 20
        self._frame(canvas, focused, GOLD if self.primary else None)
        colour, faint = (INK, INK) if self.primary else (PAPER, theme.muted)
        lift = 12 if self.detail else 0
        canvas.text(self.label, (x, y - lift), self.size, colour, "Bold", "centre", room)
        if self.detail:
            canvas.text(self.detail, (x, y + 17), 17, faint, anchor="centre", width=room)


@dataclass
class KeyButton(Button):
    _: KW_ONLY
    key: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._frame(canvas, focused)
        y = self.rect.centery
        canvas.text(self.label, (self.rect.left + 24, y), 20, width=self.rect.width - 140)
        canvas.keycap(self.key, (self.rect.right - 16 - canvas.keycap_width(self.key), y), lit=True)


@dataclass
class Stepper(Widget):
    """A value between two arrows. Enter steps it forward."""

    value: Text
    change: Callable[[int], object]
    _: KW_ONLY
    share: float = 0.5  # of the width that the value takes, beside a label
    takes_arrows: bool = True  # off where Left and Right are needed to get about

    @property
    def _well(self) -> FRect:
        width = self.rect.width * (self.share if self.label else 1)
        return FRect(self.rect.right - width, self.rect.top, width, self.rect.height)

    def activate(self) -> None:
        self.change(1)

    def click(self, at: Point) -> None:
        well = self._well
        if at[0] >= well.left:
            self.change(-1 if at[0] < well.left + min(60, well.width / 3) else 1)

    def step(self, by: int) -> bool:
        if self.takes_arrows:
            self.change(by)
        return self.takes_arrows

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, well, y = canvas.theme, self._well, self.rect.centery
        self._frame(canvas, focused)
        if self.label:
            room = self.rect.width - well.width - 28
            canvas.text(self.label, (self.rect.left + 24, y), 20, width=room)
        for towards, x in (("left", well.left + 20), ("right", well.right - 20)):
            canvas.put(arrow(canvas.paint, towards, 20, theme.muted, False), (x, y))
        colour = GOLD if self.marked else PAPER
        canvas.text(self.value, well.center, 20, colour, "Bold", "centre", well.width - 66)


@dataclass
class Switch(Widget):
    on: bool
    change: Callable[[bool], object]

    def activate(self) -> None:
        self.change(not self.on)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, y = canvas.theme, self.rect.centery
        self._frame(canvas, focused)
        canvas.text(self.label, (self.rect.left + 24, y), 20, width=self.rect.width - 110)
        track = FRect(self.rect.right - 76, y - 14, 56, 28)
        canvas.box(track, MINT if self.on else theme.panel, 14, None if self.on else theme.muted)
        knob = box(canvas.paint, (20, 20), 10, INK if self.on else theme.muted)
        canvas.put(knob, (track.centerx + (14 if self.on else -14), y))


@dataclass
class Slider(Widget):
    """A whole number from 0 to `most`. Enter leaps ahead."""

    value: int
    most: int
    change: Callable[[int], object]
    can_drag = True

    @property
    def _track(self) -> FRect:
        return FRect(self.rect.left + 132, self.rect.centery - 3, self.rect.width - 154, 6)

    def activate(self) -> None:
        self.change(
            0 if self.value == self.most else min(self.most, self.value + 1 + self.most // 10)
        )

    def click(self, at: Point) -> None:
        share = (at[0] - self._track.left) / self._track.width
        if (value := round(max(0, min(1, share)) * self.most)) != self.value:
            self.change(value)

    def step(self, by: int) -> bool:
        if moves := 0 <= self.value + by <= self.most:
            self.change(self.value + by)
        return moves

    def draw(self, canvas: Canvas, focused: bool) -> None:
        track = self._track
        self._frame(canvas, focused)
        canvas.text(self.label, (self.rect.left + 16, track.centery), 18, width=104)
        canvas.box(track, canvas.theme.muted, 3)
        x = track.left + track.width * self.value / max(1, self.most)
        canvas.put(box(canvas.paint, (20, 20), 10, GOLD), (x, track.centery))


def cycled(values: Sequence[_T], current: _T, by: int) -> _T:
    """The value `by` places on from `current`, round the end."""
    index = values.index(current) if current in values else -1 if by > 0 else 0
    return values[(index + by) % len(values)]


def column(top: FRect, gap: float = 12) -> Callable[[], FRect]:
    """A function that gives `top`, then each place beneath it."""
    rects = (top.move(0, (top.height + gap) * row) for row in range(1000))
    return rects.__next__
