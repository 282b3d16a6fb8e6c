"""Ruthless in real time: Roulette, Sweeps and knock-outs, at every kind of seat."""

from random import Random

import pytest

from game.live.sight import SCREEN, FaceDown
from game.records import load
from tests.room.party import Party
from tests.samples import each_seed

FILLER, HUGE = "b1 b2 b3 b4", "b1 b2 b3 b4 " * 6


def told(party, phone):
    return [str(each.text) for each in party.room.take_news(phone.lower()) if each.text]


def choices(party, audience):
    return [str(each.label) for each in party.screen(audience).ranked("choice")]


def test_the_next_seat_names_a_roulettes_colour_and_the_others_learn_only_how_many_it_drew():
    hands = ["WX g1 g2", FILLER, FILLER]
    party = Party().sit("ruthless", "phone phone phone", hands, draw="y1 W+6 g3 g4")
    party.press("Mum", "Roulette").wait(500)
    assert (choices(party, "Mum"), len(choices(party, "Dad"))) == ([], 4)
    assert "you draw until it comes" in str(party.screen("Dad").prompt.text)
    party.press("Dad", "Green").wait(2500)
    assert told(party, "Dad")[-1] == "You drew yellow 1, Draw 6 and green 3"
    assert told(party, "Gran")[-1] == "Dad drew 3 cards"
    assert party.screen("Gran").round.sight.mover == 2


def test_no_phone_gives_away_how_a_roulette_ends_while_its_cards_are_turned():
    party = Party().sit("ruthless", "phone phone phone", ["WX g1 g2", HUGE, FILLER], draw="y1 g3")
    party.press("Mum", "Roulette").wait(1000).press("Dad", "Green").wait(500)
    for phone in ("Mum", "Dad", "Gran"):
        screen = party.screen(phone)
        assert screen.round.sight.view.counts == (2, 24, 4) and not screen.alerts
        assert list(screen.round.sight.view.hands) == [screen.seat] and not choices(party, phone)
        assert "knocked" not in " ".join(told(party, phone))
    assert told(party.wait(4000), "Mum")[-1] == "Dad was knocked out"
    assert party.screen("Gran").alerts == {"turn"}


def test_nor_does_a_shout_meanwhile_or_the_points_of_a_round_that_it_ends():
    hands = ["WX g1", HUGE[3:], FILLER]
    party = Party().sit("ruthless", "phone phone phone", hands, draw="y1 y2 g3")
    party.press("Mum", "Roulette").wait(500).press("Dad", "Green").wait(250).press("Mum", "uno")
    assert party.wait(250).log[-1] == "0 uno"
    assert party.screen("Gran").round.sight.view.counts == (1, 23, 4)
    party = Party().sit("ruthless", "phone phone", ["WX g1 g2", HUGE])
    party.press("Mum", "Roulette").wait(1000).press("Dad", "Green").wait(250)
    assert party.screen("Mum").scorecard.totals == (0, 0)
    assert party.wait(8000).screen("Mum").scorecard.totals == (250, 0)


def test_a_catch_after_a_roulette_does_not_take_the_phones_back_to_before_it():
    party = Party().sit("ruthless", "phone phone phone", ["WX g1", FILLER, FILLER], draw="g3 y1 y2")
    party.press("Mum", "Roulette").wait(500).press("Dad", "Green").wait(4000).press("Gran", "uno")
    assert party.wait(150, 50).screen("Gran").round.sight.view.counts == (3, 5, 4)


def test_nobody_is_invited_to_cut_in_on_themselves():
    hands = ["WR+4 g1 g2", "WR+4 b1 b2"]
    party = Party().sit("ruthless", "phone phone", hands, {"jump_in": "identical"})
    party.press("Mum", "Reverse Draw 4").wait(500).press("Mum", "Green").wait(1500)
    assert str(party.screen("Dad").prompt.text) == "Same card! Jump in"


def test_a_roulette_that_lies_face_down_asks_nobody_until_it_is_shown():
    party = Party().sit("ruthless", "covered phone phone", ["WX g1", FILLER, FILLER]).wait(500)
    party.press(SCREEN, "lift").wait(500).press(SCREEN, "Roulette").wait(250)
    assert isinstance(party.screen("Dad").round.sight.phase, FaceDown)
    assert (choices(party, "Dad"), choices(party, SCREEN), party.screen("Dad").alerts) == (
        [],
        [],
        set(),
    )
    assert len(choices(party.wait(1500), "Dad")) == 4


def test_a_covered_seat_names_a_roulettes_colour_without_showing_its_hand():
    party = Party().sit("ruthless", "phone covered covered", ["WX g1 g2", FILLER, FILLER])
    party.press("Mum", "Roulette").wait(1000)
    assert (len(choices(party, SCREEN)), party.screen().round.sight.showing) == (4, ())
    assert party.press(SCREEN, "Yellow").wait(500).log[-1] == "1 colour y"


@pytest.mark.parametrize(("place", "audience"), [("phone", "Mum"), ("covered", SCREEN)])
def test_a_shout_before_a_sweep_counts_and_a_covered_one_waits_for_its_card(place, audience):
    party = Party().sit("ruthless", f"{place} phone", ["rA r1 r2 g1", FILLER]).wait(500)
    party.press(audience, "uno").wait(500)
    if place == "covered":
        assert party.log == []
        party.press(SCREEN, "lift").wait(500)
    assert party.press(audience, "red Sweep").wait(500).log == ["0 uno", "0 play rA"]


def test_a_bot_shouts_with_its_sweep():
    party = Party().sit("ruthless", "expert phone", ["rA r1 r2 r4 r5 g1", FILLER]).wait(4000)
    assert party.log == ["0 uno", "0 play rA"]


def test_a_phone_that_is_knocked_out_is_told_and_watches_and_undo_and_continue_keep_it_so():
    party = Party().sit("ruthless", "phone phone phone", ["r+2 g1 g2", HUGE, "r1 r2 y1"])
    party.press("Mum", "red Draw 2").wait(1000).press("Dad", "take").wait(4000)
    assert "You were knocked out" in told(party, "Dad")
    screen = party.kill_and_continue().press(SCREEN, "resume").wait(500).screen("Dad")
    assert screen.round.sight.view.hands == {1: ()} and screen.ranked("card", "race") == []
    assert str(screen.prompt.text) == "You are knocked out of this round. The others play on."
    party.press("Dad", "undo").press("Gran", "Agree").wait(500)
    assert len(party.hand("Dad").split()) == 24


def test_with_the_only_person_knocked_out_the_bots_finish_at_once():
    hands = [HUGE, *["r1 r2 y3 g4 g5"] * 2]
    party = Party().sit("ruthless", "open hard easy", hands, draw="g1 r2 y4 b8 " * 20, discard="r9")
    assert party.press(SCREEN, "draw").wait(2000, 50).log == ["0 draw"]
    assert party.wait(6000, 16).stage() == "Scores"
    assert max(load(party.match.recorder.path).match().totals) >= 250


@pytest.mark.parametrize("options", [{}, {"jump_in": "identical", "penalty_skips": False}])
@each_seed(1, of=3)
def test_rounds_end_at_a_table_with_every_kind_of_seat(options, seed):
    party = Party(seed).sit("ruthless", "phone covered open expert", options=options)
    assert sum(party.finish_round(Random(seed)).totals().values()) > 0
