"""The UNO key: shouts, catches, and the grace between them."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from game.host.deeds import Apply, Deeds, Due
from game.host.hands.cover import Cover
from game.host.notices import NotYet, Refused
from game.host.timing import REST
from game.rules import Action, Card, Round
from game.rules.questions import ends_exposure

from .recent import Press, Recent
from .timeline import Timeline


class _Catch(NamedTuple):
    press: Press
    target: int

    @property
    def action(self) -> Action:
        return Action(self.press.seat, "catch", target=self.target)


class Shouts:
    def __init__(self, game: Round, timeline: Timeline, recent: Recent, cover: Cover) -> None:
        self._game = game
        self._timeline = timeline
        self._recent = recent
        self._cover = cover
        self._catches: list[_Catch] = []  # queued behind a person's grace
        self._exposure_ended = -inf
        self._rests: dict[int, float] = {}
        # Early shouts, which would betray a playable card, with the hand that each is for.
        self._kept: dict[int, list[Card]] = {}
        self._unanswered: list[Press] = []  # made while a card lay face down

    def note(self, action: Action, pressed_at: float) -> None:
        """Call this just before `action` is applied."""
        if action.verb == "catch" or (action.verb == "uno" and action.seat in self._game.exposed):
            self._exposure_ended = pressed_at

    def press(self, press: Press) -> Deeds:
        game, seat = self._game, press.seat
        if self._cover.is_face_down and seat != game.thrower:
            self._unanswered.append(press)  # any answer would tell what the card has done
            return
        refusal = game.refusal(shout := Action(seat, "uno"))
        if is_kept := self._cover.hides(seat) and len(game.hands[seat]) == 2:
            self._kept[seat] = list(game.hands[seat])
        elif not refusal:
            yield Apply(shout, press.at)
            return
        is_resting = press.at < self._rests.get(seat, -inf)
        targets = [each.target for each in game.legal(seat) if each.verb == "catch"]
        if catches := [
            _Catch(press, each) for each in targets if each is not None and not is_resting
        ]:
            yield from self._catch(min(catches, key=self._is_queued))
            return
        self._rests[seat] = press.at + self._timeline.timing.race(REST)
        if is_resting:
            return
        if self._recent.is_recent(self._exposure_ended, press):
            yield press.lost_to(self._exposure_ended)
        elif refusal and not is_kept:
            yield Refused(seat, refusal)

    def with_move(self, move: Action, pressed_at: float) -> Deeds:
        """Make a kept shout, just before its card."""
        shout, game = Action(move.seat, "uno"), self._game
        is_kept = self._kept.pop(move.seat, None) == game.hands[move.seat]
        if is_kept and move.verb == "play" and not game.refusal(shout):
            yield Apply(shout, pressed_at)

    def settled_for(self, mover: int) -> float:
        """When no queued catch is left that a move by `mover` would spoil."""
        spoilt = (each for each in self._catches if ends_exposure(self._game, mover, each.target))
        return max(map(self._counts_at, spoilt), default=-inf)

    def due(self) -> Iterator[Due]:
        if self._unanswered and not self._cover.is_face_down:
            yield Due(-inf, self._answer)
        if self._catches and (at := min(map(self._counts_at, self._catches))) < inf:
            yield Due(at, partial(self._settle, at))

    def _answer(self) -> Deeds:
        return self.press(self._unanswered.pop(0)._replace(at=self._timeline.now()))

    def _is_queued(self, catch: _Catch) -> bool:
        return any(each.action == catch.action for each in self._catches)

    def _catch(self, catch: _Catch) -> Deeds:
        if self._is_queued(catch):
            return
        self._catches.append(catch)
        if min(map(self._counts_at, self._catches)) <= catch.press.at:
            yield from self._settle(catch.press.at)
        else:
            yield NotYet(catch.press.seat, "grace")

    def _counts_at(self, catch: _Catch) -> float:
        if catch.target not in self._game.exposed:
            return -inf
        # No card may change a hand under a face-down card, whose outcome is not shown yet.
        return inf if self._cover.is_face_down else self._timeline.grace_ends(catch.target)

    def _settle(self, moment: float) -> Deeds:
        for catch in [each for each in self._catches if self._counts_at(each) <= moment]:
            self._catches.remove(catch)
            if not self._game.refusal(catch.action):
                yield Apply(catch.action, catch.press.at)
            elif catch.press.at >= self._exposure_ended:
                yield catch.press.lost_to(self._exposure_ended)
