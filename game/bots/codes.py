"""Cards, moves, events and options as small integers. A card's kind is its `order`."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules import COLOURS, DECKS, Card, Rules, cards
from game.rules.cards import CARDS

KINDS = len(CARDS)

# Moves. A smaller number plays the card of that kind; KEEP lets a chance to jump go by.
DRAW, PASS, TAKE, CHALLENGE, KEEP = range(KINDS, KINDS + 5)

# What a seat hears. Each comes with a seat and one more number.
RECEIVED, DREW, PASSED, PLAYED, JUMPED, STACKED, NAMED, SWAPPED, ROTATED, RESHUFFLED = range(10)

# Faces. A number's face is that number.
SKIP, REVERSE, DRAW_TWO, WILD, DRAW_FOUR, DRAW_FIVE, FACES = range(10, 17)
_FACES = (
    *"0123456789",
    *(cards.SKIP, cards.REVERSE, cards.DRAW_TWO, cards.WILD, cards.DRAW_FOUR, cards.DRAW_FIVE),
)

FACE = tuple(_FACES.index(card.face) for card in CARDS)
AMOUNT = tuple(card.amount for card in CARDS)
COLOUR = tuple(COLOURS.index(card.choices[0]) for card in CARDS)  # the first, of several
CHOICES = tuple(len(card.choices) for card in CARDS)
KIND = tuple(  # by colour, then by face
    tuple(card.order for card in CARDS if card.colours == (colour,)) for colour in COLOURS
)


def _vector(measure: Callable[..., float], *given: object) -> tuple[float, ...]:
    return tuple(float(measure(card, *given)) for card in CARDS)


def _follows(card: Card, symbol_match: bool, face: str, colour: str) -> bool:
    matches = card.face == face and (card.is_number or symbol_match)
    return not card.is_wild and (matches or colour in card.colours)


EVERY = _vector(lambda card: 1)
POINTS = _vector(lambda card: card.points)
WILDS = _vector(lambda card: card.is_wild)
DRAW_CARDS = _vector(lambda card: card.amount > 0)
SYMBOLS = _vector(lambda card: not card.is_number and not card.is_wild)
SHOWS = tuple(_vector(lambda card, colour: colour in card.colours, each) for each in COLOURS)
COPIES = tuple(_vector(DECKS[deck].count) for deck in ("classic", "cut-in"))
# The cards other than wilds that fit: by `symbol_match`, the top card's face, the colour in force.
FOLLOWS = tuple(
    tuple(tuple(_vector(_follows, symbols, face, each) for each in COLOURS) for face in _FACES)
    for symbols in (False, True)
)


class Options(NamedTuple):
    """The options that bear on which card to play. Each is 0 or 1."""

    cut_in_deck: int
    symbol_match: int
    voluntary_draw: int
    draw_until_playable: int
    must_play_drawn: int
    restricted: int
    challenge: int
    penalty_skips: int
    stacking: int
    rising: int
    jump_in: int
    jump_on_symbols: int
    jump_any_colour: int
    seven_zero: int
    reverse_skips: int
    lowest: int
    teams: int


def options_of(rules: Rules) -> Options:
    return Options(
        cut_in_deck=int(rules.deck == "cut-in"),
        symbol_match=int(rules.symbol_match),
        voluntary_draw=int(rules.voluntary_draw),
        draw_until_playable=int(rules.draw_until_playable),
        must_play_drawn=int(rules.drawn_card == "must"),
        restricted=int(rules.draw_four == "restricted"),
        challenge=int(rules.draw_four == "challenge"),
        penalty_skips=int(rules.penalty_skips),
        stacking=int(rules.stacking != "off"),
        rising=int(rules.stacking == "rising"),
        jump_in=int(rules.jump_in != "off"),
        jump_on_symbols=int(rules.jump_in == "identical"),
        jump_any_colour=int(rules.draw_jump == "any"),
        seven_zero=int(rules.seven_zero),
        reverse_skips=int(rules.two_player_reverse == "skip"),
        lowest=int(rules.scoring == "lowest"),
        teams=int(rules.teams),
    )


def may_name(kind: int, colour: int) -> bool:
    return bool(WILDS[kind] or SHOWS[colour][kind])


def are_partners(options: Options, seats: int, one: int, other: int) -> bool:
    return options.teams == 1 and (one + seats // 2) % seats == other
