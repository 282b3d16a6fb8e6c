"""When things were shown, and the waits that follow from it. Only public facts count here."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from game.rules import Event, Round
from game.rules import events as ev

from .clock import Clock
from .notices import Cue, Notice
from .timing import CATCH_TIME, EVIDENCE, GRACE, HOLD, Timing


class Due(NamedTuple):
    """Something that happens by itself when its time has come."""

    at: float
    run: Callable[[], object]


class Stage:
    def __init__(self, game: Round, people: frozenset[int], clock: Clock, timing: Timing) -> None:
        self.game = game
        self.people = people
        self.now = clock
        self.timing = timing
        self.notices: list[Notice] = []
        self.shown = clock()  # when the picture has caught up
        self.cards = 0  # how many cards have been played
        self.card_at = clock()  # when the top card, or its colour, began to show
        self.silent: dict[int, float] = {}  # seats that could shout on one card, and since when
        self.held_until = -inf  # a hold that binds bots, forced moves and covered hands alike
        self.asking = False  # the untimed mode's "Anyone?"
        self.asked_at = -inf

    def show(self, events: Sequence[Event]) -> None:
        """Stamp `events`, one after the other from now."""
        now = start = end = self.now()
        before: Event | None = None
        for event in events:
            # Cards for several seats are dealt round, so they fly together.
            if not (isinstance(event, ev.Drew) and isinstance(before, ev.Drew)):
                start = end
            shown = start + self._showing(event)
            end, before = max(end, shown), event
            if self.people:
                self.notices.append(Cue(event, start, shown))
            if isinstance(event, ev.Played):
                self.cards += 1
                self.silent.pop(event.seat, None)
            if isinstance(event, ev.Played | ev.Named | ev.Swapped):
                self.card_at = now
        self.shown = max(self.shown, end)
        newly_silent = self._note_silence()
        if self.timing.untimed and self.people:
            if newly_silent or not is_aside(events):
                # Naming the colour does not answer the question that its card has raised.
                still = self.asking and bool(self.silent) and isinstance(events[0], ev.Named)
                self.asking = newly_silent or self.jumpable or still
            elif not (self.jumpable or self.silent):
                self.asking = False

    def _showing(self, event: Event) -> float:
        if isinstance(event, ev.Challenged) and event.seat in self.people:
            return EVIDENCE
        if isinstance(event, ev.Drew) and event.cause == "deal":
            return self.timing.pace * (700 + 90 * self.game.seats)
        return self.timing.showing(event)

    def _note_silence(self) -> bool:
        game, known = self.game, self.silent
        if game.rules.uno == "auto":
            return False
        self.silent = {
            seat: known.get(seat, self.shown)
            for seat, hand in enumerate(game.hands)
            if len(hand) == 1 and seat not in game.called and seat not in game.late
        }
        return bool(self.silent.keys() - known.keys())

    @property
    def jumpable(self) -> bool:
        """Whether a twin could be played now, whoever holds one."""
        return bool(self.game.twins())

    def go_on(self) -> None:
        self.asking, self.asked_at = False, self.now()

    def hold_ends(self) -> float:
        """When a forced move may be made."""
        jumpable = self.jumpable and not self.timing.untimed
        wait = self.timing.race(HOLD) if jumpable else self.timing.pace * 700
        return max(self.shown, self.asked_at) + wait

    def grace_ends(self, seat: int) -> float:
        if seat not in self.people:
            return -inf
        return self.silent.get(seat, inf) + self.timing.race(GRACE)

    def would_end(self, seat: int, target: int) -> bool:
        """Whether a play or a draw by `seat` would end the exposure of `target`."""
        game = self.game
        return target in game.exposed and (target == seat or game.rules.uno == "catch_quick")

    def free_at(self, seat: int) -> float:
        """When `seat` may play or draw without robbing people of a catch."""
        at = -inf
        for target, since in self.silent.items():
            catchers = self.people - {seat, target, self.game.partner(target)}
            if catchers and self.would_end(seat, target):
                at = max(at, since + self.timing.race(CATCH_TIME))
        return at

    def automatic_at(self, seat: int) -> float:
        """When a bot's move or a forced move may be made: also after every person's grace."""
        at = max(self.shown, self.free_at(seat))
        for target in self.silent:
            if self.game.rules.uno == "last_card" or self.would_end(seat, target):
                at = max(at, self.grace_ends(target))
        return at


def is_aside(events: Sequence[Event]) -> bool:
    """Whether these events come from a shout or a catch, which leave the turn as it is."""
    return bool(events) and isinstance(events[0], ev.Shouted | ev.Caught)
