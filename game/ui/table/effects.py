"""Flourishes that come and go: words that pop up, stamps, sparks and confetti."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import sin
from random import Random

import pygame
from pygame import Surface, Vector2

from game.rules import COLOURS
from game.rules.cards import SKIP
from game.ui.kit.drawing import Canvas, ease_in_out, ease_out, fade, glyphs, lerp, overshoot
from game.ui.kit.drawing.painter import URGENT, Painter, picture
from game.ui.kit.drawing.shapes import box, rounded, stamp
from game.ui.kit.drawing.theme import ALARM, INK, PAPER, Point, Rgb
from game.words import Text

from . import art

Draw = Callable[[Canvas, float], None]  # given how far along the effect is, from 0 to 1


@dataclass(frozen=True, slots=True)
class _Running:
    draw: Draw
    start: float
    duration: float
    slot: object = None
    beneath: bool = False


class Effects:
    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._running: list[_Running] = []

    def add(
        self,
        draw: Draw,
        start: float,
        duration: float,
        slot: object = None,
        *,
        beneath: bool = False,
    ) -> None:
        """An effect replaces the one before it in the same `slot`, if it has one."""
        if slot is not None:
            self.cancel(slot)
        self._running.append(_Running(draw, start, duration, slot, beneath))

    def flourish(
        self,
        draw: Draw,
        start: float,
        duration: float,
        slot: object = None,
        *,
        beneath: bool = True,
    ) -> None:
        """An effect that is only motion. Beneath the cards, it hides nothing from a racer."""
        if not self._paint.theme.still:
            self.add(draw, start, duration, slot, beneath=beneath)

    def cancel(self, slot: object) -> None:
        self._running = [each for each in self._running if each.slot != slot]

    def update(self, now: float) -> bool:
        self._running = [each for each in self._running if now < each.start + each.duration]
        return bool(self._running)

    def draw(self, canvas: Canvas, now: float, *, beneath: bool) -> None:
        for each in self._running:
            if each.beneath == beneath and each.start <= now < each.start + each.duration:
                draw = partial(each.draw, canvas, (now - each.start) / each.duration)
                canvas.paint.if_there_is_time(draw, URGENT)


@picture
def badge(paint: Painter, text: str, size: float, fill: Rgb) -> Surface:
    letters = glyphs(paint, text, size, INK, "Black")
    height = paint.px(size * 1.65)
    image = rounded(paint, letters.width + paint.px(size * 1.1), height, height, fill)
    stamp(image, letters, (image.width / 2, image.height / 2))
    return image


@picture
def _skip_stamp(paint: Painter) -> Surface:
    image = box(paint, (78, 78), 39, art.PALETTE["r"], PAPER, 3).copy()
    stamp(image, art.symbol(paint, SKIP, 62, PAPER), (image.width / 2, image.height / 2))
    return image


def zoomed(canvas: Canvas, image: Surface, zoom: float) -> Surface:
    if abs(zoom - 1) < 0.02 or canvas.theme.still:
        return image
    return pygame.transform.scale_by(image, max(0.1, zoom))


def callout(text: Text, at: Point, size: float, fill: Rgb) -> Draw:
    """A word that pops up around `at`, and stays inside the window."""

    def draw(canvas: Canvas, share: float) -> None:
        image = badge(canvas.paint, canvas.paint.say(text), size, fill)
        half = image.width / canvas.paint.scale / 2
        x = min(max(at[0], half + 8), canvas.paint.size[0] - half - 8)
        image = zoomed(canvas, image, lerp(0.5, 1, overshoot(min(1, share * 6))))
        canvas.put(image, (x, at[1]), alpha=fade(share, 0, 0.12))

    return draw


def skip_stamp(at: Point) -> Draw:
    def draw(canvas: Canvas, share: float) -> None:
        image = zoomed(canvas, _skip_stamp(canvas.paint), lerp(2.2, 1, min(1, share * 9)))
        canvas.put(image, at, alpha=fade(share, 0.06))

    return draw


def travelling(text: str, size: float, start: Point, end: Point, bend: Point | None = None) -> Draw:
    """A debt on its way. One that curves towards `bend` has a tail."""
    middle = Vector2(bend or Vector2(start).lerp(end, 0.5))

    def spot(share: float) -> Point:
        along = ease_in_out(max(0, share))
        at = Vector2(start).lerp(middle, along).lerp(middle.lerp(end, along), along)
        return at.x, at.y

    def draw(canvas: Canvas, share: float) -> None:
        for dot in range(8, 34, 3) if bend else ():
            canvas.put(box(canvas.paint, (dot, dot), dot, ALARM), spot(share - (36 - dot) / 90))
        canvas.put(badge(canvas.paint, text, size, ALARM), spot(share))

    return draw


def trail(start: Point, end: Point, colour: Rgb) -> Draw:
    """A streak that runs from `start` to `end`, and thins out."""

    def draw(canvas: Canvas, share: float) -> None:
        head, tail = ease_out(min(1, share * 2.4)), share**2
        for step in range(1, 21):
            at = Vector2(start).lerp(end, lerp(tail, head, step / 20))
            size = 8 + 10 * round(step * (1 - share) / 5)
            canvas.put(box(canvas.paint, (size, size), size, colour), (at.x, at.y))

    return draw


def burst(at: Point, reach: float, count: int = 16) -> Draw:
    """The four shapes flying outwards."""

    def draw(canvas: Canvas, share: float) -> None:
        for index in range(count):
            far = reach * (0.45 + (0.55 - 0.15 * (index % 3)) * ease_out(share))
            spot = Vector2(far, 0).rotate(360 * index / count + 11) + at
            image = art.shape(canvas.paint, COLOURS[index % 4], 20 + 6 * (index % 3))
            canvas.put(image, (spot.x, spot.y), alpha=fade(share, 0, 0.5))

    return draw


def confetti(size: Point, count: int = 70) -> Draw:
    dice = Random(count)
    pieces = [(dice.random(), dice.random(), dice.uniform(1.3, 1.9)) for _ in range(count)]

    def draw(canvas: Canvas, share: float) -> None:
        for index, (across, late, speed) in enumerate(pieces):
            x = across * size[0] + 28 * sin(share * 9 + index)
            y = (share * speed * 1.3 - late * 0.65) * size[1] - 20
            if -20 < y < size[1] + 20:
                image = art.shape(canvas.paint, COLOURS[index % 4], 16 + 5 * (index % 3))
                canvas.put(image, (x, y))

    return draw
