"""Phones that come to the table: who is here, what they are called, and which seat they ask for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.animals import Animal
from game.seats import seating
from game.seats.line_up import HUMAN, LineUp, Seat, free_faces
from game.words import Text
from game.words import phone_table as words
from game.words.common import CANCEL
from game.words.letters import clean_name
from game.words.names import name_fault, same_name
from game.words.setup import lobby

from .offers import Proposal, button
from .screen import Naming, Watching

Who = tuple[str, str]  # `Seat.who`
NEW_SEAT: Who = ("", "")


@dataclass(eq=False, slots=True)
class Visitor:
    """A phone that has been here this evening."""

    phone: str
    number: int  # that it shows while it asks for a seat
    away_since: float | None = None
    name: str = ""  # that it has given, while it has no seat
    face: Animal | None = None
    note: Text = ""  # why that name, or its request, came to nothing
    wish: Who | None = None  # the seat that it asks for
    knows_the_token: bool = False  # of that seat's phone, so it may ask while that one is here
    tells_twins: bool | None = None  # once its owner has said

    @property
    def is_awake(self) -> bool:
        return self.away_since is None

    def turn_away(self) -> None:
        self.wish, self.note = None, words.REFUSED

    def ask_for(self, wish: Who | None) -> None:
        self.wish, self.note = wish, ""

    def tell_twins(self, on: bool) -> None:
        self.tells_twins = on

    def start_over(self, note: Text = "") -> None:
        self.name, self.note, self.wish, self.knows_the_token = "", note, None, False

    def seat(self, line_up: LineUp) -> Seat:
        """Without the face that it picked, if somebody has taken that meanwhile."""
        face = self.face.value if self.face in free_faces(line_up.seats) and self.face else ""
        return Seat(self.name, HUMAN, place="phone", phone=self.phone, face=face)


@dataclass(frozen=True, slots=True)
class Admissions:
    """What a phone without a seat can do at this table."""

    visitors: dict[str, Visitor]
    removed: dict[str, str]  # phones, and the names that they had
    line_up: LineUp
    is_dealt: bool  # then every seat needs a yes
    is_decided: bool = False  # the match, so a bot's seat and its result are not on offer

    @property
    def everybody(self) -> LineUp:
        return self.line_up.with_seats([*self.line_up.seats, *self.line_up.waiting])

    def is_here(self, phone: str) -> bool:
        return phone in self.visitors and self.visitors[phone].is_awake

    def away(self, line_up: LineUp) -> frozenset[int]:
        seats = enumerate(line_up.seats)
        return frozenset(
            i for i, seat in seats if seat.place == "phone" and not self.is_here(seat.phone)
        )

    def has_a_seat(self, visitor: Visitor) -> bool:
        return self.everybody.seat_of(visitor.phone) is not None

    def needs_a_yes(self, visitor: Visitor) -> bool:
        was_removed = visitor.phone in self.removed or any(
            same_name(visitor.name, name) for name in self.removed.values()
        )
        return self.is_dealt or was_removed

    def take_name(self, visitor: Visitor, typed: str, face: Animal | None) -> None:
        """The name of somebody whose phone is not here asks for that seat."""
        visitor.start_over()
        own, others = self._namesake(typed), self.everybody.seats
        is_for_phones = own is not None and (self.is_dealt or own.place == "phone")
        if own and own.is_person and is_for_phones and not self.is_here(own.phone):
            visitor.name, visitor.wish = own.name, own.who
        elif fault := name_fault(typed, (each.label for each in others)):
            visitor.note = fault
        else:
            visitor.name = clean_name(typed)
        visitor.face = face

    def seat_that_waits(self, visitor: Visitor) -> int | None:
        """Before the deal, one that no phone of this evening has needs nobody's yes."""
        for index, seat in enumerate(self.line_up.seats):
            is_free = seat.phone not in self.visitors and seat.place == "phone"
            if is_free and (seat.who == visitor.wish or not (visitor.wish or seat.phone)):
                return index
        return None

    def may_grant(self, visitor: Visitor) -> bool:
        return visitor.wish in dict(self._open_to(visitor))

    def question(self, visitor: Visitor) -> Text:
        seat = next((each for each in self.everybody.seats if each.who == visitor.wish), None)
        if seat is None:
            return lobby.ASKS_FOR_A_NEW_SEAT(name=visitor.name)
        if seat.is_person:
            asks = lobby.ASKS_FOR_THEIR_SEAT if self.is_dealt else lobby.ASKS_FOR_THEIR_PLACE
            return asks(name=seat.label)
        return lobby.ASKS_FOR_A_BOTS_SEAT(name=visitor.name, bot=seat.label)

    def stage(self, visitor: Visitor) -> Naming | Watching:
        everybody = self.everybody
        if (index := everybody.seat_of(visitor.phone)) is not None:
            return Watching(everybody.seats[index].label, words.SEATED, words.AT_THE_AVERAGE)
        if not visitor.name:
            return Naming(tuple(free_faces(everybody.seats)), visitor.note)
        if visitor.wish:
            return Watching(visitor.name, words.YOUR_NUMBER(number=visitor.number), words.ASKED)
        text = words.ASK_FOR_A_SEAT if self._open_to(visitor) else words.NO_SEAT_TO_ASK_FOR
        title = words.CARDS_ARE_DEALT if self.is_dealt else words.TABLE_LETS_YOU_IN
        return Watching(visitor.name, title, visitor.note or text)

    def proposals(self, visitor: Visitor) -> Iterator[Proposal]:
        if not visitor.name or self.has_a_seat(visitor):
            return
        if visitor.wish:
            yield button("cancel", CANCEL, partial(visitor.ask_for, None))
            return
        for wish, label in self._open_to(visitor):
            yield button("ask", label, partial(visitor.ask_for, wish))
        yield button("rename", words.OTHER_NAME, visitor.start_over)

    def _namesake(self, name: str) -> Seat | None:
        return next((each for each in self.everybody.seats if same_name(each.name, name)), None)

    def _open_to(self, visitor: Visitor) -> list[tuple[Who, Text]]:
        """Nobody holds two hands: a phone with a seat, or a seated name, gets no other."""
        everybody, own = self.everybody, self._namesake(visitor.name)
        if self.has_a_seat(visitor):
            return []
        # Another phone may have been given a name like this one since it was typed.
        is_new = self.needs_a_yes(visitor) and not name_fault(
            visitor.name, (each.label for each in everybody.seats)
        )
        wishes: list[tuple[Who, Text]] = []
        if is_new and seating.has_room(everybody, is_dealt=self.is_dealt):
            wishes.append((NEW_SEAT, words.NEW_SEAT if self.is_dealt else words.ASK_TO_JOIN))
        for seat in everybody.seats:
            is_lost = not self.is_here(seat.phone)
            is_theirs = seat is own and seat.is_person and (is_lost or visitor.knows_the_token)
            if is_theirs or (is_new and seat.place == "phone" and is_lost):
                wishes.append((seat.who, words.I_AM(name=seat.label)))
            elif is_new and self.is_dealt and not (seat.is_person or self.is_decided):
                wishes.append((seat.who, words.TAKE_SEAT(name=seat.label)))
        return wishes


def granted(line_up: LineUp, visitor: Visitor) -> LineUp:
    """With the visitor in the seat that it asked for, or waiting for a new one."""
    if visitor.wish == NEW_SEAT:
        return replace(line_up, waiting=(*line_up.waiting, visitor.seat(line_up)))

    def moved(seat: Seat) -> Seat:
        on_its_phone = replace(
            seat, place="phone", phone=visitor.phone, stand_in="", is_leaving=False
        )
        return on_its_phone if seat.who == visitor.wish else seat

    for index, seat in enumerate(line_up.seats):
        if seat.who == visitor.wish and not seat.is_person:
            return seating.taken_over(line_up, index, visitor.seat(line_up))
    return replace(
        line_up, seats=tuple(map(moved, line_up.seats)), waiting=tuple(map(moved, line_up.waiting))
    )
