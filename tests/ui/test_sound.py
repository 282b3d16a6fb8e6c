"""What is heard, and when the game rests."""

from pathlib import Path

import pygame
import pytest

from game.ui.kit import sound
from game.ui.kit.director import RESTS_AFTER
from game.ui.kit.scene import Scene
from game.ui.kit.sound import LAYERS

SAMPLES = {}  # of each file, decoded once


@pytest.fixture
def heard(monkeypatch):
    """The names of the effects that the mixer is asked to play aloud."""
    heard, sound = [], pygame.mixer.Sound

    class Overheard(sound):
        def __init__(self, file=None, **source):
            if file and file.name not in SAMPLES:
                SAMPLES[file.name] = sound(file).get_raw()
            super().__init__(**source or {"buffer": SAMPLES[file.name]})
            self.name = file and Path(file.name).stem.rpartition("-")[0]

        def play(self):
            if self.get_volume():
                heard.append(self.name)
            return super().play()

    monkeypatch.setattr(pygame.mixer, "Sound", Overheard)
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    yield heard
    pygame.mixer.quit()


def start_sound(player):
    player.director.chores.append(player.director.speaker.load())
    player.until(lambda: not player.director.chores)
    player.wait(50)


@pytest.fixture
def listener(player, heard):
    start_sound(player)
    return player


def channels():
    return {layer: pygame.mixer.Channel(number) for number, layer in enumerate(LAYERS)}


def has_music():
    return any(channel.get_busy() for channel in channels().values())


def audible():
    return {layer for layer, channel in channels().items() if channel.get_volume()}


def is_awake():
    """Music and display agree, or this fails."""
    assert has_music() != pygame.display.get_allow_screensaver()
    return has_music()


def test_menus_cards_shouts_and_refusals_are_heard(listener, heard):
    listener.press("down")
    assert heard == ["move"]
    listener.sit("classic", "human,easy", ["r5 g1", "b1 b2 b3"], discard="r3")
    for act, name in (
        (lambda: listener.click_card("g1"), "refuse"),
        (lambda: listener.click_card("r5"), "play"),
        (lambda: listener.press("uno"), "uno"),
    ):
        heard.clear()
        act()
        listener.wait(400)
        assert name in heard
    listener.until(lambda: "draw" in heard)


@pytest.mark.parametrize("setting", [{"mute": True}, {"sound_volume": 0}])
def test_no_effect_is_heard_when_they_are_off(listener, heard, setting):
    listener.change(**setting)
    listener.press("down")
    assert heard == []


def test_minimising_pauses_the_match_and_rests_until_the_window_is_back(listener):
    listener.sit("classic", "human,easy")
    assert is_awake()
    listener.send(pygame.WINDOWMINIMIZED)
    listener.change(music_volume=7)
    assert listener.showing == "Pause" and not is_awake()
    listener.send(pygame.WINDOWRESTORED)
    assert is_awake()


def test_a_long_pause_rests_until_the_next_press(listener):
    listener.sit("classic", "human,easy").press("pause")
    listener.wait(RESTS_AFTER - 1000, 1000)
    assert is_awake()
    listener.wait(2000, 1000)
    assert not is_awake()
    listener.pad("DPAD_DOWN")
    assert is_awake()


def test_a_scene_that_keeps_awake_rests_only_when_minimised(listener):
    listener.director.push(scene := Scene())
    scene.keeps_awake = True
    listener.wait(3 * RESTS_AFTER, RESTS_AFTER // 2)
    assert is_awake()
    listener.send(pygame.WINDOWMINIMIZED)
    assert not is_awake()


def test_waking_starts_no_music_that_is_off(listener):
    listener.send(pygame.WINDOWMINIMIZED)
    listener.change(music_volume=0)
    listener.send(pygame.WINDOWRESTORED)
    assert not has_music()


@pytest.mark.parametrize("setting", [{"mute": True}, {"music_volume": 0}])
def test_the_music_stops_when_it_is_turned_off(listener, setting):
    assert has_music()
    listener.change(**setting)
    listener.wait(50)
    assert not has_music()


def test_the_music_follows_the_tension_and_is_calm_in_a_menu(listener):
    calm = {"bass", "piano", "tune", "brushes"}
    listener.sit("classic", "human,easy", ["rS rR g1", "b1 b2 b3"], discard="r3").wait(1000)
    assert audible() == calm
    listener.click_card("rS")
    listener.wait(3000, 100)
    assert audible() == calm | {"pulse"}
    listener.press("uno")
    listener.click_card("rR")
    listener.wait(3000, 100)
    assert audible() == calm - {"tune"} | {"pulse", "heart"}
    listener.press("pause")
    listener.wait(3000, 100)
    assert audible() == calm


def test_the_music_tells_nothing_while_a_hand_is_lifted(listener):
    listener.sit("official", "human,human", ["rS g1 g2", "b1 b2 b3"], discard="r3").press("jump")
    listener.wait(1500)
    listener.click_card("rS")
    listener.wait(1500)
    assert listener.scene.picture.tension == 1 and "pulse" not in audible()


def test_a_stacked_debt_has_a_sound_of_its_own(listener, heard):
    hands = ["r+2 g1 g2 g3", "r+2 b1 b2 b3"]
    listener.sit("cut-in", "human,human", hands, table="open", discard="r3").click_card("r+2", 0)
    listener.wait(3000, 100)
    listener.click_card("r+2", 1)
    listener.wait(1000, 100)
    assert [name for name in heard if name in ("debt", "stack")] == ["debt", "stack"]


class Socket:
    """Stands in for the system's audio devices."""

    def __init__(self, monkeypatch):
        self.devices, self.works, self.tries = 0, False, 0
        self._start = pygame.mixer.init
        monkeypatch.setattr(pygame.mixer, "init", self.start)
        monkeypatch.setattr(sound.AudioWatch, "count", lambda _: self.devices)

    def start(self, *arguments, **options):
        self.tries += 1
        if not self.works:
            raise pygame.error("no such audio device")
        self._start(*arguments, **options)


def test_headphones_plugged_in_after_a_silent_start_are_used(player, heard, monkeypatch):
    socket = Socket(monkeypatch)
    start_sound(player)
    player.press("down")
    assert heard == []
    socket.devices, socket.works = 1, True
    player.until(lambda: player.director.speaker.loaded and not player.director.chores)
    player.press("down")
    assert heard == ["move"] and has_music()


def test_a_device_that_will_not_open_is_tried_once(player, heard, monkeypatch):
    socket = Socket(monkeypatch)
    socket.devices = 1
    start_sound(player)
    player.wait(20_000, 500)
    assert socket.tries == 1
