"""The Expert at a person's shoulder. It hears what they hear, and sees what they see."""

from collections.abc import Iterator, Sequence
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots.attentive import Plan, begins, goes_out, is_bare_choice
from game.bots.certain import Run, Search
from game.bots.expert import ExpertBot, outputs
from game.bots.levels import LEVELS
from game.bots.outlook import Outlook
from game.rules import Action, Card, Event, Rules, View
from game.rules import events as ev
from game.rules.forecast import Forecast, forecast
from game.rules.questions import Heard
from game.words.alone.reasons import CERTAIN_WIN, LAST_CARD, SHED_POINTS, Reason, listed

from . import Work
from .reasons import reasons_for
from .reasons.clues import Clues
from .reasons.terms import Known, about_to_go_out, sheds_points

# Nobody forgets a shout in training. These log odds, for rivals who always would, were set from
# rounds played in real time.
_FORGOTTEN_SHOUTS = {"auto": 0.0, "catch": 0.9, "catch_quick": 0.3, "last_card": 1.3}


class Verdict(NamedTuple):
    """The Expert's score for a plan, then the log odds of a win against each kind of rival."""

    score: float
    random: float
    easy: float
    normal: float
    expert: float


_CERTAIN = Verdict(*[99.0] * len(Verdict._fields))


def verdicts(outlook: Outlook, plans: Sequence[Plan]) -> Iterator[Verdict]:
    return (Verdict(*outputs(outlook, plan)) for plan in plans)


def chance(verdict: Verdict, rivals: Sequence[str], rules: Rules) -> float:
    """`rivals` holds who plays each rival seat. A person, or a guest bot, counts as `normal`."""
    odds = verdict._asdict() | {"hard": (verdict.normal + verdict.expert) / 2}  # never trained on
    levels = [rival if rival in LEVELS else "normal" for rival in rivals]
    forgets = fmean(1 - LEVELS[level].temperament.shouts for level in levels)
    mean = fmean(odds[level] for level in levels) + forgets * _FORGOTTEN_SHOUTS[rules.uno]
    return 1 / (1 + exp(-mean))


class Option(NamedTuple):
    """A move, with the best colour or swap that could follow it."""

    move: Action
    ahead: Forecast
    verdict: Verdict


class Advice(NamedTuple):
    move: Action
    reason: Reason | None
    win: Run = ()  # a certain one, which begins with the move


def way_out(win: Run, view: View) -> Reason:
    is_one_card = len(win) == 1 == view.counts[win[0].seat]
    return Reason(LAST_CARD if is_one_card else CERTAIN_WIN, cards=listed(win, view.rules))


class Adviser:
    def __init__(self, seat: int) -> None:
        self._expert = ExpertBot(seat, Random(0))
        self._clues = Clues()

    def observe(self, events: Sequence[Event], hand: Sequence[Card]) -> None:
        """Hear the deal or one action as this seat did, which held `hand` just before it."""
        if any(isinstance(event, ev.Swapped | ev.Rotated) for event in events):
            self._expert.learn(hand)
        self._expert.observe(events)
        self._clues.hear(events)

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
            options.setdefault(move, Option(move, forecast(view, move, plan[1]), verdict))
        return list(options.values())

    def certain_win(self, view: View, first: Action | None = None) -> Search:
        return self._expert.search(view, first)

    def reasons(self, better: Forecast, others: Sequence[Forecast]) -> Work[list[Reason]]:
        return reasons_for(better, others, Known(self._expert.survey(better.view), self._clues))

    def hint(self, view: View, moves: Sequence[Action]) -> Work[Advice]:
        """The Expert's move, and the weightiest reason why it beats another."""
        if win := (yield from self.certain_win(view)):
            return Advice(win[0], way_out(win, view), win)
        if len(moves) == 1 or is_bare_choice(view):
            yield from self._expert.ponder(view, moves)
            return Advice(self._expert.choose(view, moves), None)
        best, *others = yield from self.weigh(view, moves)
        reasons = yield from self.reasons(best.ahead, [each.ahead for each in others])
        return Advice(best.move, reasons[0] if reasons else self._for_points(best, others))

    def prefers(self, view: View, moves: Sequence[Action], move: Action) -> Work[bool]:
        """Whether `move` is the hint, or else wins as certainly."""
        keeps_a_win = yield from self.certain_win(view, move)
        return bool(keeps_a_win) or (yield from self.hint(view, moves)).move == move

    def _for_points(self, best: Option, others: Sequence[Option]) -> Reason | None:
        """Never a mistake's reason, since a mistake costs chance and not points."""
        line, rival = best.ahead, about_to_go_out(best.ahead)
        if line.card and rival is not None and sheds_points(line, others[0].ahead):
            return Reason(SHED_POINTS, rival, count=line.card.points)
        return None


def briefed(heard: Sequence[Heard], seat: int) -> Adviser:
    """The adviser of `seat`, had it been there for all that this seat has heard."""
    adviser = Adviser(seat)
    for events, hand in heard:
        adviser.observe(events, hand)
    return adviser
