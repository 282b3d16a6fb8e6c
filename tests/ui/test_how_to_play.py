import pytest

from game.rules import DECKS, PRESETS
from game.ui.play.every_card import kinds_in
from game.ui.play.tutorial import LESSONS


@pytest.mark.parametrize("deck", DECKS)
def test_the_page_has_every_kind_of_card_of_a_deck(deck):
    def kind(card):
        is_plain = card.is_number and not PRESETS[deck].exchange(card)
        return "number" if is_plain else card.face, len(card.colours)

    assert sorted(map(kind, kinds_in(PRESETS[deck]))) == sorted(set(map(kind, DECKS[deck])))


def test_a_card_is_explained_by_its_own_decks_rules_without_the_tutorial(player):
    player.choose("How to play", "Draw 4")
    assert player.reads("draws 4 and misses a turn")
    player.press("down")
    assert player.reads("the next player draws 4.") and not player.reads("misses a turn")


def test_the_tutorial_teaches_all_of_classic_before_it_names_cut_in():
    presets = [lesson.preset for lesson in LESSONS]
    classic = LESSONS[: presets.index("cut-in")]
    assert len(classic) == presets.count("classic")
    assert [text for each in classic for text in each.texts if "Cut-In" in text.english] == []
