"""Each level, with each habit, avoids the blunders that the house rules invite."""

# ruff: noqa: E501 (a case to a line)

import re
from itertools import product
from pathlib import Path

import pytest

from game.arena import play_round
from game.bots.habits import HABITS, Habit, Habitual
from game.bots.levels import LEVELS, bot_class
from game.rules import PRESETS
from tests.bots.tables import ALL_FIVE, Sitting

SEVERAL, DEFLECT, FIVE = {"several": True}, {"deflect": True}, "b1 b2 b3 b4 b6"

# The preset, its options, the hands on a red 8, what happens first, and the good answers of seat 0.
CASES = {
    "goes out on a run": ("classic", SEVERAL, ["r5 b5 g5", FIVE], ["0 play r5"], {"play b5", "play g5"}),
    "goes on with a run": ("classic", SEVERAL, ["r5 b5 g1 g2 y3", FIVE], ["0 play r5"], {"play b5"}),
    "gives no short hand away": ("party", SEVERAL, ["r7 b7 g7 g1", "b1"], ["0 play r7"], {"pass"}),
    "keeps a card to go out on": ("classic", {"finish": "no_wild"}, ["r5 W", FIVE], [], {"play W"}),
    "keeps its one number": ("classic", {"finish": "number"}, ["r5 rS gS bR yR", FIVE], [], {"play rS"}),
    "sheds what it cannot go out on": ("classic", {"finish": "number"}, ["gS bS", FIVE], ["0 draw"], {"play rS"}),
    "stops a run to keep a number": ("classic", SEVERAL | {"finish": "number"}, ["r5 b5 gS", FIVE], ["0 play r5"], {"pass"}),
    "deflects": ("classic", DEFLECT, ["rS g1 g2 g3 g4", f"r+2 {FIVE}"], ["1 play r+2"], {"play rS"}),
    "stacks on anything": ("party", {"stacking": "any"}, ["b+2 g1 g2", "W+4 b1"], ["1 play W+4", "1 colour r"], {"play b+2"}),
    "challenges no empty hand": ("official", {"scoring": "places"}, ["g1 g2", FIVE, "W+4"], ["2 play W+4", "2 colour r"], {"take"}),
}  # fmt: skip


def sitting(level, preset, options, hands, actions, habit=None):
    turn = int(actions[0][0]) if actions else 0
    table = Sitting(
        level, preset, hands, "r8", options=options | {"uno": "auto"}, turn=turn, draw="rS y1 y2 y3"
    )
    table.bot = Habitual(table.bot, habit or Habit())
    return table.run(*actions)


@pytest.mark.parametrize(
    ("name", "level"),
    # The Expert weighs this one, as the number kept may be forced out in the next turn.
    [
        each
        for each in product(CASES, list(LEVELS)[1:])
        if each != ("stops a run to keep a number", "expert")
    ],
)
def test_a_level_with_any_habit(name, level):
    *table, good = CASES[name]
    for habit in (None, *HABITS.values()):
        assert sitting(level, *table, habit).choice()[2:] in good


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_run_ends_on_the_colour_that_is_held(level):
    table = sitting(level, "classic", SEVERAL, ["r5 b5 g5 g1 g2 g3", FIVE], ["0 play r5"])
    assert table.choice() == "0 play b5"


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_it_does_not_jump_into_a_hand_that_cannot_go_out(level):
    table = sitting(level, "party", {"finish": "no_wild"}, ["r5 W", "r5 b1", FIVE], ["1 play r5"])
    assert table.bot.jump(table.game.view([0]), table.game.legal(0)) is None


@pytest.mark.parametrize("preset", PRESETS)
def test_the_guest_of_the_manual_plays_them_all(preset, tmp_path, monkeypatch):
    manual = Path(__file__).parents[2].joinpath("docs", "bots.md").read_text("utf-8")
    (tmp_path / "old_guest.py").write_text(re.search("```python\n(.*?)```", manual, re.DOTALL)[1])
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    seats = [bot_class("old_guest:Thrifty")] * 3 + [LEVELS["expert"]]
    for number in range(3):
        assert play_round(PRESETS[preset].changed(ALL_FIVE), seats, 1, number).winner is not None
