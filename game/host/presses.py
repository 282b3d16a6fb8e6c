"""What people's presses mean: jumps, shouts, catches, and those that came too late."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf

from game.rules import Action, Card, Refusal
from game.rules.actions import TURN_OPENERS
from game.rules.view import in_order

from .cover import Cover
from .notices import Benched, NotYet, Refused, TooSlow
from .recent import Before, Recent
from .stage import Due, Stage
from .timing import BENCH_CARDS, DEAD, REST

_FREE_MISSES = 2  # late JUMPs that a covered table excuses, ...
_AMONG_CARDS = 6  # ... within this many cards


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
        self._recent = Recent(stage)
        self._catches: list[_Waiting] = []  # queued behind a person's grace
        self._move: _Waiting | None = None  # held back, so that others can catch
        self._exposure_ended = -inf
        self._benched: dict[int, int] = {}  # the last card on which a JUMP key is out
        self._missed: dict[int, set[int]] = {}  # the cards on which a JUMP came late
        self._rests: dict[int, float] = {}
        # Early shouts, which would betray a playable card, with the hand that each is for.
        self._kept: dict[int, list[Card]] = {}
        self._unanswered: list[int] = []  # UNO keys pressed while a card lay face down

    @property
    def holds_a_move(self) -> bool:
        return self._move is not None

    def bench(self, seat: int) -> int:
        """For how many cards, the top one included, the JUMP key of `seat` is out."""
        return max(0, self._benched.get(seat, -1) - self._stage.cards + 1)

    def interrupted(self, seat: int) -> bool:
        return self._recent.interruption(seat) is not None

    def note(self, action: Action, pressed_at: float) -> None:
        """Remember the table as it is, just before `action` changes it."""
        game = self._stage.game
        if action.verb == "catch" or (action.verb == "uno" and action.seat in game.exposed):
            self._exposure_ended = pressed_at
        if action.verb in TURN_OPENERS and self._stage.people:
            self._recent.note(action, pressed_at)

    def act(self, action: Action) -> None:
        """A move named outright: a card clicked, a colour picked, a challenge."""
        game, seat = self._stage.game, action.seat
        refusal = game.refusal(action)
        if action.verb == "play" and (before := self._recent.interruption(seat)):
            still_meant = action in before.legal or action.card in game.twins()
            if refusal or not still_meant:
                self._too_slow(seat, before.pressed_at)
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
        game, own = self._stage.game, self._recent.own(seat)
        if own and own.action.verb != "play" and self._stage.now() - own.at < DEAD:
            return
        if lost := [each for each in self._recent.of_others(seat) if each.turn == seat]:
            self._too_slow(seat, lost[0].pressed_at)
        else:
            self.act(Action(seat, "take" if game.owed else "pass" if game.has_drawn else "draw"))

    def jump(self, seat: int) -> None:
        stage, game, cover = self._stage, self._stage.game, self._cover
        if game.rules.jump_in == "off" or self.bench(seat):
            return
        twins, races = game.twins(), [each for each in self._recent.of_others(seat) if each.twins]
        twin = next((card for card in in_order(game.hands[seat]) if card in twins), None)
        if cover and cover.face_down and races:
            self._too_slow(seat, races[0].pressed_at)
        elif cover and cover.face_down:
            stage.notices.append(NotYet(seat, "face down"))
        elif cover and self._move and self._move.action.seat != seat:
            self._too_slow(seat, self._move.pressed_at)
        elif cover and cover.looked_at.get(seat) == stage.cards:
            stage.notices.append(NotYet(seat, "looked"))
        elif twin:
            self.act(Action(seat, "play", twin))
        elif lost := self._lost_race(seat, races):
            self._too_slow(seat, lost.pressed_at)
        else:
            self._miss(seat)

    def _lost_race(self, seat: int, races: list[Before]) -> Before | None:
        """The race that a JUMP without a twin was meant for, if it is to be believed."""
        if self._cover is None or not races:
            return next((race for race in races if seat in race.holders), None)
        # A hidden hand must not decide it. But were every late press free, a tap on each new
        # card would be a free try for its twin; so only so many are.
        cards = self._stage.cards
        missed = {each for each in self._missed.get(seat, ()) if cards - each < _AMONG_CARDS}
        self._missed[seat] = missed | {cards}
        return races[0] if len(self._missed[seat]) <= _FREE_MISSES else None

    def _miss(self, seat: int) -> None:
        stage, game, own = self._stage, self._stage.game, self._recent.own(seat)
        if own and own.action.card in own.twins:
            return  # the bounce of a JUMP that has just worked
        if game.window:
            self._benched[seat] = stage.cards + BENCH_CARDS
            stage.notices.append(Benched(seat))
        else:
            refusal = Refusal.CHOICE_FIRST if game.choice else Refusal.WINDOW_CLOSED
            stage.notices.append(Refused(seat, refusal))

    def uno(self, seat: int) -> None:
        stage, game, cover, now = self._stage, self._stage.game, self._cover, self._stage.now()
        if cover and cover.face_down and seat != game.thrower:
            self._unanswered.append(seat)  # any answer would tell what the card has done
            return
        shout = Action(seat, "uno")
        refusal = game.refusal(shout)
        is_kept = cover is not None and cover.open != seat and len(game.hands[seat]) == 2
        if is_kept:
            self._kept[seat] = list(game.hands[seat])
        elif not refusal:
            self._apply(shout, now)
            return
        resting = now < self._rests.get(seat, -inf)
        queued = [waiting.action for waiting in self._catches]
        catches = [action for action in game.legal(seat) if action.verb == "catch"]
        if catches and not resting:
            self.catch(min(catches, key=queued.__contains__))
            return
        self._rests[seat] = now + stage.timing.race(REST)
        if resting:
            return
        if self._recent.is_recent(self._exposure_ended):
            self._too_slow(seat, self._exposure_ended)
        elif refusal and not is_kept:
            stage.notices.append(Refused(seat, refusal))

    def catch(self, action: Action) -> None:
        stage = self._stage
        if any(waiting.action == action for waiting in self._catches):
            return
        self._catches.append(_Waiting(action, stage.now()))
        if min(map(self._catch_at, self._catches)) <= stage.now():
            self._settle_catches()
        else:
            stage.notices.append(NotYet(action.seat, "grace"))

    def due(self) -> Iterator[Due]:
        if self._unanswered and not (self._cover and self._cover.face_down):
            yield Due(-inf, lambda: self.uno(self._unanswered.pop(0)))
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
        is_kept = self._kept.pop(seat, None) == game.hands[seat]
        if is_kept and waiting.action.verb == "play" and not game.refusal(shout):
            self._apply(shout, waiting.pressed_at)
        self._apply(waiting.action, waiting.pressed_at)

    def _too_slow(self, seat: int, moment: float) -> None:
        self._stage.notices.append(TooSlow(seat, self._stage.now() - moment))
