"""What happened, in the order in which it happened."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from .cards import Card, Colour

Cause = Literal["deal", "draw", "debt", "bluff", "caught", "silence", "roulette"]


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
    in_run: bool = False  # it follows a card of the same number, in the same turn
    passed: tuple[int, ...] = ()  # the seats whose turns a jump has taken


@dataclass(slots=True)
class Swept:
    """These cards went beneath a Sweep."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(slots=True)
class SkippedAll:
    seat: int  # who played it
    skipped: tuple[int, ...] = ()


@dataclass(slots=True)
class Kept:
    """A seat has stopped its run, and keeps another card of that number."""

    seat: int


@dataclass(slots=True)
class Deflected:
    seat: int
    debtor: int  # who owed until now: `seat` itself, unless it jumped in
    target: int  # who owes now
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
    moves: tuple[tuple[int, int], ...] = ()  # for each hand, the seats that it goes from and to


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
class WentOut:
    """Under `places` only. The round goes on, unless `Won` follows."""

    seat: int
    place: int  # from 1


@dataclass(slots=True)
class KnockedOut:
    """The round goes on, unless `Won` follows."""

    seat: int
    cards: tuple[Card, ...]  # they go under the discards, for all to see


@dataclass(slots=True)
class Won:
    seat: int
    points: tuple[int, ...]


Event = (
    Drew
    | Opened
    | Played
    | Swept
    | SkippedAll
    | Kept
    | Deflected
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
    | WentOut
    | KnockedOut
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


_Doing = (
    Played | Swept | Kept | Deflected | Named | Swapped | Passed | Challenged | Shouted | Caught
)


def doer(event: Event) -> int | None:
    """The seat whose own doing this is. What only befalls a seat is nobody's."""
    if isinstance(event, Drew):
        return event.seat if event.cause == "draw" else None
    return event.seat if isinstance(event, _Doing) else None
