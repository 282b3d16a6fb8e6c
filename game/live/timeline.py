"""When things were shown, and the waits that follow from it. Only public facts count here."""

from collections.abc import Mapping, Sequence
from math import inf

from game.rules import Event, Round
from game.rules import events as ev
from game.rules.questions import ends_exposure, hurries_shout, is_twin_left, silent_seats
from game.seats.line_up import NO_HANDICAP, Handicap

from .notices import Cue, is_aside
from .timing import (
    CATCH_TIME,
    EVIDENCE,
    EVIDENCE_STAYS,
    FORCED,
    GLANCE,
    GRACE,
    HOLD,
    PROMPT,
    RUN_GRACE,
    Clock,
    Timing,
)


class Timeline:
    """The live round moves it on. Its attributes are for reading."""

    def __init__(
        self,
        game: Round,
        people: frozenset[int],
        handicaps: Mapping[int, Handicap],
        clock: Clock,
        timing: Timing,
    ) -> None:
        self._game = game
        self._people = people
        self.handicaps = tuple(
            handicaps.get(seat, NO_HANDICAP) if seat in people else NO_HANDICAP
            for seat in range(game.seats)
        )
        self.patience = max(each.hold for each in self.handicaps)  # times the usual hold
        self.now = clock
        self.timing = timing
        self.shown_at = clock()  # when the picture has caught up
        self.card = 0  # the top card's number: how many have been played
        self.person_out_at = -inf  # when the last person to go out had had their moment
        self._suspense_ends = -inf  # when a Roulette, and what it led to, will have been shown
        self.moves = 0
        self.draw: Cue | None = None  # the last
        self._challenge: Cue | None = None
        self.card_at = clock()  # when the top card, or its colour, began to show
        self.card_shown_at = clock()  # when it had done so
        self.silent: Mapping[int, float] = {}  # seats that could shout on one card, and since when
        self.silent_from: Mapping[int, float] = {}  # when anybody could first have seen that
        self.held_until = -inf  # a hold that binds bots, forced moves and covered seats alike
        self.is_asking = False  # the untimed mode's "Anyone?"
        self._answered_at = -inf

    @property
    def people(self) -> frozenset[int]:
        """Those who are still in the round."""
        return self._people.difference(self._game.left) if self._game.left else self._people

    # Moving on

    def recall(self, events: Sequence[Event]) -> None:
        """Count `events` as shown long ago."""
        self.card += sum(isinstance(event, ev.Played) for event in events)

    def show(self, events: Sequence[Event]) -> list[Cue]:
        """Stamp `events`, one after the other from now."""
        now = start = end = self.now()
        before: Event | None = None
        cues, known, is_new_card = [], dict(self.silent), False
        if events and not is_aside(events):
            self.moves, self._suspense_ends = self.moves + 1, -inf
            self._forget_challenge(events)
        for event in events:
            # Cards for several seats are dealt round, so they fly together.
            if not (isinstance(event, ev.Drew) and isinstance(before, ev.Drew)):
                start = end
            shown = start + self._showing(event)
            end, before = max(end, shown), event
            cues.append(Cue(event, start, shown))
            if isinstance(event, ev.Challenged):
                self._challenge = cues[-1]
            if isinstance(event, ev.Drew) and event.cause != "deal":
                self.draw = cues[-1]
            if isinstance(event, ev.Played):
                self.card += 1
            if isinstance(event, ev.Played | ev.Kept):
                known.pop(event.seat, None)
            if isinstance(event, ev.WentOut | ev.KnockedOut) and event.seat in self._people:
                self.person_out_at = shown
            if isinstance(event, ev.Played | ev.Kept | ev.Named | ev.Swapped):
                is_new_card = True
        self.shown_at = max(self.shown_at, end)
        if any(isinstance(event, ev.Drew) and event.cause == "roulette" for event in events):
            self._suspense_ends = self.shown_at
        if is_new_card:
            self.card_at, self.card_shown_at = now, self.shown_at
        self.silent = {seat: known.get(seat, self.shown_at) for seat in silent_seats(self._game)}
        self.silent_from = {
            seat: self.silent_from[seat] if seat in known else now for seat in self.silent
        }
        if self.timing.untimed:
            self._ask(events, newly_silent=bool(self.silent.keys() - known.keys()))
        return cues

    def hold(self, wait: float | None) -> None:
        self.held_until = -inf if wait is None else self.shown_at + self.timing.race(wait)

    def linger(self, wait: float) -> None:
        """Count the picture as shown no sooner than after `wait`."""
        self.shown_at = max(self.shown_at, self.now() + wait)

    def go_on(self) -> None:
        self.is_asking, self._answered_at = False, self.now()

    def retime(self, timing: Timing) -> None:
        self.timing = timing
        self.is_asking &= timing.untimed

    def _forget_challenge(self, events: Sequence[Event]) -> None:
        challenge = self.challenge
        for event in events:
            if (
                challenge
                and isinstance(event, ev.Played | ev.Drew)
                and event.seat == challenge.seat
            ):
                self._challenge = None

    def _ask(self, events: Sequence[Event], *, newly_silent: bool) -> None:
        if self._game.in_run or not self.people:
            self.is_asking = False
        elif newly_silent or not is_aside(events):
            # Naming the colour does not answer the question that its card has raised.
            still = self.is_asking and bool(self.silent) and isinstance(events[0], ev.Named)
            self.is_asking = newly_silent or self.is_jumpable or still
        elif not (self.is_jumpable or self.silent):
            self.is_asking = False

    def _showing(self, event: Event) -> float:
        if isinstance(event, ev.Challenged) and event.seat in self.people:
            return EVIDENCE
        if isinstance(event, ev.WentOut) and self._game.winner is not None:
            return 0  # the round's end is its moment
        if isinstance(event, ev.Drew) and event.cause == "deal":
            return self.timing.pace * (700 + 90 * self._game.seats)
        return self.timing.showing(event)

    @property
    def challenge(self) -> ev.Challenged | None:
        """The last one, while its challenger may still read the hand."""
        cue = self._challenge
        is_recent = cue is not None and self.now() < cue.start + EVIDENCE_STAYS
        return cue.event if cue and is_recent and isinstance(cue.event, ev.Challenged) else None

    # The waits

    @property
    def is_jumpable(self) -> bool:
        """Whether a twin could be played now, for all that everybody can see."""
        return is_twin_left(self._game)

    @property
    def is_in_suspense(self) -> bool:
        """Whether the big screen is still turning a Roulette's cards."""
        return self.now() < self._suspense_ends

    @property
    def is_race(self) -> bool:
        """Whether there is a jump or a catch to be quick for."""
        return self.is_jumpable or bool(self._game.exposed and not self._game.in_run)

    def is_prompted(self, shown_at: float) -> bool:
        """Whether it is time to point out what was shown then. A fast game has shorter holds."""
        return self.now() >= shown_at + PROMPT * min(1.0, self.timing.pace)

    @property
    def ready_at(self) -> float:
        """When the picture had caught up, and any "Anyone?" was answered."""
        return max(self.shown_at, self._answered_at)

    @property
    def lifts_at(self) -> float:
        """When a covered hand may be lifted. JUMP and UNO need no eyes, so a hold may run on."""
        return max(self.shown_at, min(self.held_until, self.card_at + self.timing.race(GLANCE)))

    def hold_ends(self) -> float:
        """When a forced move may be made."""
        if self.is_jumpable and not self.timing.untimed:
            return self.ready_at + self.timing.race(HOLD) * self.patience
        return self.ready_at + self.timing.pace * FORCED

    def grace_ends(self, seat: int) -> float:
        is_half_way = self._game.in_run and seat == self._game.turn
        if not (is_half_way or seat in self.people):
            return -inf
        grace = self.timing.race(RUN_GRACE if is_half_way else GRACE) * self.handicaps[seat].grace
        return self.silent.get(seat, inf) + grace

    def free_at(self, seat: int) -> float:
        """When `seat` may play or draw without robbing people of a catch, or of a longer grace."""
        at, is_deadline = -inf, self._game.rules.uno == "last_card"
        for target, since in self.silent.items():
            catchers = self.people - {seat, target, self._game.partner(target)}
            if catchers and ends_exposure(self._game, seat, target):
                at = max(at, since + self.timing.race(CATCH_TIME) * self.patience)
            if is_deadline and target != seat and self.handicaps[target].grace > 1:
                at = max(at, self.grace_ends(target))
        return at

    def automatic_at(self, seat: int) -> float:
        """When a bot's move or a forced move may be made: also after every person's grace."""
        at = max(self.shown_at, self.free_at(seat))
        for target in self.silent:
            if hurries_shout(self._game, seat, target):
                at = max(at, self.grace_ends(target))
        return at
