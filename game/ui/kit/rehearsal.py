"""Making the pictures of a page ahead, a few at a time, so that showing it costs no frame."""

from collections.abc import Iterator

from pygame import FRect

from .canvas import Canvas
from .layout import Group, Part
from .painter import PAGE, Painter


class Gradual(Part):
    """A part with too many pictures to make in one frame."""

    def strokes(self, canvas: Canvas) -> Iterator[None]:
        """Draw it, with a pause after each costly picture."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        for _ in self.strokes(canvas):
            pass


def rehearse(page: Part, paint: Painter) -> Iterator[None]:
    for part in page.walk():
        if not isinstance(part, Group):
            part.wanted_width(paint)  # loads its font and its glyphs
            yield
    page.place(paint, FRect((0, 0), PAGE))
    for part in page.walk():
        yield
        if isinstance(part, Gradual):
            yield from part.strokes(Canvas(paint))
        else:
            part.draw(Canvas(paint))
