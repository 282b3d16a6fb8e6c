"""Paying attention must beat hammering the keys."""

from random import Random

import pytest

from game.bots import Temperament
from game.rules import PRESETS, Match
from tests.host.table import Table, bot

TICK = 100
REACTION = 500
ROUNDS = 60
_RIVAL = bot(Temperament(shouts=0.5, catches=0.3))


def masher(table, legal, _):
    table.jump(0)
    table.uno(0)


def attentive(table, legal, waited):
    """Presses only when it is right, and no faster than a person can."""
    if waited >= REACTION:
        if legal & {"uno", "catch"}:
            table.uno(0)
        if "jump" in legal:
            table.jump(0)


def play(preset, style, seed):
    """Seat 0 takes its own turns like the bots; only its two keys follow `style`."""
    game = Match(PRESETS[preset], 4, seed).start()
    table, dice = Table(game, dict.fromkeys((1, 2, 3), _RIVAL), seed=str(seed)), Random(seed)
    changes, waited, races = 0, 0, 0
    while game.winner is None:
        table.wait(TICK)
        changes, waited = len(table.log), waited + TICK if changes == len(table.log) else 0
        on_turn, before = game.turn == 0, len(table.log)
        style(
            table,
            {"jump" if a.verb == "play" and not on_turn else a.verb for a in game.legal(0)},
            waited,
        )
        races += sum(
            "catch" in each or ("play" in each and not on_turn) for each in table.log[before:]
        )
        if game.turn == 0 and game.winner is None and waited >= 900:
            moves = game.moves()
            table.act(dice.choice([move for move in moves if move.verb == "play"] or moves))
    return game.winner == 0, races


@pytest.mark.parametrize("preset", ["classic", "cut-in"])
def test_a_masher_does_no_better_than_one_who_presses_when_it_is_right(preset):
    (mashed_wins, mashed_races), (wins, races) = (
        map(sum, zip(*(play(preset, style, seed) for seed in range(ROUNDS)), strict=True))
        for style in (masher, attentive)
    )
    assert mashed_races < races / 2
    assert mashed_wins <= wins
