"""The real `Link`: a web server in a thread of its own, which shares only queues with the game."""

import asyncio
import logging
import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import cast

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from game.rules.errors import InputError
from game.words.languages import preferred

from . import messages
from .addresses import ListenError, parse_address
from .guards import LIMITS, Limits, Secret
from .link import Admitted, Arrival, Awake, Gone, PhoneClock, Said, Silent, Socket, Touched
from .messages import Join, PhoneView, Ping, Press, Reason, Speak, Told, encode
from .page import ChooseLanguage, PageFiles
from .wire import Wire, answer

# A browser keeps a name and a token for each port, so the same one is tried first each time.
PORTS = (*range(8866, 8876), 0)
_SECONDS_TO_CLOSE = 0.5

_GREETING = msgspec.json.Decoder(messages.Hello)
_TALK: msgspec.json.Decoder[Join | Press | Speak | Ping] = msgspec.json.Decoder(
    Join | Press | Speak | Ping
)
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())  # a stranger's bad request is no news for the terminal


class Server:
    def __init__(
        self,
        ip: str,
        port: int | None,
        clock: Callable[[], float],
        language: ChooseLanguage = preferred,
        limits: Limits = LIMITS,
    ) -> None:
        self._clock, self._limits = clock, limits
        self._page, self._secret = PageFiles(language), Secret(limits)
        listener = _bind(ip, PORTS if port is None else (port,))
        self.address = f"{ip}:{listener.getsockname()[1]}".removesuffix(":80")
        self.url = f"http://{self.address}/#{self._secret.secret}"
        self.code = self._secret.code
        self._arrivals: deque[Arrival] = deque()
        self._closed = threading.Event()
        self._loop = asyncio.SelectorEventLoop()

        # Only the server's thread touches these.
        self._wires: set[Wire] = set()
        self._phones: dict[Socket, Wire] = {}
        self._numbers = count(1)
        self._closings: set[asyncio.Task[None]] = set()
        self._closing = asyncio.Event()

        threading.Thread(target=self._run, args=[listener], name="phones", daemon=True).start()

    # The game's thread

    def poll(self) -> list[Arrival]:
        return [self._arrivals.popleft() for _ in range(len(self._arrivals))]

    def send(self, phone: Socket, message: PhoneView | Told) -> None:
        self._soon(partial(self._post, phone, encode(message)))

    def drop(self, phone: Socket, reason: Reason | None) -> None:
        self._soon(partial(self._drop, phone, reason))

    def close(self) -> None:
        """Returns when the port is free again, and every phone has been sent its farewell."""
        self._soon(self._closing.set)
        self._closed.wait(5)

    def _soon(self, call: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(call)

    # The server's thread

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        wire = partial(Wire, limits=self._limits, wires=self._wires)
        async with serve(
            self._handle,
            sock=listener,
            create_connection=cast(type[Wire], wire),
            process_request=lambda _, request: answer(request, self.address, self._page),
            compression=None,  # Safari's is unreliable
            max_size=self._limits.message_bytes,
            open_timeout=self._limits.seconds_to_greet,
            close_timeout=_SECONDS_TO_CLOSE,
            ping_interval=None,  # the page pings
            server_header=None,
            logger=_LOG,
        ) as server:
            await self._closing.wait()
            server.server.close()
            for stranger in self._wires - set(self._phones.values()):
                stranger.cut()
            for phone in list(self._phones):
                self._drop(phone, "closed")
            self._closed.set()

    def _post(self, phone: Socket, data: bytes) -> None:
        if wire := self._phones.get(phone):
            wire.post(data)

    def _drop(self, phone: Socket, reason: Reason | None) -> None:
        wire = self._phones.pop(phone, None)
        if wire is None:
            return
        self._arrivals.append(Gone(phone))
        if reason:
            wire.post(encode(messages.Farewell(reason)))
        closing = self._loop.create_task(wire.close())
        self._closings.add(closing)
        closing.add_done_callback(self._closings.discard)

    async def _handle(self, connection: ServerConnection) -> None:
        wire, phone = cast(Wire, connection), Socket(next(self._numbers))
        try:
            async with asyncio.timeout(self._limits.seconds_to_greet):
                hello = _GREETING.decode(await wire.recv())
            if refusal := self._secret.refusal(hello.secret, wire.peer):
                wire.post(encode(messages.Farewell(refusal)))
                return
            wire.post(encode(messages.Welcome(self._secret.secret)))
            self._phones[phone] = wire
            self._arrivals.append(Admitted(phone, hello.token, hello.languages, wire.peer))
            await self._read_messages(phone, wire)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, TimeoutError):
            await wire.close(CloseCode.POLICY_VIOLATION)
        except ConnectionClosed:
            pass
        finally:
            if self._phones.pop(phone, None):
                self._arrivals.append(Gone(phone))

    async def _read_messages(self, phone: Socket, wire: Wire) -> None:
        its_clock = PhoneClock()
        while True:
            data = await self._receive(phone, wire)
            now, message = self._clock(), _TALK.decode(data)
            if isinstance(message, Ping):
                wire.post(encode(messages.Pong(message.sent, now)))
                if message.last:
                    its_clock.learn(message.last)
                if message.touched:
                    self._report(Touched(phone))
            else:
                at = its_clock.believed(message.stamp, now) if isinstance(message, Press) else now
                self._report(Said(phone, message, now, at))

    async def _receive(self, phone: Socket, wire: Wire) -> str | bytes:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._limits.seconds_until_silent):
                return await wire.recv()
        self._report(Silent(phone))
        async with asyncio.timeout(self._limits.seconds_until_gone):
            data = await wire.recv()
        self._report(Awake(phone))
        return data

    def _report(self, arrival: Arrival) -> None:
        if arrival.socket in self._phones:  # a dropped phone may still have messages on their way
            self._arrivals.append(arrival)


def _bind(ip: str, ports: tuple[int, ...]) -> socket.socket:
    try:
        parse_address(ip)
    except InputError as error:
        raise ListenError(str(error)) from None
    for port in ports:
        try:
            return socket.create_server((ip, port))
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (while")[0]  # less the address
    where = ip if ports[1:] else f"{ip}:{ports[0]}"
    raise ListenError(f"cannot listen on {where}: {cause}")
