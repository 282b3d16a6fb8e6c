"""Clocks, in milliseconds."""

from collections.abc import Callable

Clock = Callable[[], float]


class VirtualClock:
    """A clock that moves only when it is told to."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now


class TableClock:
    """Table time: it starts at `start`, and stands still while stopped."""

    def __init__(self, source: Clock, start: float = 0.0) -> None:
        self.source = source
        self._offset = source() - start
        self._stopped_at: float | None = None

    def __call__(self) -> float:
        return self.source() - self._offset if self._stopped_at is None else self._stopped_at

    def skip_to(self, moment: float) -> None:
        self._offset -= max(0.0, moment - self())

    def run(self, running: bool) -> None:
        now = self()
        self._offset = self.source() - now
        self._stopped_at = None if running else now
