"""How much a phone, or anything else on the network, may ask of the game."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: int


class Limits(NamedTuple):
    sockets: int = 128  # a browser opens six while it loads the page
    sockets_per_address: int = 32
    message_bytes: int = 1024
    frames: Rate = Rate(30, 60)
    bytes_in: Rate = Rate(16_384, 32_768)
    unread_bytes: int = 262_144
    guesses: Rate = Rate(1, 20)  # at the short code, by everybody together
    guesses_per_address: Rate = Rate(0.2, 5)
    seconds_to_greet: float = 3
    seconds_until_silent: float = 2
    seconds_until_gone: float = 30  # after that


LIMITS = Limits()


class Allowance:
    """A bucket of tokens that refills at a `Rate`."""

    def __init__(self, rate: Rate, seconds: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._seconds = rate, seconds
        self._left, self._counted = float(rate.burst), seconds()

    def covers(self, amount: int = 1) -> bool:
        now = self._seconds()
        earned = (now - self._counted) * self._rate.per_second
        self._left, self._counted = min(self._rate.burst, self._left + earned), now
        return self._left >= amount

    def spend(self, amount: int = 1) -> bool:
        """Whether there was that much to spend."""
        if covered := self.covers(amount):
            self._left -= amount
        return covered
