"""The pace of an evening: simulated people on the real host, against a real deck's time.

    python -m tests.benchmarks.pace [--rounds 200] [--only targets|estimates]

The exit status is 1 if a target is missed, or if the lobby's estimate is out by over a quarter.
"""

import argparse
import sys

from game.room.duration import minutes
from game.rules import PRESETS
from tests.live.people import match_minutes, play_round

TARGETS = {
    ("classic", "phone"): 0.8,
    ("cut-in", "phone"): 0.8,
    ("classic", "covered"): 1.3,
    ("cut-in", "covered"): 1.6,
}
TABLES = {
    "one person, one bot": ["open", None],
    "one person, three bots": ["open", None, None, None],
    "three covered": ["covered"] * 3,
    "one of each, and two bots": ["open", "covered", "phone", None, None],
    "eight phones": ["phone"] * 8,
}


def against_a_deck(preset, place, rounds):
    """Minutes a round for four people: on the host, and with a real deck for the same moves."""
    played = [play_round(PRESETS[preset], [place] * 4, seed) for seed in range(rounds)]
    times = sum(each.time for each in played), sum(each.real_deck for each in played)
    return [time / rounds / 60_000 for time in times]


def targets(rounds):
    print("| four people | minutes a round | real deck | ratio | target |\n" + "|---" * 5 + "|")
    for (preset, place), most in TARGETS.items():
        host, deck = against_a_deck(preset, place, rounds)
        print(f"| {preset}, {place} | {host:.2f} | {deck:.2f} | {host / deck:.2f} | {most} |")
        yield host / deck <= most


def estimates(rounds):
    print(f"| minutes a match, estimated / simulated | {' | '.join(PRESETS)} |\n{'|---' * 6}|")
    for name, seats in TABLES.items():
        pairs = [
            (minutes(rules, seats), match_minutes(rules, seats, rounds))
            for rules in PRESETS.values()
        ]
        print(f"| {name} | {' | '.join(f'{a:.1f} / {b:.1f}' for a, b in pairs)} |", flush=True)
        yield all(abs(estimate / simulated - 1) <= 0.25 for estimate, simulated in pairs)


def main():
    parts = {"targets": targets, "estimates": estimates}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    holds = [
        each for name in parts if args.only in (None, name) for each in parts[name](args.rounds)
    ]
    return 0 if all(holds) else 1


if __name__ == "__main__":
    sys.exit(main())
