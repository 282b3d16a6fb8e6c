"""Draws ahead the pictures that would otherwise each cost a frame in play."""

from collections.abc import Generator, Iterator
from itertools import product

from game.rules import COLOURS, DECKS, Action
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import PAPER

from . import art, effects, moments, picker
from .characters import figure
from .characters.moods import Mood
from .faces import SEAT_COLOURS
from .layout import CARD
from .picture import TablePicture
from .plates import draw_plate
from .room.stage import stage, tense_stage
from .seats import lamp


def warm_up(table: TablePicture) -> Generator[None]:
    """One picture a step. It gives up when the window's size or theme changes."""
    edition = table.paint.edition
    for _ in _pictures(table):
        yield
        if table.paint.edition != edition:
            return


def _pictures(table: TablePicture) -> Iterator[object]:
    paint, layout = table.paint, table.layout
    yield from table.centre.warm_up(paint, stage(paint, table.setting))
    for mood, (seat, station) in product(Mood, layout.stations.items()):
        yield figure.face(paint, table.plates[seat].face, station.figure, mood)
    scrap = Canvas(paint)
    for seat, station in layout.stations.items():
        plate = table.plates[seat]
        draw_plate(scrap, plate, station.plate, 1, layout.zoom, on_turn=True, warns=False)
        yield lamp(paint, station.figure)
        effects.trail((0, 0), (1, 1), SEAT_COLOURS[seat])(scrap, 0)
        yield None
    yield from moments.warm_up(paint)
    yield tense_stage(paint, table.setting)
    for card in dict.fromkeys(DECKS[table.view.rules.deck]):
        yield art.face(paint, card, CARD, art.TALL)
        for colour in COLOURS if card.is_wild else ():
            yield art.named(paint, card, colour, layout.discard.width)
    colours = [Action(0, "colour", colour=colour) for colour in COLOURS]
    picker.draw_colours(scrap, layout, colours, None, None, str)
    for size in (18, 22, 26, 28, 34, 40):
        yield effects.badge(paint, "+0123456789 UNO! JUMP", size, PAPER)  # loads those glyphs
