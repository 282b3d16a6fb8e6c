"""The page has a picture for every card, and explains an unfamiliar one once."""

import pytest
from msgspec.structs import replace

from build.page.fonts import cards
from game.phones.messages import CardNote
from game.phones.page import FOLDER
from tests.phones.gallery import SIZES
from tests.phones.screens import ON_TURN

SWEEP = CardNote("A", ("r2", "r5", "r8"), 1, ("rA",), "Your other reds go with it.")
TEN = CardNote("+10", ("W+10",), 1, ("",) * 10, "The next seat draws 10.")
MEETING = replace(ON_TURN, introductions=(SWEEP, TEN))
BOXES = """
return [...document.querySelectorAll(".menu, .top, .hand, .moves, .keys, .introduction")]
  .map((part) => [part.className, part.getBoundingClientRect().toJSON()]);
"""


def test_the_pages_signs_and_lettering_are_the_games():
    assert (FOLDER / "letters.js").read_text("utf-8") == cards(), "python -m build.page.fonts"


def test_each_card_is_explained_once_on_a_phone(visit):
    table, _ = visit()

    def showing():
        return table.phone.run("return document.querySelector('.introduction').textContent")

    table.send(MEETING, MEETING)
    assert showing() == SWEEP.text
    table.phone.page.tap(".introduction")
    assert showing() == TEN.text
    table.phone.reload()
    table.admit()
    table.phone.run("""const real = setTimeout;
        setTimeout = (then, ms) => (ms === 8000 ? (window.timeIsUp = then) : real(then, ms))""")
    table.send(MEETING)
    assert showing() == TEN.text
    table.phone.run("timeIsUp()")
    assert not showing()
    table.send(MEETING)
    assert not showing()


@pytest.mark.parametrize("phone", SIZES, indirect=True, ids=str)
def test_an_explanation_moves_and_hides_nothing_of_the_play(table):
    table.send(ON_TURN)
    _, *before = table.phone.run(BOXES)
    table.send(MEETING)
    (_, note), *after = table.phone.run(BOXES)
    assert after == before and note["width"]
    for name, box in after:
        is_beside = note["right"] <= box["left"]
        assert is_beside or note["bottom"] <= box["top"] or note["top"] >= box["bottom"], name
