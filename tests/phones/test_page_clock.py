"""The ring of a phone's time, and the touches that show that its owner is there."""

from msgspec.structs import replace

from game.phones.link import Touched
from game.phones.messages import Command, TimeLeft
from tests.phones.screens import OFF_TURN, ON_TURN

TIME = TimeLeft(10_000, 8000, True, 5000, "Seconds left for your move", "5 seconds left")
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => window.buzzes++;"


def test_the_ring_counts_by_itself_stops_for_a_pause_ticks_and_warns_once(table, phone):
    ring = phone.page.get_by_role("timer")

    def reads_after(ms):
        for _ in range(ms // 500):
            phone.wait(500)
            table.send()  # or the page would think that the game is gone
        return ring.inner_text()

    table.send(ON_TURN, TIME)
    phone.run(COUNT_BUZZES + "dispatchEvent(new Event('pointerup'))")
    assert (reads_after(0), reads_after(2500), phone.run("return buzzes")) == ("8", "6", 0)
    assert (reads_after(2000), phone.run("return buzzes")) == ("4", 2)
    table.send(replace(TIME, left=3500, is_running=False))
    assert (reads_after(2000), phone.run("return buzzes")) == ("4", 2)
    assert phone.page.get_by_role("log").text_content().count("5 seconds left") == 1
    table.send(TimeLeft())
    assert not ring.is_visible()


def test_a_touch_that_presses_nothing_is_told_to_the_game(table, phone):
    table.send(ON_TURN)
    phone.wait(100)  # the next ping, which tells of any earlier touch
    table.all_said()
    phone.tap("Menu")
    phone.wait(100)
    assert table.game.next(Touched).socket == table.socket


def test_a_tap_anywhere_takes_the_seat_back_and_a_second_plays_no_card(table, phone):
    watched = tuple(replace(card, offer="") for card in OFF_TURN.hand)
    back = Command("back", "Take my seat back", anywhere=True)
    table.send(replace(OFF_TURN, hand=watched, commands=(back,)))
    box = phone.page.locator(".seats").bounding_box()
    phone.page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    assert table.said().offer == "back"
    table.send(ON_TURN)
    phone.page.touchscreen.tap(*phone.middle("Draw"))
    assert table.all_said() == []
