"""No play is lost in silence."""

import errno
import os
import shutil
from functools import partial

import pygame
import pytest

from game.records import load, load_settings
from game.ui import launch
from tests.records.samples import FILES
from tests.records.stored import list_matches
from tests.ui.player import Player

HANDS = ["r5 r6 r7 r8 r9 g1", "r1 r2 r4 r4 r1 b1"]


@pytest.fixture
def disk(monkeypatch):
    class Disk:
        is_full = False

    def unless_full(real, *arguments):
        if Disk.is_full:
            raise OSError(errno.ENOSPC, "full")
        return real(*arguments)

    for name in ("write", "replace"):
        monkeypatch.setattr(os, name, partial(unless_full, getattr(os, name)))
    return Disk


def a_turn(player):
    player.until(lambda: player.sight.mover == 0, step=250)
    player.wait(500)
    player.press("confirm")
    player.wait(100)


def saved(player):
    return [str(step.action) for step in load(list_matches(0, 1)[0].path).rounds[0].steps]


def test_each_time_the_disk_fills_the_table_shows_it_until_there_is_room_again(player, disk):
    player.sit("classic", "human,random", HANDS, discard="r3")
    a_turn(player)
    for _ in range(2):
        disk.is_full = True
        a_turn(player)
        assert player.reads("Not saved") and player.reads("the disk is full")
        disk.is_full = False
        player.wait(15_000, 500)
        assert not player.reads("Not saved") and not player.reads("the disk is full")
        assert saved(player) == player.log


@pytest.mark.parametrize("by_the_window", [False, True])
def test_leaving_says_first_that_something_is_unsaved(player, disk, by_the_window):
    player.sit("classic", "human,random", HANDS, discard="r3")
    a_turn(player)
    disk.is_full = True
    a_turn(player)
    player.press("pause")
    player.send(pygame.QUIT) if by_the_window else player.choose("Save and leave")
    player.choose("Try again")
    assert player.director.running and player.reads("could not be saved")
    disk.is_full = False
    player.choose("Try again")
    assert saved(player) == player.log
    assert not player.director.running if by_the_window else player.showing == "Title"


def test_a_setting_that_was_changed_on_a_full_disk_is_saved_once_there_is_room(player, disk):
    disk.is_full = True
    player.choose("Settings", "High contrast")
    player.wait(12_000, 100)
    disk.is_full = False
    player.wait(6_000, 100)
    assert load_settings()[0].high_contrast


def test_a_setting_that_is_still_unsaved_is_saved_at_quit(disk, monkeypatch):
    def change_and_quit(app):
        disk.is_full = True
        with app.changing() as settings:
            settings.mute = True
        disk.is_full = False
        app.director.stop()

    monkeypatch.setattr(pygame, "quit", pygame.display.quit)  # later tests need its fonts
    launch.run(change_and_quit)
    assert load_settings()[0].mute


def test_continue_offers_to_go_on_from_the_last_good_line_in_a_copy(unno_home):
    (unno_home / "matches").mkdir(parents=True)
    damaged = shutil.copy(FILES / "zero-hole.jsonl", unno_home / "matches" / "20260101.jsonl")
    player = Player()
    player.choose("Continue")
    assert player.reads("Cannot read")
    player.choose("Go on", "Resume")
    assert player.showing == "MatchScene" and len(list_matches(0, 9)) == 2
    assert damaged.read_bytes() == (FILES / "zero-hole.jsonl").read_bytes()
    player.director.close()


@pytest.fixture
def guest(tmp_path, monkeypatch):
    source = "from game.bots import Bot\nclass Odd(Bot):\n def choose(self, view, moves): return {}"
    monkeypatch.chdir(tmp_path)
    return lambda module, answer: (tmp_path / f"{module}.py").write_text(source.format(answer))


def test_a_guest_that_fails_at_the_table_gets_one_line_and_the_match_goes_on(player, guest):
    guest("failing", "1 / 0")
    player.sit("classic", "human,failing:Odd", HANDS, discard="r3")
    a_turn(player)
    player.until(lambda: len(player.log) == 2)
    assert player.reads("ZeroDivisionError") and player.reads("from here")


def test_continue_says_that_a_guests_seat_goes_to_a_normal_bot(player, guest):
    guest("sound", "moves[0]")
    player.sit("classic", "human,sound:Odd", HANDS, discard="r3")
    a_turn(player)
    player.press("pause")
    player.choose("Save and leave", "Continue")
    assert player.reads("sound:odd comes only from the command line")
