"""Phones as private hands. No network library is loaded until a function here needs it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from .addresses import Address, ListenError, parse_address, private_addresses

if TYPE_CHECKING:
    from .link import Link


_PARTS = """
    logging socket ssl subprocess concurrent.futures asyncio
    email.message websockets secrets websockets.exceptions websockets.asyncio.server qrcode psutil
    game.phones.messages game.phones.page game.phones.server game.phones.session
"""


def get_ready() -> Iterator[object]:
    """Loads the network libraries a step at a time, ahead of `listen`."""
    for name in _PARTS.split():
        yield import_module(name)


def listen(ip: str, port: int | None, clock: Callable[[], float]) -> "Link":
    """Open a table to phones, with a new secret. Without a `port`, the usual one if it is free.

    `clock` gives the game's milliseconds. It is called from another thread.
    """
    from .server import Server

    return Server(ip, port, clock)


@lru_cache(maxsize=1)
def qr_code(text: str) -> list[list[bool]]:
    """Rows of modules, True where dark. Draw four light modules around them."""
    import qrcode

    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=0)
    code.add_data(text)
    return [[bool(dark) for dark in row] for row in code.get_matrix()]
