"""The time of the frame loop, in milliseconds."""

import time
from collections.abc import Callable
from math import inf
from threading import Lock

STALL = 250  # a loop that is away for longer than this has stalled; a slow frame has not


def wall_clock() -> float:
    return time.perf_counter() * 1000


class LoopClock:
    """Follows `source`, but leaves out the stalls of the loop, in which nobody can see or press.

    Windows stops the loop for as long as the window is dragged. Afterwards this clock goes on
    from the last time that it told anybody. It never runs backwards, and any thread may read it.
    """

    def __init__(self, source: Callable[[], float]) -> None:
        self.source = source
        self._lock = Lock()
        self._told = source()
        self._left_out = 0.0
        self._stalled_after = inf  # until the first beat there is no loop that could stall

    def __call__(self) -> float:
        with self._lock:
            if (now := self.source()) <= self._stalled_after:
                self._told = max(self._told, now - self._left_out)
            return self._told

    def beat(self, next_within: float = STALL) -> None:
        """The loop has come round."""
        with self._lock:
            if (now := self.source()) > self._stalled_after:
                self._left_out = now - self._told
            self._told = max(self._told, now - self._left_out)
            self._stalled_after = now + next_within
