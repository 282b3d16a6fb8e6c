"""A trackpad's swipe arrives as a long run of small turns of the wheel."""

from math import inf

_PAUSE = 150  # milliseconds without a turn, after which the next one starts a new swipe


class Swipe:
    def __init__(self) -> None:
        self._moved_at = -inf
        self._step = 0  # the one that this swipe has made

    def step(self, notches: int, now: float) -> int:
        """-1 or 1 for a swipe's first whole notch, or its first the other way, and otherwise 0."""
        if now - self._moved_at > _PAUSE:
            self._step = 0
        self._moved_at = now
        if notches == 0 or notches * self._step > 0:
            return 0
        self._step = 1 if notches > 0 else -1
        return self._step
