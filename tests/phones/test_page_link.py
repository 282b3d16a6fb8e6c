"""Getting in, and getting back in."""

import pytest
from msgspec.structs import replace
from PIL import Image, ImageOps

from game.phones import qr_code
from game.phones.link import Admitted
from game.phones.messages import Join, Joining, Narration, Notice, Speak, Token
from game.phones.page import labels
from game.words.languages import language
from tests.phones.browsers import StillPhone, scan, until, webkit
from tests.phones.screens import COLOUR, FACES, LOBBY, ON_TURN, RESULTS, SCREENS, SWAP, seats
from tests.phones.scripted import Scripted
from tests.phones.sockets import Game
from tests.ui.pseudo import Reworded

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
KILL_SOCKET = "sockets.at(-1).send = () => {}"  # without a word, as iOS does
STOP_DIALLING = "window.WebSocket = class { close() {} }"
DIAL_AGAIN = "window.WebSocket = KeptSocket"
SCRIPT = {"Content-Type": "text/javascript"}
VIDEO = "const video = document.querySelector('video');"


def test_the_qr_code_reads_back_as_the_url(game):
    modules = qr_code(game.url)
    image = Image.new("L", (len(modules), len(modules)))
    image.putdata([0 if dark else 255 for row in modules for dark in row])
    assert scan(ImageOps.scale(ImageOps.expand(image, 4, 255), 5, 0)) == game.url


def test_joining_is_a_name_and_a_tap_and_next_time_only_the_tap(visit):
    table, phone = visit()
    table.send(Joining())
    assert phone.page.locator("input").count() == 1
    phone.type(" Phương 🦊")
    table.send(Joining(note="A screen that changes keeps what was typed"))
    phone.tap("Join")
    assert table.said() == Join("Phương 🦊")
    phone.reload()
    table.admit()
    table.send(Joining())
    phone.tap("Join")
    assert table.said() == Join("Phương 🦊")


def test_a_face_is_picked_with_a_tap_and_remembered(visit):
    table, phone = visit()
    table.send(Joining(faces=FACES))
    phone.tap("Owl")
    phone.reload()
    table.admit()
    table.send(Joining(faces=FACES))
    assert phone.page.get_by_role("button", pressed=True).get_attribute("aria-label") == "Owl"
    phone.tap("Join")
    assert table.said() == Join("", 1)


def test_the_typed_address_asks_for_the_code_once(game, new_phone):
    phone = new_phone()
    phone.open(f"http://{game.link.address}")
    phone.type("AAAAAA")
    phone.tap("Go")
    phone.wait_for("not this table's code")
    assert game.rest() == []
    phone.type(game.link.code.lower())
    phone.tap("Go")
    game.next(Admitted)
    until(lambda: phone.run("return location.href") == game.url)
    phone.new_tab().open(f"http://{game.link.address}")
    game.next(Admitted)


def assert_it_is_back_with_its_token(table):
    assert table.admit().token == "my-seat"
    table.send(ON_TURN)
    table.phone.tap("red 6")
    assert table.said().offer == "play:r6"


@pytest.mark.parametrize("mishap", ["socket", "dropped", "silence", "sleep"])
def test_a_phone_comes_back_by_itself_with_its_token(table, phone, mishap):
    table.send(Token("my-seat"), ON_TURN)
    match mishap:
        case "socket":
            phone.drop_socket()
        case "dropped":
            table.game.link.drop(table.socket, None)
        case "silence":
            phone.run(KILL_SOCKET)
        case "sleep":
            phone.run(f"{KILL_SOCKET}; {WAKE}")
    assert_it_is_back_with_its_token(table)


def test_the_token_outlasts_a_reload_and_the_tab(visit):
    table, phone = visit()
    table.send(Token("my-seat"), ON_TURN)
    phone.reload()
    assert_it_is_back_with_its_token(table)
    table.phone = phone.new_tab()
    phone.page.close()
    table.phone.open(table.game.url)
    assert_it_is_back_with_its_token(table)


def test_a_phone_that_wakes_keeps_its_socket_if_that_still_answers(table, phone):
    table.send(ON_TURN)
    dialled = phone.run(f"{KILL_SOCKET}; return sockets.length")
    phone.wait(200)  # it falls asleep while an answer is owed
    phone.run("delete sockets.at(-1).send")
    phone.skip(20_000)
    phone.run(f"{WAKE}; dispatchEvent(new Event('online'))")
    phone.wait(500)
    phone.tap("red 6")
    assert table.said().offer == "play:r6"
    assert phone.run("return sockets.length") == dialled


def test_a_seated_phone_plays_the_kind_of_video_that_keeps_a_screen_on(visit):
    table, phone = visit(plays_media=True)

    def is_playing():
        return phone.run(f"{VIDEO} return !!video && !video.paused && video.readyState > 1")

    table.send(Joining())
    assert not is_playing()
    phone.tap("Join")
    table.send(LOBBY)
    until(is_playing)
    phone.run(f"{VIDEO} video.currentTime = 2.5; video.onended = () => window.ended = true")
    until(lambda: phone.run(f"{VIDEO} return video.currentTime < 2"))
    assert phone.run(
        f"{VIDEO} return video.videoWidth && video.webkitAudioDecodedByteCount && video.volume"
        " && video.playsInline && !video.muted && !video.loop && !window.ended"
    )
    phone.run(f"{VIDEO} video.pause()")  # as a call does
    phone.tap("Menu")
    until(is_playing)
    table.game.link.drop(table.socket, "closed")
    until(lambda: not is_playing())


@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_command_that_did_not_arrive_does_not_look_as_if_it_had(table, phone, is_noticed):
    table.send(ON_TURN)
    phone.tap("Menu")
    phone.run(f"{KILL_SOCKET}; {STOP_DIALLING}")
    if is_noticed:
        phone.drop_socket()
    phone.tap("Pause")
    phone.wait_for("No connection")
    phone.run(DIAL_AGAIN)
    table.admit()
    table.send(ON_TURN)
    phone.tap("Pause")
    assert table.said().offer == "pause"
    phone.until(lambda: "Pause" not in phone.buttons())


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_phone_that_slept_through_a_quit_is_told_that_its_table_closed(visit, is_reloaded):
    table, phone = visit(kind=StillPhone)
    table.send(ON_TURN)
    phone.run(f"{STOP_DIALLING}; sockets.at(-1).onmessage = null")
    table.game.link.close()
    with Game(port=int(table.game.link.address.split(":")[1])):
        if is_reloaded:
            phone.reload()
        else:
            phone.run(DIAL_AGAIN)
        phone.wait_for("This table has closed")
        phone.open(f"http://{table.game.link.address}/#a-secret-of-no-table")
        phone.wait_for("not this table's code")


def test_the_page_works_without_a_dialog_element(visit):
    table, phone = visit(
        "for (const name of ['close', 'showModal']) delete HTMLDialogElement.prototype[name]"
    )
    table.send(ON_TURN)
    phone.tap("Menu")
    phone.page.keyboard.press("Escape")
    assert phone.run("return document.activeElement.ariaLabel") == "Menu"
    phone.tap("Menu")
    phone.tap("Pause")
    assert table.said().offer == "pause"


@pytest.mark.parametrize("fault", ["no scripts", "lost script", "old browser"])
def test_a_page_that_cannot_start_says_why_in_its_language(browser, fault):
    phone = browser.phone(java_script_enabled=fault != "no scripts", reduced_motion="reduce")
    if fault == "lost script":
        phone.page.route("**/hand.js", lambda route: route.abort())
    elif fault == "old browser":
        phone.page.route("**/hand.js", lambda route: route.fulfill(body="a ?! b", headers=SCRIPT))
    with Game(language=lambda _: Reworded("xx", "<b>{}".format)) as game:
        phone.open(game.url)
        assert "<b>This page could not start." in phone.page.locator("html[lang=xx]").inner_text()
    phone.close()


def test_a_lost_phone_says_so_and_keeps_no_press_for_later(table, phone):
    table.send(ON_TURN)
    phone.run(STOP_DIALLING)
    phone.drop_socket()
    phone.wait_for("Reconnecting…")
    phone.tap("red 6")
    phone.run(DIAL_AGAIN)
    table.admit()
    phone.until(lambda: "Reconnecting…" not in phone.text())
    phone.tap("Draw")
    assert table.said().offer == "draw"


def test_a_replaced_tab_hides_its_hand_and_stops_retrying_until_asked(table, phone):
    table.send(ON_TURN)
    table.game.link.drop(table.socket, "replaced")
    phone.wait_for("another tab")
    dialled = phone.run("return sockets.length")
    phone.run(WAKE)
    phone.wait(5000)  # longer than any pause between two tries
    assert phone.run("return sockets.length") == dialled
    assert phone.hand() == []
    phone.tap("Play here")
    table.admit()


def test_after_a_restart_one_scan_brings_the_token_back(visit):
    table, phone = visit()
    table.send(Token("my-seat"), LOBBY)
    table.game.link.close()
    phone.wait_for("This table has closed")
    with Game(port=int(table.game.link.address.split(":")[1])) as again:
        phone.open(again.url)
        assert again.next(Admitted).token == "my-seat"


def test_a_phone_that_forbids_storage_still_keeps_its_seat(visit):
    table, phone = visit(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"
    )
    table.send(Token("my-seat"))
    phone.drop_socket()
    assert table.admit().token == "my-seat"


def test_names_stay_text(table, phone):
    name = "<img src=x onerror=alert(1)>"
    for message in (
        Joining(name),
        replace(LOBBY, name=name, title=name, seats=seats([name])),
        replace(RESULTS, text=name),
        replace(LOBBY, request=replace(SCREENS["host"].request, question=name)),
        replace(SWAP, prompt=name, choices=(replace(SWAP.choices[0], label=name, detail=name),)),
        replace(ON_TURN, name=name, turn=name, seats=seats([name])),
        Narration(name),
        Notice(name),
    ):
        table.send(message)
        assert name in phone.text()
        assert phone.page.locator("img").count() == 0


def test_a_picked_language_is_asked_for_and_outlasts_a_reload(visit):
    table, phone = visit()
    table.send(Joining())
    phone.page.get_by_role("combobox", name="Language").select_option(label="Deutsch")
    assert table.said() == Speak("de")
    table.game.link.send(table.socket, german := labels(language("de")))
    until(lambda: german.words["join"] in phone.buttons())
    phone.reload()
    assert table.admit().languages[0] == "de"
    phone.wait_for(german.words["connecting"])


def test_webkit_joins_plays_and_comes_back(game, display):
    with webkit(display) as phone:
        table = Scripted(game, phone)
        table.post(Joining())
        phone.type("Mum")
        phone.tap("Join")
        assert table.said() == Join("Mum")
        table.post(Token("my-seat"), ON_TURN)
        assert until(phone.hand) == [card.name for card in ON_TURN.hand]
        phone.let_dead_spots_go()
        phone.tap("Wild")
        assert table.said().offer == "play:W"
        table.post(COLOUR)
        phone.wait_for(COLOUR.prompt)
        phone.let_dead_spots_go()
        phone.tap("Blue")
        assert table.said().offer == "colour:b"
        phone.tap("UNO!")
        assert table.said().offer == "uno"
        phone.reload()
        assert table.admit().token == "my-seat"
        table.post(RESULTS)
        phone.tap("Next round")
        assert table.said().offer == "next"
