"""The lights: worked out on a few pixels and scaled up, they follow the play a moment late."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import hypot
from typing import Any, Generic, TypeVar

import pygame
from pygame import Rect, Surface

from game.rules import Colour, View
from game.ui.kit.drawing import Painter, Point, Rgb, blank, ease_in_out, mix, picture

_GRAIN = (32, 20)


def pool(
    pixels: Sequence[int], depth: float, reach: Point, shades: Sequence[Rgb]
) -> Iterator[tuple[Surface, Rect]]:
    """`shades` outwards from a point `depth` down the middle, in shares of the whole picture.

    It comes in bands, each with its place.
    """
    small, (right, bottom) = Surface(_GRAIN, depth=32), (side - 1 for side in _GRAIN)
    for x, y in product(range(_GRAIN[0] // 2), range(_GRAIN[1])):
        across, down = x / right - 0.5, y / bottom - depth
        far = min(0.999, hypot(across / reach[0], down / reach[1])) * (len(shades) - 1)
        shade = mix(shades[int(far)], shades[int(far) + 1], far % 1)
        small.set_at((x, y), shade)
        small.set_at((right - x, y), shade)
    edges = (pixels[1] * y // bottom for y in range(_GRAIN[1]))
    for y, (top, end) in enumerate(pairwise(edges)):
        place = Rect(0, top, pixels[0], end - top)
        yield pygame.transform.smoothscale(small.subsurface(0, y, _GRAIN[0], 2), place.size), place


@picture
def _falloff(_: Painter) -> Surface:
    spot = blank((48, 48))
    for x, y in product(range(24), repeat=2):
        near = max(0.0, 1 - hypot(x - 23.5, y - 23.5) / 23)
        white = (255, 255, 255, round(255 * ease_in_out(near)))
        for mirrored in product((x, 47 - x), (y, 47 - y)):
            spot.set_at(mirrored, white)
    return spot


def _spot(paint: Painter, size: Point, colour: Rgb, strength: int) -> Surface:
    spot = _falloff(paint).copy()
    spot.fill((*colour, strength), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(spot, (paint.px(size[0]), paint.px(size[1])))


glow = picture(_spot)


def lit(
    paint: Painter, ground: Surface, at: Point, size: Point, colour: Rgb, strength: int
) -> Surface:
    """`ground` around `at` with a glow on it: opaque, since blending so much is slow."""
    spot = _spot(paint, size, colour, strength)
    patch = Surface(spot.size, depth=32)
    left, top = (round(at[axis] * paint.scale - patch.size[axis] / 2) for axis in (0, 1))
    patch.blit(ground, (-left, -top))
    patch.blit(spot, (0, 0))
    return patch


_T = TypeVar("_T")


class _Late(Generic[_T]):
    def __init__(self, value: _T, delay: float) -> None:
        self.value, self._delay = value, delay
        self.coming: deque[tuple[float, _T]] = deque()

    def set(self, value: _T, now: float) -> None:
        if value != (self.coming[-1][1] if self.coming else self.value):
            self.coming.append((now + self._delay, value))

    def update(self, now: float) -> None:
        while self.coming and self.coming[0][0] <= now:
            self.value = self.coming.popleft()[1]


class Lights:
    def __init__(self, view: View) -> None:
        self.lamp = _Late(view.turn, 55)
        self.glow = _Late[Colour | None](view.colour, 105)
        self.tense_strips = [_Late(_is_tense(view), delay) for delay in range(240, 380, 18)]
        self._all: tuple[_Late[Any], ...] = (self.lamp, self.glow, *self.tense_strips)

    def follow(self, view: View, now: float) -> None:
        self.lamp.set(view.turn, now)
        self.glow.set(view.colour, now)
        for strip in self.tense_strips:
            strip.set(_is_tense(view), now)

    def update(self, now: float) -> bool:
        """Returns whether any light has changed, or is about to."""
        was_waiting = any(each.coming for each in self._all)
        for each in self._all:
            each.update(now)
        return was_waiting


def _is_tense(view: View) -> bool:
    return view.winner is None and 1 in view.counts
