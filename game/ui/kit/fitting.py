"""How much room a text needs, and how it is set in the room that it gets."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.words import Text

from .painter import Painter, Weight
from .text import line, scaled, wrap
from .theme import PAPER, Point

LEGIBLE = 15  # the size below which text is cut short, and not shrunk any more
_LOOSE, _TIGHT = 1.35, 1.25  # from one line to the next, in sizes


class Fit(NamedTuple):
    lines: list[str]
    size: float
    pitch: float


def text_width(paint: Painter, text: Text, size: float, weight: Weight = "Medium") -> float:
    """On one line."""
    return line(paint, paint.say(text), size, PAPER, weight, None).width / paint.scale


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
            _is_within(paint, each, size, weight, width) for each in lines
        )
        if fits or scaled(paint, size - 1) < LEGIBLE:
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])][: len(lines)]
            return Fit(lines, size, min(pitch(paint, size), height / len(lines)))
        size -= 1


def _lines(paint: Painter, text: str, size: float, weight: Weight, width: float) -> list[str]:
    if "\n" not in text and _is_within(paint, text, size, weight, width):
        return [text]
    return wrap(paint, text, size, width, weight)


def _is_within(paint: Painter, text: str, size: float, weight: Weight, width: float) -> bool:
    return paint.px(text_width(paint, text, size, weight)) <= paint.px(width)
