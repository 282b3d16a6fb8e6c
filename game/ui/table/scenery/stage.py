"""All that never moves: the wall and what hangs on it, the table, chairs and shoulders."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.animals import Animal
from game.rules import COLOURS
from game.ui.kit.drawing import PAPER, Point, Rgb, mix
from game.ui.kit.drawing.painter import Painter, Steps, picture, plain, window_sized
from game.ui.kit.drawing.shapes import stamp
from game.ui.table import art
from game.ui.table.characters import svg
from game.ui.table.characters.figure import Figure, bust
from game.ui.table.characters.svg import disc, moved, oval, pair, shaded, shape, stroke

from .light import glow, pool
from .oval import Oval

_WOOD, _DARK_WOOD, _BRASS = "#8A5630", "#4E2E1C", "#C8963C"


class Ornament(NamedTuple):
    art: str
    frame: FRect


def _block(left: float, top: float, width: float, height: float, fill: str) -> str:
    return shape(f"M{left} {top}h{width}v{height}h{-width}Z", fill, 3)


_STARS = ((-70, -52), (-44, -78), (-22, -30), (-76, 6), (24, -80), (70, 14), (16, 20))
WINDOW = Ornament(
    _block(-112, -104, 224, 208, _DARK_WOOD)
    + shaded("M-102 -94H102V94H-102Z", "#161C48", "#46468C", -94, 94)
    + "".join(disc(x, y, 1.4 + x % 3 * 0.4, "#F3E9C8") for x, y in _STARS)
    + disc(48, -44, 30, "#F3E9C8", 0.12)
    + shape("M52 -64A20 20 0 1 0 67 -36A17 17 0 0 1 52 -64Z", "#F3E9C8")
    + shape("M-102 62Q-60 34 -10 58T102 50V94H-102Z", "#23264F")
    + shape("M-70 94L-54 40L-38 94ZM30 94L44 50L58 94ZM52 94L70 32L88 94Z", "#14172F")
    + stroke("M0 -96V96M-104 -4H104", _WOOD, 7)
    + _block(-126, 98, 252, 12, _WOOD)
    + pair(
        shaded(
            "M74 -116H146V128H112Q116 60 124 30Q80 -20 74 -116Z", "#9A3438", "#5E1E2C", -116, 128
        )
        + stroke("M98 -112Q102 -30 132 28M122 -112Q124 -40 138 28M130 40V124", "#4A1622", 3, 0.5)
        + stroke("M122 30L146 34", _BRASS, 7)
        + disc(156, -116, 7, _BRASS)
    )
    + stroke("M-152 -116H152", _BRASS, 5),
    FRect(-166, -126, 332, 258),
)

_BOOKS = (("#B8483E", 58), ("#D6A23C", 48), ("#2F8F86", 62), ("#4A5CB0", 52), ("#C9B28C", 56))
_LEAF = shape("M0 0Q-14 -24 0 -50Q14 -24 0 0Z", "#4C8A4A") + stroke("M0 0V-38", "#2F6236", 2)
SHELF = Ornament(
    "".join(
        _block(-128 + 20 * place, -tall, 15, tall, colour)
        + stroke(f"M{-126 + 20 * place} {12 - tall}h11", "#F3E3C3", 3, 0.6)
        for place, (colour, tall) in enumerate(_BOOKS)
    )
    + moved(_block(0, -54, 13, 54, "#7A4A8C"), -6, -1, -20)
    + moved(
        pair(stroke("M14 -46Q32 -46 24 -32Q20 -26 10 -26", _BRASS, 4))
        + shape("M-17 -52H17Q17 -22 3 -18V-8H12V0H-12V-8H-3V-18Q-17 -22 -17 -52Z", "#E0B04A", 2),
        44,
    )
    + "".join(moved(_LEAF, 108, -26, turn) for turn in (-48, 44, -22, 20, 0))
    + shape("M90 -30H126L120 0H96Z", "#C06A42", 3)
    + pair(shape("M92 10H104V38Z", _DARK_WOOD, 4))
    + _block(-140, 0, 280, 10, _WOOD),
    FRect(-146, -82, 298, 126),
)

_LAMP = (
    oval(0, 44, 9, 15, _BRASS)
    + stroke("M0 44V10", _BRASS, 5)
    + shaded("M-17 -24H17L30 16H-30Z", "#FFE9B0", "#F5B85A", -24, 16)
)
SCONCE = Ornament(_LAMP, FRect(-34, -28, 68, 90))

CHAIR = Ornament(
    shape("M-124 260V70Q-124 4 -56 4H56Q124 4 124 70V260Z", "#3A2016")
    + shaded("M-112 260V72Q-112 16 -54 16H54Q112 16 112 72V260Z", "#74303A", "#3E1824", 0, 200)
    + pair(disc(86, 56, 4, _BRASS)),
    FRect(-126, 0, 252, 260),
)


_LAMPLIT = ((158, 104, 70), (112, 66, 58), (66, 38, 50), (34, 22, 40))
_DIMMED = ((86, 52, 48), (66, 40, 46), (42, 27, 42), (22, 15, 28))
_LAMP_LIGHT = 0.2, (0.72, 1.0)  # how far down the wall it is brightest, and its reach
_BRIGHTEST: Rgb = (88, 54, 56)  # on which every colour of text still has 4.5:1
_WARM: Rgb = (255, 196, 110)
_STRIPE, _PANEL, _SWAG = 80, 200, 400


@picture
def _ornament(paint: Painter, art: str, frame: tuple[float, ...], scale: float) -> Surface:
    return svg.render(art, FRect(frame), scale * paint.scale)


def hang(
    paint: Painter, wall: Surface, what: Ornament, at: Point, scale: float = 1, alpha: int = 255
) -> None:
    image = _ornament(paint, what.art, tuple(what.frame), scale).copy()
    image.set_alpha(alpha)
    x, y = ((at[axis] + what.frame.center[axis] * scale) * paint.scale for axis in (0, 1))
    stamp(wall, image, (x, y))


def backdrop(paint: Painter) -> Surface:
    """The wall with its lamps turned down, so that a menu can be read anywhere on it."""
    if paint.theme.is_plain:
        return plain(paint)
    wall = Surface(paint.pixels, depth=32)
    wall.blits(pool(wall.size, *_LAMP_LIGHT, _DIMMED))
    _paper(paint, wall, paint.size[1] - 250)
    for ornament, at, scale in _furnishings(paint, 290):
        hang(paint, wall, ornament, at, scale, alpha=46)
    wall.fill(_BRIGHTEST, special_flags=pygame.BLEND_RGB_MIN)
    _string_lights(paint, wall, -4, 22)
    return wall


def lamplit(paint: Painter, rail: float) -> Steps:
    """The wall behind the table, with its panelling up to `rail`."""
    if paint.theme.is_plain:
        return plain(paint)
    wall = yield from window_sized(paint)
    for band, place in pool(wall.size, *_LAMP_LIGHT, _LAMPLIT):
        yield None
        wall.blit(band, place)
    yield None
    _paper(paint, wall, rail)
    for ornament, at, scale in _furnishings(paint, rail - 130):
        yield None
        hang(paint, wall, ornament, at, scale, alpha=235)
    yield None
    for side in (-1, 1):
        x, y = paint.size[0] / 2 + side * 250, rail - 180
        stamp(wall, glow(paint, (300, 300), _WARM, 110), (x * paint.scale, y * paint.scale))
        hang(paint, wall, SCONCE, (x, y), 0.9)
    _string_lights(paint, wall, max(40, rail - 330), 36)
    return wall


def _paper(paint: Painter, wall: Surface, rail: float) -> None:
    width, height = paint.size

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


def _furnishings(paint: Painter, y: float) -> list[tuple[Ornament, Point, float]]:
    middle = paint.size[0] / 2
    return [(WINDOW, (middle * 0.21, y), 0.92), (SHELF, (middle * 1.79, y), 0.95)]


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


_RIM_WOOD = ((226, 160, 92), (186, 120, 62), (128, 76, 40), (84, 48, 28))
_FELT = ((52, 64, 124), (38, 48, 100), (26, 33, 74), (17, 21, 50))
_EDGE: Rgb = (52, 28, 18)
_STITCH: Rgb = (78, 88, 140)
_TENSE: Rgb = (190, 112, 128)  # what is left of the wall's light
_RIM = 40


class Furniture(NamedTuple):
    table: Oval
    sitters: tuple[tuple[Animal, Figure], ...]


@picture
def stage(paint: Painter, furniture: Furniture) -> Steps:
    table = furniture.table
    scenery = yield from lamplit(paint, table.y - table.down + 84)
    if paint.theme.is_plain:
        _lay(scenery, table.scaled(paint.scale), paint.theme.key)
        _lay(scenery, table.inset(6).scaled(paint.scale), paint.theme.ground)
    else:
        for _, figure in furniture.sitters:
            if figure.y < table.y + 30:  # a nearer chair would stand on the table
                yield None
                hang(paint, scenery, CHAIR, figure[:2], figure.scale)
        yield from _draw_table(paint, scenery, table)
    yield from _seat(paint, scenery, furniture)
    return scenery


@picture
def tense_stage(paint: Painter, furniture: Furniture) -> Steps:
    """The lamps go low and red, and only the table stays lit."""
    calm = stage(paint, furniture)
    scenery = yield from window_sized(paint)
    yield None
    scenery.fill(_TENSE)
    scenery.blit(calm, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    yield None
    scenery.blits([(calm, row, row) for row in furniture.table.scaled(paint.scale).rows()], False)
    yield from _seat(paint, scenery, furniture)
    return scenery


def _seat(paint: Painter, scenery: Surface, furniture: Furniture) -> Iterator[None]:
    for animal, figure in furniture.sitters:
        yield None
        image, (x, y) = bust(paint, animal, figure)
        stamp(scenery, image, (x * paint.scale, y * paint.scale))


def _draw_table(paint: Painter, scenery: Surface, table: Oval) -> Iterator[None]:
    def ring(inset: float) -> Oval:
        return table.inset(inset).scaled(paint.scale)

    yield None
    _lay(scenery, table._replace(y=table.y + 26).scaled(paint.scale), _EDGE)
    yield None
    yield from _cover(scenery, ring(0), 0, (0.75, 1.25), _RIM_WOOD)
    yield None
    _trace(scenery, ring(0), (110, 66, 36))
    for inset, grain in ((3, (214, 156, 96)), (14, (150, 94, 50)), (24, (140, 86, 46))):
        _trace(scenery, ring(inset), grain)
    _lay(scenery, ring(_RIM - 6), _EDGE)
    yield None
    yield from _cover(scenery, ring(_RIM), 0.36, (0.58, 0.8), _FELT)
    yield None
    _trace(scenery, ring(_RIM), _FELT[-1])
    seam = ring(_RIM + 22)
    for step in range(0, 720, 3):
        pygame.draw.aaline(
            scenery, _STITCH, seam.at(step / 2), seam.at(step / 2 + 0.8), paint.px(1.2)
        )
    for number in range(40):
        inlay = art.shape(paint, COLOURS[number % 4], 13, (236, 196, 128))
        stamp(scenery, inlay, ring(_RIM / 2 - 2).at(9 * number + 4.5))


def _lay(scenery: Surface, outline: Oval, colour: Rgb) -> None:
    window = scenery.get_rect()
    for row in outline.rows():
        scenery.fill(colour, row.clip(window))
    _trace(scenery, outline, colour)


def _cover(
    scenery: Surface, outline: Oval, depth: float, reach: Point, shades: tuple[Rgb, ...]
) -> Iterator[None]:
    rect, rows = pygame.Rect(outline.rect).inflate(4, 4), {row.top: row for row in outline.rows()}
    for band, place in pool(rect.size, depth, reach, shades):
        left, top = rect.left, rect.top + place.top
        if top >= scenery.height:
            return
        covered = filter(None, map(rows.get, range(top, top + place.height)))
        scenery.blits([(band, row, row.move(-left, -top)) for row in covered], False)
        yield None


def _trace(scenery: Surface, outline: Oval, colour: Rgb) -> None:
    pygame.draw.aalines(scenery, colour, True, outline.edge())
