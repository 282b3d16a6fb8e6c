"""Every card has a picture and a name, and an unfamiliar one is explained once."""

from itertools import product

import pygame
import pytest

from game.live.sight import FaceDown
from game.records import home
from game.rules import PRESETS
from game.rules.cards import CARDS
from game.ui.play.round.introducer import area
from game.ui.table import art
from game.ui.table.layout import Layout
from game.ui.table.signs import lettering
from game.words.names import card_name
from tests.ui.handset import seated
from tests.ui.player import Player

SWEEP = "All your other cards of its colour go with it"
SKIP_ALL = "Everyone else misses a turn"


def sit(player, seats, hands, **how):
    return player.sit("ruthless", seats, hands, **{"discard": "r3"} | how)


def test_every_card_has_a_name_of_its_own():
    assert len({str(card_name(card, PRESETS["ruthless"])) for card in CARDS}) == len(CARDS)


@pytest.mark.parametrize(("width", "tall"), [(156, 1.5), (40, 1.5), (26, 1)])
def test_every_card_has_a_picture_of_its_own_without_colour(player, width, tall):
    faces = (art.face(player.director.paint, card, width, tall) for card in CARDS)
    greys = {pygame.image.tobytes(pygame.transform.grayscale(each), "RGB") for each in faces}
    assert len(greys) == len(CARDS)


def test_no_card_shows_its_code_for_want_of_a_sign():
    assert {lettering(card.face)[0].strip("+0123456789") for card in CARDS} == {"", "W"}


def test_a_card_in_a_solo_hand_is_explained_once_on_this_computer(player):
    sit(player, "human,easy", ["gA bA r1 r2", "b1 b2 b3"])
    assert player.reads(SWEEP)
    player.wait(8500, 500)
    assert not player.reads(SWEEP)
    again = sit(Player(), "human,easy", ["yA yE r1 r2", "b1 b2 b3"])
    assert again.reads(SKIP_ALL)
    assert not again.reads(SWEEP)


def test_play_goes_on_under_an_explanation(player):
    sit(player, "human,easy", ["gA r1 r2", "b1 b2 b3"])
    player.click_card("r1")
    assert player.log == ["0 play r1"]
    assert player.reads(SWEEP)


def test_a_bots_card_is_explained_only_once_it_is_played(player):
    sit(player, "human,easy", ["r1 g2 g4", "rE b2 b3"])
    player.wait(1000)
    assert not player.reads(SKIP_ALL)
    player.click_card("r1")
    player.until(lambda: player.reads(SKIP_ALL))
    assert "1 play rE" in player.log


def test_a_covered_hand_is_never_explained(player):
    sit(player, "human,human", ["gA r1 r2", "gE b2 b3"])
    for _ in range(3):
        player.wait(1000)
        assert not player.scene.introducer.is_busy
        player.press("confirm")


def test_a_card_that_lies_face_down_is_not_explained(player):
    sit(player, "human,human", ["rA g1 g2", "gE b2 b3"], options={"jump_in": "identical"})
    player.wait(1000)
    player.click(player.scene.picture.layout.hand_area.center)
    player.until(lambda: player.sight.lifted == 0)
    player.wait(1000)
    player.click_card("rA")
    assert isinstance(player.sight.phase, FaceDown)
    assert not player.scene.introducer.is_busy
    player.until(lambda: player.reads(SWEEP))


def test_a_phone_is_sent_only_its_own_cards_and_the_top_one(player):
    hands = ["gA bA r1", "gE W+10 b3"]
    phones = seated(player, "ruthless", "phone,phone", hands, discard="r+4")
    faces = [{each.face for each in phone.screen.introductions} for phone in phones]
    assert faces == [{"+4", "A"}, {"+4", "E", "+10"}]
    assert not player.reads(SWEEP)


def test_at_a_full_table_an_explanation_waits_until_the_debt_has_gone(player):
    others = [f"{colour}{number} {colour}{number}" for colour in "yg" for number in "1245"]
    hands = ["r+4 r1 r2", "b1 b2", *others]
    sit(player, "human" + ",easy" * 9, hands, draw="b3 b4 b5 b6 b7 b8 b9 b0")
    assert player.reads("Red Draw 4 (")
    player.click_card("r+4")
    player.wait(100)
    assert player.view.owed
    assert not player.scene.introducer.showing
    player.until(lambda: player.scene.introducer.showing)
    assert not player.view.owed


def test_an_explanation_that_was_cut_short_comes_again(player):
    sit(player, "human,easy", ["gA r1 r2", "b1 b2 b3"]).wait(2000)
    assert sit(Player(), "human,easy", ["gA r1 r2", "b1 b2 b3"]).reads(SWEEP)


def test_a_cache_that_cannot_be_used_costs_only_the_memory(player):
    (home() / "cache" / "cards-met.txt").mkdir(parents=True)
    assert sit(player, "human,easy", ["gA r1 r2", "b1 b2 b3"]).reads(SWEEP)
    player.wait(8500, 500)
    assert not player.reads(SWEEP)


@pytest.mark.parametrize("size", [(1600, 900), (1600, 1200), (2100, 900)])
def test_an_explanation_hides_no_card_and_no_count(size):
    for seats, kind in product(range(2, 11), ("sofa", "solo", "racks")):
        racks = range(seats) if kind == "racks" else ()
        layout = Layout(size, seats, None if kind == "sofa" else 0, racks, racks)
        taken = [layout.piles, layout.hand_area, *layout.plates.values(), *layout.trays.values()]
        taken += [layout.turn] * (kind != "racks")  # among racks it is the last place left
        assert area(layout).collidelist(taken) < 0, (seats, kind)
        assert pygame.FRect((0, 0), size).contains(area(layout))
