import subprocess
import sys
from itertools import count
from pathlib import Path

import pygame
import pytest

from game.coach import finished
from game.records import Index
from game.solo.progress import work_out
from game.ui.kit.window import SMALLEST, Display
from game.ui.launch import make_app
from tests.ui.player import Player
from tests.ui.solo import caught_up, fill_folder, stored_tables

FIRST_FRAME = """
import sys
import game.app
from game.ui import launch
assert launch.make_app(launch.open_window()).director.frame()
print(*sys.modules)
"""
BEHIND_THE_TITLE = (
    *("game.bots", "game.live.round", "game.room.room", "game.coach.adviser"),
    *("game.phones.server", "websockets", "asyncio", "qrcode", "psutil"),
    *("game.ui.lobby", "game.ui.play", "game.ui.table.picture"),
)


def test_the_first_frame_loads_no_host_bot_phone_server_or_play_scene():
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], cwd=root, text=True)
    assert "game.ui.menus.title" in loaded.split()
    assert [name for name in loaded.split() if name.startswith(BEHIND_THE_TITLE)] == []


@pytest.fixture
def opened(monkeypatch):
    """The match files that are opened from here on."""
    paths, open_path = [], Path.open

    def noting(path, *how, **more):
        paths.extend([path] * (path.suffix == ".jsonl"))
        return open_path(path, *how, **more)

    monkeypatch.setattr(Path, "open", noting)
    return paths


def test_the_title_opens_no_more_files_with_fifty_matches_than_with_ten(opened):
    stored_tables(1)
    counts = {}
    for matches in (10, 50):
        fill_folder(matches)
        finished(work_out(Index()))
        opened.clear()
        player = caught_up(Player())
        assert player.widget("Challenges").badge
        counts[matches] = len(opened)
        player.director.close()
    assert counts[50] == counts[10] > 0


def test_without_the_index_the_title_is_drawn_and_answers_before_the_matches_are_read(opened):
    stored_tables(1)
    fill_folder(1000)
    opened.clear()
    player = Player()
    player.choose("Settings")
    assert (player.showing, player.app.progress.latest) == ("SettingsPage", None)
    assert len(opened) < 30
    player.director.close()


def test_the_cards_and_the_news_come_even_where_no_frame_has_time_to_spare(monkeypatch):
    stored_tables(1)
    monkeypatch.setattr("game.ui.kit.pace.wall_clock", count(step=20).__next__)
    player = Player()
    player.until(lambda: player.widget("Challenges").badge, limit=30_000, step=100)
    assert player.reads("You and the animals")
    player.director.close()


def settled(player):
    player.until(lambda: not player.director.chores)
    player.wait(1000, 250)
    return player


def frames_drawn(player, ms):
    drawn = 0
    for _ in range(ms // 20):
        player.clock.now += 20
        drawn += player.director.frame()
    return drawn


def labels(player):
    return [str(each.label) for each in player.scene.widgets]


def test_the_first_frame_waits_for_no_animal_and_no_table(player):
    director = make_app(Display(SMALLEST)).director
    director.draw()
    assert not {"stage", "_face"} & {key[0].__name__ for key in director.paint.pictures}
    assert settled(player).reads("Phones, keys or gamepads")


@pytest.mark.parametrize(("is_reduced", "moving", "idle"), [(False, 20, 4), (True, 0, 0)])
def test_the_focus_moves_a_card_and_then_only_eyes_blink(is_reduced, moving, idle):
    player = settled(Player(reduced_motion=is_reduced))
    player.press("right")
    player.director.frame()
    after_a_press = frames_drawn(player, 1000)
    assert after_a_press >= moving and bool(after_a_press) == bool(moving)
    assert frames_drawn(player, 6000) == idle
    player.director.close()


def test_a_first_start_offers_the_tutorial_and_playing_declines_it(player):
    assert labels(player)[:2] == ["Play", "New here? Learn to play"]
    player.press("confirm")
    player.director.unwind()
    assert labels(Player()) == [
        *("Play", "Together", "Challenges"),
        *("How to play", "Records", "Settings", "Quit"),
    ]


def test_an_unfinished_match_is_one_press_away(player):
    player.sit("party", "human,easy", ["r5 g1 g2", "b1 b2"], discard="r3").press("confirm")
    player.director.unwind()
    player.wait(500, 250)
    assert labels(player)[:2] == ["Continue", "Play"] and player.reads("Party  ·  Round 1")
    player.press("confirm")
    player.choose("Resume")
    assert player.view.top.name == "r5"


def test_todays_deal_is_new_until_it_is_dealt(player):
    assert str(caught_up(player).widget("Challenges").badge) == "6 new today"
    player.choose("Challenges", "Daily deal")
    caught_up(player).choose("Deal")
    player.director.unwind()
    assert str(caught_up(player).widget("Challenges").badge) == "5 new today"


def test_a_pointer_that_the_window_opens_under_takes_the_focus_only_once_it_moves(player):
    for x, focused in ((800, "Play"), (800, "Play"), (804, "Together")):
        player.mouse(pygame.MOUSEMOTION, (x, 450))
        assert str(player.scene.focused.label) == focused
