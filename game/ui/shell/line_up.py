"""Naming a table's rules and its seats. These are the stored names, which are never translated."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from game.records import HUMAN, LineUp, Seat, Settings
from game.records.seats import Place
from game.rules import PRESETS, Rules
from game.words import Text, menus
from game.words.names import ANIMALS, STORED_CHANGED, STORED_PLAYERS, STORED_PRESETS, STORED_YOU

MATCH_OPTIONS = ("scoring", "length", "target")  # these do not make it another game


@dataclass(frozen=True, slots=True)
class RuleSet:
    """A preset, or rules that somebody saved."""

    title: str
    rules: Rules
    preset: str | None = None  # its id

    def changes(self, rules: Rules) -> list[str]:
        """The house rules that `rules` add to these."""
        return [name for name in rules.differences(self.rules) if name not in MATCH_OPTIONS]

    def title_for(self, rules: Rules) -> str:
        return self.title + STORED_CHANGED if self.changes(rules) else self.title


PRESET_SETS = {
    preset: RuleSet(STORED_PRESETS[preset], rules, preset) for preset, rules in PRESETS.items()
}


def rule_sets(settings: Settings) -> list[RuleSet]:
    saved = [RuleSet(*each) for each in settings.rule_sets.items()]
    return [*PRESET_SETS.values(), *(s for s in saved if s.title not in STORED_PRESETS.values())]


def nearest(rules: Rules, among: Iterable[RuleSet] = PRESET_SETS.values()) -> RuleSet:
    return min(among, key=lambda each: len(each.changes(rules)))


def free_name(player: str, taken: Collection[str]) -> str:
    names = STORED_PLAYERS if player == HUMAN else [*ANIMALS, *STORED_PLAYERS]
    return next(name for name in names if name not in taken)


def named_seats(players: Sequence[str], place: Place = "covered") -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for player in players:
        alone = player == HUMAN and players.count(HUMAN) == 1
        name = STORED_YOU if alone else free_name(player, [seat.name for seat in seats])
        seats.append(Seat(name, player, place=place if player == HUMAN and not alone else "open"))
    return tuple(seats)


def usual_table(last: LineUp | None) -> LineUp:
    """The last table played, or a first one."""
    if last and any(seat.player == HUMAN for seat in last.seats):
        return last
    seats = named_seats([HUMAN, "normal", "easy", "normal"])
    return LineUp(STORED_PRESETS["classic"], PRESETS["classic"], seats)


def company(seats: Sequence[Seat]) -> Text:
    people = sum(seat.player == HUMAN for seat in seats)
    return menus.company(people, len(seats) - people)
