"""Statistics for each name, worked out from the stored matches."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.rules import InputError, Result
from game.rules.scoring import side_of
from game.words import Text

from . import shelf
from .entries import STEP_WITHOUT_RACE, Step
from .faults import RecordError
from .reader import reading
from .seats import HUMAN

_COUNTS = ("matches_played", "matches_won", "rounds_played", "rounds_won", "jump_ins", "catches")


@dataclass(slots=True)
class Tally:
    name: str
    is_person: bool
    matches_played: int = 0  # to a winner
    matches_won: int = 0
    rounds_played: int = 0
    rounds_won: int = 0  # a partner's win counts
    jump_ins: int = 0
    catches: int = 0
    best_reaction_ms: int | None = None

    def add(self, other: "Tally") -> None:
        for count in _COUNTS:
            setattr(self, count, getattr(self, count) + getattr(other, count))
        self.react(other.best_reaction_ms)

    def react(self, ms: int | None) -> None:
        if ms is not None and (self.best_reaction_ms is None or ms < self.best_reaction_ms):
            self.best_reaction_ms = ms


@dataclass(slots=True)
class Statistics:
    total: int  # stored matches
    read: int = 0
    faults: list[Text] = field(default_factory=list)  # one for each match that is left out
    _by_name: dict[tuple[str, bool], Tally] = field(default_factory=dict)

    @property
    def tallies(self) -> list[Tally]:
        """People first, then by matches and rounds won."""
        return sorted(
            self._by_name.values(),
            key=lambda each: (not each.is_person, -each.matches_won, -each.rounds_won, each.name),
        )

    def add(self, tally: Tally) -> None:
        """Letter case does not make another name, but a bot is never counted with a person."""
        key = (tally.name.casefold(), tally.is_person)
        self._by_name.setdefault(key, Tally(tally.name, tally.is_person)).add(tally)


def statistics() -> Iterator[Statistics]:
    """The same growing `Statistics`, after each round or file read. The last is complete."""
    folder, names = shelf.folder(), shelf.names()
    so_far = Statistics(total=len(names))
    yield so_far
    for name in names:
        try:
            tallies = yield from _tally_match(folder / name, so_far)
        except RecordError as error:
            so_far.faults.append(error.text)
        else:
            for tally in tallies:
                so_far.add(tally)
        so_far.read += 1
        yield so_far


def _tally_match(path: Path, pause: Statistics) -> Generator[Statistics, None, list[Tally]]:
    # A faulty line ends the match here too. What follows is counted in the copy that goes on.
    with reading(path) as reader, suppress(InputError):
        header = reader.header
        tallies = [Tally(seat.name, seat.player == HUMAN) for seat in header.seats]
        for entry in reader.entries(skip=STEP_WITHOUT_RACE):
            is_own = reader.actions > header.inherited  # the rest is counted in the original
            if isinstance(entry, Step) and is_own:
                tally = tallies[entry.action.seat]
                tally.jump_ins += entry.jumped
                tally.catches += entry.action.verb == "catch"
                tally.react(entry.reaction_ms)
            elif isinstance(entry, Result):
                winners = side_of(header.rules, entry.winner, len(tallies))
                for seat, tally in enumerate(tallies if is_own else ()):
                    tally.rounds_played += 1
                    tally.rounds_won += seat in winners
                yield pause
    winners = reader.winners()
    for seat, tally in enumerate(tallies if winners else ()):
        tally.matches_played, tally.matches_won = 1, int(seat in winners)
    return tallies
