"""Who sits at a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.animals import ANIMALS, Animal
from game.rules import Rules
from game.words import Cast, Text
from game.words.names import seat_name

HUMAN = "human"
PHONE = "phone"  # on the command line, a person whose hand is on a phone
Place = Literal["open", "covered", "phone"]  # where a person's hand is
CLOCK_SECONDS = range(5, 121)  # that a table can give for a turn
_Times = Annotated[int, Meta(ge=1, le=4)]


@dataclass(frozen=True, slots=True)
class Handicap:
    """What makes the game easier for one seat. An assist that is None follows the settings."""

    fewer_cards: Annotated[int, Meta(ge=0, le=20)] = 0
    grace: _Times = 1  # times the usual time to shout
    hold: _Times = 1  # times as long that bots hold at this table
    shouts_made: bool = False
    mark_playable: bool | None = None
    prompt_jumps: bool | None = None
    prompt_shouts: bool | None = None


NO_HANDICAP = Handicap()


@dataclass(frozen=True, slots=True)
class Manners:
    """How the host runs the table. None of it touches the rules."""

    clock: Annotated[int, Meta(ge=0, le=CLOCK_SECONDS[-1])] = 0  # seconds a turn, if any
    guests_pause: bool = True
    undo: bool = True
    reactions: bool = True  # a tap makes an animal pull a face


USUAL_MANNERS = Manners()


class Keys(NamedTuple):
    """What a person at the big screen races with: the fields of a `Seat`."""

    pair: int
    pad: int = 0


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str  # whose seat it is: "human", or the name of a bot
    pair: int = 0  # which pair of keys a person races with, from 1
    face: str = ""  # the animal that a person has picked, by its stored name
    handicap: Handicap = NO_HANDICAP
    place: Place = "open"
    pad: int = 0  # the number of the gamepad that a person has in place of keys
    phone: str = ""  # a digest of their phone's token
    stand_in: str = ""  # the bot that plays for a person just now
    id: int = 0  # its line on the score sheet, from 1. A newcomer has none yet
    is_host: bool = False  # its phone runs the evening
    is_leaving: bool = False  # its person has gone, and it goes before the next deal

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN

    @property
    def label(self) -> Text:
        """Its name as it is shown."""
        return seat_name(self.name, is_person=self.is_person)

    @property
    def played_by(self) -> str:
        return self.stand_in or self.player

    @property
    def who(self) -> tuple[str, str]:
        """What stays the same from match to match. Letter case does not make another name."""
        return self.name.casefold(), self.player


@dataclass(frozen=True, slots=True)
class LineUp:
    """What is played, and by whom."""

    title: str  # the rule set's name
    rules: Rules
    seats: tuple[Seat, ...]
    waiting: tuple[Seat, ...] = ()  # latecomers, who sit down at the next deal
    manners: Manners = USUAL_MANNERS

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person]

    @property
    def staying(self) -> list[int]:
        return [index for index in self.people if not self.seats[index].is_leaving]

    @property
    def alone(self) -> int | None:
        """The seat of the only person, if they play on the big screen."""
        people = self.people
        return people[0] if len(people) == 1 and self.seats[people[0]].place != "phone" else None

    def cast(self, you: int | None) -> Cast:
        return Cast(tuple(seat.label for seat in self.seats), you)

    def with_seats(self, seats: Iterable[Seat]) -> "LineUp":
        return replace(self, seats=tuple(seats))

    def with_seat(self, index: int, seat: Seat) -> "LineUp":
        return self.with_seats((*self.seats[:index], seat, *self.seats[index + 1 :]))

    def seat_of(self, phone: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.phone == phone), None)


# Bots are seated from the start of `Animal`, so a person mostly keeps the same one of these.
_SPARE = (Animal.PANDA, Animal.MOUSE, Animal.FROG, Animal.PIG, Animal.CAT, *reversed(Animal))


@lru_cache(maxsize=8)
def faces_of(*wishes: str) -> Sequence[Animal]:
    """A wish is a seat's `face`, or else its name. Any but an animal's gets one that is free."""
    wanted = [ANIMALS.get(wish) for wish in wishes]
    free = (animal for animal in dict.fromkeys(_SPARE) if animal not in wanted)
    return [animal or next(free, _SPARE[0]) for animal in wanted]


def likeness(seats: Sequence[Seat], seat: int) -> Animal:
    return faces_of(*[each.face or each.name for each in seats])[seat]


def free_faces(seats: Sequence[Seat]) -> list[Animal]:
    worn = faces_of(*[each.face or each.name for each in seats])
    return [animal for animal in Animal if animal not in worn]
