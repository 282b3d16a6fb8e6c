"""A bot that plays for a person who is slow or gone, until they are back."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.live.sight import Choosing, Handover, Looking, Sight, Turn
from game.words import Text, phone_table
from game.words.play import match as words
from game.words.play.prompts import KEY

from .evening import Evening
from .offers import Proposal, button
from .screen import Paused, Playing

_PATIENCE, _PATIENCE_WITH_A_LOST_PHONE = 45_000, 8000  # until a stand-in is offered


class StandIns:
    def __init__(self, evening: Evening) -> None:
        self.overdue: int | None = None  # whom the table has been waiting for, for a while
        self._evening = evening
        self._waiting: tuple[object, float] = None, 0  # for what, and since when

    def update(self, sight: Sight) -> None:
        """`sight` is the big screen's. The offer stays through a pause, whose page shows it."""
        stage = self._evening.stage
        if not isinstance(stage, Paused):
            self.overdue = self._overdue(sight) if isinstance(stage, Playing) else None

    def _overdue(self, sight: Sight) -> int | None:
        match = self._evening.match
        phase, now = sight.phase, match.live.now()
        if (state := (match.live, sight.moves, phase)) != self._waiting[0]:
            self._waiting = state, now
        if not isinstance(phase, Turn | Choosing | Handover | Looking) or len(sight.people) < 2:
            return None
        is_lost = phase.seat in self._evening.away()
        is_late = now - self._waiting[1] > (_PATIENCE_WITH_A_LOST_PHONE if is_lost else _PATIENCE)
        return (
            phase.seat
            if is_late and phase.seat in sight.people and match.is_open_to_change
            else None
        )

    def reminder(self) -> Text:
        """For the big screen, whose pause page has the code and the stand-in."""
        if self.overdue is None:
            return ""
        says = words.PHONE_IS_AWAY if self.overdue in self._evening.away() else words.IS_AWAY
        return says(name=self._evening.line_up.seats[self.overdue].label, key=KEY)

    def for_the_host(self, own: int | None) -> Iterator[Proposal]:
        seats = self._evening.match.line_up.seats
        if (late := self.overdue) is not None and late != own and seats[late].played_by == "human":
            label = phone_table.STAND_IN_FOR(name=seats[late].label)
            yield button("stand-in", label, partial(self._put, late, "normal"))

    def for_a_person(self, seat: int) -> Iterator[Proposal]:
        if self._evening.match.line_up.seats[seat].stand_in:
            yield button("come-back", phone_table.COME_BACK, partial(self._put, seat, ""), "main")
        else:
            step_away = partial(self._put, seat, "normal")
            yield button("step-away", phone_table.PLAY_FOR_ME, step_away, "menu")

    def _put(self, index: int, level: str) -> None:
        """With an empty `level`, the person is back."""
        self.overdue = None
        self._evening.alter(
            lambda now: now.with_seat(index, replace(now.seats[index], stand_in=level))
        )
