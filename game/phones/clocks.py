"""How far a phone's clock is from the host's."""

from collections import deque
from typing import NamedTuple

from .link import BELIEVED_MS
from .messages import Trip

_TRIPS = 50
_COARSE_MS = 5  # browsers round their clocks


class _Reading(NamedTuple):
    error: float  # at most: half of the trip
    offset: float


class PhoneClock:
    """The fastest recent trip had the least room for delay, so its offset is the one to trust."""

    def __init__(self) -> None:
        self._readings: deque[_Reading] = deque(maxlen=_TRIPS)

    def learn(self, trip: Trip) -> None:
        if trip.back < trip.sent:
            return
        new = _Reading((trip.back - trip.sent) / 2, trip.turned - (trip.sent + trip.back) / 2)
        best = min(self._readings, default=new)
        if abs(new.offset - best.offset) > new.error + best.error + _COARSE_MS:
            self._readings.clear()  # both cannot be true: a clock has stood still, as in sleep
        self._readings.append(new)

    def believed(self, stamp: float, arrived: float) -> float:
        """When a press was made, by the host's clock."""
        if not self._readings:
            return arrived
        return min(arrived, max(stamp + min(self._readings).offset, arrived - BELIEVED_MS))
