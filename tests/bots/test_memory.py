from itertools import chain
from random import Random

import pytest

from game.bots import codes
from game.bots.attentive import news_of, vector_of
from game.bots.memory import Memory
from game.bots.outlook import Outlook
from game.rules import DECKS, PRESETS, parse_card
from game.rules.notation import parse_cards
from tests.bots.tables import Sitting, any_table, dealt

RED, YELLOW = 0, 1


def kind(name):
    return parse_card(name).order


def memory_of(counts, top="r5", preset="classic"):
    return Memory(codes.options_of(PRESETS[preset]), counts, kind(top), RED)


def outlook_of(memory, hand="b1"):
    outlook = Outlook(memory, 0)
    outlook.look(vector_of(parse_cards(hand)), 0, 1, 0, False)
    for seat in range(1, memory.seats):
        outlook.estimate(seat)
    return outlook


def could_not_follow(memory, seat):
    memory.hear(codes.DREW, seat, 1)
    memory.hear(codes.PASSED, seat, 0)


def test_a_seat_that_drew_and_passed_lacks_the_colour_and_wilds():
    memory = memory_of([1, 5])
    assert outlook_of(memory).lacks(1, RED) < 0.4
    could_not_follow(memory, 1)
    red, yellow, wild = (outlook_of(memory).lacks(1, each) for each in (RED, YELLOW, codes.A_WILD))
    assert min(red, wild) > 0.95
    assert yellow < 0.2


def test_a_new_card_may_be_anything_until_it_is_played():
    memory = memory_of([1, 5])
    could_not_follow(memory, 1)
    memory.hear(codes.RECEIVED, 1, 1)
    assert outlook_of(memory).lacks(1, RED) == pytest.approx(0.77, abs=0.02)
    memory.hear(codes.PLAYED, 1, kind("r8"))
    assert outlook_of(memory).lacks(1, RED) > 0.95


@pytest.mark.parametrize(("preset", "could_stack"), [("classic", False), ("party", True)])
def test_a_seat_that_took_what_it_might_have_stacked_on_lacked_a_draw_card(preset, could_stack):
    memory = memory_of([2, 8], preset=preset)
    memory.hear(codes.PLAYED, 0, kind("r+2"))
    memory.hear(codes.TOOK, 1, 2)
    assert (outlook_of(memory).lacks(1, codes.A_DRAW_CARD) > 0.6) == could_stack


def test_of_the_cards_of_a_roulette_the_last_alone_shows_the_colour():
    memory = memory_of([2, 0], preset="ruthless")
    memory.hear(codes.PLAYED, 0, kind("WX"))
    memory.hear(codes.NAMED, 1, YELLOW)
    memory.hear(codes.TURNED_UP, 1, 20)
    expected = outlook_of(memory).expected[1]
    assert codes.dot(expected, codes.SHOWS[YELLOW]) == pytest.approx(1, abs=0.02)


def test_a_bot_knows_the_cards_that_it_drew_just_before_its_hand_was_taken():
    table = Sitting("expert", "ruthless", ["g1 g2", "r+2 r7 b1"], "r5", turn=1, draw="W+10 y3")
    table.run("1 play r+2")
    table.run(table.choice(), "1 play r7", "1 swap 0")
    outlook = table.bot.survey(table.game.view([0]))
    outlook.estimate(1)
    assert outlook.expected[1] == pytest.approx(vector_of(parse_cards("g1 g2 W+10 y3")), abs=0.01)


def test_cards_that_are_seen_are_in_no_other_hand():
    memory = memory_of([1, 5, 3])
    memory.hear(codes.PLAYED, 2, kind("r5"))
    expected = outlook_of(memory, "y0").expected[1]
    assert expected[kind("r5")] == expected[kind("y0")] == 0
    assert sum(expected) == pytest.approx(5)


def test_reshuffled_discards_are_not_in_a_hand_that_was_dealt_before():
    memory = memory_of([1, 5, 3])
    memory.hear(codes.PLAYED, 2, kind("r0"))
    memory.hear(codes.PLAYED, 2, kind("r1"))
    memory.hear(codes.RESHUFFLED, 0, 0)
    outlook = outlook_of(memory)
    assert outlook.unseen[kind("r0")] == 1
    assert outlook.expected[1][kind("r0")] < 0.001


@pytest.mark.parametrize(
    ("news", "holder"),
    [((codes.SWAPPED, 0, 2), 2), ((codes.ROTATED, 0, 1), 1), ((codes.ROTATED, 0, -1), 2)],
)
def test_a_hand_that_was_given_away_is_still_known(news, holder):
    memory = memory_of([2, 1, 1])
    memory.reveal(0, vector_of(parse_cards("g3 W")))
    memory.hear(*news)
    assert outlook_of(memory).expected[holder] == pytest.approx(
        vector_of(parse_cards("g3 W")), abs=0.01
    )


@pytest.mark.parametrize("seed", range(12))
def test_counts_and_discards_follow_the_round(seed):
    rules, seats = any_table(seed)
    game, rng = dealt(rules, seats, seed), Random(seed)
    counts = list(map(len, game.hands))
    memory = Memory(codes.options_of(rules), counts, game.top.order, codes.COLOUR[game.top.order])
    assert sum(memory.live) == len(DECKS[rules.deck]) - 1
    for _ in range(150):
        if game.winner is None:
            for news in chain(*map(news_of, game.apply(rng.choice(game.legal())))):
                memory.hear(*news)
            assert memory.counts == list(map(len, game.hands))
            assert memory.live == vector_of(sum(game.hands, game.draw))
