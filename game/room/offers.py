"""Gives each offer its id, and finds what a press on an id does."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable
from itertools import count
from typing import NamedTuple

from game.live.sight import Intent
from game.words import Text

from .screen import Audience, Offer, Rank

_RACES = ("jump", "uno", "play", "draw", "take", "challenge")
_LATE = 256  # presses for a race that are remembered after their card was covered


class Proposal(NamedTuple):
    """An offer, with what it does. The screens never get that half."""

    offer: Offer
    effect: Callable[..., object] | Intent  # is given what the offer asks for
    meaning: Hashable = None  # the id lasts as long as this does, and the offer's name and intent


class Answer(NamedTuple):
    label: Text
    effect: Callable[[], object] = lambda: None
    by: Collection[Audience] | None = None  # without any, whoever has the host's powers
    rank: Rank = "plain"


def button(name: str, label: Text, effect: Callable[[], object], rank: Rank = "plain") -> Proposal:
    return Proposal(Offer(name, label, rank), effect, label)


class OfferBook:
    """The offers of one audience. Its ids tell nothing of any other's."""

    def __init__(self, number: int) -> None:
        self._fresh = (f"{number}.{each}" for each in count())
        self._stage: Hashable = None
        self._ids: dict[Hashable, str] = {}
        self._open: dict[str, Proposal] = {}
        self._late: deque[tuple[str, int, Proposal]] = deque(maxlen=_LATE)

    def publish(self, stage: Hashable, proposals: Iterable[Proposal]) -> tuple[Offer, ...]:
        """All that are open now. Whenever `stage` changes, every id is new."""
        if stage != self._stage:
            self._stage, self._ids, self._open = stage, {}, {}
            self._late.clear()
        before, known = self._open, self._ids
        self._open, self._ids, offers = {}, {}, []
        for proposal in proposals:
            offer, effect = proposal.offer, proposal.effect
            intent = effect if isinstance(effect, Intent) else None
            key = offer.name, proposal.meaning, intent
            id_ = self._ids[key] = self._ids.get(key) or known.get(key) or next(self._fresh)
            self._open[id_] = proposal
            offers.append(Offer._make((*offer[:-1], id_)))  # `_replace` takes three times as long
        for id_, gone in before.items():
            card = gone.effect.answers if isinstance(gone.effect, Intent) else None
            if id_ not in self._open and card is not None and gone.offer.name in _RACES:
                self._late.append((id_, card, gone))
        return tuple(offers)

    def find(self, offer_id: str) -> Proposal | None:
        return self._open.get(offer_id)

    def find_late(self, offer_id: str, card: int) -> Proposal | None:
        """An offer for a card that `card` has covered since. The races have rules for those."""
        return next((gone for id_, was, gone in self._late if id_ == offer_id and was < card), None)
