"""The stars that have been earned, and the tables that they open."""

from collections import Counter
from collections.abc import Sequence

from .tour import STARS, TOUR, TourTable

MOST_STARS = STARS * len(TOUR)


class Stars:
    """A star that any try has earned is kept."""

    def __init__(self) -> None:
        self._earned = {table.id: [False] * STARS for table in TOUR}
        self._tries: Counter[str] = Counter()

    def add(self, table: str, stars: Sequence[bool]) -> None:
        if earned := self._earned.get(table):
            earned[:] = (old or new for old, new in zip(earned, stars, strict=True))
            self._tries[table] += 1

    def at(self, table: TourTable) -> tuple[bool, ...]:
        return tuple(self._earned[table.id])

    @property
    def total(self) -> int:
        return sum(map(sum, self._earned.values()))

    @property
    def is_finished(self) -> bool:
        """Whether the last table has been won."""
        return self.at(TOUR[-1])[0]

    def is_played(self, table: TourTable) -> bool:
        return self._tries[table.id] > 0

    def is_open(self, table: TourTable) -> bool:
        """The table before must have been played, won or lost, so that no lesson is passed over."""
        has_come = table is TOUR[0] or self.is_played(TOUR[table.number - 2])
        return self.is_played(table) or (has_come and self.total >= table.stars_to_open)

    def next_table(self) -> TourTable | None:
        """A new table, or else the one that has most left to give for the fewest tries."""
        open_ones = [table for table in TOUR if self.is_open(table)]
        if new := [table for table in open_ones if not self.is_played(table)]:
            return new[0]
        if TOUR[-1] in open_ones and not self.is_finished:
            return TOUR[-1]
        return min(
            (table for table in open_ones if not all(self.at(table))),
            key=lambda table: self._tries[table.id] / self.at(table).count(False),
            default=None,
        )
