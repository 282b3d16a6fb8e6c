import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from game.coach import finished
from game.records import Index
from game.solo.progress import work_out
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
    monkeypatch.setattr("game.ui.kit.director.wall_clock", count(step=20).__next__)
    player = Player()
    player.until(lambda: player.widget("Challenges").badge, limit=30_000, step=100)
    assert player.reads("You and the animals")
    player.director.close()
