"""Every wait at the table, and the clocks that measure them, in milliseconds."""

from collections.abc import Callable
from dataclasses import dataclass

from game.records import Settings
from game.rules import Event
from game.rules import events as ev

# These scale with the timing setting.
HOLD = 900  # before a forced move, and the least that a bot holds
COVERED_HOLD = 2000  # before the next move, where people race from memory
GLANCE = 1000  # of those, to read the card before the next hand is lifted
STALE = 600  # how long a press may still be meant for the card before
GRACE = 1200  # for a person to shout
RUN_GRACE = 2500  # to lay the last card of a run, before its seat can be caught
CATCH_TIME = 900  # for people to catch, before an exposure may be ended
REST = 1000  # of an UNO key that had nothing to do

# These do not.
FASTEST_BOT = 350
DEAD = 400  # a second press this soon is a double tap
BOUNCE = 700  # a press this soon after one that worked was not meant for what followed
FACE_DOWN = 1000
LOOK_BACK = 500  # from the chime until everybody sees the table again
EVIDENCE = 2400  # play waits while a person reads a challenged hand, ...
EVIDENCE_STAYS = 8000  # ... which a phone shows for this long, or until they move
PROMPT = 400  # from a card being shown to its prompts, so that spotting it yourself pays
HURRIED = 80  # from a card being shown to the next move, while the bots are hurried
HURRIED_DRAW = 600  # the most that is seen of a draw, then
BENCH_CARDS = 2
IN_THE_AIR = 100  # how long a race waits for presses that are still on their way from a phone

# These scale with the game's speed.
FORCED = 700  # to see why a move plays itself, when there is nothing to race for
FOLLOW_UP = 360  # for a bot to name a colour, or to play or pass after a draw

RACE_SCALES = {"quick": 0.75, "normal": 1.0, "generous": 1.5, "slow": 2.0, "untimed": 2.0}
PACES = {"relaxed": 1.4, "normal": 1.0, "fast": 0.6}

_SHOW: dict[type, int] = {
    ev.Opened: 420,
    ev.Played: 260,
    ev.Named: 120,
    ev.Deflected: 450,
    ev.WentOut: 1500,
    ev.KnockedOut: 2200,
    ev.Swept: 700,
    ev.SkippedAll: 800,
    ev.Skipped: 280,
    ev.Reversed: 280,
    ev.Swapped: 650,
    ev.Rotated: 650,
    ev.Challenged: 900,
    ev.Caught: 450,
    ev.Reshuffled: 650,
    ev.Won: 1500,
}


@dataclass(frozen=True, slots=True)
class Timing:
    scale: float = 1.0  # of the races
    pace: float = 1.0  # of animations and of the bots' thinking
    untimed: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "Timing":
        return cls(
            RACE_SCALES[settings.timing], PACES[settings.speed], settings.timing == "untimed"
        )

    def race(self, wait: float) -> float:
        return wait * self.scale

    def showing(self, event: Event) -> float:
        """How long the picture takes to catch up with `event`."""
        if isinstance(event, ev.Drew) and event.cause == "roulette":  # one card at a time
            return self.pace * min(500 + 480 * event.count, 4400)
        if isinstance(event, ev.Drew):
            return self.pace * (min(240 + 70 * event.count, 1100) if event.count else 0)
        return self.pace * _SHOW.get(type(event), 0)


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
