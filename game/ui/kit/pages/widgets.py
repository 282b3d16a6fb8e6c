"""What a page is made of: the widgets, which can take the focus, and what is only looked at."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from pygame import FRect

from game.ui.kit.drawing import Anchor, Canvas, pitch, text_height, text_width
from game.ui.kit.drawing.painter import Painter, Weight
from game.ui.kit.drawing.shapes import arrow
from game.ui.kit.drawing.theme import GOLD, INK, MINT, PAPER, Point, Rgb
from game.words import Text

from .layout import Part

_SIZE = 20
_INDENT = 24  # before a label, which leaves room for the dot of a marked widget
_ARROW = 34  # the room for each of a stepper's
_TRACK = 56  # of a switch


@dataclass(eq=False)
class Widget(Part):
    label: Text
    _: KW_ONLY
    height: float = 56
    note: Text = ""  # what a menu may say about it while it has the focus
    marked: bool = False
    first: bool = False  # it has the focus when its menu opens
    has_focus: bool = field(init=False, default=False)
    can_drag = False

    def activate(self) -> None:
        """Enter, or A on a pad."""

    def click(self, at: Point) -> None:
        self.activate()

    def step(self, by: int) -> bool:
        """Left or right. Returns whether that was used up, or should move the focus."""
        return False

    def _frame(self, canvas: Canvas, fill: Rgb | None = None) -> None:
        theme, focused = canvas.theme, self.has_focus
        fill = fill or (theme.key if focused else theme.raised)
        radius = min(16, self.rect.height / 3.4)
        if focused:
            canvas.box(self.rect.inflate(10, 10), theme.ground, radius + 5, PAPER, 3)
        canvas.box(self.rect, fill, radius, None if focused or fill == GOLD else theme.edge)
        if self.marked:
            canvas.dot((self.rect.left + 12, self.rect.centery), 10, GOLD)

    def _between(self, left: float, right: float) -> FRect:
        """Room for words, clear of the frame."""
        return FRect(left, self.rect.top + 3, right - left, self.rect.height - 6)

    def _draw_label(self, canvas: Canvas, up_to: float, size: float = _SIZE) -> None:
        canvas.write(self.label, self._between(self.rect.left + _INDENT, up_to), size)


@dataclass(eq=False)
class Button(Widget):
    action: Callable[[], object]
    _: KW_ONLY
    primary: bool = False
    size: float = 22
    detail: Text = ""  # a second line

    def content_width(self, paint: Painter) -> float:
        label = text_width(paint, self.label, self.size, "Bold")
        return max(label, text_width(paint, self.detail, 17)) + 2 * self.size

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas) -> None:
        self._frame(canvas, GOLD if self.primary else None)
        colour, faint = (INK, INK) if self.primary else (PAPER, canvas.theme.muted)
        room = self._between(self.rect.left + 10, self.rect.right - 10)
        if self.detail:
            below = room.move_to(height=26, centery=room.centery + 17)
            canvas.write(self.detail, below, 17, faint, anchor="centre")
            room = room.move_to(height=40, centery=room.centery - 14)
        canvas.write(self.label, room, self.size, colour, "Bold", "centre")


class Tile(Button):
    """A button that draws a picture of its own, in whatever width it is given."""

    def content_width(self, paint: Painter) -> float:
        return 0


class QuietButton(Button):
    """A button that stays out of the way: only its words show until it has the focus."""

    def _frame(self, canvas: Canvas, fill: Rgb | None = None) -> None:
        if self.has_focus:
            super()._frame(canvas, fill)


@dataclass(eq=False)
class KeyButton(Button):
    _: KW_ONLY
    key: str

    def draw(self, canvas: Canvas) -> None:
        left = self.rect.right - 16 - canvas.keycap_width(self.key)
        self._frame(canvas)
        self._draw_label(canvas, left - 10)
        canvas.keycap(self.key, (left, self.rect.centery), lit=True)


@dataclass(eq=False)
class Stepper(Widget):
    """A value between two arrows, which stay put under the pointer. Enter steps it forward."""

    value: Text
    change: Callable[[int], object]
    _: KW_ONLY
    share: float = 0.54  # of the width that the value takes, beside a label
    takes_arrows: bool = True  # off where Left and Right are needed to get about

    @property
    def _well(self) -> FRect:
        width = self.rect.width * (self.share if self.label else 1)
        return self.rect.move_to(width=width, right=self.rect.right)

    def content_width(self, paint: Painter) -> float:
        well = text_width(paint, self.value, _SIZE, "Bold") + 2 * _ARROW + 8
        label = text_width(paint, self.label, _SIZE) + _INDENT + 8
        return max(well / self.share, label / (1 - self.share)) if self.label else well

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

    def draw(self, canvas: Canvas) -> None:
        well = self._well
        self._frame(canvas)
        if self.label:
            self._draw_label(canvas, well.left)
        for towards, x in (("left", well.left + 20), ("right", well.right - 20)):
            chevron = arrow(canvas.paint, towards, 20, canvas.theme.muted, shaft=False)
            canvas.put(chevron, (x, well.centery))
        room = self._between(well.left + _ARROW, well.right - _ARROW)
        canvas.write(self.value, room, _SIZE, GOLD if self.marked else PAPER, "Bold", "centre")


@dataclass(eq=False)
class Switch(Widget):
    on: bool
    change: Callable[[bool], object]

    def content_width(self, paint: Painter) -> float:
        return _INDENT + text_width(paint, self.label, _SIZE) + _TRACK + 30

    def activate(self) -> None:
        self.change(not self.on)

    def draw(self, canvas: Canvas) -> None:
        theme, y = canvas.theme, self.rect.centery
        track = FRect(self.rect.right - 20 - _TRACK, y - 14, _TRACK, 28)
        self._frame(canvas)
        self._draw_label(canvas, track.left - 8)
        canvas.box(track, MINT if self.on else theme.panel, 14, None if self.on else theme.muted)
        knob = (track.centerx + (14 if self.on else -14), y)
        canvas.dot(knob, 20, INK if self.on else theme.muted)


@dataclass(eq=False)
class Slider(Widget):
    """A whole number from 0 to `most`. Enter leaps ahead."""

    value: int
    most: int
    change: Callable[[int], object]
    _: KW_ONLY
    longest: Text  # of its labels: the track must not move while it is dragged
    can_drag = True

    def content_width(self, paint: Painter) -> float:
        return 2 * self._before_track(paint)

    def _before_track(self, paint: Painter) -> float:
        return _INDENT + text_width(paint, self.longest, 18) + 24

    def place(self, paint: Painter, rect: FRect) -> None:
        self.rect = rect
        left = rect.left + min(self._before_track(paint), rect.width * 0.64)
        self._track = FRect(left, rect.centery - 3, rect.right - 22 - left, 6)

    def activate(self) -> None:
        leap = min(self.most, self.value + 1 + self.most // 10)
        self.change(0 if self.value == self.most else leap)

    def click(self, at: Point) -> None:
        share = (at[0] - self._track.left) / self._track.width
        if (value := round(max(0, min(1, share)) * self.most)) != self.value:
            self.change(value)

    def step(self, by: int) -> bool:
        if moves := 0 <= self.value + by <= self.most:
            self.change(self.value + by)
        return moves

    def draw(self, canvas: Canvas) -> None:
        track = self._track
        self._frame(canvas)
        self._draw_label(canvas, track.left - 14, 18)
        canvas.box(track, canvas.theme.muted, 3)
        x = track.left + track.width * self.value / max(1, self.most)
        canvas.dot((x, track.centery), 20, GOLD)


@dataclass(eq=False)
class Label(Part):
    """A word or a paragraph."""

    text: Text
    size: float = 20
    colour: Rgb | None = PAPER  # None is the theme's muted one
    weight: Weight = "Medium"
    _: KW_ONLY
    anchor: Anchor = "left"
    one_line: bool = False  # it asks for no more, however long it is

    def content_width(self, paint: Painter) -> float:
        return text_width(paint, self.text, self.size, self.weight)

    def content_height(self, paint: Painter, width: float) -> float:
        if self.one_line:
            return pitch(paint, self.size)
        return text_height(paint, self.text, self.size, self.weight, width)

    def draw(self, canvas: Canvas) -> None:
        colour = self.colour or canvas.theme.muted
        if self.text:
            canvas.write(self.text, self.rect, self.size, colour, self.weight, self.anchor)


def muted(
    text: Text, size: float = 20, *, anchor: Anchor = "left", width: float = 0, grow: float = 0
) -> Label:
    return Label(text, size, None, anchor=anchor, width=width, grow=grow)


@dataclass(eq=False)
class Pill(Part):
    text: Text
    size: float
    fill: Rgb

    def content_width(self, paint: Painter) -> float:
        return text_width(paint, self.text, self.size, "Bold") + self.size * 1.2

    def content_height(self, paint: Painter, width: float) -> float:
        return self.size * 1.7

    def draw(self, canvas: Canvas) -> None:
        canvas.pill(self.text, self.rect.midleft, self.size, self.fill, INK, "Bold", "left")


@dataclass(eq=False)
class Drawing(Part):
    """Room that `drawer` fills."""

    drawer: Callable[[Canvas, FRect], object]

    def draw(self, canvas: Canvas) -> None:
        self.drawer(canvas, self.rect)


@dataclass(eq=False)
class Live(Part):
    """What follows the focus or the clock. It is made for each frame, and moves no neighbour."""

    make: Callable[[], Part]

    def draw(self, canvas: Canvas) -> None:
        self.make().show(canvas, self.rect)


def divider() -> Drawing:
    return Drawing(lambda canvas, rect: canvas.box(rect, canvas.theme.edge, 0), height=1)
