"""Whether the review tells the truth, at 2 and 4 seats: in each preset, under the five house
rules, and under a new mix of all options for each round.

    python -m tests.benchmarks.review chances [--rounds 1200]
    python -m tests.benchmarks.review mistakes [--rounds 400] [--pairs 600]
    python -m tests.benchmarks.review levels [--rounds 100]
    python -m tests.benchmarks.review samples [--rounds 8]
    python -m tests.benchmarks.review wins [--rounds 200]

Every dealt round runs through the host, races included. The exit status is 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import count, cycle, islice, product
from random import Random
from statistics import fmean, stdev

from game.coach import finished
from game.coach.adviser import Adviser
from game.coach.appraisal import appraise
from game.coach.remarks import remarks
from game.records import Step, replay
from game.rules import PRESETS, Action
from game.rules.notation import write_cards
from game.words import Cast
from tests.bots.tables import HOUSE_RULES, action_duel, any_table, can_go_out, clone
from tests.coach.rounds import fresh, play_on, played

RULES = PRESETS | {"house rules": HOUSE_RULES, "mixes": None}
RIVALS = ("easy", "normal", "hard", "expert")
ENOUGH = 400  # different rounds in a tenth, which keeps its own 95% interval within 5 points


def rules_of(name, seed):
    return RULES[name] or replace(any_table(seed)[0], teams=False)


def reviewed(name, players, seed):
    steps = played(rules_of(name, seed), players, seed)
    game = fresh(rules_of(name, seed), len(players), seed)
    return steps, finished(appraise(game, steps, 0, players, range(len(steps))))


def chances(name, seats, args):
    """The Expert plays. Half the tables are all `normal`, and half are drawn from all levels."""
    tenths = [[] for _ in range(10)]
    for number in range(args.rounds or 1200):
        seed = f"{args.seed}/chances {name} {seats} {number}"
        rivals = Random(seed).choices(RIVALS if number % 2 else ["normal"], k=seats - 1)
        _, review = reviewed(name, ["expert", *rivals], seed)
        for choice in review.choices:
            said = choice.chance - choice.cost
            tenths[min(9, int(10 * said))].append((number, review.won - said))
    gaps = [
        100 * fmean(gap for _, gap in cases) if len(dict(cases)) >= ENOUGH else None
        for cases in tenths
    ]
    holds = all(abs(gap) <= 5 for gap in gaps if gap is not None)
    return holds, ["" if gap is None else f"{gap:+.1f}" for gap in gaps]


def mistakes(name, seats, args):
    """`easy` plays against `normal`. The Expert plays on after its move and after the better."""
    players, rounds = ["easy"] + ["normal"] * (seats - 1), args.rounds or 400
    called, others = [], []
    for number in range(rounds):
        seed = f"{args.seed}/mistakes {name} {seats} {number}"
        steps, review = reviewed(name, players, seed)
        for choice in review.choices:
            if choice.played != choice.best:
                (called if choice.is_mistake else others).append((seed, steps, choice))
    costs = []
    for cases in (called, others):  # each once, or as often as it takes to make up the pairs
        cases.sort(key=lambda case: Random(f"{case[0]}/{case[2].step}").random())
        repeated = ((*case, again) for again in count() for case in cases)
        costs.append([real_cost(name, *each) for each in islice(repeated, args.pairs)])
    real, other = (100 * fmean(each) for each in costs)
    margins = [196 * stdev(each) / len(each) ** 0.5 for each in costs]
    cells = [
        f"{len(called) / rounds:.2f}",
        f"{100 * fmean(choice.cost for *_, choice in called):.1f}",
        f"{real:.1f} ± {margins[0]:.1f}",
        f"{other:.1f} ± {margins[1]:.1f}",
        f"{fmean(bool(choice.reasons) for *_, choice in called):.0%}",
    ]
    return real >= 10 and other <= 4 and 3 * len(called) >= rounds, cells


def real_cost(name, seed, steps, choice, pair):
    """Both moves are played out from the true hands, with the same new draw pile and dice."""
    start = fresh(rules_of(name, seed), choice.view.seats, seed)
    past = [replay(start, step) for step in steps[: choice.step]]
    Random(f"{seed}/{choice.step}/pile {pair}").shuffle(start.draw)
    wins = []
    for move in (choice.best, choice.played):
        game, shout = deepcopy(start), Action(0, "uno")
        actions = [shout, move] if move.card and not game.refusal(shout) else [move]
        history = [*past, *map(game.apply, actions)]
        play_on(game, ["expert"] + ["normal"] * (game.seats - 1), f"{seed}/{pair}", history)
        wins.append(game.winner == 0)
    return wins[0] - wins[1]


def levels(name, seats, args):
    """Points that each level gives away in a choice, against `normal`."""
    cells = []
    for level in RIVALS[:-1]:
        players, costs = [level] + ["normal"] * (seats - 1), []
        for number in range(args.rounds or 100):
            _, review = reviewed(name, players, f"{args.seed}/levels {name} {seats} {number}")
            costs += [choice.cost * (not choice.is_excused) for choice in review.choices]
        cells.append(f"{100 * fmean(costs):.2f}")
    return True, cells


def samples(name, seats, args):
    """Verdicts for a reader to judge: in turn a mistake, a difference, a mistake and a match."""
    cast = Cast(("You", "Fox", "Owl", "Hare"), 0)
    kinds = cycle(["mistake", "difference", "mistake", "match"])
    seeds = (f"{args.seed}/samples {name} {seats} {number}" for number in count())
    for kind in islice(kinds, args.rounds or 8):
        found = []
        while not found:
            dice = Random(seed := next(seeds))
            players = [dice.choice(["easy", "normal", "random"])] + ["normal"] * (seats - 1)
            found = [c for c in reviewed(name, players, seed)[1].choices if kind_of(c) == kind]
        choice = dice.choice(found)
        view = choice.view
        print(
            f"[{write_cards(view.hands[0])}] on {view.top} {view.colour}, owed {view.owed},"
            f" {view.counts} {view.direction:+}: {choice.played} < {choice.best},"
            f" {choice.chance:.0%} less {choice.cost:.0%}:",
            *remarks(choice, cast),
        )
    return True, []


def kind_of(choice):
    if choice.is_mistake:
        return "mistake"
    return "match" if choice.played == choice.best else "difference"


def wins(args):
    """Classic duels with a hand of action cards, in which some first move lets a certain win go."""
    dice, found = Random(args.seed), Counter()
    while found["positions"] < (args.rounds or 200):
        game = action_duel(dice, dice.randint(4, 8))
        keeps = {move: can_go_out(after(game, move)) for move in game.moves() if move.card}
        if len(set(keeps.values())) < 2:
            continue
        view, moves, adviser = game.view([0]), game.moves(), Adviser(0)
        wrong = dice.choice([move for move in moves if not keeps[move]])
        review = finished(appraise(clone(game), [Step(wrong, 0)], 0, ["normal"] * 2, {0}))
        found["positions"] += 1
        found["the network alone keeps it"] += keeps[finished(adviser.weigh(view, moves))[0].move]
        found["the hint keeps it"] += keeps[finished(adviser.hint(view, moves)).move]
        found["a throw-away is a mistake"] += any(keeps[each.best] for each in review.mistakes)
    print(*(f"{name}: {number}" for name, number in found.items()), sep="\n")
    return found["the hint keeps it"] == found["a throw-away is a mistake"] == found["positions"]


def after(game, move):
    (game := clone(game)).apply(move)
    return game


HEADS = {
    chances: [f"{tenth}0" for tenth in range(10)],
    mistakes: ["mistakes a round", "cost said", "real cost", "other differences", "with a reason"],
    levels: list(RIVALS[:-1]),
    samples: [],
}


def main():
    parts = {part.__name__: part for part in HEADS}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=[*parts, "wins"])
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--pairs", type=int, default=600)
    parser.add_argument("--seed", default="2027")
    parser.add_argument("--seats", type=int, choices=(2, 4), help="only these tables")
    parser.add_argument("--rules", nargs="+", choices=RULES, default=RULES)
    args = parser.parse_args()
    if args.part == "wins":
        return 0 if wins(args) else 1
    part, all_hold = parts[args.part], True
    print("| table |", *(f"{head} |" for head in HEADS[part]))
    for name, seats in product(args.rules, (2, 4)):
        if args.seats in (None, seats):
            holds, cells = part(name, seats, args)
            all_hold &= holds
            print(f"| {name}, {seats} |", *(f"{cell} |" for cell in cells), flush=True)
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
