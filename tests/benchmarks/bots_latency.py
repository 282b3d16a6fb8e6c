"""Milliseconds that the host takes in one frame, at tables of Experts.

    python -m tests.benchmarks.bots_latency

Processor time of each `Host.update`, sixty to a second of a virtual clock, at the fast pace.
"""

from random import Random
from statistics import quantiles
from time import thread_time

from game.bots.expert import ExpertBot, network
from game.live.round import LiveRound
from game.live.timing import Timing, VirtualClock
from game.records import Settings
from game.rules import PRESETS
from tests.coach.rounds import fresh

TABLES = (
    *(("classic", 2), ("classic", 4), ("cut-in", 4), ("party", 10)),
    *(("ruthless", 2), ("ruthless", 10)),
)
BUSY = 0.2  # milliseconds; a quicker frame had nothing to think about


def frames(rules, seats, seed):
    game, clock = fresh(rules, seats, seed), VirtualClock()
    bots = {seat: ExpertBot(seat, Random(seat)) for seat in range(seats)}
    host = LiveRound(
        game, bots, clock, seed=seed, timing=Timing.of(Settings(timing="normal", speed="fast"))
    )
    while game.winner is None:
        clock.now += 1000 / 60
        started = thread_time()
        host.update()
        for _ in range(2):
            host.think()
        yield 1000 * (thread_time() - started)


def main():
    started = thread_time()
    network("table")
    print(f"loading one network: {1000 * (thread_time() - started):.1f} ms")
    print("| table | busy frames | median | 99th percentile | longest |\n|---|---|---|---|---|")
    network("duel")
    for name, seats in TABLES:
        rounds = (frames(PRESETS[name], seats, str(number)) for number in range(40 // seats))
        times = [time for each in rounds for time in each if time > BUSY]
        cuts = quantiles(times, n=100)
        figures = f"{cuts[49]:.1f} | {cuts[98]:.1f} | {max(times):.1f}"
        print(f"| {name}, {seats} seats | {len(times):,} | {figures} |")


if __name__ == "__main__":
    main()
