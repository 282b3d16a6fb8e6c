"""Off turn, a person can make their animal pull a face on the big screen."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import partial

from game.animals import Reaction
from game.live.sight import SCREEN, Sight, Stopped
from game.words.play.reactions import NAMES

from .evening import Evening
from .offers import Proposal
from .screen import Mark, News, Offer

MOST, WITHIN = 3, 10_000


class Reactions:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        # By the seat's id, so that neither a new round nor another phone starts the count anew.
        self._times: defaultdict[int, deque[float]] = defaultdict(partial(deque, maxlen=MOST))

    @property
    def spent(self) -> list[int]:
        """The ids of the seats that have to wait for their next."""
        since = self._evening.clock() - WITHIN
        return [
            id_ for id_, times in self._times.items() if len(times) == MOST and times[0] > since
        ]

    def proposals(self, sight: Sight, phones_seat: int | None) -> Iterator[Proposal]:
        """For a phone's seat, or else for everybody at the big screen."""
        evening, view = self._evening, sight.view
        if not evening.is_dealt or isinstance(sight.phase, Stopped):
            return
        if not evening.match.line_up.manners.reactions:
            return
        is_to_move = view.winner is None and (view.turn not in view.left or view.choice)
        for seat in sight.at_the_screen if phones_seat is None else [phones_seat]:
            is_busy = seat == sight.on_show or (seat == view.turn and is_to_move)
            if is_busy or seat not in sight.people:
                continue
            id_ = evening.match.round.last_line_up.seats[seat].id
            mark: Mark = "unfit" if id_ in self.spent else "none"
            for reaction in Reaction:
                offer = Offer(reaction.value, NAMES[reaction], "reaction", seat, mark=mark)
                yield Proposal(offer, partial(self._react, seat, id_, reaction), seat)

    def _react(self, seat: int, id_: int, reaction: Reaction) -> None:
        if id_ not in self.spent:
            self._times[id_].append(self._evening.clock())
            self._evening.untold[SCREEN].append(News("reaction", reaction=(seat, reaction)))
