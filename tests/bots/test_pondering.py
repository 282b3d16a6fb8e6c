"""Thought is spread over frames, and comes to the same moves."""

from random import Random

import pytest

from game.bots import expert
from game.bots.expert import ExpertBot
from game.live.round import LiveRound
from game.live.sight import Intent
from game.live.timing import VirtualClock
from game.rules import PRESETS, parse_action
from tests.coach.rounds import at, fresh, play_on
from tests.rules.positions import position


@pytest.mark.parametrize("preset", ["cut-in", "party"])
def test_however_far_a_thought_has_got_the_round_is_the_same(preset):
    players, rules = ["expert", "hard", "expert"], PRESETS[preset]
    rounds = [play_on(fresh(rules, 3, "a"), players, "a", thoughts=each) for each in (0, 3, 1000)]
    assert rounds[0] == rounds[1] == rounds[2]


def test_two_steps_a_frame_leave_no_frame_more_than_a_few_plans(monkeypatch):
    frames, describe = [], expert.Prospect.describe
    monkeypatch.setattr(
        expert.Prospect, "describe", lambda *given: frames.append(clock.now) or describe(*given)
    )
    game, _ = at("party", ["r7 g7 b7 y7 W W+4 r1", *["b1 b2"] * 9], "r7")
    clock = VirtualClock()
    host = LiveRound(game, {0: ExpertBot(0, Random(0))}, clock)
    while len(game.discard) == 1:
        clock.now += 1000 / 60
        host.update()
        for _ in range(2):
            host.think()
    assert len(frames) > 40 and max(map(frames.count, frames)) <= 4


def test_bots_that_play_a_round_out_weigh_one_plan_in_a_frame_that_has_no_time(monkeypatch):
    frames, describe = [], expert.Prospect.describe
    monkeypatch.setattr(
        expert.Prospect, "describe", lambda *given: frames.append(clock.now) or describe(*given)
    )
    hands, clock = ["r5", "r7 g7 b5 y5 W", "r1 r2 g3 b4"], VirtualClock()
    game = position("classic", hands, {"scoring": "places", "uno": "auto"}, discard="r3")
    host = LiveRound(game, {seat: ExpertBot(seat, Random(0)) for seat in (1, 2)}, clock)
    host.submit(Intent(0, parse_action("0 play r5", 3), None))
    clock.now = host._timeline.person_out_at
    while game.winner is None and clock.now < 60_000:
        clock.now += 1000 / 60
        host.update(lambda: False)
    assert game.winner is not None and len(frames) > 5 and max(map(frames.count, frames)) <= 2
