"""Work between frames: the jobs that pages wait for, and the reading of the stored matches."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from game.coach import Work
from game.records import Index
from game.solo.progress import Progress, work_out
from game.ui.kit.director import Director
from game.ui.kit.window import wall_clock
from game.words import Joined, Text
from game.words.alone.tour import COUNTING
from game.words.common import OUT_OF

if TYPE_CHECKING:
    from game.solo.par import Pars


_SLICE, _HURRIED = 2, 5  # milliseconds of one frame


class Job:
    """Slow work that a page waits for, done in what is left of each frame."""

    def __init__(self, director: Director) -> None:
        self._director = director
        self._work: Work[None] | None = None

    def start(self, work: Work[None]) -> None:
        """In place of whatever it was doing."""
        self.cancel()
        self._work = work
        self._director.chores.appendleft(self._slices(work))

    def cancel(self) -> None:
        if self._work:
            self._work.close()

    def run_for(self, ms: float) -> bool:
        """Returns whether there is more to do."""
        ends = wall_clock() + ms
        return any(wall_clock() >= ends for _ in self._work or ())

    def _slices(self, work: Work[None]) -> Iterator[None]:
        while work is self._work and self.run_for(_SLICE):
            yield


class ProgressKeeper:
    """Keeps the index of the stored matches, and the stars and streaks, up to date."""

    def __init__(self, director: Director) -> None:
        self.index = Index()
        self.latest: Progress | None = None  # None until the matches have been read once
        self.current: Progress | None = None  # the same, unless a match may have changed since
        self._job = Job(director)

    @cached_property
    def pars(self) -> "Pars":
        from game.solo.par import Pars  # it needs a live round and the bots, and the title does not

        return Pars()

    @property
    def note(self) -> Text:
        """How far the reading has got. It is empty once that is done."""
        count = OUT_OF(part=self.index.read, whole=self.index.total)
        return "" if self.current else Joined(" ", (COUNTING, count))

    def catch_up(self) -> None:
        """Call it whenever a stored match may have changed."""
        self.current = None
        self._job.start(self._work())

    def hurry(self) -> None:
        """For a page that waits: read on now."""
        self._job.run_for(_HURRIED)

    def _work(self) -> Work[None]:
        self.latest = self.current = yield from work_out(self.index)
