"""Ruthless on the big screen."""

import pytest

from game.ui.table.characters.moods import Mood
from tests.ui.gallery import TEN, ruthless_hand
from tests.ui.handset import seated
from tests.ui.player import finish_round
from tests.ui.test_house_rules import FILLER, drawn, heard, lines, readable  # noqa: F401

FULL = " ".join(f"{colour}{number}" for colour in "ygb" for number in (1, 2, 3, 4, 5, 6, 8, 9))
FOURTH_IS_GREEN = "y1 b2 y3 g4 r5 r6 r8"
either_motion = pytest.mark.parametrize("still", [False, True], ids=["moving", "reduced motion"])


def sit(player, seats, hands, **how):
    return player.sit("ruthless", seats, hands, **{"discard": "r3"} | how)


def held(player, seat):
    picture = player.scene.picture
    return picture.hands[seat].landed(picture.now)


def badges(player):
    return [text for text, _ in drawn(player, "badge")]


def turned(player):
    """The card that lies face up beside the draw pile."""
    spot = pytest.approx(player.scene.picture.layout.beside_pile[:2], abs=2)
    return [card.name for card, at in drawn(player, "face") if at == spot]


def marked(player, kind):
    plates = player.scene.picture.layout.plates.items()
    return {
        seat for seat, plate in plates for _, at in drawn(player, kind) if plate.collidepoint(at)
    }


def watch(player, look, ms):
    """Each new thing that `look` gives."""
    seen = []
    for _ in range(ms // 20):
        player.wait(20, 20)
        if (now := look()) and [now] != seen[-1:]:
            seen.append(now)
    return seen


def spin(player, seats="human,easy", **how):
    hands = [FILLER, "WX b1 b2"]
    sit(player, seats, hands, **{"turn": 1, "draw": FOURTH_IS_GREEN} | how)
    player.until(lambda: player.sight.choices)
    player.wait(500)
    player.click_colour("g")


@either_motion
def test_a_roulette_turns_one_card_at_a_time(player, still):
    player.change(reduced_motion=still)
    spin(player)
    assert player.log == ["1 play WX", "0 colour g"]
    sprites = player.scene.picture.hands[0]
    seen = watch(player, lambda: turned(player) and (*turned(player), len(sprites.sprites)), 2500)
    assert seen == [("y1", 4), ("b2", 5), ("y3", 6), ("g4", 7)]
    player.wait(400)
    assert [each.card for each in sprites.sprites] == list(player.view.hands[0])


@pytest.mark.parametrize("victim", ["easy", "human"], ids=["a bot", "covered"])
def test_the_roulette_of_a_hidden_hand_shows_only_a_count(player, victim):
    sit(player, f"easy,{victim},human", ["WX b1 b2", FILLER, FILLER], draw="W+6 W+6 r1 y1 g1 b1")
    player.until(lambda: player.sight.choices or len(player.log) > 1)
    if victim == "human":
        player.wait(500)
        player.press("up")
    seen = watch(player, lambda: turned(player) or badges(player)[-1:], 1600)
    assert seen[:3] == [["+1"], ["+2"], ["+3"]] and all(each[0][0] == "+" for each in seen)


def test_a_phone_names_the_colour_and_the_big_screen_shows_no_face(player):
    hands = ["WX b1 b2", FILLER]
    mum, dad = seated(player, "ruthless", "phone,phone", hands, discard="r3", draw=FOURTH_IS_GREEN)
    mum.play("WX")
    player.wait(800)
    assert not player.sight.choices and not player.reads("Green")
    dad.tap("Green")
    assert watch(player, lambda: turned(player) or badges(player)[-1:], 2000)[-1] == ["+4"]


@pytest.mark.parametrize("how", ["key", "pad", "mouse"])
def test_a_long_draw_can_be_hurried(player, how):
    spin(player, draw=" ".join(["y1 b2 y3"] * 4) + " g4 r5")
    player.wait(800)
    assert "hurries the draw" in player.prompt() and held(player, 0) < 8
    if how == "mouse":
        player.click(player.scene.picture.layout.prompt)
    else:
        player.press("up") if how == "key" else player.pad("DPAD_UP")
    player.wait(900)
    assert held(player, 0) == 17 and len(player.log) > 2


def test_playing_on_ends_a_roulette_at_once(player):
    sit(player, "human,easy", ["WX W+6 b2 b3", FILLER], draw="W+10 W+10 W+10 r1 y1 g1 b1")
    player.click_card("WX")
    player.until(lambda: len(player.log) == 2)
    player.wait(700)
    player.click_card("W+6")
    assert player.log[-1] == "0 play W+6"
    assert len(player.scene.picture.hands[1].sprites) == player.view.counts[1]
    assert not watch(player, lambda: "+3" in badges(player), 2000)


@either_motion
def test_a_sweep_lies_on_a_fan_of_its_colour(player, heard, still):  # noqa: F811
    player.change(reduced_motion=still)
    sit(player, "human,human", ["rA r1 r5 rS g2", FILLER], table="open").click_card("rA")
    player.wait(1200)
    assert readable(player)[-4:] == ["r1", "r5", "rS", "rA"]
    assert held(player, 0) == 1 and heard.count("last-card") == 1


def test_skip_all_stamps_everybody_else(player):
    player.change(reduced_motion=True)
    sit(player, "human,easy,easy,easy", ["rE g1 g2", *[FILLER] * 3]).click_card("rE")
    player.wait(1000)
    items = player.director.canvas().items
    assert [player.made(item[0]).kind for item in items].count("_skip_stamp") == 3


def test_a_debt_is_a_tower_and_one_that_would_knock_out_tapes_the_plate(player):
    hands = ["W+10 g2 g5", "W+10 g1 g4", "W+10 b1 b2 b3 b4"]
    sit(player, "human,human,human", hands, table="open")
    x = player.scene.picture.layout.beside_pile.x
    for owed, taped in ((10, set()), (20, {2})):
        for control in ("confirm", "up"):
            player.press(control)
            player.wait(1000)
        assert sum(abs(at[0] - x) < 20 for _, at in drawn(player, "back")) == owed
        assert marked(player, "hazard_tape") == taped


def test_between_two_a_reverse_draw_four_comes_back(player):
    sit(player, "human,easy", ["WR+4 W+6 g2", FILLER]).click_card("WR+4")
    player.wait(500)
    player.click_colour("g")
    player.wait(1500)
    assert player.reads("so you draw 4")


@pytest.mark.parametrize(("preset", "taped"), [("ruthless", {1, 2}), ("classic", set())])
def test_a_hand_near_the_limit_is_taped(player, preset, taped):
    hands = [" ".join(FULL.split()[:count]) for count in (18, 19, 24)]
    player.sit(preset, "human,easy,easy", hands, discard="y3")
    assert marked(player, "hazard_tape") == taped and lines(player).count("/25") == len(taped)


@either_motion
def test_a_knocked_out_hand_fills_up_is_shown_and_watches(player, heard, still):  # noqa: F811
    player.change(reduced_motion=still)
    hands = ["r+4 g1 g2", FULL[: 3 * 22], FILLER]
    sit(player, "human,human,human", hands, table="open").click_card("r+4")
    player.until(lambda: player.view.knocked_out, step=10)
    assert held(player, 1) < 25 and not marked(player, "knock_out_mark")
    assert "knock-out" not in heard and "Watching" not in lines(player)
    player.wait(1200)
    assert "Knocked out!" in badges(player) and heard.count("knock-out") == 1
    player.wait(2500)
    picture = player.scene.picture
    assert marked(player, "knock_out_mark") == {1} and not drawn(player, "medal")
    assert held(player, 1) == 0 and "Watching" in lines(player) and "0" not in lines(player)
    assert picture.bottom == 2 and picture.company.mood(1, picture.now) is Mood.BEATEN
    player.press("pause")
    player.choose("Save and leave", "Continue", "Resume")
    player.wait(500)
    assert marked(player, "knock_out_mark") == {1}


def test_nothing_tells_of_a_knock_out_while_the_roulette_turns_and_undo_takes_it_back(player):
    hands = [FULL[: 3 * 21], "b1 b2 b3", "WX b1 b2"]
    sit(player, "human,easy,easy", hands, turn=2, draw=FOURTH_IS_GREEN + " " + FULL)
    player.until(lambda: player.sight.choices)
    player.wait(500)
    player.click_colour("r")
    player.wait(1500)
    assert "hurries the draw" in player.prompt() and not marked(player, "knock_out_mark")
    assert all(each.card for each in player.scene.picture.hands[0].sprites)
    player.wait(1500)
    assert marked(player, "knock_out_mark") == {0} and "You are knocked out" in player.prompt()
    player.press("undo")
    player.wait(3000)
    assert held(player, 0) == 21 and not marked(player, "knock_out_mark")


@pytest.mark.parametrize(("scoring", "gain"), [("winner", "+500"), ("places", "+2")])
def test_the_scores_and_the_replay_of_the_last_seat_standing(player, scoring, gain):
    options = {"scoring": scoring, "length": "rounds", "target": 2}
    sit(player, "human,easy,easy", ["r+2 r+2 g1 g2", FULL, FULL], options=options)
    finish_round(player)
    player.wait(3000, 500)
    assert gain in lines(player) and not player.reads("Out first")
    if scoring == "places":
        assert len(drawn(player, "medal")) == 1 and len(drawn(player, "knock_out_mark")) == 2
    else:
        assert lines(player).count("250") == lines(player).count("Knocked out!") == 2
    player.choose("Next round")
    player.press("pause")
    player.choose("End the match", "End the match")
    player.wait(2000, 500)
    player.choose("Leave", "Records", "Replay", "Step", "Step")
    player.wait(3000)
    assert marked(player, "knock_out_mark") == {1} and held(player, 1) == 0
    player.choose("Step back")
    assert not marked(player, "knock_out_mark") and held(player, 1) == 24


def test_the_rules_sheet_speaks_of_this_deck(player):
    player.sit("ruthless", "human,easy,easy", options={"deflect": True}).press("rules")
    assert player.reads("After a Roulette") and not player.reads("Draw 4")


def test_every_card_of_ten_open_hands_of_24_can_be_pointed_at(player):
    sit(player, TEN, [ruthless_hand(24, seat) for seat in range(10)], table="open")
    for seat, hand in enumerate(player.scene.picture.hands):
        for card in player.view.hands[seat]:
            assert hand.under(player.spot_of(card.name, seat)).card is card
