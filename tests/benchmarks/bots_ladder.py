"""Each level against the one below it, in each preset and under the five house rules, at two
seats and as one against three.

    python -m tests.benchmarks.bots_ladder [--rounds 4000] [--set uno=auto] [LEVEL ...]

The exit status is 1 unless every 95% interval lies above an even share.
"""

import argparse
import sys

from game.arena import compete
from game.bots.levels import LEVELS
from game.cli.parser import with_settings
from game.rules import PRESETS
from tests.bots.tables import HOUSE_RULES

SEED = 2026
RULES = PRESETS | {"house rules": HOUSE_RULES}


def main():
    ladder = list(LEVELS)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=ladder[1:], metavar="LEVEL")
    parser.add_argument("--rounds", type=int, default=4000)
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    parser.add_argument("--rules", nargs="+", choices=RULES, default=RULES)
    parser.add_argument("--cores", type=int)
    args = parser.parse_args()
    holds = True
    print(f"| level | against | {' | '.join(args.rules)} |\n{'|---' * (2 + len(args.rules))}|")
    for level in args.levels:
        below = ladder[ladder.index(level) - 1]
        for rivals, words in ((1, "one"), (3, "three")):
            cells = []
            for name in args.rules:
                rules, seats = with_settings(RULES[name], args.set), [level] + [below] * rivals
                report = compete(rules, seats, args.rounds, SEED, cores=args.cores)
                rate, (low, high) = report.seats[0].rate, report.seats[0].ci95
                holds &= low > 1 / len(seats) and not report.unfinished
                cells.append(f"{100 * rate:.1f} ± {50 * (high - low):.1f}")
                cells[-1] += f" ({report.unfinished} unfinished)" if report.unfinished else ""
            print(f"| `{level}` | {words} `{below}` | {' | '.join(cells)} |", flush=True)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
