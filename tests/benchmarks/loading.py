"""How the time to load grows with a match, and with the history.

    python -m tests.benchmarks.loading

Loading, continuing and paging are the best of several runs, with the files in the system's cache.
"""

import os
import shutil
import tempfile
import timeit
from contextlib import contextmanager
from functools import partial
from time import perf_counter

from game import records
from game.records import shelf
from game.rules import PRESETS
from tests.records.playing import Sitting, header

PAGE = 8


def best_ms(function, repeat):
    return 1000 * min(timeit.repeat(function, number=1, repeat=repeat))


@contextmanager
def stored_matches(count):
    """A home with `count` whole matches. The oldest is unfinished: the worst case for a search."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["UNNO_HOME"] = home
        Sitting.new(header(seats=4)).play(300).leave()
        finished = Sitting.new(header(seats=4)).finish()
        for _ in range(count - 2):
            shutil.copy(finished, shelf.new_path())
        yield


def long_matches():
    print("rounds  actions    MB  load ms  µs an action")
    matches = []
    for rounds in (100, 300, 1_000):
        sitting = Sitting.new(header(PRESETS["party"].changed({"length": "endless"}), seats=4))
        while len(sitting.match.results) < rounds:
            sitting.step()
        matches.append((rounds, len(sitting.actions), sitting.leave()))
    # Taking turns spreads any other load on the machine over all the sizes.
    runs = [[best_ms(partial(records.load, path), 1) for *_, path in matches] for _ in range(7)]
    for (rounds, actions, path), times in zip(matches, zip(*runs, strict=True), strict=True):
        ms, size = min(times), path.stat().st_size / 1e6
        print(f"{rounds:6}  {actions:7}  {size:4.1f}  {ms:7.0f}  {1000 * ms / actions:12.1f}")


def saving():
    sitting = Sitting.new(header(seats=4))
    write, times = sitting.recorder.action, []

    def timed(*args):
        start = perf_counter()
        write(*args)
        times.append(1000 * (perf_counter() - start))

    sitting.recorder.action = timed
    sitting.play(10_000).leave()
    first = times[0]
    times.sort()
    print(f"saving an action, ms: first {first:.2f}, median {times[5_000]:.3f}", end="")
    print(f", 99th percentile {times[9_900]:.3f}")


def history_page():
    return records.count_matches(), records.list_matches(0, PAGE)


def large_histories():
    print(f"matches  continue ms  page of {PAGE} ms  statistics ms  a step of them ms")
    for count in (10, 1_000):
        with stored_matches(count):
            title, page = best_ms(records.latest_unfinished, 50), best_ms(history_page, 50)
            whole = best_ms(lambda: list(records.statistics()), 1)
            step = whole / sum(1 for _ in records.statistics())
        print(f"{count:7}  {title:11.2f}  {page:12.2f}  {whole:13.0f}  {step:17.2f}")


if __name__ == "__main__":
    with stored_matches(2):
        long_matches()
        saving()
    large_histories()
