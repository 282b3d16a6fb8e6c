"""What the host and the screens ask about a round, so that none of them works a rule out again."""

from collections import Counter

from .actions import Action
from .cards import DECKS, DRAW_FIVE, SKIP, Card
from .legality import State, moves
from .table import Table
from .view import View, in_order

NEARLY_OUT = 2  # cards
_COPIES = {name: Counter(deck) for name, deck in DECKS.items()}


def is_attack(card: Card) -> bool:
    return card.face == SKIP or card.amount > 0


def debtors(table: Table) -> list[int]:
    """Who would draw the debt, from the seat on turn round. Nobody until its card has settled."""
    return [] if table.choice or not table.owed else owing(table, table.turn)


def owing(table: Table, first: int) -> list[int]:
    """Who draws a debt that falls on `first`."""
    if table.top.face != DRAW_FIVE:
        return [first]
    seats = (table.after(first, steps) for steps in range(table.seats))
    return [seat for seat in seats if seat != table.thrower]


def debt_after_jump(table: Table, seat: int) -> tuple[int, int] | None:
    """Who would owe how much, if `seat` cut in on a debt."""
    if not table.owed or table.top.face == DRAW_FIVE:
        return None
    return table.after(seat), table.owed + table.top.amount


def pile_move(table: Table, seat: int) -> Action:
    """What reaching for the pile means: take the debt, pass after a draw, or draw."""
    return Action(seat, "take" if table.owed else "pass" if table.has_drawn else "draw")


def silent_seats(state: State) -> list[int]:
    """Those on one card who have not shouted, and still may."""
    if state.rules.uno == "auto":
        return []
    done = state.called | state.late
    return [seat for seat, hand in enumerate(state.hands) if len(hand) == 1 and seat not in done]


def ends_exposure(table: Table, mover: int, target: int) -> bool:
    """Whether a play, draw, take or challenge by `mover` would end the exposure of `target`."""
    return target in table.exposed and (target == mover or table.rules.uno == "catch_quick")


def hurries_shout(table: Table, mover: int, target: int) -> bool:
    """Whether a move by `mover` could settle the matter of the shout that `target` has missed."""
    return table.rules.uno == "last_card" or ends_exposure(table, mover, target)


def forced_move(state: State) -> Action | None:
    """Taking a debt or passing, when the seat on turn can do nothing else."""
    options = moves(state)
    return options[0] if len(options) == 1 and options[0].verb in ("take", "pass") else None


def is_plainly_forced(state: State) -> bool:
    """Whether everybody can tell, without seeing the hand, that there is a forced move."""
    if state.owed and not state.choice:
        return not (state.stacking() or is_twin_left(state) or state.can_challenge)
    return state.has_drawn and state.drawn is None


def is_twin_left(state: State) -> bool:
    """Whether anybody might jump, for all that the discards tell."""
    twins, copies = state.twins(), _COPIES[state.rules.deck]
    if any(state.discard.count(card) < copies[card] for card in twins):
        return True
    # Never so after a deal, but a position may hold more of a card than a deck does.
    return bool(twins) and not all(map(twins.isdisjoint, state.hands))


def first_twin(state: State, seat: int) -> Card | None:
    """The card with which `seat` would jump in: the first twin in its sorted hand."""
    twins = state.twins()
    return next((card for card in in_order(state.hands[seat]) if card in twins), None)


def playable(view: View, seat: int) -> frozenset[Card]:
    return frozenset(each.card for each in view.legal if each.seat == seat and each.card)


def has_missed_shout(table: Table, seat: int) -> bool:
    """Whether the last card of `seat` can no longer win."""
    return seat in table.late and seat not in table.called
