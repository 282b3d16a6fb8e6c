"""Covered hands: which one is lifted, and the card that lies face down.

At a table without one, the cover stays `_Shut`, and lets everything through.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from game.rules import Action, Event, Round, View
from game.rules import events as ev
from game.rules.questions import is_plainly_forced

from .notices import Chime, Due, Effects, LaidFaceDown, Looked, Show, is_aside
from .sight import FaceDown, Handover, Looking
from .timeline import Timeline
from .timing import COVERED_HOLD, DEAD, FACE_DOWN, Clock


@dataclass(frozen=True, slots=True)
class FaceDownCard:
    """A card played while the others looked away. A race for it waits until they look."""

    seat: int
    before: View  # with every hand
    after_actions: int  # how many the round had had until then
    events: tuple[Event, ...] = ()
    is_lifted: bool = True  # for the choice that the card asks for
    turns_at: float = inf

    def over(self, view: View, showing: Sequence[int]) -> View:
        """`view` as if nothing had moved on, but for the card's leaving its hand."""
        hands = {seat: self.before.hands[seat] for seat in showing}
        counts = list(self.before.counts)
        counts[self.seat] -= 1
        if is_in_sight := self.seat in showing:
            hands[self.seat] = view.hands[self.seat]
            counts[self.seat] = len(hands[self.seat])
        return replace(
            self.before,
            hands=hands,
            counts=tuple(counts),
            drawn=None,
            called=self.before.called | (view.called & {self.seat}),
            choice=view.choice if is_in_sight and view.thrower_chooses else None,
            legal=tuple(each for each in view.legal if is_in_sight and each.seat == self.seat),
            window=False,
            has_drawn=False,
            in_run=False,
            can_challenge=False,
        )


@dataclass(frozen=True, slots=True)
class _Shut:
    pass


@dataclass(frozen=True, slots=True)
class _Reading:
    """Play waits until these seats have read their hands, one after the other."""

    seats: tuple[int, ...]
    is_second: bool  # asked for in mid-round, so it stops the clock
    is_lifted: bool = False


@dataclass(frozen=True, slots=True)
class _Playing:
    seat: int


@dataclass(frozen=True, slots=True)
class _Lingering:
    """Its turn is over, and it shows what it was given."""

    seat: int


_State = _Shut | _Reading | _Playing | _Lingering | FaceDownCard


class Cover:
    def __init__(self, game: Round, seats: frozenset[int], timeline: Timeline, wall: Clock) -> None:
        self.seats = seats
        self._game = game
        self._timeline = timeline
        # A hand is worth knowing between its turns only to jump from it.
        self._is_remembered = bool(seats) and game.rules.jump_in != "off"
        self._wall = wall  # a look stops table time, and a double tap is no slower for it
        self._state: _State = _Shut()
        self._changed_at = -inf
        self._looked_at: dict[int, int] = {}  # the card that was on top during a second look
        self._unseen: list[int] = []  # were given cards, and have not looked since

    # What it is doing

    @property
    def lifted(self) -> int | None:
        match self._state:
            case _Playing(seat) | _Lingering(seat) | FaceDownCard(seat, is_lifted=True):
                return seat
            case _Reading(seats, is_lifted=True):
                return seats[0]
        return None

    @property
    def is_face_down(self) -> bool:
        return isinstance(self._state, FaceDownCard)

    @property
    def face_down(self) -> FaceDownCard | None:
        return self._state if isinstance(self._state, FaceDownCard) else None

    @property
    def turns_up_at(self) -> float:
        return self._state.turns_at if isinstance(self._state, FaceDownCard) else inf

    @property
    def is_looking(self) -> bool:
        """Whether all play waits for a look."""
        return isinstance(self._state, _Reading)

    @property
    def reader(self) -> int | None:
        """Whose look at their hand the turn waits for."""
        match self._state:
            case _Lingering(seat) | _Reading((seat, *_)):
                return seat
        return None

    @property
    def stops_the_clock(self) -> bool:
        return isinstance(self._state, _Reading) and self._state.is_second

    @property
    def holds_the_turn(self) -> bool:
        """Whether the next seat has to wait, although races go on."""
        return isinstance(self._state, FaceDownCard | _Lingering)

    @property
    def is_dead(self) -> bool:
        return self._wall() - self._changed_at < DEAD

    def hides(self, seat: int) -> bool:
        return seat in self.seats and seat != self.lifted

    def has_looked(self, seat: int) -> bool:
        """Whether `seat` has had a second look since the top card was played."""
        return self._looked_at.get(seat) == self._timeline.card

    def phase(self) -> Handover | Looking | FaceDown | None:
        if (seat := self._next_to_lift()) is not None:
            return Handover(seat, to_play=not self.is_looking)
        match self._state:
            case _Lingering(seat) | _Reading((seat, *_), is_lifted=True):
                return Looking(seat)
            case FaceDownCard(seat, is_lifted=False):
                return FaceDown(seat)
        return None

    def unseen(self) -> tuple[int, ...]:
        return () if self.is_looking and not self.stops_the_clock else tuple(self._unseen)

    def looks(self) -> tuple[int, ...]:
        """Who is offered a look now at cards that they were given."""
        if not isinstance(self._state, _Shut) or self._game.choice:
            return ()
        return tuple(seat for seat in self._unseen if seat != self._next_to_lift())

    def _next_to_lift(self) -> int | None:
        game, timeline = self._game, self._timeline
        if not self.seats or self.lifted is not None or game.winner is not None:
            return None
        is_time = timeline.now() >= timeline.lifts_at
        match self._state:
            case FaceDownCard(seat):  # a pause may have shut a hand in the middle of its choice
                return seat if game.thrower_chooses and seat in self.seats else None
            case _Reading(seats, is_second):
                return seats[0] if is_second or is_time else None
        jumper_chooses = game.choice and game.thrower is not None
        needs_no_hand = timeline.is_asking or jumper_chooses or is_plainly_forced(game)
        return game.turn if is_time and game.turn in self.seats and not needs_no_hand else None

    # What people ask of it

    def call_first_looks(self, among: Collection[int]) -> None:
        game = self._game
        order = game.round_from(game.turn)
        seats = tuple(seat for seat in order if seat in self.seats and seat in among)
        if seats and self._is_remembered:
            self._state = _Reading(seats, is_second=False)

    def keep_face_down(
        self, card: FaceDownCard, events: Sequence[Event], new: Collection[int]
    ) -> None:
        """Take the card over from an earlier cover. The `new` seats get their look afterwards."""
        turns_at = min(card.turns_at, self._timeline.now() + FACE_DOWN)
        if self._game.thrower_chooses and card.seat in self.seats:
            turns_at = inf
        self._state = replace(card, events=tuple(events), is_lifted=False, turns_at=turns_at)
        self._unseen = [seat for seat in new if seat in self.seats and self._is_remembered]

    def lift(self) -> Effects:
        if self.is_dead or (seat := self._next_to_lift()) is None:
            return
        is_turn = not isinstance(self._state, _Reading | FaceDownCard)
        self._become(_Playing(seat) if is_turn else self._with_hand(lifted=True))
        self._unseen = [each for each in self._unseen if each != seat]
        if self.stops_the_clock:
            self._looked_at[seat] = self._timeline.card
            yield Looked(seat)

    def end_look(self) -> Effects:
        if isinstance(self.phase(), Looking) and not self.is_dead:
            yield from self.next_look()

    def next_look(self, *, is_cut_short: bool = False) -> Effects:
        """After the last look, play goes on."""
        seat = self.reader
        if is_cut_short and self._is_remembered and seat is not None and seat not in self._unseen:
            self._unseen.append(seat)
        match self._state:
            case _Reading((_, *rest)) if rest:
                self._become(_Reading(tuple(rest), is_second=False))
            case _:
                yield from self._shut()

    def ask_to_look(self, seat: int) -> None:
        self._become(_Reading((seat,), is_second=True))

    def drop(self) -> None:
        """Put the lifted hand down without a chime, as for a pause."""
        self._become(_Shut() if self.stops_the_clock else self._with_hand(lifted=False))

    def deaden(self) -> None:
        """Something has just changed under the pointer, and a double click must not act on it."""
        self._changed_at = self._wall()

    def _with_hand(self, *, lifted: bool) -> _State:
        state = self._state
        return (
            replace(state, is_lifted=lifted)
            if isinstance(state, _Reading | FaceDownCard)
            else _Shut()
        )

    def _become(self, state: _State) -> None:
        self._state = state
        self.deaden()

    def _shut(self) -> Effects:
        self._become(_Shut())
        yield Chime()

    # Following the play

    def prepare(self, action: Action, actions_so_far: int) -> None:
        """Call this just before `action` is applied."""
        if action.verb == "play" and action.seat == self.lifted:
            self._state = FaceDownCard(
                action.seat, self._game.view(range(self._game.seats)), actions_so_far
            )

    def follow(self, action: Action, events: Sequence[Event]) -> Effects:
        """Show what `action` did, now or once everybody looks again."""
        if isinstance(veil := self._state, FaceDownCard) and not is_aside(events):
            yield from self._veil(action, replace(veil, events=(*veil.events, *events)))
            return
        if action.verb == "play" and self.lifted is not None:
            yield from self._shut()
        yield self._reveal(events)
        if isinstance(self._state, _Playing) and self._game.turn != self._state.seat:
            worth_reading = (ev.Challenged, ev.Drew) if self._is_remembered else ev.Challenged
            if any(isinstance(event, worth_reading) for event in events):
                self._state = _Lingering(self._state.seat)
            else:
                yield from self._shut()

    def _veil(self, action: Action, veil: FaceDownCard) -> Effects:
        game = self._game
        if not (game.thrower_chooses or self._timeline.is_race):
            if game.turn == veil.seat and game.winner is None and veil.seat not in game.left:
                self._state = _Playing(veil.seat) if veil.is_lifted else _Shut()
            else:
                yield from self._shut()
            yield self._reveal(veil.events)
            return
        self._state = veil
        if not game.thrower_chooses:
            self._become(replace(veil, is_lifted=False, turns_at=self._timeline.now() + FACE_DOWN))
            yield Chime()
        if action.verb == "play":
            yield LaidFaceDown(veil.seat, action.card if game.thrower_chooses else None)

    def _reveal(self, events: Sequence[Event], *, was_face_down: bool = False) -> Show:
        for event in events if self._is_remembered else ():
            for seat in _given_cards(event):
                if self.hides(seat) and seat not in self._unseen:
                    self._unseen.append(seat)
        return Show(events, was_face_down)

    def hold_after(self, shown: Show) -> float | None:
        """How long everybody gets with the table, before a covered seat or a bot may move."""
        timeline, game = self._timeline, self._game
        is_its_rhythm = (
            shown.was_face_down or game.turn in self.seats or self.seats == timeline.people
        )
        if not (self.seats and is_its_rhythm) or timeline.timing.untimed or game.winner is not None:
            return None
        is_race = timeline.is_race if shown.was_face_down else timeline.is_jumpable
        return COVERED_HOLD if is_race else None

    def due(self) -> Iterator[Due]:
        if isinstance(veil := self._state, FaceDownCard) and veil.turns_at < inf:
            yield Due(veil.turns_at, lambda: self._turn_up(veil))

    def _turn_up(self, veil: FaceDownCard) -> Effects:
        self._state = _Shut()
        yield self._reveal(veil.events, was_face_down=True)

    def view(self, showing: Sequence[int]) -> View:
        view = self._game.view(showing)
        return self._state.over(view, showing) if isinstance(self._state, FaceDownCard) else view


def _given_cards(event: Event) -> Sequence[int]:
    if isinstance(event, ev.Drew) and event.count:
        return (event.seat,)
    if isinstance(event, ev.Swapped):
        return (event.seat, event.target)
    return [taker for _, taker in event.moves] if isinstance(event, ev.Rotated) else ()
