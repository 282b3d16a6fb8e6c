import pytest

from game.rules import PRESETS
from game.words.names import STORED_PRESETS, seat_name, table_title
from game.words.play.scores import WON_MATCH
from game.words.setup.options import option_sentence, option_value
from game.words.setup.settings import pad_lost
from tests.ui.pseudo import PSEUDO, translated


@pytest.mark.parametrize(
    ("stored", "said"),
    [
        (["You"], "You won the match!"),
        (["Fox", "You"], "You won the match with Fox!"),
        (["Ada"], "Ada won the match!"),
        (["Ada", "Fox", "Player 2"], "Ada, Fox and Player 2 won the match!"),
    ],
)
def test_a_win_has_a_sentence_for_each_kind_of_winner(stored, said):
    assert str(WON_MATCH.of([seat_name(name, is_person=True) for name in stored])) == said


def test_you_have_your_own_sentences():
    assert str(pad_lost(seat_name("You", is_person=True))).startswith("Your gamepad is unplugged")


def test_a_target_of_one_is_singular():
    rules = PRESETS["classic"].changed({"length": "rounds", "target": 1})
    assert str(option_value(rules, "target")) == "1 round"
    assert str(option_sentence(rules, "target")) == "The match lasts 1 round."


@pytest.mark.parametrize("stored", [*STORED_PRESETS.values(), "Party, changed", "{x}, changed", ""])
def test_a_stored_title_reads_the_same_in_english(stored):
    assert str(table_title(stored)) == stored.replace(", changed", ", our way")


def test_only_what_the_game_put_into_a_title_is_translated():
    changed = translated(", our way")
    assert PSEUDO.say(table_title("Party, changed")) == translated("Party") + changed
    assert PSEUDO.say(table_title("Granny's, changed")) == "Granny's" + changed
    assert table_title("Granny's") == "Granny's"
