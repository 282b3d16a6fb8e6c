"""The daily puzzles, as an outsider sees them: printed, and searched with `Round.apply` alone."""

import json
import os
import subprocess
from datetime import date, timedelta
from zlib import crc32

import pytest

from game.app import main
from game.coach import finished
from game.coach.puzzles import SIZES, THEMES, make, of_the_day
from game.rules import Round
from game.rules.notation import judge, parse_case
from tests.bots.tables import clone
from tests.samples import some_seeds
from tests.window.desktop import FROM_SOURCE

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def after(game, move):
    game = clone(game)
    assert isinstance(game.apply(move), list)
    return game


def goes_out(game, known):
    """Whether seat 0 can win before the rival does anything but take what it must."""
    if game.winner is not None:
        return game.winner == 0
    moves = game.legal(game.turn)
    if game.turn and [move.verb for move in moves] != ["take"]:
        return False
    place = tuple(game.hands[0]), game.top, game.colour, game.turn, game.has_drawn, game.in_run
    if place not in known:
        known[place] = any(goes_out(after(game, move), known) for move in moves)
    return known[place]


def first_moves(line, **options):
    """Those that are legal, and those that win."""
    rules, position, _ = parse_case(line)
    game, known = Round(rules.changed(options), position), {}
    return game.legal(), [move for move in game.legal() if goes_out(after(game, move), known)]


def check(line):
    (legal, winning), answer = first_moves(line), judge(line)
    assert len(legal) > 1 and [*map(str, winning)] == line["actions"][:1], line
    assert line["hands"][0].split().count(winning[0].card.name) == 1
    assert (answer["refused"], answer["winner"], answer["hands"][0]) == ([], 0, "")
    assert all(each == "1 take" or each.startswith("0") for each in line["actions"])
    assert line["options"]["uno"] == "auto" and line["preset"] == "classic"
    assert {*line["options"]} <= {"uno", "several", "deck"}


def five(day):
    return [finished(of_the_day(day, number)).for_the_referee() for number in range(1, 6)]


@some_seeds(60, of=len(YEAR))
def test_each_puzzle_of_a_year_has_several_first_moves_and_exactly_one_that_wins(seeds):
    hands = set()
    for lines in (five(YEAR[day]) for day in seeds):
        assert [len(line["hands"][0].split()) for line in lines] == [4, 6, 7, 8, 10]
        for line in lines:
            check(line)
            hands.add((line["hands"][0], line["discard"]))
    assert len(hands) > 0.99 * 5 * len(seeds)


def test_the_stream_has_sound_puzzles_of_every_size_and_theme():
    for size in SIZES:
        for turn in range(len(THEMES)):
            check(finished(make("stream", size, turn)).for_the_referee())


def needs(line):
    """What its solution cannot do without. A card that is not the last must keep the turn."""
    played = [each.split()[2] for each in line["actions"] if "play" in each]
    found = {card[1:] for card in played[:-1] if card[1:] in ("S", "R", "+2", "E")}
    if played[-1].endswith("A") and len(played) < len(line["hands"][0].split()):
        found.add("A")
    if not first_moves(line, several=False)[1]:
        found.add("several")
    barred = set(first_moves(line, draw_four="free")[1]) & set(first_moves(line)[0])
    return found | ({"restriction"} if len(barred) > 1 else set())


def test_any_week_needs_every_theme():
    days = [set().union(*map(needs, five(day))) for day in YEAR[:13]]
    for first in range(7):
        week = set().union(*days[first : first + 7])
        assert week == {"S", "R", "+2", "restriction", "several", "A", "E"}


def test_a_date_prints_the_same_five_on_any_machine(capsys):
    assert main(["puzzles", "--date", "2027-01-01"]) == 0
    here = capsys.readouterr().out
    assert [*map(json.loads, here.splitlines())] == five(YEAR[0])
    assert crc32(here.encode()) == 1152244007, "friends on another release would get other puzzles"
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "XXX-13"}
    command = [*FROM_SOURCE, "puzzles", "--date", "2027-01-01"]
    assert subprocess.check_output(command, env=elsewhere, text=True) == here


@pytest.mark.parametrize("text", ["2027-02-30", "tomorrow", "20270101", "2027-W01-1", ""])
def test_a_bad_date_is_named(text, capsys):
    assert main(["puzzles", "--date", text]) == 2
    said = capsys.readouterr()
    assert "is not a date, written YYYY-MM-DD" in said.err and not said.out
