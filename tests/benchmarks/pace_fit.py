"""Fits the numbers of `game/room/duration.py` to simulated rounds, and prints them.

python -m tests.benchmarks.pace_fit
"""

from collections import defaultdict
from random import Random

import numpy as np

from game.room.duration import beyond_one_round, traits
from game.rules import PRESETS
from game.rules.options import OPTIONS
from tests.live.people import play_round, rounds_in_a_match

PLACES = (None, "open", "phone", "covered")
ROUNDS = 2400
FIRST_SEED = 1_000_000  # far from those on which the estimate is judged
VARIED = sorted(OPTIONS.keys() - {"length", "target", "scoring", "teams"})


def any_table(dice):
    """Half of the time a preset, and otherwise one with a few options changed."""
    rules, count = dice.choice(list(PRESETS.values())), dice.choice((2, 2, 3, 4, 4, 6, 10))
    if dice.random() < 0.5:
        changes = {name: dice.choice(OPTIONS[name]) for name in dice.sample(VARIED, 4)}
        rules = rules.changed(changes | {"teams": count >= 4 and dice.random() < 0.3})
    kinds = dice.sample(PLACES, dice.randint(1, 2))
    return rules, [
        dice.choice([kind for kind in kinds if kind] or ["open"]),
        *dice.choices(kinds, k=count - 1),
    ]


def any_round(number):
    rules, seats = any_table(Random(number))
    return rules, seats, play_round(rules, seats, FIRST_SEED + number)


def least_squares(rows, values):
    return np.linalg.lstsq(np.array(rows, float), np.array(values, float), rcond=None)[0]


def log_of_mean(rows, values):
    """Weights for the logarithm of the mean, which is more than the mean of the logarithms."""
    rows, values = np.array(rows, float), np.array(values, float)
    weights = least_squares(rows, np.log(values + 1))
    for _ in range(20):
        weights += least_squares(rows, values / np.exp(rows @ weights) - 1)
    return weights


def fit_effects(rounds):
    tables = [traits(rules, len(seats)) for rules, seats, _ in rounds]
    rows = [list(table.values()) for table in tables]
    turns = log_of_mean(rows, [played.turns for *_, played in rounds])
    points = log_of_mean(rows, [np.mean(played.result.points) for *_, played in rounds])
    print("_EFFECTS = {")
    for name, on_turns, on_points in zip(tables[0], turns, points, strict=True):
        print(f'    "{name}": Effect({on_turns:.2f}, {on_points:.2f}),')
    print("}")


def fit_seconds(rounds):
    rows = []
    for rules, seats, played in rounds:
        jumps = rules.jump_in != "off"
        turns = [played.turns * seats.count(place) / len(seats) for place in PLACES]
        row = [1, jumps * seats.count("covered")]
        row += [each * (jumps == kind) for each in turns for kind in (False, True)]
        rows.append(np.array(row) * 1000 / played.time)  # so that errors count in proportion
    between, look, *turn = least_squares(rows, [1] * len(rows)).round(2).tolist()
    print(f"_TURN = {dict(zip(PLACES, zip(turn[::2], turn[1::2], strict=True), strict=True))}")
    print(f"_BETWEEN_ROUNDS = {between}\n_FIRST_LOOK = {look}")


def fit_rounds(rounds):
    results, rows, lengths = defaultdict(list), defaultdict(list), defaultdict(list)
    for rules, seats, played in rounds:
        if rules in PRESETS.values():
            results[rules, len(seats)].append(played.result)
    for (preset, seats), some in results.items():
        points = np.mean([result.points for result in some])
        for target in (200, 500, 1000):
            rules = preset.changed({"target": target})
            if beyond := beyond_one_round(rules, seats, points):
                more = rounds_in_a_match(rules, some, 100) - 1
                weight = more / (1 + more)  # so that errors count in proportion to the whole match
                rows[rules.scoring].append(weight * np.array([1, np.log(beyond), np.log(seats)]))
                lengths[rules.scoring].append(more and weight * np.log(more))
    print("_ROUNDS = {")
    for scoring in sorted(rows):
        factor, by_target, by_sides = least_squares(rows[scoring], lengths[scoring])
        print(f'    "{scoring}": ({np.exp(factor):.2f}, {by_target:.2f}, {by_sides:.2f}),')
    print("}")


def main(rounds):
    for fit in (fit_effects, fit_seconds, fit_rounds):
        fit(rounds)


if __name__ == "__main__":
    main([any_round(number) for number in range(ROUNDS)])
