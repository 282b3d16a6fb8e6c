"""Pulling faces, and whose habit can be announced."""

import pytest

from game.animals import Reaction
from game.live.sight import SCREEN
from game.room.rounds import seats_with_habits
from game.rules import PRESETS
from game.seats.line_up import HUMAN, LineUp, Manners, Seat
from tests.room.party import Party

HANDS = ["r1 r2 b4", "r5 g1 g2", "b1 b2 b3"]


def pulled(party):
    return [each.reaction for each in party.room.take_news(SCREEN) if each.reaction]


def who_may(party, audience):
    return {each.seat for each in party.screen(audience).ranked("reaction")}


@pytest.fixture
def party():
    return Party().sit("classic", "phone phone open", HANDS).wait(1000)


def test_each_person_who_is_off_turn_can_pull_their_own_animals_face(party):
    assert [who_may(party, each) for each in ("Mum", "Dad", SCREEN)] == [set(), {1}, {2}]
    party.press("Dad", "gloat").press(SCREEN, "cry")
    assert pulled(party) == [(1, Reaction.GLOAT), (2, Reaction.CRY)] and not party.log


def test_a_late_tap_is_neither_a_face_nor_a_move(party):
    late = party.screen("Dad").offer("laugh")
    party.press("Mum", "red 1").wait(1000).submit("Dad", late)
    assert not pulled(party) and party.log == ["0 play r1"]


def test_three_in_any_ten_seconds_is_each_persons_limit(party):
    party.press("Dad", "laugh").wait(6000).press("Dad", "laugh", "cry", "reel")
    party.depart("Dad").arrive("Dad").press("Dad", "reel").press(SCREEN, "sweat")
    assert [seat for seat, _ in pulled(party)] == [1, 1, 1, 2]
    assert party.wait(3750).screen("Dad").offer("cry").mark == "unfit"
    assert party.wait(250).screen("Dad").offer("cry").mark == "none"
    assert len(pulled(party.press("Dad", "cry", "cry"))) == 1


def test_there_are_no_faces_in_a_pause_or_when_the_host_has_switched_them_off(party):
    assert not who_may(party.press(SCREEN, "pause"), "Dad")
    assert who_may(party.press(SCREEN, "resume"), "Dad")
    late = party.screen("Dad").offer("laugh")
    party.press("Mum", "Animals pull faces").submit("Dad", late)
    assert party.match.line_up.manners == Manners(reactions=False)
    assert not (pulled(party) or who_may(party, "Dad") or who_may(party, SCREEN))


def test_whoever_is_out_of_the_round_can_pull_faces():
    options = {"scoring": "places", "uno": "auto"}
    party = Party().sit("classic", "phone phone phone", ["r1", *HANDS[1:]], options).wait(1000)
    party.press("Mum", "red 1").wait(3000).press("Mum", "gloat")
    assert pulled(party) == [(0, Reaction.GLOAT)]


@pytest.mark.parametrize(
    ("preset", "options", "seats"),
    [
        ("party", {}, {0, 1, 2}),
        ("classic", {}, {0, 1}),  # the hare cannot jump
        ("cut-in", {}, {0, 2}),  # the owl cannot catch
        ("party", {"uno": "auto"}, {0}),
    ],
)
def test_a_habit_counts_only_for_a_bot_under_rules_where_it_can_show(preset, options, seats):
    bots = [Seat(name, "normal") for name in ("Fox", "Owl", "Hare")]
    others = [Seat("Cat", HUMAN), Seat("Pig", HUMAN, stand_in="easy"), Seat("Wolf", "mine:Bot")]
    line_up = LineUp("", PRESETS[preset].changed(options), (*bots, *others))
    assert seats_with_habits(line_up) == seats
