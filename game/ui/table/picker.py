"""The pickers: four shapes, each on its own arrow key, or a tag on each seat."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.rules import Action, Colour
from game.ui.kit.bindings import Name
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import GOLD, MINT, PAPER, Point
from game.words import names
from game.words import table as words

from . import art
from .layout import Layout

COLOUR_KEYS: dict[Name, Colour] = {"up": "r", "right": "y", "down": "g", "left": "b"}
_OFFSETS: dict[Colour, Point] = {"r": (0, -86), "y": (192, 0), "g": (0, 86), "b": (-192, 0)}


def area(layout: Layout, choice: Action) -> FRect:
    """Where a click makes this choice."""
    if choice.colour:
        return FRect(0, 0, 176, 156).move_to(
            center=Vector2(layout.centre) + _OFFSETS[choice.colour]
        )
    plate = layout.plates[choice.target or 0]
    return plate.union(plate.move(0, -44))


def draw_colours(
    canvas: Canvas,
    layout: Layout,
    choices: Sequence[Action],
    pointer: Point | None,
    hint: Action | None,
    label: Callable[[Name], str],
) -> None:
    theme = canvas.theme
    canvas.box(FRect(0, 0, 612, 376).move_to(center=layout.centre), theme.panel, 36, theme.edge, 2)
    for control, colour in COLOUR_KEYS.items():
        choice = Action(choices[0].seat, "colour", colour=colour)
        rect, ink = area(layout, choice), art.LETTERING[colour]
        if choice not in choices:
            canvas.box(rect, theme.panel, 24, theme.edge, 2)
            canvas.put(art.shape(canvas.paint, colour, 84, theme.raised), rect.center)
            continue
        if choice == hint or (pointer and rect.collidepoint(pointer)):
            canvas.box(rect.inflate(12, 12), MINT if choice == hint else PAPER, 30)
        canvas.box(rect, art.PALETTE[colour], 24)
        canvas.put(art.shape(canvas.paint, colour, 84, ink), (rect.centerx, rect.centery - 20))
        name, key, y = names.COLOURS[colour], label(control), rect.bottom - 28
        left = rect.centerx - (canvas.keycap_width(key) + 8 + canvas.measure(name, 20)) / 2
        left += canvas.keycap(key, (left, y)) + 8
        canvas.text(name, (left, y), 20, ink, "Bold")


def draw_swaps(
    canvas: Canvas, layout: Layout, choices: Sequence[Action], pointer: Point, hint: Action | None
) -> None:
    for choice in choices:
        rect = area(layout, choice)
        picked = rect.collidepoint(pointer)
        fill = MINT if choice == hint else GOLD if picked else PAPER
        canvas.pill(words.SWAP, (rect.centerx, rect.top + 24), 26 if picked else 17, fill)
