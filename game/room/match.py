"""A match being played: one live round after another, with the totals and the record."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from math import inf
from typing import Self

from game.bots.levels import LEVELS
from game.live.round import LiveRound
from game.live.timing import Clock, Timing
from game.records import Header, Hint, Record, Recorder, RoundRecord, Step, Undo, winners
from game.records.entries import Ending
from game.rules import Action, Event, Position, Result, Round
from game.rules.events import Won
from game.seats.line_up import HUMAN, LineUp, Seat
from game.seats.totals import Scorecard, SeatedMatch

from . import awards, undo
from .headlines import Sentence, Story
from .rounds import start_round
from .screen import Award
from .setup import Opening
from .undo import LastMove


class LiveMatch:
    """Made by `begin` or `resume`. `live` is the round in play, or the one just won.

    After an undo, or when somebody else comes to play a seat, `live` is a new one.
    """

    live: LiveRound
    round: RoundRecord

    def __init__(
        self,
        header: Header,
        scores: SeatedMatch,
        recorder: Recorder,
        clock: Clock,
        timing: Timing,
        opening: Opening,
    ) -> None:
        self.header = header
        self.scores = scores
        self.recorder = recorder
        self._opening = opening
        self._timing = timing
        self.is_stopped = False
        self.were_on_phones: set[int] = set()  # the seats whose hands were, in this round
        self.contested: set[Step] = set()  # moves of this round whose undo has been asked for
        # By a seat's id and a topic, so that a later announcement takes an earlier one's place.
        self._announced: dict[tuple[int, str], Story] = {}
        self.scorecard_before_the_win: Scorecard | None = None
        self.awards: tuple[Award, ...] = ()
        self.awarding = self._award()  # to be run in steps
        self._untallied = deque[RoundRecord]()
        self._clock = clock
        self._scorecard: Scorecard | None = None

    @classmethod
    def begin(
        cls,
        header: Header,
        clock: Clock,
        timing: Timing,
        opening: Opening,
    ) -> Self:
        scores = SeatedMatch(header.line_up, header.seed)
        match = cls(header, scores, Recorder.create(header), clock, timing, opening)
        match.deal(opening.position)
        return match

    @classmethod
    def resume(cls, record: Record, clock: Clock, timing: Timing, opening: Opening) -> Self:
        """At the record's last round, also if that is won."""
        match = cls(record.header, record.match(), Recorder.resume(record), clock, timing, opening)
        if not record.rounds:
            match.deal()
            return match
        match._untallied += record.rounds
        match.round = stored = record.rounds[-1]
        game, past = record.rebuild(len(record.rounds) - 1)
        match._start(game, past, stored.steps[-1].at_ms if stored.steps else 0)
        if match.is_over:
            match.recorder.end_match("won")
        return match

    @property
    def line_up(self) -> LineUp:
        return self.scores.line_up

    @property
    def is_over(self) -> bool:
        known = self._scorecard  # every screen asks, many times
        return known.is_over if known else self.is_stopped or self.scores.is_over()

    @property
    def is_open_to_change(self) -> bool:
        return self.header.occasion is None and not self.is_over

    @property
    def scorecard(self) -> Scorecard:
        if self._scorecard is None:
            ending: Ending = "won" if self.scores.is_over() else "stopped"
            won = winners(self.header, self.scores, ending) if self.is_over else None
            self._scorecard = self.scores.scorecard(won)
        return self._scorecard

    def absent_guests(self) -> set[str]:
        """Bots that are named in the record, and in whose seats `normal` plays."""
        named = {seat.played_by for seat in self.line_up.seats}
        return named - {HUMAN, *LEVELS, *self._opening.guests}

    def deal(self, position: Position | None = None) -> None:
        position = position or self.scores.deal()
        self.recorder.start_round(position)
        self.round, self.were_on_phones = RoundRecord(position, self.line_up), set()
        self._untallied.append(self.round)
        self.contested.clear()
        self._announced = {
            key: story._replace(after=0.5)
            for key, story in self._announced.items()
            if story.after == inf
        }
        self._start(self.scores.start(position))

    def stop(self) -> None:
        """End the match here. A round in play counts nothing."""
        self.is_stopped, self._scorecard = True, None
        self.recorder.end_match("stopped")

    def retime(self, timing: Timing) -> None:
        self._timing = timing
        self.live.retime(timing)

    def change(self, line_up: LineUp) -> None:
        """Within a round, only who plays each seat, and with what. Raises `InputError`."""
        before, in_round = self.line_up, not self.round.result
        if line_up == before:
            return
        self.scores.change(line_up, in_round=in_round)
        self._scorecard = None
        self.note(self.line_up)
        if self.scores.is_over():
            self.recorder.end_match("won")
        if not in_round:
            return
        self.live.limit_turns(line_up.manners.clock)
        pairs = enumerate(zip(before.seats, line_up.seats, strict=True))
        if changed := [seat for seat, (old, new) in pairs if _as_played(old) != _as_played(new)]:
            self._start_again(first_looks=changed if self.round.steps else None)

    def last_move(self) -> LastMove | None:
        return None if self.is_stopped else undo.last_move(self.round, self.scores)

    def undo(self, move: LastMove) -> None:
        self.note(entry := Undo(move.actions))
        self._opening.log(entry)
        for key, story in self._announced.items():
            self._announced[key] = story._replace(after=min(story.after, self._told_now))
        self._start_again(first_looks=())

    def announce(self, seat: Seat, topic: str, sentence: Sentence, by: int | None) -> None:
        """It stays until `seat` moves. What comes between two rounds is for the second."""
        self._announced[seat.id, topic] = Story(self._told_now, (sentence,), by)

    def announced(self, seat: Seat) -> list[Story]:
        return [story for (id_, _), story in self._announced.items() if id_ == seat.id]

    @property
    def _told_now(self) -> float:
        return inf if self.round.result else len(self.round.steps) + 1

    def note(self, entry: Undo | Hint | LineUp) -> None:
        self.recorder.note(entry)
        if not self.round.result:
            self.round.follow(entry)

    def _record(
        self,
        action: Action,
        at: int,
        events: Sequence[Event],
        reaction: int | None,
        timed_out: bool,
    ) -> None:
        self.round.follow(self.recorder.action(action, at, events, reaction, timed_out=timed_out))
        self._opening.log(action)
        if isinstance(won := events[-1], Won):
            self.scorecard_before_the_win = self.scorecard
            self.round.result = result = Result(won.seat, won.points)
            self.scores.score(result)
            self._scorecard = None
            self.recorder.end_round(result)
            if self.scores.is_over():
                self.recorder.end_match("won")

    def _award(self) -> Iterator[None]:
        tally = awards.MatchFeats(self.header.seed, self._untallied[0].line_up)
        while self._untallied:
            while self._untallied[0] is self.round and not self.is_over:
                yield
            yield from tally.add(self._untallied.popleft())
        self.awards = awards.shared_out(tally.feats(self.line_up), self.line_up.people)

    def _start_again(self, first_looks: Collection[int] | None) -> None:
        self._start(*self.round.rebuild(self.scores), first_looks=first_looks, follows=self.live)

    def _start(
        self,
        game: Round,
        past: list[list[Event]] | None = None,
        start: float = 0,
        first_looks: Collection[int] | None = None,
        follows: LiveRound | None = None,
    ) -> None:
        for line_up in (self.round.line_up, self.round.last_line_up):
            self.were_on_phones |= {index for index, seat in enumerate(line_up.seats) if seat.phone}
        self.live = start_round(
            game,
            self.round.last_line_up.seats,
            f"{self.header.seed}/host {len(self.scores.results) + 1}",
            self._clock,
            has_habits=not self.header.is_daily,
            guests=self._opening.guests,
            awaits_people=True,
            timing=self._timing,
            witness=self._record,
            past=past,
            start=start,
            first_looks=first_looks,
            follows=follows,
        )
        self.live.limit_turns(self.line_up.manners.clock)


def _as_played(seat: Seat) -> object:
    return seat.played_by, seat.place, seat.handicap
