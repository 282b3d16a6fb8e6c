"""The one way to start a round: for a match, a lesson, practice, the arena or a day's par."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random

from game.animals import ANIMALS
from game.bots import Bot
from game.bots.habits import HABITS, Habitual
from game.bots.levels import LEVELS
from game.live.round import LiveRound, Witness
from game.live.timing import Clock, Timing
from game.rules import Event, Round
from game.seats.line_up import HUMAN, Seat

# Bots besides the levels. A name that comes from a file never makes us import anything.
Guests = Mapping[str, Callable[[int, Random], Bot]]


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
        animal = ANIMALS.get(seat.name) if has_habits and not seat.is_person else None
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
