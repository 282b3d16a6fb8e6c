"""What a live round tells its audiences, and what its parts ask it to do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules import Action, Card, Event, Refusal
from game.rules import events as ev


@dataclass(frozen=True, slots=True)
class Cue:
    """An event whose animation begins at `start`, and which counts as shown at `shown`."""

    event: Event
    start: float
    shown: float
    by_bot: bool = False  # that played for the person whose doing it is


@dataclass(frozen=True, slots=True)
class Refused:
    seat: int
    refusal: Refusal
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class TooSlow:
    seat: int
    margin: float


@dataclass(frozen=True, slots=True)
class Benched:
    seat: int


@dataclass(frozen=True, slots=True)
class NotYet:
    """A press that has to wait, or that a look or a false start has ruled out."""

    seat: int
    why: Literal["grace", "held", "face down", "looking", "looked", "false start"]


@dataclass(frozen=True, slots=True)
class LaidFaceDown:
    seat: int
    card: Card | None  # known only while that hand is still open


@dataclass(frozen=True, slots=True)
class Looked:
    """A covered hand was lifted for an extra look."""

    seat: int


@dataclass(frozen=True, slots=True)
class MustTake:
    """A person's debt is taken by itself, as nothing could answer `card`."""

    seat: int
    card: Card
    owed: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    """A person's time has run out, and a bot ends their turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class Chime:
    """A hand has closed: everybody may look again."""


Notice = (
    Cue | Refused | TooSlow | Benched | NotYet | LaidFaceDown | Looked | MustTake | TimedOut | Chime
)
Answer = Refused | TooSlow | NotYet | MustTake  # to one seat, and nobody else's business


class Apply(NamedTuple):
    action: Action
    pressed_at: float | None = None  # None when nobody pressed
    by_bot: bool = False  # for a person whose time has run out


class Show(NamedTuple):
    events: Sequence[Event]
    was_face_down: bool = False
    is_unseen: bool = False  # too quick to be watched, so only its outcome is told


Effect = Apply | Show | Notice
Effects = Iterator[Effect]


class Due(NamedTuple):
    """Something that happens by itself when its time has come."""

    at: float
    run: Callable[[], Iterable[Effect]]


def is_aside(events: Sequence[Event]) -> bool:
    """Whether these events come from a shout or a catch, which leave the turn as it is."""
    return bool(events) and isinstance(events[0], ev.Shouted | ev.Caught)
