"""Several people: joining, fair races, pads that come and go, and keys."""

import ctypes
from collections import Counter

import pygame
import pytest

from game.live.sight import Stopped
from game.records import load_settings
from game.rules import PRESETS, parse_action
from game.rules.notation import parse_position
from game.seats.line_up import Keys
from game.ui.kit.sdl import sdl
from game.ui.shell.controls import Device

LB, RB = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER


class VirtualPads:
    """Pads plugged into SDL itself, so that its own order of reading them is under test."""

    def __init__(self, player, count):
        self.player, self.sdl = player, sdl()
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        player.director.devices.pads.start()
        indices = [self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0) for _ in range(count)]
        self.sticks = [ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index)) for index in indices]
        player.director.frame()
        self.ids = list(player.director.devices.pads)

    def tap(self, button, *pads):
        for down in (1, 0):
            for pad in pads:
                self.sdl.SDL_JoystickSetVirtualButton(self.sticks[pad], button, down)
            self.player.director.read_input()

    def unplug(self, index):
        self.sdl.SDL_JoystickDetachVirtual(index)
        self.player.director.frame()


@pytest.fixture
def pads(player):
    pads = VirtualPads(player, 3)
    yield pads
    for _ in range(pygame.joystick.get_count()):
        pads.unplug(0)


def new_race(player, start):
    """Deal the same position again, without the cost of drawing it."""
    player.match.deal(start)
    player.room._settle()
    player.scene.sync()
    player.act(parse_action("0 play r5", len(start.hands)))


def racing_table(player, seats):
    hands = ["r5 r5 g1 g2", *["r5 g1 g2"] * (seats - 1)]
    rules = PRESETS["cut-in"]
    start = parse_position({"hands": hands, "discard": "r3"}, rules)
    player.sit_at("cut-in", rules, ",".join(["human"] * seats), start, table="open")
    return player.scene, start


@pytest.mark.parametrize("gap", [None, 1, 17], ids=["in one frame", "1 ms", "17 ms"])
def test_of_any_two_seats_the_earlier_key_wins(player, gap):
    _, start = racing_table(player, 10)
    zigzag = (0, 1, 9, 2, 8, 3, 7, 4, 6, 5)  # turned ten ways, it has each seat follow each other
    for turn in range(10):
        new_race(player, start)
        player.log.clear()
        for seat in (order := [(each + turn) % 10 for each in zigzag]):
            player.post(pygame.KEYDOWN, scancode=player.keys[f"jump {seat + 1}"])
            if gap:
                player.clock.now += gap
                player.director.read_input()
        player.director.read_input()
        assert player.log == [f"{seat} play r5" for seat in order]


def test_pads_pressed_in_the_same_pump_come_first_equally_often(player, pads, monkeypatch):
    heard = []
    monkeypatch.setattr(player.director, "dispatch", heard.append)
    for _ in range(600):
        pads.tap(LB, 0, 1, 2)
    firsts = Counter(press.pad for press in heard[::3])
    assert len(heard) == 1800 and len(firsts) == 3
    assert all(160 < count < 240 for count in firsts.values())


def test_any_pad_can_win_a_tie(player, pads):
    scene, start = racing_table(player, 3)
    for seat in range(3):
        scene.client.press("keys", seat, Keys(seat + 1, pad=seat + 1))
    winners = set()
    for _ in range(20):
        new_race(player, start)
        player.log.clear()
        pads.tap(LB, 0, 1, 2)
        winners.add(player.log[0])
    assert len(winners) == 3


def test_people_join_with_a_key_pair_or_a_pad_and_see_it_on_their_plate(player, pads):
    player.choose("Together")
    player.press("jump 1")
    pads.tap(RB, 1)
    player.press("uno 3")
    player.choose("Add a bot", "Deal")
    assert [plate.keys for plate in player.scene.plates] == [
        ("Z", "X"),
        ("LB", "RB"),
        ("Q", "W"),
        None,
    ]
    assert player.sight.places == ("covered", "covered", "covered", None)


def test_a_pad_stays_its_persons_on_play_again_and_on_continue_they_are_asked(player, pads):
    player.choose("Together")
    player.press("jump 1")
    pads.tap(RB, 1)
    player.choose("Deal")
    player.press("pause")
    player.choose("End the match", "End the match")
    player.wait(100)
    player.choose("Play again")
    assert player.scene.devices[1] == Device("pad", pads.ids[1])
    player.until(
        lambda: (player.press("jump", "confirm", "down"), player.match.round.steps)[1],
        step=500,
    )
    player.director.unwind()
    pads.unplug(1)
    player.choose("Continue")
    assert player.reads("Player 2's gamepad is unplugged")
    pads.tap(LB, 0)
    player.choose("Resume", "Resume")
    assert player.scene.devices[1] == Device("pad", pads.ids[0])


def test_losing_a_seated_pad_pauses_and_offers_keys_or_another_pad(player, pads):
    scene, _ = racing_table(player, 2)
    scene.devices[1] = Device("pad", pads.ids[2])
    pads.unplug(2)
    assert player.reads("Player 2's gamepad is unplugged") and player.reads("Keys N and M")
    assert scene.sight.phase == Stopped()
    pads.tap(LB, 0)
    pads.tap(pygame.CONTROLLER_BUTTON_A, 0)
    assert (player.scene, scene.devices[1]) == (scene, Device("pad", pads.ids[0]))


def test_a_jumper_names_the_colour_on_its_own_pad_and_no_other(player, pads):
    hands = ["W+4 g1 g2", "b1 b2", "W+4 g1 g2"]
    player.sit("cut-in", "human,human,human", hands, table="open", discard="r3")
    player.scene.devices.update({1: Device("pad", pads.ids[1]), 2: Device("pad", pads.ids[2])})
    player.click_card("W+4")
    player.click_colour("g")
    pads.tap(LB, 2)
    player.wait(300)
    pads.tap(pygame.CONTROLLER_BUTTON_DPAD_UP, 1)
    pads.tap(pygame.CONTROLLER_BUTTON_DPAD_LEFT, 2)
    assert player.log[2:] == ["2 play W+4", "2 colour b"]


def test_the_loser_sees_the_margin_and_a_pressed_key_lights_up(player):
    player.sit(
        "cut-in",
        "human,human,human",
        ["r5 g1 g2", "r1 b2 b3", "r5 b1 b2"],
        table="open",
        discard="r3",
    )
    player.click_card("r5")
    player.wait(600)
    player.click_card("r1", 1)
    player.wait(80, 40)
    player.press("jump 3")
    player.wait(300)
    drawn = [key[1][0] for key in player.director.paint.pictures if key[0].__name__ == "badge"]
    assert "Too slow by 80 ms" in drawn
    assert player.scene.plates[2].lit[0] > 0 == player.scene.plates[1].lit[0]


def test_a_handover_costs_one_press(player):
    player.sit("classic", "human,human", ["r5 g1 g2", "r1 b2 b3"], discard="r3")
    for name, played in (("Player 1", "0 play r5"), ("Player 2", "1 play r1")):
        player.until(lambda name=name: player.prompt().startswith(f"{name}, your turn"))
        player.press("jump")
        player.wait(450)
        player.press("confirm")
        assert player.log[-1] == played


@pytest.mark.parametrize("name", ["Zoë", "Борис", "שרה", "ليلى", "{0} %s ../a", "W" * 24])
def test_any_name_that_the_font_has_is_kept_and_fitted(player, name):
    player.choose("Play", "You", "Rename")
    player.type(name)
    player.press("confirm")
    player.choose("Done", "Deal")
    player.wait(300)
    items, lines = player.texts()
    widths = [items[index][0].width for index, line in lines if line[0] == name]
    assert widths and max(widths) < 190 * player.director.paint.scale


def test_a_taken_name_is_refused(player):
    player.choose("Play", "You", "Rename")
    player.type("fox")
    player.press("confirm")
    assert player.reads("That name is taken")


def test_a_name_can_be_typed_by_mouse(player):
    player.choose("Play", "You", "Rename", "Z", "o", "é", "x", "Delete", "Done")
    assert player.scene.screen.line_up.seats[0].name == "Zoé"


def test_a_key_can_be_rebound_and_a_clash_is_refused_by_name(player):
    player.choose("Settings", "Keys", "Show cards, or JUMP")
    player.press(pygame.KSCAN_N)
    assert player.reads("N is already the key for “JUMP, player 2”")
    player.choose("Show cards, or JUMP")
    player.press(pygame.KSCAN_LSHIFT)
    assert player.reads("cannot be game keys")
    player.choose("Show cards, or JUMP")
    player.press(pygame.KSCAN_Y)
    assert load_settings()[0].keys == {"jump": pygame.KSCAN_Y}
    player.sit("cut-in", "human,normal", ["r5 r5 g1 g2", "b1 b2"], discard="r3")
    player.press("confirm", pygame.KSCAN_SPACE, pygame.KSCAN_Y)
    assert player.log == ["0 play r5", "0 play r5"]


def test_the_key_test_shows_what_the_keyboard_dropped(player):
    player.choose("Settings", "Keys", "Key test")
    player.press("jump 1", "jump 2", "jump 4")
    player.wait(800)
    assert player.scene.dropped == [Device("pair", 3)] and player.reads("missed")
    player.press("jump 1", "jump 2", "jump 3", "jump 4")
    assert player.reads("Every key works")
