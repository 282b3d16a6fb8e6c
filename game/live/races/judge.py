"""Says what each press of a person comes to, and when."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf

from game.live.cover import Cover
from game.live.notices import Apply, Due, Effects, MustTake, NotYet
from game.live.sight import Key
from game.live.timeline import Timeline
from game.rules import Action, Round
from game.rules.actions import TURN_OPENERS
from game.rules.questions import forced_move, is_plainly_forced
from game.seats.line_up import Place

from .jumps import Jumps
from .moves import Moves
from .presses import PressQueue, Recent, TimedPress
from .shouts import Shouts


class Judge:
    def __init__(
        self, game: Round, places: Mapping[int, Place], timeline: Timeline, cover: Cover
    ) -> None:
        self._game = game
        self._places = places
        self._timeline = timeline
        self._cover = cover
        self._order = PressQueue()
        self._recent = recent = Recent(game, timeline)
        self._shouts = Shouts(game, timeline, recent, cover)
        self._moves = Moves(game, timeline, recent, self._shouts)
        hidden = {seat for seat, place in places.items() if place != "open"}
        self._jumps = Jumps(game, hidden, timeline, recent, cover, self._moves)

    def bench(self, seat: int) -> int:
        return self._jumps.bench(seat)

    def keep_out(self, benches: Sequence[int]) -> None:
        self._jumps.keep_out(benches)

    def may_jump(self, seat: int) -> bool:
        """Whether the JUMP key of `seat` would throw a twin out of turn, if it held one."""
        return seat != self._game.turn and not (self.bench(seat) or self._jumps.bar(seat))

    @property
    def holds_a_move(self) -> bool:
        return self._moves.waiting is not None

    @property
    def is_asking(self) -> bool:
        """Whether the untimed mode waits for an answer. A lone person on turn just plays."""
        game, cover, timeline = self._game, self._cover, self._timeline
        is_stopped = cover.holds_the_turn or cover.is_looking or game.winner is not None
        if not timeline.is_asking or is_stopped:
            return False
        is_alone = timeline.people == {game.turn} and not cover.seats
        return not is_alone or self.forced_move() is not None

    def choices(self) -> list[Action]:
        """The colours or seats for a person to choose from. A jump or Roulette needs no hand."""
        game = self._game
        if not game.choice or game.turn not in self._places:
            return []
        if self._cover.is_face_down and not game.thrower_chooses:
            return []  # a Roulette that nobody has seen yet
        is_jumper = game.thrower is not None and not self._cover.is_face_down
        return game.moves() if is_jumper or not self._cover.hides(game.turn) else []

    def forced_move(self) -> Action | None:
        """The move that plays itself for a person. A hidden hand must not decide that."""
        game, place = self._game, self._places.get(self._game.turn)
        return forced_move(game) if place == "open" or (place and is_plainly_forced(game)) else None

    def hear(self, press: TimedPress, what: Action | Key) -> None:
        is_move = isinstance(what, Action) and what not in self.choices()
        if not (is_move and press.seat in self._cover.seats and self._cover.is_dead):
            self._order.add(press, what)

    @property
    def has_heard(self) -> bool:
        return self._order.first_at is not None

    def next_press(self) -> Effects:
        press, what = self._order.take()
        if self._game.winner is not None:
            return iter(())
        if isinstance(what, Action):
            return self._move(press, what)
        return (self._jumps if what is Key.JUMP else self._shouts).press(press)

    def _move(self, press: TimedPress, what: Action) -> Effects:
        cover, is_on_turn = self._cover, press.seat == self._game.turn
        is_card = what.verb == "play"
        if what in self.choices():
            yield from self._moves.make(what, press)
        elif press.seat in cover.seats and not (press.seat == cover.lifted and is_on_turn):
            return
        elif press.seat == cover.lifted and press.at < self._timeline.held_until:
            yield NotYet(press.seat, "held")
        elif press.seat != cover.lifted and cover.is_face_down:
            if is_card:
                self._jumps.start_early(press.seat)
            yield NotYet(press.seat, "face down")
        elif press.seat != cover.lifted and cover.holds_the_turn and is_on_turn:
            yield NotYet(press.seat, "looking")
        elif is_card and not is_on_turn and (bar := self._jumps.bar(press.seat)):
            yield bar
        elif what.verb in ("draw", "pass", "take"):
            yield from self._moves.pile(what, press)
        else:
            yield from self._moves.make(what, press)

    def note(self, action: Action, pressed_at: float) -> None:
        """Remember the table as it is, just before `action` changes it."""
        self._shouts.note(action, pressed_at)
        if action.verb in TURN_OPENERS and self._places:
            self._recent.note(action, pressed_at)

    def reaction(self, action: Action, pressed_at: float) -> int | None:
        """How long a jump or a catch took."""
        timeline, since = self._timeline, inf
        if action.verb == "play" and action.seat != self._game.turn:
            since = timeline.card_at
        elif action.verb == "catch" and action.target is not None:
            since = min(timeline.card_at, timeline.silent.get(action.target, inf))
        return round(pressed_at - since) if pressed_at > since else None

    def due(self) -> Iterator[Due]:
        if (at := self._order.first_at) is not None:
            yield Due(at, self.next_press)
        yield from self._shouts.due()
        yield from self._moves.due()

    def forced_due(self) -> Iterator[Due]:
        if forced := self.forced_move():
            timeline = self._timeline
            at = max(timeline.hold_ends(), timeline.automatic_at(forced.seat), timeline.held_until)
            yield Due(at, partial(self._force, forced))

    def _force(self, move: Action) -> Effects:
        told = MustTake(move.seat, self._game.top, self._game.owed)
        yield Apply(move)
        if move.verb == "take":
            yield told
