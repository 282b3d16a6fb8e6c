"""What each card does."""

from game.rules import Card, Rules
from game.rules.cards import DRAW_FIVE, DRAW_FOUR, REVERSE, SKIP

from .common import PTS
from .language import Joined, Message, Text
from .names import COLOURS_IN_A_SENTENCE, card_name

_NUMBER = Message("{Card} ({points}): fits on {colour}, or on any {number}.")
_WILD = Message("{Card} ({points}): fits on anything; name a colour.")
_SKIP = Message("{Card} ({points}): the next seat loses its turn.")
_REVERSE = Message("{Card} ({points}): play turns the other way.")
_REVERSE_FOR_TWO = Message("{Card} ({points}): you play again.")
_DRAW_FIVE = Message("{Card} ({points}): name a colour; everyone else draws 5.")
_SEVEN_ZERO = {
    "7": Message("{Card} ({points}): swap hands with any seat."),
    "0": Message("{Card} ({points}): every hand moves one seat on."),
}
_DRAWS = {  # by whether it names a colour, and whether the debt costs the turn
    (False, False): Message("{Card} ({points}): the next seat draws {amount}."),
    (False, True): Message("{Card} ({points}): the next seat draws {amount} and loses its turn."),
    (True, False): Message("{Card} ({points}): name a colour; the next seat draws {amount}."),
    (True, True): Message("{Card} ({points}): name a colour; the next seat draws {amount} and loses its turn."),
}  # fmt: skip
_DRAW_FOUR_RISKS = {
    "restricted": Message("Not allowed if you hold the colour."),
    "challenge": Message("A bluff if you hold the colour."),
}


def explain(card: Card, rules: Rules, seats: int) -> Text:
    """What `card` does under the rules in force."""
    does = _effect(card, rules, seats)(
        card=card_name(card, rules),
        points=PTS(count=card.points),
        amount=card.amount,
        number=card.face,
        colour=COLOURS_IN_A_SENTENCE[card.colours[0]] if card.is_number else "",
    )
    risk = _DRAW_FOUR_RISKS.get(rules.draw_four) if card.face == DRAW_FOUR else None
    return Joined(" ", (does, risk)) if risk else does


def _effect(card: Card, rules: Rules, seats: int) -> Message:
    if card.face == DRAW_FIVE:
        return _DRAW_FIVE
    if card.amount:
        return _DRAWS[len(card.choices) > 1, rules.penalty_skips]
    if card.is_wild:
        return _WILD
    if card.face == SKIP:
        return _SKIP
    if card.face == REVERSE:
        return _REVERSE_FOR_TWO if seats == 2 and rules.two_player_reverse == "skip" else _REVERSE
    return _SEVEN_ZERO.get(card.face, _NUMBER) if rules.seven_zero else _NUMBER
