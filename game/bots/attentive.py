"""What `hard` and `expert` share: they remember the round, and weigh whole plans."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from operator import add
from random import Random
from typing import NamedTuple

from game.rules import COLOURS, Action, Card, Event, View
from game.rules import events as ev
from game.rules.cards import CARDS
from game.rules.forecast import Forecast, forecast

from . import codes
from .base import Bot
from .codes import Vector, zeros
from .memory import Memory
from .outlook import Outlook

Plan = tuple[int, int]  # a move, and the colour or seat to choose for it or for its run's end

_MOVES = {"draw": codes.DRAW, "pass": codes.PASS, "take": codes.TAKE, "challenge": codes.CHALLENGE}
_CAUSES = {"draw": codes.DREW, "debt": codes.TOOK, "roulette": codes.TURNED_UP}


class _Known(NamedTuple):
    seat: int
    hand: Sequence[Card]


class AttentiveBot(Bot):
    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self._outlook: Outlook | None = None
        self._backlog: list[Event | _Known] = []  # it makes sense once a view has told the rules
        self._thought: Iterator[None] | None = None
        self._favourite: Plan = (codes.KEEP, 0)

    @abstractmethod
    def rate(self, view: View, outlook: Outlook, plan: Plan) -> float:
        """How good `plan` is, beside the others of the same decision."""

    def observe(self, events: Sequence[Event]) -> None:
        self._thought = None
        if self._outlook:
            _remember(self._outlook.memory, events)
        else:
            self._backlog += events

    def ponder(self, view: View, moves: Sequence[Action]) -> Iterator[None]:
        """The next decision in short steps. `choose` or `jump` finishes whatever is left."""
        self._thought = self._think(view, moves)
        return self._thought

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        plan = self._decide(view, moves)
        if _is_opening_wild(view):
            hand = view.hands[self.seat]
            return max(moves, key=lambda move: sum(move.colour in card.colours for card in hand))
        self._catch_up(view).free_draws -= plan[0] == codes.DRAW and len(moves) > 1
        return next(move for move in moves if begins(plan, move))

    def jump(self, view: View, twins: Sequence[Action]) -> Action | None:
        plan = self._decide(view, twins)
        return next((twin for twin in twins if begins(plan, twin)), None)

    def plans(self, view: View, moves: Sequence[Action]) -> list[Plan]:
        if view.choice:
            coded = [codes.NAME if view.top.is_roulette else view.top.order]
        else:
            coded = [*map(code_of, moves), *([] if view.turn == self.seat else [codes.KEEP])]
        return self._catch_up(view).plans(coded, vector_of(view.hands[self.seat]), view.in_run)

    def memory(self, view: View) -> Memory:
        return self._catch_up(view).memory

    def survey(self, view: View) -> Outlook:
        """The round as this seat knows it, before the card that any plan begins with."""
        outlook, hand = self._catch_up(view), vector_of(view.hands[self.seat])
        outlook.look(hand, view.turn, view.direction, view.owed, view.in_run)
        if view.thrower_chooses:
            outlook.take_back(view.top.order)
        return outlook

    def learn(self, hand: Sequence[Card]) -> None:
        """Know this seat's cards by heart, as they may go to somebody else."""
        if self._outlook:
            self._outlook.memory.learn(self.seat, vector_of(hand))
        else:
            self._backlog.append(_Known(self.seat, hand))

    def _decide(self, view: View, moves: Sequence[Action]) -> Plan:
        for _ in self._thought or self._think(view, moves):
            pass
        self._thought = None
        if view.rules.seven_zero:
            self.learn(view.hands[self.seat])
        return self._favourite

    def _think(self, view: View, moves: Sequence[Action]) -> Iterator[None]:
        plans = self.plans(view, moves)
        self._favourite = first = plans[0]
        is_forced = len(moves) == 1 and view.turn == self.seat
        if is_forced or goes_out(view, self.seat, first) or _is_opening_wild(view):
            return
        yield
        outlook, best = self.survey(view), -inf
        yield
        for plan in plans:
            if (rating := self.rate(view, outlook, plan)) > best:
                self._favourite, best = plan, rating
            yield

    def _catch_up(self, view: View) -> Outlook:
        if not self._outlook or tuple(self._outlook.memory.counts) != view.counts:
            self._outlook = Outlook(_recall(view, self._backlog), self.seat)
            self._backlog = []
        return self._outlook


def is_bare_choice(view: View) -> bool:
    """The colour for an opening Wild or a Roulette goes with no play."""
    return bool(view.choice) and not view.thrower_chooses


def _is_opening_wild(view: View) -> bool:
    return bool(view.choice) and view.thrower is None


def forecast_of(view: View, seat: int, plan: Plan) -> Forecast:
    """Of a plan that plays a card."""
    return forecast(view, Action(seat, "play", CARDS[plan[0]]), plan[1])


def goes_out(view: View, seat: int, plan: Plan) -> bool:
    return plan[0] < codes.KINDS and forecast_of(view, seat, plan).goes_out


def begins(plan: Plan, move: Action) -> bool:
    """Whether `move` is the next action of `plan`."""
    if move.colour:
        return plan[1] == COLOURS.index(move.colour)
    return plan[0] == code_of(move) if move.target is None else plan[1] == move.target


def code_of(move: Action) -> int:
    return move.card.order if move.card else _MOVES[move.verb]


def vector_of(cards: Iterable[Card]) -> Vector:
    vector = zeros(codes.KINDS)
    for card in cards:
        vector[card.order] += 1
    return vector


def news_of(event: Event) -> Iterator[tuple[int, int, int]]:
    """What `Memory.hear` is told of `event`."""
    match event:
        case ev.Played(seat, card, jumped, owed, in_run):
            on_turn = codes.STACKED if owed > card.amount or in_run else codes.PLAYED
            yield codes.JUMPED if jumped else on_turn, seat, card.order
        case ev.Swept(seat, cards):
            yield from ((codes.SWEPT, seat, card.order) for card in cards)
        case ev.KnockedOut(seat, cards):
            yield from ((codes.LOST, seat, card.order) for card in cards)
        case ev.Drew(seat, count, _, cause):
            yield _CAUSES.get(cause, codes.RECEIVED), seat, count
        case ev.Passed(seat):
            yield codes.PASSED, seat, 0
        case ev.Named(seat, colour):
            yield codes.NAMED, seat, COLOURS.index(colour)
        case ev.Swapped(seat, target):
            yield codes.SWAPPED, seat, target
        case ev.Rotated(direction):
            yield codes.ROTATED, 0, direction
        case ev.Reshuffled():
            yield codes.RESHUFFLED, 0, 0


def _remember(memory: Memory, events: Iterable[Event | _Known]) -> None:
    for event in events:
        if isinstance(event, _Known):
            memory.learn(event.seat, vector_of(event.hand))
        elif isinstance(event, ev.Challenged) and event.hand:
            memory.reveal(event.target, vector_of(event.hand))
        else:
            for news in news_of(event):
                memory.hear(*news)
        if isinstance(event, ev.Drew) and event.cards and memory.options.seven_zero:
            known = memory.given[memory.hand_of[event.seat]]
            memory.learn(event.seat, [*map(add, known, vector_of(event.cards))])


def _recall(view: View, events: Sequence[Event | _Known]) -> Memory:
    """The memory of a round heard from its deal, or else of what the table shows."""
    options = codes.options_of(view.rules)
    for event in events:
        if isinstance(event, ev.Opened):
            opener = event.card.order
            memory = Memory(options, [0] * view.seats, opener, codes.COLOUR[opener])
            _remember(memory, events)
            if tuple(memory.counts) == view.counts:
                return memory
    colour = COLOURS.index(view.colour or view.top.choices[0])
    memory = Memory(options, list(view.counts), view.top.order, colour)
    for card in view.discard[:-1]:
        memory.discard(card.order)
    return memory
