"""Paying attention must beat hammering the keys."""

from random import Random

import pytest

from game.bots import Temperament
from game.live.sight import Key
from game.live.timing import Timing
from game.rules import PRESETS, Match
from tests.live.table import Table, bot, sit
from tests.samples import some_seeds

TICK = 100
REACTION = 500
_RIVAL = bot(Temperament(shouts=0.5, catches=0.3))


def masher(table, _):
    table.jump(0)
    table.uno(0)


def attentive(table, waited):
    """Presses only when it is right, and no faster than a person can."""
    if waited >= REACTION:
        verbs, is_on_turn = {action.verb for action in table.game.legal(0)}, table.game.turn == 0
        if verbs & {"uno", "catch"}:
            table.uno(0)
        if "play" in verbs and not is_on_turn:
            table.jump(0)


def play(rules, style, seed):
    """Seat 0 takes its own turns like the bots; only its two keys follow `style`."""
    game = Match(rules, 4, seed).start()
    table, dice = Table(game, dict.fromkeys((1, 2, 3), _RIVAL), seed=str(seed)), Random(seed)
    changes, waited, races = 0, 0, 0
    while game.winner is None:
        table.wait(TICK)
        changes, waited = len(table.log), waited + TICK if changes == len(table.log) else 0
        on_turn = game.turn == 0
        style(table, waited)
        for each in table.log[changes:]:
            races += "catch" in each or ("play" in each and not on_turn)
        if game.turn == 0 and game.winner is None and waited >= 900:
            moves = game.moves()
            table.act(dice.choice([move for move in moves if move.verb == "play"] or moves))
    return game.winner == 0, races


# Without jump-ins all the races are over last cards, so small hands have as many.
@pytest.mark.parametrize(("preset", "cards"), [("classic", 3), ("cut-in", 7)])
@some_seeds(15, of=60)
def test_a_masher_does_no_better_than_one_who_presses_when_it_is_right(preset, cards, seeds):
    rules = PRESETS[preset].changed({"hand_size": cards})
    (mashed_wins, mashed_races), (wins, races) = (
        map(sum, zip(*(play(rules, style, seed) for seed in seeds), strict=True))
        for style in (masher, attentive)
    )
    assert mashed_races < races / 2
    assert mashed_wins <= wins


def duel(hands, key, tapper, seed, timing):
    """Who takes the race for a face-down card: a tapper at seat 2, or one who reacts at seat 3."""
    dice = Random(seed)
    table = sit("party", hands, table="covered", discard="r3", timing=timing)
    table.open().wait(400).act("0 play r+2")
    period = dice.uniform(100, 300)
    first, reacts = dice.uniform(0, period), 1000 + dice.uniform(800, 1800)
    taps = [(first + period * number, 2) for number in range(int(4000 / period))]
    for at, seat in sorted([*(taps if tapper else [(reacts - 1, 2)]), (reacts, 3)]):
        table.wait(400 + at - table.clock.now).send(seat, key)
    return int(table.wait(5000).log[1][0])


@pytest.mark.parametrize("scale", [0.75, 1, 2])
@pytest.mark.parametrize("key", [Key.JUMP, Key.UNO])
def test_one_who_taps_under_a_face_down_card_loses_to_one_who_reacts(key, scale):
    hands = ["r+2 g1", "b1 b2 b3", "r+2 b1 b2", "r+2 y1 y2"]
    for tapper, winner in ((True, 3), (False, 2)):
        assert {duel(hands, key, tapper, seed, Timing(scale)) for seed in range(50)} == {winner}
