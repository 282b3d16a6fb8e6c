"""Rows, columns and grids, which size themselves to what they hold.

A screen is a tree of parts. Each says how wide it would like to be, and how tall at a width, and
is then given its place. Where room is short parts get less than they asked for, and text adapts.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from math import ceil, inf
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.drawing import Canvas, Painter, Point, Rgb


@dataclass(eq=False, kw_only=True)
class Part:
    """By itself, empty room."""

    width: float = 0  # at least, while there is room
    height: float = 0
    widest: float = inf  # the most that it asks for, however long its words
    grow: float = 0  # its share of what the others in its row or column leave
    rect: FRect = field(init=False, default_factory=FRect)

    def content_width(self, paint: Painter) -> float:
        return 0

    def content_height(self, paint: Painter, width: float) -> float:
        return 0

    def wanted_width(self, paint: Painter) -> float:
        return max(self.width, min(self.widest, ceil(self.content_width(paint))))

    def wanted_height(self, paint: Painter, width: float) -> float:
        return max(self.height, self.content_height(paint, width))

    def place(self, paint: Painter, rect: FRect) -> None:
        self.rect = rect

    def draw(self, canvas: Canvas) -> None:
        """Only itself: `walk` finds what it holds."""

    def walk(self) -> Iterator["Part"]:
        """Itself, then all that it holds, in reading order."""
        yield self

    def show(self, canvas: Canvas, rect: FRect) -> None:
        """Place and draw it in one go, outside a menu."""
        self.place(canvas.paint, rect)
        for part in self.walk():
            part.draw(canvas)


def space() -> Part:
    """Pushes its neighbours apart."""
    return Part(grow=1)


class Frame(NamedTuple):
    """A panel behind a group."""

    radius: float = 24
    edge: Rgb | None = None  # the theme's
    line: float = 1.5
    fill: Rgb | None = None  # the theme's. Any other has no edge unless it is given one


@dataclass(eq=False)
class Group(Part):
    parts: Sequence[Part | None]  # None is left out
    _: KW_ONLY
    gap: float = 12
    pad: Point = (0, 0)  # at each side, and above and below
    frame: Frame | None = None

    def __post_init__(self) -> None:
        self.held = [part for part in self.parts if part]
        self._gaps = self.gap * max(0, len(self.held) - 1)

    def draw(self, canvas: Canvas) -> None:
        if frame := self.frame:
            fill = frame.fill or canvas.theme.panel
            edge = frame.edge or frame.fill or canvas.theme.edge
            canvas.box(self.rect, fill, frame.radius, edge, frame.line)

    def walk(self) -> Iterator[Part]:
        yield self
        for part in self.held:
            yield from part.walk()

    def _grown(self, sizes: list[float], room: float) -> list[float]:
        shares = sum(part.grow for part in self.held)
        each = (room - sum(sizes)) / shares if shares else 0
        return [size + each * part.grow for part, size in zip(self.held, sizes, strict=True)]


class Row(Group):
    """Side by side, each as tall as the row. Where room is short, the widest give way."""

    def content_width(self, paint: Painter) -> float:
        return sum(part.wanted_width(paint) for part in self.held) + self._gaps + 2 * self.pad[0]

    def content_height(self, paint: Painter, width: float) -> float:
        cells = zip(self.held, self._widths(paint, width), strict=True)
        tallest = max((part.wanted_height(paint, width) for part, width in cells), default=0)
        return tallest + 2 * self.pad[1]

    def place(self, paint: Painter, rect: FRect) -> None:
        self.rect = rect
        left, top = rect.left + self.pad[0], rect.top + self.pad[1]
        for part, width in zip(self.held, self._widths(paint, rect.width), strict=True):
            part.place(paint, FRect(left, top, width, rect.height - 2 * self.pad[1]))
            left += width + self.gap

    def _widths(self, paint: Painter, width: float) -> list[float]:
        room = width - self._gaps - 2 * self.pad[0]
        widths = [part.width if part.grow else part.wanted_width(paint) for part in self.held]
        return self._grown(widths, room) if sum(widths) <= room else _capped(widths, room)


class Column(Group):
    """One beneath the other, each as wide as the column. Where room is short, all give way."""

    def content_width(self, paint: Painter) -> float:
        return max((part.wanted_width(paint) for part in self.held), default=0) + 2 * self.pad[0]

    def content_height(self, paint: Painter, width: float) -> float:
        heights = (part.wanted_height(paint, width - 2 * self.pad[0]) for part in self.held)
        return sum(heights) + self._gaps + 2 * self.pad[1]

    def place(self, paint: Painter, rect: FRect) -> None:
        self.rect = rect
        inner = rect.inflate(-2 * self.pad[0], -2 * self.pad[1])
        heights = [
            part.height if part.grow else part.wanted_height(paint, inner.width)
            for part in self.held
        ]
        squeeze = min(1, inner.height / max(1, sum(heights) + self._gaps))
        if squeeze == 1:
            heights = self._grown(heights, inner.height - self._gaps)
        top = inner.top
        for part, height in zip(self.held, heights, strict=True):
            part.place(paint, FRect(inner.left, top, inner.width, height * squeeze))
            top += (height + self.gap) * squeeze


class Grid(Column):
    """A column of rows whose cells line up. Parts that are not rows run right across."""

    def content_width(self, paint: Painter) -> float:
        self._line_up(paint)
        return super().content_width(paint)

    def content_height(self, paint: Painter, width: float) -> float:
        self._line_up(paint)
        return super().content_height(paint, width)

    def place(self, paint: Painter, rect: FRect) -> None:
        self._line_up(paint)
        super().place(paint, rect)

    def _line_up(self, paint: Painter) -> None:
        for cells in zip(*(row.held for row in self.held if isinstance(row, Row)), strict=True):
            grow = max(cell.grow for cell in cells)
            width = max(cell.width if grow else cell.wanted_width(paint) for cell in cells)
            for cell in cells:
                cell.width, cell.grow = width, grow


@dataclass(eq=False)
class FirstThatFits(Part):
    """Of several ways to show one thing, the first that has all its room, or else the last.

    It asks for no room, so let it grow.
    """

    ways: Iterable[Part]  # those after it are never made

    def place(self, paint: Painter, rect: FRect) -> None:
        self.rect = rect
        for way in self.ways:
            if way.wanted_height(paint, rect.width) <= rect.height:
                break
        self._chosen = way
        way.place(paint, rect)

    def walk(self) -> Iterator[Part]:
        return self._chosen.walk()


class Pin(NamedTuple):
    part: Part
    width: float
    at: Point
    by: Point  # the point of the part that lies there: (0, 0) is its top left, (1, 1) opposite


@dataclass(eq=False)
class Pinned(Part):
    """Parts whose places something else dictates, such as the table beneath them."""

    pins: Sequence[Pin]

    def place(self, paint: Painter, rect: FRect) -> None:
        self.rect = rect
        for part, width, (x, y), (across, down) in self.pins:
            height = part.wanted_height(paint, width)
            part.place(paint, FRect(x - width * across, y - height * down, width, height))

    def walk(self) -> Iterator[Part]:
        for pin in self.pins:
            yield from pin.part.walk()


def centred(part: Part) -> Part:
    """`part` at its own size, in the middle of the room that there is."""
    return Column([space(), Row([space(), part, space()], gap=0), space()], gap=0, grow=1)


def tiles(parts: Sequence[Part], across: int, gap: float = 12, grow: float = 0) -> Grid:
    """Rows of `across` equal cells."""
    cells = [*parts, *(Part() for _ in range(-len(parts) % across))]
    for cell in cells:
        cell.grow = 1
    rows = [Row(cells[start : start + across], gap=gap) for start in range(0, len(cells), across)]
    return Grid(rows, gap=gap, grow=grow)


def footer(left: Sequence[Part], middle: Part | None = None, right: Sequence[Part] = ()) -> Row:
    """Buttons in the corners, as wide as their words, and between them whatever room is left."""
    between = Row([middle], pad=(18 if left else 0, 0), grow=1)
    if middle:
        middle.grow = 1
    return Row([*left, between, *right], gap=16, height=60)


def _capped(sizes: list[float], room: float) -> list[float]:
    """`sizes`, with the largest cut down alike until they all fit into `room`."""
    cap = room
    for done, size in enumerate(sorted(sizes)):
        if size >= (cap := room / (len(sizes) - done)):
            break
        room -= size
    return [max(0, min(size, cap)) for size in sizes]
