"""The simple players that the network trains against, besides itself."""

import numpy as np

from game.bots import codes
from game.bots.codes import AMOUNT, CHOICES, COLOUR, FACE, KINDS, SHOWS, WILDS, dot, may_name

from .fast_round import FastRound

# CARELESS plays as `random` does, NAIVE as `easy`, and SENSIBLE nearly as `normal`. THRIFTY plays
# as RLCard's rule agent does: wilds last, and a colour it holds only after a Draw 4.
NETWORK, CARELESS, THRIFTY, SENSIBLE, NAIVE, STYLES = range(6)
NOTICES_TWIN = (0.9, 0.1, 0.5, 0.6, 0.25)  # and is in time, for each style


def spar(game: FastRound, seat: int, style: int, moves: list[int]) -> tuple[int, int]:
    """The move that `style` makes, with its colour or swap."""
    best, best_worth = moves[0], -1e9
    for move in moves:
        worth = _worth(game, seat, style, move) + np.random.random()
        if worth > best_worth:
            best, best_worth = move, worth
    return best, _choice(game, seat, style, best) if best < KINDS or best == codes.NAME else 0


def _worth(game: FastRound, seat: int, style: int, move: int) -> float:
    if move == codes.CHALLENGE:
        doubts = game.counts[game.thrower] >= 6
        return (-99.5 if doubts else -100.7) if style == SENSIBLE else -100.3
    if move >= KINDS:
        return -100.0
    if style == CARELESS:
        return 0.0
    options, hand, fewest = game.options, game.hands[seat], 99
    exchanges = options.seven_zero == 1 and codes.EXCHANGES[move] > 0
    for other in range(game.seats):
        if other != seat and game.counts[other]:
            fewest = min(fewest, game.counts[other])
    worth = _plain_sense(game, seat, move)
    if style == NAIVE:
        return worth - 10.0 * (exchanges and game.counts[seat] <= fewest)
    worth -= WILDS[move] * (10 + AMOUNT[move] / 4)
    if style == SENSIBLE:
        if not WILDS[move]:
            colour = _choice(game, seat, style, move) if FACE[move] < codes.SKIP else COLOUR[move]
            is_its_own = exchanges or colour == codes.ALONE
            worth += dot(hand, SHOWS[COLOUR[move] if is_its_own else colour])
        skips = codes.SKIPS[move] or codes.SKIPS_ALL[move] or codes.ROULETTES[move] > 0
        if (AMOUNT[move] > 0 or skips) and game.counts[game.after(seat, 1)] <= 2:
            worth += 20
        if options.lowest and fewest <= 2:
            worth += codes.POINTS[move] / 3
        if exchanges:
            received = fewest if codes.SWAPS[move] else game.counts[game.after(seat, -1)]
            worth += 3 * (game.counts[seat] - 1 - received)
    return worth


def _plain_sense(game: FastRound, seat: int, kind: int) -> float:
    """As `game.bots.base.sensible`: go out, keep a card that may be last, and owe no own debt."""
    options, hand, left = game.options, game.hands[seat], game.cards_after(seat, kind)
    is_run = options.several == 1 and FACE[kind] < codes.SKIP
    if not left or (is_run and dot(hand, codes.OF_FACE[FACE[kind]]) == left + 1):
        return 1000.0
    finishing = codes.finishing_cards(options)
    if options.no_wild_last and finishing[kind] and dot(hand, finishing) == 1:
        return -60.0
    if FACE[kind] == codes.REVERSE_FOUR and options.reverse_skips and game.seats_in() == 2:
        answers = dot(hand, codes.stacking_cards(options, kind)) - hand[kind]
        return 0.0 if answers > 0 else -40.0
    return 0.0


def _choice(game: FastRound, seat: int, style: int, move: int) -> int:
    hand, is_naming = game.hands[seat], move == codes.NAME
    if is_naming:
        thinks = -1 if style == SENSIBLE else int(style == NAIVE)
    else:
        thinks = int(style >= SENSIBLE or (style == THRIFTY and FACE[move] != codes.WILD))
    best, best_worth = 0, -1e9
    if is_naming or CHOICES[move] > 1:
        for colour in range(4):
            worth = thinks * dot(hand, SHOWS[colour]) + np.random.random()
            if (is_naming or may_name(move, colour)) and worth > best_worth:
                best, best_worth = colour, worth
    elif codes.SWAPS[move] and game.options.seven_zero:
        for other in range(game.seats):
            worth = np.random.random() - thinks * game.counts[other]
            if other != seat and game.counts[other] and worth > best_worth:
                best, best_worth = other, worth
    else:
        return _end_of_run(game, seat, style, move)
    return best


def _end_of_run(game: FastRound, seat: int, style: int, kind: int) -> int:
    hand, best, best_worth = game.hands[seat], codes.ALONE, -1e9
    if not codes.begins_run(game.options, kind):
        return best
    finishing, run = codes.finishing_cards(game.options), dot(hand, codes.OF_FACE[FACE[kind]])
    if style != CARELESS and dot(hand, finishing) == run < game.counts[seat]:
        return best
    for colour in range(4):
        last = codes.KIND[colour][FACE[kind]]
        worth = (style == SENSIBLE) * dot(hand, SHOWS[colour]) + np.random.random()
        if hand[last] > (last == kind) and worth > best_worth:
            best, best_worth = colour, worth
    return best
