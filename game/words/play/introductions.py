"""What each card does, in a sentence, and in a picture for somebody who has never met it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.rules import Card, Rules, View, parse_card
from game.rules.cards import DECKS, SKIP
from game.rules.notation import parse_cards
from game.words.common import PTS
from game.words.language import Joined, Message, Text
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

_WILD = Message("It goes on any card, and you choose the colour.")
_SKIP = Message("The next player misses a turn.")
_REVERSE = Message("Play goes the other way round.")
_REVERSE_FOR_TWO = Message("With two players, you play again.")
_DRAW_FOR_ALL = Message("You choose the colour, and everyone else draws {count}.")
_SWEEP = Message("All your other cards of its colour go with it.")
_SKIP_ALL = Message("Everyone else misses a turn, so you play again.")
_ROULETTE = Message("The next player chooses a colour, and draws until it comes up.")
_REVERSE_DRAW = Message(
    "You choose the colour, play turns round, and the player before you draws {count}."
)
_REVERSE_DRAW_FOR_TWO = Message(
    "You choose the colour, but with two players it comes back, so you draw {count}."
)
_NUMBERS = {
    None: Message("It goes on {colour}, or on any {number}."),
    "swap": Message("You swap hands with a player of your choice."),
    "rotate": Message("Everyone passes their hand to the next player."),
}
_DRAWS = {  # by whether its player chooses a colour, and whether drawing costs the turn
    (False, False): Message("The next player draws {count}."),
    (False, True): Message("The next player draws {count} and misses a turn."),
    (True, False): Message("You choose the colour, and the next player draws {count}."),
    (True, True): Message("You choose the colour, and the next player draws {count} and misses a turn."),
}  # fmt: skip
_DRAW_FOUR_RISKS = {
    "restricted": Message("It is allowed only if you have no card of the current colour."),
    "challenge": Message("It is a bluff if you have a card of the current colour."),
}
_DODGES = Message("It also dodges a Draw card.")
_SENDS_BACK = Message("It also sends a Draw card back.")
_NOT_LAST = Message("It cannot be your last card.")
_WORTH = Message("{Card} ({points})")


def what_it_does(card: Card, rules: Rules, seats: int = 3) -> Text:
    """Under these rules, with `seats` still in. It does not name the card."""
    colour = COLOURS_IN_A_SENTENCE[card.colours[0]] if card.is_number else ""
    does = _effect(card, rules, seats)(count=card.amount, number=card.face, colour=colour)
    risk = _DRAW_FOUR_RISKS.get(rules.draw_four) if card.can_bluff else None
    deflects = (
        (_DODGES if card.skips else _SENDS_BACK if card.reverses else None)
        if rules.deflect and not card.amount
        else None
    )
    notes = tuple(filter(None, (risk, deflects, None if rules.may_finish(card) else _NOT_LAST)))
    return Joined(" ", (does, *notes)) if notes else does


def worth(card: Card, rules: Rules) -> Text:
    """Its name and its points."""
    return _WORTH(card=card_name(card, rules), points=PTS(count=card.points))


def explain(card: Card, rules: Rules, seats: int) -> Text:
    return Joined(": ", (worth(card, rules), what_it_does(card, rules, seats)))


def _effect(card: Card, rules: Rules, seats: int) -> Message:
    if card.hits_all:
        return _DRAW_FOR_ALL
    if card.amount and card.reverses:
        return _REVERSE_DRAW_FOR_TWO if rules.skips(card, seats) else _REVERSE_DRAW
    if card.is_roulette:
        return _ROULETTE
    if card.sweeps:
        return _SWEEP
    if card.skips_all:
        return _SKIP_ALL
    if card.amount:
        return _DRAWS[len(card.choices) > 1, rules.penalty_skips]
    if card.is_wild:
        return _WILD
    if card.skips:
        return _SKIP
    if card.reverses:
        return _REVERSE_FOR_TWO if rules.skips(card, seats) else _REVERSE
    return _NUMBERS[rules.exchange(card)]


UNFAMILIAR = frozenset(DECKS["ruthless"]) - frozenset(DECKS["classic"])
Fan = tuple[Card | None, ...]  # None lies face down


class Introduction(NamedTuple):
    """Two fans of cards, and an arrow between them."""

    face: str  # whoever has met it in one colour has met it in all
    left: Fan
    arrow: Literal[1, -1]  # 1 points to the right
    right: Fan
    text: Text


def introductions(cards: Iterable[Card], view: View) -> list[Introduction]:
    """One for each face among `cards` that needs one."""
    seats = len(view.seats_in)
    return [
        Introduction(card.face, *pictured(card, view.rules), explain(card, view.rules, seats))
        for card in {card.face: card for card in cards if card in UNFAMILIAR}.values()
    ]


def pictured(card: Card, rules: Rules) -> tuple[Fan, Literal[1, -1], Fan]:
    """Two fans, and which way the arrow between them points."""

    def coloured(faces: str) -> Fan:
        return tuple(parse_card(card.colours[0] + face) for face in faces)

    if card.sweeps:
        return coloured("258"), 1, (card,)
    if card.skips_all:
        return (card,), 1, coloured(SKIP * 3)
    if card.is_roulette:
        return (card,), 1, (None, None, None, parse_card("r5"))
    if rules.exchange(card):
        return (card,), 1, (None,) * 3
    if card.is_number:
        other = "b" if card.colours != ("b",) else "r"
        return (card,), 1, (*coloured("8"), parse_card(other + card.face))
    if card.is_wild and not card.amount:
        return (card,), 1, tuple(parse_cards("r3 y8 g1 b6"))
    drawn = (None,) * card.amount
    return (drawn, -1, (card,)) if card.reverses else ((card,), 1, drawn)
