import multiprocessing
import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game import arena
from game.arena import compete, interval, play_round
from game.bots.levels import LEVELS, bot_class
from game.rules import PRESETS, InputError, Rules

DOC = Path(__file__).resolve().parents[2] / "docs" / "bots.md"
GUESTS = """
from game.bots import Bot
import os
number = 3
class Plain: pass
class Unfinished(Bot): pass
class Raises(Bot):
    def choose(self, view, moves):
        raise KeyError("two\\nlines")
class Exits(Bot):
    def choose(self, view, moves):
        os._exit(0)
class Hoards(Bot):
    def choose(self, view, moves):
        return moves[-1]
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A current directory with some bots in it."""
    (tmp_path / "guests.py").write_text(GUESTS)
    (tmp_path / "broken.py").write_text("def (:")
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", DOC.read_text(), re.S)[1])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    for module in ("guests", "mybot"):
        sys.modules.pop(module, None)


@pytest.fixture
def spawning():
    before = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method("spawn", force=True)
    yield
    multiprocessing.set_start_method(before, force=True)


def result(*args, **options):
    return replace(compete(*args, **options), seconds=0)


def test_the_result_follows_from_the_seed_on_any_number_of_cores(folder, spawning):
    table = (PRESETS["party"].changed({"hand_size": 3}), ["mybot:Thrifty", "normal", "easy"], 30)
    alone = result(*table, 1, cores=1)
    assert result(*table, 1, cores=2) == alone
    assert result(*table, 2, cores=1).decisions != alone.decisions
    assert sum(seat.wins for seat in alone.seats) == 30


def test_the_bot_in_the_docs_is_twenty_lines_and_beats_random(folder):
    assert len((folder / "mybot.py").read_text().splitlines()) <= 20
    report = compete(Rules(uno="auto"), ["mybot:Thrifty", "random"], 200, 1, cores=1)
    assert report.seats[0].ci95[0] > 0.5


def test_the_expert_beats_random():
    report = compete(Rules(uno="auto"), ["expert", "random"], 120, 1, cores=1)
    assert report.seats[0].ci95[0] > 0.6


def test_the_start_rotates():
    starters = []

    class Watcher(LEVELS["random"]):
        def choose(self, view, moves):
            if view.thrower is None and view.counts == (7, 7, 7):
                starters.append(self.seat)
            return super().choose(view, moves)

    for number in range(4):
        play_round(Rules(opening="number"), [Watcher] * 3, 1, number)
    assert starters == [0, 1, 2, 0]


def test_partners_share_their_wins():
    wins = [seat.wins for seat in compete(Rules(teams=True), ["easy"] * 4, 10, 1).seats]
    assert wins[:2] == wins[2:]
    assert sum(wins) == 20


def test_a_round_that_does_not_end_is_counted(folder, monkeypatch):
    monkeypatch.setattr(arena, "MOST_ACTIONS", 300)
    monkeypatch.setitem(LEVELS, "hoards", bot_class("guests:Hoards"))  # so it plays in this process
    report = compete(PRESETS["official"], ["hoards"] * 2, 2, 1)
    assert (report.rounds, report.unfinished, report.seats[0].rate) == (2, 2, 0)


def test_progress_counts_up_to_all_rounds():
    done = []
    compete(Rules(), ["random"] * 2, 30, 1, cores=1, progress=done.append)
    assert done == [25, 30]


@pytest.mark.parametrize(
    ("wins", "rounds", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)],
)
def test_intervals_are_wilsons(wins, rounds, low, high):
    assert interval(wins, rounds) == pytest.approx((low, high), abs=1e-4)


def test_levels_are_found_in_any_letter_case():
    assert bot_class(" Expert") is LEVELS["expert"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("clever", "unknown bot 'clever'; choose from random, easy, normal, hard, expert"),
        ("human", "unknown bot 'human'"),
        (":Bot", "unknown bot"),
        ("../guests:Raises", "unknown bot"),
        ("absent:Bot", "No module named 'absent'"),
        ("broken:Bot", "cannot import the bot module broken: SyntaxError"),
        ("guests:Absent", "has no class Absent"),
        ("guests:number", "not a subclass"),
        ("guests:Plain", "not a subclass"),
        ("guests:Unfinished", "no choose method"),
        ("guests:Raises", "the bot guests:Raises failed in choose, line 9: KeyError"),
        ("guests:Exits", "a process of the arena ended abruptly"),
    ],
)
def test_a_bad_bot_gets_one_line_that_names_the_cause(folder, name, message):
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        compete(Rules(), [name, "random"], 1, 1)
    assert "\n" not in str(caught.value)
    assert not multiprocessing.active_children()


def test_a_failure_on_another_core_gets_the_same_line(folder, spawning):
    with pytest.raises(InputError, match="the bot guests:Raises failed"):
        compete(Rules(), ["guests:Raises", "random"], 1000, 1, cores=2)


@pytest.mark.parametrize(("seats", "rounds"), [(1, 5), (11, 5), (2, 0)])
def test_an_impossible_competition_is_refused(seats, rounds):
    with pytest.raises(InputError):
        compete(Rules(), ["random"] * seats, rounds, 1)
