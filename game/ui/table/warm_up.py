"""Draws ahead the pictures that would otherwise each cost a frame in play."""

from collections.abc import Generator, Iterator
from functools import partial
from inspect import unwrap
from itertools import chain, product

from game.rules import COLOURS, DECKS, Action, Card
from game.ui.kit.drawing import ALARM, GOLD, PAPER, Canvas, Painter
from game.words.play import table as words

from . import art, effects, moments, picker, reactions
from .characters import figure
from .characters.moods import Mood
from .faces import SEAT_COLOURS
from .figures import gaze_at
from .layout import CARD
from .picture import TablePicture, debt_size
from .plates import draw_plate
from .scenery.stage import stage, tense_stage
from .seats import lamp

_CALLS = (
    (words.UNO, 40, GOLD),
    (words.JUMPED, 28, PAPER),
    (words.CAUGHT, 34, ALARM),
    (words.CHALLENGED, 26, PAPER),
    (words.NO_SHOUT, 28, ALARM),
)


def warm_up(table: TablePicture, more: Iterator[object]) -> Generator[None]:
    """About one picture a step. It gives up when the window's size or theme changes."""
    paint, edition = table.paint, table.paint.edition
    paint.let_go()
    pictures = chain(
        _seats(table), _faces(table), _moments(table), _cards(table), _reactions(table), more
    )
    while paint.edition == edition:
        with paint.ahead():
            if next(pictures, table) is table:
                return
        yield


def _seats(table: TablePicture) -> Iterator[object]:
    paint, layout, scrap = table.paint, table.layout, Canvas(table.paint)
    for scenery in (stage, tense_stage):
        yield from paint.gradually(partial(scenery, paint, table.setting))
    yield from table.centre.warm_up(paint, table.setting)
    for seat, station in layout.stations.items():
        plate = table.plates[seat]
        draw_plate(scrap, plate, station.plate, 1, layout.zoom, on_turn=True, warns=False)
        yield lamp(paint, station.figure), figure.paws(paint, plate.face, station.figure)
        effects.trail((0, 0), (1, 1), SEAT_COLOURS[seat])(scrap, 0)
        yield None


def _faces(table: TablePicture) -> Iterator[object]:
    paint, layout = table.paint, table.layout
    for mood, (seat, station) in product(Mood, layout.stations.items()):
        whose = (paint, table.plates[seat].face, station.figure, mood)
        yield figure.face(*whose)
        gazes = {gaze_at(watched, seat, layout) for watched in (None, *layout.stations)}
        for gaze in (None, *gazes):
            yield figure.eyes(*whose, gaze)


def _reactions(table: TablePicture) -> Iterator[object]:
    for seat, station in table.layout.stations.items():
        if not table.plates[seat].level:
            yield from reactions.warm_up(table.paint, table.plates[seat].face, station.figure)


def _moments(table: TablePicture) -> Iterator[object]:
    paint = table.paint
    for text, size, fill in _CALLS:
        yield effects.badge(paint, paint.say(text), size, fill)
    if table.view.rules.knocks_out:
        yield effects.badge(paint, paint.say(words.KNOCKED_OUT), 46, ALARM)
    for owed in (2, 4, 5, 6, 8, 10, 12, 14, 16, 20):
        yield effects.badge(paint, f"+{owed}", debt_size(owed), ALARM)
    for size in (18, 22, 26, 28, 40):
        yield effects.badge(paint, "+0123456789", size, PAPER)  # loads those glyphs
    yield from moments.warm_up(paint)
    for colour in COLOURS:
        choice = Action(0, "colour", colour=colour)
        picker.draw_colours(Canvas(paint), table.layout, [choice], None, None, str)
        yield None


def _cards(table: TablePicture) -> Iterator[object]:
    paint = table.paint
    yield art.back(paint, CARD, art.TALL), art.back(paint, table.layout.draw_pile.width)
    for glow in (GOLD, PAPER):
        yield art.aura(paint, CARD, art.TALL, 0, glow)
    widths = (CARD, moments.SPILT) if table.view.rules.knocks_out else (CARD,)
    for card, width in product(dict.fromkeys(DECKS[table.view.rules.deck]), widths):
        yield from paint.gradually(partial(_signs_of, paint, card, width))


def _signs_of(paint: Painter, card: Card, width: float) -> None:
    """A whole deck is too large to hold, so only what the card is made of is kept."""
    unwrap(art.face)(paint, card, width)
