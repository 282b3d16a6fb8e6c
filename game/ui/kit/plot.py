"""A line through evenly spaced values, over a tint of its colour."""

from itertools import pairwise

import pygame
from pygame import Surface

from .painter import Painter, blank, picture
from .theme import Point, Rgb

_RIM = 4  # room for the line's own width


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
