"""One socket, held to the limits from its first byte. All of this runs in the server's thread."""

import asyncio
from collections import Counter
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.protocol import Event

from .guards import Allowance, Limits
from .page import File, PageFiles

SOCKET_PATH = "/table"


class Wire(ServerConnection):
    def __init__(self, *given: Any, limits: Limits, wires: set["Wire"], **named: Any) -> None:
        super().__init__(*given, **named)
        self.peer = ""
        self._limits, self._wires = limits, wires
        self._bytes, self._frames = Allowance(limits.bytes_in), Allowance(limits.frames)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.peer = (self.remote_address or ("",))[0]  # None, if it has hung up already
        sockets = Counter(wire.peer for wire in self._wires)
        is_full = sockets.total() >= self._limits.sockets
        if is_full or sockets[self.peer] >= self._limits.sockets_per_address:
            self.cut()
        else:
            self._wires.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._wires.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(len(data)):
            super().data_received(data)
            self._drop_if_unanswerable()
        else:
            self.cut()

    def eof_received(self) -> None:
        super().eof_received()
        self._drop_if_unanswerable()

    def _drop_if_unanswerable(self) -> None:
        """websockets would try to answer a request on a socket that it has already given up."""
        if self.request and not self.response and self.protocol.close_expected():
            self.request = None
            self.cut()

    def process_event(self, event: Event) -> None:
        # Frames are counted, not messages, or a flood of pings or fragments would be free.
        if self._frames.spend():
            super().process_event(event)
        else:
            self.cut()

    def post(self, data: bytes) -> None:
        """Send without waiting. A phone that has stopped reading is cut off."""
        if self.transport.get_write_buffer_size() > self._limits.unread_bytes:
            self.cut()
        elif not self.transport.is_closing():
            broadcast([self], data.decode())

    def cut(self) -> None:
        self.transport.abort()


def answer(request: Request, address: str, page: PageFiles) -> Response | None:
    """A file or a refusal; or None, to let a socket open.

    "Host" stops a web site that points its own name at this machine, and "Origin" any other.
    """
    headers = request.headers
    origins, is_socket = headers.get_all("Origin"), request.path == SOCKET_PATH
    is_foreign = (origins or is_socket) and origins != [f"http://{address}"]
    if is_foreign or headers.get_all("Host") != [address]:
        return _refusal(HTTPStatus.FORBIDDEN)
    if request.method != "GET":
        return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
    if is_socket:
        return None
    file = page.get(request.path, ",".join(headers.get_all("Accept-Language")))
    if file is None:
        return _refusal(HTTPStatus.NOT_FOUND)
    response = _response(HTTPStatus.OK, file)
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src ws://{address}; media-src data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    )
    return response


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, File("text/plain", f"{status.phrase}\n".encode()))


def _response(status: HTTPStatus, file: File) -> Response:
    headers = {
        "Content-Type": file.type,
        "Content-Length": str(len(file.body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
    }
    if file.is_gzipped:
        headers["Content-Encoding"] = "gzip"
    return Response(status, status.phrase, Headers(headers), file.body)
