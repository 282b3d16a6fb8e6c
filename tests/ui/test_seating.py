"""Where everybody sits, for every mix of open, covered, phone and bot seats."""

from itertools import combinations, permutations, product

import pygame
import pytest
from pygame import FRect

from game.animals import Animal
from game.rules import COLOURS, Action
from game.ui.kit.window import SMALLEST
from game.ui.play.round.face_picker import spots as faces
from game.ui.table import picker
from game.ui.table.characters.heads import HEADS
from game.words.names import level_name
from tests.ui.mixed import sit_mixed
from tests.ui.player import corner

FILLER = "b1 b2 b3 b4"
MIXES = [
    "o" + "b" * 9,
    "c" * 10,
    "o" * 10,
    "oo" + "b" * 8,
    "p" * 10,
    "bp" * 5,
    "pocb" * 3,
    "pc" * 5,
]


@pytest.mark.parametrize(
    ("size", "mix"), [*product([SMALLEST], MIXES), *product([(1024, 768), (1280, 540)], MIXES[::2])]
)
def test_nothing_overlaps_at_any_seat_count(player, size, mix):
    player.resize(size)
    for seats in range(2, 11):
        scene = sit_mixed(player, mix[:seats], [FILLER] * seats, discard="b3")
        layout = scene.picture.layout
        spots = [spot.rect for spot in scene.input.hotspots() if spot.look != "move"]
        prompt = FRect(0, 0, 856 if layout.hand_area else 700, 46).move_to(center=layout.prompt)
        places = [*layout.plates.values(), *layout.trays.values(), layout.hand_area, prompt]
        heads = [station.head for station in layout.stations.values()]
        rects = [*places, *heads, layout.piles, layout.log, layout.turn, *spots]
        assert all(FRect((0, 0), layout.size).inflate(1, 1).contains(rect) for rect in rects)
        assert not [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])], seats
        hare = HEADS[Animal.HARE].height
        assert min(each.figure.at(0, -hare)[1] for each in layout.stations.values()) > 48, seats
        cards = [*places, layout.piles]
        for seat in (seat for seat in range(seats) if mix[seat] in "oc"):  # phones have their own
            station = layout.stations[seat]
            assert all(spot.collidelist(cards) < 0 for spot in faces(station)), (seats, seat)
        tiles = [picker.area(layout, Action(0, "colour", colour=colour)) for colour in COLOURS]
        bubbles = filter(None, map(layout.bubble, layout.stations))
        assert all(each.collidelist(places) < 0 for each in (*tiles, *bubbles)), seats
        for seat, other in permutations(set(layout.stations) - set(layout.trays), 2):
            bubble, backs = layout.bubble(seat), layout.poses(other, 3, False)
            assert not (bubble and any(bubble.collidepoint(each[:2]) for each in backs)), seats


@pytest.mark.parametrize("mix", ["o" + "b" * 9, "p" * 10, "c" * 10])
def test_seats_go_clockwise_round_the_table(player, mix):
    for seats in range(3, 11):
        layout = sit_mixed(player, mix[:seats]).picture.layout
        spots = [pygame.Vector2(layout.plates[s].center) - layout.centre for s in range(seats)]
        turns = [pygame.Vector2(0, 1).angle_to(spot) % 360 for spot in spots]
        assert turns == sorted(turns)


def test_with_no_hand_on_the_screen_the_table_is_drawn_for_a_sofa(player):
    near, far = (sit_mixed(player, kinds).picture.layout for kinds in ("opbp", "ppbp"))
    assert not far.hand_area and not any(each.is_near for each in far.stations.values())
    assert far.discard.width > 1.25 * near.discard.width
    assert far.plates[2].height > 1.25 * near.plates[2].height


def test_a_plate_tells_of_a_phone_that_is_away_and_of_a_stand_in(player):
    plates = sit_mixed(player, "ppp").plates
    assert not player.reads("Away") and not player.reads("Bot plays")
    plates[1].is_away, plates[2].stand_in = True, level_name("hard")
    assert player.reads("Away") and player.reads("Bot plays") and player.reads("Hard")


def in_the_rack(player, seat, place):
    return corner(player.scene.picture.layout.poses(seat, player.view.counts[seat], False)[place])


def test_the_open_hand_on_turn_lies_large_and_every_open_hand_stays_in_sight(player):
    hands = ["r5 g1 g2", "r1 b2 b3", "r2 b8 b9", "r4 y4 y5"]
    picture = sit_mixed(player, "oobo", hands, "classic", discard="r3").picture
    for seat, card in ((0, "r5"), (1, "r1"), (3, "r4")):
        player.until(lambda seat=seat: player.sight.mover == seat)
        player.wait(700)
        assert picture.bottom == seat
        for other in (0, 1, 3):
            sprite = picture.hands[other].under(in_the_rack(player, other, 0))
            assert sprite.card is player.view.hands[other][0]
        player.click_card(card, seat)
        assert player.log[-1] == f"{seat} play {card}"


def test_a_click_meant_for_the_last_large_hand_plays_no_card_of_the_next(player):
    sit_mixed(player, "oo", ["r5 r6 r7", "r1 r2 r4"], "classic", discard="r3")
    spot = player.spot_of("r6")
    player.click_card("r5")
    player.wait(450)
    player.click(spot)
    assert player.log == ["0 play r5"]
    player.wait(300)
    player.click(spot)
    assert player.log == ["0 play r5", "1 play r2"]


def test_a_twin_stays_where_it_was_aimed_at_while_its_hand_comes_forward(player):
    sit_mixed(player, "ooo", ["r5 g1 g2", "r5 b2 b3", FILLER], "cut-in", discard="r3")
    spot = in_the_rack(player, 1, 0)
    player.click_card("r5")
    player.wait(450)
    player.click(spot)
    assert player.log == ["0 play r5", "1 play r5"]


def test_an_open_hand_stays_in_sight_while_a_covered_one_is_lifted(player):
    picture = sit_mixed(player, "oc", [FILLER, "r1 r2"], "classic", discard="r3", turn=1).picture
    player.until(lambda: "look away" in player.prompt())
    player.click(picture.layout.plates[1].move(0, -20).center)
    player.wait(500)
    assert picture.bottom == 1 == player.sight.lifted
    assert all(sprite.card for sprite in picture.hands[0].sprites)
