"""A tap only ever does what its button said. The page's clock moves only when a test moves it."""

import pytest
from msgspec.structs import replace

from game.phones.messages import Command, MoveButton, Notice, Waiting
from tests.phones.screens import COLOUR, OFF_TURN, ON_TURN, OWING, REACTING, RESULTS, hand, many

DUEL = replace(ON_TURN, hand=hand("r1 rS r+2 y4"))
SKIPPED = replace(DUEL, card=8, hand=hand("r1 r+2 y4"))
DREW = replace(ON_TURN, moves=(MoveButton("pass", "Pass"),))
PAUSED = replace(OFF_TURN, banner="Paused", commands=(Command("resume", "Resume"),))
ASKED = replace(
    OFF_TURN, commands=(Command("agree", "Agree"), Command("no", "No, it stands", "aside"))
)
STOOD_IN = Waiting("Mum", "A bot plays for you", commands=(Command("back", "Take my seat back"),))
COUNTED = replace(RESULTS, commands=(Command("next", "See the winner"),))
FINALE = replace(RESULTS, commands=(Command("again", "Play again"),))
NEW_DEAL = replace(RESULTS, commands=(Command("next-2", "Next round"),))

# A screen, a button on it, and the screen that puts something else in that button's place.
OWN = {
    "Skip": (DUEL, "red Skip", SKIPPED),
    "twins": (
        replace(ON_TURN, hand=hand("rS rS") + many(6)),
        "red Skip",
        replace(ON_TURN, card=8, hand=hand("rS") + many(6)),
    ),
    "Wild": (replace(ON_TURN, hand=hand("W") + many(9)), "Wild", COLOUR),
    "colour": (COLOUR, "Green", replace(OFF_TURN, hand=many(20))),
    "Draw": (ON_TURN, "Draw", DREW),
    "no answer yet": (ON_TURN, "Draw", ON_TURN),
    "Take my seat back": (STOOD_IN, "Take my seat back", OFF_TURN),
    "the same Next round": (RESULTS, "Next round", replace(RESULTS, text="Round 3")),
}
ANYBODYS = {
    "Resume": (PAUSED, "Resume", ON_TURN),
    "No, it stands": (ASKED, "No, it stands", OWING),
    "See the winner": (COUNTED, "See the winner", FINALE),
    "Next round": (RESULTS, "Next round", OFF_TURN),
    "another Next round": (RESULTS, "Next round", NEW_DEAL),
    "a face": (REACTING, "Sweat", ON_TURN),
    "Draw, as the turn goes": (ON_TURN, "Draw", REACTING),
    "JUMP": (OFF_TURN, "JUMP", RESULTS),
}


def show(table, screen, ms):
    table.send(screen)
    table.phone.skip(ms)


def touch(phone, spot):
    phone.page.touchscreen.tap(*spot)


def low_on(phone, name):
    """Where the race keys and the last command of the scores overlap."""
    box = phone.button(name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] - 16


def assert_dead_for_700_ms(table, spot, then):
    show(table, then, 650)
    touch(table.phone, spot)
    assert table.all_said() == []
    table.phone.skip(60)
    touch(table.phone, spot)
    assert len(table.all_said()) == 1


@pytest.mark.parametrize("case", OWN | ANYBODYS)
def test_a_second_tap_does_not_hit_what_has_come_under_it(table, phone, case):
    screen, name, then = (OWN | ANYBODYS)[case]
    show(table, screen, 1000)
    spot = low_on(phone, name) if name == "JUMP" else phone.middle(name)
    touch(phone, spot)
    assert len(table.all_said()) == 1
    assert_dead_for_700_ms(table, spot, then)


@pytest.mark.parametrize("case", ANYBODYS)
def test_nor_does_a_finger_that_somebody_else_has_beaten(table, phone, case):
    screen, name, then = ANYBODYS[case]
    show(table, screen, 1000)
    assert_dead_for_700_ms(table, low_on(phone, name), then)


def test_nor_one_on_its_way_into_a_menu_that_closes(table, phone):
    show(table, OFF_TURN, 1000)
    phone.tap("Menu")
    spot = phone.middle("Scores")
    assert_dead_for_700_ms(table, spot, replace(ON_TURN, hand=many(30)))


def test_nor_one_that_lands_on_a_dead_spot_and_stays(table, phone):
    show(table, PAUSED, 1000)
    spot = phone.middle("Resume")
    table.send(ON_TURN)
    phone.finger("Start", spot)
    phone.skip(800)
    phone.finger("End")
    assert table.all_said() == []


def test_quick_taps_elsewhere_count_and_so_do_jump_and_uno(table, phone):
    show(table, DUEL, 1000)
    touch(phone, phone.middle("red Skip"))
    table.send(SKIPPED)
    for name in ("yellow 4", "UNO!", "JUMP", "JUMP", "Draw"):
        phone.skip(110)
        touch(phone, phone.middle(name))
    skip, four = "play:rS", "play:y4"
    assert table.all_said() == [skip, four, "uno", "jump", "jump", "draw"]


def test_a_card_that_was_refused_may_be_tapped_again_at_once(table, phone):
    show(table, OFF_TURN, 1000)
    touch(phone, phone.middle("red 6"))
    table.send(Notice("It is not your turn"), ON_TURN)
    touch(phone, phone.middle("red 6"))
    assert table.all_said() == ["play:r6"] * 2


def test_a_switch_tapped_twice_turns_twice_and_a_sheet_stays_open(table, phone):
    show(table, OFF_TURN, 1000)
    phone.tap("Menu")
    box = phone.page.get_by_role("switch", name="A sound when you can jump in").bounding_box()
    for on in (True, False):
        touch(phone, (box["x"] + 20, box["y"] + 20))
        pause, twin = OFF_TURN.commands
        show(table, replace(OFF_TURN, commands=(pause, replace(twin, on=on))), 200)
    assert table.all_said() == ["twin", "twin"]
    spot = phone.middle("Rules")
    touch(phone, spot)
    touch(phone, spot)
    assert "Same or higher" in phone.text()


@pytest.mark.parametrize("phone", [(320, 568), (390, 664), (667, 331)], indirect=True)
def test_the_faces_move_neither_a_race_key_nor_a_card(table, phone):
    show(table, OFF_TURN, 1000)
    names = ("JUMP", "UNO!", *phone.hand())
    before = [phone.button(name).bounding_box() for name in names]
    show(table, REACTING, 1000)
    assert [phone.button(name).bounding_box() for name in names] == before
    touch(phone, phone.middle("See stars"))
    touch(phone, phone.middle("JUMP"))
    assert table.all_said() == ["reel", "jump"]
