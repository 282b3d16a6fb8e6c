"""Which actions are allowed, and why the others are not. Nothing here changes the state."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .actions import VERBS, Action, Refusal
from .cards import CARDS, COLOURS, Card
from .options import SEAT_COUNTS, Rules
from .state import NOTHING, State, fitting_on

if TYPE_CHECKING:
    from .view import View

_BLUFFS = frozenset(card for card in CARDS if card.can_bluff)
_SWEEPS = frozenset(card for card in CARDS if card.sweeps)
_ALONE = {card: frozenset([card]) for card in CARDS}
_SHOWING = {each: {card for card in CARDS if each in card.colours} for each in (*COLOURS, None)}

# Listing actions is the hot path of every simulation, so each action is built once.
_SEATS = range(SEAT_COUNTS[-1])
_PLAY = [{card: Action(seat, "play", card) for card in CARDS} for seat in _SEATS]
_NAME = [{each: Action(seat, "colour", colour=each) for each in COLOURS} for seat in _SEATS]
_BARE = [{verb: Action(seat, verb) for verb in VERBS} for seat in _SEATS]


def fits(state: "State | View", seat: int, card: Card) -> bool:
    fitting = fitting_on(state.top, state.colour, state.rules.symbol_match)
    return card in fitting and not (card.can_bluff and _draw_four_barred(state, seat))


def holds_colour(state: "State | View", seat: int) -> bool:
    return not _SHOWING[state.colour].isdisjoint(state.hands[seat])


def _draw_four_barred(state: "State | View", seat: int) -> bool:
    return state.rules.draw_four == "restricted" and holds_colour(state, seat)


def finish_bar(rules: Rules, hand: Sequence[Card], card: Card) -> Refusal | None:
    """Why `card` may not be played, if it would empty `hand` and `finish` bars that."""
    if rules.may_finish(card) or card.leaves(hand):
        return None
    return Refusal.NUMBER_FINISH if rules.finish == "number" else Refusal.NO_WILD_FINISH


def allowed(state: "State | View", seat: int, *, minds_finish: bool = True) -> frozenset[Card]:
    """The cards that `seat` may play now, if it holds them."""
    hand, rules = state.hands[seat], state.rules
    if state.choice:
        return NOTHING
    if rules.finish != "any" and minds_finish:
        last = hand if len(hand) == 1 else _SWEEPS.intersection(hand)
        barred = [card for card in last if finish_bar(rules, hand, card)]
        return allowed(state, seat, minds_finish=False).difference(barred)
    if seat != state.turn:
        return state.twins()
    if state.owed:
        answers = state.stacking() | state.twins()
        return answers | state.deflecting() if rules.deflect else answers
    if state.in_run:
        return state.following()
    if state.has_drawn:
        return _ALONE[state.drawn] if state.drawn and fits(state, seat, state.drawn) else NOTHING
    fitting = fitting_on(state.top, state.colour, rules.symbol_match)
    if not _BLUFFS.isdisjoint(hand) and _draw_four_barred(state, seat):
        return fitting - _BLUFFS
    return fitting


def _can_play(state: State, seat: int) -> bool:
    return not allowed(state, seat).isdisjoint(state.hands[seat])


def _plays(state: State, seat: int) -> list[Action]:
    """A play of each card that `seat` may play now, each once."""
    cards, play, plays = allowed(state, seat), _PLAY[seat], {}
    for card in state.hands[seat]:
        if card in cards:
            plays[card] = play[card]
    return list(plays.values())


def moves(state: State) -> list[Action]:
    """What the seat on turn may do to get on with its turn: all but shouts and catches."""
    seat = state.turn
    if state.winner is not None:
        return []
    if state.choice == "colour":
        return [_NAME[seat][colour] for colour in state.top.choices]
    if state.choice == "swap":
        return [Action(seat, "swap", target=other) for other in state.others(seat)]
    actions, bare = _plays(state, seat), _BARE[seat]
    if state.owed:
        actions.append(bare["take"])
        if state.can_challenge:
            actions.append(bare["challenge"])
    elif state.has_drawn:
        if not actions or state.rules.drawn_card == "may":
            actions.append(bare["pass"])
    elif state.in_run:
        actions.append(bare["pass"])
    elif not actions or (state.rules.voluntary_draw and _can_draw(state)):
        actions.append(bare["draw"])
    return actions


def legal(state: State, seat: int) -> list[Action]:
    """Every action that `seat` may take now, each once."""
    if state.winner is not None:
        return []
    actions = moves(state) if seat == state.turn else _plays(state, seat)
    hand = state.hands[seat]
    if (len(hand) <= 2 or not _SWEEPS.isdisjoint(hand)) and not _refuse_shout(state, seat):
        actions.append(_BARE[seat]["uno"])
    for target in sorted(state.exposed):
        if not _refuse_catch(state, seat, target):
            actions.append(Action(seat, "catch", target=target))
    return actions


def _can_draw(state: State) -> bool:
    return bool(state.draw) or len(state.discard) > 1


def refusal(state: State, action: Action) -> Refusal | None:
    """Why `action` is not allowed, or None when it is."""
    seat, verb = action.seat, action.verb
    if state.winner is not None:
        return Refusal.ROUND_OVER
    if not 0 <= seat < state.seats:
        return Refusal.MALFORMED
    if state.left and seat in state.left and seat != state.turn:  # on turn, it names a colour
        return Refusal.KNOCKED_OUT if seat in state.knocked_out else Refusal.GONE_OUT
    if verb == "play":
        card = action.card
        if card is None or card not in state.hands[seat]:
            return Refusal.NOT_IN_HAND
        return None if card in allowed(state, seat) else _why_not_played(state, seat, card)
    if verb == "uno":
        return _refuse_shout(state, seat)
    if verb == "catch":
        return _refuse_catch(state, seat, action.target)
    if seat != state.turn:
        return Refusal.NOT_YOUR_TURN
    if verb in ("colour", "swap"):
        return _refuse_choice(state, action)
    return Refusal.CHOICE_FIRST if state.choice else _refuse_move(state, verb)


def _why_not_played(state: State, seat: int, card: Card) -> Refusal:
    has_a_go = not state.choice and (seat == state.turn or card in state.twins())
    if has_a_go and (barred := finish_bar(state.rules, state.hands[seat], card)):
        return barred
    if seat != state.turn:
        if state.twins():
            return Refusal.NOT_A_TWIN
        if (
            state.rules.jump_in != "off"
            and card is state.top
            and not (state.choice or state.in_run)
        ):
            return Refusal.WINDOW_CLOSED
        return Refusal.NOT_YOUR_TURN
    if state.choice:
        return Refusal.CHOICE_FIRST
    if state.owed:
        return Refusal.DEBT_FIRST
    if state.in_run:
        return Refusal.ONLY_SAME_NUMBER
    if state.has_drawn and card is not state.drawn:
        return Refusal.ONLY_DRAWN_CARD
    if card.can_bluff:
        return Refusal.DRAW_FOUR_RESTRICTED
    has_its_symbol = card.face == state.top.face and not state.top.is_wild
    return Refusal.SYMBOL_NEEDS_COLOUR if has_its_symbol else Refusal.DOES_NOT_FIT


def _refuse_choice(state: State, action: Action) -> Refusal | None:
    if state.choice != action.verb:
        return Refusal.NO_SUCH_CHOICE
    if action.verb == "swap":
        return None if action.target in state.others(action.seat) else Refusal.SWAP_WITH_ANOTHER
    if action.colour not in COLOURS:
        return Refusal.MALFORMED
    return None if action.colour in state.top.choices else Refusal.COLOUR_NOT_SHOWN


def _refuse_move(state: State, verb: str) -> Refusal | None:
    if verb == "take":
        return None if state.owed else Refusal.NO_DEBT
    if verb == "challenge":
        return None if state.can_challenge else Refusal.NO_CHALLENGE
    if verb not in ("draw", "pass"):
        return Refusal.MALFORMED
    if state.owed:
        return Refusal.DEBT_FIRST
    if state.in_run:
        return None if verb == "pass" else Refusal.ONLY_SAME_NUMBER
    if verb == "pass":
        if not state.has_drawn:
            return Refusal.DRAW_FIRST
        must_play = state.rules.drawn_card == "must" and _can_play(state, state.turn)
        return Refusal.MUST_PLAY_DRAWN if must_play else None
    if state.has_drawn:
        return Refusal.ALREADY_DREW
    if (state.rules.voluntary_draw and _can_draw(state)) or not _can_play(state, state.turn):
        return None
    return Refusal.NOTHING_TO_DRAW if state.rules.voluntary_draw else Refusal.CARD_FITS


def _refuse_shout(state: State, seat: int) -> Refusal | None:
    if state.rules.uno == "auto":
        return Refusal.NO_SHOUTS
    if seat in state.called:
        return Refusal.ALREADY_SHOUTED
    if seat in state.late:
        return Refusal.SHOUT_TOO_LATE
    hand = state.hands[seat]
    playable = allowed(state, seat).intersection(hand)
    if len(hand) == 1 or any(len(card.leaves(hand)) < 2 for card in playable):
        return None
    return Refusal.SHOUT_TOO_EARLY


def _refuse_catch(state: State, seat: int, target: int | None) -> Refusal | None:
    if seat in state.left:
        return Refusal.GONE_OUT
    if target not in state.exposed:
        return Refusal.NOT_EXPOSED
    return Refusal.OWN_SIDE if target in (seat, state.partner(seat)) else None
