"""Who gets in: whoever knows this table's secret, or its short code."""

import secrets
import time
from collections.abc import Callable

from .limits import Allowance, Limits
from .messages import Reason

LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # no two look alike, and they spell no word
CODE_LENGTH = 6


class Door:
    def __init__(self, limits: Limits, seconds: Callable[[], float] = time.monotonic) -> None:
        self.secret = secrets.token_urlsafe(12)
        self._code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        self._limits, self._seconds = limits, seconds
        self._guesses = Allowance(limits.guesses, seconds)
        self._guesses_by: dict[str, Allowance] = {}

    @property
    def code(self) -> str:
        return f"{self._code[:3]} {self._code[3:]}"

    def refusal(self, offered: str, address: str) -> Reason | None:
        """Only the code is rationed, so guessing at it never locks out those who scan."""
        if _same(offered, self.secret):
            return None
        typed = "".join(filter(str.isalnum, offered)).upper()
        if len(typed) != CODE_LENGTH:
            return "unknown"
        own = self._guesses_by.get(address) or Allowance(
            self._limits.guesses_per_address, self._seconds
        )
        if not (own.covers() and self._guesses.covers()):
            return "wait"  # even if it is right: any other answer would be a free guess
        if _same(typed, self._code):
            return None
        own.spend()
        self._guesses.spend()
        self._guesses_by[address] = own
        return "unknown"


def _same(offered: str, kept: str) -> bool:
    return secrets.compare_digest(offered.encode(), kept.encode())
