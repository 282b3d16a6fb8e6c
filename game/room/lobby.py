"""A table while it is being set, or changed, and the offers that do that."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from itertools import combinations

from game.records import Settings
from game.rules import InputError
from game.rules.options import SEAT_COUNTS
from game.seats import seating
from game.seats.line_up import HUMAN, USUAL_MANNERS, Keys, LineUp, Manners, Seat, likeness
from game.words import Text
from game.words.common import ROUNDS, dotted, goal
from game.words.names import NAME_TAKEN, same_name
from game.words.setup import lobby as words
from game.words.setup import menus

from .duration import minutes
from .offers import Proposal, button
from .screen import Offer, Rank
from .setup import Draft, LobbyKind


@dataclass(slots=True)
class Plan:
    kind: LobbyKind
    draft: Draft
    seats: tuple[Seat, ...]
    waiting: tuple[Seat, ...] = ()
    manners: Manners = USUAL_MANNERS
    complaint: Text = ""

    @classmethod
    def of(cls, line_up: LineUp, saved: Settings, kind: LobbyKind) -> "Plan":
        draft = Draft.of(line_up, saved, is_dealt=kind.is_dealt)
        return cls(kind, draft, seating.settled(line_up).seats, line_up.waiting, line_up.manners)

    @property
    def line_up(self) -> LineUp:
        return LineUp(self.draft.title, self.draft.rules, self.seats, self.waiting, self.manners)

    @property
    def note(self) -> Text:
        if self.kind is LobbyKind.DURING:
            return words.PICK_A_PLAYER
        return words.PICK_A_SEAT if self.seats and self.kind.is_open else ""

    def become(self, line_up: LineUp) -> None:
        self.seats, self.waiting = seating.settled(line_up).seats, line_up.waiting
        self.manners = line_up.manners

    def put(self, index: int, seat: Seat) -> None:
        self.become(self.line_up.with_seat(index, seat))

    def add(self, seat: Seat) -> bool:
        """At a full table a person takes the place of a bot. Returns whether they sit."""
        bots = [index for index, each in enumerate(self.seats) if not each.is_person]
        if self._has_room:
            self.become(seating.added(self.line_up, seat, is_dealt=self.kind.is_dealt))
        elif bots and seat.is_person and self.kind.is_open:
            self.become(seating.taken_over(self.line_up, bots[-1], seat))
        return any(each.who == seat.who for each in self.seats)

    def remove(self, index: int) -> None:
        self._keep_faces()
        self.seats = self._without(index)

    def follow(self, before: LineUp, after: LineUp) -> None:
        """Take over what has changed in the match, while its table was being set."""
        self.manners = after.manners
        old = {_key(seat): seat for seat in (*before.seats, *before.waiting)}
        for seat in (*after.seats, *after.waiting):
            if (was := old.pop(_key(seat), None)) != seat:
                self._follow_seat(was, seat)
        if self.kind is LobbyKind.DURING:
            self.waiting = after.waiting
            return
        for gone in old.values():  # latecomers
            if (index := self._index_of(gone)) is not None:
                self.remove(index)
                if self.draft.rules.teams:
                    self.remove(index)  # the bot in their place too, unless a person is its partner
        self.become(seating.without_leavers(self.line_up))

    def _follow_seat(self, was: Seat | None, seat: Seat) -> None:
        """What the host has planned for it stays, unless it has a new owner."""
        index, is_taken = self._index_of(seat), was is None or was.is_leaving > seat.is_leaving
        if index is None:
            if is_taken and self.kind.is_open:
                self.add(seat)
        elif was is None or is_taken or was.player != seat.player:
            self.put(index, seat)
        elif self.seats[index].is_person == was.is_person:
            names = (field.name for field in fields(Seat))
            changes = {n: getattr(seat, n) for n in names if getattr(seat, n) != getattr(was, n)}
            self.put(index, replace(self.seats[index], **changes))

    def _index_of(self, seat: Seat) -> int | None:
        return next((i for i, each in enumerate(self.seats) if _key(each) == _key(seat)), None)

    def give_up(self, phone: str) -> None:
        index = self.line_up.seat_of(phone)
        assert index is not None
        if self.kind is LobbyKind.GIVEN:
            self.put(index, replace(self.seats[index], phone="", is_host=False))
        else:
            self.remove(index)

    def refused_by(self, seat: Seat) -> None:
        """Its cards stay on its phone."""
        if (index := self._index_of(seat)) is not None:
            self.put(index, replace(self.seats[index], place="phone"))
        self.complaint = words.CARDS_STAY(name=seat.label)

    def fault(self) -> Text:
        """Why this table cannot be dealt, if it cannot."""
        if len(self.seats) not in SEAT_COUNTS:
            return words.NEEDS_TWO
        if not (people := [seat for seat in self.seats if seat.is_person]):
            return menus.NEEDS_PERSON
        if any(same_name(one.name, other.name) for one, other in combinations(people, 2)):
            return NAME_TAKEN  # by a phone that was let in meanwhile
        return self.warning

    @property
    def warning(self) -> Text:
        """What the rules have against these seats. That is said before anybody tries to deal."""
        try:
            self.draft.rules.check_seats(count := len(self.seats))
        except InputError:
            return menus.TEAMS_NEED_PAIRS(count=count) if self.draft.rules.teams else ""
        return ""

    def finished(self) -> LineUp:
        """A hand that is not on a phone lets go of it, and lies open if nobody else could see."""
        line_up = self.line_up
        for index, seat in enumerate(self.seats):
            if seat.place != "phone":
                place = "open" if len(line_up.people) == 1 else seat.place
                line_up = line_up.with_seat(
                    index, replace(seat, place=place, phone="", is_host=False)
                )
        return line_up

    @property
    def _has_room(self) -> bool:
        return self.kind.is_open and seating.has_room(self.line_up, is_dealt=self.kind.is_dealt)

    def _without(self, index: int) -> tuple[Seat, ...]:
        """In mid-round a bot plays the hand out."""
        if self.kind is LobbyKind.DURING:
            is_one_of_several = self.seats[index].is_person and len(self.line_up.people) > 1
            return (
                seating.left(self.line_up, index, in_round=True).seats
                if is_one_of_several
                else self.seats
            )
        return seating.removed(self.line_up, index, is_dealt=self.kind.is_dealt).seats

    def _keep_faces(self) -> None:
        """A face that nobody has picked goes by the order of the people."""
        if len(people := self.line_up.people) > 1:
            self.seats = tuple(
                replace(seat, face=likeness(self.seats, index).value) if index in people else seat
                for index, seat in enumerate(self.seats)
            )

    # Offers

    def proposals(self, phone: str) -> Iterator[Proposal]:
        """For the host's `phone`, or without one for the big screen."""
        if self.kind.is_open:
            yield Proposal(
                Offer("length", words.LENGTH, value=self._length(), asks="step"), self._step_length
            )
        if self.kind.is_open and not phone:
            rank: Rank = "plain" if self._has_room else "unseen"
            yield Proposal(
                Offer("add-person", words.ADD_PERSON, rank, asks="keys"), self._add_person
            )
        if self._has_room:
            yield button("add-bot", words.ADD_BOT, self._add_bot)

    def _step_length(self, by: int) -> None:
        self.draft = self.draft.with_next_length(by)

    def _add_person(self, keys: Keys) -> None:
        if not self.add(
            replace(seating.newcomer(self.line_up, HUMAN), pair=keys.pair, pad=keys.pad)
        ):
            self.complaint = words.TABLE_FULL

    def _add_bot(self) -> None:
        """It is no animal that somebody already is."""
        worn = (
            replace(seat, face=likeness(self.seats, index).value)
            for index, seat in enumerate(self.seats)
        )
        self.add(seating.newcomer(self.line_up.with_seats(worn), "normal"))

    def move(self, index: int, by: int) -> None:
        self._keep_faces()
        self.seats = seating.moved(self.line_up, index, by, is_dealt=self.kind.is_dealt).seats

    def may_remove(self, index: int) -> bool:
        return self.kind is not LobbyKind.GIVEN and self._without(index) != self.seats

    def _length(self) -> Text:
        """How long the match is, and how long that takes at this table."""
        rules = self.draft.rules
        places = [seat.place if seat.is_person else None for seat in self.finished().seats]
        time: Text = words.about(minutes(rules, places)) if len(places) in SEAT_COUNTS else ""
        if rules.length == "endless":
            return dotted(goal(rules), time and words.ROUND_TAKES(time=time))
        return dotted(
            ROUNDS(count=rules.target) if rules.length == "rounds" else words.FULL_MATCH, time
        )


def _key(seat: Seat) -> object:
    """A newcomer has no id yet."""
    return seat.id or seat.who
