"""The middle of the table: the glow, the ring, the two piles and the colour in force."""

from collections.abc import Iterator
from itertools import product
from math import cos, inf, radians, sin
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.rules import COLOURS, Card, Colour
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter, Sketch, box, lit_ground, picture
from game.ui.kit.theme import PAPER, Point, Rgb, mix
from game.ui.kit.tween import ease_in_out, progress
from game.words import names

from . import art
from .layout import Layout, Pose
from .sprite import Allowance, Sprite

_KEPT = 4  # discards that still show
_SWING = 620
_ARC = (-163, -20)  # degrees round the ring, for the upper arrow
_GLOW = (600, 440)


def _ring_colour(colour: Colour | None) -> Rgb:
    return mix(art.PALETTE[colour], PAPER, 0.22 * (colour == "b")) if colour else (150, 156, 190)


def _on_ring(ring: Point, degrees: float) -> Vector2:
    return Vector2(ring[0] * cos(radians(degrees)), ring[1] * sin(radians(degrees)))


@picture
def _white_arrow(paint: Painter, ring: Point) -> Surface:
    """The upper arrow, clockwise, centred on a point 0.6 of the way up the ring."""
    sketch = Sketch(paint, (ring[0] * 2 + 20, ring[1] * 0.9 + 10), 1, (255, 255, 255))
    shares = [step / 60 for step in range(61)]
    points = [_on_ring(ring, _ARC[0] + (_ARC[1] - _ARC[0]) * share) for share in shares]
    path = [(point.x, point.y + ring[1] * 0.6) for point in points]
    for step in range(60):
        sketch.line(path[step : step + 2], 1.2 + 5.3 * shares[step])
    tip, heading = Vector2(path[-1]), (points[-1] - points[-4]).normalize()
    wings = [tip - heading.rotate(turn) * 19 for turn in (42, -42)]
    sketch.line([(wings[0].x, wings[0].y), path[-1], (wings[1].x, wings[1].y)], 6.5)
    return sketch.finish()


@picture
def _arrow(paint: Painter, ring: Point, colour: Colour | None, way: int, lower: bool) -> Surface:
    image = pygame.transform.flip(_white_arrow(paint, ring), (way < 0) != lower, lower)
    image.fill((*_ring_colour(colour), 255), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _glow(paint: Painter, at: Point, colour: Colour) -> Surface:
    return lit_ground(paint, at, _GLOW, art.PALETTE[colour], 70 if colour == "y" else 105)


class Centre:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.discards: list[Sprite] = []
        self.swung_at = -inf
        self._played = 0

    def warm_up(self, paint: Painter) -> Iterator[None]:
        for colour in COLOURS:
            _glow(paint, self.layout.centre, colour)
            yield
        for each in product((None, *COLOURS), (1, -1), (False, True)):
            _arrow(paint, self.layout.ring, *each)
            yield

    def add(self, sprite: Sprite) -> Pose:
        """Put `sprite` on top, and say where it is to lie: askew, and never twice alike."""
        self.discards = [*self.discards[1 - _KEPT :], sprite]
        self._played += 1
        return self._askew(self._played)

    def _askew(self, number: int) -> Pose:
        dice, pile = Random(number), self.layout.discard
        angle = 3 * dice.randint(1, 5) * (1 if number % 2 else -1)
        return Pose(pile.x + dice.uniform(-8, 8), pile.y + dice.uniform(-6, 6), pile.width, angle)

    def lay(self, cards: tuple[Card, ...]) -> None:
        self.discards = []
        for card in cards[-_KEPT:]:
            sprite = Sprite(self.layout.discard, card)
            sprite.put(self.add(sprite))

    def move_to(self, layout: Layout) -> None:
        self.layout = layout
        for depth, sprite in enumerate(reversed(self.discards)):
            sprite.put(self._askew(self._played - depth))

    @property
    def rests_at(self) -> float:
        return max([self.swung_at + _SWING, *(sprite.rests_at for sprite in self.discards)])

    def draw_felt(self, canvas: Canvas, colour: Colour | None, direction: int, now: float) -> None:
        if colour:
            canvas.put(_glow(canvas.paint, self.layout.centre, colour), self.layout.centre)
        self._draw_ring(canvas, colour, direction, now)

    def draw_piles(
        self, canvas: Canvas, colour: Colour | None, to_draw: int, now: float, above: list[Sprite]
    ) -> None:
        """Cards that are still in the air go into `above`."""
        self._draw_pile(canvas, to_draw)
        for sprite in self.discards:
            if now < sprite.lands_at:
                above.append(sprite)
            else:
                sprite.draw(canvas, now, Allowance(1))
        if colour:
            x, y = self.layout.centre
            name = names.COLOURS[colour]
            width = max(72, round(canvas.measure(name, 20, "Bold")) + 4)
            canvas.box(FRect(x + 226, y - 23, width + 60, 46), canvas.theme.panel, 23)
            canvas.put(art.shape(canvas.paint, colour, 30), (x + 254, y))
            canvas.text(name, (x + 276, y), 20, weight="Bold")

    def _draw_ring(self, canvas: Canvas, colour: Colour | None, way: int, now: float) -> None:
        (x, y), ring, paint = self.layout.centre, self.layout.ring, canvas.paint
        swung = 1.0 if paint.theme.still else progress(now, self.swung_at, _SWING)
        if swung in (0, 1):
            way = way if swung else -way
            canvas.put(_arrow(paint, ring, colour, way, False), (x, y - ring[1] * 0.6))
            canvas.put(_arrow(paint, ring, colour, way, True), (x, y + ring[1] * 0.6))
            return
        # While it swings round the new way, the ring is two strings of beads.
        for head in (_ARC[1], _ARC[1] + 180):
            for bead in range(14):
                at = _on_ring(ring, head - 10 * bead - 180 * (1 - ease_in_out(swung)))
                size = 18 - bead
                image = box(paint, (size, size), size, _ring_colour(colour))
                canvas.put(image, (x + at.x * way, y + at.y))

    def _draw_pile(self, canvas: Canvas, count: int) -> None:
        pile, theme = self.layout.draw_pile, canvas.theme
        outline = FRect(0, 0, pile.width, pile.width * pile.tall).move_to(center=(pile.x, pile.y))
        if not count:
            canvas.box(outline, theme.panel, 14, theme.edge, 2)
        for depth in reversed(range(min(3, (count + 11) // 12))):
            canvas.put(art.back(canvas.paint, pile.width), (pile.x + 2 * depth, pile.y + 4 * depth))
        canvas.pill(str(count), (outline.left + 6, outline.top + 6), 16, theme.key, PAPER, "Bold")
