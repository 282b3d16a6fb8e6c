"""Rule sets: the options, their values, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, get_args

from .cards import Card, Exchange
from .errors import Flaw, quoted

Value = str | int | bool
SEAT_COUNTS = range(2, 11)
KNOCK_OUT = 25  # cards, with the ruthless deck
_TARGETS = {"points": (500, 100_000), "rounds": (5, 1_000), "endless": (500, 100_000)}


@dataclass(frozen=True, slots=True)
class Rules:
    """A value for each option. The defaults are Classic's."""

    deck: Literal["classic", "cut-in", "ruthless"] = "classic"
    symbol_match: bool = True
    voluntary_draw: bool = False
    draw_until_playable: bool = False
    drawn_card: Literal["may", "must"] = "may"
    draw_four: Literal["restricted", "free", "challenge"] = "restricted"
    penalty_skips: bool = True
    stacking: Literal["off", "same", "rising", "any"] = "off"
    deflect: bool = False
    several: bool = False
    finish: Literal["any", "no_wild", "number"] = "any"
    jump_in: Literal["off", "numbers_and_draws", "identical"] = "off"
    draw_jump: Literal["colour", "any"] = "colour"
    seven_zero: bool = False
    uno: Literal["catch", "catch_quick", "last_card", "auto"] = "catch"
    uno_penalty: int = 2
    two_player_reverse: Literal["skip", "plain"] = "skip"
    scoring: Literal["winner", "lowest", "places"] = "winner"
    teams: bool = False
    hand_size: int = 7
    opening: Literal["effect", "number"] = "effect"
    length: Literal["points", "rounds", "endless"] = "points"
    target: int = 500

    def changed(self, options: Mapping[str, object]) -> "Rules":
        """These rules with `options` set. Values may be typed, or text in any letter case."""
        changes: dict[str, Any] = {}
        for key, value in options.items():
            name = key.strip().lower()
            changes[name] = _read_value(name, value)
        takes_up_places = changes.get("scoring") == "places" != self.scoring
        if takes_up_places and self.length == "points" and "target" not in changes:
            changes.setdefault("length", "rounds")  # places give too few points for the target
        length = changes.get("length", self.length)
        usual, highest = _TARGETS[length]
        if length != self.length:
            changes.setdefault("target", usual)
        if changes.get("target", self.target) > highest:
            raise Flaw.TARGET_TOO_HIGH.error(most=highest, length=length)
        return replace(self, **changes)

    def options(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in OPTIONS}

    def differences(self, base: "Rules") -> dict[str, Value]:
        """The options to set on `base` to arrive at these rules."""
        usual = base.changed({"length": self.length}).options() | {"length": base.length}
        unusual = {name: value for name, value in self.options().items() if value != usual[name]}
        return unusual if base.changed(unusual) == self else unusual | {"length": self.length}

    def check_seats(self, seats: int) -> None:
        if seats not in SEAT_COUNTS:
            raise Flaw.SEAT_COUNT.error(seats=seats)
        if self.teams and (seats % 2 or seats < 4):
            raise Flaw.TEAM_SEATS.error(seats=seats)

    @property
    def highest_wins(self) -> bool:
        return self.scoring != "lowest"

    @property
    def knocks_out(self) -> bool:
        return self.deck == "ruthless"

    def partner(self, seat: int, seats: int) -> int | None:
        return (seat + seats // 2) % seats if self.teams else None

    def skips(self, card: Card, seats: int) -> bool:
        """Whether `card` passes over the next of `seats` seats, a debt apart."""
        return card.skips or (card.reverses and seats == 2 and self.two_player_reverse == "skip")

    def exchange(self, card: Card) -> Exchange | None:
        return card.exchange if self.seven_zero else None

    def may_finish(self, card: Card) -> bool:
        """Whether `card` may empty a hand."""
        return (
            card.is_number
            or self.finish == "any"
            or (self.finish == "no_wild" and not card.is_wild)
        )


_RANGES = {"uno_penalty": range(1, 5), "hand_size": range(3, 11), "target": range(1, 100_001)}
OPTIONS: dict[str, tuple[Value, ...] | range] = {
    field.name: _RANGES.get(field.name) or get_args(field.type) or (False, True)
    for field in fields(Rules)
}

PRESETS = {
    "classic": Rules(),
    "cut-in": Rules(
        deck="cut-in",
        symbol_match=False,
        drawn_card="must",
        draw_four="free",
        penalty_skips=False,
        jump_in="numbers_and_draws",
        uno="last_card",
        uno_penalty=1,
        two_player_reverse="plain",
        scoring="lowest",
        opening="number",
    ),
    "official": Rules(voluntary_draw=True, draw_four="challenge", uno="catch_quick"),
    "party": Rules(
        voluntary_draw=True,
        draw_four="free",
        stacking="rising",
        jump_in="identical",
        seven_zero=True,
    ),
    "ruthless": Rules(
        deck="ruthless",
        draw_until_playable=True,
        drawn_card="must",
        draw_four="free",
        stacking="rising",
        seven_zero=True,
        uno="catch_quick",
        opening="number",
        target=1_000,
    ),
}


def preset(name: str) -> Rules:
    try:
        return PRESETS[name.strip().lower()]
    except KeyError:
        raise Flaw.UNKNOWN_PRESET.error(given=quoted(name), choices=", ".join(PRESETS)) from None


def spelled(value: object) -> str:
    """One spelling for a value that may be typed or text. Some programs write 2 as 2.0."""
    is_whole = isinstance(value, float) and value.is_integer()
    return str(value).removesuffix(".0" if is_whole else "").strip().lower()


def _read_value(name: str, value: object) -> Value:
    if name not in OPTIONS:
        raise Flaw.UNKNOWN_OPTION.error(given=quoted(name), choices=", ".join(OPTIONS))
    allowed = OPTIONS[name]
    text = spelled(value)
    if isinstance(allowed, range):
        if text.isdecimal() and len(text) < 10 and int(text) in allowed:
            return int(text)
        least, most = allowed[0], allowed[-1]
        raise Flaw.OUT_OF_RANGE.error(option=name, given=quoted(value), least=least, most=most)
    spellings = {str(choice).lower(): choice for choice in allowed}
    if text in spellings:
        return spellings[text]
    raise Flaw.NO_SUCH_VALUE.error(option=name, given=quoted(value), choices=", ".join(spellings))
