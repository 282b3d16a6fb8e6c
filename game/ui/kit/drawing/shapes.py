"""The shapes that pictures are made of, with smooth edges."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import ceil

import pygame
from pygame import Surface, Vector2

from .painter import Painter, Steps, picture, room_for
from .theme import BLACK, Point, Rgb

_LARGE = 500_000  # pixels
_RIM = 4  # room for the line's own width


def blank(size: Sequence[int], colour: Rgb = BLACK) -> Surface:
    """A clear surface. Scaling mixes `colour` into the edges of what is drawn on it."""
    surface = Surface(size, pygame.SRCALPHA)
    if colour != BLACK:
        surface.fill((*colour, 0))
    return surface


def trimmed(image: Surface) -> Surface:
    """Without its clear margins, as far as that keeps its middle where it is."""
    ink, whole = image.get_bounding_rect(), image.get_rect()
    across, down = min(ink.left, whole.right - ink.right), min(ink.top, whole.bottom - ink.bottom)
    return image.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


def stamp(onto: Surface, image: Surface, centre: Point) -> None:
    onto.blit(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)))


class Sketch:
    """Smooth shapes: drawn large, then scaled down. (0, 0) is the middle, and 1 is `unit`."""

    def __init__(self, paint: Painter, size: Point, unit: float, colour: Rgb) -> None:
        self._pixels = (paint.px(size[0]), paint.px(size[1]))
        finer = 4 if max(self._pixels) < 130 else 3 if max(self._pixels) < 800 else 2
        self._surface = blank([side * finer for side in self._pixels], colour)
        self._unit = unit * paint.scale * finer
        self._middle = Vector2(self._surface.size) / 2
        self.colour = colour

    def _at(self, point: Point) -> Vector2:
        return self._middle + Vector2(point) * self._unit

    def disc(self, centre: Point, radius: float, ring: float = 0) -> None:
        width = round(ring * self._unit)
        pygame.draw.circle(self._surface, self.colour, self._at(centre), radius * self._unit, width)

    def line(self, points: Sequence[Point], width: float) -> None:
        for start, end in pairwise(points):
            along = Vector2(end) - start
            if along:
                side = along.rotate(90).normalize() * width / 2 * self._unit
                a, b = self._at(start), self._at(end)
                corners = (a + side, b + side, b - side, a - side)
                pygame.draw.polygon(self._surface, self.colour, corners)
        for point in points:
            self.disc(point, width / 2)

    def polygon(self, points: Sequence[Point], rounding: float = 0) -> None:
        pygame.draw.polygon(self._surface, self.colour, [self._at(point) for point in points])
        if rounding:
            self.line([*points, points[0]], rounding * 2)

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self._surface, self._pixels)


@picture
def _corner(_: Painter, radius: int, colour: Rgb) -> Surface:
    """The top left one."""
    large = blank((radius * 4, radius * 4), colour)
    pygame.draw.circle(large, colour, large.size, radius * 4)
    return pygame.transform.smoothscale(large, (radius, radius))


def rounded(paint: Painter, width: int, height: int, radius: int, colour: Rgb) -> Surface:
    """A new rounded rectangle, in pixels."""
    surface = blank((max(1, width), max(1, height)))
    surface.fill(colour)
    if (radius := min(radius, width // 2, height // 2)) > 0:
        first = _corner(paint, radius, colour)
        for right, bottom in product((False, True), repeat=2):
            corner = pygame.transform.flip(first, right, bottom)
            spot = (right * (width - radius), bottom * (height - radius))
            surface.blit(corner, spot, special_flags=pygame.BLEND_RGBA_MIN)
    return surface


@picture
def box(
    paint: Painter, size: Point, radius: float, fill: Rgb, edge: Rgb | None = None, line: float = 0
) -> Steps:
    width, height, corner = paint.px(size[0]), paint.px(size[1]), paint.px(radius)
    if width * height > _LARGE:
        yield from room_for((width, height))
    surface = rounded(paint, width, height, corner, edge or fill)
    if edge:  # the middle is only filled, since a second large picture would be slow to make
        inner = surface.get_rect().inflate(-2 * paint.px(line), -2 * paint.px(line))
        round_by = max(0, min(corner - inner.left, inner.width // 2, inner.height // 2))
        surface.fill(fill, inner.inflate(0, -2 * round_by))
        ends = rounded(paint, inner.width, 2 * round_by, round_by, fill)
        for top, half in ((inner.top, 0), (inner.bottom - round_by, round_by)):
            surface.blit(ends, (inner.left, top), (0, half, inner.width, round_by))
    return surface


@picture
def halo(
    paint: Painter, size: Point, radius: float, spread: float, colour: Rgb, strength: int = 255
) -> Surface:
    """A soft glow, or a shadow, around a rounded rectangle of `size`."""
    step = spread / 4  # blurred small, where that is cheap
    small = blank((ceil(size[0] / step) + 12, ceil(size[1] / step) + 12), colour)
    inner = small.get_rect().inflate(-12, -12)
    pygame.draw.rect(small, (*colour, strength), inner, border_radius=round(radius / step))
    pixels = (paint.px(size[0] + 3 * spread), paint.px(size[1] + 3 * spread))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), pixels)


@picture
def arrow(paint: Painter, towards: str, size: float, colour: Rgb, shaft: bool = True) -> Surface:
    """The typeface has no arrows. Without its shaft this is a chevron."""
    turn = {"right": 0, "down": 90, "left": 180, "up": 270}[towards]
    tip = 0.38 if shaft else 0.16
    strokes = [[(tip - 0.32, -0.32), (tip, 0), (tip - 0.32, 0.32)]]
    if shaft:
        strokes.append([(-tip, 0), (tip, 0)])
    sketch = Sketch(paint, (size, size), size, colour)
    for stroke in strokes:
        sketch.line([(p.x, p.y) for p in (Vector2(at).rotate(turn) for at in stroke)], 0.17)
    return sketch.finish()


@picture
def curve(paint: Painter, size: Point, shares: tuple[float, ...], colour: Rgb) -> Surface:
    """At least two `shares`, each from 0 at the foot of `size` to 1 at its top."""
    surface = blank([paint.px(side + 2 * _RIM) for side in size])
    pitch, scale = size[0] / (len(shares) - 1), paint.scale
    points = [
        ((_RIM + pitch * at) * scale, (_RIM + size[1] * (1 - share)) * scale)
        for at, share in enumerate(shares)
    ]
    foot = (_RIM + size[1]) * scale
    area = [(points[0][0], foot), *points, (points[-1][0], foot)]
    pygame.draw.polygon(surface, (*colour, 36), area)
    for start, end in pairwise(points):
        pygame.draw.aaline(surface, colour, start, end, paint.px(3.5))
    return surface
