"""People on phones: they arrive, ask for a seat, change their name or face, and leave."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle

from game.animals import Animal
from game.live.sight import SCREEN
from game.seats import seating
from game.seats.line_up import LineUp, Seat, likeness
from game.words import Cast
from game.words import phone_table as words
from game.words.common import dotted
from game.words.letters import clean_name
from game.words.names import animal_name, name_fault
from game.words.play.match import ASKS_FOR_A_SEAT, IS_HOST, SITS_DOWN
from game.words.setup import lobby

from .evening import Evening
from .joining import NEW_SEAT, Visitor, granted
from .offers import Answer, Proposal, button
from .screen import Audience, News, Offer, Paused, Playing, Request
from .seat_offers import next_face


class People:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._seated: dict[str, Seat] = {}  # by phone, at the last look
        self._host: Seat | None = None  # likewise
        self._numbers = cycle(10 + step * 37 % 90 for step in range(1, 91))  # no two in a row alike

    def arrive(self, phone: str, has_token_of: str) -> None:
        evening = self._evening
        if phone not in evening.visitors:
            shown = {each.number for each in evening.visitors.values()}
            number = next(each for each in self._numbers if each not in shown or len(shown) >= 90)
            note = words.REMOVED if phone in evening.removed else ""
            evening.visitors[phone] = Visitor(phone, number, note=note)
        visitor, line_up = evening.visitors[phone], evening.admissions.line_up
        visitor.away_since = None
        if has_token_of and (index := line_up.seat_of(has_token_of)) is not None:
            seat = line_up.seats[index]
            visitor.name, visitor.wish, visitor.knows_the_token = seat.name, seat.who, True

    def doze(self, phone: str, *, is_asleep: bool) -> None:
        visitor = self._evening.visitors[phone]
        if is_asleep == visitor.is_awake:
            visitor.away_since = self._evening.clock() if is_asleep else None

    def depart(self, phone: str) -> None:
        """A seat waits for its phone. Any other phone is forgotten."""
        self.doze(phone, is_asleep=True)
        if not self._evening.admissions.has_a_seat(self._evening.visitors[phone]):
            del self._evening.visitors[phone]

    def join(self, visitor: Visitor, name: str, face: Animal | None) -> None:
        """Before the deal: into the seat of that name, one that waits for a phone, or a new one."""
        admissions, plan = self._evening.admissions, self._evening.plan
        if admissions.has_a_seat(visitor):
            return
        admissions.take_name(visitor, name, face)
        if admissions.needs_a_yes(visitor) or not (plan and visitor.name):
            return
        if (index := admissions.seat_that_waits(visitor)) is not None:
            old, seat = plan.seats[index], visitor.seat(plan.line_up)
            plan.put(
                index, replace(old, name=seat.name, phone=seat.phone, face=seat.face or old.face)
            )
            visitor.start_over()
        elif not visitor.wish:
            self._add(visitor)

    def _add(self, visitor: Visitor) -> None:
        plan = self._evening.plan
        assert plan
        visitor.start_over("" if plan.add(visitor.seat(plan.line_up)) else words.NO_ROOM)

    def settle(self) -> None:
        """After any change: requests lapse, the first phone is host, and the unseated are told."""
        evening = self._evening
        if not evening.visitors:
            self._seated = {}
            return
        admissions = evening.admissions
        for visitor in evening.visitors.values():
            if visitor.wish and not admissions.may_grant(visitor):
                visitor.ask_for(None)
        seats = admissions.everybody.seats
        seated = {seat.phone: seat for seat in seats if seat.phone in evening.visitors}
        for phone in self._seated.keys() - seated.keys():
            self._unseat(phone, seats)
        before, self._seated = self._seated, seated
        if evening.plan and not evening.is_dealt and seated:
            first = min(seated, key=lambda phone: not seated[phone].is_host)
            evening.plan.become(seating.with_host(evening.plan.line_up, first))
            for phone in seated.keys() - before.keys() - {first}:
                said = SITS_DOWN(name=seated[phone].label)
                evening.untold[evening.host].append(News("announcement", said))
        self._announce_a_new_host()

    def _announce_a_new_host(self) -> None:
        """Another phone in the same seat is none."""
        evening, last = self._evening, self._host
        line_up = evening.admissions.line_up
        if not evening.host or (index := line_up.seat_of(evening.host)) is None:
            return
        self._host = host = line_up.seats[index]
        if last and last.phone != host.phone and last.who != host.who:
            evening.announce(partial(Cast.about, seat=index, told=IS_HOST))

    def _unseat(self, phone: str, seats: Collection[Seat]) -> None:
        evening, was = self._evening, self._seated[phone]
        has_moved = any(
            seat.who == was.who or seat.id == was.id != 0 for seat in seats if seat.is_person
        )
        if not has_moved:
            evening.removed[phone] = was.name
        evening.untold.pop(phone, None)
        if visitor := evening.visitors.get(phone):
            visitor.start_over(words.SEAT_HAS_MOVED if has_moved else words.REMOVED)

    # Letting in

    def request(self, audience: Audience) -> Request | None:
        """The first that this audience may answer."""
        if not (asker := self._asker(audience)):
            return None
        question = self._evening.admissions.question(asker)
        return Request(asker.name, question, lobby.SHOWS_THE_NUMBER(number=asker.number))

    def answers(self, audience: Audience) -> Iterator[Proposal]:
        """A phone answers on the spot. The big screen first opens a question, which stops play."""
        if not (asker := self._asker(audience)):
            return
        asked = asker, asker.name, asker.wish  # what is confirmed must be what was asked
        if audience is SCREEN:
            offer = Offer("open-request", ASKS_FOR_A_SEAT(name=asker.name), "unseen")
            yield Proposal(offer, partial(self._ask_about, asker), asked)
        else:
            yield Proposal(Offer("refuse", lobby.NOT_NOW, "request"), asker.turn_away, asked)
            let_in = partial(self._let_in, asker)
            yield Proposal(Offer("let-in", lobby.LET_IN, "request"), let_in, asked)

    def _asker(self, audience: Audience) -> Visitor | None:
        askers = (each for each in self._evening.visitors.values() if each.wish)
        return next((each for each in askers if audience in self._judges(each)), None)

    def _judges(self, asker: Visitor) -> Collection[Audience]:
        """The host, unless it is a hand whose owner is there to be asked."""
        evening, admissions = self._evening, self._evening.admissions
        for seat in admissions.everybody.seats:
            is_there = seat.place != "phone" or admissions.is_here(seat.phone)
            if seat.who == asker.wish and seat.is_person and admissions.is_dealt and is_there:
                return SCREEN, seat.phone
        return SCREEN, evening.host

    def _ask_about(self, asker: Visitor) -> None:
        evening, asked, request = self._evening, (asker.name, asker.wish), self.request(SCREEN)
        assert request

        def is_moot() -> bool:
            is_gone = evening.visitors.get(asker.phone) is not asker
            return is_gone or (asker.name, asker.wish) != asked

        evening.ask(
            text := dotted(request.question, request.number),
            Answer(lobby.NOT_NOW, asker.turn_away, self._judges(asker)),
            Answer(lobby.LET_IN, partial(self._let_in, asker), self._judges(asker)),
            on_phones=dict.fromkeys(evening.visitors, text),
            is_moot=is_moot,
        )

    def _let_in(self, visitor: Visitor) -> None:
        evening = self._evening
        evening.removed.pop(visitor.phone, None)
        if visitor.wish == NEW_SEAT and not evening.is_dealt:
            self._add(visitor)
        else:
            evening.alter(partial(granted, visitor=visitor))
            visitor.start_over()

    # What each person decides for themselves

    def own_offers(self, phone: str) -> Iterator[Proposal]:
        line_up = self._evening.admissions.line_up
        if (index := line_up.seat_of(phone)) is not None:
            seats = line_up.seats
            name = Offer("own-name", lobby.NAME, "own", value=seats[index].label, asks="name")
            yield Proposal(name, partial(self._rename, index))
            worn = animal_name(likeness(seats, index))
            face = Offer("own-face", lobby.FACE, "own", value=worn, asks="step")
            yield Proposal(face, lambda by: self._put(index, face=next_face(seats, index, by)))
        warning = words.LEAVE_ASK if self._evening.is_dealt else words.GIVE_UP_ASK
        leave = button("give-up-seat", words.LEAVE_SEAT, partial(self._leave, phone), "menu")
        yield leave._replace(offer=leave.offer._replace(warning=warning))

    def _put(self, index: int, *, name: str = "", face: str = "") -> None:
        def changed(line_up: LineUp) -> LineUp:
            seat = line_up.seats[index]
            return line_up.with_seat(
                index, replace(seat, name=name or seat.name, face=face or seat.face)
            )

        self._evening.alter(changed)

    def _rename(self, index: int, name: str) -> None:
        evening, seats = self._evening, self._evening.admissions.everybody.seats
        phone = seats[index].phone
        others = (each.label for each in (*seats, *evening.line_up.seats) if each.phone != phone)
        if fault := name_fault(name, others):
            evening.untold[phone].append(News("answer", fault))
        else:
            self._put(index, name=clean_name(name))

    def _leave(self, phone: str) -> None:
        evening = self._evening
        self._seated.pop(phone, None)
        if evening.plan and not evening.is_dealt:
            evening.plan.give_up(phone)
        else:
            evening.alter(partial(self._without, phone))
        evening.visitors[phone].start_over(words.YOU_HAVE_LEFT)

    def _without(self, phone: str, line_up: LineUp) -> LineUp:
        """The last person's seat stays, for the match to go on later, and so does a result."""
        evening, match = self._evening, self._evening.match
        if (index := line_up.seat_of(phone)) is None:
            return replace(line_up, waiting=tuple(s for s in line_up.waiting if s.phone != phone))
        if not match.is_over and (line_up.staying != [index] or line_up.waiting):
            return seating.left(line_up, index, in_round=not match.round.result)
        if isinstance(evening.stage, Playing) and not match.is_over:
            evening.enter(Paused())
        return line_up.with_seat(index, replace(line_up.seats[index], phone="", is_host=False))
