"""How quick the pages are with 30 and 2,000 matches: `python -m tests.benchmarks.history`.

The matches are those of the tour's first ten tables, ten daily deals and ten four-seat matches to
500 points, stored again under other seeds. Each figure is the median of nine starts, off screen at
1080p and 60 frames a second, in milliseconds: of the clock, and of this process's processor time.
A page is opened straight after the title's first frame, so it has to read the index itself, and
the time runs until it is drawn with every match counted.
"""

import gc
import os
import shutil
import tempfile
import time
from datetime import date
from statistics import median

from game.coach import finished
from game.coach.rating import Ratings
from game.records import Index, home
from game.solo.progress import work_out
from game.ui.kit.window import Display
from game.ui.menus.challenges import ChallengesPage
from game.ui.menus.records import RecordsPage
from game.ui.menus.tour import TourPage
from game.ui.play.standings import Standings
from tests.records.playing import Sitting, header
from tests.ui.player import Player
from tests.ui.solo import fill_folder, stored_days, stored_tables

STARTS = 9
PAGES = (TourPage, ChallengesPage)
TABS = ("matches", "players", "rivals", "quality")


def timed(function, *arguments):
    wall, cpu = time.perf_counter(), time.process_time()
    function(*arguments)
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def frames(player, until):
    while True:
        began, is_last = time.perf_counter(), until()
        player.wait(16, 16)
        if is_last:
            return
        time.sleep(max(0, began + 1 / 60 - time.perf_counter()))


def stars(player):
    frames(player, lambda: player.app.progress.current)


def page(player, kind):
    player.director.push(kind(player.app))
    stars(player)


def records(player, tab):
    page = RecordsPage(player.app)
    page._tab = tab
    player.director.push(page)
    stars(player)


def standings(player):
    figures = Standings(player.app, header().line_up, home() / "unsaved.jsonl")
    frames(player, lambda: (figures.read_on(), player.app.progress.current)[1])


def after_a_start(function, *arguments):
    gc.collect()  # the starts before this one
    player = Player(screen=Display((1920, 1080)))
    took = timed(function, player, *arguments)
    player.director.close()
    return took


def rate_alike(index):
    """Rating takes seconds for each match, so all are given the notes of one that was rated."""
    ratings = Ratings(index)
    work = ratings.work()
    while not ratings.read:
        next(work)
    topic = ratings._topic
    notes = next(each.notes for each in index.matches() if topic in each.notes)
    for match in index.matches():
        match.notes[topic] = notes[topic]
        index._append(match)


def measure(count):
    fill_folder(count)
    shutil.rmtree(home() / "cache", ignore_errors=True)
    rows = {"rebuilding the index": [timed(finished, work_out(index := Index()))]}
    rate_alike(index)
    for _ in range(STARTS):
        took = {
            "the title's first frame": timed(
                lambda: Player(screen=Display((1920, 1080))).director.close()
            )
        }
        took["from there to its news"] = after_a_start(stars)
        took |= {f"records, {tab}": after_a_start(records, tab) for tab in TABS}
        took |= {kind.__name__: after_a_start(page, kind) for kind in PAGES}
        took["standings"] = after_a_start(standings)
        for name, each in took.items():
            rows.setdefault(name, []).append(each)
    print(f"{count} matches: clock, processor")
    for name, times in rows.items():
        print(f"  {name:26}", *(f"{median(each):7.0f}" for each in zip(*times, strict=True)))


def store_originals():
    for seed in range(100, 110):
        Sitting.new(header(seats=4, seed=seed)).finish()
    stored_days(date(2026, 9, 24), ago=range(10))
    stored_tables(10)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as os.environ["UNNO_HOME"]:
        store_originals()
        measure(30)
        measure(2000)
