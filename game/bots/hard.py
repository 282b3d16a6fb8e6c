"""Rules of thumb on top of a good memory: it counts cards, and knows who lacks which colour."""

from collections.abc import Iterator, Sequence
from math import inf

from game.rules import Action, Card, View
from game.rules.cards import CARDS
from game.rules.forecast import Forecast
from game.rules.options import KNOCK_OUT

from . import codes
from .attentive import AttentiveBot, Plan, forecast_of
from .base import Temperament, sensible
from .outlook import Outlook

# What each thing is worth. Most were fitted to the Expert's choices of card, and rounded.
_PLAYING = 8.0  # rather than passing, or letting a jump go by
_SPENDING_A_WILD = -10.0
_LONG_COLOUR = 0.3  # for each card left in the colour in force
_CAN_FOLLOW = 2.2  # for the first of them
_RIVAL_STUCK = 2.3  # times the chance that the next seat to play cannot follow
_TURN_GIVEN = -10.0  # times the chance that it can, and its threat
_ATTACK = 5.0  # times the victim's threat
_ATTACK_SAVED = 2.0  # a card to attack with later
_SECOND_TURN = 1.5
_RUN_SPENT = -3.0  # for each further card: a run takes one turn whenever it is laid
_CARD_EXCHANGED = 2.0  # or swept away
_POINT_SHED = 0.25  # times the threat, under `lowest`
_CHALLENGE_ABOVE = 0.6  # the chance of a bluff
# With the ruthless deck, rounds are won and lost by stacks.
_CARD_DRAWN = 1.0  # of a debt, by either side
_ANSWER_KEPT = 1.0  # times the amount of the largest Draw card left in the hand
_KNOCK_OUT = 20.0


class HardBot(AttentiveBot):
    temperament = Temperament(
        reaction=(550, 1150), hold=(950, 1250), jumps=0.9, shouts=0.95, catches=0.75
    )

    def rate(self, view: View, outlook: Outlook, plan: Plan) -> float:
        """A whole run is rated by its last card, as that one sets the colour."""
        (move, choice), appraisal = plan, Appraisal(view, outlook)
        if move >= codes.KINDS or not codes.begins_run(outlook.memory.options, move):
            return appraisal.of(move, choice)
        run = forecast_of(view, self.seat, plan).run
        if choice == codes.ALONE:
            return -inf if run else appraisal.of(move, codes.COLOUR[move])
        return appraisal.of(codes.KIND[choice][codes.FACE[move]], choice) + _RUN_SPENT * len(run)

    def _think(self, view: View, moves: Sequence[Action]) -> Iterator[None]:
        return super()._think(view, sensible(view, moves))


class Appraisal:
    def __init__(self, view: View, outlook: Outlook) -> None:
        self.view, self.outlook, self.seat = view, outlook, outlook.seat
        self.partner = view.partner(self.seat)

    def of(self, move: int, choice: int) -> float:
        if move == codes.NAME:  # the likeliest to come
            return codes.dot(self.outlook.unseen, codes.SHOWS[choice])
        if move == codes.CHALLENGE:
            return self.outlook.memory.suspicion - _CHALLENGE_ABOVE - _PLAYING
        if move == codes.TAKE and self.view.rules.knocks_out:
            return -2 * _PLAYING - self._harm(self.seat, self.view.owed)
        if move >= codes.KINDS:
            return -_PLAYING if move in (codes.TAKE, codes.DRAW) else 0.0
        card, ahead = CARDS[move], forecast_of(self.view, self.seat, (move, choice))
        worth = _PLAYING + self._shedding(card)
        if self.view.rules.knocks_out:
            worth += self._stacks(card, ahead)
        if ahead.giver is not None:
            fewer = len(ahead.hand) - ahead.count
            return worth + (0.0 if ahead.giver == self.partner else _CARD_EXCHANGED * fewer)
        if card.sweeps:
            worth += _CARD_EXCHANGED * (self.view.counts[self.seat] - 1 - ahead.count)
        return worth + self._hand_left(card, ahead) + self._effect(card, choice, ahead)

    def _threat(self, seat: int) -> float:
        """1 for a rival on its last card, falling with each card more. Negative for a partner."""
        return (-1 if seat == self.partner else 1) / self.view.counts[seat]

    def _harm(self, seat: int, owed: int) -> float:
        return _CARD_DRAWN * owed + _KNOCK_OUT * (self.view.counts[seat] + owed >= KNOCK_OUT)

    def _stacks(self, card: Card, ahead: Forecast) -> float:
        """What the card starts or raises, and what it leaves to answer with."""
        if self.view.rules.stacking == "off":
            return 0.0
        best = max((each.amount for each in ahead.hand), default=0)
        worth = _ANSWER_KEPT * best * (ahead.giver is None)
        if not card.amount or ahead.next == self.seat:
            return worth
        stacking = [float(amount >= card.amount) for amount in codes.AMOUNT]
        lands = self.outlook.chance_of_none(ahead.next, stacking)
        comes_back = (1 - lands) ** (len(self.view.seats_in) - 1)
        # Whoever holds a larger card than the one laid will probably have the last word.
        owed = ahead.owed + max(card.amount, 4)
        back = self._harm(ahead.next, owed + best) / 2 if best > 4 else -self._harm(self.seat, owed)
        side = -1 if ahead.next == self.partner else 1
        return worth + side * lands * self._harm(ahead.next, ahead.owed) + comes_back * back

    def _shedding(self, card: Card) -> float:
        if self.view.rules.scoring != "lowest":
            return 0.0
        threat = max(self._threat(seat) for seat in self.view.others(self.seat))
        return _POINT_SHED * card.points * threat**2

    def _hand_left(self, card: Card, ahead: Forecast) -> float:
        left = ahead.held(ahead.colour)
        return _SPENDING_A_WILD * card.is_wild + _LONG_COLOUR * left + _CAN_FOLLOW * (left > 0)

    def _effect(self, card: Card, colour: int, ahead: Forecast) -> float:
        worth = _ATTACK * self._threat(ahead.next) - _ATTACK_SAVED if ahead.attacks else 0.0
        if ahead.answerer == self.seat:
            can_go_on = any(ahead.fits(each) and not each.is_wild for each in ahead.hand)
            return worth + (_SECOND_TURN if can_go_on else -_SECOND_TURN)
        following = codes.FOLLOWS[self.view.rules.symbol_match][codes.FACE[card.order]][colour]
        stuck = self.outlook.chance_of_none(ahead.answerer, following)
        threat = self._threat(ahead.answerer)
        return worth + _RIVAL_STUCK * stuck * (threat > 0) + _TURN_GIVEN * (1 - stuck) * threat
