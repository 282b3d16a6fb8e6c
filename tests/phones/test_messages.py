import msgspec
import pytest

from game.phones.messages import FromPhone, Move, Press, encode
from game.rules import PRESETS, Match


def decode(data):
    return msgspec.json.decode(data, type=FromPhone)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_move_of_a_round_survives_the_wire(preset):
    game = Match(PRESETS[preset], seats=4, seed=3).start()
    while game.winner is None:
        for action in game.legal():
            if action.verb not in ("uno", "catch"):
                press = decode(encode(Press(Move.of(action), 1, 0)))
                assert press.what.by(action.seat) == action
        game.apply(game.legal()[0])


@pytest.mark.parametrize(
    "what",
    [
        {"verb": "play"},
        {"verb": "play", "card": "x9"},
        {"verb": "play", "card": ""},
        {"verb": "draw", "card": "r5"},
        {"verb": "colour", "colour": "pink"},
        {"verb": "swap", "target": -1},
        {"verb": "catch", "target": 1},
        {"verb": "draw", "seat": 2},
        "draw",
    ],
    ids=str,
)
def test_a_press_that_is_no_move_is_refused(what):
    with pytest.raises(msgspec.ValidationError):
        decode(encode({"type": "Press", "what": what, "answers": 1, "stamp": 0}))
