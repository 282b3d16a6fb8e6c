import pytest

from game.room.duration import minutes
from game.rules import PRESETS
from tests.live.people import match_minutes


@pytest.mark.parametrize(
    ("preset", "options", "seats"),
    [
        ("classic", {}, ["open", None, None, None]),
        ("classic", {"length": "rounds", "target": 3}, ["covered"] * 3),
        ("cut-in", {"length": "endless"}, ["phone", "covered"]),
        ("ruthless", {"length": "endless"}, ["open", None, None, None]),
    ],
)
def test_the_estimate_comes_within_a_quarter_of_the_simulation(preset, options, seats):
    rules = PRESETS[preset].changed(options)
    assert minutes(rules, seats) == pytest.approx(match_minutes(rules, seats, 40), rel=0.25)


@pytest.mark.parametrize("preset", PRESETS.values())
@pytest.mark.parametrize("seats", [2, 10])
def test_a_higher_target_takes_longer_and_no_match_is_shorter_than_a_round(preset, seats):
    table = ["phone"] * seats
    one = minutes(preset.changed({"length": "endless"}), table)
    times = [minutes(preset.changed({"target": each}), table) for each in (1, 5000, 100_000)]
    assert one == times[0] < times[1] < times[2]
    assert minutes(preset.changed({"length": "rounds", "target": 3}), table) == pytest.approx(
        3 * one
    )
