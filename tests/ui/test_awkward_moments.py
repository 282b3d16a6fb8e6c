"""Phones that come, go and tap while the table is busy with something else."""

import pytest

from game.live.sight import SCREEN
from game.phones.messages import Press, Results, Table
from tests.records.stored import list_matches
from tests.ui.handset import Handset, seated

FILLER = "b1 b2 b3 b4"
QUICK = {"uno": "auto"}
ONE_ROUND = {"length": "rounds", "target": 1}


def mum_has_gone_out(player, seats="phone,normal", **options):
    hands = ["r5", *[FILLER] * seats.count(",")]
    mum, *_ = seated(player, "classic", seats, hands, discard="r3", options=QUICK | options)
    mum.play("r5")
    player.until(lambda: player.showing == "RoundScores", step=500)
    player.wait(5000, 1000)
    return mum


def allow(player):
    if player.showing != "QuestionPage":
        player.choose(str(player.scene.screen.offer("open-request").label))
    player.choose("Let in")


def totals(player):
    sitting = player.match
    names = (seat.name for seat in sitting.line_up.seats)
    return dict(zip(names, sitting.scores.totals, strict=True))


# The lobby, in the middle of a match


def test_a_latecomer_with_a_promise_keeps_their_name_and_is_offered_no_second_seat(player):
    seated(player, "classic", "phone,normal")
    eve = Handset(player, "Eve").tap("Join from the next round")
    player.press("pause")
    allow(player)
    player.press("pause")
    player.choose("Who is playing")
    assert eve.commands == []
    player.choose("Back")
    eve.leave()
    assert eve.connect().screen.name == "Eve"


def test_people_keep_their_faces_when_they_change_places_or_somebody_leaves(player):
    mum_has_gone_out(player, "phone,phone,phone")
    before = {str(plate.name): plate.face for plate in player.director.scenes[1].plates}
    player.choose("Change the table", "Mum", "Remove", "Dad", "Sit later", "Done", "Deal")
    assert [plate.face for plate in player.scene.plates] == [before["Gran"], before["Dad"]]


def test_a_name_that_a_phone_took_while_it_was_being_typed_is_not_dealt_twice(player):
    player.choose("Together", "Switch phones on", "Add a person", "Player 1", "Rename")
    player.type("Ann")
    Handset(player, "Ann")
    player.choose("Done")
    assert player.reads("That name is taken")
    assert [seat.name for seat in player.room.screen(SCREEN).line_up.seats] == ["Player 1", "Ann"]


# Requests


@pytest.mark.parametrize("wish", ["Take the seat of Fox", "Join from the next round"])
def test_a_lone_persons_hand_is_covered_once_a_phone_plays_against_it(player, wish):
    player.sit("classic", "human,normal", ["r5", FILLER], discard="r3", options=QUICK)
    player.app.phones.switch_on()
    Handset(player, "Eve").tap(wish)
    player.press("pause")
    allow(player)
    if "phone" not in player.sight.places:
        player.act(player.view.legal[0])
        player.scene.sync()
        player.until(lambda: player.showing == "RoundScores", step=500)
        player.scene.go_on()
    assert "phone" in player.sight.places and player.view.hands == {}


def test_a_new_phone_for_an_old_seat_is_not_told_the_whole_round_again(player):
    mum, _ = seated(player, "classic", "phone,phone", ["r5 g1 g2", FILLER], discard="r3")
    mum.play("g1").play("r5").leave()
    other = Handset(player, "Mum")
    player.press("pause")
    allow(player)
    assert isinstance(other.screen, Table) and other.signals() == []
    assert other.told() == ["Your cards are now on this phone"]


# Undoing and ending


def test_a_last_card_that_comes_as_the_match_is_ended_wins_nothing(player):
    (mum,) = seated(player, "classic", "phone,normal", ["r5", FILLER], discard="r3", options=QUICK)
    before = mum.screen
    player.press("pause")
    player.choose("End the match")
    player.scene.widgets[1].activate()
    mum.play("r5", on=before)
    assert isinstance(mum.screen, Results)
    assert player.log == [] and mum.screen.outcome == "open" and not list_matches(0, 1)


# The same round, with another line-up


def test_a_change_of_keys_does_not_play_the_round_over_again(player):
    player.sit("classic", "human,human", ["r5 r6 g1", FILLER], table="open", discard="r3")
    player.click_card("r5")
    player.wait(2000, 500)
    player.press("pause")
    player.choose("Keys and gamepads")
    player.press("jump 7")
    player.choose("Resume", "Resume")
    assert [each.card.name for each in player.scene.picture.centre.discards] == ["r3", "r5"]


def test_a_colour_that_is_named_in_the_frame_in_which_somebody_comes_back_is_shown(player):
    mum, dad = seated(player, "classic", "phone,phone", ["W r6 g1", FILLER], discard="r3")
    dad.tap("Let a bot play for me")
    player.settle()
    mum.play("W")
    green, back = mum.screen.choices[2].offer, dad.screen.commands[0].offer
    mum.link.say(mum.socket, Press(green, player.clock.now))
    dad.link.say(dad.socket, Press(back, player.clock.now))
    player.wait(500)
    assert player.view.colour == "g"
