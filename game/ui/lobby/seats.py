"""The lobby's table: where each seat is, and the animal that sits down in it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from math import inf, pi, sin
from typing import NamedTuple

from pygame import FRect

from game.animals import Animal
from game.seats.line_up import Place
from game.ui.kit.drawing import Canvas, Painter, ease_in_out, lerp, overshoot, progress
from game.ui.kit.drawing.theme import INK, MINT, PAPER, Point, Rgb
from game.ui.kit.pages import Tile
from game.ui.table.characters import figure as layers
from game.ui.table.characters.figure import ABOVE, LAP, Figure
from game.ui.table.characters.moods import AHEAD, BLINK, Gaze, Mood
from game.ui.table.faces import portrait
from game.ui.table.scenery.oval import Oval
from game.words import Text

from .acts import draw_fan, draw_phone, draw_snore

TABLE = Oval(800, 590, 716, 364, 2.8)
_PLATE, _MEDALLION = (224, 72), 84
_FAR = {  # from the middle, for so many seats along the far side
    1: (0,),
    2: (-330, 330),
    3: (-470, 0, 470),
    4: (-580, -296, 296, 580),
    5: (-580, -296, 0, 296, 580),
    6: (-590, -354, -118, 118, 354, 590),
}
_ARRIVING, _SLIDING, _CHEERING, _BLINKS_EVERY = 420, 260, 900, 1700  # milliseconds
_HELD: dict[Place | None, str] = {"covered": "? ? ?", "open": "r5 y2 b7"}


class Spot(NamedTuple):
    plate: FRect
    scale: float  # of the animal. One at the near edge has none, and is a head on a disc

    @property
    def rect(self) -> FRect:
        """The plate, with the animal."""
        if not self.scale:
            return self.plate.union(self.plate.move(_outward(self.plate) * (_MEDALLION - 8), 0))
        top = max(66, self.plate.top - (ABOVE + LAP - 30) * self.scale)
        return self.plate.union(self.plate.move_to(top=top))


def _outward(plate: FRect) -> int:
    return 1 if plate.centerx > TABLE.x else -1


def spots(count: int) -> list[Spot]:
    """Clockwise. Up to six sit along the far side, two more at the ends, and the last two near."""

    def spot(across: float, top: float, scale: float) -> Spot:
        return Spot(FRect((0, 0), _PLATE).move_to(midtop=(TABLE.x + across, top)), scale)

    pairs = (count > 6) + (count > 8)
    far, found = _FAR.get(count - 2 * pairs, ()), []
    for across in far:
        lap = round(TABLE.top(TABLE.x + across)) + 20
        found.append(spot(across, lap, round(min(0.84, (lap - 14) / (ABOVE + LAP)), 2)))
    for across, top, scale in ((678, 634, 0.6), (366, 680, 0))[:pairs]:
        found = [spot(-across, top, scale), *found, spot(across, top, scale)]
    return found


@dataclass(slots=True)
class Sitter:
    animal: Animal
    spot: Spot
    came_from: Point
    mood: Mood = Mood.CALM  # at rest
    scale: float = 0  # at which its pictures have been made
    moved_at: float = -inf
    sat_at: float = -inf
    cheered_at: float = -inf

    def lap(self, now: float) -> Point:
        (x, y), (to_x, to_y) = self.came_from, self.spot.plate.midtop
        share = ease_in_out(progress(now, self.moved_at, _SLIDING))
        return lerp(x, to_x, share), lerp(y, to_y, share)


class Sitters:
    """They outlive the page's widgets, and know how the animals move."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.all: list[Sitter] = []
        self.now = inf  # as drawn: nothing is on its way at the end of time
        self._clock = clock
        self._blinking: Sitter | None = None

    def seat(self, animals: Sequence[tuple[Animal, Mood]]) -> None:
        """Those who were here slide to their new places."""
        now, known, self.all = self._clock(), {each.animal: each for each in self.all}, []
        for (animal, mood), spot in zip(animals, spots(len(animals)), strict=True):
            sitter = known.pop(animal, None) or Sitter(animal, spot, spot.plate.midtop)
            if spot != sitter.spot:
                sitter.came_from, sitter.spot, sitter.moved_at = sitter.lap(now), spot, now
            sitter.mood = mood
            self.all.append(sitter)

    def dress(self, paint: Painter) -> Iterator[None]:
        """A chore: each animal sits down, or changes its size, once its pictures are made."""
        for sitter in [each for each in self.all if each.scale != each.spot.scale]:
            animal, figure = sitter.animal, Figure(0, 0, sitter.spot.scale)
            for mood in (Mood.HAPPY, sitter.mood) if figure.scale else ():
                layers.face(paint, animal, figure, mood)
                layers.eyes(paint, animal, figure, mood, AHEAD)
                yield
                layers.bust(paint, animal, figure)
                yield
            if not sitter.scale:
                sitter.sat_at = sitter.cheered_at = self._clock()
            sitter.scale = figure.scale
            yield

    @property
    def are_moving(self) -> bool:
        ends = (max(each.cheered_at + _CHEERING, each.moved_at + _SLIDING) for each in self.all)
        return self._clock() < max(ends, default=-inf)

    def blinks(self) -> bool:
        """Whether any eyes have shut or opened since they were drawn."""
        return self._blinker() is not self._blinking

    def _blinker(self) -> Sitter | None:
        turn, into = divmod(self._clock(), _BLINKS_EVERY)
        return self.all[int(turn) * 11 % len(self.all)] if self.all and into < BLINK else None

    def pose(self, *, is_still: bool) -> None:
        """Before they are drawn."""
        self.now, self._blinking = (inf, None) if is_still else (self._clock(), self._blinker())

    def gaze(self, sitter: Sitter) -> Gaze | None:
        """All look at whoever cheers."""
        star = max(self.all, key=lambda each: each.cheered_at)
        if sitter is self._blinking:
            return None
        if star is sitter or self.now >= star.cheered_at + _CHEERING:
            return AHEAD
        return (1 if star.spot.plate.x > sitter.spot.plate.x else -1), 0


@dataclass(eq=False)
class SeatTile(Tile):
    """An animal behind its plate. It holds its cards as they will lie, or its phone."""

    _: KW_ONLY
    sitters: Sitters
    seat: int
    holds: Place | None
    detail_colour: Rgb | None = None
    is_asleep: bool = False
    is_missing: bool = False  # its phone has yet to scan
    badges: Sequence[tuple[Text, Rgb]] = ()
    rank: tuple[Text, Rgb] | None = None  # a badge on the right

    def draw(self, canvas: Canvas) -> None:
        sitter, now = self.sitters.all[self.seat], self.sitters.now
        plate = sitter.spot.plate.move_to(midtop=sitter.lap(now))
        cheer = progress(now, sitter.cheered_at, _CHEERING)
        is_glad = (cheer < 1 or self.has_focus) and not self.is_asleep
        mood = Mood.HAPPY if is_glad else sitter.mood
        gaze = None if self.is_asleep else self.sitters.gaze(sitter)
        hop = 16 * abs(sin(3 * pi * cheer)) * (1 - cheer)
        if not sitter.spot.scale:
            x = plate.centerx + _outward(plate) * (plate.width + _MEDALLION - 8) / 2
            head = portrait(canvas.paint, self.seat, _MEDALLION, sitter.animal, mood, gaze)
            canvas.put(head, (x, plate.centery - hop), alpha=0.45 if self.is_missing else 1)
        elif sitter.scale:
            self._draw_animal(canvas, sitter, plate, mood, gaze, hop)
        self._draw_plate(canvas, plate, is_lit=cheer < 1)

    def _draw_animal(
        self,
        canvas: Canvas,
        sitter: Sitter,
        plate: FRect,
        mood: Mood,
        gaze: Gaze | None,
        hop: float,
    ) -> None:
        paint, animal, scale = canvas.paint, sitter.animal, sitter.scale
        arrived = progress(self.sitters.now, sitter.sat_at, _ARRIVING)
        drop = 70 * (1 - overshoot(arrived))
        body = Figure(plate.centerx, plate.top - LAP * scale - drop, scale)
        head = body._replace(y=body.y - hop + 10 * self.is_asleep)
        for image, at in (
            layers.bust(paint, animal, body),
            layers.face(paint, animal, head, mood),
            layers.eyes(paint, animal, head, mood, gaze),
        ):
            canvas.put(image, at, alpha=min(3 * arrived, 0.45 if self.is_missing else 1))
        if self.is_missing or arrived < 0.3:
            return
        if self.holds == "phone":
            draw_phone(canvas, body.at(0, 152), round(62 * scale), is_lit=not self.is_asleep)
        elif cards := _HELD.get(self.holds):
            draw_fan(canvas, cards, body.at(0, 152), round(58 * scale))
        canvas.put(*layers.paws(paint, animal, body))
        for step in range(3) if self.is_asleep else ():
            draw_snore(canvas, head.at(104 + 26 * step, -50 - 34 * step), 14 + 5 * step)

    def _draw_plate(self, canvas: Canvas, plate: FRect, *, is_lit: bool) -> None:
        theme = canvas.theme
        if canvas.measure(self.detail, 15) > plate.width - 20:  # a second line
            plate = plate.union(plate.move(0, -16))
        if self.has_focus:
            canvas.box(plate.inflate(10, 10), theme.ground, 25, PAPER, 3)
        fill, edge = theme.key if self.has_focus else theme.panel, MINT if is_lit else theme.edge
        canvas.box(plate, fill, 20, edge, 3 if is_lit else 2)
        line = FRect(plate.left + 10, plate.top + 3, plate.width - 20, 40)
        canvas.write(self.label, line, 25, PAPER, "Bold", "centre")
        below = line.move_to(top=plate.top + 40, height=plate.height - 45)
        canvas.write(self.detail, below, 19, self.detail_colour or theme.muted, anchor="centre")
        for row, (text, colour) in enumerate(self.badges):
            at = plate.left - 4, plate.top - 7 - 34 * row
            canvas.pill(text, at, 16, colour, INK, "Bold", "left")
        if self.rank:
            at = plate.right + 4, plate.top - 7
            canvas.pill(self.rank[0], at, 16, self.rank[1], INK, "Bold", "right")
