"""A match being played: one host after another, with the scores and the record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from game.bots import Bot
from game.bots.levels import LEVELS
from game.records import HUMAN, Header, Record, Recorder
from game.rules import Action, Event, Match, Position, Result, Round
from game.rules.events import Won, seen_by

from .clock import Clock
from .host import Host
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

    def hint(self) -> Action | None:
        """What the Expert would do now for the only person, knowing only what they know."""
        view = self.host.view()
        if self.host.people != {view.turn}:
            return None
        moves = [action for action in view.legal if action.verb not in ("uno", "catch")]
        if not moves:
            return None
        expert = LEVELS["expert"](view.turn, Random(0))
        for events in self.host.history:
            expert.observe(seen_by(events, (view.turn,)))
        return expert.choose(view, moves)

    def _seat(self, game: Round, past: list[list[Event]] | None = None, start: float = 0) -> None:
        seed = f"{self.header.seed}/host {len(self.match.results) + 1}"
        known = {**LEVELS, **self.extras.guests}
        bots = {
            seat: known.get(each.player, known["normal"])(seat, Random(f"{seed}/bot {seat}"))
            for seat, each in enumerate(self.header.seats)
            if each.player != HUMAN
        }
        self.host = Host(
            game,
            bots,
            self._clock,
            seed=seed,
            table=self.header.table,
            timing=self._timing,
            witness=self._witness,
            past=past,
            start=start,
        )

    def _witness(
        self, action: Action, at: int, events: Sequence[Event], reaction: int | None
    ) -> None:
        self.recorder.action(action, at, events, reaction)
        if self.extras.log:
            self.extras.log(action)
        if isinstance(won := events[-1], Won):
            result = Result(won.seat, won.points)
            self.match.score(result)
            self.recorder.end_round(result)
            if self.match.is_over():
                self.recorder.end_match("won")
