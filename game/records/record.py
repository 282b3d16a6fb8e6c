"""A stored match, checked whole by playing it through."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.rules import Event, Match, Position, Refusal, Result, Round, events
from game.words import Message, faults
from game.words.faults import WordedError
from game.words.refusals import refusal_text

from .entries import Ending, Entry, Header, Start, Step
from .faults import shown
from .reader import Fingerprint, reading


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
    source: Source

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
    """The match in `path`. Raises `RecordError`."""
    path = Path(path)
    rounds: list[RoundRecord] = []
    with reading(path) as reader:
        for entry in reader.entries():
            if isinstance(entry, Start):
                game = reader.match.start(entry.position)
                rounds.append(RoundRecord(entry.position))
            elif isinstance(entry, Step):
                replay(game, entry)
                rounds[-1].steps.append(entry)
            elif isinstance(entry, Result):
                if entry.winner != game.winner:
                    raise WordedError(faults.NOT_WON)
                rounds[-1].result = entry
    if rounds and not rounds[-1].result and game.winner is not None:
        rounds[-1].result = Result(game.winner, game.points())
    notice = faults.TORN(path=shown(path), line=str(reader.line)) if reader.torn else None
    source = Source(reader.fingerprint, reader.version, reader.torn, len(reader.match.results))
    return Record(path, reader.header, rounds, reader.ended, notice, source)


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
