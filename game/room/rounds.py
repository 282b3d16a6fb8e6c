"""The one way to start a round: for a match, a lesson, practice, the arena or a day's par."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random

from game.animals import ANIMALS, Animal
from game.bots import Bot
from game.bots.habits import HABITS, Habitual
from game.bots.levels import LEVELS
from game.live.round import LiveRound, Witness
from game.live.timing import Clock, Timing
from game.rules import Event, Round
from game.seats.line_up import HUMAN, LineUp, Seat

# Bots besides the levels. A name that comes from a file never makes us import anything.
Guests = Mapping[str, Callable[[int, Random], Bot]]


def _character(seat: Seat) -> Animal | None:
    """A person's animal is only a face, also while a bot stands in."""
    return None if seat.is_person else ANIMALS.get(seat.name)


def seats_with_habits(line_up: LineUp) -> frozenset[int]:
    """Those whose habit can show under its rules. A guest's bot has none."""
    return frozenset(
        index
        for index, seat in enumerate(line_up.seats)
        if (animal := _character(seat))
        and seat.player in LEVELS
        and HABITS[animal].shows(line_up.rules)
    )


def start_round(
    game: Round,
    seats: Sequence[Seat],
    seed: str,
    clock: Clock,
    *,
    has_habits: bool = False,
    guests: Guests | None = None,
    awaits_people: bool = False,
    timing: Timing = Timing(),  # noqa: B008 (frozen)
    witness: Witness | None = None,
    past: Sequence[Sequence[Event]] | None = None,
    start: float = 0,
    first_looks: Collection[int] | None = None,
    follows: LiveRound | None = None,
) -> LiveRound:
    """Seats the bots, each with dice of its own. `normal` plays for a guest that is not here.

    If it `awaits_people`, those with a stand-in keep their places at the table.
    """

    def bot(index: int, seat: Seat) -> Bot:
        dice = Random(f"{seed}/bot {index}")
        if guests and seat.played_by in guests:
            return guests[seat.played_by](index, dice)
        level = LEVELS.get(seat.played_by, LEVELS["normal"])(index, dice)
        animal = _character(seat) if has_habits else None
        return Habitual(level, HABITS[animal]) if animal else level

    return LiveRound(
        game,
        {index: bot(index, seat) for index, seat in enumerate(seats) if seat.played_by != HUMAN},
        clock,
        seed=seed,
        places={index: seat.place for index, seat in enumerate(seats)},
        stood_in={i: seat.place for i, seat in enumerate(seats) if seat.stand_in and awaits_people},
        handicaps={index: seat.handicap for index, seat in enumerate(seats)},
        timing=timing,
        witness=witness,
        past=past,
        start=start,
        first_looks=first_looks,
        follows=follows,
    )
