"""A course of training for one network: its schedule, its checkpoint, and its result."""

import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.rules import InputError

from . import practice
from .curriculum import EXAMINED, examination, lessons
from .learner import Learner, empty_batch, exported

_ROOM = 8000  # for the rows of the round that fills a batch
_LESSONS = 4000  # different tables in one stage
_EXAM_ROUNDS = 1  # for each step of a stage
_RATE = 7e-4  # until the last stages, over which it falls to nothing
_COOLING = 5  # stages
_CURIOSITY = 0.004
_CRITIC_FIRST = 0.03  # the share of the first stage in which only the critic learns


@dataclass
class Course:
    name: str
    seed: int
    stages: int
    steps: int  # in one stage
    rows: int  # in one step
    checkpoint: Path
    start: bytes | None = None  # a weights file to go on from

    def run(self) -> bytes:
        """Train, from the checkpoint if there is one, and return the weights file."""
        learner = Learner(self.seed)
        if self.start:
            learner.inherit(self.start)
        done, rounds = self._resume(learner)
        for stage in range(done, self.stages):
            started = time.perf_counter()
            rounds += self.train(learner, stage)
            self._save(learner, stage + 1, rounds)
            wins = (f"{name} {self._examine(learner, name):.1%}" for name in EXAMINED)
            print(
                f"{self.name} {stage + 1}/{self.stages}: {rounds:,} rounds,"
                f" wins {', '.join(wins)}, {time.perf_counter() - started:.0f} s",
                flush=True,
            )
        return exported(learner.weights)

    def train(self, learner: Learner, stage: int) -> int:
        """One stage, seeded by itself so that a resumed course ends the same. Returns rounds."""
        rng = np.random.default_rng([self.seed, stage])
        practice.seed(int(rng.integers(2**31)))
        tables = lessons(self.name, min(_LESSONS, self.rows), rng)
        batch, weights, rounds = empty_batch(self.rows + _ROOM), learner.weights, 0
        for step in range(stage * self.steps, (stage + 1) * self.steps):
            critic_only = step < _CRITIC_FIRST * self.steps
            left = (self.stages - step / self.steps) / min(_COOLING, self.stages)
            rate = _RATE * (5 if critic_only else min(left, 1))
            row = 0
            while row < self.rows:
                table = tables[rounds % len(tables)]
                row, _ = practice.practise(weights, batch, row, *table, _CURIOSITY)
                rounds += 1
            learner.learn(batch, row, step + 1, rate, critic_only)
        return rounds

    def _examine(self, learner: Learner, rules: str) -> float:
        batch, weights = empty_batch(_ROOM), learner.weights
        tables, rounds, wins = examination(self.name, rules), _EXAM_ROUNDS * self.steps, 0
        for number in range(rounds):
            seat = number % len(tables)
            wins += practice.practise(weights, batch, 0, *tables[seat], 0.0)[1] == seat
        return wins / rounds

    def _settings(self, done: int) -> list[int]:
        """All that has shaped `done` stages. Until the cooling begins, the length may change."""
        length = self.stages if done > self.stages - _COOLING else 0
        return [self.seed, length, self.steps, self.rows]

    def _save(self, learner: Learner, done: int, rounds: int) -> None:
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        draft = self.checkpoint.with_suffix(".draft.npz")
        np.savez(draft, *learner.layers, settings=self._settings(done), progress=[done, rounds])
        draft.replace(self.checkpoint)

    def _resume(self, learner: Learner) -> tuple[int, int]:
        if not self.checkpoint.exists():
            return 0, 0
        with np.load(self.checkpoint) as saved:
            done, rounds = saved["progress"].tolist()
            if saved["settings"].tolist() != self._settings(done):
                raise InputError(f"{self.checkpoint} is from other settings; remove it to restart")
            learner.layers = [saved[f"arr_{depth}"] for depth in range(len(learner.layers))]
        return done, rounds
