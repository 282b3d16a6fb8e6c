"""The house rules in real time: runs, deflections, barred last cards, and playing on for places."""

from random import Random

import pytest

from game.live.notices import Cue
from game.live.sight import SCREEN
from game.records import load
from game.room.setup import LobbyKind, Opening
from game.rules import PRESETS
from game.seats.line_up import HUMAN, LineUp, Seat
from tests.room.party import ALL_FIVE, Party

FILLER = "b1 b2 b3 b4"
SEVERAL, PLACES = {"several": True}, {"scoring": "places", "uno": "auto"}


def lit(party, audience):
    return [
        str(each.label) for each in party.screen(audience).ranked("card") if each.mark == "fits"
    ]


def told(party, phone):
    return [str(each.text) for each in party.room.take_news(phone.lower()) if each.text]


@pytest.mark.parametrize("marks", [True, False])
def test_in_a_run_the_other_cards_of_the_number_light_up_and_done_keeps_the_rest(marks):
    party = Party(mark_playable=marks).sit(
        "classic", "phone phone", ["r5 g5 b5 r1", FILLER], SEVERAL
    )
    party.press("Mum", "red 5")
    assert (lit(party, "Mum"), party.labels("Mum")) == (["green 5", "blue 5"], ["Done"])
    party.press("Mum", "blue 5", "Done")
    assert (party.hand("Mum"), lit(party, "Dad") != []) == ("r1 g5", marks)
    assert told(party, "Dad") == ["Mum played red 5", "Mum added blue 5", "Mum kept the rest"]


@pytest.mark.parametrize(
    ("preset", "hand"), [("classic", "r5 g5 b5 y5 r1"), ("cut-in", "r5 g5 b5 y5")]
)
@pytest.mark.parametrize("after", [0, 1, 2, 3])
def test_a_shout_anywhere_along_a_run_counts(preset, hand, after):
    party = Party().sit(preset, "phone phone", [hand, FILLER], SEVERAL)
    for number, card in enumerate(("red 5", "green 5", "blue 5", "yellow 5")):
        if number == after:
            party.press("Mum", "uno").wait(250)
        party.press("Mum", card).wait(250)
    view = party.screen("Dad").round.sight.view
    assert "0 uno" in party.log and not view.exposed and view.counts[0] == (preset == "classic")


def test_a_shout_for_a_run_that_is_not_laid_is_not_kept_for_a_later_turn():
    party = Party().sit("classic", "phone phone", ["r5 g5 b5", "r1 b2 b3"], SEVERAL)
    party.press("Mum", "uno", "red 5", "Done").wait(1000).press("Dad", "red 1").wait(1000)
    party.press("Mum", "draw").wait(1000)
    assert "0 uno" not in party.log


@pytest.mark.parametrize(("pause", "is_caught"), [(2000, False), (3500, True)])
def test_a_run_that_is_laid_briskly_is_not_caught_half_way(pause, is_caught):
    party = Party().sit("classic", "phone phone", ["r5 g5", FILLER], SEVERAL)
    party.press("Mum", "red 5").wait(500).press("Dad", "uno").wait(pause - 500)
    party.press("Mum", "green 5").wait(500)
    assert ("1 catch 0" in party.log) == is_caught


def test_a_bots_run_is_not_caught_half_way_either():
    for seed in range(12):
        party = Party(seed).sit("classic", "easy phone", ["r5 g5", FILLER], SEVERAL)
        while len(party.log) < 1:
            party.wait(50)
        party.wait(150, 50)
        if shout := party.screen("Mum").offer("uno"):
            party.submit("Mum", shout)
        assert party.wait(1500, 50).log[-1] == "0 play g5"


def test_a_covered_hand_stays_open_for_its_run_and_only_the_last_card_lies_face_down():
    party = Party().sit("party", "covered phone", ["r5 g5 b5 r1 r2", FILLER], SEVERAL)
    party.wait(500).press(SCREEN, "lift").wait(500).press(SCREEN, "red 5").wait(500)
    party.press(SCREEN, "green 5").wait(500)
    assert party.screen().round.sight.lifted == 0 and lit(party, SCREEN) == ["blue 5"]
    sight = party.press(SCREEN, "blue 5").wait(250).screen("Dad").round.sight
    assert (sight.lifted, sight.view.top.name, sight.view.in_run) == (None, "g5", False)
    assert party.wait(1250).screen("Dad").round.sight.view.top.name == "b5"


def test_done_closes_a_covered_hand_and_only_then_may_anybody_jump():
    party = Party().sit(
        "party", "covered phone phone", ["r5 g5 r1 r2", FILLER, "r5 b1 b2"], SEVERAL
    )
    party.wait(500).press(SCREEN, "lift").wait(500).press(SCREEN, "red 5").wait(500)
    assert party.press("Gran", "jump").wait(500).log == ["0 play r5"]
    party.press(SCREEN, "Done").wait(500).press("Gran", "jump").wait(500)
    assert (party.screen().round.sight.lifted, party.log[-1]) == (None, "2 play r5")


def test_undo_and_continue_come_back_to_the_middle_of_a_run():
    party = Party().sit("classic", "phone normal", ["r5 g5 b5 r1 r2", FILLER], SEVERAL)
    party.press("Mum", "red 5", "green 5", "undo")
    assert (lit(party, "Mum"), party.labels("Mum")) == (["green 5", "blue 5"], ["Done"])
    assert lit(party.kill_and_continue().press(SCREEN, "resume"), "Mum") == ["green 5", "blue 5"]


def test_a_debt_waits_for_somebody_who_might_deflect_it_and_all_are_told_where_it_goes():
    hands = ["r+2 g1 g2", "rR b1 b2", FILLER]
    party = Party().sit("classic", "phone phone phone", hands, {"deflect": True})
    party.press("Mum", "red Draw 2").wait(5000)
    assert (lit(party, "Dad"), party.labels("Dad")) == (["red Reverse"], ["Take 2"])
    party.press("Dad", "red Reverse")
    assert (told(party, "Mum")[-1], party.labels("Mum")) == ("Dad sent 2 cards to you", ["Take 2"])


def test_a_seat_that_could_run_down_to_one_card_can_still_catch():
    party = Party().sit("classic", "phone phone", ["r1 g9", "r5 b5 g5"], SEVERAL)
    assert (
        party.press("Mum", "red 1").wait(2000).press("Dad", "uno").wait(500).log[-1] == "1 catch 0"
    )


def test_a_jump_with_a_barred_twin_is_told_why_and_costs_nothing():
    hands, options = ["rS g1 g2", FILLER, FILLER, "rS"], {"finish": "number", "uno": "auto"}
    party = Party().sit("party", "phone phone phone phone", hands, options)
    party.press("Mum", "red Skip").wait(1500).press("Kit", "jump").wait(500)
    assert told(party, "Kit")[-1] == "Your last card must be a number"
    assert party.screen("Kit").offer("jump").mark != "unfit"


def test_a_barred_last_card_says_why_and_what_to_do():
    party = Party().sit(
        "classic", "phone phone", ["W", FILLER], {"finish": "no_wild", "uno": "auto"}
    )
    assert str(party.screen("Mum").prompt.text) == "You cannot go out on a wild, so draw"
    assert told(party.press("Mum", "Wild"), "Mum") == [
        "In this game you cannot go out on a wild, so draw a card"
    ]


def test_a_phone_that_has_gone_out_names_its_colour_and_then_only_watches():
    party = Party().sit("party", "phone phone phone", ["W", FILLER, FILLER], PLACES)
    screen = party.press("Mum", "Wild", "Blue").wait(2000).screen("Mum")
    assert (party.stage("Mum"), screen.round.sight.view.hands) == ("Playing", {0: ()})
    assert screen.ranked("card", "race", "main", "plain") == [] and not screen.alerts
    assert str(screen.prompt.text) == "You finished in place 1. The others play on."
    assert party.finish_round(Random(1)).totals()["Mum"] == 2


def test_with_only_bots_left_the_round_is_played_out_at_once_after_the_persons_moment():
    hands = ["r5", *["b1 b2 b3 b4 g1 g2 g3 g4 y9"] * 3]
    party = Party().sit("classic", "open normal hard easy", hands, PLACES, draw="r1 y2 g7 b8 " * 12)
    assert party.press(SCREEN, "red 5").wait(1500, 50).log == ["0 play r5"]
    party.wait(5000, 16)
    events = [
        each.notice.event for each in party.room.take_news(SCREEN) if isinstance(each.notice, Cue)
    ]
    assert party.stage() == "Scores" and len(party.log) > 30
    assert [type(each).__name__ for each in events] == [
        "Played",
        "WentOut",
        "WentOut",
        "WentOut",
        "Won",
    ]
    assert sorted(load(party.match.recorder.path).match().totals) == [0, 1, 2, 3]


def test_under_places_the_lobby_offers_only_lengths_in_rounds():
    party, seats = Party(), (Seat("You", HUMAN), Seat("Fox", "easy"))
    party.room.open_lobby(LineUp("Classic", PRESETS["classic"], seats), LobbyKind.NEW, Opening())
    party.press(SCREEN, "Play to the end")
    for _ in range(4):
        rules = party.screen().line_up.rules
        assert (rules.scoring, rules.length) == ("places", "rounds")
        party.press(SCREEN, "length", given=1)


# The seeds are chosen to reach different branches.
@pytest.mark.parametrize(
    ("preset", "timing", "seed"),
    [
        ("classic", "normal", 0),
        ("classic", "untimed", 0),
        ("cut-in", "normal", 0),
        ("cut-in", "untimed", 1),
        ("official", "normal", 2),
        ("official", "untimed", 0),
        ("party", "normal", 1),
        ("party", "untimed", 1),
        ("party", "untimed", 2),
        ("ruthless", "normal", 0),
        ("ruthless", "untimed", 2),
    ],
)
def test_rounds_with_all_five_rules_end_at_a_table_with_every_kind_of_seat(preset, timing, seed):
    party = Party(seed, timing=timing).sit(preset, "phone covered open hard", options=ALL_FIVE)
    assert sorted(party.finish_round(Random(seed)).totals().values()) == [0, 1, 2, 3]
