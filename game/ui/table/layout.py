"""Where everything lies on the table, in units."""

from collections.abc import Collection, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.theme import Point

from .art import TALL

CARD = 156  # the width of a card in the hand or on the pile
RING = (285, 178)
_FAN_CARD = 46
_FANNED_UP_TO = 18  # more cards than this lie in rows
_ROW = 26
# How many of the other seats sit on each side, and how many along the top.
_SIDES = {1: 0, 2: 1, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 3, 9: 3}


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0  # degrees, clockwise
    tall: float = TALL

    def contains(self, at: Point, above: float = 0) -> bool:
        x, y = Vector2(at[0] - self.x, at[1] - self.y).rotate(-self.angle)
        half = self.width * self.tall / 2
        return abs(x) <= self.width / 2 and -half - above <= y <= half


class Layout:
    """`home` sits at the bottom. Seats with `trays` have their cards spread under their plate."""

    def __init__(
        self, size: Point, seats: int, home: int, trays: Collection[int], keyed: Collection[int]
    ) -> None:
        self.size = size
        self.poses = cache(self._poses)
        width, height = size
        self.margin = 30 + max(0, width - 1900) / 2
        self.centre = (width / 2, (height - 900) / 2 + (442 if trays else 402))
        self.ring = (RING[0], RING[1] - 22) if trays else RING
        x, y = self.centre
        self.draw_pile = Pose(x - 104, y - 12, 124)
        self.discard = Pose(x + 92, y, CARD)
        self.prompt = (x, height - 272)
        self.hand_area = FRect(x - 490, height - 232, 980, 232)
        self.plates: dict[int, FRect] = {}
        self.trays: dict[int, FRect] = {}

        def plate(seat: int) -> FRect:
            return FRect(0, 0, 256, 96 if seat in keyed else 66)

        self.plates[home] = plate(home).move_to(bottomleft=(self.margin, height - 34))
        others = [(home + step) % seats for step in range(1, seats)]
        for seat, cell in zip(others, self._cells(len(others), spread=bool(trays)), strict=True):
            if seat in trays:
                top = self.plates[seat] = plate(seat).move_to(width=cell.width, midtop=cell.midtop)
                room = cell.height - top.height - 16
                self.trays[seat] = FRect(cell.left + 4, top.bottom + 5, cell.width - 8, room)
            else:
                self.plates[seat] = plate(seat).move_to(midtop=(cell.centerx, cell.top + 48))

    def _cells(self, count: int, *, spread: bool) -> list[FRect]:
        """Room for the other seats, clockwise from the bottom left."""
        width, height = self.size
        per_side = _SIDES[count]
        along_top = count - 2 * per_side
        side_width = 356 if spread else 256
        inset = self.margin + (0 if spread or per_side > 1 else 64)
        top, bottom = (62, height - 228) if spread else (112, height - 222)
        pitch = min(290, (bottom - top) / max(1, per_side))
        first = (top + bottom - pitch * per_side) / 2 + (0 if spread or per_side > 1 else 50)
        left = [FRect(inset, first + pitch * row, side_width, pitch) for row in range(per_side)]
        right = [cell.move_to(right=width - inset) for cell in left]
        room = width - 2 * (self.margin + side_width + 6) if spread or per_side > 2 else width - 640
        step = min(820 if spread else 340, room / max(1, along_top))
        tops = [
            FRect(width / 2 + (place - along_top / 2) * step + 5, 62, step - 10, 212)
            for place in range(along_top)
        ]
        return [*reversed(left), *tops, *right]

    def _poses(self, seat: int, count: int, at_bottom: bool) -> Sequence[Pose]:
        if at_bottom:
            return self.hand(count)
        return grid(self.trays[seat], count) if seat in self.trays else self._fan(seat, count)

    def hand(self, count: int) -> list[Pose]:
        """A hand at the bottom. Every card keeps its corner in sight."""
        area = self.hand_area
        if count > 2 * _ROW:
            return grid(area.inflate(0, -16), count)
        if count > _FANNED_UP_TO:
            per_row = ceil(count / 2)
            step = min(70, (area.width - 108) / (per_row - 1))
            left = area.centerx - step * (per_row - 1) / 2
            return [
                Pose(left + step * (i % per_row), area.top + 100 + 84 * (i // per_row), 108)
                for i in range(count)
            ]
        step = min(100, (area.width - CARD - 50) / max(1, count - 1))
        poses = []
        for place in range(count):
            offset = (place - (count - 1) / 2) * step
            sag = (offset / 390) ** 2 * 24
            poses.append(
                Pose(area.centerx + offset, area.top + 128 + sag, CARD, 2 * round(offset / 96))
            )
        return poses

    def _fan(self, seat: int, count: int) -> list[Pose]:
        """Backs that peep out from behind a plate."""
        plate = self.plates[seat]
        step = min(15, 168 / max(1, count - 1))
        offsets = [(place - (count - 1) / 2) * step for place in range(count)]
        return [
            Pose(
                plate.centerx + x, plate.top - 11 + (x / 84) ** 2 * 14, _FAN_CARD, 2 * round(x / 9)
            )
            for x in offsets
        ]

    def beside(self, seat: int) -> tuple[Point, int]:
        """A clear spot by a plate for a word, and the way (-1, 0, 1) in which it may grow."""
        plate, middle = self.plates[seat], self.size[0] / 2
        if seat in self.trays:
            return (plate.centerx, plate.top - 4), 0
        if plate.top < 130 and abs(plate.centerx - middle) < middle - self.margin - 330:
            return (plate.centerx, plate.bottom + 24), 0
        if plate.bottom > self.size[1] - 40:
            return (plate.centerx, plate.top - 26), 0
        if plate.centerx < middle:
            return (plate.right + 12, plate.centery), 1
        return (plate.left - 12, plate.centery), -1


def grid(area: FRect, count: int, widest: float = 76) -> list[Pose]:
    """`count` cards side by side in `area`, as large as they can be without overlapping."""

    def width_in(rows: int, tall: float) -> float:
        return min(widest, area.width / ceil(count / rows) - 2, (area.height / rows - 2) / tall)

    if not count:
        return []
    shapes = [(rows, tall) for rows in range(1, 9) for tall in (TALL, 1.0)]
    # A whole card is worth being a little narrower than a square one.
    rows, tall = max(shapes, key=lambda each: width_in(*each) * each[1] ** 0.6)
    width, per_row = max(6, int(width_in(rows, tall))), ceil(count / rows)
    left = area.centerx - (width + 2) * (per_row - 1) / 2
    top = area.top + width * tall / 2
    return [
        Pose(
            left + (width + 2) * (i % per_row),
            top + (width * tall + 2) * (i // per_row),
            width,
            0,
            tall,
        )
        for i in range(count)
    ]
