"""The trainer, uncompiled and on tiny courses, and the network that reads its result."""

from itertools import product

import numpy as np
import pytest
from training import practice
from training.course import Course
from training.curriculum import examination
from training.learner import Learner, empty_batch, exported
from training.sparring import SENSIBLE

from game.bots import expert
from game.bots.expert import Network, decode, encode, weights_file
from game.bots.features import FEATURES
from game.rules import PRESETS, InputError
from tests.bots.tables import Sitting


@pytest.fixture(autouse=True)
def _short_rounds(monkeypatch):
    monkeypatch.setattr(practice, "MOST_MOVES", 4)


def course(path, seed=1):
    return Course("duel", seed, stages=2, steps=1, rows=2, checkpoint=path)


def test_a_course_resumes_to_the_same_weights(tmp_path, monkeypatch, capsys):
    whole = course(tmp_path / "whole.npz").run()
    assert "duel 2/2" in capsys.readouterr().out

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Course, "_examine", interrupt)
        course(tmp_path / "broken.npz").run()
    assert course(tmp_path / "broken.npz").run() == whole
    assert "duel 1/2" not in capsys.readouterr().out
    with pytest.raises(InputError, match="other settings"):
        course(tmp_path / "whole.npz", seed=2).run()


def test_the_game_scores_a_plan_as_the_trainer_does():
    learner, batch = Learner(1), empty_batch(200)
    for layer in learner.weights:
        layer += np.random.default_rng(1).normal(0, 0.1, layer.shape)
    practice.seed(3)
    rows, _ = practice.practise(learner.weights, batch, 0, *examination("duel", "ruthless")[0], 0.0)
    network = Network(exported(learner.weights))
    scores = [network(features.tolist())[0] for features in batch.inputs[:rows]]
    odds = [network(features.tolist())[3] for features in batch.inputs[:rows]]
    against = (
        batch.outputs[:rows, practice.ODDS] + batch.outputs[:rows, practice.AGAINST + SENSIBLE]
    )
    assert rows >= 2
    assert odds == pytest.approx(against, abs=0.03)
    assert scores == pytest.approx(batch.outputs[:rows, practice.SCORE], abs=0.03)


def test_a_wider_network_starts_with_the_scores_and_odds_of_a_narrower():
    rng = np.random.default_rng(1)
    shapes = ((FEATURES + 1, 8), (9, 6), (7, 5))
    narrow = encode([rng.normal(0, 0.3, shape).tolist() for shape in shapes])
    learner, features = Learner(1), rng.random(FEATURES).tolist()
    learner.inherit(narrow)
    assert Network(exported(learner.weights))(features) == pytest.approx(
        Network(narrow)(features), abs=0.01
    )


def test_learning_moves_the_outputs_the_way_of_their_errors():
    def outputs(weights):
        layers = [batch.inputs]
        for layer in weights:
            layers.append(np.maximum(layers[-1], 0) @ layer[:-1] + layer[-1])
        batch.first[:], batch.second[:] = np.maximum(layers[1], 0), np.maximum(layers[2], 0)
        return layers[-1]

    learner, batch, rng = Learner(1), empty_batch(8), np.random.default_rng(1)
    batch.inputs[:], targets = rng.random(batch.inputs.shape), rng.random(batch.errors.shape)
    for step in range(1, 200):
        batch.errors[:] = targets - outputs(learner.weights)
        learner.learn(batch, 8, step, 1e-3, critic_only=False)
    assert outputs(learner.weights) == pytest.approx(targets, abs=0.05)


@pytest.mark.parametrize("name", ["duel", "table"])
def test_no_hidden_unit_comes_near_the_end_of_its_lane(name, monkeypatch):
    first, second, _ = map(np.array, decode(weights_file(name).read_bytes()))
    seen = []
    monkeypatch.setattr(expert, "network", lambda name: lambda inputs: seen.append(inputs) or [0])
    for preset, hand in product(
        PRESETS, ("W+4 r1", "W W+4 rS r+2 r7 g0 " * 9, "W+10 WX rA rE " * 6)
    ):
        Sitting(
            "expert", preset, [f"{hand} r2 y3", hand, "b1"][: 2 + (name == "table")], "r5"
        ).choice()
    sums = np.array(seen) @ first[:-1] + first[-1]
    further = np.maximum(sums, 0) @ second[:-1] + second[-1]
    assert len(seen) > 50 and max(abs(sums).max(), abs(further).max()) < 512 / 3
