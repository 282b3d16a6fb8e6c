"""The way into a live round, an intent, and the way out: what a viewer may know just now."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules import Action, Card, View
from game.rules.events import Challenged
from game.rules.questions import playable
from game.seats.line_up import Handicap, Place


@dataclass(frozen=True, slots=True)
class BigScreen:
    """Everybody in the room. It sees the open hands, and a covered one while that is lifted."""


@dataclass(frozen=True, slots=True)
class Private:
    """One phone, or one bot. It sees its own hand."""

    seat: int


Viewer = BigScreen | Private
SCREEN = BigScreen()


@dataclass(frozen=True, slots=True)
class Stopped:
    pass


@dataclass(frozen=True, slots=True)
class Asking:
    """The untimed mode's "Anyone?"."""


@dataclass(frozen=True, slots=True)
class Handover:
    """The covered hand of `seat` is lifted next, once the others look away."""

    seat: int
    to_play: bool  # or only to look


@dataclass(frozen=True, slots=True)
class Looking:
    """A covered hand is lifted only to be read."""

    seat: int


@dataclass(frozen=True, slots=True)
class FaceDown:
    """The card of `seat` waits for everybody to look back."""

    seat: int


@dataclass(frozen=True, slots=True)
class Choosing:
    seat: int


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int


@dataclass(frozen=True, slots=True)
class Over:
    seat: int


Phase = Stopped | Asking | Handover | Looking | FaceDown | Choosing | Turn | Over


class Hold(NamedTuple):
    began: float  # table time
    ends: float  # at the earliest


class Countdown(NamedTuple):
    """A person's time for a move."""

    seat: int
    began: float  # table time, and still to come while the picture catches up
    ends: float
    is_running: bool

    @property
    def warning(self) -> int:
        """For how long it ticks at the end."""
        return 5000 if self.ends - self.began > 9000 else 3000


class Sight(NamedTuple):
    view: View  # the same object for as long as nothing in it changes
    phase: Phase
    places: tuple[Place | None, ...]  # of each seat's hand; None for a bot's
    usual_places: tuple[Place | None, ...]  # also of those for whom a bot stands in
    handicaps: tuple[Handicap, ...]
    showing: tuple[int, ...]  # the hands that are face up to this audience
    mover: int | None  # one of those, if it may play, draw or pass now
    choices: tuple[Action, ...]  # the colours or seats from which this audience has to choose
    card: int  # how many cards have been played and shown
    moves: int  # likewise of all actions but shouts and catches
    challenged: Challenged | None  # with the hand that this viewer was shown a moment ago
    hold: Hold | None
    countdown: Countdown | None
    benches: tuple[int, ...]  # for how many cards, the top one included, each JUMP key is out
    prompted_jumpers: tuple[int, ...]  # who may be told of a twin by now, should they hold one
    prompted_catches: tuple[int, ...]  # the exposed seats that may be pointed out by now
    may_hurry: bool  # bots are playing, and nobody has hurried them yet
    lifted: int | None  # the covered hand that is face up on the big screen
    unseen: tuple[int, ...]  # covered hands with cards that their owners have not seen
    looks: tuple[int, ...]  # those of them for which a look is on offer now
    may_look: bool  # whether anybody could ask for a look
    is_shown: bool  # the picture has caught up with the events
    is_racing: bool  # presses are worth timing to the millisecond

    @property
    def people(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place]

    @property
    def is_over(self) -> bool:
        return isinstance(self.phase, Over) and self.is_shown

    @property
    def alone(self) -> int | None:
        """The seat of the only person, if they play on the big screen."""
        people = [seat for seat, place in enumerate(self.usual_places) if place]
        return people[0] if len(people) == 1 and self.places[people[0]] == "open" else None

    @property
    def on_show(self) -> int | None:
        """The covered hand that is on the big screen, or is about to be."""
        return self.phase.seat if isinstance(self.phase, Handover | Looking) else self.lifted

    def twins(self, seat: int) -> frozenset[Card]:
        """The cards to mark for a jump. Unlike `view.legal`, they come a moment after the card."""
        return playable(self.view, seat) if seat in self.prompted_jumpers else frozenset()

    def may_jump(self, seat: int) -> bool:
        """Whether to prompt `seat` to press JUMP."""
        return bool(self.twins(seat))

    def to_catch(self, seat: int) -> int | None:
        """Whom to prompt `seat` to catch."""
        catches = (each for each in self.view.legal if (each.seat, each.verb) == (seat, "catch"))
        return next((each.target for each in catches if each.target in self.prompted_catches), None)

    @property
    def at_the_screen(self) -> list[int]:
        return self.seats_with("open") + self.seats_with("covered")

    def seats_with(self, place: Place) -> list[int]:
        return [seat for seat, each in enumerate(self.places) if each == place]


class Key(Enum):
    """A press whose meaning depends on the table."""

    JUMP = auto()
    UNO = auto()  # shouts, or else catches
    OPEN = auto()  # lifts the next covered hand, and does nothing else
    CONFIRM = auto()  # goes on after "Anyone?", or ends a look
    HURRY = auto()  # the bots stop dawdling until it is a person's move
    LOOK = auto()  # stops the clock, to look at a covered hand again


class Intent(NamedTuple):
    """What was meant, for which card, and when."""

    seat: int | None  # None for the keys that everybody at the big screen shares
    what: Action | Key
    answers: int | None  # `Sight.card` when the player aimed; None if the game aimed for them
    at: float = 0  # by the clock that the round was given
