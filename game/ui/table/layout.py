"""Where everything lies on the table, in units."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.drawing import Point

from .art import TALL
from .stations import BAR, SOFA_ZOOM, Arrangement

CARD = 156  # the width of a card in the hand or on the pile
_FANNED_UP_TO = 16  # more cards than this lie in rows
_ROW = 26
_BUBBLE = (250, 68)
_CRAMPED, _OPENED = 32, 56  # a rack with narrower cards can be opened, to this width
_NAME = 28  # room for it in an opened rack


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
    """`home` sits at the bottom left. Seats with `trays` have their cards open in a rack."""

    def __init__(
        self,
        size: Point,
        seats: int,
        home: int | None,
        trays: Collection[int],
        keyed: Collection[int],
    ) -> None:
        plan = Arrangement(size, seats, home, trays, keyed)
        self.size, self.margin, self.table = size, plan.margin, plan.table
        self.stations = plan.stations
        self.plates = {seat: each.plate for seat, each in plan.stations.items()}
        self.trays = {seat: each.tray for seat, each in plan.stations.items() if each.tray}
        self._known: dict[tuple[int, int, bool], Sequence[Pose]] = {}
        self.opened: int | None = None  # the seat whose rack is enlarged, ...
        self._opened_rack = FRect()  # ... to this
        self.zoom = zoom = SOFA_ZOOM if home is None else 1
        x, height = size[0] / 2, size[1]
        y = (height - 900) * 0.7 + (556 if home is None else 488)
        self.centre = (x, y)
        self.ring = (388 * zoom**0.6, 116 * zoom)
        self.draw_pile = Pose(x - 106 * zoom, y - 8, round(124 * zoom))
        self.beside_pile = self.draw_pile._replace(x=x - 254 * zoom)  # for a debt, or a Roulette
        self.discard = Pose(x + 78 * zoom, y, round(CARD * zoom))
        self.piles = FRect(0, 0, 350 * zoom, 236 * zoom).move_to(center=self.centre)
        if home is None:
            self.prompt, self.turn = (x, height - 36), FRect(x - 330, height - 128, 660, 66)
            self.hand_area = FRect(x, height, 0, 0)
            self.log, self.log_edge = FRect(x - 300, height - 170, 600, 40), x
            return
        self.prompt = (x, height - 240)
        self.hand_area = FRect(x - 450, height - 200, 900, 200)
        self.turn = FRect(size[0] - self.margin - 324, height - 202, 324, 58)
        self.log, self.log_edge = self.turn.move_to(top=height - 86, height=80), size[0]
        if not plan.has_ends:
            self.turn.union_ip(self.turn.move(0, -22))
        if home in keyed or home in trays:  # and so there are no race buttons on the right
            return
        if plan.has_ends:
            plate = self.plates[home]
            self.log, self.log_edge = FRect(plate.left, plate.top - 116, plate.width, 110), 0.0
        else:
            self.log.bottom = self.turn.top - 8

    def rack(self, seat: int) -> FRect | None:
        return self._opened_rack if seat == self.opened else self.trays.get(seat)

    def is_cramped(self, seat: int, count: int) -> bool:
        return any(each.width < _CRAMPED for each in self.poses(seat, count, False)[:1])

    def open_rack(self, seat: int, count: int) -> None:
        """It grows where it is, but over neither the top card nor the hand at the bottom."""
        across = max(8, ceil(count / 3))
        height = ceil(count / across) * (_OPENED * TALL + 2) + 10 + _NAME
        rack = FRect(0, 0, across * (_OPENED + 2) + 12, height)
        free = FRect(8, BAR, self.size[0] - 16, self.hand_area.top - 30 - BAR)
        rack = rack.move_to(center=self.trays[seat].center).clamp(free)
        if rack.colliderect(self.piles):
            rack.bottom = self.piles.top - 10
        self.opened, self._opened_rack = seat, rack

    def poses(self, seat: int, count: int, at_bottom: bool) -> Sequence[Pose]:
        if seat == self.opened and not at_bottom:
            return grid(self._opened_rack.inflate(-10, -8 - _NAME).move(0, _NAME / 2), count)
        if (key := (seat, count, at_bottom)) not in self._known:
            self._known[key] = self._poses(*key)
        return self._known[key]

    def _poses(self, seat: int, count: int, at_bottom: bool) -> Sequence[Pose]:
        if at_bottom:
            return self.hand(count)
        if seat in self.trays:
            return grid(self.trays[seat].inflate(-10, -8), count)
        return self._fan(seat, count)

    def hand(self, count: int) -> list[Pose]:
        """A hand at the bottom. Every card keeps its corner in sight."""
        area = self.hand_area
        if count > 2 * _ROW:
            return grid(area.inflate(0, -8), count)
        if count > _FANNED_UP_TO:
            per_row = ceil(count / 2)
            step = min(70, (area.width - 108) / (per_row - 1))
            left = area.centerx - step * (per_row - 1) / 2
            return [
                Pose(left + step * (i % per_row), area.top + 88 + 80 * (i // per_row), 108)
                for i in range(count)
            ]
        step = min(100, (area.width - CARD - 84) / max(1, count - 1))
        poses = []
        for place in range(count):
            offset = (place - (count - 1) / 2) * step
            sag = (offset / 390) ** 2 * 24
            poses.append(
                Pose(area.centerx + offset, area.top + 130 + sag, CARD, 2 * round(offset / 96))
            )
        return poses

    def _fan(self, seat: int, count: int) -> list[Pose]:
        """Backs, held in the paws."""
        station = self.stations[seat]
        (x, y), scale = station.figure.at(0, 152), station.figure.scale
        # Few sizes and angles, so that seats share their pictures.
        width, step = 6 * round(scale * 10), min(20, 128 / max(1, count - 1))
        offsets = [(place - (count - 1) / 2) * step for place in range(count)]
        return [
            Pose(x + each * scale, y + (each / 64) ** 2 * 14 * scale, width, 5 * round(each / 13))
            for each in offsets
        ]

    def _paws(self, seat: int) -> FRect:
        """Round a fan of backs, which would lie over a line."""
        figure = self.stations[seat].figure
        return FRect(0, 0, 150 * figure.scale, 80 * figure.scale).move_to(center=figure.at(0, 152))

    def bubble(self, seat: int) -> FRect | None:
        """Room beside a head for a line, if there is any that hides nothing of the play."""
        head, window = self.stations[seat].head, FRect(8, BAR, self.size[0] - 16, self.size[1])
        taken = [*self.plates.values(), *self.trays.values(), self.piles, self.turn]
        taken += [self.hand_area, FRect(0, 0, 856, 46).move_to(center=self.prompt)]
        taken += [self._paws(each) for each in self.stations if each != seat]
        beside = [
            FRect((0, 0), _BUBBLE).move_to(centery=max(y, BAR + 36), **edge)
            for y in (head.top, head.centery, head.bottom)
            for edge in ({"left": head.right + 4}, {"right": head.left - 4})
        ]
        above = FRect((0, 0), _BUBBLE).move_to(midbottom=head.move(0, -head.height / 4).midtop)
        heads = [each.head for each in self.stations.values()]
        clear = [
            spot
            for spot in (*beside, above.move_to(left=above.clamp(window).left))
            if window.contains(spot) and spot.collidelist(taken) < 0
        ]
        return min(clear, key=lambda spot: sum(_shared(spot, each) for each in heads), default=None)


def _shared(one: FRect, other: FRect) -> float:
    both = one.clip(other)
    return both.width * both.height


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
    top = area.centery - (width * tall + 2) * (ceil(count / per_row) - 1) / 2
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
