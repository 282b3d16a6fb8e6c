"""The whole of it: the real window, the real server and real browsers, on the loopback address."""

import json
import re
import sys
from io import BytesIO
from itertools import cycle

from PIL import Image

from game.records import load
from tests.phones.browsers import scan, until, webkit
from tests.phones.sofa import join_url, logged, play_on, read_the_code, sit_down
from tests.records.stored import list_matches
from tests.window.desktop import ROOT, GameWindow, play_arguments, virtual_screen

LISTEN = "--listen", "127.0.0.1:0"
SHORT = [f"--set={each}" for each in ("hand_size=3", "length=rounds", "target=1")]
# Whatever a covered hand's turn wants, these get on with it.
KEYS = ("space", "x", "Return", "Up", "Left", "Right", "Down")
QUICK = {"format": "unno-settings", "version": 2, "speed": "fast", "timing": "quick"}
QUICK |= {"window": {"width": 960, "height": 540}}
# The lobby takes no seed. This one deals a short round with a Draw 4, a pass and a run in it.
SEEDED = (
    sys.executable,
    "-c",
    "from game.app import main; from game.ui.shell.app import App;"
    "App.new_seed = lambda _: 782_558_805_781; main()",
)


def actions(record):
    return [str(step.action) for each in record.rounds for step in each.steps]


def test_three_phones_a_keyboard_and_a_bot_play_a_match_of_cut_in(display, unno_home, new_phone):
    (unno_home / "settings.json").write_text(json.dumps(QUICK))
    seats = "--seats=phone,phone,phone,human,normal"
    arguments = ["play", "--preset=cut-in", seats, "--seed=22", "--log", *SHORT, *LISTEN]
    phones = [new_phone(size, reduced_motion="reduce") for size in ((320, 568), (667, 375))]
    phones, log = [new_phone(), *phones], []
    with GameWindow(display, unno_home, arguments) as window:
        url = read_the_code(window)
        assert url == join_url(window)
        for phone, name in zip(phones, ("Mum", "Dad", "Gran"), strict=True):
            sit_down(phone, url, name)
            until(lambda phone=phone: "Join" not in phone.buttons())
        until(lambda: all(len(phone.hand()) == 3 for phone in phones), "the deal")

        mishaps, keys = {2: phones[0].reload, 4: phones[1].drop_socket}, cycle(KEYS)

        def play_a_little():
            log.extend(logged(window))
            for after in [count for count in mishaps if count <= len(log)]:
                mishaps.pop(after)()
            for phone in phones:
                play_on(phone)
            # Always the same colour, so that the match takes its short course.
            window.keys("Up" if log and log[-1].startswith("3 play W") else next(keys))
            return "won the match" in phones[2].text()

        until(play_a_little, log, every=0.1, patience=400)
        log += logged(window)
        for phone in phones:
            phone.wait_for("won the match")

    record = load(list_matches(0, 9)[-1].path)
    played = actions(record)
    assert (record.ended, played, mishaps) == ("won", log[: len(played)], {})
    assert {line[0] for line in played[5:]} >= set("01") and {line[0] for line in played} == set(
        "01234"
    )
    assert [seat.name for seat in record.header.line_up.seats[:3]] == ["Mum", "Dad", "Gran"]


def test_an_evening_is_run_from_three_phones_and_nobody_touches_the_computer(
    display, unno_home, new_phone
):
    quick = QUICK | {"allows_phones": True, "tutorial_offered": True}
    (unno_home / "settings.json").write_text(json.dumps(quick))
    mum, dad, gran, bob, spare = (new_phone(reduced_motion="reduce") for _ in range(5))
    with GameWindow(display, unno_home, LISTEN, SEEDED, cwd=ROOT) as window:
        window.keys("Right", "Return")  # Together
        url = read_the_code(window)
        for phone, name in ((mum, "Mum"), (dad, "Dad"), (gran, "Gran")):
            sit_down(phone, url, name)
            phone.wait_for("You are")
        mum.let_dead_spots_go()
        mum.page.locator(".game button").tap()
        mum.page.get_by_role("switch", name="Several at once").tap()
        for name in (
            "Every option…",
            *["Cards to start with: previous"] * 4,
            "Close",
            "Length: previous",
        ):
            mum.tap(name)
        dad.wait_for("Several at once")
        assert "Deal" not in dad.buttons()
        mum.tap("Deal")
        until(lambda: all(len(phone.hand()) >= 3 for phone in (mum, dad, gran)), "the deal")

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
        until(lambda: mum.run("return document.querySelector('.seats .away')"), "Gran to be away")
        sit_down(spare, url, "Gran")
        mum.wait_for("the cards of Gran")
        mum.tap("Let in")
        until(lambda: {*hers} <= {*spare.hand()}, "her hand")

        def play_a_little():
            for phone in (mum, dad, spare):
                play_on(phone)
            return "Change the game" in mum.buttons()

        until(play_a_little, "the end of the match", every=0.1, patience=300)
        mum.tap("Change the game")
        mum.let_dead_spots_go()
        mum.page.locator(".game button").tap()
        mum.page.get_by_role("button", name="Ruthless").tap()
        for name in ("Done", "Deal"):
            mum.tap(name)
        phones = mum, dad, spare, bob
        until(lambda: all(len(phone.hand()) == 7 for phone in phones), "the second deal")
        for name in ("Menu", "End the match"):
            mum.tap(name)
        mum.wait_for("End the match here?")
        for name in ("End the match", "Play again"):
            mum.tap(name)
        until(lambda: all(len(phone.hand()) == 7 for phone in phones), "the third deal")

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
    position = {"hands": ["r+2 g5 g6", "b1 b2 b3"], "draw": "y1 y2 y3", "discard": "r5"}
    arguments = play_arguments(unno_home, position, "phone,phone", *LISTEN)
    mum, dad = new_phone(), new_phone((320, 568))
    with GameWindow(display, unno_home, arguments) as window:
        url = read_the_code(window)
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
