import pytest

from game.host.assists import Assists, assists
from game.records import Settings
from game.records.seats import Handicap
from tests.host.table import sit

FILLER = "b1 b2 b3 b4"


def test_a_seats_own_assists_go_before_the_settings():
    own = {0: Handicap(mark_playable=True, prompt_shouts=False)}
    sight = sit("cut-in", [FILLER] * 2, discard="r3", handicaps=own).sight
    settings = Settings(mark_playable=False)
    assert assists(sight, 0, settings) == Assists(True, True, False)
    assert assists(sight, 1, settings) == Assists(False, True, True)


@pytest.mark.parametrize(
    ("other", "own", "prompted"),
    [
        ("phone", None, True),
        ("open", None, True),
        ("covered", None, False),
        ("covered", True, True),
    ],
)
def test_a_phone_starts_without_jump_prompts_beside_a_covered_hand(other, own, prompted):
    handicaps = {0: Handicap(prompt_jumps=own)}
    table = sit("cut-in", [FILLER] * 2, discard="r3", table=["phone", other], handicaps=handicaps)
    assert assists(table.sight, 0, Settings()).prompt_jumps == prompted
