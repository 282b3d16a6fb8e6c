"""Progress over time, the curves that shape it, and the curtain that changes a whole window."""

from collections.abc import Iterator, Sequence
from itertools import compress

from pygame import Surface

from .canvas import Canvas
from .painter import Painter, picture
from .shapes import blank


def progress(now: float, start: float, duration: float) -> float:
    if now >= start + duration:
        return 1.0
    return max(0.0, (now - start) / duration) if duration else 0.0


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def fade(share: float, rise: float = 0.1, fall: float = 0.2) -> float:
    """In over the first `rise`, and out over the last `fall`."""
    return max(0.0, min(1.0, share / rise if rise else 1.0, (1 - share) / fall))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


_STRIPS = 44
_VEIL = 204  # its opacity
_SOFT = 4  # strips in each blurred edge of the curtain


def _edges(height: int, number: int, count: int) -> tuple[int, int]:
    return height * number // count, height * (number + 1) // count


@picture  # a frame is redrawn where its pictures are not the very same as before
def _strip(_: Painter, image: Surface, number: int, count: int) -> Surface:
    top, end = _edges(image.height, number, count)
    return image.subsurface(0, top, image.width, end - top)


def _put(canvas: Canvas, strip: Surface, alpha: float = 1) -> None:
    canvas.items.append((strip, 0, strip.get_offset()[1], round(255 * alpha)))


def draw_strips(canvas: Canvas, image: Surface, shown: Sequence[bool]) -> None:
    """A picture of the window's size, cut from top to bottom into as many as `shown` has."""
    for number in compress(range(len(shown)), shown):
        _put(canvas, _strip(canvas.paint, image, number, len(shown)))


def _from_the_middle(share: float) -> Iterator[tuple[int, float]]:
    """Each strip, and how far a change has got with it that spreads from the middle outwards."""
    edge = share * (_STRIPS / 2 + _SOFT)
    for number in range(_STRIPS):
        out = abs(number + 0.5 - _STRIPS / 2) + 0.5
        yield number, min(1, max(0, round(edge + 1 - out) / (_SOFT + 1)))


def draw_curtain(canvas: Canvas, cloth: Surface, opened: float) -> None:
    for number, gone in _from_the_middle(opened):
        if gone < 1:
            _put(canvas, _strip(canvas.paint, cloth, number, _STRIPS), 1 - gone)


@picture
def _gauze(paint: Painter, height: int, opacity: int) -> Surface:
    """Clear pixels blend three times as fast as a whole picture that is made faint."""
    strip = blank((paint.pixels[0], height))
    strip.fill((*paint.theme.ground, opacity))
    return strip


def draw_veil(canvas: Canvas, spread: float) -> None:
    """Dims all that has been drawn."""
    for number, thickness in _from_the_middle(spread):
        top, end = _edges(canvas.paint.pixels[1], number, _STRIPS)
        if thickness:
            strip = _gauze(canvas.paint, end - top, round(_VEIL * thickness))
            canvas.items.append((strip, 0, top, 255))
