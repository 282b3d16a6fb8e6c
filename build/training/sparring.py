"""The simple players that the network trains against, besides itself."""

import numpy as np

from game.bots import codes
from game.bots.codes import CHOICES, COLOUR, FACE, KINDS, SHOWS, WILDS, may_name
from game.bots.vectors import dot

from .fast_round import FastRound

# CARELESS plays any card. THRIFTY plays as RLCard's rule agent does: wilds last, and a colour it
# holds only after a Draw 4. SENSIBLE also follows its longest colour, and attacks a short hand.
NETWORK, CARELESS, THRIFTY, SENSIBLE = range(4)


def spar(game: FastRound, seat: int, style: int, moves: list[int]) -> tuple[int, int]:
    """The move that `style` makes, with its colour or swap."""
    best, best_worth = moves[0], -1e9
    for move in moves:
        worth = _worth(game, seat, style, move) + np.random.random()
        if worth > best_worth:
            best, best_worth = move, worth
    return best, _choice(game, seat, style, best) if best < KINDS else 0


def _worth(game: FastRound, seat: int, style: int, move: int) -> float:
    if move >= KINDS:
        return -100.3 if move == codes.CHALLENGE else -100.0
    if style == CARELESS:
        return 0.0
    worth = -10.0 * WILDS[move] - (FACE[move] > codes.WILD)
    if style == SENSIBLE:
        if not WILDS[move]:
            worth += dot(game.hands[seat], SHOWS[COLOUR[move]])
        attacks = codes.AMOUNT[move] > 0 or FACE[move] == codes.SKIP
        if attacks and game.counts[game.after(seat, 1)] <= 2:
            worth += 20
    return worth


def _choice(game: FastRound, seat: int, style: int, kind: int) -> int:
    thinks = style == SENSIBLE or (style == THRIFTY and FACE[kind] != codes.WILD)
    best, best_worth = 0, -1e9
    if CHOICES[kind] > 1:
        for colour in range(4):
            worth = thinks * dot(game.hands[seat], SHOWS[colour]) + np.random.random()
            if may_name(kind, colour) and worth > best_worth:
                best, best_worth = colour, worth
    elif FACE[kind] == 7:
        for other in range(game.seats):
            worth = np.random.random() - thinks * game.counts[other]
            if other != seat and worth > best_worth:
                best, best_worth = other, worth
    return best
