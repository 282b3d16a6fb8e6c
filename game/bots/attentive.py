"""What `hard` and `expert` share: they remember the round, and weigh whole plans."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from random import Random

from game.rules import COLOURS, Action, Card, Event, View
from game.rules import events as ev

from . import codes
from .base import Bot
from .memory import Memory
from .outlook import Outlook
from .vectors import Vector, zeros

Plan = tuple[int, int]  # a move, and the colour or seat to choose for it

_MOVES = {"draw": codes.DRAW, "pass": codes.PASS, "take": codes.TAKE, "challenge": codes.CHALLENGE}


class AttentiveBot(Bot):
    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self._outlook: Outlook | None = None
        self._backlog: list[Event] = []  # events make sense only once a view has told the rules

    @abstractmethod
    def rate(self, view: View, outlook: Outlook, plans: Sequence[Plan]) -> list[float]:
        """How good each plan is."""

    def observe(self, events: Sequence[Event]) -> None:
        if self._outlook:
            _remember(self._outlook.memory, events)
        else:
            self._backlog += events

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        outlook = self._catch_up(view)
        if view.choice and view.thrower is None:  # an opening Wild, whose namer goes on to play
            hand = view.hands[self.seat]
            return max(moves, key=lambda move: sum(move.colour in card.colours for card in hand))
        if view.choice:
            _, choice = self._best(view, outlook, [view.top.order])
            return next(move for move in moves if choice == _choice_of(move))
        by_code = {code_of(move): move for move in moves}
        move, _ = self._best(view, outlook, list(by_code))
        outlook.free_draws -= move == codes.DRAW and len(moves) > 1
        return by_code[move]

    def jump(self, view: View, twins: Sequence[Action]) -> Action | None:
        by_code = {code_of(twin): twin for twin in twins}
        move, _ = self._best(view, self._catch_up(view), [*by_code, codes.KEEP])
        return by_code.get(move)

    def _best(self, view: View, outlook: Outlook, moves: list[int]) -> Plan:
        plans = outlook.plans(moves)
        if len(moves) == 1 and not view.choice:
            return plans[0]
        outlook.look(vector_of(view.hands[self.seat]), view.turn, view.direction, view.owed)
        if view.choice:
            outlook.take_back(view.top.order)
        elif outlook.size == 1 and moves[0] < codes.KINDS and _would_win(view, self.seat):
            return plans[0]
        ratings = self.rate(view, outlook, plans)
        return plans[ratings.index(max(ratings))]

    def _catch_up(self, view: View) -> Outlook:
        if not self._outlook or tuple(self._outlook.memory.counts) != view.counts:
            self._outlook = Outlook(_recall(view, self._backlog), self.seat)
            self._backlog = []
        if view.rules.seven_zero:
            self._outlook.memory.reveal(self.seat, vector_of(view.hands[self.seat]))
        return self._outlook


def code_of(move: Action) -> int:
    return move.card.order if move.card else _MOVES[move.verb]


def vector_of(cards: Iterable[Card]) -> Vector:
    vector = zeros(codes.KINDS)
    for card in cards:
        vector[card.order] += 1
    return vector


def news_of(event: Event) -> tuple[int, int, int] | None:
    """What `Memory.hear` is told of `event`."""
    match event:
        case ev.Played(seat, card, jumped, owed):
            on_turn = codes.STACKED if owed > card.amount else codes.PLAYED
            return codes.JUMPED if jumped else on_turn, seat, card.order
        case ev.Drew(seat, count, _, cause):
            return codes.DREW if cause == "draw" else codes.RECEIVED, seat, count
        case ev.Passed(seat):
            return codes.PASSED, seat, 0
        case ev.Named(seat, colour):
            return codes.NAMED, seat, COLOURS.index(colour)
        case ev.Swapped(seat, target):
            return codes.SWAPPED, seat, target
        case ev.Rotated(direction):
            return codes.ROTATED, 0, direction
        case ev.Reshuffled():
            return codes.RESHUFFLED, 0, 0
    return None


def _choice_of(move: Action) -> int | None:
    return COLOURS.index(move.colour) if move.colour else move.target


def _would_win(view: View, seat: int) -> bool:
    return view.rules.uno != "last_card" or seat in view.called


def _remember(memory: Memory, events: Iterable[Event]) -> None:
    for event in events:
        if news := news_of(event):
            memory.hear(*news)
        elif isinstance(event, ev.Challenged) and event.hand:
            memory.reveal(event.target, vector_of(event.hand))


def _recall(view: View, events: Sequence[Event]) -> Memory:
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
