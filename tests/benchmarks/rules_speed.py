"""Random-play decisions a second: our rules core against RLCard's bare game, at two seats.

    python -m tests.benchmarks.rules_speed

Both deal their own rounds, list the moves, pick one and apply it. They take turns, so that any
other load on the machine falls on both alike.
"""

from itertools import count
from random import Random
from statistics import median
from time import process_time

from rlcard.games.uno.game import UnoGame

from game.rules import Round, Rules
from game.rules.dealing import deal

RULES = Rules(uno="auto")
ROUNDS, RUNS = 500, 15
seeds = count()


def our_round(pick):
    seed, decisions = str(next(seeds)), 0
    game = Round(RULES, deal(RULES, 2, 0, seed), seed)
    while game.winner is None:
        game.apply(pick(game.moves()))
        decisions += 1
    return decisions


def their_round(pick, game=UnoGame()):  # noqa: B008 (making one seeds numpy, which is slow)
    (state, _), decisions = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(pick(state["legal_actions"]))
        decisions += 1
    return decisions


def rate(play_round):
    pick, started = Random(1).choice, process_time()
    return sum(play_round(pick) for _ in range(ROUNDS)) / (process_time() - started)


def main():
    runs = [(rate(our_round), rate(their_round)) for _ in range(RUNS)]
    ours, theirs = map(median, zip(*runs, strict=True))
    print(f"decisions a second, median of {RUNS} runs of {ROUNDS} rounds")
    print(f"Unno    {ours:>9,.0f}\nRLCard  {theirs:>9,.0f}\nratio   {ours / theirs:>9.2f}")


if __name__ == "__main__":
    main()
