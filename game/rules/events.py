"""What happened, in the order in which it happened."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from .cards import Card, Colour

Cause = Literal["deal", "draw", "debt", "bluff", "caught", "silence"]


@dataclass(slots=True)
class Drew:
    seat: int
    count: int
    cards: tuple[Card, ...] | None  # None when that hand is hidden
    cause: Cause


@dataclass(slots=True)
class Opened:
    card: Card
    dealer: int
    starter: int


@dataclass(slots=True)
class Played:
    seat: int
    card: Card
    jumped: bool
    owed: int


@dataclass(slots=True)
class Named:
    seat: int
    colour: Colour


@dataclass(slots=True)
class Skipped:
    seat: int


@dataclass(slots=True)
class Reversed:
    direction: int


@dataclass(slots=True)
class Swapped:
    seat: int
    target: int


@dataclass(slots=True)
class Rotated:
    direction: int


@dataclass(slots=True)
class Passed:
    seat: int


@dataclass(slots=True)
class Challenged:
    seat: int
    target: int
    colour: Colour | None  # that was in force before the Draw 4
    bluffed: bool
    hand: tuple[Card, ...] | None  # for the challenger alone


@dataclass(slots=True)
class Shouted:
    seat: int


@dataclass(slots=True)
class Caught:
    seat: int
    target: int


@dataclass(slots=True)
class Reshuffled:
    count: int
    order: tuple[Card, ...] | None  # top first; for the record, and for no seat


@dataclass(slots=True)
class Won:
    seat: int
    points: tuple[int, ...]


Event = (
    Drew
    | Opened
    | Played
    | Named
    | Skipped
    | Reversed
    | Swapped
    | Rotated
    | Passed
    | Challenged
    | Shouted
    | Caught
    | Reshuffled
    | Won
)


def seen_by(events: Iterable[Event], seats: Collection[int]) -> list[Event]:
    """`events` with every card blanked that `seats` may not see."""
    return [_seen_by(event, seats) for event in events]


def _seen_by(event: Event, seats: Collection[int]) -> Event:
    if isinstance(event, Drew) and event.seat not in seats:
        return Drew(event.seat, event.count, None, event.cause)
    if isinstance(event, Challenged) and event.seat not in seats:
        return replace(event, hand=None)
    if isinstance(event, Reshuffled):
        return Reshuffled(event.count, None)
    return event
