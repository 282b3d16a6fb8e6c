import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.phones import ListenError, listen, server
from game.phones.link import Admitted, Awake, Gone, Said, Silent
from game.phones.messages import Farewell, Join, Narration, Ping, Pong, Press, Trip, Welcome
from tests.phones.sockets import LOOPBACK, PATIENCE, Caller, Game, dial, get, now
from tests.ui.pseudo import Reworded


def test_a_phone_is_admitted_talks_both_ways_and_leaves():
    with Game(clock=lambda: 500.0) as game:
        caller = Caller(game.url).greet(token="t0k-en", languages=("pt-BR", "en"))
        admitted = game.next()
        phone = admitted.socket
        assert admitted == Admitted(phone, "t0k-en", ("pt-BR", "en"), "127.0.0.1")
        for message in (Join("Phương <b>"), Press("next-round", 0), Press("jump", 12.5)):
            caller.say(message)
            assert game.next() == Said(phone, message, 500, 500)
        game.link.send(phone, Narration("Owl plays blue 7"))
        assert [caller.hear(), caller.hear()][1] == Narration("Owl plays blue 7")
        caller.close()
        assert game.next() == Gone(phone)


def test_a_message_goes_to_its_phone_alone(game):
    (ann, anns), (bob, bobs) = game.admit(), game.admit()
    game.link.send(anns, Narration("for Ann"))
    game.link.send(bobs, Narration("for Bob"))
    game.link.close()
    assert ann.hear_out() == [Narration("for Ann"), Farewell("closed")]
    assert bob.hear_out() == [Narration("for Bob"), Farewell("closed")]


@pytest.mark.parametrize(("stamp", "at"), [(970, 4970), (0, 4900), (1e9, 5000)])
def test_a_stamp_is_moved_onto_the_hosts_clock_and_believed_for_100_ms(stamp, at):
    with Game(clock=lambda: 5000.0) as game:
        caller, _ = game.admit()
        caller.say(Ping(990))
        assert caller.hear() == Pong(990, 5000)
        caller.say(Ping(1020, Trip(990, 5000, 1010)))
        caller.say(Press("uno", stamp))
        said = game.next()
        assert (said.arrived, said.at) == (5000, at)


def test_the_short_code_lets_a_phone_in_and_earns_it_the_secret(game):
    caller = Caller(game.url).greet(game.link.code.lower())
    assert caller.hear() == Welcome(caller.secret)
    assert isinstance(game.next(), Admitted)


def test_a_phone_falls_silent_wakes_and_at_last_is_gone():
    with Game(seconds_until_silent=0.05, seconds_until_gone=1.5) as game:
        caller, phone = game.admit()
        assert game.next() == Silent(phone)
        caller.say(Ping(1))
        assert [game.next() for _ in range(3)] == [Awake(phone), Silent(phone), Gone(phone)]


@pytest.mark.parametrize("reason", ["replaced", None])
def test_a_dropped_phone_is_told_why_and_heard_no_more(game, reason):
    caller, phone = game.admit()
    game.link.drop(phone, reason)
    game.link.send(phone, Narration("too late"))
    game.link.drop(phone, "replaced")
    assert caller.hear_out() == ([Farewell(reason)] if reason else [])
    game.link.close()
    assert game.rest() == [Gone(phone)]


def test_each_table_has_the_same_port_and_a_new_secret():
    with socket.create_server((LOOPBACK, 0)) as taken, Game() as free:
        ports = (taken.getsockname()[1], int(free.link.address.split(":")[1]), 0)
        free.link.close()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(server, "PORTS", ports)
            with Game(port=None) as first:
                first.admit()
            with Game(port=None) as second:
                assert first.link.address == second.link.address == free.link.address
                assert Caller(first.url).greet().hear_out() == [Farewell("unknown")]


def test_closing_stops_the_listening_and_the_thread():
    before = set(threading.enumerate())
    with Game() as game:
        (thread,) = set(threading.enumerate()) - before
        _, phone = game.admit()
        idle = dial(game.url)
    with pytest.raises(ConnectionError):
        dial(game.url)
    thread.join(PATIENCE)
    assert not thread.is_alive()
    game.link.send(phone, Narration("to nobody"))
    idle.close()


def test_a_port_that_was_asked_for_and_is_taken_is_named():
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ListenError, match=f"cannot listen on {LOOPBACK}:{port}: ."):
            listen(LOOPBACK, port, now)


def test_a_cause_that_only_winsock_knows_is_named(monkeypatch):
    cause = "An attempt was made to access a socket in a way forbidden by its access permissions"

    def refuse(*_):
        raise OSError(10013, cause)

    monkeypatch.setattr(socket.socket, "bind", refuse)
    with pytest.raises(ListenError, match=f": {cause}$"):
        listen(LOOPBACK, None, now)


@pytest.mark.parametrize("ip", ["0.0.0.0", "", "::", "203.0.113.9"])
def test_it_never_listens_on_all_addresses_or_a_public_one(ip, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_: pytest.fail("it tried to"))
    with pytest.raises(ListenError):
        listen(ip, None, now)


def test_the_page_comes_in_the_browsers_language_and_its_words_stay_text():
    with Game(language=lambda tags: Reworded("+".join(tags), "</script>{}".format)) as game:
        _, _, body = get(game.url, Accept_Language="pt-BR,pt;q=0.9, en;q=0.8")
    assert b'"language":"pt-BR+pt+en"' in body
    assert b"/script>Join" in body
    assert b"</script>Join" not in body


def test_no_network_library_is_loaded_until_phones_are_asked_for():
    program = (
        "import sys, game.app, game.phones, game.phones.link, game.phones.messages;"
        "print(*{'asyncio', 'websockets', 'qrcode', 'psutil'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert not subprocess.check_output([sys.executable, "-c", program], cwd=root).strip()
