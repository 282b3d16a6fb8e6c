"""The faults that players report of other card games, and the rest of the table's manners."""

import re
from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.rules import COLOURS, PRESETS, Match, parse_card
from game.seats.line_up import Handicap
from game.ui.kit.devices import ButtonPress
from game.ui.kit.window import SMALLEST, Display
from game.ui.table import art
from game.ui.table.picker import area
from game.words import names
from tests.ui.gallery import FIFTY
from tests.ui.player import Player, corner

FILLER = "b1 b2 b3 b4"


@pytest.mark.parametrize(
    ("face", "says"),
    [
        ("S", "skipped"),
        ("R", "anticlockwise"),
        ("+2", "2 to draw"),
        ("W", "the colour"),
        ("5", "dealt"),
    ],
)
def test_the_table_says_who_starts_and_why(player, face, says):
    matches = (Match(PRESETS["classic"], 3, seed) for seed in range(500))
    match = next(each for each in matches if each.deal().discard[0].face == face)
    player.sit("classic", "human,easy,easy", seed=match.seed)
    player.until(player.scene.aside)
    assert player.reads(says)
    starter = ("you", "Fox", "Owl")[match.start().turn]
    assert re.search(f"{starter} (start|choose)", str(player.scene.aside()))


def test_the_colour_picker_cannot_be_dismissed(player):
    player.sit("classic", "human,normal", ["W g1 g2", FILLER], discard="r3")
    player.click_card("W")
    player.press("pause")
    player.press("pause")
    player.click((100, 300))
    player.click_card("g1")
    player.resize((1280, 1024))
    player.wait(5000, 500)
    assert player.log == ["0 play W"] and all(
        player.reads(str(name)) for name in names.COLOURS.values()
    )
    player.press("left")
    assert player.log[-1] == "0 colour b"


def test_the_picker_hides_neither_the_uno_button_nor_the_hand(player):
    player.sit("classic", "human,normal", ["W g1", FILLER], discard="r3")
    player.click_card("W")
    layout = player.scene.picture.layout
    for choice in player.sight.choices:
        assert not area(layout, choice).colliderect(layout.hand_area)
    player.click_hotspot("UNO!")
    assert player.log == ["0 play W", "0 uno"]


@pytest.mark.parametrize("gap", [0, 150, 350])
@pytest.mark.parametrize(
    ("preset", "hand"), [("classic", "rS rS rS g1"), ("cut-in", "r5 r5 r5 g1")]
)
def test_a_double_click_or_tap_is_one_play(player, preset, hand, gap):
    for by_mouse in (True, False):
        player.log.clear()
        player.sit(preset, "human,normal", [hand, FILLER], discard="r3")
        spot = player.spot_of(hand[:2])
        spot = (spot[0] + 60, spot[1] + 60)
        for _ in range(2):
            player.click(spot, at_once=True) if by_mouse else player.press("confirm")
            player.wait(gap)
        assert player.log == [f"0 play {hand[:2]}"]


def test_one_enter_too_many_on_the_way_to_the_table_plays_nothing_unseen(player):
    seed = next(n for n in range(99) if Match(PRESETS["cut-in"], 2, n).start().turn == 0)
    player.sit("cut-in", "human,normal", seed=seed).press("confirm")
    assert player.log == []
    player.wait(1500)
    player.press("confirm")
    assert len(player.log) == 1


def test_a_double_click_on_the_pile_is_one_draw(player):
    player.sit("classic", "human,normal", ["g1 g2", FILLER], discard="r3", draw="r7 r8")
    player.click_pile()
    player.wait(500)
    player.click(player.scene.picture.layout.draw_pile[:2], at_once=True)
    assert player.log == ["0 draw"]


def test_a_click_on_the_pile_takes_the_whole_debt(player):
    player.sit("party", "human,random", ["b+2 g1", "r+2 g1 g2"], discard="r3", turn=1)
    player.until(lambda: player.view.owed)
    player.click_pile()
    assert (player.log[-1], player.view.counts[0]) == ("0 take", 4)


def test_a_click_on_a_twin_jumps_in_out_of_turn(player):
    player.sit(
        "cut-in", "human,random,random", ["r5 g1 g2", "r5 g1 g2", FILLER], discard="r3", turn=1
    )
    player.until(lambda: player.view.window)
    player.click_card("r5")
    assert player.log == ["1 play r5", "0 play r5"]


def test_a_shout_just_before_the_card_counts(player):
    player.sit("classic", "human,expert", ["r5 g1", FILLER], discard="r3")
    player.press("uno", "confirm")
    player.wait(5000, 250)
    assert player.log[:2] == ["0 uno", "0 play r5"] and "1 catch 0" not in player.log


def test_play_goes_on_with_nothing_left_to_draw(player):
    player.sit("classic", "human,normal", ["g1 g2", "r1 b2 b4"], discard="r3", draw="")
    player.click_pile()
    player.until(lambda: len(player.log) == 3)
    assert player.log == ["0 draw", "0 pass", "1 play r1"]


def test_a_click_does_not_play_a_card_that_has_just_slid_under_the_pointer(player):
    player.sit("official", "human,normal", ["y1 b2 b7", FILLER], discard="r3", draw="r7")
    spot = player.spot_of("y1")
    player.press("down")
    player.wait(400)
    player.click(spot)
    assert player.log == ["0 draw"]
    player.wait(200)
    player.click(spot)
    assert player.log[-1] == "0 play r7"


def test_a_card_can_be_dragged_to_the_pile_or_put_back(player):
    player.sit("classic", "human,normal", ["r5 g1 g2", FILLER], discard="r3")
    for drop, log in (((100, 700), []), (player.scene.picture.layout.discard[:2], ["0 play r5"])):
        player.mouse(pygame.MOUSEBUTTONDOWN, player.spot_of("r5"))
        player.mouse(pygame.MOUSEMOTION, drop)
        player.mouse(pygame.MOUSEBUTTONUP, drop)
        assert player.log == log


def test_a_late_shout_is_announced_before_the_last_card_is_played(player):
    player.sit("cut-in", "human,normal", ["W", "r1 b2 b3"], discard="r3", turn=1)
    player.until(lambda: player.view.turn == 0)
    assert "too late to shout" in player.prompt()


def test_everyone_but_its_thrower_is_shown_to_owe_a_draw_five(player):
    player.sit("cut-in", "human,easy,easy,easy", ["W+5 g1 g2", *[FILLER] * 3], discard="r3")
    player.click_card("W+5")
    player.click_colour("g")
    player.wait(600)
    assert sum(line[0] == "draws 5" for _, line in player.texts()[1]) == 3


def test_a_refused_card_says_why(player):
    player.sit("classic", "human,normal", ["r5 g1 W+4", FILLER], discard="r3")
    player.click_card("W+4")
    assert (player.log, player.prompt()) == (
        [],
        "In this game a Draw 4 is allowed only if you have no card of the current colour",
    )


def test_pointing_at_a_card_explains_it_under_the_rules_in_force(player):
    player.sit("party", "human,normal", ["r7 g1 g2", FILLER], discard="r3")
    player.mouse(pygame.MOUSEMOTION, player.spot_of("r7"))
    player.wait(700)
    assert player.reads("swap hands") and player.reads("Your turn")


def test_a_hint_marks_a_card_and_is_only_for_one_person(player):
    player.sit("classic", "human,normal", ["r5 g1 g2", FILLER], discard="r3")
    player.press("hint")
    assert player.scene.picture.hands[0].marks.hint is parse_card("r5")
    player.sit("classic", "human,human", ["r5 g1 g2", FILLER], table="open", discard="r3")
    player.press("hint")
    assert player.scene.picture.hands[0].marks.hint is None


def test_the_assists_can_be_turned_off():
    player = Player(mark_playable=False, prompt_jumps=False, prompt_shouts=False)
    player.sit("party", "human,random,random", ["r5 g1", "r5 g1 g2", FILLER], discard="r3", turn=1)
    player.until(lambda: player.sight.may_jump(0))
    marks = player.scene.picture.hands[0].marks
    assert (marks.playable, marks.golden) == (None, frozenset()) and "Jump" not in player.prompt()
    assert not any(spot.lit for spot in player.scene.input.hotspots())
    player.director.close()


@pytest.mark.parametrize("table", ["covered", "open"])
@pytest.mark.parametrize("count", [1, 7, 16, 17, 30, 50, 90])
def test_every_card_of_a_large_hand_can_be_picked_at_ten_seats(player, table, count):
    hand = " ".join((FIFTY.split() * 2)[:count])
    player.sit("classic", ",".join(["human"] * 10), [hand] * 10, table=table, discard="r3")
    player.press(*["jump"] * (table == "covered"))
    picture, window = player.scene.picture, FRect(0, 0, 1600, 900)
    for seat in player.sight.showing:
        hand = picture.hands[seat]
        for sprite, pose in zip(hand.sprites, picture.poses(seat, count), strict=True):
            assert hand.under(corner(pose)) is sprite
            assert window.collidepoint(corner(pose))
            assert not any(r.collidepoint(corner(pose)) for r in picture.layout.plates.values())


def test_shapes_tell_the_colours_apart_without_colour(player):
    paint = player.director.paint

    def outline(colour):
        return pygame.mask.from_surface(art.shape(paint, colour, 80))

    def paper(colour, width):
        face = art.face(paint, parse_card(f"{colour}5"), width)
        lettering = art.LETTERING[colour] if width < 80 else (0xFA, 0xF7, 0xF0)
        return pygame.mask.from_threshold(face, lettering, (12, 12, 12))

    for one, other in combinations(COLOURS, 2):
        for a, b, least in (
            (outline(one), outline(other), 150),
            (paper(one, 156), paper(other, 156), 500),
            (paper(one, 70), paper(other, 70), 10),
        ):
            assert a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) > least


def test_the_rules_in_force_are_one_key_away_and_follow_the_options(player):
    player.sit("classic", "human,normal", options={"stacking": "same", "uno": "auto"})
    player.press("rules")
    assert player.reads("draws for both") and player.reads("There are no shouts")
    assert not player.reads("A missed shout")
    player.press("rules")
    assert player.showing == "MatchScene"


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_played_card_is_drawn_on_its_way_in_the_very_frame_of_the_press(player, by_mouse):
    player.sit("classic", "human,normal", ["r5 g1 g2", FILLER], discard="r3").wait(1000)
    picture, spot = player.scene.picture, player.spot_of("r5")
    if by_mouse:
        player.mouse(pygame.MOUSEBUTTONDOWN, spot)
        player.wait(500)
    card = picture.hands[0].sprites[0]
    lay = card.pose(picture.now)
    player.mouse(pygame.MOUSEBUTTONUP, spot) if by_mouse else player.press("confirm")
    assert card is picture.centre.discards[-1] and card.pose(picture.now).y < lay.y
    assert player.surface.get_buffer().raw == player.pixels()


@pytest.mark.parametrize("still", [False, True])
def test_a_table_that_waits_for_a_person_draws_only_blinks(still):
    player = Player(screen=Display(SMALLEST), reduced_motion=still)
    player.sit("cut-in", "human,normal", ["r5 g1 g2", FILLER], discard="r3").wait(4000)
    shown = []
    player.director.screen.show = shown.extend
    player.wait(20_000, 20)
    assert len(shown) == 0 if still else 10 <= len(shown) <= 20
    assert all(part.width < 100 and part.height < 70 for part in shown)
    player.director.close()


def test_a_waiting_table_is_sharp_again_soon_after_a_resize(player):
    hand = " ".join(FIFTY.split()[:16])
    player.sit("classic", "human,normal", [hand, FILLER], discard="r3").wait(2000)
    player.resize((1280, 720))
    player.wait(20 * 16, 16)
    assert not any(player.director.draw() for _ in range(3))


def test_losing_the_focus_pauses_and_covers_the_hand(player):
    player.sit("classic", "human,normal", ["r5 g1 g2", FILLER], discard="r3")
    table = player.scene
    player.send(pygame.WINDOWFOCUSLOST)
    assert player.showing == "Pause"
    assert not any(sprite.card for hand in table.picture.hands for sprite in hand.sprites)


def test_an_arrow_that_was_meant_for_the_cursor_names_no_colour(player):
    player.sit("classic", "human,normal", ["W g1 g2", FILLER], discard="r3")
    player.press("confirm")
    player.wait(200)
    player.press("right")
    assert player.log == ["0 play W"]
    player.wait(50)
    player.press("right")
    assert player.log == ["0 play W", "0 colour y"]


def test_a_drag_that_a_jump_has_overtaken_plays_nothing(player):
    hands = ["r5 g1 g2", "r1 b2 b3", "r5 b1 b2"]
    for jumps, last in ((False, "1 play r1"), (True, "0 play r5")):
        # After this jump it is the dragger's turn again, and the card still fits.
        player.sit(
            "cut-in",
            "human,human,human",
            ["r5 " + hands[0], *hands[1:]],
            table="open",
            discard="r3",
        )
        player.click_card("r5")
        player.wait(700)
        pile = player.scene.picture.layout.discard[:2]
        player.mouse(pygame.MOUSEBUTTONDOWN, player.spot_of("r1", 1))
        player.mouse(pygame.MOUSEMOTION, pile)
        player.press(*["jump 1"] * jumps)
        player.wait(100)
        player.mouse(pygame.MOUSEBUTTONUP, pile)
        assert player.log[-1] == last


def test_a_held_key_moves_the_cursor_and_makes_no_move(player):
    player.sit("official", "human,normal", ["r5 r6 W g2", FILLER], discard="r3")
    for name in ("down", "right"):
        player.director.dispatch(ButtonPress(name, repeat=True))
    player.press("confirm")
    assert player.log == ["0 play r6"]


def test_the_prompt_the_mark_and_the_button_all_come_a_moment_after_the_card(player):
    def tells():
        lit = any(spot.lit for spot in player.scene.input.hotspots())
        return [
            player.reads("Same card! Jump in"),
            bool(player.scene.picture.hands[0].marks.golden),
            lit,
        ]

    player.sit("cut-in", "human,easy,easy", ["r5 g1 g2", "r5 g1 g2", FILLER], discard="r3", turn=1)
    player.until(lambda: player.view.window)
    player.wait(600)
    assert tells() == [False] * 3
    player.wait(100)
    assert tells() == [True] * 3


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_key_or_a_click_hurries_the_bots(player, by_mouse):
    hands = ["r5 g1 g2", "r1 b2 b3", "r2 b2 b3", "r4 b2 b3"]
    player.sit("classic", "human,easy,easy,easy", hands, discard="r3").press("confirm")
    assert "hurries the bots" in player.prompt()
    player.click(player.scene.picture.layout.prompt) if by_mouse else player.press("up")
    player.wait(1200)
    assert len(player.log) == 4


def test_a_key_that_was_meant_to_hurry_challenges_nothing(player):
    player.sit("official", "human,easy", [FILLER, "W+4 g1 g2"], discard="r3", turn=1)
    player.until(lambda: (player.press("up"), player.view.can_challenge)[1])
    player.press("up")
    assert "0 challenge" not in player.log
    player.wait(1000)
    player.press("up")
    assert player.log[-1] == "0 challenge"


def test_a_seats_own_assists_go_before_the_settings(player):
    player.sit("classic", "human,human", ["r5 g1 g2", "r1 b2 b3"], table="open", discard="r3")
    line_up = player.match.line_up
    player.match.change(
        line_up.with_seat(0, replace(line_up.seats[0], handicap=Handicap(mark_playable=False)))
    )
    player.settle()
    hands = player.scene.picture.hands
    assert hands[0].marks.playable is None and "or draw" in player.prompt()
    player.press("confirm")
    assert hands[1].marks.playable == {parse_card("r1")}


def test_a_stack_that_is_refused_and_the_debt_that_follows_both_name_the_rule(player):
    hands = ["y7 g2 b+2 b6", "y4 r1 g1", "r+2 y2 g8"]
    player.sit("classic", "human,easy,easy", hands, discard="r6", turn=2)
    player.until(lambda: player.view.owed)
    player.click_card("b+2")
    assert player.prompt().startswith("No stacking in this game")
    player.until(lambda: "0 take" in player.log)
    assert player.reads("No stacking in this game, so you draw 2")


@pytest.mark.parametrize(
    ("seat", "says", "key"),
    [
        (0, "Player 1, one card left", "X"),
        (1, "Player 2, catch Player 1", "M"),
        (2, "Same card, Player 3", "Q"),
    ],
)
def test_among_several_people_only_a_handicap_brings_prompts_with_its_own_key(
    player, seat, says, key
):
    hands = ["r5 g1", FILLER, "r5 b2 b3"]
    for handicaps in ({}, {seat: Handicap(prompt_jumps=True, prompt_shouts=True)}):
        player.sit("party", "human,human,human", hands, table="open", discard="r3")
        line_up = player.match.line_up
        for index, own in handicaps.items():
            seat_with_it = replace(line_up.seats[index], handicap=own)
            player.match.change(line_up.with_seat(index, seat_with_it))
        player.settle()
        player.press("confirm")
        player.wait(700)
        assert (says in player.prompt()) == bool(handicaps)
    assert player.scene._key_for(player.scene.prompt()) == key


def test_what_was_done_to_you_stays_on_the_table_until_you_move(player):
    player.sit("classic", "human,easy", ["r1 y2 g4", "r+2 g6 g7"], discard="r3")
    player.click_card("r1")
    player.until(lambda: "1 pass" in player.log, step=250)
    player.wait(10_000, 2500)
    assert player.reads("Fox played red Draw 2 on you. You drew 2 cards.")
    player.click_pile()
    player.wait(500, 250)
    assert "0 draw" in player.log and not player.reads("on you")
