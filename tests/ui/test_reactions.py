"""Faces that people pull at the big screen, whose turn it is, and what must stay in sight."""

from itertools import combinations

import pygame
import pytest

from game.animals import Reaction
from game.ui.kit.devices import Bindings, Control
from game.ui.play.round import hud
from game.ui.play.round.face_picker import spots
from game.ui.play.round.introducer import area
from game.ui.shell.controls import default_keys
from game.ui.table.characters.figure import bust
from game.ui.table.drama import Banter
from game.words.play.rivals import VOICES
from tests.ui.gallery import TEN, ruthless_hand
from tests.ui.handset import seated
from tests.ui.mixed import sit_mixed

HANDS = ["r1 r2 b4", "r5 g1 g2", "b1 b2 b3"]


@pytest.fixture
def heard(player):
    heard = []
    player.director.speaker.play = lambda name, *_: heard.append(name)
    return heard


def faces(player):
    picture = player.scene.picture
    return [picture.company.reaction(seat, picture.now) for seat in range(player.view.seats)]


def test_the_only_person_at_the_keys_presses_one_key_once_for_each_step(player, heard):
    sit_mixed(player, "pop", HANDS, discard="r3")
    player.press("face", "face", "face")
    assert not any(faces(player))
    player.wait(900, 300)
    assert faces(player) == [None, Reaction.SWEAT, None] and heard[-1] == "sweat"
    player.wait(2100, 700)
    assert not any(faces(player)) and not player.log


def test_each_of_several_has_a_key_of_their_own_which_is_shown_off_turn(player):
    sit_mixed(player, "ooo", HANDS, discard="r3")
    keys = {line[0] for _, line in player.texts()[1]}
    assert {",", "E"} <= keys and "C" not in keys
    player.press("face 1", "face 2", "face 3", "face 3", "face")
    player.wait(900, 300)
    assert faces(player) == [None, Reaction.LAUGH, Reaction.GLOAT]


def test_a_pads_trigger_pulls_a_face(player):
    sit_mixed(player, "pop", HANDS, discard="r3")
    trigger = {"axis": pygame.CONTROLLER_AXIS_TRIGGERRIGHT, "instance_id": 0}
    for value in (25_000, 32_000, 0, 32_000):
        player.send(pygame.CONTROLLERAXISMOTION, value=value, **trigger)
    player.wait(900, 300)
    assert faces(player)[1] is Reaction.GLOAT


def test_a_click_on_the_animal_shows_its_faces_and_a_late_one_does_nothing(player):
    station = sit_mixed(player, "oo", HANDS[:2], discard="r3").picture.layout.stations[1]
    player.click(station.head.center)
    player.click(spots(station)[4].center)
    assert faces(player) == [None, Reaction.CRY]
    player.wait(2100, 700)
    player.click(station.head.center)
    player.press("confirm", "confirm")
    player.wait(400, 200)
    player.click(spots(station)[0].center)
    assert not any(faces(player)) and player.log == ["0 play r1"]


def test_a_face_is_silent_while_the_others_must_look_away(player, heard):
    sit_mixed(player, "co", HANDS[:2], discard="r3")
    player.until(lambda: "look away" in player.prompt(), step=250)
    player.press("face 2")
    player.wait(900, 300)
    assert faces(player)[1] is Reaction.LAUGH and "laugh" not in heard


def test_even_without_motion_the_faces_differ_and_lie_beneath_every_card(player):
    player.change(reduced_motion=True)
    picture = sit_mixed(player, "poo", HANDS, discard="r3").picture
    player.wait(1000, 250)
    head = pygame.Rect([each * 0.6 for each in picture.layout.stations[2].head])
    looks = []
    for reaction in Reaction:
        before = player.director.canvas().items
        picture.company.pull(2, reaction, picture.now)
        items = player.director.canvas().items
        sprites = [*picture.centre.discards, *(s for hand in picture.hands for s in hand.sprites)]
        cards = {image for sprite in sprites for image in sprite._images.values()}
        first_card = next(place for place, item in enumerate(items) if item[0] in cards)
        assert set(items) - set(before) <= set(items[:first_card])
        player.director.draw()
        looks.append(pygame.transform.average_color(player.surface, head))
    assert all(pygame.Vector3(a[:3]).distance_to(b[:3]) > 6 for a, b in combinations(looks, 2))


def test_a_key_that_somebody_had_chosen_stays_theirs():
    changes = {"jump": pygame.KSCAN_F, "uno 1": pygame.KSCAN_C}
    bindings = Bindings(default_keys(changes), changes)
    assert not bindings.dropped and bindings.holder(pygame.KSCAN_C) == Control("uno", 1)
    assert len(set(bindings.keys.values())) == len(bindings.keys)


@pytest.mark.parametrize("kinds", ["po", "p" * 10, "pc" * 5])
def test_everybody_is_a_whole_animal_and_the_turn_is_in_large_letters(player, kinds):
    picture = sit_mixed(player, kinds, ["b1 r2"] * len(kinds), discard="r3").picture
    assert len(picture.setting.sitters) == len(kinds)
    for animal, figure in picture.setting.sitters:
        assert bust(picture.paint, animal, figure)[1][1] < picture.layout.size[1]
    assert next(line[1] for _, line in player.texts()[1] if line[0] == "Player 1's turn") >= 36


@pytest.mark.parametrize("kinds", ["ob", "pb"])
def test_no_caption_touches_the_top_card(player, kinds):
    layout = sit_mixed(player, kinds).picture.layout
    size = pygame.transform.rotate(
        pygame.Surface((layout.discard.width, layout.discard.width * layout.discard.tall)), 9
    ).size
    card = pygame.FRect((0, 0), size).move_to(center=layout.discard[:2])
    assert not hud.aside_area(player.director.canvas(), "Fox dealt", layout).colliderect(card)


@pytest.mark.parametrize("kinds", ["o" + "b" * 9, "p" * 10, "p" * 4])
def test_a_cards_first_explanation_leaves_both_arrows_in_sight(player, kinds):
    sit_mixed(player, kinds, ["b1 r2"] * len(kinds), "ruthless", discard="rE")
    player.until(lambda: player.reads("Skip All"), step=250)
    items = player.director.canvas().items
    shown = [each for each in items if player.made(each[0]).kind == "_arrow"]
    arrows = [each[0].get_bounding_rect().move(each[1:3]) for each in shown]
    note = pygame.FRect([each * 0.6 for each in area(player.scene.picture.layout)])
    assert len(arrows) == 2 and note.collidelist(arrows) < 0


@pytest.fixture
def racks(player):
    hands = [f"r1 r2 {ruthless_hand(22, seat)}" for seat in range(10)]
    options = {"jump_in": "identical"}
    player.sit("ruthless", TEN, hands, table="open", discard="r3", options=options)
    player.wait(750, 250)
    player.press("confirm")
    player.wait(750, 250)
    return player.scene.picture


@pytest.mark.parametrize("seat", [5, 9])
def test_a_rack_of_small_cards_opens_under_the_pointer_and_its_cards_are_clicked(
    player, racks, seat
):
    player.mouse(pygame.MOUSEMOTION, racks.layout.trays[seat].center)
    player.wait(1200, 200)
    poses, _ = racks.hands[seat].places()
    assert min(pose.width for pose in poses) * 0.6 > 30
    assert not racks.layout.rack(seat).colliderect(racks.layout.piles)
    for pose, sprite in zip(poses, racks.hands[seat].sprites, strict=True):
        assert player.scene.target_at(pose[:2]) is sprite
    player.click_card("r1", seat)
    player.wait(400, 200)
    assert player.log == ["0 play r1", f"{seat} play r1"]


def test_a_click_as_a_rack_shuts_plays_no_card_that_lay_beneath_it(player, racks):
    player.mouse(pygame.MOUSEMOTION, racks.layout.trays[4].center)
    player.wait(1200, 200)
    beneath = racks.hands[5].places()[0][0][:2]
    assert racks.layout.rack(4).collidepoint(beneath)
    player.mouse(pygame.MOUSEMOTION, beneath)
    player.press("right")
    player.click(beneath)
    player.wait(400, 200)
    assert racks.layout.opened != 4 and player.log == ["0 play r1"]


def test_no_habit_is_announced_where_it_cannot_show(player):
    plates = player.sit("classic", "human,easy,easy,easy").scene.plates
    assert [each.has_habit for each in plates] == [False, True, True, False]
    banter = Banter(plates, player.view)
    assert not any(banter.line("deal", [3], 10_000 * at) for at in range(1, 20))
    assert (1, VOICES[plates[1].face].habit) in [
        banter.line("deal", [1], 10**6 * at) for at in range(1, 20)
    ]


def test_a_tap_on_a_phone_reaches_the_big_screen_until_the_limit(player):
    _, dad = seated(player, "classic", "phone,phone", HANDS[:2], discard="r3")
    for place in (0, 1, 3, 4):
        dad.press(dad.screen.reactions[place].offer)
        player.wait(100)
    assert faces(player) == [None, Reaction.REEL]
    assert not any(each.is_ready for each in dad.screen.reactions)
