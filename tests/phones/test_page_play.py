"""What a finger does at the table, in Chromium with touch."""

from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from game.phones.link import BELIEVED_MS, Said
from game.phones.messages import Narration, Notice, Shown, Signal
from tests.phones.browsers import until
from tests.phones.screens import (
    CAUGHT,
    COLOUR,
    EIGHT,
    LOBBY,
    OFF_TURN,
    ON_TURN,
    OWING,
    RESULTS,
    SCREENS,
    SWAP,
    SWAPPED,
    face,
    hand,
    many,
)

IS_IN_SIGHT = """
const part = document.querySelector("%s"), { x, y, width, height } = part.getBoundingClientRect();
return [0.1, 0.9].every((down) => part.contains(document
  .elementsFromPoint(x + width / 2, y + down * height).find((hit) => !hit.matches(".state"))));
"""
COUNT_TRIPS = """
window.trips = 0;
const socket = Object.getPrototypeOf(KeptSocket.prototype), { send } = socket;
socket.send = function (text) { trips += !!JSON.parse(text).last; send.call(this, text) };
"""


def places(phone):
    return phone.run(
        "return [...document.querySelectorAll('.held')]"
        ".map((card) => [card.ariaLabel, card.getBoundingClientRect().toJSON()])"
    )


def test_one_tap_makes_each_move_and_names_its_offer(table, phone):
    taps = [
        (ON_TURN, "red 6", "play:r6"),
        (ON_TURN, "red 2", "play:r2"),  # unmarked: only the game may refuse it
        (OFF_TURN, "Wild", "play:W"),
        (ON_TURN, "Draw", "draw"),
        (OWING, "Draw 4", "play:W.4"),
        (OWING, "Take 4", "take"),
        (OWING, "Challenge", "challenge"),
        (COLOUR, "Green", "colour:g"),
        (COLOUR, "UNO!", "uno"),
        (SWAP, "Owl", "swap:2"),
        (OFF_TURN, "JUMP", "jump"),
    ]
    for number, (screen, name, what) in enumerate(taps):
        table.send(replace(screen, card=number))
        phone.tap(name)
        assert table.said().offer == what
    table.send(RESULTS)
    phone.tap("Next round")
    assert table.said().offer == "next"


def test_jump_answers_as_the_finger_lands_and_only_once(visit):
    table, phone = visit()
    table.send(OFF_TURN)
    phone.run(
        "addEventListener('pointerdown', (event) => {"
        "  window.landed = [event.timeStamp, event.target.classList.contains('pressed')] })"
    )
    phone.finger("Start", phone.middle("JUMP"), ms_ago=150)  # past the page's limit on mashing
    said = table.game.next(Said)
    assert phone.run("return landed") == [said.message.stamp, True]
    assert said.arrived - BELIEVED_MS <= said.at <= said.arrived
    phone.finger("End")
    assert table.all_said() == []


def test_a_press_counts_from_the_touch_by_the_hosts_clock(visit):
    table, phone = visit(COUNT_TRIPS)
    table.send(ON_TURN)
    until(lambda: phone.run("return trips") >= 3)
    began, long_ago = phone.run("return performance.now()"), 60_000
    phone.finger("Start", phone.middle("red 6"), ms_ago=long_ago)
    table.send(replace(ON_TURN, hand=tuple(replace(each, offer="later") for each in ON_TURN.hand)))
    phone.finger("End", ms_ago=long_ago - 100)
    card = table.game.next(Said)
    phone.finger("Start", phone.middle("JUMP"), ms_ago=long_ago)
    for said, offer in ((card, "play:r6"), (table.game.next(Said), "jump")):
        assert said.message.offer == offer
        assert said.message.stamp < began
        assert said.at == said.arrived - BELIEVED_MS


def test_scrolling_a_long_hand_plays_nothing_and_reaches_its_end(table, phone):
    table.send(replace(ON_TURN, hand=many(50)))
    x, y = phone.middle(phone.hand()[9])
    phone.finger("Start", (x, y))
    for step in range(1, 9):
        phone.finger("Move", (x, y - 12 * step))
    phone.finger("End")
    until(lambda: phone.run("return document.querySelector('.hand').scrollTop") > 0)
    assert table.all_said() == []
    phone.button("Draw 5").click()
    assert table.said().offer == "play:W.5"


@pytest.mark.parametrize("phone", [(320, 454), (844, 340)], indirect=True, ids=str)
def test_cards_that_arrive_move_no_other_until_the_player_sorts(table, phone):
    table.send(OFF_TURN)
    before = places(phone)
    grown = hand(f"r0 r1 r2 {EIGHT} W+4") + many(20)
    table.send(Narration("A long sentence. " * 9))
    for banner in ("", "Paused", SCREENS["look away"].banner):
        table.send(replace(OWING, hand=grown, banner=banner, news=(CAUGHT, SWAPPED) * 2))
        assert places(phone)[:8] == before
    phone.tap("Sort")
    assert phone.hand() == [card.name for card in grown]


@pytest.mark.parametrize(
    ("phone", "mark"), [((320, 454), "fits"), ((568, 270), "none")], indirect=["phone"], ids=str
)
def test_a_drawn_card_is_in_sight_and_marked_however_long_the_hand(table, phone, mark):
    table.send(replace(ON_TURN, hand=many(30)))
    drew = replace(ON_TURN, hand=(replace(face("r1", mark), is_new=True), *many(30)))
    phone.tap("Draw")
    table.send(drew)
    assert phone.run(IS_IN_SIGHT % "[aria-label='red 1']")
    assert phone.page.locator("[data-new]").get_attribute("aria-label") == "red 1"


def test_holding_a_card_explains_it_and_plays_nothing(table, phone):
    table.send(ON_TURN)
    wild = ON_TURN.hand[-1]
    for name, about in (("Wild", wild.about), ("How things stand", ON_TURN.top.about)):
        assert about not in phone.page.inner_text(".line")
        phone.finger("Start", phone.middle(name))
        phone.wait(500)
        assert about in phone.page.inner_text(".line")
        phone.finger("End")
    phone.let_dead_spots_go()
    phone.button("red 6").hover()
    phone.page.mouse.down()  # a browser withholds no click from a mouse
    phone.wait(600)
    phone.page.mouse.up()
    assert table.all_said() == [] and ON_TURN.state not in phone.text()
    read = phone.run(
        "const ids = document.querySelector('[data-code=W]').getAttribute('aria-describedby');"
        "return ids.split(' ').map((id) => document.getElementById(id).textContent)"
    )
    assert read == ["Can be played", wild.about]
    phone.tap("Wild")
    assert table.said().offer == wild.offer


@pytest.mark.parametrize("phone", [(320, 454), (390, 844), (568, 270)], indirect=True, ids=str)
def test_a_challenged_hand_covers_nothing(table, phone):
    table.send(replace(ON_TURN, shown=Shown("Sam bluffed, and draws 4", many(20))))
    for part in (".top", ".turn", ".held", ".moves button", ".menu"):
        assert phone.run(IS_IN_SIGHT % part), part


def test_a_card_that_comes_under_a_finger_is_not_played(table, phone):
    table.send(replace(ON_TURN, hand=hand("r1 r2 r3")))
    phone.button("red 2").dispatch_event("pointerdown")
    table.send(replace(ON_TURN, hand=hand("b1 b2 b3")))
    phone.button("blue 2").dispatch_event("click", {"detail": 1})  # as a lifted finger's
    assert table.all_said() == []


def test_a_keyboard_plays_and_keeps_its_place(table, phone):
    table.send(ON_TURN)
    phone.button("red 6").focus()
    table.send(OFF_TURN)
    for _ in range(3):  # held down
        phone.page.keyboard.down("Enter")
    phone.page.keyboard.up("Enter")
    table.send(replace(OFF_TURN, hand=hand("r2 W")))
    assert phone.run("return document.activeElement.ariaLabel") == "Your hand"
    phone.button("UNO!").press("Space")
    assert table.all_said() == ["play:r6", "uno"]


def test_a_screen_reader_is_told_the_story_the_turn_and_the_state(table, phone):
    log, alerts = phone.page.get_by_role("log"), phone.page.get_by_role("alert")
    table.send(OFF_TURN, Narration("Owl plays green 6"), ON_TURN, ON_TURN)
    told = ["Owl plays green 6", "Your turn", "Green, or any 6"]
    assert log.locator("p").all_text_contents() == told
    phone.tap("How things stand")
    assert ON_TURN.state in alerts.all_text_contents()
    table.send(SCREENS["look away"], Notice("Too slow by 40 ms"))
    assert {SCREENS["look away"].banner, "Too slow by 40 ms"} <= {*alerts.all_text_contents()}
    table.send(SCREENS["challenged"])
    assert "red 1, red 9, yellow 3" in log.text_content()


def test_a_challenged_hand_stays_closed_and_is_wiped(table, phone):
    card = phone.page.get_by_role("img", name="green Skip")
    table.send(SCREENS["challenged"])
    assert card.is_visible()
    phone.tap("Close")
    table.send(replace(SCREENS["challenged"], card=9))
    assert not card.is_visible()
    table.send(OFF_TURN)
    assert phone.page.locator(".shown svg").count() == 0


def test_a_sheet_stays_while_it_is_read_and_says_when_it_is_your_turn(table, phone):
    table.send(OFF_TURN)
    phone.tap("Menu")
    phone.tap("Rules")
    phone.wait_for("Same or higher")
    table.send(LOBBY, ON_TURN)
    assert "Same or higher" in phone.text()
    phone.tap("Your turn")
    assert "Same or higher" not in phone.text()


def test_the_host_steps_and_types_without_losing_the_focus(table, phone):
    lobby = SCREENS["host"]
    (length,) = (each for each in lobby.commands if each.kind == "stepper")
    table.send(lobby)
    phone.button("Length: previous").press("Enter")
    pressed = table.said()
    assert (pressed.offer, pressed.step) == (length.offer, -1)
    table.send(replace(lobby, commands=(replace(length, value="1 round"),), request=None))
    assert phone.run("return document.activeElement.ariaLabel") == "Length: previous"
    assert "1 round" in phone.page.get_by_role("status").all_text_contents()
    phone.let_dead_spots_go()
    phone.page.get_by_role("button", name="Fox").tap()
    phone.type("Rex")
    table.send(lobby)
    phone.tap("Save")
    assert table.said().typed == "Rex"


def test_each_signal_has_its_own_sound_and_buzz_until_switched_off(visit):
    table, phone = visit(plays_media=True)
    phone.run(
        "window.felt = []; navigator.vibrate = (pattern) => felt.push(['buzz', ...pattern]);"
        "const tone = OscillatorNode.prototype, { start } = tone;"
        "tone.start = function (at) { felt.push(['note', this.frequency.value]);"
        "  start.call(this, at) };"
    )

    def felt(signal):
        table.send(signal)
        return phone.run("return felt.splice(0)")

    def senses(signal):
        return {each[0] for each in felt(signal)}

    table.send(OFF_TURN)
    phone.tap("Menu")
    until(lambda: senses(Signal("turn")) == {"buzz", "note"})
    assert felt(Signal("twin", buzz=False)) != felt(Signal("turn", buzz=False))
    for name in get_args(get_type_hints(Signal)["name"]):
        assert senses(Signal(name)) == {"buzz", "note"}, name
    assert senses(Signal("twin", sound=False)) == {"buzz"}
    phone.page.get_by_role("switch", name="Sound", exact=True).tap()
    assert senses(Signal("turn")) == {"buzz"}
    phone.page.get_by_role("switch", name="Vibration").tap()
    assert senses(Signal("turn")) == set()


def test_nothing_is_animated_for_those_who_ask(visit):
    table, phone = visit(reduced_motion="reduce")
    phone.run(
        "window.moved = 0; Element.prototype.animate = () => moved++;"
        "onanimationstart = ontransitionrun = () => moved++;"
    )

    def moves():
        table.send(OFF_TURN, OWING, Notice("Too slow"))
        phone.tap("Take 4")
        return phone.run("return moved")

    assert moves() == 0
    phone.page.emulate_media(reduced_motion="no-preference")
    assert moves() > 0
