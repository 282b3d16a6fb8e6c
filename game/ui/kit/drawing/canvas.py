"""A frame is a list of pictures."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import Literal

from pygame import FRect, Surface

from game.words import Text
from game.words.setup.desktop import key_name

from . import text as texts
from .painter import Painter, Weight
from .shapes import arrow, box
from .text import fit, is_within, text_width
from .theme import INK, PAPER, Point, Rgb

Item = tuple[Surface, int, int, int]  # picture, left and top in pixels, opacity
Anchor = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_WIDEST_KEY = 150
_UNSURE = object()  # a state that equals no other
_ARROWS = ("left", "right", "up", "down")


class Canvas:
    """Takes positions in units, measured from `origin`."""

    def __init__(self, paint: Painter) -> None:
        self.paint = paint
        self.theme = paint.theme
        self.items: list[Item] = []
        self.origin: Point = (0, 0)

    def put(self, image: Surface, at: Point, anchor: Anchor = "centre", alpha: float = 1) -> None:
        """Place `image` with its left, centre or right at `at`, and its middle at that height."""
        if alpha > 0:
            scale = self.paint.scale
            left = round((self.origin[0] + at[0]) * scale - image.width * _SHIFT[anchor])
            top = round((self.origin[1] + at[1]) * scale - image.height / 2)
            self.items.append((image, left, top, round(255 * alpha)))

    def cover(self, image: Surface, alpha: float = 1) -> None:
        """Place a picture of the window's size."""
        self.items.append((image, 0, 0, round(255 * alpha)))

    def box(
        self,
        rect: FRect,
        fill: Rgb,
        radius: float = 14,
        edge: Rgb | None = None,
        line: float = 1.5,
        alpha: float = 1,
    ) -> None:
        self.put(box(self.paint, rect.size, radius, fill, edge, line), rect.center, alpha=alpha)

    def dot(self, at: Point, size: float, colour: Rgb) -> None:
        self.put(box(self.paint, (size, size), size / 2, colour), at)

    def text(
        self,
        text: Text,
        at: Point,
        size: float = 20,
        colour: Rgb = PAPER,
        weight: Weight = "Medium",
        anchor: Anchor = "left",
        width: float | None = None,
        alpha: float = 1,
    ) -> float:
        """Write one line, and return how wide it came out."""
        image = texts.line(self.paint, self.paint.say(text), size, colour, weight, width)
        self.put(image, at, anchor, alpha)
        return image.width / self.paint.scale

    def measure(self, text: Text, size: float, weight: Weight = "Medium") -> float:
        return text_width(self.paint, text, size, weight)

    def write(
        self,
        text: Text,
        rect: FRect,
        size: float = 20,
        colour: Rgb = PAPER,
        weight: Weight = "Medium",
        anchor: Anchor = "left",
        alpha: float = 1,
    ) -> None:
        """Fit `text` into `rect`, halfway up."""
        lines, size, step = fit(self.paint, text, size, weight, rect.size)
        x, top = rect.left + rect.width * _SHIFT[anchor], rect.centery - step * len(lines) / 2
        for row, line in enumerate(lines):
            room = None if is_within(self.paint, line, size, weight, rect.width) else rect.width
            # It has shrunk all that it may.
            image = texts.line(self.paint, line, size, colour, weight, room, shrinks=False)
            self.put(image, (x, top + step * (row + 0.5)), anchor, alpha)

    def pill(
        self,
        text: Text,
        at: Point,
        size: float,
        fill: Rgb,
        colour: Rgb = INK,
        weight: Weight = "Black",
        anchor: Anchor = "centre",
    ) -> None:
        width, height = round(self.measure(text, size, weight) + size * 1.2), size * 1.7
        centre = (at[0] + width * (0.5 - _SHIFT[anchor]), at[1])
        self.put(box(self.paint, (width, height), height / 2, fill), centre)
        self.text(text, centre, size, colour, weight, "centre")

    def keycap_width(self, label: str) -> float:
        if label in _ARROWS:
            return 28
        return min(_WIDEST_KEY, max(28, self.measure(key_name(label), 15, "Bold") + 16))

    def keycap(self, label: str, left: Point, *, lit: bool = False) -> float:
        """Draw a key, an arrow for `left`, `right`, `up` or `down`, and return its width."""
        width = self.keycap_width(label)
        rect = FRect(left[0], left[1] - 14, width, 28)
        fill, colour = (PAPER, INK) if lit else (self.theme.key, PAPER)
        self.box(rect, fill, 7)
        if label in _ARROWS:
            self.put(arrow(self.paint, label, 17, colour), rect.center)
        else:
            self.text(key_name(label), rect.center, 15, colour, "Bold", "centre", width - 6)
        return width


class Lag(Enum):
    """When a part that has changed may stay as it was for a frame or two."""

    NEVER = auto()
    FOR_NEW_PICTURES = auto()  # it moves, so it is drawn whenever it has its pictures
    IN_BUSY_FRAMES = auto()


class Retained:
    """Remembers what each part of a scene drew, so that an unchanged one is not drawn again."""

    def __init__(self, lag: Lag = Lag.NEVER) -> None:
        self._lag = lag
        self._parts: dict[Hashable, tuple[object, object, list[Item]]] = {}

    def draw(
        self, canvas: Canvas, name: Hashable, state: object, draw: Callable[[], object]
    ) -> None:
        """`state` must hold everything on which the result of `draw` depends."""
        paint, first = canvas.paint, len(canvas.items)
        place = paint.edition, canvas.origin
        old_place, old_state, items = self._parts.get(name, (None, None, []))
        if place == old_place and state == old_state:
            canvas.items += items
            return
        attempt = paint.unless_busy if self._lag is Lag.IN_BUSY_FRAMES else paint.if_there_is_time
        if self._lag is Lag.NEVER or place != old_place:
            draw()
        elif not attempt(draw):
            canvas.items[first:] = items
            return
        if paint.is_behind and self._lag is Lag.NEVER:  # something within it may have lagged
            state = _UNSURE
        self._parts[name] = place, state, canvas.items[first:]

    def forget(self, name: Hashable) -> None:
        self._parts.pop(name, None)
