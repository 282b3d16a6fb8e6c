"""The time that a person has for each move, and the bot that ends the turn when it has run out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from game.bots.simple import NormalBot
from game.live.cover import Cover
from game.live.notices import Apply, Due, Effects, TimedOut
from game.live.sight import Countdown
from game.live.timeline import Timeline
from game.live.timing import FOLLOW_UP, IN_THE_AIR
from game.rules import Action, Round
from game.rules.questions import is_down_to_a_shout, silent_seats
from game.seats.line_up import Place

from .judge import Judge


class _Wait(NamedTuple):
    """What the table waits for. The time starts afresh whenever this changes."""

    seat: int
    moves: int  # so far
    is_look: bool  # at a covered hand, and no move
    was_lifted: bool


class TurnClock:
    """It goes by public facts alone. Call `follow` after anything has happened."""

    def __init__(
        self,
        game: Round,
        places: Mapping[int, Place],
        timeline: Timeline,
        cover: Cover,
        judge: Judge,
        seed: str,
    ) -> None:
        self._game = game
        self._places = places
        self._timeline = timeline
        self._cover = cover
        self._judge = judge
        self._seed = seed
        self.plays_for: int | None = None  # whose turn the bot is in the middle of
        self.missed = Counter[int]()  # turns in a row
        self._has_played = False  # a card, in that turn
        self._seconds = self._moves = 0
        self._wait: _Wait | None = None
        self._began = 0.0

    def set(self, seconds: int) -> None:
        """With 0 there is no limit."""
        if seconds != self._seconds:
            self._seconds, self._wait = seconds, None
            self.follow()

    def take_over(self, earlier: "TurnClock", *, is_same_move: bool) -> None:
        self.set(earlier._seconds)
        self.missed.update({seat: earlier.missed[seat] for seat in self._places})
        if is_same_move and earlier.plays_for in self._places:
            self.plays_for, self._has_played = earlier.plays_for, earlier._has_played
        old, new = earlier._wait, self._wait
        if is_same_move and old and new and (old.seat, old.is_look) == (new.seat, new.is_look):
            self._began = earlier._began

    def follow(self) -> None:
        cover, timeline, old = self._cover, self._timeline, self._wait
        if not self._seconds or cover.stops_the_clock:
            return
        if (seat := self._awaited()) is None:
            self._wait = None
            return
        wait = _Wait(seat, self._moves, cover.reader is not None, was_lifted=True)
        # Handing over costs no time to think. Lifting the hand again after a pause gains none.
        self._wait = wait if wait == old else wait._replace(was_lifted=cover.lifted == seat)
        if self._wait != old:
            held_until = timeline.held_until if seat in cover.seats else -inf
            self._began = max(timeline.now(), timeline.ready_at, held_until)

    def _awaited(self) -> int | None:
        game, cover, judge = self._game, self._cover, self._judge
        if game.winner is not None:
            return None
        if cover.reader is not None:
            return cover.reader
        is_unseen = cover.is_face_down and not game.thrower_chooses
        if game.turn not in self._places or is_unseen or judge.is_asking or judge.forced_move():
            return None
        return game.turn

    def countdown(self, *, is_paused: bool) -> Countdown | None:
        if not self._wait or self.plays_for is not None:
            return None
        helps = self._timeline.handicaps[seat := self._wait.seat]
        ends = self._began + 1000 * self._seconds * max(helps.grace, helps.hold)
        return Countdown(seat, self._began, ends, not (is_paused or self._cover.stops_the_clock))

    def note(self, applied: Apply) -> None:
        """Call this just after its action is applied."""
        game, action = self._game, applied.action
        if applied.pressed_at is not None:
            del self.missed[action.seat]
        if action.verb in ("uno", "catch"):
            return
        self._moves += 1
        self._has_played |= action.verb == "play"
        goes_on = game.choice or game.in_run or not self._has_played
        if not (applied.by_bot and game.winner is None and game.turn == action.seat and goes_on):
            self.plays_for, self._has_played = None, False

    def due(self) -> Iterator[Due]:
        game, timeline = self._game, self._timeline
        countdown = self.countdown(is_paused=False)
        if self._judge.holds_a_move or self._judge.is_asking or self._cover.stops_the_clock:
            return
        if self.plays_for is not None:
            at = timeline.ready_at + FOLLOW_UP * timeline.timing.pace
            run = partial(self._move, self.plays_for)
        elif not countdown:
            return
        elif self._cover.reader is not None:
            yield Due(countdown.ends, partial(self._cover.next_look, is_cut_short=True))
            return
        else:
            at = countdown.ends + IN_THE_AIR * (self._places[countdown.seat] == "phone")
            run = partial(self._time_out, countdown.seat)
        is_within_a_turn = game.choice or game.in_run
        yield Due(at if is_within_a_turn else max(at, timeline.automatic_at(game.turn)), run)

    def _time_out(self, seat: int) -> Effects:
        self.missed[seat] += 1
        self.plays_for, self._has_played = seat, self._game.thrower_chooses
        yield TimedOut(seat)
        yield from self._move(seat)

    def _move(self, seat: int) -> Effects:
        """This bot never forgets a shout, for which the person would pay."""
        game, shout = self._game, Action(seat, "uno")
        bot = NormalBot(seat, Random(f"{self._seed}/clock {self._moves}"))
        move = bot.choose(game.view((seat,)), game.moves())
        if is_down_to_a_shout(game, move) and not game.refusal(shout):
            yield Apply(shout, by_bot=True)
        yield Apply(move, by_bot=True)
        if seat in silent_seats(game) and not game.refusal(shout):
            yield Apply(shout, by_bot=True)
        if self._cover.reader == seat:
            yield from self._cover.next_look(is_cut_short=True)
