"""Where each seat is: round the far side and the ends of the table, or at its near edge."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.drawing import Point

from .characters.figure import ABOVE, LAP, SHOULDERS, Figure
from .scenery.oval import Oval

PLATE = 64  # its height, and with keys this much more:
KEYS = 30
BAR = 52  # the heading and the corner buttons
SOFA_ZOOM = 1.3
_CORNER = 328  # the width of what a hand at the bottom leaves free on each side
# Along the far side: each seat's distance from the middle, as a share of half the width.
_FAR = {
    1: (0,),
    2: (0.63,),
    3: (0, 0.66),
    4: (0.26, 0.76),
    5: (0, 0.39, 0.79),
    6: (0.165, 0.495, 0.825),
    7: (0, 0.28, 0.56, 0.84),
}
# With no hand on the screen: how many sit along the far side, at the ends, and near.
_ROUND_THE_TABLE = {
    4: (2, 2, 0),
    5: (3, 2, 0),
    6: (4, 2, 0),
    7: (5, 2, 0),
    8: (6, 2, 0),
    9: (5, 2, 2),
    10: (6, 2, 2),
}
_BETWEEN_THE_ENDS = {2: (0.3,), 3: (0, 0.42), 4: (0.18, 0.53)}


class Station(NamedTuple):
    plate: FRect
    figure: Figure
    room: FRect  # round its head, where no card and no plate ever lies
    tray: FRect | None = None  # a rack for open cards
    is_near: bool = False  # at the bottom of the screen

    @property
    def tag(self) -> Point:
        """A spot for a word about this seat, which hides neither its count nor an open card."""
        return self.plate.centerx, (self.tray.top - 20 if self.tray else self.plate.top - 24)

    @property
    def head(self) -> FRect:
        return FRect(self.figure.at(-100, -90), (200 * self.figure.scale, 170 * self.figure.scale))


class Arrangement:
    """Clockwise from the bottom left. With no `home`, nobody's hand is on the screen."""

    def __init__(
        self,
        size: Point,
        seats: int,
        home: int | None,
        trays: Collection[int],
        keyed: Collection[int],
    ) -> None:
        self._size, self._trays, self._keyed = size, trays, keyed
        self._zoom = SOFA_ZOOM if home is None else 1
        self._half = min(size[0], 1900) / 2
        self.margin = size[0] / 2 - self._half + 20
        if home is None:
            far, ends, near = _ROUND_THE_TABLE.get(seats, (seats, 0, 0))
        else:
            ends = 2 * (seats > 8)
            far, near = seats - 1 - ends, 1
        self.has_ends = bool(ends)
        self._largest = 1.05 if far < 4 else 0.92
        self.table = self._table(is_crowded=far > 5 or self.has_ends)
        order = [((home or 0) + step) % seats for step in range(seats)]
        self.stations: dict[int, Station] = {}
        for side in (-1, 1)[:near]:
            seat = order.pop(0 if side < 0 else -1)
            self.stations[seat] = self._near(seat, side)
        cells = self._far_cells(far)
        if ends:
            left = self._end_cell(cells[0], is_short=bool(near))
            cells = [left, *cells, left.move_to(right=size[0] - left.left)]
        for seat, cell in zip(order, cells, strict=True):
            self.stations[seat] = self._seated(seat, cell, is_alone=len(cells) == 1)

    def _table(self, *, is_crowded: bool) -> Oval:
        width, height = self._size
        far, near = 234 + (height - 900) * 0.4, height + (60 if self._zoom == 1 else -24)
        inset = 122 * self._zoom if self.has_ends else 40 if is_crowded else 4
        across, power = self._half - inset, 3.1 if is_crowded else 2.3
        return Oval(width / 2, (far + near) / 2, across, (near - far) / 2, power)

    def _far_cells(self, count: int) -> list[FRect]:
        shares = (_BETWEEN_THE_ENDS if self.has_ends else _FAR).get(count, _FAR[count])
        offsets = sorted({side * share * self._half for share in shares for side in (-1, 1)})
        pitch = min(b - a for a, b in zip([-9999, *offsets], offsets, strict=False))
        width = min(pitch - 8, 2 * (self._half - offsets[-1]) - 24, 400 if count > 1 else 560)
        table, cells = self.table, []
        deepest = table.rect.top + (270 if not self.has_ends else 170 if self._trays else 204)
        for offset in offsets:
            x = table.x + offset
            bottom = min(deepest, table.top(x) + 60 + PLATE * self._zoom)
            if self._trays and not self.has_ends and abs(offset) > 500:
                bottom += 56  # clear of the piles, a rack may lie lower
            cells.append(FRect(x - width / 2, BAR, width, bottom - BAR))
        return cells

    def _end_cell(self, neighbour: FRect, *, is_short: bool) -> FRect:
        width = min(neighbour.width, 290)
        bottom = self._size[1] - (206 if self._zoom == 1 else 160 if is_short else 170)
        is_under = neighbour.left < self.margin + width - 40
        top = neighbour.bottom + 4 if is_under else BAR
        return FRect(self.margin - 4, top, width, bottom - top)

    def _plate(self, seat: int, room: float) -> FRect:
        height = PLATE * self._zoom + KEYS * (seat in self._keyed)
        return FRect(0, 0, round(min(room, 244 * self._zoom)), round(height))

    def _seated(self, seat: int, cell: FRect, *, is_alone: bool) -> Station:
        plate = self._plate(seat, cell.width).move_to(midbottom=cell.midbottom)
        largest = min(self._largest, cell.width / 280)
        if seat in self._trays and not is_alone:
            room = plate.top - 6 - cell.top
            tray = FRect(0, 0, cell.width, round(min(150, max(108, room * 0.45))))
            tray.midbottom = (cell.centerx, plate.top - 6)
            scale = round(min(largest, (tray.top - cell.top) / (ABOVE + SHOULDERS - 20)), 2)
            y = tray.top - (SHOULDERS - 20) * scale
            above = cell.move_to(height=tray.top - cell.top)
            return Station(plate, Figure(cell.centerx, y, scale), above, tray)
        lap, rack = plate.top, None
        if is_alone:  # there is room for the plate and the rack beside it
            lap = cell.bottom - 20
            plate.bottomleft = (cell.centerx + 140, cell.bottom - 14)
            rack = FRect(plate.left, plate.top - 136, 400, 130) if seat in self._trays else None
        scale = round(min(largest, (lap - cell.top) / (ABOVE + LAP)), 2)
        figure = Figure(cell.centerx, lap - LAP * scale, scale)
        above = cell.move_to(top=figure.at(0, -ABOVE)[1], height=(ABOVE + 90) * scale)
        return Station(plate, figure, above.inflate(min(0, 270 - above.width), 0), rack)

    def _near(self, seat: int, side: int) -> Station:
        """Above its plate like any other, or beside it if a rack or a seat at the end is above."""
        width, height = self._size
        is_sofa, has_tray = self._zoom > 1, seat in self._trays
        if not (self.has_ends or has_tray):
            cell = FRect(self.margin - 4, height - 336, 250, 324)
            return self._seated(seat, cell, is_alone=False)._replace(is_near=True)
        scale = 0.62 if is_sofa else 0.44 if has_tray and self.has_ends else 0.54
        room = FRect(self.margin - 8, 0, round(244 * scale), (ABOVE + 90) * scale)
        plate = self._plate(seat, 290 if is_sofa else _CORNER + 4 - room.width)
        plate.bottomleft = (self.margin - 4 if is_sofa else room.right, height - 8)
        room.topleft = (plate.right + 6 if is_sofa else room.left, height - (ABOVE + LAP) * scale)
        if side > 0:
            plate.right, room.right = width - plate.left, width - room.left
        tray = FRect(self.margin - 4, room.top - 110, _CORNER, 108)
        if self.has_ends:
            tray = FRect(plate.left, height - 202, plate.width, plate.top - height + 198)
        figure = Figure(room.centerx, height - LAP * scale, scale)
        return Station(plate, figure, room, tray if has_tray else None, is_near=True)
