"""Text as pictures: one line fitted to a width, or a wrapped paragraph."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from game.words import Text

from .painter import Painter, Weight, blank, picture
from .theme import Rgb

_LARGEST_SCALED = 30  # "larger text" leaves headings as they are
_SHRINKS_TO = 0.72
_HEBREW, _ARABIC = "\u0590-\u05ff", "\u0600-\u06ff"
_RIGHT_TO_LEFT = re.compile(f"([{_HEBREW}{_ARABIC}]+(?: +[{_HEBREW}{_ARABIC}]+)*)")


def glyphs(paint: Painter, text: str, size: float, colour: Rgb, weight: Weight) -> Surface:
    """A new picture of `text` at exactly `size`."""
    font = paint.font(weight, size)
    runs = _RIGHT_TO_LEFT.split(text)
    if len(runs) == 1:
        return font.render(text or " ", True, colour)
    # Names may be Hebrew or Arabic inside an English sentence, and the font shapes one run.
    parts = [_run(font, run, colour, backwards=i % 2 == 1) for i, run in enumerate(runs) if run]
    line = blank((sum(part.width for part in parts), max(part.height for part in parts)), colour)
    left = 0
    for part in parts:
        left = line.blit(part, (left, 0)).right
    return line


def _run(font: pygame.Font, run: str, colour: Rgb, *, backwards: bool) -> Surface:
    if not backwards:
        return font.render(run, True, colour)
    font.set_direction(pygame.DIRECTION_RTL)
    font.set_script("Hebr" if run[0] <= _HEBREW[-1] else "Arab")
    image = font.render(run, True, colour)
    font.set_direction(pygame.DIRECTION_LTR)
    font.set_script("Latn")
    return image


def scaled(paint: Painter, size: float) -> float:
    return max(size, min(size * paint.theme.text_scale, _LARGEST_SCALED))


@picture
def line(
    paint: Painter, text: str, size: float, colour: Rgb, weight: Weight, width: float | None
) -> Surface:
    """One line. To fit `width` it shrinks a little, and after that it is cut short."""
    text = printable(text)
    fitted = scaled(paint, size)
    if width is not None:
        room = paint.px(width)
        while paint.font(weight, fitted).size(text)[0] > room and fitted > size * _SHRINKS_TO:
            fitted *= 0.95
        font = paint.font(weight, fitted)
        while len(text) > 1 and font.size(text)[0] > room:
            text = text[:-2].rstrip() + "…"
    return glyphs(paint, text, fitted, colour, weight)


@lru_cache(maxsize=256)
def _wrapped(
    paint: Painter, _edition: int, text: str, size: float, width: float, weight: Weight
) -> list[str]:
    font, lines = paint.font(weight, scaled(paint, size)), []
    for block in printable(text).split("\n"):
        lines.append("")
        for word in block.split():
            longer = f"{lines[-1]} {word}".lstrip()
            if lines[-1] and font.size(longer)[0] > paint.px(width):
                lines.append(word)
            else:
                lines[-1] = longer
    return lines


def wrap(
    paint: Painter, text: Text, size: float, width: float, weight: Weight = "Medium"
) -> list[str]:
    return _wrapped(paint, paint.edition, paint.say(text), size, width, weight)


def printable(text: str) -> str:
    """Without what the font library rejects or cannot measure."""
    return "".join(char for char in text if char.isprintable() or char == "\n")


def has_glyph(paint: Painter, char: str) -> bool:
    """A missing letter is drawn as the same box as one that no font has."""
    if char == " " or not char.isprintable():
        return char == " "
    font = paint.font("Medium", 40)
    drawn, missing = (font.render(each, True, "white") for each in (char, "\uffff"))
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")
