"""What the host can change about one seat: who it is, where it sits, and its handicap."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from game.animals import Animal
from game.rules.dealing import SMALLEST_HAND
from game.seats import seating
from game.seats.line_up import HUMAN, Handicap, Place, Seat, free_faces, likeness
from game.words import Text
from game.words.common import CARDS
from game.words.letters import clean_name
from game.words.names import animal_name, level_name, name_fault
from game.words.setup import lobby as words
from game.words.setup import settings
from game.words.setup.settings import Setting

from .lobby import Plan
from .offers import Proposal
from .screen import Offer, Rank
from .setup import cycled

_LEVELS = ("easy", "normal", "hard", "expert")
_ASSISTS = {None: words.AS_SET, True: words.ON, False: words.OFF}
_TIMES = (1, 2, 3, 4)


class SeatOffers:
    def __init__(self, plan: Plan, index: int, phone: str) -> None:
        self._plan, self._index, self._seat = plan, index, plan.seats[index]
        self._phone = phone  # the host's, if the offers are for that

    def proposals(self) -> Iterator[Proposal]:
        plan, index = self._plan, self._index
        yield self._offer("rename", words.RENAME, self._rename, "name", self._seat.label)
        yield from self._person() if self._seat.is_person else self._bot()
        if plan.kind.is_open:
            yield self._offer("earlier", words.MOVE_BACK, partial(plan.move, index, -1))
            yield self._offer("later", words.MOVE_ON, partial(plan.move, index, 1))
        if plan.may_remove(index) and not (self._phone and self._seat.phone == self._phone):
            yield self._offer("remove", words.REMOVE, partial(plan.remove, index))
        yield from self._handicap()

    def _bot(self) -> Iterator[Proposal]:
        level = self._seat.player
        yield self._stepper(
            "level",
            words.LEVEL,
            level_name(level),
            lambda by: self._put(player=cycled(_LEVELS, level, by)),
        )
        if self._plan.kind.is_dealt:
            yield self._offer("take-over", words.TAKE_OVER, self._take_over, asks="name")

    def _person(self) -> Iterator[Proposal]:
        plan, seat = self._plan, self._seat
        yield self._stepper(
            "face",
            words.FACE,
            animal_name(likeness(plan.seats, self._index)),
            lambda by: self._put(face=next_face(plan.seats, self._index, by)),
        )
        if seat.phone and seat.place == "phone" and not seat.is_host:
            with_host = seating.with_host
            yield self._offer(
                "host", words.MAKE_HOST, lambda: plan.become(with_host(plan.line_up, seat.phone))
            )
        # The owner of a hand on the big screen is there to move it, and no phone is.
        is_in_reach = not (self._phone and plan.kind.is_dealt) or seat.phone
        if is_in_reach:
            places: list[Place] = list(words.PLACES)
            now, about = words.PLACES[seat.place]
            yield self._stepper(
                "place",
                Setting(words.CARDS_ARE, about),
                now,
                lambda by: self._put(place=cycled(places, seat.place, by)),
            )
            if seat.place != "phone" and not self._phone:
                yield self._offer(
                    "keys", words.RACE_KEYS, lambda keys: self._put(**keys._asdict()), asks="keys"
                )
        if plan.kind.is_dealt:
            level = level_name(seat.stand_in) or words.NOBODY
            yield self._stepper(
                "stand-in",
                words.STAND_IN,
                level,
                lambda by: self._put(stand_in=cycled(("", *_LEVELS), seat.stand_in, by)),
            )

    def _handicap(self) -> Iterator[Proposal]:
        own, dealt = self._seat.handicap, self._plan.draft.rules.hand_size
        fewer = range(max(0, dealt - SMALLEST_HAND) + 1)
        cards = CARDS(count=dealt - min(own.fewer_cards, fewer[-1]))
        yield self._help(
            words.FEWER_CARDS,
            cards,
            lambda by: replace(own, fewer_cards=cycled(fewer, own.fewer_cards, -by)),
        )
        if not self._seat.is_person:
            return
        yield self._help(
            words.GRACE,
            _times(own.grace),
            lambda by: replace(own, grace=cycled(_TIMES, own.grace, by)),
        )
        yield self._help(
            words.HOLD, _times(own.hold), lambda by: replace(own, hold=cycled(_TIMES, own.hold, by))
        )
        yield self._help(
            words.SHOUTS_MADE,
            own.shouts_made,
            lambda _: replace(own, shouts_made=not own.shouts_made),
        )
        yield self._assist(
            settings.MARK_PLAYABLE, own.mark_playable, lambda on: replace(own, mark_playable=on)
        )
        yield self._assist(
            settings.PROMPT_JUMPS, own.prompt_jumps, lambda on: replace(own, prompt_jumps=on)
        )
        yield self._assist(
            settings.PROMPT_SHOUTS, own.prompt_shouts, lambda on: replace(own, prompt_shouts=on)
        )

    def _assist(
        self, about: Setting, now: bool | None, set_to: Callable[[bool | None], Handicap]
    ) -> Proposal:
        return self._help(about, _ASSISTS[now], lambda by: set_to(cycled(list(_ASSISTS), now, by)))

    def _help(
        self, about: Setting, value: Text | bool, step: Callable[[int], Handicap]
    ) -> Proposal:
        return self._stepper(
            "handicap", about, value, lambda by: self._put(handicap=step(by)), "handicap"
        )

    def _stepper(
        self,
        name: str,
        about: Text | Setting,
        value: Text | bool,
        step: Callable[[int], object],
        rank: Rank = "seat",
    ) -> Proposal:
        return self._offer(name, about, step, "step", value, rank)

    def _offer(
        self,
        name: str,
        about: Text | Setting,
        effect: Callable[..., object],
        asks: Literal["step", "name", "keys"] | None = None,
        value: Text | bool | None = None,
        rank: Rank = "seat",
    ) -> Proposal:
        label, note = about if isinstance(about, Setting) else (about, "")
        offer = Offer(name, label, rank, self._index, note=note, value=value, asks=asks)
        return Proposal(offer, effect, (self._seat.who, label))

    def _put(self, **changes: Any) -> None:
        self._plan.put(self._index, replace(self._seat, **changes))

    def _will_do(self, name: str) -> bool:
        """A phone may have taken it while it was being typed."""
        others = (
            each.label
            for each in (*self._plan.seats, *self._plan.waiting)
            if each is not self._seat
        )
        self._plan.complaint = name_fault(name, others) or ""
        return not self._plan.complaint

    def _rename(self, name: str) -> None:
        if self._will_do(name):
            self._put(name=clean_name(name))

    def _take_over(self, name: str) -> None:
        line_up = self._plan.line_up
        if self._will_do(name):
            person = replace(seating.newcomer(line_up, HUMAN), name=clean_name(name))
            self._plan.become(seating.taken_over(line_up, self._index, person))


def next_face(seats: Sequence[Seat], index: int, by: int) -> str:
    """Among those that nobody else wears."""
    own, free = likeness(seats, index), free_faces(seats)
    return cycled([animal for animal in Animal if animal is own or animal in free], own, by).value


def _times(count: int) -> Text:
    return words.USUAL if count == 1 else words.TIMES_AS_LONG(factor=count)
