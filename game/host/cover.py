"""The rhythm of a covered table: whose hand is open, and the card that lies face down."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from game.rules import Action, Event, View
from game.rules import events as ev

from .clock import Clock
from .notices import Chime, LaidFaceDown
from .stage import Due, Stage, is_aside
from .timing import COVERED_HOLD, DEAD, FACE_DOWN, GLANCE


@dataclass(slots=True)
class _Veil:
    """A card played while the others looked away. What it did is held back until they look."""

    seat: int
    before: View
    events: list[Event] = field(default_factory=list)
    lifts_at: float = inf


class Cover:
    def __init__(self, stage: Stage, wall: Clock, show: Callable[[Sequence[Event]], None]) -> None:
        self._stage = stage
        self._wall = wall  # a look stops table time, and a double tap is no slower for it
        self._show = show
        self._veil: _Veil | None = None
        self._changed_at = -inf
        self.open: int | None = None
        self.is_lingering = False  # its turn is over, and it shows what it was given
        self.looked_at: dict[int, int] = {}  # the card that was on top during a second look
        self.first_looks: list[int] = []
        self.looker: int | None = None  # has stopped the clock to look again
        self.unseen: list[int] = []  # were given cards, and have not looked since

    @property
    def face_down(self) -> bool:
        return self._veil is not None

    @property
    def is_dead(self) -> bool:
        return self._wall() - self._changed_at < DEAD

    @property
    def is_looking(self) -> bool:
        """Whether play waits for a look."""
        return bool(self.first_looks) or self.looker is not None

    def ready_to_open(self) -> int | None:
        """Whose hand the shared key would open now."""
        stage, game = self._stage, self._stage.game
        if self.open is not None or game.winner is not None:
            return None
        if self._veil:  # a pause may have shut a hand in the middle of its choice
            return self._veil.seat if game.choice else None
        if self.looker is not None or stage.now() < max(stage.shown, stage.held_until):
            return self.looker
        if self.first_looks:
            return self.first_looks[0]
        jumper_chooses = game.choice and game.thrower is not None
        if game.turn not in stage.people or stage.asking or jumper_chooses or self.is_forced():
            return None
        return game.turn

    def offers(self) -> list[int]:
        """Who is offered a look now at cards that they were given."""
        if self.open is not None or self._veil or self.is_looking or self._stage.game.choice:
            return []
        return [seat for seat in self.unseen if seat != self.ready_to_open()]

    def is_forced(self) -> bool:
        """Whether everybody can tell that the seat on turn has only one move."""
        game = self._stage.game
        if game.owed and not game.choice:
            return not (game.stacking() or game.twins() or game.can_challenge)
        return game.has_drawn and game.drawn is None

    def confirm(self) -> None:
        """The shared key: open the next hand, or end a look."""
        if self.is_dead:
            return
        if self.open is None:
            if (seat := self.ready_to_open()) is not None:
                self._set_open(seat)
        elif self.is_looking or self.is_lingering:
            if self.looker is None and self.first_looks:
                self.first_looks.pop(0)
            self.looker = None
            self.close()

    def deaden(self) -> None:
        """The shared key has just done something, and a double tap must not open a hand."""
        self._changed_at = self._wall()

    def ask_to_look(self, seat: int | None) -> None:
        """Close the open hand without a chime, and wait for `seat` to look, or for nobody."""
        self._set_open(None)
        self.looker = seat

    def close(self) -> None:
        self._set_open(None)
        if not self.is_looking:
            self._stage.notices.append(Chime())
            self._stage.shown = max(self._stage.shown, self._stage.now() + FACE_DOWN / 2)

    def _set_open(self, seat: int | None) -> None:
        self.open, self.is_lingering = seat, False
        self.deaden()
        if seat is not None and seat == self.looker:
            self.looked_at[seat] = self._stage.cards
        if seat in self.unseen:
            self.unseen.remove(seat)

    def follow(self, action: Action, events: Sequence[Event], before: View) -> None:
        """Show what `action` did, now or once everybody looks again."""
        stage, game, seat = self._stage, self._stage.game, action.seat
        if action.verb == "play" and seat == self.open:
            self._veil = _Veil(seat, before)
        elif action.verb == "play" and self.open is not None:
            self.close()
        veil = self._veil
        if veil is None or is_aside(events):
            self._reveal(events)
            if self.open is not None and game.turn != self.open and not self.is_lingering:
                self.is_lingering = any(isinstance(event, ev.Drew) for event in events)
                if not self.is_lingering:
                    self.close()
            return
        veil.events += events
        plays_on = game.turn == seat and game.winner is None and not game.choice
        if plays_on and not (stage.jumpable or game.exposed):
            self._veil = None
            self._reveal(veil.events)
            return
        if not game.choice:
            self.close()
            veil.lifts_at = stage.now() + FACE_DOWN
        if action.verb == "play":
            stage.notices.append(LaidFaceDown(seat, action.card if game.choice else None))

    def _reveal(self, events: Sequence[Event], *, hold: bool = False) -> None:
        stage = self._stage
        self._show(events)
        if not is_aside(events):
            is_race = stage.jumpable or (hold and bool(stage.silent))
            holds = (hold or is_race) and not stage.timing.untimed and stage.game.winner is None
            wait = stage.timing.race(COVERED_HOLD if is_race else GLANCE)
            stage.held_until = stage.shown + wait if holds else -inf
        for event in events:
            for seat in _given_cards(event, stage.game.seats):
                if seat in stage.people and seat != self.open and seat not in self.unseen:
                    self.unseen.append(seat)

    def _lift(self) -> None:
        veil, self._veil = self._veil, None
        if veil:
            self._reveal(veil.events, hold=True)

    def due(self) -> Iterator[Due]:
        if self._veil and self._veil.lifts_at < inf:
            yield Due(self._veil.lifts_at, self._lift)

    def veiled(self, view: View, showing: Sequence[int]) -> View:
        """`view` as the table looks: under a face-down card nothing has moved on yet."""
        if (veil := self._veil) is None:
            return view
        hands = {seat: view.hands[seat] for seat in showing}
        counts = list(veil.before.counts)
        counts[veil.seat] -= 1
        for seat, hand in hands.items():
            counts[seat] = len(hand)
        return replace(
            veil.before,
            hands=hands,
            counts=tuple(counts),
            called=veil.before.called | (view.called & {veil.seat}),
            choice=view.choice,
            legal=tuple(action for action in view.legal if action.seat in showing),
            window=False,
            has_drawn=False,
            can_challenge=False,
        )


def _given_cards(event: Event, seats: int) -> Sequence[int]:
    if isinstance(event, ev.Drew) and event.count:
        return (event.seat,)
    if isinstance(event, ev.Swapped):
        return (event.seat, event.target)
    return range(seats) if isinstance(event, ev.Rotated) else ()
