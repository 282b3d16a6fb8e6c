"""Reads a match file, and checks it by playing it through the rules."""

import os
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from io import BufferedReader
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from game.rules import Event, InputError, Match, Position, Refusal, Result, Round, events
from game.rules.errors import quoted
from game.seats.line_up import HUMAN, LineUp
from game.seats.totals import SeatedMatch
from game.words import Message, faults
from game.words.faults import FileError, WordedError
from game.words.play.explanations import refusal_text

from . import match_folder, migrations, text
from .entries import End, Ending, Entry, Header, Hint, Start, Step, Undo, read_entry, read_header
from .text import shown, too_large, unreadable

MAX_FILE = 64 << 20  # bytes
MAX_LINES = 2_000_000
_ACTION = re.compile(r'\{"action":[^\0]*\}$')  # as it is written, and without a hole of zeros
_UNMARKED = 3  # how many of the newest matches may be continued too, in case one was copied in

Fingerprint = tuple[int, int]


def fingerprint(handle: int) -> Fingerprint:
    """What changes when an open file does."""
    status = os.fstat(handle)
    return status.st_size, status.st_mtime_ns


class RecordError(FileError):
    """A match that cannot be read. The message names the file, the line and the cause."""

    salvage: "Record | None" = None  # from `load`: the match up to its last good line


class Reader:
    """Checks each line's form and order. `reading` names the file and the line in any error."""

    header: Header
    version: int
    match: SeatedMatch  # with the results and changes read so far

    def __init__(self, file: BufferedReader) -> None:
        self.fingerprint = fingerprint(file.fileno())
        self.line = 0
        self.standing = 0  # in the round, and not undone
        self.torn = False  # the last line was cut short, and left out
        self.ended: Ending | None = None
        self._in_round = False
        self._lines = self._filled_lines(file)

    def read_header(self) -> None:
        first = next(self._lines, None)
        if first is None:
            raise WordedError(faults.EMPTY)
        if first.text == "{" or not first.text.startswith("{"):
            raise WordedError(faults.NOT_A_MATCH)
        data = text.folded(text.decode_line(first.text))
        self.version = migrations.version_of("match", data)
        self.header = header = read_header(migrations.upgraded("match", data, self.version))
        self.match = SeatedMatch(header.line_up, header.seed)

    def entries(self, *, skim: bool = False) -> Iterator[Entry]:
        """The lines after the header. For speed, `skim` only counts the actions."""
        for line in self._lines:
            if skim and line.whole and _ACTION.match(line.text):
                self.standing += 1
                continue
            try:
                decoded = text.decode_line(line.text)
            except InputError:
                if line.whole:
                    raise
                self.torn = True
                return
            data = migrations.upgraded("match", text.folded(decoded), self.version)
            entry = read_entry(data, self.match.line_up)
            self._follow(entry)
            yield entry

    def _follow(self, entry: Entry) -> None:
        if self.ended:
            raise WordedError(faults.AFTER_THE_END)
        if isinstance(entry, Step | Undo | Hint | Result) and not self._in_round:
            raise WordedError(faults.NO_ROUND)
        if isinstance(entry, Step):
            self.standing += 1
        elif isinstance(entry, Undo):
            if entry.actions > self.standing:
                raise WordedError(faults.NOTHING_TO_UNDO)
            self.standing -= entry.actions
        elif isinstance(entry, LineUp):
            self.match.change(entry, in_round=self._in_round)
        elif isinstance(entry, Start):
            expected = len(self.match.results) + 1
            if self._in_round:
                raise WordedError(faults.NO_POINTS)
            if entry.number != expected:
                raise WordedError(faults.WRONG_ROUND(expected=expected, given=quoted(entry.number)))
            self._in_round, self.standing = True, 0
        elif isinstance(entry, Result):
            self.match.score(entry)
            self._in_round = False
        elif isinstance(entry, End):
            self.ended = entry.how

    def _filled_lines(self, file: BufferedReader) -> Iterator[text.FileLine]:
        if self.fingerprint[0] > MAX_FILE:
            raise too_large(MAX_FILE)
        for line in text.lines(file):
            if line.number > MAX_LINES:
                raise WordedError(faults.TOO_MANY_LINES(count=MAX_LINES))
            if line.text:
                self.line = line.number
                yield line


def winners(header: Header, match: SeatedMatch, ended: Ending | None) -> tuple[int, ...]:
    """Of a match that was ended early, whoever leads on the finished rounds."""
    is_decided = ended == "won" or (ended and not header.occasion)
    return match.seated_leaders() if is_decided and match.results else ()


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """A reader that is past the header. An `InputError` in the block is laid to the last line."""
    reader = None
    try:
        with path.open("rb") as file:
            reader = Reader(file)
            reader.read_header()
            yield reader
    except (OSError, ValueError) as error:
        fault = unreadable(path, error, reader.line if reader else None)
        raise RecordError(fault.text, str(fault)) from None


@dataclass(slots=True)
class RoundRecord:
    position: Position
    line_up: LineUp  # at the deal
    steps: list[Step] = field(default_factory=list)  # those that stand
    result: Result | None = None  # None while nobody has won it
    is_helped: bool = False  # by a hint or an undo
    _changes: list[tuple[int, LineUp]] = field(default_factory=list)  # after so many steps

    @property
    def last_line_up(self) -> LineUp:
        return self.line_up_at(len(self.steps))

    def line_up_at(self, step: int) -> LineUp:
        """Who played which seat at the action with this index."""
        earlier = (line_up for after, line_up in reversed(self._changes) if after <= step)
        return next(earlier, self.line_up)

    def is_by_a_person(self, step: int) -> bool:
        """Whether that action was neither a bot's own, nor one that a bot made for somebody."""
        made = self.steps[step]
        played_by = self.line_up_at(step).seats[made.action.seat].played_by
        return played_by == HUMAN and not made.timed_out

    def follow(self, entry: Step | Undo | Hint | LineUp) -> None:
        self.is_helped |= isinstance(entry, Undo | Hint)
        if isinstance(entry, Step):
            self.steps.append(entry)
        elif isinstance(entry, LineUp):
            self._changes.append((len(self.steps), entry))
        elif isinstance(entry, Undo):
            del self.steps[-entry.actions :]
            self._changes = [(min(at, len(self.steps)), each) for at, each in self._changes]

    def rebuild(self, match: Match, steps: int | None = None) -> tuple[Round, list[list[Event]]]:
        """After all its actions, or the first `steps`, with the events of each of them.

        `match` must be as it was while this round was played.
        """
        game = match.start(self.position)
        return game, [replay(game, step) for step in self.steps[:steps]]


@dataclass(slots=True)
class Record:
    path: Path
    header: Header
    entries: list[Entry]  # every line between the header and the end
    rounds: list[RoundRecord]
    ended: Ending | None
    notice: Message | None  # says so when a torn last line was left out
    source: Reader | None = field(compare=False)  # what resuming needs to know of the file

    @property
    def is_salvage(self) -> bool:
        """Whether this is only the part of its file that comes before a faulty line."""
        return self.source is None

    def match(self, rounds: int | None = None) -> SeatedMatch:
        """The match as it stands, or as it was at the deal that followed the first `rounds`."""
        match, in_round = SeatedMatch(self.header.line_up, self.header.seed), False
        for entry in self.entries:
            if isinstance(entry, Start):
                if len(match.results) == rounds:
                    break
                in_round = True
            elif isinstance(entry, LineUp):
                match.change(entry, in_round=in_round)
            elif isinstance(entry, Result):
                match.score(entry)
                in_round = False
        return match

    def rebuild(self, index: int, steps: int | None = None) -> tuple[Round, list[list[Event]]]:
        return self.rounds[index].rebuild(self.match(index), steps)


def load(path: Path | str) -> Record:
    """The match in `path`. Raises `RecordError`, with a `salvage` if the header is sound."""
    return deque(play_through(Path(path)), maxlen=1)[0][0]


def play_through(path: Path) -> Iterator[tuple[Record, Sequence[Event]]]:
    """Load line by line: the same growing record, with each line's events. The last is whole."""
    record = None
    try:
        with reading(path) as reader:
            record = Record(path, reader.header, [], [], ended=None, notice=None, source=None)
            for happened in _play(reader, record):
                yield record, happened
    except RecordError as error:
        error.salvage = record and _scored(record)
        raise
    record.notice = faults.TORN(path=shown(path), line=str(reader.line)) if reader.torn else None
    record.source = reader
    yield _scored(record), ()


def _play(reader: Reader, record: Record) -> Iterator[Sequence[Event]]:
    """Add each line to `record` once it has proved good."""
    match, stored = reader.match, None  # the round in play
    for entry in reader.entries():
        happened: Sequence[Event] = ()
        if isinstance(entry, End):
            record.ended = entry.how
            continue
        if isinstance(entry, Start):
            game, stored = match.start(entry.position), RoundRecord(entry.position, match.line_up)
            record.rounds.append(stored)
        elif stored and isinstance(entry, Result):
            if entry.winner != game.winner:
                raise WordedError(faults.NOT_WON)
            stored.result, stored = entry, None
        elif stored and not isinstance(entry, Result):
            if isinstance(entry, Step):
                happened = replay(game, entry)
            elif isinstance(entry, Undo) and game.winner is not None:
                raise WordedError(faults.NOTHING_TO_UNDO)
            stored.follow(match.line_up if isinstance(entry, LineUp) else entry)
            if isinstance(entry, Undo):
                game, _ = stored.rebuild(match)
        record.entries.append(entry)
        yield happened


def _scored(record: Record) -> Record:
    """A last round that was won gets its points, should their line be missing."""
    if record.rounds and not record.rounds[-1].result:
        game, _ = record.rebuild(len(record.rounds) - 1)
        if game.winner is not None:
            record.rounds[-1].result = result = Result(game.winner, game.points())
            record.entries.append(result)
    return record


def replay(game: Round, step: Step) -> list[Event]:
    """Apply a stored action. Those of a `Record` cannot fail: `load` has played them through."""
    outcome = game.apply(step.action, step.reshuffles)
    if isinstance(outcome, Refusal):
        raise WordedError(faults.ILLEGAL(action=str(step.action), refusal=refusal_text(outcome)))
    if step.reshuffles:
        orders = tuple(each.order for each in outcome if isinstance(each, events.Reshuffled))
        if orders != step.reshuffles:
            raise WordedError(faults.WRONG_RESHUFFLE)
    return outcome


class Unfinished(NamedTuple):
    path: Path
    title: str
    rounds: int  # that have been scored


def latest_unfinished() -> Unfinished | None:
    """The match without an end that was last opened for play, even if it is damaged.

    The title's first frame waits for this, so it needs no index and plays nothing through.
    """
    finished = set()
    for name in chain(match_folder.bookmarked(), _newest()):
        if not (reader := _skimmed(path := match_folder.folder() / name)):
            continue
        identity = reader.header.started, reader.header.seed  # which a copy shares
        if reader.ended:
            finished.add(identity)
        elif identity not in finished:
            return Unfinished(path, reader.match.line_up.title, len(reader.match.results))
    return None


def _skimmed(path: Path) -> Reader | None:
    """Up to its last good line."""
    with suppress(RecordError), reading(path) as reader:
        with suppress(InputError):
            deque(reader.entries(skim=True), maxlen=0)
        return reader
    return None


def _newest() -> Iterator[str]:
    names = (name for name in match_folder.names() if not name.endswith(match_folder.PUZZLE))
    yield from islice(names, _UNMARKED)
