"""The witness of a match's rounds, which keeps its score and its record."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.records import Recorder
from game.rules import Action, Event, Match, Result
from game.rules.events import Won


@dataclass(frozen=True, slots=True)
class Scribe:
    match: Match
    recorder: Recorder
    log: Callable[[Action], object] | None

    def __call__(
        self, action: Action, at: int, events: Sequence[Event], reaction: int | None
    ) -> None:
        self.recorder.action(action, at, events, reaction)
        if self.log:
            self.log(action)
        if isinstance(won := events[-1], Won):
            result = Result(won.seat, won.points)
            self.match.score(result)
            self.recorder.end_round(result)
            if self.match.is_over():
                self.recorder.end_match("won")
