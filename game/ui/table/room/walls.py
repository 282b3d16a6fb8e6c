"""The wall: paper above panelling, under a string of lights."""

import pygame
from pygame import Rect, Surface

from game.rules import COLOURS
from game.ui.kit.painter import Painter, plain, stamp
from game.ui.kit.theme import PAPER, Point, Rgb, mix
from game.ui.table import art
from game.ui.table.characters import svg

from .furnishings import SCONCE, SHELF, WINDOW, Piece
from .light import glow, pool

_LAMPLIT = ((158, 104, 70), (112, 66, 58), (66, 38, 50), (34, 22, 40))
_DIMMED = ((86, 52, 48), (66, 40, 46), (42, 27, 42), (22, 15, 28))
_BRIGHTEST: Rgb = (88, 54, 56)  # on which every colour of text still has 4.5:1
_WARM: Rgb = (255, 196, 110)
_STRIPE, _PANEL, _SWAG = 80, 200, 400


def hang(
    paint: Painter, wall: Surface, what: Piece, at: Point, scale: float = 1, alpha: int = 255
) -> None:
    image = svg.render(what.art, what.frame, scale * paint.scale)
    image.set_alpha(alpha)
    x, y = ((at[axis] + what.frame.center[axis] * scale) * paint.scale for axis in (0, 1))
    stamp(wall, image, (x, y))


def backdrop(paint: Painter) -> Surface:
    """The room with its lamps turned down, so that a menu can be read anywhere on it."""
    if paint.theme.is_plain:
        return plain(paint)
    wall = _papered(paint, _DIMMED, paint.size[1] - 250)
    _furnish(paint, wall, 290, alpha=46)
    wall.fill(_BRIGHTEST, special_flags=pygame.BLEND_RGB_MIN)
    _string_lights(paint, wall, -4, 22)
    return wall


def lamplit(paint: Painter, rail: float) -> Surface:
    """The room behind the table, with its panelling up to `rail`."""
    if paint.theme.is_plain:
        return plain(paint)
    wall = _papered(paint, _LAMPLIT, rail)
    _furnish(paint, wall, rail - 130, alpha=235)
    for side in (-1, 1):
        x, y = paint.size[0] / 2 + side * 250, rail - 180
        stamp(wall, glow(paint, (300, 300), _WARM, 110), (x * paint.scale, y * paint.scale))
        hang(paint, wall, SCONCE, (x, y), 0.9)
    _string_lights(paint, wall, max(40, rail - 330), 36)
    return wall


def _papered(paint: Painter, shades: tuple[Rgb, ...], rail: float) -> Surface:
    wall, (width, height) = pool(paint.pixels, 0.2, (0.72, 1.0), shades), paint.size

    def shade(area: tuple[float, float, float, float], by: Rgb, flags: int) -> None:
        rect = Rect([round(each * paint.scale) for each in area]).clip(wall.get_rect())
        wall.fill(by, rect, flags)

    darken, lighten = pygame.BLEND_RGB_SUB, pygame.BLEND_RGB_ADD
    for left in range(round(width / 2 % _STRIPE) - _STRIPE - 14, round(width), _STRIPE):
        shade((left, 0, 28, rail), (5, 4, 3), darken)
    shade((0, rail, width, height), (196, 184, 170), pygame.BLEND_RGB_MULT)
    shade((0, rail - 6, width, 12), (22, 13, 4), lighten)
    shade((0, rail + 6, width, 5), (12, 9, 8), darken)
    for left in range(round(width / 2 % _PANEL) - _PANEL + 18, round(width), _PANEL):
        shade((left, rail + 36, _PANEL - 36, height), (7, 5, 4), darken)
        shade((left + 6, rail + 42, _PANEL - 42, height), (5, 3, 2), lighten)
    return wall


def _furnish(paint: Painter, wall: Surface, y: float, alpha: int) -> None:
    middle = paint.size[0] / 2
    reach = middle * 0.79
    hang(paint, wall, WINDOW, (middle - reach, y), 0.92, alpha)
    hang(paint, wall, SHELF, (middle + reach, y), 0.95, alpha)


def _string_lights(paint: Painter, wall: Surface, top: float, sag: float) -> None:
    """The bulbs are the four shapes."""
    width, scale = paint.size[0], paint.scale

    def on_the_wire(x: float) -> Point:
        along = (x - width / 2) / _SWAG % 1
        return x * scale, (top + sag * 4 * along * (1 - along)) * scale

    first = round(width / 2) % _SWAG - _SWAG
    wire = [on_the_wire(x) for x in range(first, round(width) + 20, 20)]
    for lower in range(paint.px(2)):
        pygame.draw.aalines(wall, (20, 12, 20), False, [(x, y + lower) for x, y in wire])
    for number, along in enumerate(range(first + 40, round(width) + 40, 80)):
        (x, y), colour = on_the_wire(along), COLOURS[number % 4]
        bulb = mix(art.PALETTE[colour], PAPER, 0.35)
        stamp(wall, glow(paint, (sag * 2.2,) * 2, mix(bulb, _WARM, 0.5), 110), (x, y + 7 * scale))
        stamp(wall, art.shape(paint, colour, 17, bulb), (x, y + 7 * scale))
