"""The faces at the table: how each feels, where it looks, and how it moves.

They know only what everybody knows, so no face gives a card away.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf, pi, sin
from random import Random
from typing import NamedTuple

from game.animals import Animal, Reaction
from game.rules import View
from game.rules.questions import danger, debtors
from game.ui.kit.drawing import Canvas, Lag, Point, Retained, ease_out

from .characters import figure as layers
from .characters.figure import Figure
from .characters.moods import BLINK, Gaze, Mood
from .layout import Layout
from .reactions import LASTS, draw_reaction

Motion = Callable[[float], Point]  # of a head, in its own units, given how far along it is
_GLANCE = 700  # at a card that has been played
_RIPPLE = 22  # one head turns after the other


def nod(share: float) -> Point:
    return 0, 8 * sin(pi * share)


def lunge(share: float) -> Point:
    return 0, 26 * sin(pi * min(1, share * 2.5))


def flinch(share: float) -> Point:
    return 14 * sin(share * 9 * pi) * (1 - share) ** 2, 12 * (1 - share) ** 2


def chuckle(share: float) -> Point:
    return 0, -7 * abs(sin(share * 5 * pi)) * (1 - share)


def bounce(share: float) -> Point:
    return 0, -17 * abs(sin(share * 4 * pi))


def slump(share: float) -> Point:
    return 7 * sin(share * 4 * pi) * (1 - share), 8 * ease_out(share)


class _Feeling(NamedTuple):
    mood: Mood | None  # None keeps the one that it has
    motion: Motion | None
    start: float
    duration: float


class Figures:
    def __init__(self, animals: Sequence[Animal]) -> None:
        self.animals = animals
        self.ends_at = inf  # when the round is seen to be won
        self._feelings: list[list[_Feeling]] = [[] for _ in animals]
        self._pulled: dict[int, tuple[Reaction, float]] = {}  # by people, and when
        self._moods = [Mood.CALM for _ in animals]
        self._winners: tuple[int | None, ...] = ()
        self._watched: list[tuple[float, int | None]] = [(-inf, None)]  # a seat, or the pile
        self._played_at = -inf
        self._retained = Retained(Lag.FOR_NEW_PICTURES)
        self._blinking: int | None = None

    def react(
        self, seat: int, mood: Mood | None, motion: Motion | None, start: float, duration: float
    ) -> None:
        self._feelings[seat].append(_Feeling(mood, motion, start, duration))

    def pull(self, seat: int, reaction: Reaction, now: float) -> None:
        self._pulled[seat] = reaction, now

    def reaction(self, seat: int, now: float) -> Reaction | None:
        reaction, since = self._pulled.get(seat, (None, -inf))
        return reaction if now < since + LASTS else None

    def watch_the_pile(self, start: float) -> None:
        self._played_at = start
        self._watched = [*(each for each in self._watched if each[0] < start), (start, None)]

    def follow(self, view: View, now: float) -> None:
        if view.winner is not None:
            placed = set(view.left) - view.knocked_out
            self._winners = (view.winner, view.partner(view.winner), *placed)
            self.ends_at = -inf if self.ends_at == inf else self.ends_at
        else:
            self._moods = [_standing_mood(view, seat) for seat in range(view.seats)]
        if self._watched[-1][1] != view.turn:
            turns_at = max(now, self._played_at + _GLANCE)
            self._watched = [*self._watched[-3:], (turns_at, view.turn)]

    def mood(self, seat: int, now: float) -> Mood:
        if now >= self.ends_at:
            return Mood.HAPPY if seat in self._winners else Mood.BEATEN
        for each in reversed(self._feelings[seat]):
            if each.mood and each.start <= now:
                return each.mood
        return self._moods[seat]

    def gaze(self, seat: int, layout: Layout, now: float) -> Gaze:
        then = now - _RIPPLE * seat
        watched = next((each for at, each in reversed(self._watched) if at <= then), None)
        return gaze_at(watched, seat, layout)

    def update(self, now: float) -> bool:
        """Returns whether any face is still changing."""
        for feelings in filter(None, self._feelings):
            feelings[:] = [each for each in feelings if now < each.start + each.duration]
        turning = now < self._watched[-1][0] + _RIPPLE * len(self.animals)
        self._pulled = {
            seat: each for seat, each in self._pulled.items() if self.reaction(seat, now)
        }
        return turning or any(self._feelings) or bool(self._pulled)

    def _blinker(self, now: float) -> int | None:
        """One seat blinks at a time, so that a waiting table draws little."""
        seats = len(self.animals)
        slot, into = divmod(now, max(1100, 4400 / seats))
        seat, late = _blink(int(slot), seats)
        return seat if late <= into < late + BLINK else None

    def blinks(self, now: float) -> bool:
        """Whether any eyes have shut or opened since they were drawn."""
        return self._blinker(now) != self._blinking

    def draw(self, canvas: Canvas, layout: Layout, now: float) -> None:
        self._blinking = self._blinker(now)
        for seat in layout.stations:
            if seat not in self._pulled:
                self._draw_head(canvas, seat, layout, now)
        for seat, (reaction, since) in self._pulled.items():
            figure, share = layout.stations[seat].figure, min(1, (now - since) / LASTS)
            draw_reaction(canvas, self.animals[seat], figure, reaction, share)

    def _draw_head(self, canvas: Canvas, seat: int, layout: Layout, now: float) -> None:
        station, still = layout.stations[seat], canvas.theme.still
        figure, mood = station.figure, self.mood(seat, now)
        for each in () if still else self._feelings[seat]:
            if each.motion and each.start <= now:
                shift = each.motion(min(1, (now - each.start) / each.duration))
                figure = Figure(*figure.at(*shift), figure.scale)
        gaze = None if seat == self._blinking and not still else self.gaze(seat, layout, now)

        def draw() -> None:
            canvas.put(*layers.face(canvas.paint, self.animals[seat], figure, mood))
            canvas.put(*layers.eyes(canvas.paint, self.animals[seat], figure, mood, gaze))

        self._retained.draw(canvas, seat, (figure, mood, gaze), draw)


@lru_cache(maxsize=128)
def gaze_at(watched: int | None, seat: int, layout: Layout) -> Gaze:
    """How `seat` looks at a seat, or at the pile."""
    if watched == seat:
        return (1, 0) if layout.stations[seat].is_near else (0, 1)  # its own cards
    own = layout.stations[seat].figure
    x, y = layout.centre if watched is None else layout.stations[watched].figure[:2]
    across, down = x - own.x, y - own.y
    return _way(across, down), _way(down, across)


def _standing_mood(view: View, seat: int) -> Mood:
    if seat in view.left:
        return Mood.BEATEN if seat in view.knocked_out else Mood.CALM
    if seat in debtors(view) or danger(view, seat, view.counts[seat]):
        return Mood.NERVOUS
    own_side = (seat, view.partner(seat))
    nearly_out = [each for each, count in enumerate(view.counts) if count == 1]
    if any(each in own_side for each in nearly_out):
        return Mood.SMUG
    return Mood.NERVOUS if nearly_out else Mood.CALM


def _way(along: float, other: float) -> int:
    return 0 if abs(along) < abs(other) * 0.4 else 1 if along > 0 else -1


@lru_cache(maxsize=4)
def _blink(slot: int, seats: int) -> tuple[int, float]:
    """Who blinks in this stretch of time, and how far into it."""
    dice = Random(slot)
    return dice.randrange(seats), dice.uniform(0, 900)
