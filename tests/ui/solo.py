"""Working the tour, the daily deal and the puzzles through their scenes."""

import re
from datetime import datetime, timedelta
from types import SimpleNamespace
from unittest.mock import patch

from game.coach import finished
from game.coach.puzzles import of_the_day
from game.records import match_folder
from game.solo import daily
from game.solo.earned import Par
from game.solo.tour import TOUR
from game.ui.menus.tour import LessonPage
from tests.solo.person import YOU, Person


def caught_up(player):
    """Until the stored matches have been read, and the page shows what they say."""
    player.until(lambda: player.app.progress.current, limit=600_000, step=20)
    player.wait(20, 20)
    return player


def stored_tables(count):
    """The first tables of the tour, as if they had been played on an earlier evening."""
    for table in TOUR[:count]:
        Person(table.line_up(YOU), table.number, table.occasion).play_match()


def stored_days(today, ago):
    for days in ago:
        day = today - timedelta(days)
        started = f"{day}T12:00:00+00:00"
        table = daily.line_up(day, YOU), daily.seed(day), daily.occasion(day)
        Person(*table, "normal", started).play_match()


def fill_folder(count):
    """With the matches that are there, played again: a seed of its own makes each another match."""
    folder = match_folder.folder()
    originals = [(folder / name).read_bytes() for name in match_folder.names()]
    for number in range(len(originals), count):
        content = re.sub(
            rb'"seed":-?\d+', b'"seed":-%d' % number, originals[number % len(originals)]
        )
        (folder / f"20200101-000000-{number:06}-0000.jsonl").write_bytes(content)


def play_out(player, level="hard"):
    """Every round and its scores. The table's moves go straight to the sitting, for speed."""
    match = player.match
    person = Person.at(match, player.clock, level)
    while not match.is_over:
        person.play_round()
        player.settle()
        player.until(lambda: player.showing == "RoundScores", step=500)
        while player.showing == "RoundScores":
            player.wait(500, 500)
            player.press("confirm")
    return caught_up(player)


def open_puzzle(player, label):
    caught_up(player).choose(label)
    player.until(lambda: player.showing == "PuzzleTable")
    player.wait(1000, 250)
    return player


def make_move(player, move):
    player.until(lambda: move in player.sight.view.legal and player.sight.is_shown, step=250)
    player.act(move)
    player.wait(100)


def solve(player, solution):
    for move in (each for each in solution if each.verb != "take"):
        make_move(player, move)
    player.until(lambda: player.showing == "Solved", step=250)
    return caught_up(player)


def solo_scenes(player):
    """For the gallery, on a day that does not change."""
    noon = datetime(2026, 9, 24, 12)
    with patch.object(daily, "time", SimpleNamespace(time=noon.timestamp)):
        stored_tables(7)
        stored_days(noon.date(), ago=(1, 2, 4))
        for ago in range(5):  # the Expert would need seconds for each
            player.app.progress.pars.known[noon.date() - timedelta(ago)] = Par(94 - 20 * ago, 1.4)
        yield from _tour_scenes(player)
        yield from _daily_scenes(player)
        yield from _puzzle_scenes(player, noon.date())
    player.director.unwind()
    player.choose("Records", "Head to head")
    caught_up(player)
    yield "head to head"


def _tour_scenes(player):
    player.director.unwind()
    player.choose("Challenges")
    caught_up(player)
    yield "challenges"
    player.choose("The tour", "All tables")
    caught_up(player)
    yield "tour"
    for table in TOUR:
        player.director.push(LessonPage(player.app, table))
        yield f"lesson {table.number:02}"
        player.director.pop()
    player.press("confirm", "confirm")  # the next table, and its deal
    play_out(player).wait(6000, 1000)
    yield "tour, stars"


def _daily_scenes(player):
    player.choose("Leave", "Challenges", "Daily deal")
    caught_up(player)
    yield "daily deal"
    player.choose("Deal")
    play_out(player).until(lambda: player.scene.result().grades is not None)
    player.wait(6000, 1000)
    yield "daily deal, result"
    player.choose("Challenges")


def _puzzle_scenes(player, day):
    open_puzzle(player, "Puzzle 3")
    yield "puzzle"
    solution = finished(of_the_day(day, 3)).solution
    wrong = [move for move in player.view.legal if move != solution[0]]
    make_move(player, max(wrong, key=lambda move: move.card.points))
    player.wait(1500, 250)
    yield "puzzle, a wrong card"
    solve(player, solution)
    yield "puzzle, solved"
    player.choose("Challenges")
    caught_up(player).wait(1000)
    yield "challenges, played"
