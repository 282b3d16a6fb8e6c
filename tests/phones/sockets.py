"""Both ends of a real server on the loopback address: the game's, and a phone without a page."""

import socket
import time
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.phones import messages
from game.phones.guards import LIMITS, Rate
from game.phones.link import Admitted, Arrival
from game.phones.server import Server
from game.phones.wire import SOCKET_PATH
from game.words.languages import preferred

LOOPBACK = "127.0.0.1"
PATIENCE = 20  # seconds. Only a failing test waits that long.
# The limits go by the real clock. A page on another pings in bursts, or not at all.
FOR_STILL_PHONES = {
    "frames": Rate(1000, 1000),
    "bytes_in": Rate(1e6, 1e6),
    "seconds_until_silent": 600,
}


def now():
    return time.monotonic() * 1000


def dial(url):
    where = urlsplit(url)
    assert where.hostname == LOOPBACK
    return socket.create_connection((LOOPBACK, where.port), PATIENCE)


class Game:
    """Stands where the frame loop does."""

    def __init__(self, port=0, clock=now, language=preferred, **limits):
        self.link = Server(LOOPBACK, port, clock, language, LIMITS._replace(**limits))
        self.url = self.link.url
        self._waiting = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.link.close()

    def next(self, kind=Arrival):
        """The next arrival of that kind. Those before it are thrown away."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self._waiting += self.link.poll()
            while self._waiting:
                if isinstance(arrival := self._waiting.pop(0), kind):
                    return arrival
            time.sleep(0.002)
        raise AssertionError(f"no {kind} arrived")

    def rest(self):
        rest, self._waiting = self._waiting + self.link.poll(), []
        return rest

    def admit(self, **hello):
        caller = Caller(self.url).greet(**hello)
        assert isinstance(caller.hear(), messages.Welcome)
        return caller, self.next(Admitted).socket


class Caller:
    def __init__(self, url, **options):
        where = urlsplit(url)
        self.secret = where.fragment
        options = {"origin": f"http://{where.netloc}", "close_timeout": 0.1} | options
        address = f"ws://{where.netloc}{SOCKET_PATH}"
        self.socket = connect(address, sock=dial(url), ping_interval=None, **options).__enter__()

    def greet(self, secret=None, **more):
        self.say(messages.Hello(self.secret if secret is None else secret, **more))
        return self

    def say(self, message):
        self.socket.send(messages.encode(message), text=True)

    def hear(self, patience=PATIENCE):
        return msgspec.json.decode(self.socket.recv(patience), type=messages.ToPhone)

    def hear_out(self):
        """All that comes until the server closes the socket, which it must."""
        heard = []
        with suppress(ConnectionClosed):
            while True:
                heard.append(self.hear())
        return heard

    def close(self):
        self.socket.close()


def exchange(url, request):
    """The server's whole answer to some bytes."""
    answer = b""
    with dial(url) as line, suppress(ConnectionError):
        line.sendall(request)
        while more := line.recv(65536):
            answer += more
    return answer


def get(url, path="/", method="GET", **headers):
    """The status, the head and the body."""
    headers = {"Host": urlsplit(url).netloc} | headers
    lines = [f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items() if value]
    answer = exchange(url, f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode())
    head, _, body = answer.partition(b"\r\n\r\n")
    return int(head.split()[1]), head.decode(), body
