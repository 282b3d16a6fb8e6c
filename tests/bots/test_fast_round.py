"""The trainer's copy of the rules, uncompiled, in step with the rules core."""

from dataclasses import replace
from random import Random
from typing import get_args

import numpy as np
import pytest
from training import fast_round

from game.bots import codes
from game.bots.attentive import code_of, news_of, vector_of
from game.bots.memory import Memory
from game.bots.outlook import Outlook
from game.rules import COLOURS, DECKS, Action, Event, Position, Round
from game.rules.cards import CARDS
from game.rules.events import Caught, Opened, Shouted
from tests.bots.tables import any_table


def cards(pile, size):
    return tuple(CARDS[kind] for kind in pile[:size])


def position_of(fast):
    hands = [[card for card in CARDS for _ in range(int(hand[card.order]))] for hand in fast.hands]
    draw = cards(fast.draw, fast.draw_size)[::-1]
    return Position(tuple(map(tuple, hands)), draw, (CARDS[fast.top],), COLOURS[fast.colour])


@pytest.fixture
def reshuffles(monkeypatch):
    """The order, top first, of each pile that the copy shuffles."""
    orders, shuffle = [], fast_round.shuffle

    def recording(pile, size):
        shuffle(pile, size)
        orders.append(cards(pile, size)[::-1])

    monkeypatch.setattr(fast_round, "shuffle", recording)
    return orders


def any_choice(fast, seat, move, rng):
    """One that the Expert could make."""
    outlook = Outlook(Memory(fast.options, fast.counts, fast.top, fast.colour), seat)
    return rng.choice(outlook.plans([move], fast.hands[seat], False))[1]


def play_both(game, fast, action, rng, reshuffles):
    """The core takes as many actions as it needs for the copy's one move."""
    seat = action.seat
    if action.colour:
        move, choice = codes.NAME, COLOURS.index(action.colour)
    else:
        move = code_of(action)
        choice = any_choice(fast, seat, move, rng)
    reshuffles.clear()
    fast.apply(seat, move, choice)
    events = game.apply(action, reshuffles)
    if game.in_run:
        for at in range(3, fast.news_size, 3):
            if fast.news[at] == codes.STACKED:
                events += game.apply(Action(seat, "play", CARDS[fast.news[at + 2]]))
        laid_all = len(events) > 1
        assert laid_all == (choice != codes.ALONE) or game.rules.exchange(action.card)
        assert not (laid_all and game.in_run)
        if game.in_run:
            events += game.apply(Action(seat, "pass"))
    if game.choice == "swap":
        events += game.apply(Action(seat, "swap", target=choice))
    elif game.thrower_chooses:
        events += game.apply(Action(seat, "colour", colour=COLOURS[choice]))
    return events


def test_the_copy_offers_the_same_moves_and_comes_to_the_same_end(reshuffles):
    happened = set()
    for seed in range(60):
        happened |= play_in_step(seed, reshuffles)
    assert happened >= set(get_args(Event)) - {Opened, Shouted, Caught}


def play_in_step(seed, reshuffles):
    rules, seats = any_table(seed)
    rules, rng, happened = replace(rules, uno="auto"), Random(seed), set()
    np.random.seed(seed)
    fast = fast_round.FastRound(codes.options_of(rules), seats, rules.hand_size)
    game = Round(rules, position_of(fast))
    in_play = [*game.draw, game.top, *(card for hand in game.hands for card in hand)]
    assert vector_of(in_play) == vector_of(DECKS[rules.deck])

    for _ in range(200):
        for seat in range(seats):
            moves = {codes.NAME if move.colour else code_of(move) for move in game.legal(seat)}
            assert fast.moves(seat) == sorted(moves), seed
        events = play_both(game, fast, rng.choice(game.legal()), rng, reshuffles)
        happened |= set(map(type, events))
        news = [number for event in events for each in news_of(event) for number in each]
        assert fast.news[: fast.news_size] == news, seed
        assert fast.hands == [vector_of(hand) for hand in game.hands], seed
        assert fast.winner == (-1 if game.winner is None else game.winner), seed
        if game.winner is not None:
            break
        assert (fast.turn, fast.direction, fast.owed) == (game.turn, game.direction, game.owed), (
            seed
        )
        assert game.colour == (None if fast.is_naming else COLOURS[fast.colour]), seed
    return happened
