"""The clock and stand-ins on the big screen, and what a phone is sent of them."""

import pygame
import pytest

from game.phones.messages import TimeLeft
from game.records import load
from game.ui.play.replay import Replay
from tests.ui.handset import seated

FILLER, REDS = "b1 b2 b3 b4", "r1 r2 r4 r6 r7 r8"


def stood_in(player):
    return [seat for seat, plate in enumerate(player.scene.plates) if plate.stand_in]


def test_the_ring_counts_down_and_ticks_and_the_log_and_the_replay_name_the_bot(player):
    heard = []
    player.sit("classic", "human,normal", ["r5 g1 g2", FILLER], discard="r3")
    player.director.speaker.play = lambda name, variation=None: heard.append(name)
    player.set_clock(10)
    player.wait(1500, 500)
    assert "9" in [line[0] for _, line in player.texts()[1]]
    assert not player.director.frame() and "clock" not in heard
    player.wait(9000, 500)
    assert heard.count("clock") == 5 and player.log == ["0 play r5"]
    player.wait(100)
    assert player.reads("Time is up") and player.reads("Your bot played red 5")
    player.director.push(Replay(player.app, load(player.match.recorder.path)))
    player.wait(2000, 250)
    assert player.reads("Your bot played red 5")


@pytest.mark.parametrize("table", ["open", "covered"])
def test_the_seats_stay_where_they_are_and_a_persons_own_key_brings_them_back(player, table):
    hands = ["r3 g1 g2", REDS, FILLER]
    player.sit("cut-in", "human,human,normal", hands, table=table, discard="r3", turn=1)
    stations = player.scene.picture.layout.stations
    player.stand_in(0)
    assert player.scene.picture.layout.stations == stations and player.reads("Bot plays")
    assert player.sight.alone is None
    player.press("uno 2", "left")
    assert stood_in(player) == [0]
    player.press("jump 1", "jump 1")
    player.wait(500, 250)
    assert (stood_in(player), player.log, player.sight.benches[0]) == ([], [], 0)
    assert player.scene.picture.layout.stations == stations


def test_a_click_on_their_plate_brings_somebody_back(player):
    player.sit("classic", "human,human", [REDS, FILLER], table="open", discard="r3")
    player.stand_in(1)
    player.click(player.scene.picture.layout.plates[1].center)
    assert stood_in(player) == []


def test_any_key_brings_a_lone_person_back_and_plays_no_card(player):
    player.sit("classic", "human,normal", [REDS, "r5 r9 r0 r3"], discard="r3")
    player.stand_in(0)
    player.until(lambda: len(player.log) == 4, step=300)
    assert player.reads("Press any key")
    player.press("confirm")
    player.wait(450, 450)
    player.press("confirm")
    assert (stood_in(player), len(player.log)) == ([], 4)


def test_a_persons_own_key_ends_the_pause_of_a_table_of_stand_ins(player):
    many = " ".join([FILLER, REDS] * 3)
    player.sit("classic", "human,human", [many, many], discard="r3")
    player.stand_in(0)
    player.stand_in(1)
    player.wait(22_000, 2000)
    assert player.reads("only bots are playing")
    player.press("uno 2")
    assert stood_in(player) == [0]


@pytest.mark.parametrize("touch", ["left", "uno 1", "mouse", "uno 2"])
def test_no_stand_in_is_offered_for_somebody_who_is_busy_with_their_hand(player, touch):
    player.sit("classic", "human,human", [REDS, FILLER], table="open", discard="r3")
    player.wait(40_000, 10_000)
    if touch == "mouse":
        player.mouse(pygame.MOUSEMOTION, player.spot_of("r2"))
    else:
        player.press(touch)
    player.wait(10_000, 5000)
    assert player.reads("Waiting for Player 1") == (touch == "uno 2")


def test_a_phone_is_sent_its_own_time_once_and_again_after_a_reload_or_a_pause(player):
    mum, dad = seated(player, "classic", "phone,phone", [REDS, FILLER], discard="r3")
    player.set_clock(10)
    mum.settle()
    sent = len(mum.link.sent[mum.socket])
    player.wait(4000, 1000)
    assert len(mum.link.sent[mum.socket]) == sent and not dad.heard(TimeLeft)
    mum.leave()
    mum.connect().tap("Pause").tap("Resume").play("r1")
    told = [(each.left, each.is_running) for each in mum.heard(TimeLeft)]
    assert told == [(6000, True), (6000, False), (6000, True), (0, False)]


def test_no_stand_in_is_offered_for_a_phone_that_is_being_touched(player):
    mum, dad = seated(player, "classic", "phone,phone", [REDS, FILLER], discard="r3", turn=1)
    player.wait(50_000, 10_000)
    assert "Let a bot play for Dad" in mum.commands
    dad.link.touch(dad.socket)
    assert "Let a bot play for Dad" not in mum.commands
