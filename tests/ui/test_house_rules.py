"""Several cards, deflecting, barred last cards and places, on the big screen."""

from itertools import pairwise

import pytest

from game.ui.kit.drawing import GOLD
from game.ui.table.characters.moods import Mood
from tests.ui.gallery import HOUSE
from tests.ui.handset import seated
from tests.ui.player import corner

FILLER = "b1 b2 b3 b4"
FIVES = "r5 y5 g5 b5 b9 W"
RUN = ["0 play r5", "0 play y5", "0 play g5", "0 play b5"]
LONG_DRAW = " ".join(f"{colour}{number}" for number in range(10) for colour in "rygb")


def sit(player, seats, hands, **how):
    return player.sit("classic", seats, hands, **{"discard": "r3", "options": HOUSE} | how)


@pytest.fixture
def heard(player):
    heard = []
    player.director.speaker.play = lambda name, *_: heard.append(name)
    return heard


def readable(player):
    """The discards whose index no later card covers."""
    pile = player.scene.picture.centre.discards
    return [
        sprite.card.name
        for depth, sprite in enumerate(pile, 1)
        if not any(above.target.contains(corner(sprite.target)) for above in pile[depth:])
    ]


def drawn(player, kind):
    """The first argument and the middle of each picture of `kind` in the current frame."""
    items, paint = player.director.canvas().items, player.director.paint
    return [
        (made.given[0], ((x + image.width / 2) / paint.scale, (y + image.height / 2) / paint.scale))
        for image, x, y, _ in items
        if (made := player.made(image)).kind == kind
    ]


def medals(player):
    plates = player.scene.picture.layout.plates.items()
    shown = drawn(player, "medal")
    return {seat: place for seat, plate in plates for place, at in shown if plate.collidepoint(at)}


def lines(player):
    return [line[0] for _, line in player.texts()[1]]


# Several


def test_a_brisk_run_by_mouse_finds_each_card_where_it_was(player):
    sit(player, "human,easy", [FIVES, FILLER])
    for spot in [player.spot_of(card) for card in ("r5", "b5", "y5", "g5")]:
        player.click(spot, at_once=True)
        player.wait(200)
    assert player.log == ["0 play r5", "0 play b5", "0 play y5", "0 play g5"]
    assert readable(player)[-4:] == ["r5", "b5", "y5", "g5"]
    picture = player.scene.picture
    assert picture.hands[0].places()[0] == picture.poses(0, 2)


@pytest.mark.parametrize("on_a_pad", [False, True])
def test_a_brisk_run_by_one_button_and_one_press_too_many(player, on_a_pad):
    sit(player, "human,human", [FIVES, FILLER], table="open")
    for _ in range(5):
        player.pad("A") if on_a_pad else player.press("confirm")
        player.wait(200)
    assert player.log == RUN


def test_a_double_click_or_a_bounce_lays_one_card(player):
    sit(player, "human,easy", ["r5 y5 y5 g5 b9", FILLER]).press("confirm")
    player.wait(100)
    player.press("confirm")
    player.wait(600)
    spot = player.spot_of("g5")
    for _ in range(2):
        player.click(spot, at_once=True)
        player.wait(200)
    assert player.log == ["0 play r5", "0 play g5"]


def test_the_others_of_the_number_light_up_and_done_keeps_them(player):
    player.change(mark_playable=False)
    sit(player, "human,easy", [FIVES, FILLER]).click_card("r5")
    sprites = player.scene.picture.hands[0].sprites
    assert [each.card.name for each in sprites if each.aura == GOLD] == ["y5", "g5", "b5"]
    assert [each.card.name for each in sprites if each.dim] == ["b9", "W"]
    player.click_hotspot("Done")
    assert player.log == ["0 play r5", "0 pass"]


def test_the_longest_run_of_a_bot_can_be_read_until_the_next_card(player):
    eight = "r5 r5 y5 y5 g5 g5 b5 b5"
    sit(player, "human,hard", ["W g1 g2", f"{eight} b9 y8"], turn=1)
    player.until(lambda: player.view.turn == 0)
    player.wait(500)
    assert sorted(readable(player)[-8:]) == sorted(eight.split())
    player.click_card("W")
    pile = player.scene.picture.layout.discard
    assert all(abs(each.target.x - pile.x) < 9 for each in player.scene.picture.centre.discards)


def test_the_run_of_a_phone_is_a_fan(player):
    mum, _ = seated(player, "classic", "phone,phone", [FIVES, FILLER], discard="r3", options=HOUSE)
    mum.play("r5").play("g5").play("b5")
    player.wait(500)
    assert readable(player)[-3:] == ["r5", "g5", "b5"]


def test_a_covered_run_whose_last_card_lies_face_down_is_one_fan(player):
    sit(player, "human,human", ["r5 y5 g5 b9", FILLER])
    player.wait(500)
    player.press("jump")
    player.wait(500)
    for _ in range(3):
        player.press("confirm")
        player.wait(200)
    assert player.scene.picture.face_down
    player.wait(1500)
    assert readable(player)[-3:] == ["r5", "y5", "g5"]


def test_a_run_goes_on_after_continue(player):
    sit(player, "human,easy", [FIVES, FILLER])
    player.click_card("r5")
    player.click_card("y5")
    player.press("pause")
    player.choose("Save and leave", "Continue", "Resume")
    player.wait(600)
    player.click_card("g5")
    assert readable(player)[-3:] == ["r5", "y5", "g5"]


def test_a_hand_keeps_no_gaps_from_another_size_of_window(player):
    sit(player, "human,easy", [FIVES, FILLER]).click_card("r5")
    player.resize((1400, 540))
    picture = player.scene.picture
    assert picture.hands[0].places()[0] == picture.poses(0, 5)


# Deflecting, and the last card


@pytest.mark.parametrize(("card", "word", "owner"), [("rS", "Dodged!", 0), ("rR", "Sent back!", 1)])
def test_a_deflected_debt_travels_and_nobody_is_skipped(player, heard, card, word, owner):
    hands = ["g1 g2", "r+2 b2 b3", f"{card} y1 y2"]
    sit(player, "human,human,human", hands, table="open", turn=1).press("confirm")
    player.wait(1000)
    player.press("confirm")
    picture, path, said = player.scene.picture, [], set()
    while not player.reads("draws 2"):
        badges = drawn(player, "badge")
        path += [at for text, at in badges if text == "+2"][1:]  # the first lies on the pile
        said |= {text for text, _ in badges}
        player.wait(20, 20)
    stations = picture.layout.stations
    assert path[0] == pytest.approx(stations[2].tag, abs=5)
    assert path[-1] == pytest.approx(stations[owner].tag, abs=30)
    assert word in said and "skip" not in heard


def test_a_barred_last_card_is_dimmed_with_its_reason_and_enter_draws(player):
    sit(player, "human,easy", ["W", FILLER], called=[0])
    assert player.prompt() == "Your turn: You cannot go out on a wild, so draw"
    assert player.scene.picture.hands[0].sprites[0].dim
    player.press("confirm")
    assert player.log == ["0 draw"]


# Places


@pytest.mark.parametrize("still", [False, True], ids=["moving", "reduced motion"])
def test_a_seat_that_goes_out_gets_its_medal_and_watches(player, heard, still):
    player.change(reduced_motion=still)
    sit(player, "human,human,human", ["r1", FILLER, FILLER], table="open").press("confirm")
    player.wait(800)
    assert [place for place, _ in drawn(player, "medal")] == [1] and not medals(player)
    assert "round" in heard and "0" not in lines(player)
    player.wait(2000)
    picture = player.scene.picture
    assert medals(player) == {0: 1} and "0" not in lines(player)
    assert lines(player).count("UNO") == 2 and "Watching" in lines(player)
    assert picture.tension == 0 and picture.company.mood(0, picture.now) is Mood.CALM


def test_the_bottom_goes_to_a_hand_that_is_still_in(player):
    sit(player, "human,easy,human", ["r1", FILLER, FILLER], table="open").press("confirm")
    assert player.scene.picture.bottom == 2


def test_undo_takes_a_medal_back_and_continue_keeps_one(player):
    sit(player, "human,human,human", ["r1", "r2", FILLER + " r9"], table="open").press("confirm")
    player.wait(2000)
    player.press("pause")
    player.choose("Save and leave", "Continue", "Resume")
    player.wait(500)
    assert medals(player) == {0: 1}
    sit(player, "human,easy,easy", ["r1", FILLER, FILLER]).press("confirm")
    player.wait(800)
    player.press("undo")
    player.wait(2000)
    assert not drawn(player, "medal") and player.view.counts[0] == 1


def test_the_bots_play_out_on_a_steady_table_and_the_scores_give_the_order(player):
    hands = ["r1", *(f"{colour}2 {colour}4 r7 y8 g9" for colour in "rygb")]
    sit(player, "human" + ",easy" * 4, hands, draw=LONG_DRAW).press("confirm")
    while player.game.winner is None:
        assert player.prompt() == "Fast forward: the bots play out the rest"
        assert (player.view.top.name, player.view.colour) == ("r1", "r")
        player.wait(20, 20)
    assert len(player.log) > 20
    names = [str(plate.name) for plate in player.scene.plates]
    order = [names[seat] for seat in (*player.game.left, *player.game.seats_in)]
    player.until(lambda: player.showing == "RoundScores")
    player.wait(4000, 500)
    upwards = lines(player)[::-1]  # the first place is drawn last
    assert [line for line in upwards if line in names] == order
    assert [line for line in upwards if line[:1] == "+"] == ["+4", "+3", "+2", "+1"]
    shown = drawn(player, "medal")[::-1]
    assert [place for place, _ in shown] == [1, 2, 3, 4, 5]
    assert all(upper[1][1] < lower[1][1] for upper, lower in pairwise(shown))


def test_the_replay_has_the_fan_and_the_medals(player):
    options = HOUSE | {"length": "rounds", "target": 1, "uno": "auto"}
    sit(player, "human,easy,easy", ["r5 g5", "g1", FILLER], options=options)
    for _ in range(2):
        player.press("confirm")
        player.wait(300)
    player.until(lambda: player.showing == "RoundScores")
    player.wait(500)
    player.choose("See the winner")
    player.wait(2000, 500)
    player.choose("Leave", "Records", "Replay", "Step", "Step")
    player.wait(2000)
    assert readable(player)[-2:] == ["r5", "g5"] and medals(player) == {0: 1}
    player.choose("Step back")
    assert medals(player) == {}


def test_an_emptied_hand_shows_no_count_while_its_last_card_lies_face_down(player):
    options = HOUSE | {"finish": "any"}
    sit(player, "human,human,human", ["W", FILLER, FILLER], options=options)
    for control in ("jump", "confirm", "up"):
        player.wait(500)
        player.press(control)
        player.wait(400)
        assert "0" not in lines(player) and player.scene.picture.tension <= 2
    player.wait(3000)
    assert player.log == ["0 play W", "0 colour r"] and medals(player) == {0: 1}
