"""The game under a real window manager, with real keyboard layouts."""

import os
import subprocess
import sys

import pytest

from game.records import load_settings
from game.records.settings import LastWindow
from tests.window.desktop import ROOT, GameWindow, eventually, managed_screen, play_arguments

POSITION = {"hands": ["r1 r2 r3 r4 r6", "y1 y2 y3"], "draw": "g1 g2 g3 g4", "discard": "r5"}
SCREEN = (1920, 1080)
Q, Z, ONE, SEMICOLON = 24, 52, 10, 47  # X's numbers for the keys, whatever the layout
LAYOUTS = {
    "gr": "Q Z 1 ;",
    "th": "Q Z 1 ;",
    "in": "Q Z 1 ;",
    "vn": "Q Z 1 ;",
    "fr": "A W 1 M",
    "de": r"Q Y 1 \xf6",
}


@pytest.fixture(scope="module")
def desktop(display):  # `display` sees to it that the tools are there
    with managed_screen() as name:
        yield name


def probe(desktop, home):
    """Its window, once it listens. A last press marks the end of those that it took to tell."""
    window = GameWindow(desktop, home, (), (sys.executable, "-m", "tests.window.probe"), cwd=ROOT)
    window.insist(lambda: window.keys("Escape"))
    window.keys("F2")
    eventually(window.next_action, "F2")
    return window


def test_alt_enter_fills_the_screen_and_no_shortcut_makes_a_move(desktop, unno_home):
    with GameWindow(desktop, unno_home, play_arguments(unno_home, POSITION, "human,easy")) as game:
        before = game.size()
        game.keys("alt+Return")
        eventually(game.size, SCREEN)
        # SDL takes a key that goes up and down within 2 ms for one that is held.
        game.xdotool("key", "--delay", 40, "ctrl+Return", "super+Down", "ctrl+Down", "alt+Return")
        eventually(game.size, before)
        game.keys("Right")
        assert game.insist(lambda: game.keys("Return")) == "0 play r2"


def test_a_held_arrow_repeats_and_a_held_enter_does_not(desktop, unno_home):
    with probe(desktop, unno_home) as window:
        window.xdotool("keydown", "Return", "sleep", 1, "keyup", "Return", "keydown", "Left")
        try:
            heard = [window.next_action() for _ in range(4)]
        finally:
            window.xdotool("keyup", "Left")
    assert heard == ["Enter", "left", "left again", "left again"]


def test_the_window_opens_again_at_the_size_that_it_had(desktop, unno_home):
    with probe(desktop, unno_home) as window:
        window.resize(1234, 700)
        window.keys("F11")  # leaving from full screen keeps the size beneath it
        eventually(window.size, SCREEN)
    with probe(desktop, unno_home) as window:
        eventually(window.size, SCREEN)
        window.keys("F11")
        eventually(window.size, (1234, 700))


def test_a_maximised_window_opens_maximised(desktop, unno_home):
    def click_title_twice(window):
        left, top, width, _ = window.area()
        window.xdotool("mousemove", left + width // 2, top - 8, "click", "--repeat", 2, 1)

    with probe(desktop, unno_home) as window:
        click_title_twice(window)
        eventually(lambda: window.size()[0], SCREEN[0])
    assert load_settings()[0].window == LastWindow(1600, 900, maximised=True)
    with probe(desktop, unno_home) as window:
        eventually(lambda: window.size()[0], SCREEN[0])
        click_title_twice(window)
        eventually(window.size, (1600, 900))
    assert load_settings()[0].window == LastWindow(1600, 900)


def test_the_system_is_told_to_open_no_keyboard_over_ours(desktop, unno_home):
    with probe(desktop, unno_home) as window:
        window.keys("Tab")
        assert window.next_action() == "0"


def test_every_key_has_a_label_that_can_be_drawn(desktop, unno_home):
    def use(layout):
        subprocess.run(["setxkbmap", layout], env=os.environ | {"DISPLAY": desktop}, check=True)

    with probe(desktop, unno_home) as window:
        try:
            for layout, labels in LAYOUTS.items():
                use(layout)
                window.keys(Q, Z, ONE, SEMICOLON, "F1")
                assert [window.next_action() for _ in range(5)] == [*labels.split(), "[]"], layout
        finally:
            use("us")
