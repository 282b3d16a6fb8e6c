"""A stored match, checked whole by playing it through."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.rules import Event, Match, Position, Refusal, Result, Round, events
from game.words import Message, faults
from game.words.faults import WordedError
from game.words.refusals import refusal_text

from .entries import Ending, Entry, Header, Start, Step
from .faults import RecordError, shown
from .reader import Fingerprint, Reader, reading


@dataclass(slots=True)
class RoundRecord:
    position: Position
    steps: list[Step] = field(default_factory=list)
    result: Result | None = None  # None while nobody has won it


@dataclass(slots=True)
class Source:
    """What resuming needs to know of the file as it was read."""

    fingerprint: Fingerprint
    version: int
    torn: bool
    results: int  # how many are in the file; the last round's may have been worked out


@dataclass(slots=True)
class Record:
    path: Path
    header: Header
    rounds: list[RoundRecord]
    ended: Ending | None
    notice: Message | None  # says so when a torn last line was left out
    source: Source | None

    @property
    def is_salvage(self) -> bool:
        """Whether this is only the part of its file that comes before a faulty line."""
        return self.source is None

    def match(self, rounds: int | None = None) -> Match:
        """The match with its stored results scored: all, or those of the first `rounds`."""
        match = Match(self.header.rules, len(self.header.seats), self.header.seed)
        for each in self.rounds[:rounds]:
            if each.result:
                match.score(each.result)
        return match

    def rebuild(self, index: int, steps: int | None = None) -> tuple[Round, list[list[Event]]]:
        """A round after all its actions, or the first `steps`, and the events of each of them."""
        stored = self.rounds[index]
        game = self.match(index).start(stored.position)
        return game, [replay(game, step) for step in stored.steps[:steps]]

    def entries(self) -> Iterator[Entry]:
        """Every line between the header and the end."""
        for number, each in enumerate(self.rounds, 1):
            yield Start(number, each.position)
            yield from each.steps
            if each.result:
                yield each.result


def load(path: Path | str) -> Record:
    """The match in `path`. Raises `RecordError`, with a `salvage` if the header is sound."""
    path, record = Path(path), None
    try:
        with reading(path) as reader:
            record = Record(path, reader.header, [], ended=None, notice=None, source=None)
            _play_through(reader, record)
    except RecordError as error:
        error.salvage = record and _scored(record)
        raise
    record.notice = faults.TORN(path=shown(path), line=str(reader.line)) if reader.torn else None
    results = len(reader.match.results)
    record.source = Source(reader.fingerprint, reader.version, reader.torn, results)
    return _scored(record)


def _play_through(reader: Reader, record: Record) -> None:
    """Add each line to `record` once it has proved good."""
    for entry in reader.entries():
        if isinstance(entry, Start):
            game = reader.match.start(entry.position)
            record.rounds.append(RoundRecord(entry.position))
        elif isinstance(entry, Step):
            replay(game, entry)
            record.rounds[-1].steps.append(entry)
        elif isinstance(entry, Result):
            if entry.winner != game.winner:
                raise WordedError(faults.NOT_WON)
            record.rounds[-1].result = entry
        else:
            record.ended = entry.how


def _scored(record: Record) -> Record:
    """A last round that was won gets its points, should their line be missing."""
    if record.rounds and not record.rounds[-1].result:
        game, _ = record.rebuild(len(record.rounds) - 1)
        if game.winner is not None:
            record.rounds[-1].result = Result(game.winner, game.points())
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
