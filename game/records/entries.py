"""The five kinds of line in a match file, to and from plain data."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

import msgspec

from game.rules import Action, Card, Position, Result, Rules, parse_action
from game.rules.notation import parse_cards, parse_position, write_cards, write_position
from game.words import Message, faults
from game.words.faults import WordedError

from . import migrations
from .names import MAX_TITLE, clean_name
from .seats import Seat
from .text import Data, checked, chosen, folded

Ending = Literal["won", "stopped"]
TableKind = Literal["solo", "covered", "open"]
MAX_COUNT = 2**53
_Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_COUNT)]

# How action lines are written. One of another shape, or with a hole of zeros, is read in full.
ANY_STEP = re.compile(r'\{"action":[^\0]*\}$')
STEP_WITHOUT_RACE = re.compile(r'\{"action":"\d (?:play|draw|pass|colour|take)[^"\0]*","ms":\d+\}$')


@dataclass(frozen=True, slots=True)
class Header:
    rules: Rules
    seats: tuple[Seat, ...]
    seed: int
    table: TableKind
    title: str  # the rule set's name
    started: str  # ISO 8601
    inherited: int = 0  # in a copy, how many of its actions were played in the original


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


@dataclass(frozen=True, slots=True)
class End:
    how: Ending


Entry = Start | Step | Result | End


class _SetupData(msgspec.Struct):
    rules: Data
    seats: list[Data]
    title: str


class _HeaderData(msgspec.Struct):
    seed: int
    table: str
    started: str
    inherited: _Count = 0


class _StartData(msgspec.Struct):
    round: int
    dealer: int | None = None


class _StepData(msgspec.Struct, omit_defaults=True):
    action: str
    ms: _Count
    jump: bool = False
    reaction: _Count | None = None
    reshuffles: tuple[str, ...] = ()


class _ResultData(msgspec.Struct):
    winner: _Count
    points: tuple[_Count, ...]


# A table has few distinct actions, and a long match repeats them all.
_parse_action = lru_cache(maxsize=4096)(parse_action)


def read_setup(data: Data) -> tuple[str, Rules, tuple[Seat, ...]]:
    """The title, rules and seats, which a header has in common with the last table."""
    setup = checked(data, _SetupData)
    rules = Rules().changed(setup.rules)
    rules.check_seats(len(setup.seats))
    seats = (checked(folded(seat), Seat) for seat in setup.seats)
    return clean_name(setup.title, MAX_TITLE), rules, tuple(map(_clean_seat, seats))


def write_setup(title: str, rules: Rules, seats: Iterable[Seat]) -> Data:
    return {
        "title": clean_name(title, MAX_TITLE),
        "seats": [_seat_data(_clean_seat(seat)) for seat in seats],
        "rules": rules.options(),
    }


def _clean_seat(seat: Seat) -> Seat:
    return Seat(clean_name(seat.name), clean_name(seat.player.lower()), seat.pair)


def _seat_data(seat: Seat) -> Data:
    return {"name": seat.name, "player": seat.player} | ({"pair": seat.pair} if seat.pair else {})


def read_header(data: Data) -> Header:
    title, rules, seats = read_setup(data)
    rest = checked(data, _HeaderData)
    table = chosen(rest.table, TableKind)
    started = clean_name(rest.started, MAX_TITLE).upper()
    return Header(rules, seats, rest.seed, table, title, started, rest.inherited)


def read_entry(data: Data, header: Header) -> Entry:
    seats = len(header.seats)
    if "action" in data:
        step = checked(data, _StepData)
        orders = tuple(map(parse_cards, step.reshuffles))
        return Step(_parse_action(step.action, seats), step.ms, orders, step.reaction, step.jump)
    if "round" in data:
        start = checked(data, _StartData)
        position = parse_position(data, header.rules, start.dealer)
        _check_count(faults.WRONG_HANDS, len(position.hands), seats)
        return Start(start.round, position)
    if "points" in data:
        result = checked(data, _ResultData)
        _check_count(faults.WRONG_SCORES, len(result.points), seats)
        if result.winner >= seats:
            raise WordedError(faults.NOT_WON)
        return Result(result.winner, result.points)
    if "end" in data:
        return End(chosen(data["end"], Ending))
    raise WordedError(faults.UNKNOWN_LINE)


def _check_count(cause: Message, count: int, seats: int) -> None:
    if count != seats:
        raise WordedError(cause(count=count, seats=seats))


def write_line(entry: Header | Entry) -> str:
    return msgspec.json.encode(_as_data(entry)).decode() + "\n"


def _as_data(entry: Header | Entry) -> object:
    match entry:
        case Step(action, at_ms, reshuffles, reaction_ms, jumped):
            orders = tuple(map(write_cards, reshuffles))
            return _StepData(str(action), at_ms, jumped, reaction_ms, orders)
        case Start(number, position):
            return {"round": number, "dealer": position.dealer} | write_position(position)
        case Result(winner, points):
            return _ResultData(winner, points)
        case End(how):
            return {"end": how}
        case Header(rules, seats, seed, table, title, started, inherited):
            return (
                migrations.label("match")
                | {"started": started, "seed": seed, "table": table}
                | ({"inherited": inherited} if inherited else {})
                | write_setup(title, rules, seats)
            )
