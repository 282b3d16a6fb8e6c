import shutil
from dataclasses import replace

import pytest

from game.coach import finished
from game.coach.rating import (
    LEVEL_COSTS,
    Rated,
    Rating,
    Ratings,
    cost_of,
    level_costs,
    nearest_preset,
)
from game.records.entries import Hint
from game.records.match_folder import folder
from game.rules import PRESETS
from tests.coach.rounds import store
from tests.records.stored import read_index


def rate():
    ratings = Ratings(read_index())
    finished(ratings.work())
    return ratings.people()


def duels(*costs):
    return [Rated("Ann", "classic", True, 10, 10 * cost) for cost in costs]


def test_the_expert_gives_nothing_away_and_random_play_does():
    store(["expert", "random"], 3, people=(0, 1))
    costs = {rating.name: cost_of(rating.rounds) for rating in rate()}
    assert costs["Ann"] == 0 and costs["Ben"] > 0.5


def test_the_index_saves_work_and_losing_it_loses_nothing(monkeypatch, unno_home):
    store(["easy", "easy"], 2)
    first = rate()
    with monkeypatch.context() as patch:
        patch.setattr("game.coach.rating._rate", None)
        assert rate() == first
    shutil.rmtree(unno_home / "cache")
    assert rate() == first


def test_a_match_that_has_changed_or_gone_is_rated_again():
    path, longer = store(["easy", "easy"], 1), store(["easy", "easy"], 2, seed=2)
    assert len(rate()[0].rounds) == 3
    longer.replace(path)
    assert len(rate()[0].rounds) == 2
    path.write_text("milk")
    assert rate() == []


def test_a_round_with_a_hint_earns_no_rating_and_a_stand_ins_moves_are_nobodys():
    store(["easy", "easy"], 2, seed=3)
    [whole] = rate()
    for path in folder().glob("*.jsonl"):
        path.unlink()
    path = store(["easy", "easy"], 2, seed=3, notes={1: lambda _: Hint(0)})
    assert [rating.rounds for rating in rate()] == [whole.rounds[1:]] and whole.rounds[1:]
    path.unlink()

    def step_out(line_up):
        return line_up.with_seat(0, replace(line_up.seats[0], stand_in="easy"))

    store(["easy", "easy"], 2, seed=3, notes={1: step_out})
    assert [rating.rounds for rating in rate()] == [whole.rounds[1:]]


def test_work_that_is_broken_off_is_kept():
    for seed in (1, 2):
        store(["easy", "easy"], seed=seed)
    ratings = Ratings(read_index())
    work = ratings.work()
    while not ratings.read:
        next(work)
    work.close()
    assert Ratings(read_index()).read == 1


def test_a_person_is_placed_among_the_levels_by_their_latest_choices():
    easy, normal, _ = LEVEL_COSTS["classic"][0]
    assert Rating("Ann", duels(normal, normal, normal)).nearest_level() is None
    assert Rating("Ann", duels(*[easy] * 4)).nearest_level() == "easy"
    improved = Rating("Ann", duels(*[0] * 30, *[easy] * 90))
    assert improved.nearest_level() == "expert"
    assert (improved.trend()[0], improved.trend()[-1]) == (pytest.approx(easy), 0)


def test_the_levels_are_measured_at_the_tables_that_the_person_played():
    rounds = [Rated("Ann", "classic", True, 30, 0), Rated("Ann", "party", False, 10, 0)]
    mixed = 0.75 * LEVEL_COSTS["classic"][0][0] + 0.25 * LEVEL_COSTS["party"][1][0]
    assert level_costs(rounds)["easy"] == pytest.approx(mixed)
    assert nearest_preset(PRESETS["party"].changed({"hand_size": 5})) == "party"
    assert set(LEVEL_COSTS) == set(PRESETS)
