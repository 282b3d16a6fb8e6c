"""What a table starts from: its rules and seats under their stored names, and how it opens."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, Self, TypeVar

from game.records import Occasion, Settings, Undo
from game.rules import PRESETS, Action, Position, Rules
from game.rules.options import OPTIONS, Value
from game.seats.line_up import HUMAN, PHONE, LineUp, Place, Seat
from game.seats.seating import free_name
from game.seats.totals import FIXED_OPTIONS
from game.words import Joined, Text
from game.words.names import STORED_CHANGED, STORED_PRESETS, STORED_YOU
from game.words.setup import games

if TYPE_CHECKING:  # the title needs this module, and no bots
    from game.bots.understudy import Understudied

_T = TypeVar("_T")
_TARGETS = {
    "points": (1, 50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000, 10_000, 100_000),
    "rounds": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 50, 100, 1000),
}
SWITCHES: Mapping[str, tuple[Value, Value]] = {  # an option's values for off and on
    "stacking": ("off", "rising"),
    "several": (False, True),
    "jump_in": ("off", "identical"),
    "seven_zero": (False, True),
    "deflect": (False, True),
    "finish": ("any", "no_wild"),
    "draw_until_playable": (False, True),
    "scoring": ("winner", "places"),
    "teams": (False, True),
}
MATCH_OPTIONS = ("scoring", "length", "target")  # these do not make it another game


class LobbyKind(Enum):
    """How much may change."""

    NEW = auto()  # before the first deal: everything
    GIVEN = auto()  # by the command line: only the people in their seats
    BETWEEN = auto()  # two rounds: all but the scoring and the teams
    DURING = auto()  # a round: only who plays each seat, and with what

    @property
    def is_dealt(self) -> bool:
        return self in (LobbyKind.BETWEEN, LobbyKind.DURING)

    @property
    def is_open(self) -> bool:
        """Whether the seats and the rules can change."""
        return self not in (LobbyKind.GIVEN, LobbyKind.DURING)


@dataclass(frozen=True, slots=True)
class Opening:
    """How a match begins, besides its line-up. Most of it comes from the command line."""

    seed: int | None = None
    occasion: Occasion | None = None
    position: Position | None = None  # of the first round
    guests: Mapping[str, "Understudied"] = field(default_factory=dict)
    log: Callable[[Action | Undo], object] = lambda _: None
    on_deal: Callable[[LineUp], object] = lambda _: None  # from the lobby

    def again(self) -> Self:
        guests = {name: guest.afresh() for name, guest in self.guests.items()}
        return replace(self, seed=None, position=None, guests=guests)


@dataclass(frozen=True, slots=True)
class RuleSet:
    """A preset, or rules that somebody saved."""

    title: str
    rules: Rules
    preset: str | None = None  # its id

    def changes(self, rules: Rules) -> list[str]:
        """The house rules that `rules` add to these."""
        return [name for name in _differences(rules, self.rules) if name not in MATCH_OPTIONS]

    def title_for(self, rules: Rules) -> str:
        return self.title + STORED_CHANGED if self.changes(rules) else self.title


@lru_cache(maxsize=64)  # every screen of a lobby asks, for every preset
def _differences(rules: Rules, base: Rules) -> Sequence[str]:
    return tuple(rules.differences(base))


PRESET_SETS = {
    preset: RuleSet(STORED_PRESETS[preset], rules, preset) for preset, rules in PRESETS.items()
}


def rule_sets(settings: Settings) -> list[RuleSet]:
    saved = [RuleSet(*each) for each in settings.rule_sets.items()]
    return [*PRESET_SETS.values(), *(s for s in saved if s.title not in STORED_PRESETS.values())]


def nearest(rules: Rules, among: Iterable[RuleSet] = PRESET_SETS.values()) -> RuleSet:
    return min(among, key=lambda each: len(each.changes(rules)))


def from_the_menus(rule_set: RuleSet, *, for_several: bool) -> Rules:
    """A full match of Cut-In, or of several people, is too long to be the first offer."""
    is_long = rule_set.preset is not None and (for_several or rule_set.preset == "cut-in")
    return rule_set.rules.changed({"length": "rounds", "target": 3} if is_long else {})


@dataclass(frozen=True, slots=True)
class Draft:
    """The rules of a table while it is being set up."""

    rules: Rules
    base: RuleSet  # that they started from
    is_dealt: bool  # then some options stay as they are

    @classmethod
    def of(cls, line_up: LineUp, settings: Settings, *, is_dealt: bool) -> Self:
        known = rule_sets(settings)
        base = nearest(
            line_up.rules, [each for each in known if each.title == line_up.title] or known
        )
        return cls(line_up.rules, base, is_dealt)

    @property
    def title(self) -> str:
        """As it is stored."""
        return self.base.title_for(self.rules)

    @property
    def cards(self) -> str:
        """Its picture."""
        return games.GAMES[self.base.preset or nearest(self.rules).preset or ""].cards

    @property
    def summary(self) -> Text:
        """The house rules that it adds to the nearest preset, or else what that is like."""
        preset = self.base if self.base.preset else nearest(self.rules)
        changes = _differences(self.rules, preset.rules)
        added = [name for name in SWITCHES if name in changes and self.has(name)]
        others = len({*changes} - {*added, *MATCH_OPTIONS})
        parts: list[Text] = [games.SWITCHES[name].title for name in added]
        parts += [games.MORE_CHANGES(count=others)] * bool(others)
        return Joined(" · ", tuple(parts)) if parts else games.GAMES[preset.preset or ""].about

    def has(self, switch: str) -> bool:
        return _is_on(self.rules, switch)

    def is_fixed(self, option: str) -> bool:
        return self.is_dealt and option in FIXED_OPTIONS

    def with_rules(self, rules: Rules) -> Self:
        fixed = {name: getattr(self.rules, name) for name in OPTIONS if self.is_fixed(name)}
        return replace(self, rules=rules.changed(fixed))

    def based_on(self, base: RuleSet, *, for_several: bool) -> Self:
        return replace(self, base=base).with_rules(from_the_menus(base, for_several=for_several))

    def switched(self, name: str) -> Self:
        """To the game's own value, if that is on the wanted side."""
        is_wanted, own = not self.has(name), self.base.rules
        value = getattr(own, name) if _is_on(own, name) == is_wanted else SWITCHES[name][is_wanted]
        return self.with_rules(self.rules.changed({name: value}))

    def with_next_length(self, by: int) -> Self:
        """One round, three rounds, or the full match."""
        own = self.base.rules
        full = ("points", own.target if own.length == "points" else Rules().target)
        if self.rules.scoring == "places":  # they give too few points for a target
            full = ("rounds", 5)
        now = self.rules.length, self.rules.target
        length, target = cycled([("rounds", 1), ("rounds", 3), full], now, by)
        return self.with_rules(self.rules.changed({"length": length, "target": target}))

    def with_next(self, option: str, by: int) -> Self:
        values = _TARGETS.get(self.rules.length, ()) if option == "target" else OPTIONS[option]
        if not values:
            return self
        return self.with_rules(
            self.rules.changed({option: cycled(values, getattr(self.rules, option), by)})
        )


def _is_on(rules: Rules, switch: str) -> bool:
    off, on = SWITCHES[switch]
    value: Value = getattr(rules, switch)
    return value == on if switch == "scoring" else value != off


def named_seats(players: Sequence[str], place: Place = "covered") -> tuple[Seat, ...]:
    """`phone` is a person on a phone. Any other person's hand is in `place`, or open if alone."""
    seats: list[Seat] = []
    is_alone = players.count(HUMAN) + players.count(PHONE) == 1
    for player in players:
        name = free_name(HUMAN if player == PHONE else player, [seat.name for seat in seats])
        if player == PHONE:
            seats.append(Seat(name, HUMAN, place="phone"))
        elif player == HUMAN:
            seats.append(Seat(STORED_YOU, HUMAN) if is_alone else Seat(name, HUMAN, place=place))
        else:
            seats.append(Seat(name, player))
    return tuple(seats)


def usual_table(last: LineUp | None) -> LineUp:
    """The last table played, or a first one."""
    if last and last.people:
        return last
    seats = named_seats([HUMAN, "normal", "easy", "normal"])
    return LineUp(STORED_PRESETS["classic"], PRESETS["classic"], seats)


def table_for_one(settings: Settings) -> LineUp:
    """At the big screen, also if they last played on a phone."""
    last = settings.last_table
    if not (last and len(last.people) == 1):
        return usual_table(None)
    seat = last.people[0]
    return last.with_seat(seat, replace(last.seats[seat], place="open", phone="", is_host=False))


def table_for_several(settings: Settings) -> LineUp:
    """The last company, or empty seats. An older Unno kept it as the last table."""
    last = settings.last_table
    if company := settings.last_company or (last if last and len(last.people) > 1 else None):
        return company
    classic = PRESET_SETS["classic"]
    return LineUp(classic.title, from_the_menus(classic, for_several=True), ())


def remember(settings: Settings, dealt: LineUp) -> None:
    """For the two functions above. One person on a phone may come back by either way."""
    if len(dealt.people) == 1:
        settings.last_table = dealt
    if dealt.alone is None:
        settings.last_company = dealt


def cycled(values: Sequence[_T], current: _T, by: int) -> _T:
    """The value `by` places on from `current`, round the end."""
    index = values.index(current) if current in values else -1 if by > 0 else 0
    return values[(index + by) % len(values)]
