"""Draws each seat: its face, its cards, its plate and what is pinned to that."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from math import inf
from operator import attrgetter

from game.rules import Card, View
from game.rules.questions import danger, debtors, place_of
from game.ui.kit.drawing import ALARM, GOLD, Canvas, Lag, Painter, Retained, Rgb
from game.words.play import table as words

from .characters.figure import SHOULDERS, Figure, Layer, paws
from .figures import Figures
from .hand import Hand
from .layout import Layout
from .plates import Plate, draw_badge, draw_keys, draw_medal, draw_plate, draw_team, draw_watching
from .scenery.light import glow
from .sprite import Sprite
from .stations import Station

_LAMP: Rgb = (255, 226, 150)
_RACK: Rgb = (58, 34, 26)
_all_fields = attrgetter(*(field.name for field in fields(Plate)))


def lamp(paint: Painter, figure: Figure) -> Layer:
    """The light behind whoever is on turn."""
    size = 40 * round(figure.scale * 9)
    return glow(paint, (size, size), _LAMP, 255), figure.at(0, -20)


class Seats:
    def __init__(self, plates: Sequence[Plate], hands: Sequence[Hand], company: Figures) -> None:
        self._plates, self._hands, self._company = plates, hands, company
        self._retained = Retained(Lag.IN_BUSY_FRAMES)
        self.speaks_until = [-inf] * len(plates)  # a word lies where its badge would
        self.medal_at: dict[int, float] = {}  # when each that was seen to be won reaches its plate
        self.to_lose: dict[int, tuple[Card, ...]] = {}  # hands whose knock-out is still to be seen

    def draw_faces(self, canvas: Canvas, layout: Layout, lit: int | None, now: float) -> None:
        if lit is not None and not canvas.theme.is_plain:
            canvas.put(*lamp(canvas.paint, layout.stations[lit].figure))
        self._company.draw(canvas, layout, now)

    def draw_hands(
        self,
        canvas: Canvas,
        layout: Layout,
        view: View,
        lit: int | None,
        now: float,
        above: list[Sprite],
    ) -> None:
        """Cards that belong on top of everything go into `above`."""
        for seat in layout.stations:
            hand, plate, on_turn = self._hands[seat], self._plates[seat], seat == lit
            if seat != layout.opened:
                self.draw_cards(canvas, layout, seat, lit, now, above)
            moments = (self.speaks_until[seat], self.medal_at.get(seat, -inf), *plate.lit)
            facts = (hand.landed(now), on_turn, lit is None, seat in view.called, view.counts[seat])
            fate = (view.left, seat in self.to_lose, danger(view, seat, facts[0]))
            state = (layout, facts, fate, _all_fields(plate), [now < each for each in moments])
            draw = partial(self._draw_front, canvas, seat, layout, view, lit, now)
            self._retained.draw(canvas, seat, state, draw)

    def draw_cards(
        self,
        canvas: Canvas,
        layout: Layout,
        seat: int,
        lit: int | None,
        now: float,
        above: list[Sprite],
    ) -> None:
        if rack := layout.rack(seat):
            fill = canvas.theme.panel if canvas.theme.is_plain else _RACK
            canvas.box(rack, fill, 12, GOLD if seat == lit else (150, 98, 56), 3)
            if seat == layout.opened:
                at = (rack.left + 16, rack.top + 18)
                canvas.text(self._plates[seat].name, at, 20, weight="Bold", width=rack.width - 32)
        self._hands[seat].draw(canvas, now, above)

    def _draw_front(
        self, canvas: Canvas, seat: int, layout: Layout, view: View, lit: int | None, now: float
    ) -> None:
        """What lies in front of the cards. Until the deal is over, no seat is `lit`."""
        plate, station, on_turn = self._plates[seat], layout.stations[seat], seat == lit
        if not (station.tray and station.tray.collidepoint(station.figure.at(0, SHOULDERS))):
            canvas.put(*paws(canvas.paint, plate.face, station.figure))
        place, rect = place_of(view, seat) if seat in view.left else None, station.plate
        is_out = view.rules.scoring == "places" and not view.counts[seat]  # perhaps face down
        is_knocked_out = seat in view.knocked_out
        if seat in self.to_lose:
            place, is_out, is_knocked_out = None, False, False
        count = None if is_out or is_knocked_out else self._hands[seat].landed(now)
        peril, warns = danger(view, seat, count or 0), lit is not None
        draw_plate(
            canvas, plate, rect, count, layout.zoom, on_turn=on_turn, warns=warns, peril=peril
        )
        if not (place or is_knocked_out):
            draw_keys(canvas, plate, rect, view.rules, now, on_turn=on_turn)
        elif plate.keys:
            draw_watching(canvas, rect, on_turn=on_turn)
        if is_knocked_out or (place and now >= self.medal_at.get(seat, -inf)):
            draw_medal(canvas, None if is_knocked_out else place, rect, layout.zoom)
        self._draw_pins(canvas, seat, station, view, now)

    def _draw_pins(
        self, canvas: Canvas, seat: int, station: Station, view: View, now: float
    ) -> None:
        if (partner := view.partner(seat)) is not None:
            draw_team(canvas, min(seat, partner), station.plate)
        if now >= self.speaks_until[seat]:
            has_shouted = seat in view.called and 0 < view.counts[seat] <= 2
            draw_badge(canvas, self._plates[seat], station.plate, has_shouted=has_shouted)

    def draw_debtors(self, canvas: Canvas, layout: Layout, view: View) -> None:
        for seat in debtors(view):
            text = (words.YOU_OWE if self._plates[seat].is_you else words.OWES)(count=view.owed)
            canvas.pill(text, layout.stations[seat].tag, round(22 * layout.zoom), ALARM)
