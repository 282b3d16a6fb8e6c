"""A match being played: one host after another, with the scores and the record."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from game.bots import Bot
from game.bots.levels import LEVELS
from game.records import HUMAN, Header, Record, Recorder
from game.records.seats import Place
from game.rules import Action, Event, Match, Position, Round

from .clock import Clock
from .host import Host
from .scribe import Scribe
from .timing import Timing


@dataclass(frozen=True, slots=True)
class Extras:
    """What only the command line can ask for."""

    position: Position | None = None  # in place of the first deal
    log: Callable[[Action], object] | None = None
    # Bots besides the levels. A name that comes from a file never makes us import anything.
    guests: Mapping[str, type[Bot]] = field(default_factory=dict)


_NO_EXTRAS = Extras()


class Sitting:
    """Made by `begin` or `resume`. `host` runs the round in play, or the one just won."""

    host: Host

    def __init__(
        self, header: Header, match: Match, recorder: Recorder, clock: Clock, timing: Timing
    ) -> None:
        self.header = header
        self.match = match
        self.recorder = recorder
        self.extras = _NO_EXTRAS
        self.stopped = False
        self._clock = clock
        self._timing = timing

    @classmethod
    def begin(
        cls, header: Header, clock: Clock, timing: Timing, extras: Extras = _NO_EXTRAS
    ) -> "Sitting":
        match = Match(header.rules, len(header.seats), header.seed)
        sitting = cls(header, match, Recorder.create(header), clock, timing)
        sitting.extras = replace(extras, position=None)
        sitting.deal(extras.position)
        return sitting

    @classmethod
    def resume(cls, record: Record, clock: Clock, timing: Timing) -> "Sitting":
        sitting = cls(record.header, record.match(), Recorder.resume(record), clock, timing)
        if not record.rounds or (record.rounds[-1].result and not sitting.is_over):
            sitting.deal()
            return sitting
        game, past = record.rebuild(len(record.rounds) - 1)
        steps = record.rounds[-1].steps
        sitting._seat(game, past, steps[-1].at_ms if steps else 0)
        if sitting.is_over:
            sitting.recorder.end_match("won")
        return sitting

    @property
    def is_over(self) -> bool:
        return self.stopped or self.match.is_over()

    def deal(self, position: Position | None = None) -> None:
        position = position or self.match.deal()
        self.recorder.start_round(position)
        self._seat(self.match.start(position))

    def stop(self) -> None:
        """End the match here. A round in play counts nothing."""
        self.stopped = True
        self.recorder.end_match("stopped")

    def retime(self, timing: Timing) -> None:
        self._timing = timing
        self.host.retime(timing)

    def _seat(self, game: Round, past: list[list[Event]] | None = None, start: float = 0) -> None:
        seed = f"{self.header.seed}/host {len(self.match.results) + 1}"
        known = {**LEVELS, **self.extras.guests}
        bots = {
            seat: known.get(each.player, known["normal"])(seat, Random(f"{seed}/bot {seat}"))
            for seat, each in enumerate(self.header.seats)
            if each.player != HUMAN
        }
        place: Place = "covered" if self.header.table == "covered" else "open"
        self.host = Host(
            game,
            bots,
            self._clock,
            seed=seed,
            places=dict.fromkeys(range(game.seats), place),
            timing=self._timing,
            witness=Scribe(self.match, self.recorder, self.extras.log),
            past=past,
            start=start,
        )
