"""Shortcuts of the system, held keys, and swipes."""

import pygame
import pytest

from game.ui.kit.devices import REPEAT_AFTER, REPEAT_EVERY, ButtonPress, Wheel
from game.ui.kit.scene import Scene
from game.ui.shell.name_entry import NameEntry

SYSTEM = ("LALT", "RALT", "LCTRL", "RCTRL", "LGUI", "RGUI")


class Keyboard:
    """Posted events leave SDL's idea of which keys are down alone, so this stands in for it."""

    def __init__(self, player):
        self.player, self.state = player, [False] * 512

    def down(self, scancode, mod=0):
        self.state[scancode] = True
        self.player.send(pygame.KEYDOWN, scancode=scancode, mod=mod)

    def up(self, scancode):
        self.state[scancode] = False
        self.player.send(pygame.KEYUP, scancode=scancode)

    def hold(self, scancode, ms, mod=0):
        self.down(scancode, mod)
        self.player.wait(ms, 10)
        self.up(scancode)


@pytest.fixture
def keyboard(player, monkeypatch):
    keyboard = Keyboard(player)
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: tuple(keyboard.state))
    return keyboard


@pytest.fixture
def heard(player):
    scene, heard = Scene(), []
    scene.handle = heard.append
    player.director.push(scene)
    return heard


@pytest.mark.parametrize("modifier", SYSTEM)
def test_no_shortcut_of_the_system_reaches_a_scene(player, keyboard, heard, modifier):
    for scancode in (*player.keys.values(), pygame.KSCAN_KP_ENTER):
        keyboard.hold(scancode, REPEAT_AFTER + 10, getattr(pygame, f"KMOD_{modifier}"))
    assert heard == []


def test_shift_and_the_locks_make_no_shortcut(keyboard, heard):
    keyboard.down(pygame.KSCAN_U, pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert heard == [ButtonPress("uno", pygame.KSCAN_U)]


@pytest.mark.parametrize("enter", [pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER])
def test_alt_enter_switches_full_screen_and_plays_no_card(player, keyboard, enter):
    player.sit("classic", "human,easy", ["r1 r2 r4", "b1 b2"], discard="r3")
    for expected in (True, False):
        keyboard.hold(enter, 1000, pygame.KMOD_LALT)
        assert player.app.settings.fullscreen is expected
    assert player.log == []
    keyboard.down(enter)
    assert player.log == ["0 play r1"]


def test_alt_enter_does_not_finish_a_name(player, keyboard):
    player.director.push(NameEntry(player.app, "Name", "Ann", (), pytest.fail))
    keyboard.down(pygame.KSCAN_RETURN, pygame.KMOD_RALT)
    assert player.showing == "NameEntry" and player.app.settings.fullscreen


def test_only_arrows_and_backspace_repeat(player, keyboard, heard):
    for scancode in {*player.keys.values(), pygame.KSCAN_BACKSPACE, pygame.KSCAN_KP_ENTER}:
        keyboard.hold(scancode, REPEAT_AFTER)
    repeated = {press.name or press.key for press in heard if press.repeat}
    assert repeated == {"left", "right", "up", "down", pygame.KSCAN_BACKSPACE}


def test_a_held_arrow_waits_then_repeats_until_it_is_let_go(player, keyboard, heard):
    keyboard.hold(pygame.KSCAN_LEFT, REPEAT_AFTER - 10)
    keyboard.hold(pygame.KSCAN_LEFT, REPEAT_AFTER + 2 * REPEAT_EVERY)
    player.wait(1000)
    assert [press.repeat for press in heard] == [False, False, True, True, True]


def test_another_key_ends_the_repeats(player, keyboard, heard):
    keyboard.down(pygame.KSCAN_LEFT)
    keyboard.hold(pygame.KSCAN_RETURN, 1000)
    assert [press.name for press in heard] == ["left", "confirm"]


@pytest.mark.parametrize("scancode", [pygame.KSCAN_BACKSPACE, pygame.KSCAN_LEFT])
def test_a_race_key_on_a_key_that_repeats_is_pressed_once(player, keyboard, heard, scancode):
    keys = player.app.bindings.keys
    jump, left = (
        player.app.bindings.holder(each) for each in (pygame.KSCAN_SPACE, pygame.KSCAN_LEFT)
    )
    keys[jump], keys[left] = scancode, pygame.KSCAN_J
    keyboard.hold(scancode, 1000)
    assert [press.name for press in heard if press.name] == ["jump"]


def test_held_backspace_empties_a_name(player, keyboard):
    names = []
    player.director.push(NameEntry(player.app, "Name", "", (), names.append))
    player.type("Bartholomew")
    keyboard.hold(pygame.KSCAN_BACKSPACE, 1500)
    player.type("Al")
    player.press("confirm")
    assert names == ["Al"]


def turn(player, notches, apart):
    for each in notches:
        player.send(pygame.MOUSEWHEEL, y=each)
        player.wait(apart, apart)


def test_a_swipe_with_its_long_tail_is_one_step(player, heard):
    swipe = [0, -1, -4, -7, -5, -3, -2, *[-1, 0] * 10, *[0] * 20, -1]
    for notches in (swipe, swipe, [-each for each in swipe]):
        turn(player, notches, apart=16)
        player.wait(200)
    assert heard == [Wheel(1), Wheel(1), Wheel(-1)]


def test_each_click_of_a_wheel_is_a_step_and_so_is_a_quick_turn_back(player, heard):
    turn(player, [-1, -1, -1], apart=200)
    turn(player, [-1, 1], apart=50)
    assert heard == [*[Wheel(1)] * 4, Wheel(-1)]
