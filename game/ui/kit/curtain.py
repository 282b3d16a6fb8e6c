"""Changes of the whole window, made a strip at a time so that no one frame has to draw it all."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, pairwise

from pygame import Surface

from .canvas import Canvas

_STRIPS = 44
_SOFT = 5  # strips in each blurred edge of the curtain


@lru_cache(maxsize=2)  # a frame is redrawn where its pictures are not the very same as before
def _strips(image: Surface, count: int) -> list[Surface]:
    edges = [image.height * number // count for number in range(count + 1)]
    return [image.subsurface(0, top, image.width, end - top) for top, end in pairwise(edges)]


def _put(canvas: Canvas, strip: Surface, alpha: float = 1) -> None:
    canvas.items.append((strip, 0, strip.get_offset()[1], round(255 * alpha)))


def draw_strips(canvas: Canvas, image: Surface, shown: Sequence[bool]) -> None:
    """A picture of the window's size, cut from top to bottom into as many as `shown` has."""
    for strip in compress(_strips(image, len(shown)), shown):
        _put(canvas, strip)


def draw_curtain(canvas: Canvas, cloth: Surface, opened: float) -> None:
    """It parts from the middle of the window, as `opened` goes from 0 to 1."""
    edge = opened * (_STRIPS / 2 + _SOFT)
    for number, strip in enumerate(_strips(cloth, _STRIPS)):
        out = abs(number + 0.5 - _STRIPS / 2) + 0.5
        if (alpha := min(1, (out + _SOFT - edge) / (_SOFT + 1))) > 0:
            _put(canvas, strip, alpha)
