"""The middle of the table: the glow, the ring, the two piles and the colour in force."""

from collections.abc import Iterator, Sequence
from math import cos, inf, radians, sin
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.rules import COLOURS, Colour, View
from game.ui.kit.drawing import (
    Canvas,
    Painter,
    Retained,
    Sketch,
    box,
    ease_in_out,
    picture,
    progress,
)
from game.ui.kit.drawing.theme import PAPER, Point, Rgb, mix
from game.words import names

from . import art
from .layout import Layout, Pose
from .scenery.light import lit
from .scenery.stage import Furniture, stage
from .sprite import Sprite

_KEPT, _LONGEST_RUN = 4, 8  # discards that still show
_FAN_STEP, _FAN = 44, 190  # from card to card of a run, and at most from its first to its last
_HIGHEST = 26  # cards in a debt's tower
_SWING = 620
_ARC = (-46, 50)  # degrees round the ring, for the arrow on the right
_GLOW = (640, 320)
_LIGHTER = {"r": 0.14, "b": 0.32}  # so that they stand out from the felt
_NARROW_RING = 110
_CHIP = 182  # the most room for the colour in force


def _ring_colour(colour: Colour | None) -> Rgb:
    return mix(art.PALETTE[colour], PAPER, _LIGHTER.get(colour, 0)) if colour else (150, 156, 190)


def _on_ring(ring: Point, degrees: float) -> Vector2:
    return Vector2(ring[0] * cos(radians(degrees)), ring[1] * sin(radians(degrees)))


@picture
def _white_arrow(paint: Painter, ring: Point) -> Surface:
    """The arrow on the right, clockwise, centred on a point 0.82 of the way out."""
    sketch = Sketch(paint, (max(100, ring[0] * 0.44), ring[1] * 1.6 + 50), 1, (255, 255, 255))
    shares = [step / 40 for step in range(41)]
    points = [_on_ring(ring, _ARC[0] + (_ARC[1] - _ARC[0]) * share) for share in shares]
    path = [point - (ring[0] * 0.82, 0) for point in points]
    for step in range(38):
        sketch.line([(at.x, at.y) for at in path[step : step + 2]], 2 + 10 * shares[step])
    tip, heading = path[-1], (path[-1] - path[-5]).normalize()
    corners = [tip, *(tip - heading.rotate(turn) * 34 for turn in (33, -33))]
    sketch.polygon([(at.x, at.y) for at in corners], 3)
    return sketch.finish()


@picture
def _arrow(paint: Painter, ring: Point, colour: Colour | None, way: int, left: bool) -> Surface:
    image = pygame.transform.flip(_white_arrow(paint, ring), left, (way < 0) != left)
    image.fill((*_ring_colour(colour), 255), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@picture
def _glow(paint: Painter, setting: Furniture, at: Point, colour: Colour) -> Surface:
    strength = 95 if colour == "y" else 125
    return lit(paint, stage(paint, setting), at, _GLOW, _ring_colour(colour), strength)


class Centre:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.discards: list[Sprite] = []
        self.swung_at = -inf
        self._retained = Retained()
        self._played = 0
        self._fanned = 1  # how many of the discards were laid in one turn

    @property
    def _narrow_ring(self) -> Point:
        return _NARROW_RING, self.layout.ring[1] * 0.7

    def warm_up(self, paint: Painter, setting: Furniture) -> Iterator[Surface]:
        yield _white_arrow(paint, self.layout.ring)
        yield _white_arrow(paint, self._narrow_ring)
        for colour in COLOURS:
            yield _glow(paint, setting, self.layout.centre, colour)

    def add(self, sprite: Sprite, *, in_run: bool = False) -> Pose:
        """Put `sprite` on top, and say where it is to lie."""
        self.discards = [*self.discards[-max(_KEPT - 1, self._fanned) :], sprite]
        self._played += 1
        self._fanned = self._fanned + 1 if in_run else 1
        return self._pose(0)

    def tuck(self, sprites: Sequence[Sprite]) -> list[Pose]:
        """Put `sprites` in a fan beneath the top card, and say where they are to lie."""
        self.discards[-1:-1] = sprites
        self._played += len(sprites)
        self._fanned += len(sprites)
        return [self._pose(depth) for depth in range(len(sprites), 0, -1)]

    def arrange(self, now: float, start: float, *, at_once: bool) -> None:
        """Open the fan of a run for its newest card, or gather it under the next."""
        for depth, sprite in enumerate(reversed(self.discards)):
            sprite.aim(self._pose(depth), now, start, at_once=at_once)

    @property
    def _spread(self) -> float:
        return min(_FAN, _FAN_STEP * (self._fanned - 1))

    def _pose(self, depth: int) -> Pose:
        """A run lies as a fan. Any other card lies askew, and never twice alike."""
        dice, pile, zoom = Random(self._played - depth), self.layout.discard, self.layout.zoom
        if self._spread and depth < self._fanned:
            out = self._spread * (0.5 - depth / (self._fanned - 1))
            x, y = pile.x + (out + self._spread / 6) * zoom, pile.y + out**2 / 600 * zoom
            return Pose(x, y, pile.width, round(out / 6))
        angle = 3 * dice.randint(1, 5) * (1 if (self._played - depth) % 2 else -1)
        return Pose(pile.x + dice.uniform(-8, 8), pile.y + dice.uniform(-6, 6), pile.width, angle)

    def lay(self, view: View) -> None:
        """A view does not say where its run began, so all of that number on top are fanned."""
        self.discards, run = [], view.following()
        for card in view.discard[-(_LONGEST_RUN if run else _KEPT) :]:
            follows = card in run and any(each.card in run for each in self.discards[-1:])
            self.add(Sprite(self.layout.discard, card), in_run=follows)
        self.move_to(self.layout)

    def move_to(self, layout: Layout) -> None:
        self.layout = layout
        for depth, sprite in enumerate(reversed(self.discards)):
            sprite.put(self._pose(depth))

    @property
    def rests_at(self) -> float:
        return max([self.swung_at + _SWING, *(sprite.rests_at for sprite in self.discards)])

    def draw_glow(self, canvas: Canvas, setting: Furniture, colour: Colour | None) -> None:
        if colour:
            canvas.put(_glow(canvas.paint, setting, self.layout.centre, colour), self.layout.centre)

    def draw_discards(self, canvas: Canvas, now: float, above: list[Sprite]) -> None:
        """Cards that are still in the air go into `above`."""
        for sprite in self.discards:
            if now < sprite.lands_at:
                above.append(sprite)
            else:
                sprite.draw(canvas, now)

    def draw_colour(self, canvas: Canvas, colour: Colour) -> None:
        state = self.layout, colour, self._fanned
        self._retained.draw(canvas, "colour", state, lambda: self._draw_colour(canvas, colour))

    def _draw_colour(self, canvas: Canvas, colour: Colour) -> None:
        layout, name = self.layout, names.COLOURS[colour]
        size, ink = round(22 * layout.zoom), art.LETTERING[colour]
        width = min(_CHIP, round(canvas.measure(name, size, "Bold")) + size * 2 + 26)
        chip = FRect(0, 0, width, size * 2.2)
        chip.midleft = (
            layout.piles.right + 16 + self._spread * 0.7 * layout.zoom,
            layout.centre[1],
        )
        canvas.box(chip, art.PALETTE[colour], chip.height, PAPER, 2.5)
        shape = art.shape(canvas.paint, colour, size * 1.3, ink)
        canvas.put(shape, (chip.left + 13, chip.centery), "left")
        left = size * 1.3 + 19
        area = FRect(chip.left + left, chip.centery - size * 0.8, width - left - 12, size * 1.6)
        canvas.write(name, area, size, ink, "Bold")

    def draw_ring(
        self, canvas: Canvas, colour: Colour | None, way: int, now: float, *, is_narrow: bool
    ) -> None:
        (x, y), ring, paint = self.layout.centre, self.layout.ring, canvas.paint
        swung = 1.0 if paint.theme.still else progress(now, self.swung_at, _SWING)
        if swung in (0, 1):
            way = way if swung else -way
            canvas.put(_arrow(paint, ring, colour, way, False), (x + ring[0] * 0.82, y))
            if is_narrow:
                ring, x = self._narrow_ring, self.layout.piles.left + _NARROW_RING * 0.82 - 26
            canvas.put(_arrow(paint, ring, colour, way, True), (x - ring[0] * 0.82, y))
            return
        # While it swings round the new way, the ring is two strings of beads.
        for head in (_ARC[1], _ARC[1] + 180):
            for bead in range(14):
                at = _on_ring(ring, head - 7 * bead - 180 * (1 - ease_in_out(swung)))
                size = 22 - bead
                image = box(paint, (size, size), size, _ring_colour(colour))
                canvas.put(image, (x + at.x * way, y + at.y))

    def draw_stack(self, canvas: Canvas, count: int) -> None:
        """A debt as a tower that leans, with a back for each card."""
        (x, y, width, *_), zoom = self.layout.beside_pile, self.layout.zoom
        for level in range(min(count, _HIGHEST)):
            at = (x + sin(level * 1.9) * 5 + sin(level / 5) * 8, y + (56 - 6.5 * level) * zoom)
            canvas.put(art.back(canvas.paint, width, 0.62), at)

    def draw_pile(self, canvas: Canvas, count: int) -> None:
        state = self.layout, count
        self._retained.draw(canvas, "pile", state, lambda: self._draw_pile(canvas, count))

    def _draw_pile(self, canvas: Canvas, count: int) -> None:
        pile, theme = self.layout.draw_pile, canvas.theme
        outline = FRect(0, 0, pile.width, pile.width * pile.tall).move_to(center=(pile.x, pile.y))
        if not count:
            canvas.box(outline, theme.panel, 14, theme.edge, 2)
        for depth in reversed(range(min(3, (count + 11) // 12))):
            canvas.put(art.back(canvas.paint, pile.width), (pile.x + 2 * depth, pile.y + 4 * depth))
        at, size = (outline.left + 6, outline.top + 6), round(16 * self.layout.zoom)
        canvas.pill(str(count), at, size, theme.key, PAPER, "Bold")
