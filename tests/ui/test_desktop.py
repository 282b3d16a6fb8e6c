"""Full screen, the window's size, and floods of messages."""

import json
import os
from pathlib import Path

import pygame
import pytest

from game.records import load_settings
from game.records.settings import LastWindow
from game.ui import launch
from game.ui.kit.toasts import SHOWN_FOR
from game.ui.kit.window import SMALLEST
from tests.ui.player import Player

RELEASED = Path(__file__).parents[1] / "records" / "files"
DESKTOP = (1920, 1080)


@pytest.fixture
def windows(monkeypatch, request):
    """SDL's own windows, on a desktop that can refuse full screen."""

    class Fussy(pygame.Window):
        refuses = False

        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            request.addfinalizer(self.destroy)  # or its last events would reach a later test

        def set_fullscreen(self, desktop):
            self._ask()
            super().set_fullscreen(desktop)

        def set_windowed(self):
            self._ask()
            super().set_windowed()

        def _ask(self):
            if self.refuses:
                raise pygame.error("refused")

    monkeypatch.setattr(os, "environ", dict(os.environ))  # a window sets SDL's hints there
    monkeypatch.setattr(pygame, "Window", Fussy)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [DESKTOP])
    return Fussy


def store(home, **values):
    label = {"format": "unno-settings", "version": 1}
    (home / "settings.json").write_text(json.dumps(label | values))


def toasts(player):
    return [str(each) for each in player.director.toasts]


def test_a_refused_full_screen_stays_in_the_window_and_says_so_each_time(windows):
    windows.refuses = True
    player = Player(screen=launch.open_window())
    for _ in range(2):
        player.press("fullscreen")
        assert player.reads("refused full screen") and not load_settings()[0].fullscreen
        player.wait(SHOWN_FOR + 1000, 1000)
    windows.refuses = False
    player.press("fullscreen")
    assert load_settings()[0].fullscreen and not toasts(player)
    windows.refuses = True
    player.press("fullscreen")
    assert player.reads("refused to leave") and load_settings()[0].fullscreen


def test_full_screen_refused_at_launch_opens_the_title_in_a_window(windows, unno_home):
    windows.refuses = True
    store(unno_home, fullscreen=True)
    player = Player(screen=launch.open_window())
    assert player.showing == "Title" and player.reads("refused full screen")
    assert not player.app.settings.fullscreen


@pytest.mark.parametrize(
    ("last", "size"),
    [((1234, 700), (1234, 700)), ((3000, 1500), (1600, 900)), ((5, 5), SMALLEST)],
    ids=["as it was", "from a larger screen", "too small"],
)
def test_the_window_opens_at_its_last_size_where_that_fits(windows, unno_home, last, size):
    store(unno_home, window={"width": last[0], "height": last[1]})
    assert launch.open_window().surface.size == size


@pytest.mark.parametrize("bad", [{"width": 0, "height": 700}, {"width": 1200}, "large", [1, 2]])
def test_a_bad_window_size_falls_back_alone_and_is_named(windows, unno_home, bad):
    store(unno_home, window=bad, speed="fast")
    player = Player(screen=launch.open_window())
    assert (player.director.paint.pixels, player.app.settings.speed) == ((1600, 900), "fast")
    assert "window" in toasts(player)[0]


def test_the_size_joins_a_settings_file_of_version_1_and_all_else_stays(unno_home):
    released = (RELEASED / "settings-1.json").read_text("utf-8")
    (path := unno_home / "settings.json").write_text(released, "utf-8")
    before, _ = load_settings()
    Player().change(window=LastWindow(1234, 700, maximised=True))
    before.window = LastWindow(1234, 700, maximised=True)
    assert load_settings() == (before, [])
    assert json.loads(path.read_bytes())["keys"] == json.loads(released)["keys"]


@pytest.mark.parametrize("file", [Path(__file__), RELEASED / "match-1.jsonl"])
def test_thirty_files_dropped_together_get_one_message(player, file):
    for _ in range(30):
        player.post(pygame.DROPFILE, file=str(file))
    player.director.frame()
    assert toasts(player) == ["That was 30 files. Drop one match file at a time."]
    assert player.showing == "Title"


def test_thirty_wrong_files_one_by_one_are_over_in_half_a_minute(player, tmp_path):
    for number in range(30):
        (path := tmp_path / f"photo-{number}.jpg").write_text("no match")
        player.send(pygame.DROPFILE, file=str(path))
    assert "photo-29.jpg" in toasts(player)[-1]
    player.wait(30_000, 250)
    assert toasts(player) == []


def test_thirty_bad_settings_are_one_example_and_a_count(unno_home):
    store(unno_home, **{f"nonsense{number}": 1 for number in range(30)})
    example, rest = toasts(Player())
    assert "nonsense0" in example and rest.startswith("29 more settings")
