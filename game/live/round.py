"""One round in time. Intents come in, `update` lets the rest happen, sights and notices go out."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Literal

from game.bots import Bot
from game.rules import Action, Event, Refusal, Round
from game.rules.events import Drew, KnockedOut, WentOut, Won, doer
from game.rules.questions import Heard, heard_by
from game.seats.line_up import Handicap, Place

from .audiences import NoticeBoard, Sights
from .cover import Cover
from .notices import Apply, Chime, Due, Effect, Notice, Show, is_aside
from .races.bots import BotSeats
from .races.hurry import Hurry
from .races.judge import Judge
from .races.presses import TimedPress
from .races.turn_clock import TurnClock
from .sight import SCREEN, Intent, Key, Sight, Viewer
from .timeline import Timeline
from .timing import EVIDENCE_STAYS, IN_THE_AIR, LOOK_BACK, Clock, TableClock, Timing

_LONGEST_WAIT = EVIDENCE_STAYS + 1000  # that is not due, and still shows

_PLAYED_OUT_A_FRAME = 6  # decisions and moves

# Told of each accepted action: its table time, its events, the reaction time if it won a race, and
# whether a bot made it because a person's time had run out.
Witness = Callable[[Action, int, Sequence[Event], int | None, bool], None]
Made = Literal["pressed", "by itself", "timed out"]


class LiveRound:
    """Every seat that has no bot is a person's, and its hand is open unless `places` says not.

    `past` holds the events of each action of a resumed round, and `start` its table time.
    `first_looks` names the covered seats that do not know their hands: by default, all of them.
    `stood_in` has the places of the people whose seats are played by some of the `bots`.
    After an undo or a change of players it `follows` another, and keeps that one's time, its
    penalties for false jumps, its turn clock, and a card that lies face down.
    """

    def __init__(
        self,
        game: Round,
        bots: Mapping[int, Bot],
        clock: Clock,
        *,
        seed: str = "",
        places: Mapping[int, Place] | None = None,
        stood_in: Mapping[int, Place] | None = None,
        handicaps: Mapping[int, Handicap] | None = None,
        timing: Timing = Timing(),  # noqa: B008 (frozen)
        witness: Witness | None = None,
        past: Sequence[Sequence[Event]] | None = None,
        start: float = 0.0,
        first_looks: Collection[int] | None = None,
        follows: "LiveRound | None" = None,
    ) -> None:
        people = frozenset(range(game.seats)) - bots.keys()
        self._places = places = {seat: (places or {}).get(seat, "open") for seat in sorted(people)}
        covered = frozenset(seat for seat in people if places[seat] == "covered")
        self._clock: TableClock = TableClock(clock, follows.now() if follows else start)
        self._game = game
        self._witness = witness
        self._is_paused = False
        self._history = [game.opening, *(past or ())]
        # The entries of that history which no seat has chosen: the deal, stand-ins', forced moves.
        self._unpressed: dict[int, Made] = {0: "by itself"}
        if follows:
            made = follows._unpressed.items()
            self._unpressed |= {i: how for i, how in made if i < len(self._history)}
        self._timeline = timeline = Timeline(game, people, handicaps or {}, self._clock, timing)
        self._cover = Cover(game, covered, timeline, clock)
        self._judge = Judge(game, places, timeline, self._cover)
        self._bots = BotSeats(game, timeline, bots, seed)
        self._board = NoticeBoard(covered)
        self._hurry = Hurry(game, places, timeline, self._cover, self._judge)
        self._turn_clock = TurnClock(game, places, timeline, self._cover, self._judge, seed)
        self._sights = Sights(
            game,
            places,
            timeline,
            self._cover,
            self._judge,
            self._hurry,
            self._turn_clock,
            stood_in or {},
        )
        self._stood_in = frozenset(stood_in or ())
        # The people whose last action a bot has made.
        self._by_bots: set[int] = set(follows._by_bots if follows else ())
        unread = covered if first_looks is None else first_looks
        hidden = follows._cover.face_down if follows else None
        shown = hidden.after_actions if hidden else len(self._history)
        for number, events in enumerate(self._history):
            timeline.recall(events if number < shown else ())
            self._bots.observe(events)
        unshown = [
            each for events in self._history[shown:] if not is_aside(events) for each in events
        ]
        if hidden and unshown:
            self._cover.keep_face_down(hidden, unshown, unread)
        else:
            self._show(Show(game.opening if past is None else ()), holds=False)
            if (game.opening or past is not None) and game.winner is None:
                self._cover.call_first_looks(unread)
        if follows:
            self._judge.keep_out(follows.sight(SCREEN).benches)
            is_same_move = len(self._history) == len(follows._history)
            self._turn_clock.take_over(follows._turn_clock, is_same_move=is_same_move)

    # Out

    def now(self) -> float:
        """Table time, which stands still in a pause."""
        return self._clock()

    def sight(self, viewer: Viewer) -> Sight:
        return self._sights.sight(viewer, is_paused=self._is_paused)

    def notices(self, viewer: Viewer, since: int = 0) -> tuple[list[Notice], int]:
        """What `viewer` has been told from `since` on, and the `since` for its next call."""
        if since >= len(self._board) or self._sights.in_suspense(viewer):
            return [], since
        showing = self._sights.showing(viewer, is_paused=self._is_paused)
        return self._board.read(since, self._sights.own(viewer), showing), len(self._board)

    @property
    def edition(self) -> object:
        """With the big screen's sight, this changes whenever any viewer has something new."""
        timeline = self._timeline
        return len(self._board), timeline.challenge, timeline.is_in_suspense

    def shown_history(self, since: int) -> list[tuple[Sequence[Event], Made]]:
        """Each action's events, with every card, and how it came to be made.

        It stops short of a card that lies face down, and of a Roulette that is being turned.
        """
        history, hidden = self._history, self._cover.face_down
        end = hidden.after_actions if hidden else len(history)
        if self._timeline.is_in_suspense:
            end = max(i for i, events in enumerate(history[:end]) if any(map(_is_roulette, events)))
        return [(history[i], self._unpressed.get(i, "pressed")) for i in range(since, end)]

    def heard_by(self, seat: int) -> list[Heard]:
        """The round so far, as `seat` knows it."""
        return heard_by(self._game, self._history, seat)

    def have_missed(self, turns: int) -> list[int]:
        """Who has let so many turns in a row run out. Nobody, until the last has been played."""
        if self._turn_clock.plays_for is not None or self._cover.is_face_down:
            return []
        return [seat for seat, missed in self._turn_clock.missed.items() if missed >= turns]

    # In

    def submit(self, intent: Intent) -> None:
        seat, what = intent.seat, intent.what
        if self._is_paused or (isinstance(what, Action) and what.seat != seat):
            return
        if what is Key.CONFIRM:
            self._confirm(seat)
        elif what is Key.OPEN:
            if seat is None:  # a phone never lifts a hand
                self._do(self._cover.lift())
        elif what is Key.HURRY:
            self._hurry.begin()
        elif seat is None or not (self._sights.is_live and self._may_press(seat, what)):
            return
        elif what is Key.LOOK:
            if seat in self._cover.seats and not self._cover.is_face_down:
                self._cover.ask_to_look(seat)
        else:
            age = min(max(0.0, self._clock.source() - intent.at), IN_THE_AIR)
            self._judge.hear(TimedPress(seat, self._clock() - age, intent.answers), what)
            while self._judge.has_heard and not self._wait():
                self._do(self._judge.next_press())
        self._set_clock()

    def _may_press(self, seat: int, what: Action | Key) -> bool:
        """One who has gone out may still have a colour to name."""
        if seat == self._turn_clock.plays_for and what is not Key.UNO:
            return False
        return seat in self._places and (seat not in self._game.left or seat == self._game.turn)

    def _confirm(self, seat: int | None) -> None:
        if self._judge.is_asking:
            self._timeline.go_on()
            self._cover.deaden()
        elif seat is None:
            self._do(self._cover.end_look())

    def pause(self, paused: bool = True) -> None:
        if paused == self._is_paused:
            return
        if paused:
            self._cover.drop()
        else:
            self._cover.deaden()
        self._is_paused = paused
        self._set_clock()

    def retime(self, timing: Timing) -> None:
        self._timeline.retime(timing)
        self._turn_clock.follow()

    def limit_turns(self, seconds: int) -> None:
        """From now on, a person has so long for each move. With 0 there is no limit."""
        self._turn_clock.set(seconds)

    # Time

    def update(self, has_time: Callable[[], bool] = lambda: True) -> None:
        """Let everything happen that is due. Call it after the frame's intents.

        Bots that are left to themselves go on only while the frame `has_time`.
        """
        played_out = 0
        self._clock.skip_to(self._hurry.skips_to())
        while (due := self._next()) and self._happens_at(due) <= self._clock():
            if self._hurry.is_playing_out:
                while self.think():
                    if not has_time():
                        return
                if (played_out := played_out + 1) > _PLAYED_OUT_A_FRAME:
                    return
            self._clock.skip_to(due.at + self._wait())
            self._do(due.run())
            self._turn_clock.follow()

    def think(self) -> bool:
        """For spare time: the bots get on a little. Returns whether they had anything to do."""
        return self._bots.think()

    @property
    def is_at_rest(self) -> bool:
        """Whether no sight will change until somebody presses."""
        is_quiet = self._clock() > self._timeline.shown_at + _LONGEST_WAIT
        return self._is_paused or (is_quiet and self._next() is None)

    def next_due(self) -> float | None:
        """The table time at which something next happens by itself."""
        due = self._next()
        return max(self._happens_at(due), self._clock()) if due else None

    def _happens_at(self, due: Due) -> float:
        return min(due.at + self._wait(), self._hurry.leaps_at())

    def _wait(self) -> float:
        """While a phone is seated, whatever can be raced waits for presses on their way."""
        timeline = self._timeline
        is_race = "phone" in self._places.values() and (timeline.is_jumpable or timeline.silent)
        return IN_THE_AIR if is_race and not self._cover.is_face_down else 0

    def _next(self) -> Due | None:
        due = min(self._due(), key=lambda due: due.at, default=None)
        return due if due and due.at < inf else None

    def _due(self) -> Iterator[Due]:
        """In the order in which ties are settled: people before bots."""
        if self._is_paused:
            return
        if not self._sights.is_live:
            yield from self._turn_clock.due()  # a first look has its time too
            return
        if self._places:
            yield from self._judge.due()
            yield from self._cover.due()
            yield from self._turn_clock.due()
        if not (self._cover.holds_the_turn or self._timeline.is_asking or self._judge.holds_a_move):
            yield from self._bots.due()
            if self._turn_clock.plays_for is None:
                yield from self._judge.forced_due()

    def _set_clock(self) -> None:
        self._clock.run(not (self._is_paused or self._cover.stops_the_clock))
        self._turn_clock.follow()

    # Effects

    def _do(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Apply):
                self._apply(effect)
            elif isinstance(effect, Show):
                self._show(effect)
            else:
                if isinstance(effect, Chime):
                    self._timeline.linger(LOOK_BACK)
                self._board.pin(effect, self._cover.lifted)

    def _apply(self, applied: Apply) -> None:
        (action, pressed_at, by_bot), now = applied, self._clock()
        is_a_persons = action.seat in self._places
        if by_bot or action.seat in self._stood_in or (is_a_persons and pressed_at is None):
            self._unpressed[len(self._history)] = "timed out" if by_bot else "by itself"
        pressed_at = now - self._wait() if pressed_at is None else pressed_at
        reaction = self._judge.reaction(action, pressed_at)
        self._judge.note(action, pressed_at)
        is_unseen = self._hurry.is_playing_out
        self._cover.prepare(action, len(self._history))
        self._sights.prepare(action)
        events = self._game.apply(action)
        assert not isinstance(events, Refusal), events
        self._history.append(events)
        self._turn_clock.note(applied)
        if by_bot or action.seat in self._stood_in:
            self._by_bots.add(action.seat)
        else:
            self._by_bots.discard(action.seat)
        self._sights.forget()
        if self._witness:
            self._witness(action, round(now), events, reaction, by_bot)
        self._bots.observe(events)
        self._do(
            [Show(events, is_unseen=True)] if is_unseen else self._cover.follow(action, events)
        )
        self._hurry.follow()

    def _show(self, shown: Show, *, holds: bool = True) -> None:
        self._sights.forget()
        for cue in self._timeline.show(shown.events):
            if not shown.is_unseen or isinstance(cue.event, WentOut | KnockedOut | Won):
                is_a_bots = bool(self._by_bots) and doer(cue.event) in self._by_bots
                self._board.pin(replace(cue, by_bot=True) if is_a_bots else cue, self._cover.lifted)
        self._bots.react(shown.events)
        if holds and not is_aside(shown.events):
            self._timeline.hold(self._cover.hold_after(shown))


def _is_roulette(event: Event) -> bool:
    return isinstance(event, Drew) and event.cause == "roulette"
