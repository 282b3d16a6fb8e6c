import json
from pathlib import Path

import pytest

from game.rules.notation import judge

LINES = Path(__file__).with_name("scenarios.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_position(case):
    answer = judge(case)
    assert {key: answer[key] for key in case["expect"]} == case["expect"]
