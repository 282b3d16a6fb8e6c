"""Slow work that a page waits for, done in what is left of each frame."""

from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

from game.ui.kit.clock import wall_clock
from game.ui.kit.director import Director

_T = TypeVar("_T")
_SLICE = 3  # milliseconds of one frame


class Job(Generic[_T]):
    def __init__(self, director: Director, work: Generator[None, None, _T]) -> None:
        self.result: _T | None = None
        self._work = work
        director.chores.appendleft(self._slices())

    def cancel(self) -> None:
        self._work.close()

    def _slices(self) -> Iterator[None]:
        while True:
            ends = wall_clock() + _SLICE
            try:
                next(self._work)
                while wall_clock() < ends:
                    next(self._work)
            except StopIteration as end:
                self.result = end.value
                return
            yield
