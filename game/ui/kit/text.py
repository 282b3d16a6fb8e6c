"""Text as pictures: one line fitted to a width, or a wrapped paragraph."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface

from game.words import Text

from .painter import Painter, Weight, blank, picture
from .theme import PAPER, Rgb

_LARGEST_SCALED = 30  # "larger text" leaves headings as they are
_SHRINKS_TO = 0.72
_LONGEST_LINE, _MOST_LINES = 300, 2000  # far beyond any window; more would only exhaust the memory
_HEBREW, _ARABIC = "\u0590-\u05ff", "\u0600-\u06ff"
_RIGHT_TO_LEFT = re.compile(f"([{_HEBREW}{_ARABIC}]+(?: +[{_HEBREW}{_ARABIC}]+)*)")


def glyphs(paint: Painter, text: str, size: float, colour: Rgb, weight: Weight) -> Surface:
    """A new picture of `text` at exactly `size`."""
    font = paint.font(weight, size)
    parts = [_render(font, run, colour) for run in _runs(font, _one_line(text) or " ")]
    if len(parts) == 1:
        return parts[0]
    line = blank((sum(part.width for part in parts), max(part.height for part in parts)), colour)
    left = 0
    for part in parts:
        left = line.blit(part, (left, 0)).right
    return line


def _runs(font: pygame.Font, text: str) -> Iterator[str]:
    """The font shapes one direction at a time. It is set for each run while that is in hand."""
    for index, run in enumerate(_RIGHT_TO_LEFT.split(text)):
        if index % 2:  # a Hebrew or Arabic name inside a sentence
            font.set_direction(pygame.DIRECTION_RTL)
            font.set_script("Hebr" if run[0] <= _HEBREW[-1] else "Arab")
            yield run
            font.set_direction(pygame.DIRECTION_LTR)
            font.set_script("Latn")
        elif run:
            yield run


def _width(font: pygame.Font, text: str) -> int:
    return sum(max(1, font.size(run)[0]) for run in _runs(font, text))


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
        while _width(paint.font(weight, fitted), text) > room and fitted > least:
            fitted *= 0.95
        text = _cut(paint.font(weight, fitted), text, room)
    return glyphs(paint, text, fitted, colour, weight)


def _cut(font: pygame.Font, text: str, room: int) -> str:
    if len(text) < 2 or _width(font, text) <= room:
        return text
    shorter = [text[:length].rstrip() + "…" for length in range(len(text))]
    return shorter[bisect(shorter, room, lo=1, key=lambda each: _width(font, each)) - 1]


@lru_cache(maxsize=256)
def _wrapped(
    paint: Painter, _edition: int, text: str, size: float, width: float, weight: Weight
) -> list[str]:
    font, lines = paint.font(weight, scaled(paint, size)), []
    for block in printable(text).split("\n")[:_MOST_LINES]:
        lines.append("")
        for word in block.split():
            longer = f"{lines[-1]} {word}".lstrip()
            fits = len(longer) <= _LONGEST_LINE and _width(font, longer) <= paint.px(width)
            if fits or not lines[-1]:
                lines[-1] = longer
            else:
                lines.append(word)
            if len(lines) > _MOST_LINES:
                return lines[:_MOST_LINES]
    return lines[:_MOST_LINES]


def wrap(
    paint: Painter, text: Text, size: float, width: float, weight: Weight = "Medium"
) -> list[str]:
    return _wrapped(paint, paint.edition, paint.say(text), size, width, weight)


def printable(text: str) -> str:
    """Without what the font library rejects or cannot measure."""
    return "".join(char for char in text if char.isprintable() or char == "\n")


def _one_line(text: str) -> str:
    text = printable(text).replace("\n", " ")
    return text if len(text) <= _LONGEST_LINE else text[: _LONGEST_LINE - 1] + "…"


def has_glyph(paint: Painter, char: str) -> bool:
    """A missing letter is drawn as nothing, or as the same box as one that no font has."""
    if char == " " or not char.isprintable():
        return char == " "
    font = paint.font("Medium", 40)
    drawn, missing = (_render(font, each, PAPER) for each in (char, "\uffff"))
    is_box = pygame.image.tobytes(drawn, "RGBA") == pygame.image.tobytes(missing, "RGBA")
    return bool(drawn.get_bounding_rect()) and not is_box
