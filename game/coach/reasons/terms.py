"""What the reasons have in common."""

from typing import NamedTuple

from game.bots.outlook import Outlook
from game.rules import Card, Colour
from game.rules.forecast import Forecast
from game.rules.questions import NEARLY_OUT
from game.words import Joined, Text
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

from .clues import Clues

FAR_FROM_OUT = 4  # cards


class Known(NamedTuple):
    """Besides the view."""

    outlook: Outlook
    clues: Clues


def about_to_go_out(line: Forecast) -> int | None:
    """The rival who is nearest to it, if any is near."""
    threats = [seat for seat in range(line.view.seats) if is_threat(line, seat)]
    return min(threats, key=line.view.counts.__getitem__, default=None)


def sheds_points(line: Forecast, other: Forecast) -> bool:
    """Whether it gets rid of a clearly costlier card, when that is about to matter."""
    shed, instead = (each.card.points if each.card else 0 for each in (line, other))
    matters = line.view.rules.scoring == "lowest" and about_to_go_out(line) is not None
    return matters and shed >= instead + 10


def is_rival(line: Forecast, seat: int) -> bool:
    return seat not in (line.seat, line.view.partner(line.seat))


def is_threat(line: Forecast, seat: int) -> bool:
    return is_rival(line, seat) and 0 < line.view.counts[seat] <= NEARLY_OUT


def is_yet_to_name(line: Forecast) -> bool:
    """Then its colour is only the Expert's pick, and nothing to hold against the move."""
    return bool(line.move.card and len(line.move.card.choices) > 1)


def card_names(line: Forecast, *cards: Card) -> Text:
    return Joined(", ", tuple(card_name(card, line.view.rules) for card in cards))


def colour_name(colour: Colour) -> Text:
    return COLOURS_IN_A_SENTENCE[colour]
