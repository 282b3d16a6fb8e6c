"""What the host tells its audiences: stamped events, and answers to presses."""

from dataclasses import dataclass
from typing import Literal

from game.rules import Card, Event, Refusal


@dataclass(frozen=True, slots=True)
class Cue:
    """An event whose animation begins at `start`, and which counts as shown at `shown`."""

    event: Event
    start: float
    shown: float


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
class Chime:
    """A hand has closed: everybody may look again."""


Notice = Cue | Refused | TooSlow | Benched | NotYet | LaidFaceDown | Looked | MustTake | Chime
Answer = Refused | TooSlow | NotYet | MustTake  # to one seat, and nobody else's business
