"""Text as pictures: how much room it needs, and how it is set in the room that it gets."""

from bisect import bisect
from collections.abc import Callable
from contextlib import nullcontext
from functools import lru_cache, partial
from itertools import accumulate
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface

from game.words import Text
from game.words.letters import END_ISOLATE, ISOLATE, JOINERS, clusters, is_picture, shortened
from game.words.scripts import Run, runs, unbreakable

from .painter import Painter, Weight, picture
from .shapes import blank
from .theme import Point, Rgb

LEGIBLE = 15  # the size below which text is cut short, and not shrunk any more
_LOOSE, _TIGHT = 1.35, 1.25  # from one line to the next, in sizes
_LARGEST_SCALED = 30  # "larger text" leaves headings as they are
_SHRINKS_TO = 0.72
_LONGEST_LINE, _MOST_LINES = 300, 2000  # far beyond any window; more would only exhaust the memory
_UNSEEN = f"\n\u00a0\u202f\u3000{JOINERS}{ISOLATE}{END_ISOLATE}"  # and yet part of the text


def glyphs(paint: Painter, text: str, size: float, colour: Rgb, weight: Weight) -> Surface:
    """A new picture of `text` at exactly `size`. Only stacked marks make it taller than usual."""
    typeface = paint.fonts.typeface(weight)
    found = runs(paint.fonts, _one_line(text) or " ", weight)
    if len(found) == 1 and found[0].file is typeface:
        return _render(_font(paint, found[0], size), found[0].text, colour)
    usual, parts = paint.font(typeface, paint.px(size)), []
    for run in found:
        font = _font(paint, run, size)
        parts.append((_render(font, run.text, colour), usual.get_ascent() - font.get_ascent()))
    whole = pygame.Rect(0, 0, 1, usual.get_height())
    whole.unionall_ip(
        [ink.move(0, top) for part, top in parts if (ink := part.get_bounding_rect())]
    )
    line, left = blank((max(1, sum(part.width for part, _ in parts)), whole.height), colour), 0
    for part, top in parts:
        line.blit(part, (left, top - whole.top))
        left += part.width
    return line


def _font(paint: Painter, run: Run, size: float) -> pygame.Font:
    """Set up for this run, until the next call."""
    font = paint.font(run.file, paint.px(size))
    font.set_script(run.script)
    font.set_direction(pygame.DIRECTION_RTL if run.is_reversed else pygame.DIRECTION_LTR)
    return font


def _width(paint: Painter, weight: Weight, size: float, text: str) -> int:
    found = runs(paint.fonts, text, weight)
    return sum(max(1, _font(paint, run, size).size(run.text)[0]) for run in found)


def _render(font: pygame.Font, run: str, colour: Rgb) -> Surface:
    """The font library refuses text without width, such as the mark that follows an emoji."""
    if not font.size(run)[0]:
        return blank((1, font.get_height()), colour)
    return font.render(run, True, colour)


def scaled(paint: Painter, size: float) -> float:
    return max(size, min(size * paint.theme.text_scale, _LARGEST_SCALED))


@picture
def line(
    paint: Painter,
    text: str,
    size: float,
    colour: Rgb,
    weight: Weight,
    width: float | None,
    *,
    shrinks: bool = True,
) -> Surface:
    """One line. To fit `width` it shrinks a little, and after that it is cut short."""
    text = _one_line(text)
    fitted = scaled(paint, size)
    if width is not None:
        room = paint.px(width)
        least = size * _SHRINKS_TO if shrinks else fitted
        while _width(paint, weight, fitted, text) > room and fitted > least:
            fitted *= 0.95
        text = _cut(text, room, partial(_width, paint, weight, fitted))
    return glyphs(paint, text, fitted, colour, weight)


def _cut(text: str, room: int, width: Callable[[str], int]) -> str:
    if len(text) < 2 or width(text) <= room:
        return text
    shorter = [start.rstrip() + "…" for start in accumulate(clusters(text)[:-1], initial="")]
    return shorter[bisect(shorter, room, lo=1, key=width) - 1]


@lru_cache(maxsize=256)
def _wrapped(
    paint: Painter, _edition: int, text: str, size: float, width: float, weight: Weight
) -> list[str]:
    measure, lines = partial(_width, paint, weight, scaled(paint, size)), []
    room = paint.px(width)
    for block in printable(text).split("\n")[:_MOST_LINES]:
        lines.append("")
        for piece in unbreakable(block):
            longer = (lines[-1] + piece).lstrip(" ")
            fits = len(longer) <= _LONGEST_LINE and measure(longer) <= room
            if fits or not lines[-1]:
                lines[-1] = longer
            else:
                lines.append(piece.lstrip(" "))
            if len(lines) > _MOST_LINES:
                return lines[:_MOST_LINES]
    return lines[:_MOST_LINES]


def wrap(
    paint: Painter, text: Text, size: float, width: float, weight: Weight = "Medium"
) -> list[str]:
    return _wrapped(paint, paint.edition, paint.say(text), size, width, weight)


def printable(text: str) -> str:
    """Without what the font library rejects or cannot measure."""
    if text.isprintable():
        return text
    return "".join(
        char for char in text if char.isprintable() or char in _UNSEEN or is_picture(char)
    )


def _one_line(text: str) -> str:
    text = printable(text).replace("\n", " ")
    return text if len(text) <= _LONGEST_LINE else shortened(text, _LONGEST_LINE - 1) + "…"


class Fit(NamedTuple):
    lines: list[str]
    size: float
    pitch: float


def text_width(paint: Painter, text: Text, size: float, weight: Weight = "Medium") -> float:
    """On one line."""
    return _line_width(paint, paint.edition, paint.say(text), size, weight) / paint.scale


@lru_cache(maxsize=512)
def _line_width(paint: Painter, _edition: int, text: str, size: float, weight: Weight) -> int:
    with nullcontext() if text.isascii() else paint.slow_work():  # a font may have to be opened
        return max(1, _width(paint, weight, scaled(paint, size), _one_line(text) or " "))


def text_height(paint: Painter, text: Text, size: float, weight: Weight, width: float) -> float:
    """Wrapped to `width`."""
    return ceil(len(_lines(paint, paint.say(text), size, weight, width)) * pitch(paint, size))


def pitch(paint: Painter, size: float) -> float:
    return scaled(paint, size) * _LOOSE


def fit(paint: Painter, text: Text, size: float, weight: Weight, room: Point) -> Fit:
    """Text that is too long for `room` wraps, then shrinks, and only then is cut short."""
    return _fit(paint, paint.edition, paint.say(text), size, weight, room)


@lru_cache(maxsize=512)
def _fit(paint: Painter, _edition: int, text: str, size: float, weight: Weight, room: Point) -> Fit:
    width, height = room
    while True:
        lines = _lines(paint, text, size, weight, width)
        most = max(1, int(height / (scaled(paint, size) * _TIGHT)))
        fits = len(lines) <= most and all(
            is_within(paint, each, size, weight, width) for each in lines
        )
        if fits or scaled(paint, size - 1) < LEGIBLE:
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])][: len(lines)]
            return Fit(lines, size, min(pitch(paint, size), height / len(lines)))
        size -= 1


def _lines(paint: Painter, text: str, size: float, weight: Weight, width: float) -> list[str]:
    if "\n" not in text and is_within(paint, text, size, weight, width):
        return [text]
    return wrap(paint, text, size, width, weight)


def is_within(paint: Painter, text: str, size: float, weight: Weight, width: float) -> bool:
    return paint.px(text_width(paint, text, size, weight)) <= paint.px(width)
