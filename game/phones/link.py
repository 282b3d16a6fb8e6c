"""The frame loop's end of the sockets, and how far a phone's clock is from the game's."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple, NewType, Protocol

from .messages import Join, PhoneView, Press, Reason, Speak, Told, Trip

BELIEVED_MS = 100  # how long before its arrival a press may claim to have been made
_TRIPS = 50
_COARSE_MS = 5  # browsers round their clocks

Socket = NewType("Socket", int)  # a phone that reconnects has a new one


@dataclass(frozen=True, slots=True)
class Admitted:
    """A phone knew the secret, and waits for its first screen."""

    socket: Socket
    token: str  # empty, or whatever it claims
    languages: tuple[str, ...]
    address: str


@dataclass(frozen=True, slots=True)
class Said:
    socket: Socket
    message: Join | Press | Speak
    arrived: float  # by the game's clock
    at: float  # a press's believed stamp, by the game's clock; otherwise the same as `arrived`


@dataclass(frozen=True, slots=True)
class Touched:
    """Anywhere on the page, whether or not that presses anything."""

    socket: Socket


@dataclass(frozen=True, slots=True)
class Silent:
    """Its pings have stopped. `Awake` or `Gone` follows."""

    socket: Socket


@dataclass(frozen=True, slots=True)
class Awake:
    socket: Socket


@dataclass(frozen=True, slots=True)
class Gone:
    """The last word of every admitted phone, a dropped one too."""

    socket: Socket


Arrival = Admitted | Said | Touched | Silent | Awake | Gone


class Link(Protocol):
    url: str  # for the QR code. It holds the secret
    address: str  # to type into a browser, which then asks for ...
    code: str

    def poll(self) -> list[Arrival]:
        """What has arrived since the last call, in order."""

    def send(self, socket: Socket, message: PhoneView | Told) -> None:
        """Does nothing if the phone is gone."""

    def drop(self, socket: Socket, reason: Reason | None) -> None:
        """Close its socket. Given a reason, the page says it and stops retrying."""

    def close(self) -> None: ...


class _Offset(NamedTuple):
    error: float  # at most: half of the trip
    offset: float


class PhoneClock:
    """The fastest recent trip had the least room for delay, so its offset is the one to trust."""

    def __init__(self) -> None:
        self._readings: deque[_Offset] = deque(maxlen=_TRIPS)

    def learn(self, trip: Trip) -> None:
        if trip.back < trip.sent:
            return
        new = _Offset((trip.back - trip.sent) / 2, trip.turned - (trip.sent + trip.back) / 2)
        best = min(self._readings, default=new)
        if abs(new.offset - best.offset) > new.error + best.error + _COARSE_MS:
            self._readings.clear()  # both cannot be true: a clock has stood still, as in sleep
        self._readings.append(new)

    def believed(self, stamp: float, arrived: float) -> float:
        """When a press was made, by the game's clock."""
        if not self._readings:
            return arrived
        return min(arrived, max(stamp + min(self._readings).offset, arrived - BELIEVED_MS))
