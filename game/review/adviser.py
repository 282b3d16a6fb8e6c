"""The Expert at a person's shoulder. It hears what they hear, and sees what they see."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.bots.attentive import Plan, begins, goes_out, names_an_opening
from game.bots.expert import ExpertBot, verdicts
from game.bots.network import Verdict
from game.rules import Action, Event, View
from game.words.reasons import Reason

from .clues import Clues
from .lines import Line, line_of
from .reasons import reasons_for
from .work import Work, finished

_CERTAIN = Verdict(*[99.0] * len(Verdict._fields))


class Option(NamedTuple):
    """A move, with the best colour or swap that could follow it."""

    move: Action
    plan: Plan
    verdict: Verdict


class Advice(NamedTuple):
    move: Action
    reason: Reason | None


class Adviser:
    def __init__(self, seat: int) -> None:
        self._expert = ExpertBot(seat, Random(0))
        self._clues = Clues()

    def observe(self, events: Sequence[Event]) -> None:
        self._expert.observe(events)
        self._clues.observe(events)

    def note_hand(self, view: View) -> None:
        self._expert.note_hand(view)

    def weigh(self, view: View, moves: Sequence[Action]) -> Work[list[Option]]:
        """Each of `moves`, the Expert's own first. It pauses after every plan."""
        expert, rated = self._expert, []
        plans, outlook = expert.plans(view, moves), expert.survey(view)
        for plan, verdict in zip(plans, verdicts(outlook, plans), strict=True):
            rated.append((plan, _CERTAIN if goes_out(view, expert.seat, plan) else verdict))
            yield
        options: dict[Action, Option] = {}
        for plan, verdict in sorted(rated, key=lambda each: -each[1].score):
            move = next(move for move in moves if begins(plan, move))
            options.setdefault(move, Option(move, plan, verdict))
        return list(options.values())

    def reasons(self, view: View, better: Option, worse: Option) -> list[Reason]:
        return reasons_for(self._line(view, better), self._line(view, worse), self._clues)

    def hint(self, view: View, moves: Sequence[Action]) -> Advice:
        """The Expert's move, and why it beats the best other move of which that can be said."""
        if len(moves) == 1 or names_an_opening(view):
            return Advice(self._expert.choose(view, moves), None)
        best, *others = finished(self.weigh(view, moves))
        reasons = (reason for other in others for reason in self.reasons(view, best, other))
        return Advice(best.move, next(reasons, None))

    def _line(self, view: View, option: Option) -> Line:
        return line_of(view, option.move, option.plan[1])
