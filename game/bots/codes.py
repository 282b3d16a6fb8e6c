"""Cards, moves, events and options as small integers, and arithmetic on vectors of them.

A card's kind is its `order`, and a vector holds one number for each kind.
"""

from collections.abc import Callable, Sequence
from operator import mul
from typing import NamedTuple

from game.rules import COLOURS, DECKS, Card, Colour, Rules
from game.rules.cards import CARDS
from game.rules.options import OPTIONS
from game.rules.state import DEFLECTORS, fitting_on, stacking_on

KINDS = len(CARDS)
Vector = list[float]
Numbers = Sequence[float]

# Moves. A smaller number plays the card of that kind. KEEP lets a chance to jump go by, and NAME
# names the colour for a Roulette.
DRAW, PASS, TAKE, CHALLENGE, KEEP, NAME = range(KINDS, KINDS + 6)
ALONE = -1  # in place of the colour that a run ends on: the rest of the run stays in the hand

# What a seat hears. Each comes with a seat and one more number.
RECEIVED, DREW, PASSED, PLAYED, JUMPED, STACKED, NAMED, SWAPPED, ROTATED, RESHUFFLED = range(10)
TOOK, TURNED_UP = 10, 11  # cards received for a debt, and for a Roulette
SWEPT, LOST = 12, 13  # a card that leaves a hand beneath a Sweep, or with a knock-out

# The faces, in the order of the cards. A number's face is that number.
SKIP, REVERSE, DRAW_TWO, COLOURED_FOUR, SWEEP, SKIP_ALL = range(10, 16)
WILD, DRAW_FOUR, DRAW_FIVE, REVERSE_FOUR, DRAW_SIX, DRAW_TEN, ROULETTE, FACES = range(16, 24)
_FACES = {(card.face, card.is_wild): card for card in CARDS}
assert len(_FACES) == FACES, "a new face needs a name here, and new weights"

FACE = tuple(list(_FACES).index((card.face, card.is_wild)) for card in CARDS)
AMOUNT = tuple(card.amount for card in CARDS)
COLOUR = tuple(COLOURS.index(card.choices[0]) for card in CARDS)  # the first, of several
SKIPS = tuple(card.skips for card in CARDS)
SKIPS_ALL = tuple(card.skips_all for card in CARDS)
REVERSES = tuple(card.reverses for card in CARDS)
SWAPS = tuple(card.exchange == "swap" for card in CARDS)
ROTATES = tuple(card.exchange == "rotate" for card in CARDS)
CAN_BLUFF = tuple(card.can_bluff for card in CARDS)
HITS_ALL = tuple(card.hits_all for card in CARDS)
ONE_USE = tuple(card.one_use for card in CARDS)
CHOICES = tuple(len(card.choices) for card in CARDS)
KIND = tuple(  # by colour, then by face
    tuple(card.order for card in CARDS if card.colours == (colour,)) for colour in COLOURS
)


def _vector(measure: Callable[..., float], *given: object) -> tuple[float, ...]:
    return tuple(float(measure(card, *given)) for card in CARDS)


def _following(top: Card, colour: Colour, symbol_match: bool) -> tuple[float, ...]:
    fitting = fitting_on(top, colour, symbol_match)
    return _vector(lambda card: card in fitting and not card.is_wild)


EVERY = _vector(lambda card: 1)
POINTS = _vector(lambda card: card.points)
WILDS = _vector(lambda card: card.is_wild)
DRAW_CARDS = _vector(lambda card: card.amount > 0)
SYMBOLS = _vector(lambda card: not card.is_number and not card.is_wild)
AMOUNTS = _vector(lambda card: card.amount)
SWEEPS = _vector(lambda card: card.sweeps)
ROULETTES = _vector(lambda card: card.is_roulette)
EXCHANGES = _vector(lambda card: card.exchange is not None)
DEFLECTS = _vector(lambda card: card in DEFLECTORS)
OF_FACE = tuple(_vector(lambda card, face: FACE[card.order] == face, each) for each in range(FACES))
SHOWS = tuple(_vector(lambda card, colour: colour in card.colours, each) for each in COLOURS)
COPIES = tuple(_vector(deck.count) for deck in DECKS.values())
# The cards other than wilds that fit: by `symbol_match`, the top face, the colour in force.
FOLLOWS = tuple(
    tuple(tuple(_following(top, each, symbols) for each in COLOURS) for top in _FACES.values())
    for symbols in (False, True)
)
# By the value of the option, and for a stack by the face of the last Draw card.
STACKS = tuple(
    tuple(_vector(stacking_on(last, each).__contains__) for last in _FACES.values())
    for each in OPTIONS["stacking"]
)
FINISHES = tuple(
    _vector(Rules().changed({"finish": each}).may_finish) for each in OPTIONS["finish"]
)

# What a hand may lack: each colour, a wild, a 7 or a 0, and a Draw card of at least each size.
SIZES = (2, 4, 6, 10)
A_WILD, AN_EXCHANGE, A_DRAW_CARD = range(4, 7)
TRAITS = (
    *SHOWS,
    WILDS,
    EXCHANGES,
    *(_vector(lambda card, size: card.amount >= size, each) for each in SIZES),
)


class Options(NamedTuple):
    """The options that bear on which card to play. Each is 0 or 1."""

    cut_in: int
    symbol_match: int
    voluntary_draw: int
    draw_until_playable: int
    must_play_drawn: int
    restricted: int
    challenge: int
    penalty_skips: int
    stacking: int
    rising: int  # or any
    jump_in: int
    jump_on_symbols: int
    jump_any_colour: int
    seven_zero: int
    reverse_skips: int
    lowest: int
    teams: int
    ruthless: int
    stacks_any: int
    deflect: int
    several: int
    no_wild_last: int
    number_last: int
    places: int


def options_of(rules: Rules) -> Options:
    return Options(
        cut_in=int(rules.deck == "cut-in"),
        symbol_match=int(rules.symbol_match),
        voluntary_draw=int(rules.voluntary_draw),
        draw_until_playable=int(rules.draw_until_playable),
        must_play_drawn=int(rules.drawn_card == "must"),
        restricted=int(rules.draw_four == "restricted"),
        challenge=int(rules.draw_four == "challenge"),
        penalty_skips=int(rules.penalty_skips),
        stacking=int(rules.stacking != "off"),
        rising=int(rules.stacking in ("rising", "any")),
        jump_in=int(rules.jump_in != "off"),
        jump_on_symbols=int(rules.jump_in == "identical"),
        jump_any_colour=int(rules.draw_jump == "any"),
        seven_zero=int(rules.seven_zero),
        reverse_skips=int(rules.two_player_reverse == "skip"),
        lowest=int(rules.scoring == "lowest"),
        teams=int(rules.teams),
        ruthless=int(rules.deck == "ruthless"),
        stacks_any=int(rules.stacking == "any"),
        deflect=int(rules.deflect),
        several=int(rules.several),
        no_wild_last=int(rules.finish != "any"),
        number_last=int(rules.finish == "number"),
        places=int(rules.scoring == "places"),
    )


def copies_in(options: Options) -> Numbers:
    return COPIES[options.cut_in + 2 * options.ruthless]


def stacking_cards(options: Options, last: int) -> Numbers:
    """Those that stack on a debt whose last Draw card was `last`."""
    return STACKS[options.stacking + options.rising + options.stacks_any][FACE[last]]


def finishing_cards(options: Options) -> Numbers:
    return FINISHES[options.no_wild_last + options.number_last]


def begins_run(options: Options, kind: int) -> bool:
    """Whether a plan chooses how its run ends. A hand about to change owners stays long."""
    exchanges = options.seven_zero == 1 and EXCHANGES[kind] > 0
    return options.several == 1 and FACE[kind] < SKIP and not exchanges


def last_of_run(options: Options, rest: Numbers, kind: int, choice: int) -> int:
    """The kind that ends the whole run which a plan lays from `rest` after `kind`, or else -1."""
    face = FACE[kind]
    if begins_run(options, kind):
        return KIND[choice][face] if choice != ALONE and rest[KIND[choice][face]] else -1
    if options.several and face < SKIP and dot(rest, OF_FACE[face]) == dot(rest, EVERY):
        for colour in range(4):
            if rest[KIND[colour][face]]:
                return KIND[colour][face]
    return -1


def may_name(kind: int, colour: int) -> bool:
    """A Roulette's colour is another seat's to name, so it makes one plan."""
    return colour == 0 if ROULETTES[kind] else bool(WILDS[kind] or SHOWS[colour][kind])


def brings_another_turn(options: Options, kind: int) -> int:
    """In a duel."""
    if AMOUNT[kind]:
        return options.penalty_skips
    return options.reverse_skips if REVERSES[kind] else int(SKIPS[kind] or SKIPS_ALL[kind])


def are_partners(options: Options, seats: int, one: int, other: int) -> bool:
    return options.teams == 1 and (one + seats // 2) % seats == other


# The trainer swaps the functions below for array versions, and compiles the code that uses them.


def integers(size: int) -> list[int]:
    return [0] * size


def zeros(size: int) -> Vector:
    return [0.0] * size


def grid(rows: int, size: int) -> list[Vector]:
    return [[0.0] * size for _ in range(rows)]


def dot(a: Numbers, b: Numbers) -> float:
    total: float = sum(map(mul, a, b))
    return total


def assign(out: Vector, a: Numbers) -> None:
    out[:] = a


def multiply(out: Vector, a: Numbers, b: Numbers, factor: float) -> None:
    out[:] = [x * y * factor for x, y in zip(a, b, strict=False)]


def mix(out: Vector, a: Numbers, of_a: float, b: Numbers, of_b: float) -> None:
    out[:] = [x * of_a + y * of_b for x, y in zip(a, b, strict=False)]


def weigh(out: Vector, mask: Numbers, factor: float) -> None:
    """Multiply by `factor` where `mask` is set."""
    out[:] = [x * factor if marked else x for x, marked in zip(out, mask, strict=False)]
