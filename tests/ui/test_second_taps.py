"""A press does only what its button said when the finger came down, on a phone or by mouse."""

import pytest

from game.phones.messages import Table
from tests.ui.handset import Handset, seated

FILLER = "b1 b2 b3 b4"
ONE_ROUND = {"uno": "auto", "length": "rounds", "target": 1}


def twice(player, spot, gap=450):
    player.click(spot)
    player.wait(gap)
    player.click(spot, at_once=True)


def middle(player, label):
    left, top = player.scene.on_page((0, 0))
    return player.widget(label).rect.move(-left, -top).center


# Phones


@pytest.mark.parametrize("gap", [500, 3000])
def test_a_second_draw_passes_no_card_that_fits_however_late_it_arrives(player, gap):
    mum, _ = seated(player, "classic", "phone,phone", ["g1 g2", FILLER], discard="r3", draw="r7 r8")
    before = mum.screen
    mum.tap("Draw")
    player.wait(gap)
    mum.tap("Draw", on=before)
    assert player.log == ["0 draw"] and mum.told() == ["Dad has sat down", "You drew red 7"]


def test_a_tap_from_before_an_undo_plays_nothing_after_it(player):
    hands = ["rS r6 r7 g1", "r1 b2 b3"]
    mum, dad = seated(player, "classic", "phone,phone", hands, discard="r3")
    mum.play("rS")
    before = mum.screen
    mum.tap("Undo")
    dad.tap("Agree")
    mum.play("rS").play("r6", on=before)
    assert player.log == ["0 play rS", "undo 1", "0 play rS"]


def test_a_second_resume_does_not_end_a_later_pause(player):
    mum, dad = seated(player, "classic", "phone,phone")
    dad.tap("Pause")
    paused = mum.screen
    dad.tap("Resume").tap("Pause")
    mum.tap("Resume", on=paused)
    assert player.showing == "Pause"


@pytest.mark.parametrize("tapper", [0, 1], ids=["a shout", "a catch"])
def test_a_second_uno_after_one_that_worked_gets_no_answer(player, tapper):
    phones = seated(player, "classic", "phone,phone", ["r5 g1", FILLER], discard="r3")
    phones[0].play("r5")
    player.wait(500 + 1500 * tapper)
    phones[tapper].touch("uno")
    player.wait(200)
    phones[tapper].touch("uno")
    player.wait(500)
    assert len(player.log) == 2 and "refused" not in phones[tapper].signals()


def test_an_enter_that_comes_just_after_the_drum_roll_deals_no_new_match(player):
    mum, _ = seated(
        player, "classic", "phone,phone", ["r5", FILLER], discard="r3", options=ONE_ROUND
    )
    mum.play("r5")
    player.until(lambda: player.showing == "RoundScores", step=500)
    player.until(lambda: player.showing == "Winner", step=500)
    player.wait(1000)
    player.press("confirm")
    assert player.showing == "Winner" and "Play again" not in mum.commands
    player.wait(2000, 500)
    assert isinstance(mum.tap("Play again").screen, Table)


# The mouse


@pytest.mark.parametrize("gap", [450, 650])
def test_a_skip_clicked_twice_does_not_also_play_the_card_that_slides_under(player, gap):
    player.sit("classic", "human,normal", ["r1 rS r+2 y4", FILLER], discard="r3")
    x, y = player.spot_of("rS")
    twice(player, (x + 60, y + 60), gap)
    assert player.log == ["0 play rS"]


def test_a_quick_click_elsewhere_still_counts(player):
    player.sit("classic", "human,normal", ["r1 W y4", FILLER], discard="r3")
    player.click_card("W")
    player.wait(100)
    player.click_colour("g")
    assert player.log == ["0 play W", "0 colour g"]


def test_draw_clicked_twice_passes_no_card_that_fits(player):
    player.sit("classic", "human,normal", ["g1 g2", FILLER], discard="r3", draw="r7 r8")
    draw = next(spot for spot in player.scene.input.hotspots() if str(spot.label) == "Draw")
    twice(player, draw.rect.center, 500)
    assert player.log == ["0 draw"]


def test_see_the_winner_clicked_twice_deals_no_new_match(player):
    player.sit("classic", "human,normal", ["r5", FILLER], discard="r3", options=ONE_ROUND)
    player.click_card("r5")
    player.until(lambda: player.showing == "RoundScores", step=500)
    player.wait(1000, 1000)
    twice(player, middle(player, "See the winner"))
    assert player.showing == "Winner"


def test_enter_twice_on_resume_plays_no_card_and_on_see_the_winner_deals_no_match(player):
    player.sit("classic", "human,normal", ["r5", FILLER], discard="r3", options=ONE_ROUND)
    player.press("pause")
    for _ in range(2):
        player.press("confirm")
        player.wait(200)
    assert (player.showing, player.log) == ("MatchScene", [])
    player.wait(500)
    player.press("confirm")
    player.until(lambda: player.showing == "RoundScores", step=500)
    player.wait(1000, 1000)
    for _ in range(2):
        player.press("confirm")
        player.wait(450)
    assert player.showing == "Winner"


def test_a_click_on_its_way_when_a_phone_pauses_or_resumes_does_nothing(player):
    (mum,) = seated(player, "classic", "human,phone", ["g1 g2", FILLER], table="open", discard="r3")
    mum.tap("Pause")
    player.click(middle(player, "Rules"))
    mum.tap("Resume")
    player.click(player.scene.picture.layout.draw_pile[:2], at_once=True)
    assert (player.showing, player.log) == ("MatchScene", [])


def test_once_a_request_is_answered_the_focus_is_back_on_resume(player):
    seated(player, "classic", "phone,normal")
    player.press("pause")
    Handset(player, "Eve").tap("Join from the next round")
    player.choose("Eve asks for a seat", "Let in")
    assert str(player.scene.focused.label) == "Resume"


def test_a_stepper_takes_every_quick_click(player):
    player.choose("Settings")
    before, (x, y) = player.app.settings.music_volume, middle(player, "Music")
    twice(player, (x + 250, y), 100)
    assert player.app.settings.music_volume == before + 2


def test_without_marks_the_draw_button_does_not_tell_that_a_card_fits(player):
    player.change(mark_playable=False)
    player.sit("classic", "human,normal", ["r5 g1", FILLER], discard="r3")
    assert "Draw" in [str(spot.label) for spot in player.scene.input.hotspots()]
