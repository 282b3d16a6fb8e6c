"""Certain wins: runs that empty a hand whatever the other seats hold or do.

In such a run the others are skipped, or can only draw. It is judged from one seat's view, so
they may hold any card that is neither in its hand nor among the discards. Two things are taken for
granted: that the first move is made before anybody else acts, and that the seat shouts in time.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from game.rules import COLOURS, DECKS, Action, Card, Colour, View
from game.rules.forecast import Forecast, forecast, forecasts
from game.rules.legality import allowed
from game.rules.questions import has_missed_shout
from game.rules.state import fitting_on, same_number

Run = tuple[Action, ...]  # the seat's own plays and colours, in order
Search = Generator[None, None, Run | None]

MOST_TRIES = 2000  # cards laid in thought
_TRIES_A_STEP = 25
_FAILED_CHALLENGE = 2  # cards more
_COPIES = {name: Counter(deck) for name, deck in DECKS.items()}


def certain_win(
    view: View,
    seat: int,
    first: Action | None = None,
    *,
    beneath: Colour | None = None,
    most_tries: int = MOST_TRIES,
) -> Search:
    """A run for `seat` that begins with `first`, if given. It pauses every millisecond or so.

    The result is empty if there is no run, and None if the search gave up. `beneath` is the colour
    on which the top card was played. Without it, the seat's Draw 4 there may have been a bluff.
    """
    if not _could_be_a_run(view, view.hands[seat]) or has_missed_shout(view, seat):
        return ()
    search = _Search(seat, most_tries)
    return (yield from search.begin(view, first, beneath)) or (None if search.is_spent else ())


def cards_of(run: Run) -> tuple[Card, ...]:
    return tuple(move.card for move in run if move.card)


def _could_be_a_run(view: View, hand: Sequence[Card]) -> bool:
    """All the cards that must give the turn away have to go in the last move."""
    last = _enders(view, hand)
    if len(last) < 2:
        return bool(hand)
    if view.rules.several and same_number(last[0]).issuperset(last):
        return True
    return any(card.sweeps and not card.leaves(last) for card in last)


def _enders(view: View, hand: Sequence[Card]) -> list[Card]:
    if view.seats - len(view.left) > 2:
        return [card for card in hand if not card.skips_all]
    return [
        card
        for card in hand
        if not (card.amount or card.skips or card.reverses or card.skips_all or card.is_roulette)
    ]


class _Search:
    def __init__(self, seat: int, most_tries: int) -> None:
        self._seat, self._tries_left = seat, most_tries
        self._dead_ends: set[object] = set()

    @property
    def is_spent(self) -> bool:
        return self._tries_left <= 0

    def begin(self, view: View, first: Action | None, beneath: Colour | None) -> Search:
        seat = self._seat
        moves = [move for move in view.legal if move.seat == seat and first in (None, move)]
        cards = [move.card for move in moves if move.card]
        if run := (yield from self._play_one_of(view, cards)):
            return run
        for move in moves:
            if move.colour and not view.top.is_roulette:
                then = replace(view, colour=move.colour, choice=None)
                if view.thrower_chooses:  # whoever names an opening Wild goes on to play
                    then = _settled(forecast(view, move, COLOURS.index(move.colour)))
                if run := (yield from self._go_on(then, beneath)):
                    return (move, *run)
        waits_for_a_draw = view.owed and view.thrower == seat != view.turn
        return (yield from self._go_on(view, beneath)) if waits_for_a_draw and not first else ()

    def _go_on(self, settled: View, beneath: Colour | None) -> Search:
        view = _back_on_turn(settled, self._seat, beneath)
        if view is None:
            return ()
        hand = view.hands[self._seat]
        place = hand, view.top, view.colour, view.owed
        if place in self._dead_ends or _strands_a_card(view, hand):
            return ()
        self._dead_ends.add(place)  # or else the search ends here
        return (yield from self._play_one_of(view, [*allowed(view, self._seat) & {*hand}]))

    def _play_one_of(self, view: View, cards: Sequence[Card]) -> Search:
        for ahead in _likeliest_first(view, self._seat, cards):
            if len(ahead.run) == len(ahead.hand):
                return (ahead.move, *(Action(self._seat, "play", card) for card in ahead.run))
            if self.is_spent:
                break
            self._tries_left -= 1
            if self._tries_left % _TRIES_A_STEP == 0:
                yield
            comes_back = self._seat in (ahead.answerer, ahead.next)
            if comes_back and (run := (yield from self._go_on(_settled(ahead), view.colour))):
                names = ahead.card and len(ahead.card.choices) > 1 and ahead.colour
                colour = [Action(self._seat, "colour", colour=ahead.colour)] if names else []
                return (ahead.move, *colour, *run)
        return ()


def _likeliest_first(view: View, seat: int, cards: Sequence[Card]) -> Iterator[Forecast]:
    """It uses up one colour after another, and ends on that of the card which must be last."""
    hand = view.hands[seat]
    last = {colour for card in _enders(view, hand) for colour in card.colours}

    def lateness(card: Card) -> tuple[bool, bool, bool, int]:
        leads_out = not last.isdisjoint(card.colours)
        return card.is_wild, leads_out, view.colour not in card.colours, card.order

    for card in sorted(cards, key=lateness):
        ways = forecasts(view, seat, card)
        yield from sorted(ways, key=lambda way: (not way.held(way.colour), way.colour in last))


def _strands_a_card(view: View, hand: Sequence[Card]) -> bool:
    """Whether no order could reach every card, even if each might be played many times."""
    last = _enders(view, hand)
    if view.owed or len(last) > 1:
        return False
    unreached, fitting = set(hand), [view.fitting()]
    while fitting and unreached:
        reached = unreached & fitting.pop()
        unreached -= reached
        for card in reached.difference(last):
            fitting += (fitting_on(card, each, view.rules.symbol_match) for each in card.choices)
    return bool(unreached)


def _settled(ahead: Forecast) -> View:
    """The table once the card has taken effect."""
    view, card = ahead.view, ahead.card
    assert card is not None
    return replace(
        view,
        hands={ahead.seat: ahead.hand},
        top=card,
        colour=ahead.colour,
        discard=view.discard if view.choice else (*view.discard, card),
        turn=ahead.next if ahead.owed or card.is_roulette else ahead.answerer,
        direction=-view.direction if card.reverses else view.direction,
        owed=ahead.owed,
        last_draw_card=card if card.amount else view.last_draw_card,
        can_challenge=card.can_bluff
        and view.rules.draw_four == "challenge"
        and ahead.owed == card.amount,
        choice=None,
        has_drawn=False,
        window=True,
    )


def _back_on_turn(view: View, seat: int, beneath: Colour | None) -> View | None:
    """The table when `seat` next has to act, unless somebody could have played a card by then."""
    if view.turn == seat:
        return None if _may_be_held(view, seat, view.twins()) else view
    must_draw = view.owed or view.top.is_roulette
    if not (must_draw and view.rules.penalty_skips and view.after(view.turn) == seat):
        return None
    if view.top.is_roulette:  # it may take any number of cards, and then invites a jump
        return _back_on_turn(_having_drawn(view, seat, len(DECKS[view.rules.deck])), seat, None)
    if _may_be_held(view, seat, view.twins() | view.stacking() | view.deflecting()):
        return None
    is_honest = beneath and not any(beneath in card.colours for card in view.hands[seat])
    if view.can_challenge and not is_honest:
        return None
    return _having_drawn(view, seat, view.owed + _FAILED_CHALLENGE * view.can_challenge)


def _having_drawn(view: View, seat: int, most: int) -> View:
    """If the pile may have run out, any of the covered discards may be in a hand again."""
    return replace(
        view,
        turn=seat,
        owed=0,
        window=view.top.is_roulette,
        counts=tuple(count + most * (each == view.turn) for each, count in enumerate(view.counts)),
        draw_count=max(0, view.draw_count - most),
        discard=view.discard if most <= view.draw_count else (view.top,),
    )


def _may_be_held(view: View, seat: int, cards: frozenset[Card]) -> bool:
    """Whether another seat may have one of `cards`, and be allowed to play it."""
    if not cards:
        return False
    rules, others = view.rules, view.others(seat)
    # Among three or more, one of the others can make another draw by catching it.
    caught = rules.uno_penalty * len(view.exposed - {seat}) * (len(others) > 1)
    seen = (*view.hands[seat], *(view.discard if caught <= view.draw_count else [view.top]))
    is_last = not caught and all(view.counts[other] == 1 for other in others)
    return any(
        seen.count(card) < _COPIES[rules.deck][card] and (rules.may_finish(card) or not is_last)
        for card in cards
    )
