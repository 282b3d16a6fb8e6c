"""The game in a real window, with real clicks and key presses."""

import pytest

from game.ui.table.layout import Layout
from tests.window.desktop import GameWindow, play_arguments

DRAW = "y1 y2 y3 y4 y5 y6"
KEYS = {1: "nm", 2: "qw"}


def test_a_click_plays_space_jumps_in_and_u_shouts(display, unno_home):
    # Everything waits for this seat: the bot cannot follow, and its hold is long enough.
    position = {
        "preset": "cut-in",
        "hands": ["r5 r5 g1", "b1 b2 b3"],
        "discard": "r3",
        "draw": DRAW,
    }
    (unno_home / "settings.json").write_text(
        '{"format": "unno-settings", "version": 1, "timing": "untimed"}'
    )
    arguments = play_arguments(unno_home, position, "human,normal")
    with GameWindow(display, unno_home, arguments) as window:
        assert window.insist(lambda: window.click(780, 800)) == "0 play r5"
        window.keys("space", "u")
        assert [window.next_action(), window.next_action()] == ["0 play r5", "0 uno"]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_three_people_race_for_a_jump_and_for_a_catch(display, unno_home, order):
    first, second = order
    position = {
        "preset": "party",
        "hands": ["r+2 g1", "r+2 b1 b2", "r+2 b3 b4"],
        "options": {"stacking": "off"},
        "discard": "r3",
        "draw": DRAW,
    }
    arguments = play_arguments(unno_home, position, "human,human,human", "--table", "open")
    card = Layout((1600, 900), 3, 0, (1, 2), range(3)).hand(2)[0]
    with GameWindow(display, unno_home, arguments) as window:
        assert window.insist(lambda: window.click(card.x - 40, card.y)) == "0 play r+2"
        window.keys(KEYS[first][0], KEYS[second][0], KEYS[second][1], KEYS[first][1])
        actions = [window.next_action() for _ in range(4)]
        assert actions[0] == f"{first} play r+2"
        assert [each for each in actions if "catch" in each] == [f"{second} catch 0"]
