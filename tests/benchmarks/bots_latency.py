"""Milliseconds that the Expert takes for a decision.

    python -m tests.benchmarks.bots_latency

Processor time, at tables of Experts. Decisions with only one move on offer are left out.
"""

from statistics import quantiles
from time import process_time

from game.bots.expert import ExpertBot
from game.bots.network import network
from game.host.arena import play_round
from game.rules import PRESETS

times = []


class TimedBot(ExpertBot):
    def choose(self, view, moves):
        started = process_time()
        move = super().choose(view, moves)
        if len(moves) > 1:
            times.append(1000 * (process_time() - started))
        return move


def main():
    started = process_time()
    network("table")
    print(f"loading one network: {1000 * (process_time() - started):.1f} ms")
    print("| table | decisions | median | 99th percentile | longest |\n|---|---|---|---|---|")
    network("duel")
    for name, seats in (("classic", 2), ("classic", 4), ("cut-in", 4), ("party", 10)):
        times.clear()
        for number in range(200 // seats):
            play_round(PRESETS[name], [TimedBot] * seats, 1, number)
        cuts = quantiles(times, n=100)
        figures = f"{cuts[49]:.1f} | {cuts[98]:.1f} | {max(times):.1f}"
        print(f"| {name}, {seats} seats | {len(times):,} | {figures} |")


if __name__ == "__main__":
    main()
