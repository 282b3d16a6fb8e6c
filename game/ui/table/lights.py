"""The room's lights follow the play a moment late.

Each changes a large part of the picture. One after the other, they do not fall into one frame.
"""

from collections import deque
from typing import Any, Generic, TypeVar

from game.rules import Colour, View

_T = TypeVar("_T")


class _Late(Generic[_T]):
    def __init__(self, value: _T, delay: float) -> None:
        self.value, self._delay = value, delay
        self.coming: deque[tuple[float, _T]] = deque()

    def set(self, value: _T, now: float) -> None:
        if value != (self.coming[-1][1] if self.coming else self.value):
            self.coming.append((now + self._delay, value))

    def update(self, now: float) -> None:
        while self.coming and self.coming[0][0] <= now:
            self.value = self.coming.popleft()[1]


class Lights:
    def __init__(self, view: View) -> None:
        self.lamp = _Late(view.turn, 55)
        self.glow = _Late[Colour | None](view.colour, 105)
        self.tense_strips = [_Late(_is_tense(view), delay) for delay in (270, 290, 310, 330)]
        self._all: tuple[_Late[Any], ...] = (self.lamp, self.glow, *self.tense_strips)

    def follow(self, view: View, now: float) -> None:
        self.lamp.set(view.turn, now)
        self.glow.set(view.colour, now)
        for strip in self.tense_strips:
            strip.set(_is_tense(view), now)

    def update(self, now: float) -> bool:
        """Returns whether any light has changed, or is about to."""
        was_waiting = any(each.coming for each in self._all)
        for each in self._all:
            each.update(now)
        return was_waiting


def _is_tense(view: View) -> bool:
    return view.winner is None and 1 in view.counts
