from itertools import chain
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import COLOURS, DECKS, Action, Match, Refusal, Result, parse_card
from game.rules.cards import CARDS
from game.rules.events import Challenged, Drew, KnockedOut, Reshuffled, seen_by
from game.rules.forecast import forecasts
from game.rules.view import in_order
from tests.bots.tables import clone
from tests.rules.positions import tables

seeds = st.integers(0, 2**32)


def wander(table, seed, steps=150):
    """The same round after each of a run of random actions, with that action's events."""
    game, dice = Match(*table, seed).start(), Random(seed)
    yield game, game.opening
    for _ in range(steps):
        if game.winner is not None:
            return
        yield game, game.apply(eager(game, dice))


def eager(game, dice):
    """Mostly a card or a shout, or hands would only grow, and no seat would ever go out."""
    legal = game.legal()
    keen = [action for action in legal if action.verb in ("play", "uno")]
    return dice.choice(keen if keen and dice.random() < 0.8 else legal)


def every_action(seats):
    for seat in range(seats):
        yield from (Action(seat, verb) for verb in ("draw", "pass", "take", "challenge", "uno"))
        yield from (Action(seat, "play", card) for card in CARDS)
        yield from (Action(seat, "colour", colour=colour) for colour in COLOURS)
        yield from (Action(seat, v, target=t) for v in ("swap", "catch") for t in range(seats))


def snapshot(game):
    return game.view(range(game.seats)), list(game.draw), [*map(list, game.hands)]


@given(tables(), seeds)
def test_no_card_vanishes_or_shows_and_the_seat_on_turn_can_always_act(table, seed):
    """But for the Draw 5, which leaves the round once it is covered."""
    deck, five, played = in_order(DECKS[table[0].deck]), parse_card("W+5"), False
    for game, events in wander(table, seed):
        played |= game.top is five
        gone = [five] if played and game.top is not five else []
        assert in_order([*chain(*game.hands), *game.draw, *game.discard, *gone]) == deck
        assert bool(game.moves()) == (game.winner is None)
        shows_seat_0_no_cards_but_its_own(events)


def shows_seat_0_no_cards_but_its_own(events):
    for event in seen_by(events, {0}):
        if isinstance(event, Drew):
            assert (event.cards is not None) == (event.seat == 0)
        elif isinstance(event, Challenged):
            assert (event.hand is not None) == (event.seat == 0)
        elif isinstance(event, Reshuffled):
            assert event.order is None


@settings(max_examples=40)
@given(tables(), seeds)
def test_exactly_the_listed_actions_are_accepted_and_a_refusal_changes_nothing(table, seed):
    actions = set(every_action(table[1]))
    for game, events in wander(table, seed, 60):
        assert not isinstance(events, Refusal)
        legal, before = game.legal(), snapshot(game)
        assert len(legal) == len(actions.intersection(legal))
        refused = [action for action in actions if game.refusal(action)]
        assert len(refused) + len(legal) == len(actions) and not any(map(game.refusal, legal))
        assert all(game.apply(action).reason for action in refused)
        assert snapshot(game) == before


@settings(max_examples=25)
@given(tables(), seeds)
def test_the_same_seed_and_actions_give_the_same_match(table, seed):
    first, second, dice = Match(*table, seed), Match(*table, seed), Random(seed)
    for _ in range(2):
        one, other = first.start(), second.start()
        for _ in range(400):
            if one.winner is None:
                action = dice.choice([a for a in one.legal() if a.verb == "play"] or one.legal())
                assert one.apply(action) == other.apply(action)
        assert snapshot(one) == snapshot(other)
        for match, game in ((first, one), (second, other)):
            match.score(Result(game.winner or 0, game.points()))
    assert first.totals == second.totals


@settings(max_examples=50)
@given(tables(), seeds, st.sets(st.integers(0, 1)))
def test_a_view_does_not_change_when_hidden_cards_are_permuted(table, seed, seats):
    for game, _ in wander(table, seed, 60):
        if game.winner is not None:
            return
        other = clone(game)
        piles = [other.draw, *(hand for s, hand in enumerate(other.hands) if s not in seats)]
        hidden = [card for pile in piles for card in pile]
        Random(seed).shuffle(hidden)
        for pile in piles:
            pile[:] = [hidden.pop() for _ in pile]
        if other.drawn and other.turn not in seats:
            other.drawn = other.hands[other.turn][-1]
        assert other.view(seats) == game.view(seats)


@given(tables(), seeds)
def test_a_forecast_comes_true(table, seed):
    for game, _ in wander(table, seed, 60):
        for move in (action for action in game.legal() if action.card):
            for ahead in forecasts(game.view([move.seat]), move.seat, move.card):
                comes_true(ahead, clone(game))


def comes_true(ahead, game):
    game.apply(ahead.move)
    assert game.in_run == bool(ahead.run) or not ahead.hand
    if game.in_run:
        game.apply(Action(ahead.seat, "pass"))
    if game.choice and not game.thrower_chooses:
        assert game.turn == ahead.next
        return
    if game.choice:
        game.apply(Action(ahead.seat, game.choice, colour=ahead.colour, target=ahead.giver))
    if game.winner is not None or not (ahead.hand or ahead.goes_out):
        assert not ahead.hand
        return
    assert len(game.hands[ahead.seat]) == ahead.count
    assert (game.colour, game.owed) == (ahead.colour, ahead.owed)
    if game.owed:
        assert game.turn == ahead.next
        if any(isinstance(each, KnockedOut) for each in game.apply(Action(game.turn, "take"))):
            return
    assert game.turn == ahead.answerer


@settings(max_examples=60)
@given(tables(), seeds)
def test_a_round_ends_and_a_seat_that_has_left_stays_out(table, seed):
    for game, _ in wander(table, seed, 50_000):
        for seat in game.left:
            assert not game.hands[seat]
            assert all(action.verb == "colour" for action in game.legal(seat))
        assert game.winner is not None or all(game.hands[seat] for seat in game.seats_in)
    assert game.winner is not None
