"""Explains each unfamiliar card once, beside the piles. It takes no input, and nothing waits."""

from functools import lru_cache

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
_NARROW_ARROW = 54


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

    def is_beside_the_piles(self, layout: Layout) -> bool:
        return bool(self.showing) and 0 < layout.piles.left - area(layout).right < 2 * _NARROW_ARROW

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if not (shown := self.showing):
            return
        rect = area(layout)
        canvas.box(rect, canvas.theme.panel, 18, GOLD, 2)
        left, right = _width(shown.left), _width(shown.right)
        if (excess := left + _ARROW + right + 16 - rect.width) > 0:
            left, right = (left - excess, right) if left > right else (left, right - excess)
        x, y = rect.centerx - (left + _ARROW + right) / 2, rect.top + 50
        _draw_fan(canvas, shown.left, x, y, left)
        canvas.put(art.arrow(canvas.paint, shown.arrow, 30, GOLD), (x + left + _ARROW / 2, y))
        _draw_fan(canvas, shown.right, x + left + _ARROW, y, right)
        words = FRect(rect.left + 10, rect.top + 92, rect.width - 20, rect.height - 98)
        canvas.write(shown.text, words, 19, anchor="centre")


@lru_cache(maxsize=1)
def area(layout: Layout) -> FRect:
    """Clear of every seat and the news if it can be, and otherwise beside a narrowed arrow."""
    x, y = layout.centre
    far = FRect((0, 0), _SIZE).move_to(midleft=(x + layout.ring[0] + 20, y + 24))
    corner = FRect(layout.margin, layout.size[1] - 166, _SIZE[0], 160)
    taken = [*layout.plates.values(), *layout.trays.values(), layout.turn, layout.hand_area]
    taken += [each.head.union(each.plate) for each in layout.stations.values()]
    window = FRect((0, 0), layout.size)
    beside = far.move_to(right=layout.piles.left - _NARROW_ARROW)
    far_left = far.move_to(right=x - layout.ring[0] - 20, centery=y)
    for spot in (
        far,
        far.move(0, 50),
        far.move(0, 66),
        corner,
        far_left,
        beside,
        beside.move(0, 26),
    ):
        if spot.collidelist([*taken, headline_area(layout)]) < 0 and window.contains(spot):
            return spot
    if layout.turn.top < layout.log.top and layout.log.left == layout.turn.left:
        return far.move_to(topright=layout.turn.topright)  # over these two, where no card lies
    left = max([beside.left, *(each.right + 4 for each in beside.collideobjectsall(taken))])
    return beside.move_to(left=left, width=beside.right - left)


def _width(fan: Fan) -> float:
    return min(_WIDEST_FAN, _CARD + (_CARD * 0.8 if fan[0] else 20) * (len(fan) - 1))


def _draw_fan(canvas: Canvas, fan: Fan, left: float, y: float, width: float) -> None:
    step = (width - _CARD) / max(1, len(fan) - 1)
    for place, card in enumerate(fan):
        image = art.face(canvas.paint, card, _CARD) if card else art.back(canvas.paint, _CARD)
        canvas.put(image, (left + _CARD / 2 + step * place, y))
