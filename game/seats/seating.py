"""Sitting down, getting up and changing places. Each gives a new line-up.

Once a match of teams is dealt, a bot fills the place of a partner who leaves, pairs join together,
and partners stay opposite.
"""

from collections.abc import Collection
from dataclasses import replace

from game.animals import ANIMALS
from game.rules.options import SEAT_COUNTS
from game.words.names import STORED_PLAYERS, STORED_YOU, clash, same_name

from .line_up import HUMAN, LineUp, Seat

KEY_PAIRS = range(1, 11)


def free_name(player: str, taken: Collection[str]) -> str:
    names = STORED_PLAYERS if player == HUMAN else [*ANIMALS, *STORED_PLAYERS]
    typed = {*taken} - {*ANIMALS, *STORED_PLAYERS, STORED_YOU, ""}  # "Katze" takes the Cat
    return next(
        name
        for name in names
        if name not in taken and not any(clash(each, Seat(name, player).label) for each in typed)
    )


def newcomer(line_up: LineUp, player: str) -> Seat:
    """With a name that is free. A person's hand is covered, unless all those here are open."""
    taken = [name for seat in (*line_up.seats, *line_up.waiting) for name in (seat.name, seat.face)]
    if player != HUMAN:
        return Seat(free_name(player, taken), player)
    places = {line_up.seats[seat].place for seat in line_up.people}
    is_open = places == {"open"} and len(line_up.people) > 1
    taken += [free_name(HUMAN, taken)] * (STORED_YOU in taken)
    return Seat(free_name(HUMAN, taken), HUMAN, place="open" if is_open else "covered")


def has_room(line_up: LineUp, *, is_dealt: bool) -> bool:
    return len(line_up.seats) + 1 + (is_dealt and line_up.rules.teams) <= SEAT_COUNTS[-1]


def added(line_up: LineUp, seat: Seat, *, is_dealt: bool) -> LineUp:
    line_up = _before_seating(line_up, seat)
    seats = list(line_up.seats)
    if not (is_dealt and line_up.rules.teams):
        return settled(line_up.with_seats([*seats, seat]))
    partners = (index for index, each in enumerate(seats) if not (each.id or each.is_person))
    if seat.is_person and (index := next(partners, None)) is not None:
        return taken_over(line_up, index, seat)  # the bot that came with the last newcomer
    seats.insert(len(seats) // 2, seat)
    return settled(line_up.with_seats([*seats, newcomer(line_up.with_seats(seats), "normal")]))


def with_latecomers(line_up: LineUp) -> LineUp:
    """For the next deal: those who were waiting sit down."""
    waiting, line_up = line_up.waiting, replace(line_up, waiting=())
    for seat in waiting:
        is_new = not any(same_name(seat.name, each.name) for each in line_up.seats)
        if is_new and has_room(line_up, is_dealt=True):
            line_up = added(line_up, seat, is_dealt=True)
    return line_up


def _before_seating(line_up: LineUp, seat: Seat) -> LineUp:
    """A lone person's hand lies open only because nobody else could see it."""
    if not seat.is_person or (alone := line_up.alone) is None:
        return line_up
    return line_up.with_seat(alone, replace(line_up.seats[alone], place="covered"))


def taken_over(line_up: LineUp, index: int, seat: Seat) -> LineUp:
    """`seat` gets the place, and with it the total."""
    line_up = _before_seating(line_up, seat)
    return settled(line_up.with_seat(index, replace(seat, id=line_up.seats[index].id)))


def left(line_up: LineUp, index: int, *, in_round: bool) -> LineUp:
    """Its person has gone. A bot plays a round out, and with teams it stays."""
    if in_round:
        bot = replace(newcomer(line_up, "normal"), is_leaving=not line_up.rules.teams)
        return taken_over(line_up, index, bot)
    seat = replace(line_up.seats[index], phone="", is_host=False, is_leaving=True)
    return line_up.with_seat(index, seat)


def without_leavers(line_up: LineUp) -> LineUp:
    """A bot keeps a seat that the table needs."""
    for index, seat in reversed(list(enumerate(line_up.seats))):
        if seat.is_leaving and len(line_up.seats) > SEAT_COUNTS[0]:
            line_up = removed(line_up, index, is_dealt=True)
        elif seat.is_leaving:
            bot = newcomer(line_up, "normal") if seat.is_person else replace(seat, is_leaving=False)
            line_up = taken_over(line_up, index, bot)
    return line_up


def without_stand_ins(line_up: LineUp) -> LineUp:
    return line_up.with_seats(replace(seat, stand_in="") for seat in line_up.seats)


def with_host(line_up: LineUp, phone: str) -> LineUp:
    return line_up.with_seats(replace(seat, is_host=seat.phone == phone) for seat in line_up.seats)


def removed(line_up: LineUp, index: int, *, is_dealt: bool) -> LineUp:
    """The same line-up, if that seat has to stay."""
    seats, gone = line_up.seats, {index}
    if is_dealt and (partner := line_up.rules.partner(index, len(seats))) is not None:
        if seats[index].is_person:
            return taken_over(line_up, index, newcomer(line_up, "normal"))
        gone = set() if seats[partner].is_person or len(seats) <= 4 else {index, partner}
    return line_up.with_seats(seat for place, seat in enumerate(seats) if place not in gone)


def moved(line_up: LineUp, index: int, by: int, *, is_dealt: bool) -> LineUp:
    """It changes places with its neighbour."""
    seats = list(line_up.seats)
    partner = line_up.rules.partner(index, len(seats)) if is_dealt else None
    for one in (index,) if partner is None else (index, partner):
        other = (one + by) % len(seats)
        seats[one], seats[other] = seats[other], seats[one]
    return line_up.with_seats(seats)


def settled(line_up: LineUp) -> LineUp:
    """Where several play, nobody is "You", and everybody at the screen has keys of their own."""
    if len(line_up.people) < 2:
        return line_up
    seats = list(line_up.seats)
    for index in line_up.people:
        seat = seats[index]
        if seat.name == STORED_YOU:
            seat = replace(seat, name=free_name(HUMAN, [each.name for each in seats]))
        is_own = seat.pair in KEY_PAIRS and seat.pair not in [each.pair for each in seats[:index]]
        if seat.place != "phone" and not is_own:
            used = {each.pair for each in seats}
            seat = replace(seat, pair=next(pair for pair in KEY_PAIRS if pair not in used))
        seats[index] = seat
    return line_up.with_seats(seats)
