"""The table as it was a moment ago, which a press may still be meant for."""

from dataclasses import dataclass

from game.rules import Action, Card

from .stage import Stage
from .timing import STALE


@dataclass(frozen=True, slots=True)
class Before:
    """The table just before a play, a draw, a take or a challenge."""

    action: Action
    at: float
    pressed_at: float  # earlier than `at` if the action was held back
    turn: int
    twins: frozenset[Card]
    holders: frozenset[int]  # people who held one of them
    legal: tuple[Action, ...]  # of people


class Recent:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._before: list[Before] = []

    def is_recent(self, moment: float) -> bool:
        return self._stage.now() - moment < self._stage.timing.race(STALE)

    def note(self, action: Action, pressed_at: float) -> None:
        game, people = self._stage.game, self._stage.people
        twins = game.twins()
        holders = frozenset(seat for seat in people if not twins.isdisjoint(game.hands[seat]))
        legal = tuple(each for seat in people for each in game.legal(seat))
        before = Before(action, self._stage.now(), pressed_at, game.turn, twins, holders, legal)
        self._before = [before, *self._all()]

    def _all(self) -> list[Before]:
        return [before for before in self._before if self.is_recent(before.at)]

    def own(self, seat: int) -> Before | None:
        """The last action, if it is that of `seat`."""
        return next((each for each in self._all()[:1] if each.action.seat == seat), None)

    def of_others(self, seat: int) -> list[Before]:
        """What other seats have done since `seat` last acted, newest first."""
        others = []
        for before in self._all():
            if before.action.seat == seat:
                break
            others.append(before)
        return others

    def interruption(self, seat: int) -> Before | None:
        """Another seat's card that has taken away the turn or the jump of `seat`."""
        return next((b for b in self.of_others(seat) if seat == b.turn or seat in b.holders), None)
