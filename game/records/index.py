"""The one index of the stored matches: a summary of each, and the figures that come from them.

Its file has a line for each summary, and a later line replaces an earlier one. A line begins with
a checksum of itself and of the release, so one that is damaged or outdated is only passed over.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

import msgspec

from game import __version__
from game.rules.events import Drew
from game.rules.scoring import side_of
from game.seats.line_up import HUMAN, LineUp, Seat

from . import match_folder
from .disk import home, write_whole
from .entries import Ending, Hint, Occasion, Undo
from .record import Record, RecordError, RoundRecord, play_through, winners

_Debts = dict[tuple[int, int], list[Drew]]  # by the index of the round, and that of the action
_T = TypeVar("_T")
_AN_EVENING = timedelta(hours=8)
_OLD_CACHES = ("ratings.json", "solo.json")  # which earlier releases have left beside the index
_NOTHING = msgspec.Raw(b"null")


class _Row(msgspec.Struct, array_like=True, gc=False):
    """An index holds many thousands, which the collector of garbage need not search."""


class Tally(_Row):
    """What one name has done, in one match or in many."""

    name: str
    player: str  # "human", or a bot's level
    matches_played: int = 0  # to a winner
    matches_won: int = 0
    rounds_played: int = 0
    rounds_won: int = 0  # a partner's win counts
    jump_ins: int = 0
    catches: int = 0
    best_reaction_ms: int | None = None
    fastest_jump_ms: int | None = None
    biggest_debt: int = 0  # the most cards taken at once

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN

    @property
    def who(self) -> tuple[str, str]:
        return self.name.casefold(), self.player

    def add(self, other: "Tally") -> None:
        self.matches_played += other.matches_played
        self.matches_won += other.matches_won
        self.rounds_played += other.rounds_played
        self.rounds_won += other.rounds_won
        self.jump_ins += other.jump_ins
        self.catches += other.catches
        self.best_reaction_ms = _quicker(self.best_reaction_ms, other.best_reaction_ms)
        self.fastest_jump_ms = _quicker(self.fastest_jump_ms, other.fastest_jump_ms)
        self.biggest_debt = max(self.biggest_debt, other.biggest_debt)


class Meeting(_Row):
    """The rounds that a person alone has won and lost against one bot."""

    person: str
    rival: str
    won: int
    lost: int


class RoundSummary(_Row):
    winner: int
    points: tuple[int, ...]
    is_helped: bool


class Summary(msgspec.Struct, omit_defaults=True):
    """A file with a `fault` is described up to its last good line, but has no end and no counts."""

    name: str  # of the file
    stamp: tuple[int, int]  # its size, and when it was changed
    started: str = ""
    seed: int = 0
    occasion: Occasion | None = None
    title: str = ""
    players: list[tuple[str, str]] = []  # each seat's name and player, at the end
    rounds: list[RoundSummary] = []  # that have been scored
    actions: int = 0
    hints: int = 0
    undos: int = 0
    totals: tuple[int, ...] = ()
    ended: Ending | None = None
    winners: tuple[int, ...] = ()
    tallies: list[Tally] = []
    meetings: list[Meeting] = []
    notes: dict[str, msgspec.Raw] = {}  # see `Index.work_out`
    fault: Any = None  # a `Text`, which cannot be stored

    @property
    def path(self) -> Path:
        return match_folder.folder() / self.name

    @property
    def seats(self) -> list[Seat]:
        """Empty, if not even the file's header can be read."""
        return [Seat(*each) for each in self.players]

    @property
    def is_puzzle(self) -> bool:
        return self.occasion is not None and self.occasion.kind == "puzzle"

    @property
    def is_retry(self) -> bool:
        return self.occasion is not None and self.occasion.is_retry

    @property
    def is_damaged(self) -> bool:
        """Whether `load` will refuse it, but offer a salvage."""
        return bool(self.players and self.fault)


def summarise(path: Path, stamp: tuple[int, int]) -> Generator[None, None, Summary]:
    """Play the file through the rules, with a pause after each line."""
    summary, debts = Summary(path.name, stamp), _Debts()
    try:
        for record, events in play_through(path):
            if events:  # after an undo, a new action takes the place of the old one here too
                at = len(record.rounds) - 1, len(record.rounds[-1].steps) - 1
                debts[at] = [e for e in events if isinstance(e, Drew) and e.cause == "debt"]
            yield
    except RecordError as error:
        summary.fault = error.text
        if error.salvage is None:
            return summary
        record = error.salvage
    header, match = record.header, record.match()
    summary.started, summary.seed, summary.occasion = header.started, header.seed, header.occasion
    summary.title, summary.totals = match.line_up.title, match.totals
    summary.players = [(seat.name, seat.player) for seat in match.line_up.seats]
    summary.actions = sum(len(each.steps) for each in record.rounds)
    summary.hints = sum(isinstance(each, Hint) for each in record.entries)
    summary.undos = sum(isinstance(each, Undo) for each in record.entries)
    summary.rounds = [
        RoundSummary(each.result.winner, each.result.points, each.is_helped)
        for each in record.rounds
        if each.result
    ]
    if not summary.fault:
        summary.ended, summary.winners = record.ended, winners(header, match, record.ended)
        if not (summary.is_puzzle or summary.is_retry):
            yield from _count(summary, record, debts)
    return summary


def added_up(tallies: Iterable[Tally]) -> list[Tally]:
    """One for each name, spelled as it first comes."""
    by_name: dict[tuple[str, str], Tally] = {}
    for tally in tallies:
        if (who := tally.who) not in by_name:
            by_name[who] = Tally(tally.name, tally.player)
        by_name[who].add(tally)
    return list(by_name.values())


def _count(summary: Summary, record: Record, debts: _Debts) -> Generator[None, None, None]:
    summary.tallies = [
        Tally(name, player, bool(summary.winners), seat in summary.winners)
        for seat, (name, player) in enumerate(summary.players)
    ]
    met: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for index, played in enumerate(record.rounds):
        line_up, won = played.last_line_up, _winning_side(played)
        found = [
            Tally(each.name, each.player, rounds_played=bool(won), rounds_won=seat in won)
            for seat, each in enumerate(line_up.seats)
        ]
        for number, step in enumerate(played.steps):
            seats, is_catch = played.line_up_at(number).seats, step.action.verb == "catch"
            for debt in debts.get((index, number), ()):
                taker = seats[debt.seat]
                found.append(Tally(taker.name, taker.player, biggest_debt=debt.count))
            if (step.jumped or is_catch) and not (racer := seats[step.action.seat]).stand_in:
                race = Tally(racer.name, racer.player, jump_ins=step.jumped, catches=is_catch)
                race.best_reaction_ms = step.reaction_ms
                race.fastest_jump_ms = step.reaction_ms if step.jumped else None
                found.append(race)
        summary.tallies = added_up(summary.tallies + found)
        for person, rival, has_won in meetings_in(played):
            met[person, rival].append(has_won)
        yield
    summary.meetings = [Meeting(*names, sum(r), r.count(False)) for names, r in met.items()]


def meetings_in(played: RoundRecord) -> Iterator[tuple[str, str, bool]]:
    """The only person, each rival that they beat or lost to, and whether they won."""
    line_up, won = played.last_line_up, _winning_side(played)
    people = line_up.people
    if len(people) == 1 and not line_up.seats[people[0]].stand_in:
        person, has_won = line_up.seats[people[0]].name, people[0] in won
        for seat, rival in enumerate(line_up.seats):
            if (seat in won) != has_won:
                yield person, rival.name, has_won


def _winning_side(played: RoundRecord) -> tuple[int, ...]:
    rules, seats = played.line_up.rules, len(played.line_up.seats)
    return side_of(rules, played.result.winner, seats) if played.result else ()


def _quicker(one: int | None, other: int | None) -> int | None:
    return other if one is None or (other is not None and other < one) else one


class Tonight(NamedTuple):
    wins: dict[str, int]  # of each person at the table
    fastest_jump: tuple[int, str] | None  # in milliseconds, and whose
    biggest_debt: tuple[int, str] | None  # in cards, and who took it


class Index:
    """It is empty until `update` runs, and has what is known so far while that does."""

    def __init__(self) -> None:
        self.read = self.total = 0  # files
        self._names: list[str] = []
        self._known: dict[str, Summary] = {}
        self._file = home() / "cache" / "index.txt"
        self._lines: int | None = None  # in the file, once that has been read

    def update(self) -> Iterator[Summary | None]:
        """Open only the files that are new or changed. Yields each summary, and None as a pause."""
        folder, self._names = match_folder.folder(), match_folder.names()
        self.read, self.total = 0, len(self._names)
        if self._lines is None:
            self._lines = yield from self._read_file()
        for name in self._names:
            stamp, summary = _stamp(folder, name), self._known.get(name)
            if not (summary and summary.stamp == stamp and summary.players):
                summary = self._known[name] = yield from summarise(folder / name, stamp)
                self._append(summary)
            self.read += 1
            yield summary
        if self._lines > 1.5 * self.total:
            self._lines = self.total
            with suppress(OSError):
                write_whole(self._file, b"".join(map(_line, self._all())), sync=False)

    def _all(self) -> list[Summary]:
        return [self._known[name] for name in self._names if name in self._known]

    def files(self) -> list[Summary]:
        """Every file but those of puzzles, the newest first."""
        return [each for each in self._all() if not each.is_puzzle]

    def matches(self) -> list[Summary]:
        """For each match the one file that counts, however many copies it has. The oldest first."""
        return _once_each(each for each in reversed(self.files()) if not each.is_retry)

    def puzzles(self) -> list[Summary]:
        """Likewise, for each sitting at a puzzle."""
        return _once_each(each for each in reversed(self._all()) if each.is_puzzle)

    def copies(self) -> set[str]:
        """The names of the sound files that do not count."""
        sound = {each.name for each in self.files() if not each.fault}
        return sound - {each.name for each in self.matches()}

    def statistics(self) -> list[Tally]:
        """People first, then by matches and rounds won."""
        return sorted(
            added_up(tally for match in reversed(self.matches()) for tally in match.tallies),
            key=lambda each: (not each.is_person, -each.matches_won, -each.rounds_won, each.name),
        )

    def tonight(self, line_up: LineUp, own: Path, now: datetime) -> Tonight:
        """Of the match in `own`, and of those tonight that had one of these people in them."""
        names = {seat.who: seat.name for seat in line_up.seats if seat.is_person}
        own_start = self._known[own.name].started if own.name in self._known else None
        tallies = added_up(
            tally
            for match in reversed(self.matches())
            if (match.started == own_start or _is_tonight(match.started, now))
            and any(seat.who in names for seat in match.seats)
            for tally in match.tallies
        )
        wins = {each.who: each.matches_won for each in tallies}
        jumps = ((t.fastest_jump_ms, t.name) for t in tallies if t.is_person and t.fastest_jump_ms)
        debts = ((each.biggest_debt, each.name) for each in tallies if each.biggest_debt)
        won = {name: wins.get(who, 0) for who, name in names.items()}
        return Tonight(won, min(jumps, default=None), max(debts, default=None))

    def work_out(
        self, match: Summary, topic: str, work: Callable[[Record], Generator[None, None, object]]
    ) -> Generator[None, None, None]:
        """Keep the result of slow `work` as a note, until the match's file changes."""
        if match.fault or topic in match.notes:
            return
        with suppress(RecordError):  # it has just changed, and the next update will see that
            for record, _ in play_through(match.path):  # noqa: B007 (the last one is whole)
                yield
            match.notes[topic] = msgspec.Raw(msgspec.json.encode((yield from work(record))))
            self._append(match)

    def _read_file(self) -> Generator[None, None, int]:
        lines, decoder = [], msgspec.json.Decoder(Summary)
        with suppress(OSError):
            lines = self._file.read_bytes().strip().splitlines()
        for name in _OLD_CACHES:
            with suppress(OSError):
                self._file.with_name(name).unlink()
        for line in lines:
            checksum, _, body = line.partition(b" ")
            if checksum == _checksum(body):
                with suppress(msgspec.DecodeError):
                    summary = decoder.decode(body)
                    self._known[summary.name] = summary
            yield None
        return len(lines)

    def _append(self, summary: Summary) -> None:
        with suppress(OSError):  # then the match is read again at the next start
            if line := _line(summary):
                self._file.parent.mkdir(exist_ok=True)
                with self._file.open("ab") as file:
                    file.write(line)
                self._lines = (self._lines or 0) + 1


def note(match: Summary, topic: str, kind: type[_T]) -> _T | None:
    """What `Index.work_out` has kept."""
    kept = match.notes.get(topic, _NOTHING)
    return None if kept == _NOTHING else msgspec.json.decode(kept, type=kind)


def _once_each(files: Iterable[Summary]) -> list[Summary]:
    chosen: dict[tuple[str, int], Summary] = {}
    for each in files:
        other = chosen.get(key := (each.started, each.seed))
        if each.players and (other is None or _precedence(each) >= _precedence(other)):
            chosen[key] = each
    return list(chosen.values())


def _precedence(copy: Summary) -> tuple[bool, bool, int, bool]:
    """The first sound copy that was played to its end counts, or else the one that got furthest."""
    is_won = copy.ended == "won"
    return not copy.fault, is_won, -copy.stamp[1] if is_won else copy.actions, bool(copy.ended)


def _is_tonight(started: str, now: datetime) -> bool:
    with suppress(ValueError, OverflowError, OSError):
        return abs(now - datetime.fromisoformat(started).astimezone()) <= _AN_EVENING
    return False


def _stamp(folder: Path, name: str) -> tuple[int, int]:
    try:
        status = os.stat(f"{folder}/{name}")  # noqa: PTH116 (a Path for each takes twice as long)
    except OSError:
        return 0, 0
    return status.st_size, status.st_mtime_ns


def _line(summary: Summary) -> bytes:
    """It begins with its line end, so that a torn line before it spoils only itself."""
    with suppress(UnicodeError):  # a file's name need not be valid Unicode
        if not summary.fault:
            body = msgspec.json.encode(summary)
            return b"\n" + _checksum(body) + b" " + body
    return b""


def _checksum(body: bytes) -> bytes:
    return b"%08x" % crc32(__version__.encode() + body)
