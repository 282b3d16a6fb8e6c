import pytest

from game.rules import PRESETS
from game.rules.cards import CARDS
from game.rules.notation import parse_cards
from game.words.names import card_name
from game.words.play.introductions import explain, what_it_does


@pytest.mark.parametrize(
    ("preset", "card", "seats", "said"),
    [
        ("classic", "r1", 4, "It goes on red, or on any 1."),
        ("classic", "g7", 4, "It goes on green, or on any 7."),
        ("party", "g7", 4, "You swap hands with a player of your choice."),
        ("party", "g0", 4, "Everyone passes their hand to the next player."),
        ("classic", "bR", 2, "With two players, you play again."),
        ("cut-in", "bR", 2, "Play goes the other way round."),
        ("cut-in", "yS", 4, "The next player misses a turn."),
        ("classic", "W", 4, "It goes on any card, and you choose the colour."),
        ("classic", "r+2", 4, "The next player draws 2 and misses a turn."),
        ("cut-in", "ry+2", 4, "You choose the colour, and the next player draws 2."),
        ("cut-in", "W+4", 4, "You choose the colour, and the next player draws 4."),
        ("cut-in", "W+5", 4, "You choose the colour, and everyone else draws 5."),
    ],
)
def test_a_card_is_explained_by_the_rules_of_the_table(preset, card, seats, said):
    assert str(what_it_does(parse_cards(card)[0], PRESETS[preset], seats)) == said


def test_a_card_in_the_hand_is_named_with_its_points():
    said = explain(parse_cards("yS")[0], PRESETS["cut-in"], 4)
    assert str(said) == "Yellow Stop (20 pts): The next player misses a turn."


@pytest.mark.parametrize(
    ("preset", "risk"),
    [("classic", "allowed only if you have no"), ("official", "a bluff if you have a")],
)
def test_a_draw_four_names_its_risk(preset, risk):
    said = str(explain(parse_cards("W+4")[0], PRESETS[preset], 4))
    assert said.endswith(f"misses a turn. It is {risk} card of the current colour.")


def test_every_card_has_a_name_of_its_own():
    assert len({str(card_name(card, PRESETS["classic"])) for card in CARDS}) == len(CARDS)


def test_every_face_has_a_sentence_of_its_own():
    """A new face without one would be explained as a number, or as the card that it is like."""
    faces = {(card.face, len(card.colours)): card for card in CARDS}.values()
    said = {card: str(what_it_does(card, PRESETS["classic"])) for card in faces}
    assert len(set(said.values())) == len(faces)
    assert all(card.is_number == ("or on any" in said[card]) for card in faces)


def test_every_face_has_a_picture():
    """A face without a drawing is lettered, which suits only these. Draw any other first."""
    drawn = {"S", "R", "W", "A", "E", "X", "R+4"}
    assert all(card.face in drawn or card.face.removeprefix("+").isdigit() for card in CARDS)
