"""The round's notices. Each audience reads its own share, and takes nothing from another."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.host.notices import Answer, Cue, LaidFaceDown, Notice
from game.rules.events import seen_by


class _Pinned(NamedTuple):
    notice: Notice
    lifted: int | None  # the covered hand that was face up then


class Board:
    def __init__(self, covered: Collection[int]) -> None:
        self._covered = covered
        self._pinned: list[_Pinned] = []

    def __len__(self) -> int:
        return len(self._pinned)

    def pin(self, notice: Notice, lifted: int | None) -> None:
        self._pinned.append(_Pinned(notice, lifted))

    def read(self, since: int, own: Collection[int], showing: Collection[int]) -> list[Notice]:
        """For an audience that presses for the seats in `own`, and now sees those in `showing`."""
        notices = []
        for notice, lifted in self._pinned[since:]:
            # What was told of a covered hand goes with it, and lifting it again brings none back.
            seen = [seat for seat in showing if seat == lifted or seat not in self._covered]
            if isinstance(notice, Cue):
                notice = replace(notice, event=seen_by([notice.event], seen)[0])
            elif isinstance(notice, LaidFaceDown) and notice.seat not in seen:
                notice = replace(notice, card=None)
            elif isinstance(notice, Answer):
                is_shut = notice.seat == lifted and lifted not in seen
                if notice.seat not in own or is_shut:
                    continue
            notices.append(notice)
        return notices
