"""What a person's choices cost over time, beside what those of each level cost."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from game.bots.expert import weights_file
from game.records import Index, Record, note
from game.rules import PRESETS, Rules

from . import Work
from .stored import finished_rounds

ENOUGH = 40  # choices; an average of fewer says little
LATEST = 300  # choices, which make the figure of today
_MOST_POINTS = 30
_NETWORKS = ("duel", "table")

# Points of chance that `easy`, `normal` and `hard` give away in a choice, in a duel and at four
# seats, from `tests.benchmarks.review levels`. The Expert is the yardstick, and gives away none.
LEVELS = ("easy", "normal", "hard", "expert")
LEVEL_COSTS = {
    "classic": ((1.9, 1.6, 1.1), (1.4, 0.8, 0.5)),
    "cut-in": ((1.9, 1.4, 0.8), (1.7, 1.1, 0.8)),
    "official": ((1.8, 1.4, 1.0), (1.3, 0.7, 0.5)),
    "party": ((2.2, 1.9, 1.4), (1.3, 0.9, 0.7)),
    "ruthless": ((2.9, 2.2, 2.1), (2.2, 1.9, 1.4)),
}


class Rated(NamedTuple):
    """One person's choices in one round."""

    name: str
    preset: str  # the nearest
    is_duel: bool
    choices: int
    cost: float  # of them all, in points


@dataclass(slots=True)
class Rating:
    name: str
    rounds: list[Rated] = field(default_factory=list)  # the newest first

    @property
    def choices(self) -> int:
        return choices_in(self.rounds)

    @property
    def latest(self) -> list[Rated]:
        return _stretches(self.rounds, LATEST)[0]

    def trend(self) -> list[float]:
        """The cost of a choice in one stretch of rounds after another, the oldest first."""
        size = max(ENOUGH, self.choices // _MOST_POINTS)
        stretches = _stretches(self.rounds, size)
        if len(stretches) > 1 and choices_in(stretches[-1]) < size:
            stretches[-2:] = [stretches[-2] + stretches[-1]]
        return [cost_of(stretch) for stretch in reversed(stretches)]

    def nearest_level(self) -> str | None:
        if self.choices < ENOUGH:
            return None
        marks, cost = level_costs(self.latest), cost_of(self.latest)
        return min(marks, key=lambda level: abs(marks[level] - cost))


class Ratings:
    """Everybody's rating. It grows as `work` rates the matches that the index has no note on."""

    def __init__(self, index: Index) -> None:
        weights = b"".join(weights_file(name).read_bytes() for name in _NETWORKS)
        self._topic = f"ratings {crc32(weights):08x}"  # other weights would rate differently
        self._index = index
        self._matches = [each for each in reversed(index.matches()) if not each.fault]
        self._unrated = [each for each in self._matches if self._topic not in each.notes]
        self.total = len(self._matches)
        self.read = self.total - len(self._unrated)

    def people(self) -> list[Rating]:
        """Whoever played last comes first."""
        by_name: dict[str, Rating] = {}
        for match in self._matches:
            for rated in reversed(note(match, self._topic, list[Rated]) or ()):
                if (who := rated.name.casefold()) not in by_name:
                    by_name[who] = Rating(rated.name)
                by_name[who].rounds.append(rated)
        return list(by_name.values())

    def work(self) -> Work[None]:
        """The newest first. What it has done is kept, even if it is closed halfway."""
        for match in self._unrated:
            yield from self._index.work_out(match, self._topic, _rate)
            self.read += 1


def _rate(record: Record) -> Work[list[Rated]]:
    found = []
    for played in finished_rounds(record):
        preset, is_duel = nearest_preset(played.rules), len(played.seats) == 2
        for seat in played.people if played.earns_rating else ():
            review = yield from played.review(seat)
            if choices := len(review.choices):
                cost = round(100 * review.cost, 2)
                found.append(Rated(played.seats[seat].name, preset, is_duel, choices, cost))
    return found


def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda name: len(rules.differences(PRESETS[name])))


def choices_in(rounds: Sequence[Rated]) -> int:
    return sum(each.choices for each in rounds)


def cost_of(rounds: Sequence[Rated]) -> float:
    return sum(each.cost for each in rounds) / choices_in(rounds)


def level_costs(rounds: Sequence[Rated]) -> dict[str, float]:
    """What a choice would have cost each level at the same kinds of table."""
    totals = dict.fromkeys(LEVELS, 0.0)
    for each in rounds:
        costs = (*LEVEL_COSTS[each.preset][not each.is_duel], 0.0)
        for level, cost in zip(LEVELS, costs, strict=True):
            totals[level] += cost * each.choices
    choices = choices_in(rounds)
    return {level: total / choices for level, total in totals.items()}


def _stretches(rounds: Sequence[Rated], size: int) -> list[list[Rated]]:
    """Runs of whole rounds, each but the last with at least `size` choices."""
    stretches: list[list[Rated]] = []
    room = 0
    for each in rounds:
        if room <= 0:
            stretches.append([])
            room = size
        stretches[-1].append(each)
        room -= each.choices
    return stretches
