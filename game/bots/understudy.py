"""At a table a guest's failure must not end the match, so another bot is ready to play on."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from game.rules import Action, Event, View
from game.words import Text
from game.words.faults import fault_text

from .base import Bot, Temperament
from .guests import GuestError

T = TypeVar("T")


class Understudied:
    """Makes bots as a `Bot` class does. They are the guest, until any of them has failed."""

    def __init__(self, guest: type[Bot], understudy: type[Bot]) -> None:
        self.guest = guest  # from `bot_class`
        self.understudy = understudy
        self.has_failed = False
        self._fault: Text | None = None

    def __call__(self, seat: int, rng: Random) -> Bot:
        return _Pair(seat, rng, self)

    def afresh(self) -> "Understudied":
        """For another match, in which the guest gets another chance."""
        return Understudied(self.guest, self.understudy)

    def take_fault(self) -> Text | None:
        """A sentence for the player, given once."""
        fault, self._fault = self._fault, None
        return fault

    def attempt(self, call: Callable[[], T], otherwise: Callable[[], T]) -> T:
        if not self.has_failed:
            try:
                return call()
            except GuestError as error:
                self.has_failed, self._fault = True, fault_text(error)
        return otherwise()


class _Pair(Bot):
    """Both hear everything, so that the understudy can step in at any moment."""

    def __init__(self, seat: int, rng: Random, role: Understudied) -> None:
        super().__init__(seat, rng)
        self._role = role
        self._understudy = role.understudy(seat, rng)
        self._guest = role.attempt(lambda: role.guest(seat, rng), lambda: self._understudy)

    @property
    def temperament(self) -> Temperament:  # type: ignore[override]
        return self._ask(lambda bot: bot.temperament)

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        return self._ask(lambda bot: bot.choose(view, moves))

    def jump(self, view: View, twins: Sequence[Action]) -> Action | None:
        return self._ask(lambda bot: bot.jump(view, twins))

    def observe(self, events: Sequence[Event]) -> None:
        self._understudy.observe(events)
        self._role.attempt(lambda: self._guest.observe(events), lambda: None)

    def _ask(self, question: Callable[[Bot], T]) -> T:
        return self._role.attempt(lambda: question(self._guest), lambda: question(self._understudy))
