"""The pickers: four shapes, each on its own arrow key, or a tag on each seat."""

from collections.abc import Collection, Mapping

from pygame import FRect, Vector2

from game.rules import Colour
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import MINT, PAPER, Point, Rgb

from . import art

COLOUR_KEYS: dict[str, Colour] = {"up": "r", "right": "y", "down": "g", "left": "b"}
_OFFSETS: dict[Colour, Point] = {"r": (0, -88), "y": (168, 0), "g": (0, 88), "b": (-168, 0)}


def button(centre: Point, colour: Colour) -> FRect:
    return FRect(0, 0, 156, 156).move_to(center=Vector2(centre) + _OFFSETS[colour]).inflate(0, -4)


def draw_picker(
    canvas: Canvas,
    centre: Point,
    colours: Collection[Colour],
    labels: Mapping[str, str],
    pointer: Point | None,
    hint: Colour | None,
) -> None:
    theme = canvas.theme
    canvas.box(FRect(0, 0, 530, 364).move_to(center=centre), theme.panel, 36, theme.edge, 2)
    for key, colour in COLOUR_KEYS.items():
        if colour not in colours:
            continue
        rect, ink = button(centre, colour), art.LETTERING[colour]
        if colour == hint or (pointer and rect.collidepoint(pointer)):
            canvas.box(rect.inflate(14, 14), MINT if colour == hint else PAPER, 31)
        canvas.box(rect, art.PALETTE[colour], 24)
        canvas.put(art.shape(canvas.paint, colour, 84, ink), (rect.centerx, rect.centery - 20))
        name, y = words.COLOURS[colour], rect.bottom - 28
        left = rect.centerx - (canvas.keycap_width(labels[key]) + 8 + canvas.measure(name, 20)) / 2
        left += canvas.keycap(labels[key], (left, y)) + 8
        canvas.text(name, (left, y), 20, ink, "Bold")


def draw_swap(canvas: Canvas, plate: FRect, fill: Rgb, *, picked: bool) -> None:
    """Offer a seat to swap hands with."""
    canvas.pill(words.SWAP, (plate.centerx, plate.top - 20), 26 if picked else 17, fill)
