"""The whole of it: the real game, the real server and real browsers, on the loopback address."""

import re
from functools import partial
from io import BytesIO
from itertools import cycle

import pygame
import pytest
from PIL import Image

from game.phones.guards import LIMITS
from game.phones.server import Server
from game.records import load
from game.ui.kit.window import SMALLEST
from tests.phones.browsers import scan, until, webkit
from tests.phones.sockets import FOR_STILL_PHONES
from tests.phones.sofa import GamePhone, join_url, play_on, read_the_code, sit_down
from tests.records.stored import list_matches
from tests.ui.player import Player
from tests.window.desktop import GameWindow, play_arguments, virtual_screen

LISTEN = "--listen", "127.0.0.1:0"
# Whatever a covered hand's turn wants, these get on with it.
KEYS = ("SPACE", "X", "RETURN", "UP", "LEFT", "RIGHT", "DOWN")


def actions(record):
    return [str(step.action) for each in record.rounds for step in each.steps]


@pytest.fixture
def player():
    """The real scenes and a real server, on the virtual clock."""
    player, limits = Player(speed="fast", timing="quick"), LIMITS._replace(**FOR_STILL_PHONES)
    player.app.phones.listen = "127.0.0.1", 0
    player.app.phones.open_link = lambda ip, port, clock: Server(ip, port, clock, limits=limits)
    yield player
    player.app.phones.switch_off()
    player.director.close()


@pytest.fixture
def at_the_game(player, new_phone):
    return partial(new_phone, kind=partial(GamePhone, player), reduced_motion="reduce")


def test_three_phones_a_keyboard_and_a_bot_play_a_match_of_cut_in(player, at_the_game):
    options = {"hand_size": 3, "length": "rounds", "target": 1}
    player.sit("cut-in", "phone,phone,phone,human,normal", seed=22, options=options)
    sizes = (390, 664), (320, 568), (667, 375)
    mum, dad, gran = phones = [*map(at_the_game, sizes)]
    for phone, name in zip(phones, ("Mum", "Dad", "Gran"), strict=True):
        sit_down(phone, player.app.phones.session.link.url, name)
        phone.until(lambda phone=phone: "Join" not in phone.buttons(), "a seat")
    mum.until(lambda: all(len(phone.hand()) == 3 for phone in phones), "the deal")

    mishaps, keys, log = {2: mum.reload, 4: dad.drop_socket}, cycle(KEYS), player.log

    def play_a_little():
        for after in [count for count in mishaps if count <= len(log)]:
            mishaps.pop(after)()
        for phone in phones:
            phone.skip(400)
            play_on(phone)
        for _ in range(2):
            # Always the same colour, so that the match takes its short course.
            key = "UP" if log and log[-1].startswith("3 play W") else next(keys)
            player.post(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{key}"))
            player.wait(200, 200)
        return player.showing != "MatchScene" and "won the match" in gran.text()

    until(play_a_little, log, every=0, patience=90)
    mum.until(lambda: all("won the match" in phone.text() for phone in phones), "the winner")

    record = load(list_matches(0, 9)[-1].path)
    played = actions(record)
    assert (record.ended, played, mishaps) == ("won", log[: len(played)], {})
    assert {line[0] for line in played[5:]} >= set("01") and {line[0] for line in played} == set(
        "01234"
    )
    assert [seat.name for seat in record.header.line_up.seats[:3]] == ["Mum", "Dad", "Gran"]


def test_an_evening_is_run_from_three_phones_and_nobody_touches_the_computer(player, at_the_game):
    player.change(allows_phones=True, tutorial_offered=True)
    player.app.new_seed = lambda: 782_558_805_781  # a short round with a Draw 4, a pass and a run
    mum, dad, gran, bob, spare = (at_the_game() for _ in range(5))
    player.press("right", "confirm")  # Together
    player.wait(1000)
    url = scan(Image.frombytes("RGB", SMALLEST, pygame.image.tobytes(player.surface, "RGB")))
    for phone, name in ((mum, "Mum"), (dad, "Dad"), (gran, "Gran")):
        sit_down(phone, url, name)
        phone.wait_for("You are")
    mum.touch(mum.page.locator(".game button"))
    mum.touch(mum.page.get_by_role("switch", name="Several at once"))
    fewer_cards = ["Cards to start with: previous"] * 4
    for name in ("Every option…", *fewer_cards, "Close", "Length: previous"):
        mum.tap(name)
    dad.wait_for("Several at once")
    assert "Deal" not in dad.buttons()
    mum.tap("Deal")
    mum.until(lambda: all(len(phone.hand()) >= 3 for phone in (mum, dad, gran)), "the deal")

    for name in ("Menu", "Invite"):
        mum.tap(name)
    sit_down(bob, scan(Image.open(BytesIO(mum.page.screenshot()))), "Bob")
    mum.tap("Close")
    bob.tap("Join from the next round")
    bob.wait_for("Your number is")
    mum.wait_for("the number " + re.search(r"number is (\d\d)", bob.text())[1])
    mum.tap("Let in")
    bob.wait_for("the table's average")

    hers = sorted(gran.hand())
    gran.close()
    mum.until(lambda: mum.run("return document.querySelector('.seats .away')"), "Gran to be away")
    sit_down(spare, url, "Gran")
    mum.wait_for("the cards of Gran")
    mum.tap("Let in")
    spare.until(lambda: {*hers} <= {*spare.hand()}, "her hand")

    def play_a_little():
        for phone in (mum, dad, spare):
            phone.let_dead_spots_go()
            play_on(phone)
        player.wait(600, 200)
        return "Change the game" in mum.buttons()

    until(play_a_little, player.log, every=0, patience=90)
    mum.tap("Change the game")
    mum.touch(mum.page.locator(".game button"))
    mum.touch(mum.page.get_by_role("button", name="Ruthless"))
    for name in ("Done", "Deal"):
        mum.tap(name)
    phones = mum, dad, spare, bob
    mum.until(lambda: all(len(phone.hand()) == 7 for phone in phones), "the second deal")
    for name in ("Menu", "End the match"):
        mum.tap(name)
    mum.wait_for("End the match here?")
    for name in ("End the match", "Play again"):
        mum.tap(name)
    mum.until(lambda: all(len(phone.hand()) == 7 for phone in phones), "the third deal")

    first = load(list_matches(0, 9)[-1].path)
    rules = first.header.line_up.rules
    assert (first.ended, rules.several, rules.hand_size, rules.target) == ("won", True, 3, 1)
    seats, verbs = zip(*(action.split()[:2] for action in actions(first)), strict=True)
    assert {*seats} == {*"012"} and {*verbs} >= {"play", "colour", "take", "draw", "pass"}


def test_in_webkit_a_phone_plays_a_round_with_a_reload_on_the_way(display, unno_home):
    position = {"hands": ["W g5", "g1 b2 b3"], "draw": "y1 y2 y3", "discard": "r5"}
    arguments = play_arguments(unno_home, position, "phone,easy", *LISTEN)
    with (
        GameWindow(display, unno_home, arguments) as window,
        virtual_screen() as its_own,
        webkit(its_own) as phone,
    ):
        sit_down(phone, join_url(window), "Mum")
        for name in ("UNO!", "Wild", "Green"):
            until(lambda: phone.hand())
            phone.tap(name)
            assert window.next_action().startswith("0 ")
        assert window.next_action() == "1 play g1"
        phone.reload()
        phone.tap("green 5")
        assert window.next_action() == "0 play g5"
        phone.wait_for("You won the round")


def test_news_and_new_cards_are_left_on_the_page_and_survive_a_reload(
    display, unno_home, new_phone
):
    """At the real window, with the keyboard's turn after the phones'."""
    position = {"hands": ["r+2 g5 g6", "b1 b2 b3", "r1 r2 r3"], "draw": "y1 y2 y3", "discard": "r5"}
    arguments = play_arguments(unno_home, position, "phone,phone,human", *LISTEN)
    mum, dad = new_phone(), new_phone((320, 568))
    with GameWindow(display, unno_home, arguments) as window:
        url = read_the_code(window)
        assert url == join_url(window)
        for phone, name in ((mum, "Mum"), (dad, "Dad")):
            sit_down(phone, url, name)
            until(lambda phone=phone: "Join" not in phone.buttons())
        mum.tap("red Draw 2")
        for then in (dad.reload, dad.close):
            dad.wait_for("Mum played red Draw 2 on you. You drew 2 cards.")
            assert dad.page.locator(".news").evaluate("(s) => s.scrollHeight <= s.clientHeight")
            marked = "return [...document.querySelectorAll('[data-new]')].map((c) => c.ariaLabel)"
            assert dad.run(marked) == ["yellow 1", "yellow 2"]
            then()
        assert [window.next_action(), window.next_action()] == ["0 play r+2", "1 take"]
        assert window.insist(lambda: window.keys("space", "Return")).startswith("2 play r")
        mum.wait_for("Your turn")
