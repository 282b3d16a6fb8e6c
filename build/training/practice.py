"""Plays training rounds, and notes for each plan considered how its score should have differed.

The network has two outputs for a plan. The first is its score: plans are picked by a softmax of
the scores. The second is the reward to be expected after it, which makes the lesson less noisy.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots import codes
from game.bots.codes import POINTS, Options, are_partners
from game.bots.features import Sketch
from game.bots.memory import Memory
from game.bots.outlook import Outlook
from game.bots.vectors import dot

from .fast_round import FastRound
from .sparring import NETWORK, spar

Array = NDArray[Any]

MOST_MOVES = 1000  # a longer round is lost by all
MOST_PLANS = 64  # in one decision
_NOTICES_TWIN = 0.7
_POINTS_PER_WIN = 150  # under `lowest`, so many points in hand cost as much as losing the round
_TRACE = 0.7  # how far later luck, rather than the critic, judges a plan
_DOUBT = 0.85  # how much of the critic's error is passed on to the score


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
    """Play a round, filling `batch` from `row`. Return the next free row, and the winner."""
    game = FastRound(options, len(styles), hand_size)
    sketches = [
        Sketch(Outlook(Memory(options, game.counts, game.top, game.colour), seat))
        for seat in range(game.seats)
        if styles[seat] == NETWORK
    ]
    decisions = [(0, 0, 0, 0)][:0]  # seat, first row, end row, chosen row
    for _ in range(MOST_MOVES):
        seat, moves = _next_mover(game)
        if styles[seat] == NETWORK:
            sketch = sketches[int(np.sum(styles[:seat] == NETWORK))]
            if options.seven_zero:
                sketch.outlook.memory.reveal(seat, game.hands[seat])
            plans, pick = sketch.outlook.plans(moves)[:MOST_PLANS], 0
            if len(plans) > 1:
                sketch.outlook.look(game.hands[seat], game.turn, game.direction, game.owed)
                pick = _decide(weights, batch, row, sketch, plans, curiosity == 0)
                if row + len(plans) + MOST_PLANS <= len(batch.inputs):
                    decisions.append((seat, row, row + len(plans), row + pick))
                    row += len(plans)
                sketch.outlook.free_draws -= plans[pick][0] == codes.DRAW
            move, choice = plans[pick]
        else:
            move, choice = spar(game, seat, styles[seat], moves)
        if move != codes.KEEP:
            game.apply(seat, move, choice)
            if game.winner >= 0:
                break
            for sketch in sketches:
                for at in range(0, game.news_size, 3):
                    sketch.outlook.memory.hear(game.news[at], game.news[at + 1], game.news[at + 2])
    _judge(batch, decisions, [_reward(game, seat) for seat in range(game.seats)], curiosity)
    return row, game.winner


def _next_mover(game: FastRound) -> tuple[int, list[int]]:
    if game.window and game.options.jump_in:
        first = int(np.random.random() * game.seats)
        for step in range(game.seats):
            seat = game.after(first, step)
            if seat != game.turn and np.random.random() < _NOTICES_TWIN:
                twins = game.moves(seat)
                if twins:
                    twins.append(codes.KEEP)
                    return seat, twins
    return game.turn, game.moves(game.turn)


def _layer(inputs: Array, weights: Array, out: Array, floor: float) -> None:
    for unit in range(len(out)):
        out[unit] = weights[len(inputs), unit]
    for index in range(len(inputs)):
        value = inputs[index]
        if value:
            for unit in range(len(out)):
                out[unit] += value * weights[index, unit]
    for unit in range(len(out)):
        out[unit] = max(out[unit], floor)


def _decide(
    weights: Weights,
    batch: Batch,
    start: int,
    sketch: Sketch,
    plans: list[tuple[int, int]],
    greedy: bool,
) -> int:
    end, best = start + len(plans), start
    for row in range(start, end):
        numbers = sketch.describe(plans[row - start][0], plans[row - start][1])
        for index in range(len(numbers)):
            batch.inputs[row, index] = numbers[index]
        _layer(batch.inputs[row], weights.first, batch.first[row], 0.0)
        _layer(batch.first[row], weights.second, batch.second[row], 0.0)
        _layer(batch.second[row], weights.last, batch.outputs[row], -1e9)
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


def _reward(game: FastRound, seat: int) -> float:
    if game.winner == seat or (
        game.winner >= 0 and are_partners(game.options, game.seats, game.winner, seat)
    ):
        return 1.0
    return -game.options.lowest * min(dot(game.hands[seat], POINTS) / _POINTS_PER_WIN, 2.0)


def _judge(
    batch: Batch, decisions: list[tuple[int, int, int, int]], returns: list[float], curiosity: float
) -> None:
    """The policy gradient, from the last decision back, with the critic as a control variate."""
    for seat, start, end, chosen in decisions[::-1]:
        value, entropy = 0.0, 0.0
        for row in range(start, end):
            value += batch.chances[row] * batch.outputs[row, 1]
            entropy -= batch.chances[row] * np.log(batch.chances[row])
        surprise = returns[seat] - batch.outputs[chosen, 1]
        for row in range(start, end):
            chance = batch.chances[row]
            advantage = batch.outputs[row, 1] - value - curiosity * (np.log(chance) + entropy)
            correction = _DOUBT * surprise * ((row == chosen) - chance)
            batch.errors[row, 0] = chance * advantage + correction
            batch.errors[row, 1] = surprise * (row == chosen)
        returns[seat] = value + _TRACE * surprise
