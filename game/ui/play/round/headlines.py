"""The news that stays, as cards with the doer's face. They hide nothing of the play."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.room.screen import Headline
from game.ui.kit.drawing import ALARM, INK, MINT, PAPER, Canvas
from game.ui.table.faces import portrait
from game.ui.table.layout import Layout
from game.ui.table.plates import Plate

_FILLS = {"plain": PAPER, "good": MINT, "bad": ALARM}
_HEIGHT, _TALLEST, _GAP = 172, 84, 4


def draw_headlines(
    canvas: Canvas, news: Sequence[Headline], plates: Sequence[Plate], layout: Layout
) -> None:
    """The newest at the top."""
    if not news:
        return
    room = headline_area(layout)
    height = min(_TALLEST, (room.height + _GAP) // len(news) - _GAP)
    top = room.bottom + _GAP - len(news) * (height + _GAP)
    for place, (text, by, tone) in enumerate(news):
        rect = FRect(room.left, top + place * (height + _GAP), room.width, height)
        canvas.box(rect, _FILLS[tone], min(18, height / 3), INK, 2)
        words = rect.inflate(-20, -4)
        if by is not None:
            size = min(56, height * 0.7)
            face = portrait(canvas.paint, by, size, plates[by].face)
            canvas.put(face, (words.left + size / 2 - 2, rect.centery))
            words = FRect(words.left + size + 6, words.top, words.width - size - 6, words.height)
        canvas.write(text, words, 19, INK, "Bold")


@lru_cache(maxsize=1)
def headline_area(layout: Layout) -> FRect:
    """Beyond the piles and the colour, clear of plates and racks, and of heads if it can be."""
    x, y = layout.centre
    spots = [
        FRect(x + across, y - 60 + down, width, _HEIGHT)
        for across, width in ((340, 380), (330, 290), (-620, 290))
        for down in (0, 16, 40, 60)
    ]
    taken = [*layout.plates.values(), *layout.trays.values(), layout.turn]
    heads = [each.head for each in layout.stations.values()]
    return min(spots, key=lambda spot: (_covered(spot, taken), _covered(spot, heads)))


def _covered(spot: FRect, others: Sequence[FRect]) -> float:
    return sum(both.width * both.height for both in map(spot.clip, others))
