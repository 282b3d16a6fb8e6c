"""Light is worked out on a few pixels, and scaled up."""

from collections.abc import Sequence
from math import hypot

import pygame
from pygame import Surface

from game.ui.kit.painter import Painter, blank, picture
from game.ui.kit.theme import Point, Rgb, mix
from game.ui.kit.tween import ease_in_out

_GRAIN = (32, 20)


def pool(pixels: Sequence[int], at: Point, reach: Point, shades: Sequence[Rgb]) -> Surface:
    """`shades` from `at` outwards. Positions are shares of the whole picture."""
    small = Surface(_GRAIN, depth=32)
    for x in range(_GRAIN[0]):
        for y in range(_GRAIN[1]):
            across, down = x / (_GRAIN[0] - 1) - at[0], y / (_GRAIN[1] - 1) - at[1]
            far = min(0.999, hypot(across / reach[0], down / reach[1])) * (len(shades) - 1)
            small.set_at((x, y), mix(shades[int(far)], shades[int(far) + 1], far % 1))
    return pygame.transform.smoothscale(small, pixels)


@picture
def _falloff(_: Painter) -> Surface:
    spot = blank((48, 48))
    for x in range(48):
        for y in range(48):
            near = max(0.0, 1 - hypot(x - 23.5, y - 23.5) / 23)
            spot.set_at((x, y), (255, 255, 255, round(255 * ease_in_out(near))))
    return spot


def _spot(paint: Painter, size: Point, colour: Rgb, strength: int) -> Surface:
    spot = _falloff(paint).copy()
    spot.fill((*colour, strength), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(spot, (paint.px(size[0]), paint.px(size[1])))


glow = picture(_spot)


@picture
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
