"""One round in time. Presses come in, `update` lets the rest happen, notices go out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from game.bots import Bot
from game.records.entries import TableKind
from game.rules import Action, Event, Refusal, Round, View
from game.rules.events import seen_by

from .bot_seats import BotSeats
from .clock import Clock, TableClock
from .cover import Cover
from .notices import Cue, Notice
from .presses import Presses
from .stage import Due, Stage
from .timing import Timing

# Told of each accepted action: its table time, its events, and the reaction time if it won a race.
Witness = Callable[[Action, int, Sequence[Event], int | None], None]


class Host:
    """Every seat that has no bot is a person's.

    `past` holds the events of each action of a resumed round, and `start` its table time.
    """

    def __init__(
        self,
        game: Round,
        bots: Mapping[int, Bot],
        clock: Clock,
        *,
        seed: str = "",
        table: TableKind = "solo",
        timing: Timing = Timing(),  # noqa: B008 (frozen)
        witness: Witness | None = None,
        past: Sequence[Sequence[Event]] | None = None,
        start: float = 0.0,
    ) -> None:
        self.people = frozenset(range(game.seats)) - bots.keys()
        self.table = table
        self.now = TableClock(clock, start)
        self.paused = False
        self.changes = 0  # counts the actions, for whoever caches a view
        self.history = [game.opening, *(past or ())]
        self._game = game
        self._witness = witness
        self._stage = stage = Stage(game, self.people, self.now, timing)
        self.cover = Cover(stage, clock, self._show) if table == "covered" else None
        self._presses = Presses(stage, self.cover, self._apply)
        self._bots = BotSeats(stage, bots, seed, self._apply)
        for events in self.history:
            self._bots.observe(events)
        self._show(game.opening if past is None else ())
        if self.cover and (game.opening or past is not None) and game.winner is None:
            order = (game.after(game.turn, steps) for steps in range(game.seats))
            self.cover.first_looks = [seat for seat in order if seat in self.people]

    # What the screen may know

    def showing(self) -> list[int]:
        """The seats whose hands are face up."""
        if self.paused:
            return []
        if self.cover:
            return [] if self.cover.open is None else [self.cover.open]
        return sorted(self.people)

    def view(self) -> View:
        showing = self.showing()
        view = self._game.view(showing)
        return self.cover.veiled(view, showing) if self.cover else view

    def notices(self) -> list[Notice]:
        """What has happened since the last call."""
        notices, self._stage.notices = self._stage.notices, []
        showing = self.showing()
        return [
            replace(each, event=seen_by([each.event], showing)[0])
            if isinstance(each, Cue)
            else each
            for each in notices
        ]

    def choices(self) -> list[Action]:
        """The colours or seats from which a person has to choose now."""
        game, cover = self._game, self.cover
        if not game.choice or game.turn not in self.people or not self._is_live():
            return []
        hand_first = cover is not None and game.thrower is None and cover.open is None
        return [] if hand_first else game.moves()

    def bench(self, seat: int) -> int:
        return self._presses.bench(seat)

    def interrupted(self, seat: int) -> bool:
        return self._presses.interrupted(seat)

    @property
    def cards_played(self) -> int:
        return self._stage.cards

    @property
    def asking(self) -> bool:
        """Whether the untimed mode waits for the shared key. A lone person on turn just plays."""
        is_alone = self.people == {self._game.turn} and not self.cover
        on_turn_alone = is_alone and not self._forced_move()
        return self._stage.asking and not on_turn_alone and not self._is_held() and self._is_live()

    @property
    def racing(self) -> bool:
        """Whether presses are worth timing to the millisecond."""
        is_open = self._stage.jumpable or bool(self._game.exposed)
        return is_open and self._is_live() and self.now() < self._stage.shown + 2500

    @property
    def is_over(self) -> bool:
        """Whether the round is won, and the picture has shown it."""
        return self._game.winner is not None and not self._is_held() and self.is_shown

    @property
    def is_shown(self) -> bool:
        return self.now() >= self._stage.shown

    def hold(self) -> tuple[float, float] | None:
        """When the hold on the top card began, and when at the earliest it ends."""
        stage = self._stage
        if stage.timing.untimed or self._is_held():
            return None
        waits = self._game.turn not in self.people or self._forced_move() is not None
        ends = max(stage.held_until, stage.hold_ends() if stage.jumpable and waits else -inf)
        return (stage.card_at, ends) if self.now() < ends else None

    # Presses

    def act(self, action: Action) -> None:
        if action.verb == "catch" and self._accepts(action.seat):
            self._presses.catch(action)
        elif action in self.choices() or self._accepts_move(action.seat):
            self._presses.act(action)

    def pile(self, seat: int) -> None:
        if self._accepts_move(seat):
            self._presses.pile(seat)

    def jump(self, seat: int) -> None:
        if self._accepts(seat):
            self._presses.jump(seat)

    def uno(self, seat: int) -> None:
        if self._accepts(seat):
            self._presses.uno(seat)

    def confirm(self) -> None:
        """The shared key: go on, open the next hand, or end a look."""
        if self.asking:
            self._stage.go_on()
            if self.cover:
                self.cover.deaden()
        elif self.cover and not self.paused:
            self.cover.confirm()
            self._set_clock()

    def look(self, seat: int) -> None:
        """Stop the clock, so that `seat` can look at its covered hand again."""
        cover = self.cover
        if cover and self._accepts(seat) and not cover.face_down:
            cover.ask_to_look(seat)
            self._set_clock()

    def pause(self, paused: bool = True) -> None:
        if self.cover and paused:
            self.cover.ask_to_look(None)
        elif self.cover and self.paused:
            self.cover.deaden()
        self.paused = paused
        self._set_clock()

    def retime(self, timing: Timing) -> None:
        self._stage.timing = timing
        self._stage.asking &= timing.untimed

    # Time

    def update(self) -> None:
        """Let everything happen that is due. Call it after the frame's presses."""
        while (due := self._next()) and due.at <= self.now():
            due.run()

    def next_due(self) -> float | None:
        """The table time at which something next happens by itself."""
        due = self._next()
        return max(due.at, self.now()) if due else None

    def _next(self) -> Due | None:
        return min(self._due(), key=lambda due: due.at, default=None)

    def _due(self) -> Iterator[Due]:
        """In the order in which ties are settled: people before bots."""
        if self.paused or (self.cover and self.cover.is_looking):
            return
        if self.cover:
            yield from self.cover.due()
        if self._game.winner is not None:
            return
        yield from self._presses.due()
        stage = self._stage
        if self._is_held() or stage.asking or self._presses.holds_a_move:
            return
        yield from self._bots.due()
        if forced := self._forced_move():
            at = max(stage.hold_ends(), stage.automatic_at(forced.seat), stage.held_until)
            yield Due(at, partial(self._apply, forced))

    def _forced_move(self) -> Action | None:
        game = self._game
        if game.turn not in self.people or (self.cover and not self.cover.is_forced()):
            return None
        moves = game.moves()
        return moves[0] if len(moves) == 1 and moves[0].verb in ("take", "pass") else None

    def _is_held(self) -> bool:
        return self.cover is not None and (self.cover.face_down or self.cover.is_lingering)

    def _is_live(self) -> bool:
        looking = self.cover is not None and self.cover.is_looking
        return not (self.paused or looking) and self._game.winner is None

    def _accepts(self, seat: int) -> bool:
        return seat in self.people and self._is_live()

    def _accepts_move(self, seat: int) -> bool:
        cover = self.cover
        closed = cover is not None and (cover.open != seat or cover.is_dead or cover.is_lingering)
        return self._accepts(seat) and not closed

    def _set_clock(self) -> None:
        self.now.run(not self.paused and (self.cover is None or self.cover.looker is None))

    def _apply(self, action: Action, pressed_at: float | None = None) -> None:
        game, now = self._game, self.now()
        pressed_at = now if pressed_at is None else pressed_at
        reaction = self._reaction(action, pressed_at)
        before = game.view() if self.cover else None
        self._presses.note(action, pressed_at)
        events = game.apply(action)
        assert not isinstance(events, Refusal), events
        self.changes += 1
        self.history.append(events)
        if self._witness:
            self._witness(action, round(now), events, reaction)
        self._bots.observe(events)
        if self.cover and before:
            self.cover.follow(action, events, before)
        else:
            self._show(events)

    def _reaction(self, action: Action, pressed_at: float) -> int | None:
        stage = self._stage
        if action.verb == "play" and action.seat != self._game.turn:
            since = stage.card_at
        elif action.verb == "catch" and action.target in stage.silent:
            since = min(stage.card_at, stage.silent[action.target])
        else:
            return None
        return round(pressed_at - since) if pressed_at > since else None

    def _show(self, events: Sequence[Event]) -> None:
        self.changes += 1
        self._stage.show(events)
        self._bots.react(events)
