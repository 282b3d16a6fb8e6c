"""A frame is a list of pictures. Only the parts that differ from the last frame are redrawn."""

from collections.abc import Callable, Hashable
from itertools import filterfalse, zip_longest
from typing import Literal

from pygame import FRect, Rect, Surface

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
_CHEAP_AREA = 10_000  # pixels that cost about as much to draw as one more patch
_SORTING = 5_000  # pixels that cost as much to draw as one of many changes costs to sort out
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


class Compositor:
    """Brings a surface up to date with a list of items."""

    def __init__(self) -> None:
        self._shown: list[Item] = []
        self._rects: dict[Item, Rect] = {}  # of those

    def forget(self) -> None:
        self._shown, self._rects = [], {}

    def compose(self, items: list[Item], target: Surface) -> list[Rect]:
        """Returns the parts that changed."""
        before, self._shown = self._shown, items
        if items == before:
            return []
        window = target.get_rect()
        patches = _patches([*map(window.clip, self._changes(before, items))])
        rects = [*map(self._rects.__getitem__, items)]
        for patch in patches:
            target.set_clip(patch)
            hits = patch.collidelistall(rects)
            for index in hits[_last_opaque(patch, hits, items, rects) :]:
                _blit(target, items[index])
        target.set_clip(None)
        return patches

    def _changes(self, before: list[Item], after: list[Item]) -> list[Rect]:
        """Where something has come, gone, or changed its place in the order."""
        rects, new = self._rects, set(after)
        came, gone = new.difference(rects), set(rects) - new
        rects.update((item, Rect(item[1:3], item[0].size)) for item in came)
        stayed = [*filterfalse(gone.__contains__, before)], [*filterfalse(came.__contains__, after)]
        if stayed[0] != stayed[1]:
            came.update(item for a, b in zip_longest(*stayed) if a != b for item in (a, b) if item)
        return [*map(rects.pop, gone), *map(rects.__getitem__, came)]


def _patches(rects: list[Rect]) -> list[Rect]:
    """Fewer rectangles that cover `rects`: two are joined wherever that adds little area."""
    rects = list(filter(None, rects))
    if rects and len(rects) * _SORTING > _area(whole := rects[0].unionall(rects)):
        return [whole]
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        while near := [each for each in rect.collideobjectsall(patches) if _may_join(rect, each)]:
            patches.remove(near[0])
            rect.union_ip(near[0])
        patches.append(rect)
    if len(patches) > 1:
        whole = patches[0].unionall(patches)
        if _area(whole) <= sum(_area(patch) + _CHEAP_AREA for patch in patches):
            return [whole]
    return patches


def _may_join(one: Rect, other: Rect) -> bool:
    return _area(one.union(other)) <= _area(one) + _area(other) + _CHEAP_AREA


def _area(rect: Rect) -> int:
    return rect.width * rect.height


def _last_opaque(patch: Rect, hits: list[int], items: list[Item], rects: list[Rect]) -> int:
    """The last place in `hits` from which on opaque pictures, whole or in strips, fill `patch`."""
    bare = patch.copy()
    for place in reversed(range(len(hits))):
        rect = rects[hits[place]]
        if rect.width >= bare.width and rect.bottom >= bare.bottom:
            image, _, _, alpha = items[hits[place]]
            spans = rect.left <= bare.left and rect.right >= bare.right
            if spans and alpha == 255 and not image.get_masks()[3]:
                if rect.top <= bare.top:
                    return place
                bare.height = min(bare.height, rect.top - bare.top)
    return 0


def _blit(target: Surface, item: Item) -> None:
    image, left, top, alpha = item
    if alpha == 255:
        target.blit(image, (left, top))
        return
    image.set_alpha(alpha)
    target.blit(image, (left, top))
    image.set_alpha(255 if image.get_masks()[3] else None)


class Retained:
    """Remembers what each part of a scene drew, so that an unchanged one is not drawn again.

    A part that `may_lag` stays as it was, in a frame that has no time for its new pictures.
    """

    def __init__(self, *, may_lag: bool = False) -> None:
        self._may_lag = may_lag
        self._parts: dict[Hashable, tuple[object, object, list[Item]]] = {}

    def draw(
        self, canvas: Canvas, name: Hashable, state: object, draw: Callable[[], object]
    ) -> None:
        """`state` must hold everything on which the result of `draw` depends."""
        place, first = (canvas.paint.edition, canvas.origin), len(canvas.items)
        old_place, old_state, items = self._parts.get(name, (None, None, []))
        if place == old_place and state == old_state:
            canvas.items += items
            return
        if not (self._may_lag and place == old_place):
            draw()
        elif not canvas.paint.if_there_is_time(draw):
            canvas.items[first:] = items
            return
        if canvas.paint.is_behind and not self._may_lag:  # something within it may have lagged
            state = _UNSURE
        self._parts[name] = place, state, canvas.items[first:]

    def forget(self, name: Hashable) -> None:
        self._parts.pop(name, None)
