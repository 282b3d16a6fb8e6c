"""Makes puzzles: a hand that goes out in one run, if it begins with the one right card.

All are duels in which nobody can answer a card, so nothing hidden matters. Only `random()` is
asked, whose sequence Python keeps, and no set is walked: a seed gives the same puzzle everywhere.
"""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import Literal, NamedTuple, TypeVar, get_args

from game.rules import DECKS, PRESETS, Action, Card, Colour, Position, Rules, parse_card
from game.rules.cards import REVERSE, SKIP, SKIP_ALL, SWEEP
from game.rules.dealing import shuffle
from game.rules.notation import write_position
from game.rules.options import Value
from game.rules.state import fitting_on, same_number
from game.rules.view import in_order

from . import Work

Theme = Literal["skips", "reverses", "draws", "draw_four", "several", "sweeps", "skip_alls"]
THEMES: tuple[Theme, ...] = get_args(Theme)
DAILY_SIZES = (4, 6, 7, 8, 10)  # cards
SIZES = range(4, 11)

_T = TypeVar("_T")
_Cards = tuple[Card, ...]
_Run = tuple[Card | Colour, ...]  # a wild is followed by its colour
_PRESET = "classic"
_OPTIONS: dict[Theme, dict[str, Value]] = {
    "draw_four": {"several": True},  # with one number, the restriction never spoils a first card
    "several": {"several": True},
    "sweeps": {"deck": "ruthless"},
    "skip_alls": {"deck": "ruthless"},
}
_LINKS = (SKIP, REVERSE, "+2", SKIP_ALL)  # the faces that keep the turn in a duel
_FACES = {"skips": SKIP, "reverses": REVERSE, "draws": "+2", "skip_alls": SKIP_ALL}
_SIZES_OF = {  # the themes that do not come in every size
    "draw_four": range(6, 9),
    "several": SIZES[1:],
    "sweeps": SIZES[2:],
    "skip_alls": SIZES[1:],
}
_THREE_WAYS_FROM = 8  # cards; a smaller hand may have only two first moves
_DRAW_FOUR = parse_card("W+4")
_PILE = 30  # more than any run makes the rival draw


class Puzzle(NamedTuple):
    theme: Theme
    position: Position  # seat 0 solves
    solution: tuple[Action, ...]

    @property
    def rules(self) -> Rules:
        return _rules(self.theme)

    def for_the_referee(self) -> dict[str, object]:
        rules = {"preset": _PRESET, "options": self.rules.differences(PRESETS[_PRESET])}
        return rules | write_position(self.position) | {"actions": [*map(str, self.solution)]}


def of_the_day(day: date, number: int) -> Work[Puzzle]:
    """`number` is from 1 to 5. Any seven days in a row have every theme."""
    turn = day.toordinal() + 2 * number
    return make(f"{day}/{number}", DAILY_SIZES[number - 1], turn)


def make(seed: str, size: int, turn: int) -> Work[Puzzle]:
    """The themes take turns. It tries one hand after another, with pauses."""
    themes = [theme for theme in THEMES if size in _SIZES_OF.get(theme, SIZES)]
    maker = _Maker(themes[turn % len(themes)], f"puzzle {seed}")
    while True:
        hand = maker.chain(size)
        if hand and (puzzle := (yield from maker.pose(hand))):
            return puzzle


def _rules(theme: Theme) -> Rules:
    return PRESETS[_PRESET].changed({"uno": "auto"} | _OPTIONS.get(theme, {}))


def _keeps_the_turn(card: Card) -> bool:
    return card.face in _LINKS or card is _DRAW_FOUR


def _fitting(hand: _Cards, top: Card, colour: Colour, *, is_restricted: bool = True) -> list[Card]:
    fits = fitting_on(top, colour, True)
    cards = [card for card in dict.fromkeys(hand) if card in fits]
    if is_restricted and _DRAW_FOUR in hand and any(colour in card.colours for card in cards):
        cards.remove(_DRAW_FOUR)
    return cards


class _Solver:
    """For the cards and rules of puzzles alone, and so many times as quick as `certain_win`."""

    def __init__(self, *, has_several: bool, is_restricted: bool = True) -> None:
        self._has_several, self._is_restricted = has_several, is_restricted
        self._tried: set[tuple[_Cards, Card]] = set()  # in vain

    def run(self, hand: _Cards, card: Card) -> _Run:
        """One that begins with `card`, if there is any."""
        if not _keeps_the_turn(card):
            left = card.leaves(hand)
            is_out = not left or (self._has_several and same_number(card).issuperset(left))
            return (card, *left) if is_out else ()
        if (hand, card) in self._tried:
            return ()
        rest = tuple(card.leaves(hand))
        for colour in card.choices:
            for after in _fitting(rest, card, colour, is_restricted=self._is_restricted):
                if run := self.run(rest, after):
                    return (card, colour, *run) if card.is_wild else (card, *run)
        self._tried.add((hand, card))
        return ()


class _Maker:
    def __init__(self, theme: Theme, seed: str) -> None:
        self._theme, self._seed, self._random = theme, seed, Random(seed).random
        rules = _rules(theme)
        self._deck, self._has_several = DECKS[rules.deck], rules.several
        self._numbers = [card for card in self._deck if card.is_number]
        self._links = [card for card in self._deck if card.face in _LINKS]

    def _pick(self, choices: Sequence[_T]) -> _T:
        return choices[int(self._random() * len(choices))]

    def chain(self, size: int) -> _Cards:
        """A hand in which each card leads to the next, built from its end. It may come to nothing.

        It has a number, so no action card can be spent as the last: each must do its work.
        """
        cards, links = self._ending(), self._links[:]
        wild_at = self._pick(range(len(cards), size - 1)) if self._theme == "draw_four" else None
        while len(cards) < size:
            after = cards[-1]
            leads = [each for each in links if after in fitting_on(each, each.colours[0], True)]
            if len(cards) == wild_at:
                cards.append(_DRAW_FOUR)
            elif leads:
                cards.append(self._pick(leads))
                links.remove(cards[-1])
            else:
                return ()
        face = _FACES.get(self._theme)
        shows_its_theme = not face or len({card for card in cards if card.face == face}) > 1
        return in_order(cards) if shows_its_theme else ()

    def _ending(self) -> list[Card]:
        """The cards of the last move, of which the first to be played comes last."""
        last = self._pick(self._numbers)
        others = [card for card in self._numbers if card is not last]
        if self._has_several:
            return [last, self._pick([card for card in others if card.face == last.face])]
        if self._theme == "sweeps":
            swept = self._pick([card for card in others if card.colours == last.colours])
            return [last, swept, parse_card(last.colours[0] + SWEEP)]
        return [last]

    def pose(self, hand: _Cards) -> Work[Puzzle | None]:
        """On a top card that lets several cards begin, of which only one goes out."""
        solver, runs = _Solver(has_several=self._has_several), dict[Card, _Run]()
        for card in dict.fromkeys(hand):
            runs[card] = solver.run(hand, card)
            yield
        traps = [card for card, run in runs.items() if _keeps_the_turn(card) and not run]
        if traps and self._theme == "draw_four":  # only its restriction makes them wrong
            free = _Solver(has_several=self._has_several, is_restricted=False)
            traps = [card for card in traps if free.run(hand, card)]
        # On a Draw card it would look as if something were to be drawn.
        tops = [card for card in dict.fromkeys(self._deck) if card.colours and not card.amount]
        posed = []
        for top in (card for card in tops if traps and card not in hand):
            firsts = _fitting(hand, top, top.colours[0])
            right = [card for card in firsts if runs[card]]
            is_open = len(firsts) > 1 + (len(hand) >= _THREE_WAYS_FROM)
            is_single = len(right) == 1 == hand.count(right[0]) and not right[0].is_wild
            if is_open and is_single and any(card in traps for card in firsts):
                posed.append((top, runs[right[0]]))
        return self._puzzle(hand, *self._pick(posed)) if posed else None

    def _puzzle(self, hand: _Cards, top: Card, run: _Run) -> Puzzle:
        """The hidden cards are numbers that the hand has not got, so no draw could help it."""
        held = {card.face for card in (*hand, top)}
        hidden = [card for card in self._numbers if card.face not in held]
        shuffle(hidden, self._seed)
        position = Position((hand, (hidden[-1],)), tuple(hidden[:_PILE]), (top,), top.colours[0])
        return Puzzle(self._theme, position, _actions(run))


def _actions(run: _Run) -> tuple[Action, ...]:
    """With the rival's draws. The last card never asks for one."""
    actions = []
    for move in run:
        if isinstance(move, Card):
            actions.append(Action(0, "play", move))
        else:
            actions.append(Action(0, "colour", colour=move))
        if not isinstance(move, Card) or (move.amount and not move.is_wild):
            actions.append(Action(1, "take"))
    return tuple(actions)
