"""Naming a table's rules and its seats."""

from collections.abc import Collection, Mapping, Sequence

from game.records import HUMAN, LastTable, Seat
from game.rules import PRESETS, Rules
from game.ui import words

NAMED_PRESETS = {words.PRESETS[name]: rules for name, rules in PRESETS.items()}
MATCH_OPTIONS = ("scoring", "length", "target")  # these do not make it another game


def house_changes(rules: Rules, base: Rules) -> list[str]:
    return [name for name in rules.differences(base) if name not in MATCH_OPTIONS]


def nearest(rules: Rules, named: Mapping[str, Rules] = NAMED_PRESETS) -> str:
    return min(named, key=lambda title: len(house_changes(rules, named[title])))


def title_of(rules: Rules, base: str, named: Mapping[str, Rules] = NAMED_PRESETS) -> str:
    return words.changed(base) if house_changes(rules, named[base]) else base


def free_name(player: str, taken: Collection[str]) -> str:
    people = [words.player(number) for number in range(1, 12)]
    names = people if player == HUMAN else [*words.BOT_NAMES, *people]
    return next(name for name in names if name not in taken)


def named_seats(players: Sequence[str]) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for player in players:
        alone = player == HUMAN and players.count(HUMAN) == 1
        name = words.YOU if alone else free_name(player, [seat.name for seat in seats])
        seats.append(Seat(name, player))
    return tuple(seats)


def usual_table(last: LastTable | None) -> LastTable:
    """The last table played, or a first one."""
    if last and any(seat.player == HUMAN for seat in last.seats):
        return last
    seats = named_seats([HUMAN, "normal", "easy", "normal"])
    return LastTable(words.PRESETS["classic"], PRESETS["classic"], seats, "covered")


def company(seats: Sequence[Seat]) -> str:
    people = sum(seat.player == HUMAN for seat in seats)
    return words.company(people, len(seats) - people)
