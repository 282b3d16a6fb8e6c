"""UNNO_KILLS=200 sets how many matches are killed."""

import os
import subprocess
import sys
from random import Random

import pytest

from game.records import latest_unfinished, load
from game.rules import PRESETS
from tests.records.playing import Sitting, actions_of
from tests.records.samples import ROOT

PLAYER = """
import sys
from game.rules import PRESETS
from tests.records.playing import Sitting, header

preset, seats, seed = sys.argv[1], *map(int, sys.argv[2:])
sitting = Sitting.new(header(PRESETS[preset].changed({"length": "endless"}), seats, seed))
while True:
    print(sitting.step(), flush=True)
"""


@pytest.mark.parametrize("seed", range(int(os.environ.get("UNNO_KILLS", "4"))))
def test_a_killed_match_resumes_with_every_action_that_was_shown(seed):
    random = Random(seed)
    table = [list(PRESETS)[seed % len(PRESETS)], str(random.randint(2, 10)), str(seed)]
    command = [sys.executable, "-c", PLAYER, *table]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
        shown = [player.stdout.readline() for _ in range(random.randint(1, 400))]
        player.kill()  # it has run on meanwhile, so this strikes anywhere in its code
        shown += player.stdout.readlines()

    record = load(latest_unfinished().path)
    saved = actions_of(record)
    shown = [line.strip() for line in shown if line.endswith("\n")]
    assert [str(action) for action in saved[: len(shown)]] == shown
    assert len(saved) - len(shown) <= 1

    sitting = Sitting.resumed(record).play(150)
    assert sitting.leave() == record.path  # the lock died with the process
    assert actions_of(load(record.path)) == saved + sitting.actions
