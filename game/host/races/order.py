"""People's presses, lined up by their stamps."""

from bisect import insort
from typing import NamedTuple

from game.host.intent import Key
from game.rules import Action

from .recent import Press


class Queued(NamedTuple):
    press: Press
    what: Action | Key


class Order:
    """Presses with the same stamp keep the order in which they came."""

    def __init__(self) -> None:
        self._queued: list[Queued] = []

    def add(self, press: Press, what: Action | Key) -> None:
        # One person's presses never overtake each other, whatever their phone's clock does.
        own = [each.press.at for each in self._queued if each.press.seat == press.seat]
        queued = Queued(press._replace(at=max([press.at, *own])), what)
        insort(self._queued, queued, key=lambda each: each.press.at)

    @property
    def first_at(self) -> float | None:
        return self._queued[0].press.at if self._queued else None

    def take(self) -> Queued:
        return self._queued.pop(0)
