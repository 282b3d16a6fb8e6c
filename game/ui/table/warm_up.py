"""Draws ahead the pictures that would otherwise each cost a frame in play."""

from collections.abc import Iterator

from game.rules import COLOURS, DECKS, Action, Rules
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from game.ui.kit.theme import PAPER

from . import art, effects, picker
from .centre import Centre
from .layout import CARD, Layout


def warm_up(paint: Painter, layout: Layout, rules: Rules) -> Iterator[None]:
    """One picture a step. It gives up when the window's size or theme changes."""
    edition = paint.edition
    for _ in _pictures(paint, layout, rules):
        yield
        if paint.edition != edition:
            return


def _pictures(paint: Painter, layout: Layout, rules: Rules) -> Iterator[object]:
    yield from Centre(layout).warm_up(paint)
    for card in dict.fromkeys(DECKS[rules.deck]):
        yield art.face(paint, card, CARD, art.TALL)
    colours = [Action(0, "colour", colour=colour) for colour in COLOURS]
    picker.draw_colours(Canvas(paint), layout, colours, None, None, str)
    for size in (18, 22, 26, 28, 34, 40):
        yield effects.badge(paint, "+0123456789 UNO! JUMP", size, PAPER)  # loads those glyphs
