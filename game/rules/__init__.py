"""The rules: they know the order of actions, and nothing of time.

The names in `__all__` are public. The modules behind them are private.
"""

from . import events
from .actions import Action, Refusal
from .cards import COLOURS, DECKS, Card, Colour, parse_card
from .dealing import Position
from .errors import InputError
from .events import Event
from .match import Match, Result
from .notation import parse_action
from .options import PRESETS, Rules
from .round import Round
from .view import View

__all__ = [
    "COLOURS",
    "DECKS",
    "PRESETS",
    "Action",
    "Card",
    "Colour",
    "Event",
    "InputError",
    "Match",
    "Position",
    "Refusal",
    "Result",
    "Round",
    "Rules",
    "View",
    "events",
    "parse_action",
    "parse_card",
]
