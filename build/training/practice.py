"""Plays training rounds, and notes for each plan considered how its score should have differed.

The network's first output is a plan's score: plans are picked by a softmax of the scores. The
others are its critic, which makes the lesson less noisy: the points to be caught with, and the log
odds of going out first, as a base and what each style of rival adds to it. The score never learns
who the rivals are.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots import codes
from game.bots.codes import POINTS, Numbers, Options, are_partners, dot
from game.bots.features import Prospect
from game.bots.memory import Memory
from game.bots.outlook import Outlook
from game.rules.scoring import KNOCKED_OUT_POINTS

from .fast_round import FastRound
from .sparring import NETWORK, NOTICES_TWIN, STYLES, spar

Array = NDArray[Any]

MOST_MOVES = 1000  # a longer round is lost by all
MOST_PLANS = 96  # in one decision
SCORE, CAUGHT, ODDS, AGAINST = range(4)
OUTPUTS = AGAINST + STYLES
_POINTS_PER_WIN = 150  # under `lowest`, so many points in hand cost as much as losing the round
_TRACE = 0.7  # how far later luck, rather than the critic, judges a plan
_DOUBT = 0.85  # how much of the critic's error is passed on to the score
_STRAY = 0.06  # the share of plans picked blindly, so that the critic knows bad ones too


class Weights(NamedTuple):
    """Three layers. The last row of each is its bias."""

    first: Array
    second: Array
    last: Array


class Batch(NamedTuple):
    """One row for each plan that was considered."""

    inputs: Array
    first: Array
    second: Array
    outputs: Array
    chances: Array
    errors: Array  # the direction in which each output should move
    sums: Array  # of the first layer, for the latest row alone


def seed(number: int) -> None:
    np.random.seed(number)


def practise(
    weights: Weights,
    batch: Batch,
    row: int,
    options: Options,
    styles: Array,
    hand_size: int,
    curiosity: float,
) -> tuple[int, int]:
    """Play a round, filling `batch` from `row`. Return the next free row, and the winner.

    It stops when a seat has gone out. To the network, each further place is another round.
    """
    game = FastRound(options, len(styles), hand_size)
    sketches = [
        Prospect(Outlook(Memory(options, game.counts, game.top, game.colour), seat))
        for seat in range(game.seats)
        if styles[seat] == NETWORK
    ]
    decisions = [(0, 0, 0, 0, False)][:0]  # seat, first row, end row, chosen row, strayed
    picked = np.zeros(len(batch.inputs[0]), np.int32)  # room for `_add_rows` to work in
    for _ in range(MOST_MOVES):
        seat, moves = _next_mover(game, styles)
        if styles[seat] == NETWORK:
            sketch = sketches[_networks_before(styles, seat)]
            plans, pick = sketch.outlook.plans(moves, game.hands[seat], False)[:MOST_PLANS], 0
            if len(plans) > 1:
                sketch.outlook.look(game.hands[seat], game.turn, game.direction, game.owed, False)
                for index, (move, choice) in enumerate(plans):
                    _score(weights, batch, row + index, row, sketch, move, choice, picked)
                pick = _pick(batch, row, row + len(plans), curiosity == 0)
                strays = curiosity > 0 and np.random.random() < _STRAY
                if strays:
                    pick = int(np.random.random() * len(plans))
                if row + len(plans) + MOST_PLANS <= len(batch.inputs):
                    decisions.append((seat, row, row + len(plans), row + pick, strays))
                    row += len(plans)
                sketch.outlook.free_draws -= plans[pick][0] == codes.DRAW
            move, choice = plans[pick]
        else:
            move, choice = spar(game, seat, styles[seat], moves)
        if move == codes.KEEP:
            continue
        game.apply(seat, move, choice)
        if game.winner >= 0 or game.first_out >= 0:
            break
        for sketch in sketches:
            _tell(sketch.outlook, game)
    winner = max(game.winner, game.first_out)
    for seat in range(game.seats):
        if styles[seat] == NETWORK:
            _judge(batch, decisions, game, seat, winner, _rivals(game, styles, seat), curiosity)
    return row, winner


def _networks_before(styles: Array, seat: int) -> int:
    count = 0
    for other in range(seat):
        count += styles[other] == NETWORK
    return count


def _tell(outlook: Outlook, game: FastRound) -> None:
    """The last move. Whoever has handed its cards on knows them by heart."""
    memory = outlook.memory
    own = memory.hand_of[outlook.seat]
    for at in range(0, game.news_size, 3):
        memory.hear(game.news[at], game.news[at + 1], game.news[at + 2])
    for seat in range(game.seats):
        if seat != outlook.seat and memory.hand_of[seat] == own:
            memory.reveal(seat, game.hands[seat])


def _next_mover(game: FastRound, styles: Array) -> tuple[int, list[int]]:
    if game.window and game.options.jump_in:
        first = int(np.random.random() * game.seats)
        for step in range(game.seats):
            seat = (first + step) % game.seats
            if seat != game.turn and np.random.random() < NOTICES_TWIN[styles[seat]]:
                twins = game.moves(seat)
                if twins:
                    twins.append(codes.KEEP)
                    return seat, twins
    return game.turn, game.moves(game.turn)


def _add_rows(out: Array, weights: Array, inputs: Array | Numbers, picked: Array) -> None:
    """`out += inputs @ weights`. Most inputs are 0, and four at a time spare three stores."""
    count = 0
    for index in range(len(inputs)):
        picked[count] = index
        count += inputs[index] != 0
    for at in range(0, count - 3, 4):
        i, j, k, n = picked[at], picked[at + 1], picked[at + 2], picked[at + 3]
        a, b, c, d = inputs[i], inputs[j], inputs[k], inputs[n]
        of_a, of_b, of_c, of_d = weights[i], weights[j], weights[k], weights[n]
        for unit in range(len(out)):
            out[unit] += a * of_a[unit] + b * of_b[unit] + c * of_c[unit] + d * of_d[unit]
    for at in range(count - count % 4, count):
        a, of_a = inputs[picked[at]], weights[picked[at]]
        for unit in range(len(out)):
            out[unit] += a * of_a[unit]


def _copy(out: Array, values: Array | Numbers, floor: float) -> None:
    for unit in range(len(out)):
        out[unit] = max(values[unit], np.float32(floor))


def _score(
    weights: Weights,
    batch: Batch,
    row: int,
    start: int,
    sketch: Prospect,
    move: int,
    choice: int,
    picked: Array,
) -> None:
    """The plans of one decision differ little, so the first layer goes on from the last one's."""
    sketch.describe(move, choice)
    inputs, sums, change = batch.inputs[row], batch.sums, sketch.numbers
    _copy(inputs, sketch.numbers, -1e9)
    if row == start:
        _copy(sums, weights.first[-1], -1e9)
    else:
        before = batch.inputs[row - 1]
        for index in range(len(change)):
            change[index] -= before[index]
    _add_rows(sums, weights.first, change, picked)
    first, second, outputs = batch.first[row], batch.second[row], batch.outputs[row]
    _copy(first, sums, 0.0)
    _copy(second, weights.second[-1], -1e9)
    _add_rows(second, weights.second, first, picked)
    for unit in range(len(second)):
        second[unit] = max(second[unit], np.float32(0))
    _copy(outputs, weights.last[-1], -1e9)
    _add_rows(outputs, weights.last, second, picked)


def _pick(batch: Batch, start: int, end: int, greedy: bool) -> int:
    best = start
    for row in range(start, end):
        if batch.outputs[row, 0] > batch.outputs[best, 0]:
            best = row
    total = 0.0
    for row in range(start, end):
        batch.chances[row] = np.exp(max(batch.outputs[row, 0] - batch.outputs[best, 0], -20))
        total += batch.chances[row]
    luck = np.random.random()
    for row in range(start, end):
        batch.chances[row] /= total
        if not greedy and 0 <= luck < batch.chances[row]:
            best = row
        luck -= batch.chances[row]
    return best - start


def _rivals(game: FastRound, styles: Array, seat: int) -> Array:
    """The share of each style among the rivals of `seat`."""
    shares = np.zeros(STYLES)
    for other in range(game.seats):
        if other != seat and not are_partners(game.options, game.seats, seat, other):
            shares[styles[other]] += 1
    shares /= shares.sum()
    return shares


def _win_chance(outputs: Array, rivals: Array) -> float:
    odds = outputs[ODDS]
    for style in range(STYLES):
        odds += rivals[style] * outputs[AGAINST + style]
    return float(1 / (1 + np.exp(-odds)))


def _judge(
    batch: Batch,
    decisions: list[tuple[int, int, int, int, bool]],
    game: FastRound,
    seat: int,
    winner: int,
    rivals: Array,
    curiosity: float,
) -> None:
    """The policy gradient, from the last decision back, with the critic as a control variate."""
    lowest = game.options.lowest
    wins = winner == seat or (winner >= 0 and are_partners(game.options, game.seats, winner, seat))
    won = 1.0 if wins else 0.0
    points = dot(game.hands[seat], POINTS) if game.counts[seat] else KNOCKED_OUT_POINTS
    caught = (1 - won) * min(points / _POINTS_PER_WIN, 2.0)
    chance_to_win = np.zeros(MOST_PLANS)
    for decider, start, end, chosen, strayed in decisions[::-1]:
        if decider != seat:
            continue
        to_win, to_be_caught, entropy = 0.0, 0.0, 0.0
        for row in range(start, end):
            chance_to_win[row - start] = _win_chance(batch.outputs[row], rivals)
            to_win += batch.chances[row] * chance_to_win[row - start]
            to_be_caught += batch.chances[row] * batch.outputs[row, CAUGHT]
            entropy -= batch.chances[row] * np.log(batch.chances[row])
        luck = won - chance_to_win[chosen - start]
        loss = lowest * (caught - batch.outputs[chosen, CAUGHT])
        # What follows a blind pick says nothing of the policy, nor of the plans before it.
        own = 0.0 if strayed else 1.0
        for row in range(start, end):
            chance = batch.chances[row]
            advantage = chance_to_win[row - start] - to_win - curiosity * (np.log(chance) + entropy)
            advantage -= lowest * (batch.outputs[row, CAUGHT] - to_be_caught)
            correction = own * _DOUBT * (luck - loss) * ((row == chosen) - chance)
            batch.errors[row] = 0
            batch.errors[row, SCORE] = chance * advantage + correction
        batch.errors[chosen, CAUGHT], batch.errors[chosen, ODDS] = loss, luck
        for style in range(STYLES):
            batch.errors[chosen, AGAINST + style] = luck * rivals[style]
        won, caught = to_win + own * _TRACE * luck, to_be_caught + own * _TRACE * loss
