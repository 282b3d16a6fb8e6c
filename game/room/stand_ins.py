"""A bot that plays for a person who is slow or gone, until they are back."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.live.sight import Choosing, Handover, Looking, Sight, Turn
from game.seats.line_up import HUMAN
from game.words import Text, phone_table
from game.words.play import match as words
from game.words.play.prompts import KEY

from .evening import Evening
from .offers import Proposal, button
from .screen import Offer, Paused, Playing, Unattended

_PATIENCE, _PATIENCE_WITH_A_LOST_PHONE = 45_000, 8000  # until a stand-in is offered
_MISSED_TURNS = 2  # in a row, after which the clock's bot stands in
_UNATTENDED = 20_000  # for which a table of nothing but bots plays on


class StandIns:
    def __init__(self, evening: Evening) -> None:
        self.overdue: int | None = None  # whom the table has been waiting for, for a while
        self._evening = evening
        self._waiting: tuple[object, int | None] = None, None  # for what, and for whom
        self._waiting_since = 0.0  # in table time
        self._attended_at = 0.0
        self._has_paused = False  # since a person last had a seat to play

    def update(self, sight: Sight) -> None:
        """`sight` is the big screen's. The offer stays through a pause, whose page shows it."""
        evening, match = self._evening, self._evening.match
        if match.line_up.manners.clock:
            self.overdue = None
        elif not isinstance(evening.stage, Paused):
            self.overdue = self._overdue(sight) if isinstance(evening.stage, Playing) else None
        # A stand-in lays the table out afresh, so the move before it is shown first.
        if sight.is_shown and isinstance(evening.stage, Playing) and not evening.question:
            for seat in match.live.have_missed(_MISSED_TURNS):
                if match.is_open_to_change and not match.line_up.seats[seat].stand_in:
                    self._put(seat, "normal")
        self._pause_if_unattended(sight)

    def _overdue(self, sight: Sight) -> int | None:
        match = self._evening.match
        phase, now = sight.phase, match.live.now()
        seat = phase.seat if isinstance(phase, Turn | Choosing | Handover | Looking) else None
        if (waiting := ((match.live, sight.moves, phase), seat)) != self._waiting:
            self._waiting, self._waiting_since = waiting, now
        if seat not in sight.people or len(sight.people) < 2 or not match.is_open_to_change:
            return None
        patience = _PATIENCE_WITH_A_LOST_PHONE if seat in self._evening.away() else _PATIENCE
        return seat if now - self._waiting_since > patience else None

    def _pause_if_unattended(self, sight: Sight) -> None:
        """Only once: whoever resumes it is watching, and the round's scores wait for a press."""
        evening, now = self._evening, self._evening.clock()
        if sight.people:
            self._has_paused = False
        is_in_play = isinstance(evening.stage, Playing) and sight.view.winner is None
        if sight.people or evening.question or not (is_in_play and evening.is_watched):
            self._attended_at = now
        elif now - self._attended_at > _UNATTENDED and not self._has_paused:
            self._has_paused = True
            evening.enter(Unattended())

    def notice(self, seat: int | None) -> None:
        """That person has touched something, so they are there."""
        if seat is not None and seat == self._waiting[1] and self._evening.is_dealt:
            self.overdue, self._waiting_since = None, self._evening.match.live.now()

    def reminder(self) -> Text:
        """For the big screen, whose pause page has the code and the stand-in."""
        if self.overdue is None:
            return ""
        says = words.PHONE_IS_AWAY if self.overdue in self._evening.away() else words.IS_AWAY
        return says(name=self._evening.line_up.seats[self.overdue].label, key=KEY)

    def for_the_host(self, own: int | None) -> Iterator[Proposal]:
        seats = self._evening.match.line_up.seats
        if (late := self.overdue) is not None and late != own and seats[late].played_by == HUMAN:
            label = phone_table.STAND_IN_FOR(name=seats[late].label)
            yield button("stand-in", label, partial(self._put, late, "normal"))

    def for_a_person(self, seat: int) -> Iterator[Proposal]:
        if self._evening.match.line_up.seats[seat].stand_in:
            yield button("come-back", phone_table.COME_BACK, partial(self._put, seat, ""), "main")
        else:
            step_away = partial(self._put, seat, "normal")
            yield button("step-away", phone_table.PLAY_FOR_ME, step_away, "menu")

    def for_the_big_screen(self) -> Iterator[Proposal]:
        """Behind a person's own keys, and their plate."""
        for index, seat in enumerate(self._evening.match.line_up.seats):
            if seat.stand_in:
                offer = Offer("come-back", phone_table.COME_BACK, "unseen", index)
                yield Proposal(offer, partial(self._put, index, ""), index)

    def resume(self) -> None:
        """If the table has stopped because its only person was gone, they are back."""
        people = self._evening.match.line_up.people
        if isinstance(self._evening.stage, Unattended) and len(people) == 1:
            self._put(people[0], "")
        self._evening.enter(Playing())

    def _put(self, index: int, level: str) -> None:
        """With an empty `level`, the person is back."""
        evening, self.overdue = self._evening, None
        evening.alter(lambda now: now.with_seat(index, replace(now.seats[index], stand_in=level)))
        if isinstance(evening.stage, Unattended):
            evening.enter(Playing())
