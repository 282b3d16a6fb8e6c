"""The finished rounds of a stored match, as the review sees them."""

from collections.abc import Iterator

from game.records import Record, RoundRecord, meetings_in
from game.rules import Event, Match, Round
from game.words import Cast

from . import Work
from .appraisal import Review, appraise


class FinishedRound:
    """A round that somebody has won. A seat is that of the last person who had it, if any did."""

    def __init__(self, number: int, stored: RoundRecord, *, has_habits: bool = True) -> None:
        self.number, self._stored, self.has_habits = number, stored, has_habits
        line_ups = [stored.line_up_at(step) for step in range(len(stored.steps) + 1)]
        seats = list(stored.last_line_up.seats)
        for line_up in line_ups:
            for seat in line_up.people:
                seats[seat] = line_up.seats[seat]
        self.seats, self.rules = tuple(seats), stored.line_up.rules
        self.people = [seat for seat, each in enumerate(seats) if each.is_person]
        alone = self.people[0] if len(self.people) == 1 else None
        self.cast = Cast(tuple(seat.label for seat in seats), alone)

    @property
    def earns_rating(self) -> bool:
        return not self._stored.is_helped

    def meetings(self) -> Iterator[tuple[str, str, bool]]:
        return meetings_in(self._stored)

    def rebuild(self, steps: int) -> tuple[Round, list[list[Event]]]:
        """The steps hold their own reshuffles, so the match's seed is not needed."""
        return self._stored.rebuild(Match(self.rules, len(self.seats), self.number), steps)

    def review(self, seat: int) -> Work[Review]:
        stored, who = self._stored, self.seats[seat].who
        sitters = (stored.line_up_at(step).seats[seat] for step in range(len(stored.steps)))
        own = {
            at for at, each in enumerate(sitters) if each.who == who and stored.is_by_a_person(at)
        }
        players = [each.played_by for each in stored.last_line_up.seats]
        return (yield from appraise(self.rebuild(0)[0], stored.steps, seat, players, own))


def finished_rounds(record: Record) -> list[FinishedRound]:
    """Any other may still be played on, so the Expert keeps quiet about it."""
    return [
        FinishedRound(number, each, has_habits=not record.header.is_daily)
        for number, each in enumerate(record.rounds, 1)
        if each.result
    ]
