"""Draws each seat: its face, its cards, its plate and what is pinned to that."""

from collections.abc import Sequence
from math import inf

from game.rules import View
from game.rules.questions import debtors
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import ALARM, GOLD, Rgb
from game.words import table as words

from .characters.figure import paws
from .company import Company
from .hand import Hand
from .layout import Layout
from .plates import Plate, draw_badge, draw_keys, draw_plate, draw_team
from .room.light import glow
from .sprite import Sprite
from .stations import Station

_LAMP: Rgb = (255, 226, 150)
_RACK: Rgb = (58, 34, 26)


class Seats:
    def __init__(self, plates: Sequence[Plate], hands: Sequence[Hand], company: Company) -> None:
        self._plates, self._hands, self._company = plates, hands, company
        self.speaks_until = [-inf] * len(plates)  # a word lies where its badge would

    def draw_faces(self, canvas: Canvas, layout: Layout, lit: int | None, now: float) -> None:
        if lit is not None and not canvas.theme.is_plain:
            figure = layout.stations[lit].figure
            size = 40 * round(figure.scale * 9.5)
            canvas.put(glow(canvas.paint, (size, size), _LAMP, 255), figure.at(0, -20))
        self._company.draw(canvas, layout, now)

    def draw_hands(
        self,
        canvas: Canvas,
        layout: Layout,
        view: View,
        lit: int | None,
        now: float,
        above: list[Sprite],
    ) -> bool:
        """Cards that belong on top of everything go into `above`. Returns whether any lags."""
        lags = False
        for seat, station in layout.stations.items():
            hand, plate, on_turn = self._hands[seat], self._plates[seat], seat == lit
            if station.tray:
                fill = canvas.theme.panel if canvas.theme.is_plain else _RACK
                canvas.box(station.tray, fill, 12, GOLD if on_turn else (150, 98, 56), 3)
            lags |= hand.draw(canvas, now, above)
            if not (station.tray or station.is_near):
                canvas.put(*paws(canvas.paint, plate.face, station.figure))
            count = hand.landed(now)
            is_dealt = lit is not None
            draw_plate(
                canvas, plate, station.plate, count, layout.zoom, on_turn=on_turn, warns=is_dealt
            )
            draw_keys(canvas, plate, station.plate, view.rules, now, on_turn=on_turn)
            self._draw_pins(canvas, seat, station, view, now)
        return lags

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
