"""Explains each unfamiliar card once, beside the piles. It takes no input, and nothing waits."""

from pygame import FRect

from game.live.sight import Sight
from game.records.met import faces_met, remember_meeting
from game.ui.kit.drawing import GOLD, Canvas
from game.ui.table import art
from game.ui.table.layout import Layout
from game.words.play.introductions import UNFAMILIAR, Fan, Introduction, introductions

from .headlines import headline_area

_READING = 8000
_SIZE, _CARD, _ARROW = (304, 184), 52, 44
_WIDEST_FAN = 170


class Introducer:
    def __init__(self) -> None:
        self._met = faces_met()  # or waiting
        self._waiting: list[Introduction] = []
        self._read = self._then = 0.0
        self.showing: Introduction | None = None

    def notice(self, sight: Sight) -> None:
        """Only of cards that all who look at this screen may see. One just played comes next."""
        view = sight.view
        own = view.hands.get(sight.alone, ()) if sight.alone is not None and sight.is_shown else ()
        for cards, place in (([view.top], 1), (own, len(UNFAMILIAR))):
            new = introductions((card for card in cards if card.face not in self._met), view)
            self._waiting[place:place] = new
            self._met.update(each.face for each in new)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def update(self, now: float, *, has_room: bool) -> bool:
        """Returns whether the picture changes. A card is met once it has had its whole time."""
        before = self.showing
        self._read += (now - self._then) * (before is not None)
        if self._read >= _READING:
            remember_meeting(self._waiting.pop(0).face)
            self._read = 0
        self._then, self.showing = now, self._waiting[0] if has_room and self._waiting else None
        return self.showing is not before

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if not (shown := self.showing):
            return
        rect = area(layout)
        canvas.box(rect, canvas.theme.panel, 18, GOLD, 2)
        left, right = _width(shown.left), _width(shown.right)
        x, y = rect.centerx - (left + _ARROW + right) / 2, rect.top + 50
        _draw_fan(canvas, shown.left, x, y)
        canvas.put(art.arrow(canvas.paint, shown.arrow, 30, GOLD), (x + left + _ARROW / 2, y))
        _draw_fan(canvas, shown.right, x + left + _ARROW, y)
        words = FRect(rect.left + 10, rect.top + 92, rect.width - 20, rect.height - 98)
        canvas.write(shown.text, words, 19, anchor="centre")


def area(layout: Layout) -> FRect:
    """A spot clear of plates and racks, and of the news and heads if it can be."""
    x, y = layout.centre
    beside = FRect((0, 0), _SIZE).move_to(midright=(layout.piles.left - 4, y + 24))
    far = beside.move_to(left=x + 456)
    spots = [far, far.move(0, 50), far.move(0, 90), beside, beside.move(0, -32), far.move(0, 186)]
    taken = [*layout.plates.values(), *layout.trays.values()]
    heads = [each.head for each in layout.stations.values()]
    shunned = taken, [headline_area(layout)], heads
    return min(spots, key=lambda spot: [spot.collidelist(each) >= 0 for each in shunned])


def _width(fan: Fan) -> float:
    return min(_WIDEST_FAN, _CARD + (_CARD * 0.8 if fan[0] else 20) * (len(fan) - 1))


def _draw_fan(canvas: Canvas, fan: Fan, left: float, y: float) -> None:
    step = (_width(fan) - _CARD) / max(1, len(fan) - 1)
    for place, card in enumerate(fan):
        image = art.face(canvas.paint, card, _CARD) if card else art.back(canvas.paint, _CARD)
        canvas.put(image, (left + _CARD / 2 + step * place, y))
