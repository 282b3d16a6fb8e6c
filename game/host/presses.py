"""What people's presses mean: jumps, shouts, catches, and those that came too late."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import inf

from game.rules import Action, Card, Refusal
from game.rules.actions import TURN_OPENERS
from game.rules.view import in_order

from .cover import Cover
from .notices import Benched, CatchQueued, Refused, TooSlow
from .stage import Due, Stage
from .timing import BENCH_CARDS, DEAD, REST, STALE


@dataclass(slots=True)
class _Before:
    """The table just before the last play, draw, take or challenge."""

    at: float = -inf
    action: Action | None = None
    turn: int | None = None
    twins: frozenset[Card] = frozenset()
    holders: frozenset[int] = frozenset()  # people who held one of them
    legal: list[Action] = field(default_factory=list)  # of people


@dataclass(frozen=True, slots=True)
class _Waiting:
    action: Action
    pressed_at: float


class Presses:
    def __init__(
        self, stage: Stage, cover: Cover | None, apply: Callable[[Action, float], object]
    ) -> None:
        self._stage = stage
        self._cover = cover
        self._apply = apply
        self._before = _Before()
        self._catches: list[_Waiting] = []  # queued behind a person's grace
        self._move: _Waiting | None = None  # held back, so that others can catch
        self._exposure_ended = -inf
        self._benched: dict[int, int] = {}  # the last card on which a JUMP key is out
        self._excused: dict[int, int] = {}  # the card on which a late JUMP last cost nothing
        self._looked: dict[int, int] = {}  # the card that was on top during a look
        self._rests: dict[int, float] = {}
        self._kept: set[int] = set()  # early shouts that would betray a playable card

    @property
    def holds_a_move(self) -> bool:
        return self._move is not None

    def bench(self, seat: int) -> int:
        """For how many cards, the top one included, the JUMP key of `seat` is out."""
        return max(0, self._benched.get(seat, -1) - self._stage.cards + 1)

    def looked(self, seat: int) -> None:
        self._looked[seat] = self._stage.cards

    def interrupted(self, seat: int) -> bool:
        """Whether another seat's card has just taken away what `seat` was about to do."""
        before = self._before
        by_another = before.action is not None and before.action.seat != seat
        return by_another and self._just(before.at) and seat in {before.turn, *before.holders}

    def note(self, action: Action, pressed_at: float) -> None:
        """Remember the table as it is, just before `action` changes it."""
        game, people = self._stage.game, self._stage.people
        if action.verb == "catch" or (action.verb == "uno" and action.seat in game.exposed):
            self._exposure_ended = pressed_at
        if action.verb in TURN_OPENERS and people:
            twins = game.twins()
            holders = frozenset(seat for seat in people if not twins.isdisjoint(game.hands[seat]))
            legal = [each for seat in people for each in game.legal(seat)]
            self._before = _Before(pressed_at, action, game.turn, twins, holders, legal)
            if action.verb == "play":
                self._kept &= {action.seat}

    def act(self, action: Action) -> None:
        """A move named outright: a card clicked, a colour picked, a challenge."""
        game, seat = self._stage.game, action.seat
        refusal = game.refusal(action)
        if action.verb == "play" and self.interrupted(seat):
            still_meant = action in self._before.legal or action.card in game.twins()
            if refusal or not still_meant:
                self._too_slow(seat, self._before.at)
                return
        if refusal:
            self._stage.notices.append(Refused(seat, refusal, action.card))
        elif action.verb not in TURN_OPENERS:
            self._apply(action, self._stage.now())
        elif self._move is None:
            self._move = _Waiting(action, self._stage.now())
            if self._move_at(seat) <= self._stage.now():
                self._release()
        elif self._move.action.seat != seat:
            self._too_slow(seat, self._move.pressed_at)

    def pile(self, seat: int) -> None:
        """Take the debt, pass after a draw, or draw."""
        game, before = self._stage.game, self._before
        own_draw = before.action in (Action(seat, "draw"), Action(seat, "take"))
        if own_draw and self._stage.now() - before.at < DEAD:
            return
        if self.interrupted(seat) and before.turn == seat:
            self._too_slow(seat, before.at)
        else:
            self.act(Action(seat, "take" if game.owed else "pass" if game.has_drawn else "draw"))

    def jump(self, seat: int) -> None:
        stage, game, cover = self._stage, self._stage.game, self._cover
        if game.rules.jump_in == "off" or self.bench(seat):
            return
        if cover and cover.face_down:
            if self._just(self._before.at) and self._before.twins and seat != game.thrower:
                self._too_slow(seat, self._before.at)
            return
        twins = game.twins()
        twin = next((card for card in in_order(game.hands[seat]) if card in twins), None)
        if self._move and cover:
            self._too_slow(seat, self._move.pressed_at)
        elif self._looked.get(seat) == stage.cards:
            stage.notices.append(Refused(seat, Refusal.WINDOW_CLOSED))
        elif twin:
            self.act(Action(seat, "play", twin))
        else:
            self._miss(seat)

    def _miss(self, seat: int) -> None:
        """A JUMP that played nothing: late, early or false."""
        stage, game, before = self._stage, self._stage.game, self._before
        just = self._just(before.at)
        if just and before.action and before.action.seat == seat and before.action.card:
            if before.twins and before.action.card in before.twins:
                return  # the bounce of a JUMP that has just worked
        elif just and before.twins and self._excuses(seat):
            self._too_slow(seat, before.at)
            return
        if game.window:
            self._benched[seat] = stage.cards + BENCH_CARDS
            stage.notices.append(Benched(seat))
        else:
            refusal = Refusal.CHOICE_FIRST if game.choice else Refusal.WINDOW_CLOSED
            stage.notices.append(Refused(seat, refusal))

    def _excuses(self, seat: int) -> bool:
        """Whether a late JUMP counts as meant for the card before."""
        if self._cover is None:
            return seat in self._before.holders
        # A hidden hand must not decide it. But were every late press free, a tap on each new
        # card would be a free try for its twin; so one is free, and the next ones are not.
        cards = self._stage.cards
        last, self._excused[seat] = self._excused.get(seat, -inf), cards
        return cards - last > BENCH_CARDS

    def uno(self, seat: int) -> None:
        stage, game, now = self._stage, self._stage.game, self._stage.now()
        shout = Action(seat, "uno")
        refusal = game.refusal(shout)
        if self._cover and self._cover.open != seat and len(game.hands[seat]) == 2:
            self._kept.add(seat)
        elif not refusal:
            self._apply(shout, now)
            return
        resting = now < self._rests.get(seat, -inf)
        catches = [action for action in game.legal(seat) if action.verb == "catch"]
        if catches and not resting:
            self.catch(catches[0])
            return
        self._rests[seat] = now + stage.timing.race(REST)
        if resting:
            return
        if self._just(self._exposure_ended):
            self._too_slow(seat, self._exposure_ended)
        elif refusal and seat not in self._kept:
            stage.notices.append(Refused(seat, refusal))

    def catch(self, action: Action) -> None:
        stage = self._stage
        if any(waiting.action == action for waiting in self._catches):
            return
        self._catches.append(_Waiting(action, stage.now()))
        if min(map(self._catch_at, self._catches)) <= stage.now():
            self._settle_catches()
        else:
            stage.notices.append(CatchQueued(action.seat))

    def due(self) -> Iterator[Due]:
        if self._catches and (at := min(map(self._catch_at, self._catches))) < inf:
            yield Due(at, self._settle_catches)
        if self._move:
            yield Due(self._move_at(self._move.action.seat), self._release)

    def _catch_at(self, waiting: _Waiting) -> float:
        target = waiting.action.target
        if target is None or target not in self._stage.game.exposed:
            return -inf
        # No card may change a hand under a face-down card, whose outcome is not shown yet.
        return inf if self._cover and self._cover.face_down else self._stage.grace_ends(target)

    def _settle_catches(self) -> None:
        now = self._stage.now()
        for waiting in [each for each in self._catches if self._catch_at(each) <= now]:
            self._catches.remove(waiting)
            if not self._stage.game.refusal(waiting.action):
                self._apply(waiting.action, waiting.pressed_at)
            elif waiting.pressed_at >= self._exposure_ended:
                margin = waiting.pressed_at - self._exposure_ended
                self._stage.notices.append(TooSlow(waiting.action.seat, margin))

    def _move_at(self, seat: int) -> float:
        queued = [
            self._catch_at(waiting)
            for waiting in self._catches
            if waiting.action.target is not None
            and self._stage.would_end(seat, waiting.action.target)
        ]
        return max([self._stage.free_at(seat), *queued])

    def _release(self) -> None:
        waiting, self._move = self._move, None
        game = self._stage.game
        if waiting is None or game.refusal(waiting.action):
            return
        seat, shout = waiting.action.seat, Action(waiting.action.seat, "uno")
        if seat in self._kept and waiting.action.verb == "play" and not game.refusal(shout):
            self._apply(shout, waiting.pressed_at)
        self._kept.discard(seat)
        self._apply(waiting.action, waiting.pressed_at)

    def _just(self, moment: float) -> bool:
        return self._stage.now() - moment < self._stage.timing.race(STALE)

    def _too_slow(self, seat: int, moment: float) -> None:
        self._stage.notices.append(TooSlow(seat, self._stage.now() - moment))
