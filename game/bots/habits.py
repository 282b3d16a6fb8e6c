"""One habit for each animal, which a player can learn.

A habit only narrows the moves among which a level chooses, or changes how it races.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.animals import Animal
from game.rules import Action, Card, Event, Rules, View
from game.rules.questions import NEARLY_OUT, is_attack

from .attentive import AttentiveBot
from .base import Bot, Temperament, sensible
from .expert import ExpertBot

IN_EARNEST = 3  # with so few cards a taste gives way to skill, which keeps the levels in order
_HARE_FORGETS = 0.25

Narrowing = Callable[[View, Sequence[Action]], list[Action]]  # to none: it has nothing to say


@dataclass(frozen=True, slots=True)
class Habit:
    narrows: Narrowing = lambda view, moves: []
    races: Callable[[Temperament], Temperament] = lambda usual: usual
    always_jumps: bool = False
    shows: Callable[[Rules], bool] = lambda rules: True


class Habitual(Bot):
    def __init__(self, bot: Bot, habit: Habit) -> None:
        super().__init__(bot.seat, bot.rng)
        self._bot, self._habit = bot, habit

    @cached_property
    def temperament(self) -> Temperament:  # type: ignore[override]
        return self._habit.races(self._bot.temperament)

    def ponder(self, view: View, moves: Sequence[Action]) -> Iterator[None]:
        if isinstance(self._bot, AttentiveBot):
            return self._bot.ponder(view, self._narrowed(view, moves))
        return iter(())

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        return self._bot.choose(view, self._narrowed(view, moves))

    def jump(self, view: View, twins: Sequence[Action]) -> Action | None:
        jump = self._bot.jump(view, twins)
        is_in_a_run = isinstance(self._bot, ExpertBot) and self._bot.win
        return jump or (twins[0] if self._habit.always_jumps and not is_in_a_run else None)

    def observe(self, events: Sequence[Event]) -> None:
        self._bot.observe(events)

    def _narrowed(self, view: View, moves: Sequence[Action]) -> Sequence[Action]:
        is_choosing_a_card = view.turn == self.seat and not (view.choice or view.in_run)
        return (is_choosing_a_card and self._habit.narrows(view, sensible(view, moves))) or moves


def _likes(taste: Callable[[View, Card], bool]) -> Narrowing:
    """It plays such a card whenever one fits."""
    return lambda view, moves: [move for move in moves if move.card and taste(view, move.card)]


def _saves(view: View, moves: Sequence[Action], is_saved: Callable[[Card], bool]) -> list[Action]:
    """It plays such a card only when no other fits, or to answer a debt."""
    rest = [move for move in moves if not (move.card and is_saved(move.card))]
    return rest if any(move.card for move in rest) and not view.owed else []


def _early(narrows: Narrowing) -> Narrowing:
    return lambda view, moves: narrows(view, moves) if view.counts[view.turn] > IN_EARNEST else []


def _by_points(pick: Callable[[list[int]], int]) -> Narrowing:
    """Within each colour. Which colour it plays is left to the level."""

    def narrows(view: View, moves: Sequence[Action]) -> list[Action]:
        cards = [move.card for move in moves if move.card and not move.card.is_wild]
        passed_over = {
            card
            for card in cards
            if card.points != pick([each.points for each in cards if each.colours == card.colours])
        }
        return [move for move in moves if move.card not in passed_over]

    return narrows


def _fox(view: View, moves: Sequence[Action]) -> list[Action]:
    return _saves(view, moves, lambda card: card.is_wild)


def _bear(view: View, moves: Sequence[Action]) -> list[Action]:
    is_asleep = view.counts[view.after(view.turn)] > NEARLY_OUT
    return _saves(view, moves, lambda card: is_attack(card) or card.is_wild) if is_asleep else []


def _wolf(view: View, card: Card) -> bool:
    is_rival_next = view.after(view.turn) != view.partner(view.turn)
    return is_rival_next and is_attack(card) and not card.is_wild


def _mouse(view: View, moves: Sequence[Action]) -> list[Action]:
    holds_colour = any(view.colour in card.colours for card in view.hands[view.turn])
    may_bluff = holds_colour and view.rules.draw_four == "challenge"
    bluffs = [move for move in moves if may_bluff and move.card and move.card.can_bluff]
    meek = [move for move in moves if move.verb != "challenge" and move not in bluffs]
    return _early(_by_points(min))(view, meek) or meek


def _cat(view: View, card: Card) -> bool:
    return not card.is_wild and view.colour not in card.colours


HABITS = {
    Animal.FOX: Habit(_fox),
    Animal.OWL: Habit(
        races=lambda usual: replace(usual, catches=1.0),
        shows=lambda rules: rules.uno in ("catch", "catch_quick"),
    ),
    Animal.HARE: Habit(
        races=lambda usual: replace(usual, jumps=1.0, shouts=usual.shouts - _HARE_FORGETS),
        always_jumps=True,
        shows=lambda rules: rules.jump_in != "off" and rules.uno != "auto",
    ),
    Animal.BEAR: Habit(_early(_bear)),
    Animal.CAT: Habit(_early(_likes(_cat))),
    Animal.FROG: Habit(_early(_likes(lambda view, card: card.reverses))),
    Animal.PANDA: Habit(_early(_likes(lambda view, card: view.colour in card.colours))),
    Animal.PIG: Habit(_early(_by_points(max))),
    Animal.WOLF: Habit(_early(_likes(_wolf))),
    Animal.MOUSE: Habit(_mouse),
}
