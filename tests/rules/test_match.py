from collections import Counter
from pathlib import Path

import pytest

from game.rules import DECKS, PRESETS, InputError, Match, Refusal, Result, Rules, events
from game.rules.dealing import shuffle
from game.rules.notation import parse_cards, write_cards
from tests.rules.positions import position, refused, run

HANDS = ["r1 g2", "b5 b+2", "y9 r5", "g7 g8"]


def test_the_decks_have_the_cards_of_the_rules():
    classic, cut_in = (Counter(map(str, DECKS[name])) for name in ("classic", "cut-in"))
    assert (classic.total(), cut_in.total()) == (108, 105)
    names = ("r0", "r9", "rS", "r+2", "ry+2", "W", "W+4", "W+5")
    assert [classic[name] for name in names] == [1, 2, 2, 2, 0, 4, 4, 0]
    assert [cut_in[name] for name in names] == [2, 0, 2, 0, 2, 4, 4, 1]


def test_a_seed_keeps_its_shuffle_between_releases():
    cards = list(parse_cards("r1 r2 r3 r4 r5 r6 r7 r8"))
    shuffle(cards, "7")
    assert write_cards(cards) == "r3 r1 r5 r4 r2 r8 r7 r6"


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("seats", "size"), [(2, 3), (4, 7), (10, 10)])
def test_every_deal_has_full_hands_and_a_card_that_may_open(preset, seats, size):
    rules = PRESETS[preset].changed({"hand_size": size})
    openers = set()
    for seed in range(120):
        start = Match(rules, seats, seed).deal()
        assert [len(hand) for hand in start.hands] == [size] * seats
        assert start.turn == (start.dealer + 1) % seats
        openers.add(start.discard[0].face)
    actions = {"S", "R", "+2", "W"} if rules.opening == "effect" else set()
    assert {face for face in openers if not face.isdigit()} == actions


def test_a_two_colour_draw_two_never_opens():
    rules = PRESETS["cut-in"].changed({"opening": "effect"})
    assert not any(Match(rules, 3, seed).deal().discard[0].amount for seed in range(300))


def test_the_deal_moves_one_seat_clockwise_from_a_dealer_set_by_the_seed():
    assert {Match(Rules(), 4, seed).deal().dealer for seed in range(40)} == {0, 1, 2, 3}
    match, dealers = Match(Rules(), 4, 1), []
    for _ in range(5):
        dealers.append(match.deal().dealer)
        match.score(Result(0, (0, 0, 0, 0)))
    assert dealers == [(dealers[0] + step) % 4 for step in range(5)]


@pytest.mark.parametrize(
    ("card", "turn", "direction", "owed"),
    [("r3", 1, 1, 0), ("rS", 2, 1, 0), ("rR", 0, -1, 0), ("r+2", 1, 1, 2), ("W", 1, 1, 0)],
)
def test_the_opening_card_acts(card, turn, direction, owed):
    game = position("classic", HANDS, discard=card, turn=1, dealer=0)
    assert (game.turn, game.direction, game.owed) == (turn, direction, owed)
    assert events.Opened(game.top, 0, turn) in game.opening


def test_whoever_names_an_opening_wild_then_plays():
    game = position("party", HANDS, discard="W", turn=1, dealer=0)
    run(game, "1 colour b")
    assert (game.turn, game.window) == (1, False)
    run(game, "1 play b5")


def test_an_opening_draw_two_can_be_stacked_on_but_not_jumped_on():
    game = position("party", ["r+2 g2", "b5 b+2"], discard="r+2", turn=1, dealer=0)
    assert refused(game, "0 play r+2") is Refusal.WINDOW_CLOSED
    run(game, "1 play b+2")
    assert (game.turn, game.owed) == (0, 4)


def test_a_last_draw_five_is_drawn_by_all_the_others():
    game = position("cut-in", ["W+5", "b1", "b2"], discard="r5", called=[0])
    run(game, "0 play W+5")
    assert [len(hand) for hand in game.hands] == [0, 6, 6]


def test_a_silent_last_card_wins_when_there_is_nothing_to_draw():
    game = position("cut-in", ["b1", "b2"], discard="W+5", colour="b", draw="")
    run(game, "0 play b1")
    assert game.winner == 0


def test_a_draw_four_on_a_debt_cannot_be_challenged():
    game = position("official", ["r+2 g1 g2", "W+4 r1 r2"], {"stacking": "rising"}, discard="r5")
    run(game, "0 play r+2", "1 play W+4", "1 colour r")
    assert refused(game, "0 challenge") is Refusal.NO_CHALLENGE


def test_a_bluff_is_judged_by_the_hand_as_it_was_played():
    game = position("official", ["W+4 g1", "b1 b2", "b3"], discard="y5")
    *_, challenged, drew = run(game, "0 play W+4", "2 catch 0", "0 colour g", "1 challenge")
    assert (challenged.bluffed, write_cards(challenged.hand), drew.count) == (False, "g1", 6)


def test_under_lowest_partners_add_up_their_hands():
    hands = ["r1", "b2", "b9", "b4 W"]
    game = position("classic", hands, {"teams": True, "scoring": "lowest"}, discard="r5")
    run(game, "0 play r1")
    assert game.points() == (0, 56, 0, 56)


@pytest.mark.parametrize(
    ("options", "rounds", "over", "leaders"),
    [
        ({}, [(499, 0, 0, 0)], False, (0,)),
        ({}, [(499, 0, 0, 0), (1, 0, 0, 0)], True, (0,)),
        ({"scoring": "lowest"}, [(500, 9, 3, 8)], True, (2,)),
        ({"scoring": "lowest"}, [(500, 3, 3, 8)], False, (1, 2)),
        ({"scoring": "lowest"}, [(500, 3, 3, 8), (0, 1, 0, 0)], True, (2,)),
        ({"teams": True}, [(0, 510, 0, 510)], True, (1, 3)),
        ({"length": "rounds", "target": 2}, [(900, 0, 0, 0)], False, (0,)),
        ({"length": "rounds", "target": 2}, [(9, 0, 0, 0), (0, 9, 0, 0)], False, (0, 1)),
        ({"length": "rounds", "target": 2}, [(9, 0, 0, 0), (0, 8, 0, 0)], True, (0,)),
        ({"length": "endless"}, [(90_000, 0, 0, 0)], False, (0,)),
    ],
)
def test_when_a_match_ends_and_who_wins(options, rounds, over, leaders):
    match = Match(Rules().changed(options), 4, 0)
    for points in rounds:
        match.score(Result(0, points))
    assert (match.is_over(), match.leaders()) == (over, leaders)


def test_a_match_by_rounds_has_five_unless_told_otherwise():
    assert Rules().changed({"LENGTH": "Rounds"}).target == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stack": "same"}, "unknown option 'stack'"),
        ({"stacking": "lots"}, "off, same, rising"),
        ({"hand_size": 11}, "3 to 10"),
        ({"hand_size": True}, "3 to 10"),
        ({"teams": 1}, "false, true"),
        ({"length": "rounds", "target": 1001}, "1 to 1000"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        Rules().changed(options)


@pytest.mark.parametrize(("teams", "seats"), [(False, 1), (False, 11), (True, 2), (True, 5)])
def test_a_bad_seat_count_is_refused(teams, seats):
    with pytest.raises(InputError, match=f"not {seats}"):
        Match(Rules(teams=teams), seats, 0)


def test_the_example_in_the_docs_plays_a_round():
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    exec(page.split("```python")[1].split("```")[0], names := {})
    assert any(names["game"].points())
