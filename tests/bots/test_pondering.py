"""Thought is spread over frames, and comes to the same moves."""

from random import Random

import pytest

from game.bots import expert
from game.bots.expert import ExpertBot
from game.live.round import LiveRound
from game.live.timing import VirtualClock
from game.rules import PRESETS
from tests.coach.rounds import at, fresh, play_on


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
