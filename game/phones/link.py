"""The frame loop's end of the phones. No call here waits for the network."""

from dataclasses import dataclass
from typing import NewType, Protocol

from .messages import Chosen, Join, News, Press, Reason, Screen

BELIEVED_MS = 100  # how long before its arrival a press may claim to have been made

Phone = NewType("Phone", int)  # one socket. A phone that reconnects is a new one, with its token


@dataclass(frozen=True, slots=True)
class Admitted:
    """A phone knew the secret, and waits for its first screen."""

    phone: Phone
    token: str  # empty, or whatever it claims
    languages: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Said:
    phone: Phone
    message: Join | Press | Chosen
    arrived: float  # by the host's clock
    at: float  # a press's believed stamp, by the host's clock; otherwise the same as `arrived`


@dataclass(frozen=True, slots=True)
class Silent:
    """Its pings have stopped. `Awake` or `Gone` follows."""

    phone: Phone


@dataclass(frozen=True, slots=True)
class Awake:
    phone: Phone


@dataclass(frozen=True, slots=True)
class Gone:
    """The last word of every admitted phone, a dropped one too."""

    phone: Phone


Arrival = Admitted | Said | Silent | Awake | Gone


class Link(Protocol):
    @property
    def url(self) -> str:
        """For the QR code. It holds the secret."""

    @property
    def address(self) -> str:
        """To type into a browser, which then asks for `code`."""

    @property
    def code(self) -> str: ...

    def poll(self) -> list[Arrival]:
        """What has arrived since the last call, in order."""

    def send(self, phone: Phone, message: Screen | News) -> None:
        """Does nothing if the phone is gone."""

    def drop(self, phone: Phone, reason: Reason | None) -> None:
        """Close its socket. Given a reason, the page says it and stops retrying."""

    def close(self) -> None: ...
