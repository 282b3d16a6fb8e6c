"""The kinds of line in a match file, and the line-up, to and from plain data."""

from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Annotated, Literal, get_args

import msgspec

from game.rules import Action, Card, Position, Result, Rules, parse_action
from game.rules.notation import parse_cards, parse_position, write_cards, write_position
from game.seats.line_up import CLOCK_SECONDS, HUMAN, Handicap, LineUp, Manners, Place, Seat
from game.words import faults
from game.words.faults import WordedError
from game.words.letters import MAX_TITLE, clean_name

from . import migrations
from .text import Data, checked, chosen, folded

Ending = Literal["won", "stopped"]
OccasionKind = Literal["tour", "daily", "puzzle"]
LATE, RETRY = "/late", "/retry"  # after the date of a daily deal
MAX_COUNT = 2**53
_Positive = Annotated[int, msgspec.Meta(ge=1)]
_Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_COUNT)]


@dataclass(frozen=True, slots=True)
class Occasion:
    """A fixed table: no stand-in, handicap or change of rules, and ending early wins nothing."""

    kind: OccasionKind
    name: str  # the id of a table of the tour, the date of a daily deal, or which puzzle

    @property
    def is_retry(self) -> bool:
        """Of a daily deal, whose cards are known by then. It counts nothing."""
        return self.kind == "daily" and self.name.endswith(RETRY)


@dataclass(frozen=True, slots=True)
class Header:
    line_up: LineUp  # at the start
    seed: int
    started: str  # ISO 8601. With the seed, it tells a match and its copies from all others
    occasion: Occasion | None = None

    @property
    def is_daily(self) -> bool:
        return self.occasion is not None and self.occasion.kind == "daily"


@dataclass(frozen=True, slots=True)
class Start:
    number: int  # from 1
    position: Position


@dataclass(frozen=True, slots=True)
class Step:
    action: Action
    at_ms: int
    reshuffles: tuple[tuple[Card, ...], ...] = ()
    reaction_ms: int | None = None
    jumped: bool = False
    timed_out: bool = False  # `normal` made it for a person


@dataclass(frozen=True, slots=True)
class End:
    how: Ending


@dataclass(frozen=True, slots=True)
class Undo:
    actions: int  # how many of those that stand are taken back

    def __str__(self) -> str:
        return f"undo {self.actions}"


@dataclass(frozen=True, slots=True)
class Hint:
    seat: int  # that asked for one


Entry = Start | Step | Undo | Hint | LineUp | Result | End  # a line-up is a change of table


class _HeaderData(msgspec.Struct):
    seed: int
    started: str
    occasion: Data | None = None


class _LineUpData(msgspec.Struct):
    rules: Data
    seats: list[Data]
    title: str
    waiting: list[Data] = []
    manners: Data = {}


class _OccasionData(msgspec.Struct):
    name: str


class _StartData(msgspec.Struct):
    round: int
    dealer: int | None = None


class _StepData(msgspec.Struct, omit_defaults=True):
    action: str
    ms: _Count
    jump: bool = False
    reaction: _Count | None = None
    reshuffles: tuple[str, ...] = ()
    timeout: bool = False


class _ResultData(msgspec.Struct):
    winner: _Count
    points: tuple[_Count, ...]


# A table has few distinct actions, and a long match repeats them all.
_parse_action = lru_cache(maxsize=4096)(parse_action)


def read_header(data: Data) -> Header:
    line_up, rest = read_line_up(data), checked(data, _HeaderData)
    started = clean_name(rest.started, MAX_TITLE).upper()
    occasion = None
    if rest.occasion is not None:
        given = folded(rest.occasion)
        name = clean_name(checked(given, _OccasionData).name.lower(), MAX_TITLE)
        occasion = Occasion(chosen(given.get("kind"), get_args(OccasionKind)), name)
    return Header(line_up, rest.seed, started, occasion)


def read_entry(data: Data, line_up: LineUp) -> Entry:
    seats = len(line_up.seats)
    if "action" in data:
        step = checked(data, _StepData)
        orders = tuple(map(parse_cards, step.reshuffles))
        action = _parse_action(step.action, seats)
        return Step(action, step.ms, orders, step.reaction, step.jump, step.timeout)
    if "round" in data:
        start = checked(data, _StartData)
        position = parse_position(data, line_up.rules, start.dealer)
        if len(position.hands) != seats:
            raise WordedError(faults.WRONG_HANDS(count=len(position.hands), seats=seats))
        return Start(start.round, position)
    if "points" in data:
        result = checked(data, _ResultData)
        if len(result.points) != seats:
            raise WordedError(faults.WRONG_SCORES(count=len(result.points), seats=seats))
        if result.winner >= seats:
            raise WordedError(faults.NOT_WON)
        return Result(result.winner, result.points)
    if "end" in data:
        return End(chosen(data["end"], get_args(Ending)))
    if "seats" in data:
        return read_line_up(data)
    if "undo" in data:
        return Undo(checked(data["undo"], _Positive, "undo"))
    if "hint" in data:
        return Hint(checked(data["hint"], _Count, "hint"))
    raise WordedError(faults.UNKNOWN_LINE)


def write_line(entry: Header | Entry) -> str:
    return msgspec.json.encode(_as_data(entry)).decode() + "\n"


def _as_data(entry: Header | Entry) -> object:
    match entry:
        case Step(action, at_ms, reshuffles, reaction_ms, jumped, timed_out):
            orders = tuple(map(write_cards, reshuffles))
            return _StepData(str(action), at_ms, jumped, reaction_ms, orders, timed_out)
        case Start(number, position):
            return {"round": number, "dealer": position.dealer} | write_position(position)
        case Result(winner, points):
            return _ResultData(winner, points)
        case End(how):
            return {"end": how}
        case LineUp():
            return write_line_up(entry)
        case Undo(actions):
            return {"undo": actions}
        case Hint(seat):
            return {"hint": seat}
        case Header(line_up, seed, started, occasion):
            start = migrations.label("match") | {"started": started, "seed": seed}
            return start | ({"occasion": occasion} if occasion else {}) | write_line_up(line_up)


def read_line_up(data: Data) -> LineUp:
    given = checked(data, _LineUpData)
    rules = Rules().changed(given.rules)
    rules.check_seats(len(given.seats))
    seats, waiting = (tuple(map(_read_seat, each)) for each in (given.seats, given.waiting))
    manners = checked(folded(given.manners), Manners)
    if manners.clock and manners.clock not in CLOCK_SECONDS:
        too_low = faults.TOO_LOW(limit=CLOCK_SECONDS[0])
        raise WordedError(faults.UNDER_KEY(key="clock", cause=too_low))
    return LineUp(clean_name(given.title, MAX_TITLE), rules, seats, waiting, manners)


def write_line_up(line_up: LineUp) -> Data:
    optional = {
        "waiting": [_unusual(_cleaned(seat)) for seat in line_up.waiting],
        "manners": _unusual(line_up.manners),
    }
    return {
        "title": clean_name(line_up.title, MAX_TITLE),
        "seats": [_unusual(_cleaned(seat)) for seat in line_up.seats],
        "rules": line_up.rules.options(),
    } | {name: value for name, value in optional.items() if value}


def _read_seat(given: Data) -> Seat:
    data = folded(given)
    data["place"] = chosen(data.get("place", "open"), get_args(Place))
    data["handicap"] = folded(data.get("handicap", {}))
    return _cleaned(checked(data, Seat))


def _cleaned(seat: Seat) -> Seat:
    player, stand_in = clean_name(seat.player.lower()), clean_name(seat.stand_in.lower())
    return replace(
        seat,
        name=clean_name(seat.name),
        player=player,
        face=clean_name(seat.face).capitalize(),
        phone=clean_name(seat.phone.lower(), MAX_TITLE),
        stand_in=stand_in if player == HUMAN != stand_in else "",
    )


def _unusual(part: Seat | Handicap | Manners) -> Data:
    """The fields that differ from their defaults."""
    values = ((field, getattr(part, field.name)) for field in fields(part))
    return {
        field.name: _unusual(value) if isinstance(value, Handicap) else value
        for field, value in values
        if value != field.default
    }
