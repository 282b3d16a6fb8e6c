"""Makes pictures at the window's real size, and remembers them.

Sizes are in units: the window is at least 1600 by 900 of them, whatever its pixels.
"""

from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial, wraps
from itertools import pairwise, product
from math import ceil, inf
from mmap import ACCESS_COPY, PAGESIZE, mmap
from pathlib import Path
from typing import Concatenate, ParamSpec

import pygame
from pygame import Surface, Vector2

from game.ui.kit.window import wall_clock
from game.words import ENGLISH, Language, Text
from game.words.fonts import FontFile, Fonts
from game.words.fonts import Weight as Weight

from .theme import BLACK, Point, Rgb, Theme

PAGE = (1600, 900)
_RIM = 4  # room for the line's own width
_P = ParamSpec("_P")
# In windows' worth of pixels: the whole cache, and the least of it that is left for passing use.
_KEPT, _PASSING = 4.5, 1
_FRAMES = (Surface, 0), (Surface, 1)  # among the pictures' keys, where the last two frames began
_NOTHING = Surface((0, 0))
_PAGES = 100  # of memory, in a step
URGENT = 3  # milliseconds, as `extra`
_A_CHORE = 1  # milliseconds of new pictures, after which a chore lets the frame end

Steps = Generator[None, None, Surface]  # a large picture is made a little at a time


class OutOfTime(Exception):  # noqa: N818 (it is no error)
    """There is no time for another new picture. Those that were made are kept."""


def plain(paint: "Painter") -> Surface:
    """The whole window in the theme's ground."""
    surface = Surface(paint.pixels, depth=32)
    surface.fill(paint.theme.ground)
    return surface


def window_sized(paint: "Painter") -> Steps:
    """A new opaque picture.

    A virtual machine is ten times slower over memory that it has never used. So as much is first
    used a little at a time, and given back, for the system to hand out again.
    """
    with mmap(-1, 4 * paint.pixels[0] * paint.pixels[1], access=ACCESS_COPY) as memory:
        for start in range(0, len(memory), _PAGES * PAGESIZE):
            for page in range(start, min(len(memory), start + _PAGES * PAGESIZE), PAGESIZE):
                memory[page] = 1
            yield
    return Surface(paint.pixels, depth=32)


def _area(surface: Surface) -> int:
    return 0 if surface.get_parent() else surface.width * surface.height


def open_font(file: FontFile, pixels: int) -> pygame.Font:
    return pygame.Font(file.source, pixels)


def _opens(file: FontFile) -> bool:
    try:
        return bool(open_font(file, 20).get_height())
    except (pygame.error, OSError):
        return False


class Painter:
    def __init__(self, fonts: Path, backdrop: Callable[["Painter"], Surface] = plain) -> None:
        self.backdrop = backdrop
        self._font_folder = fonts
        self.theme = Theme()
        self.language = ENGLISH
        self.fonts = Fonts(fonts, ENGLISH.code, _opens)
        self.font = lru_cache(maxsize=128)(open_font)  # each may hold a file; macOS allows 256
        self.edition = 0  # goes up whenever every picture is out of date
        self.is_ahead = False
        self._frame = 0
        self._time_left = inf  # for new pictures
        self.spare = inf  # what this frame has left for those that can wait
        self.is_behind = False  # one of those has had to
        self.configure(PAGE, self.theme)

    def configure(self, pixels: tuple[int, int], theme: Theme) -> None:
        self.pixels, self.theme = pixels, theme
        self.scale = min(pixels[0] / PAGE[0], pixels[1] / PAGE[1])
        self.size = (pixels[0] / self.scale, pixels[1] / self.scale)
        self.edition += 1
        self.font.cache_clear()
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()  # last used last
        self._ground: Surface | None = None
        self._unfinished: dict[Hashable, Steps] = {}  # at most one
        self._held: set[Hashable] = set()
        self._area = self._held_area = 0

    def speak(self, language: Language) -> None:
        self.language, self.fonts = language, Fonts(self._font_folder, language.code, _opens)
        self.configure(self.pixels, self.theme)

    def say(self, text: Text) -> str:
        return self.language.say(text)

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    @property
    def ground(self) -> Surface:
        """What lies behind every scene."""
        self._ground = self._ground or self.backdrop(self)
        return self._ground

    def make(self, key: Hashable, maker: Callable[[], Surface | Steps]) -> Surface:
        """Raises `OutOfTime`, but only after some progress if `within` was given any time."""
        if (left := self._time_left) <= 0:
            raise OutOfTime
        began, spare = wall_clock(), self.spare
        made = self._unfinished.pop(key, None) or maker()
        try:
            return made if isinstance(made, Surface) else self._finish(key, made, began + left)
        finally:
            taken = wall_clock() - began
            self._time_left, self.spare = left - taken, spare - taken

    def _finish(self, key: Hashable, steps: Steps, until: float) -> Surface:
        self._time_left = inf  # or `OutOfTime` would end the generator
        try:
            next(steps)
            while wall_clock() < until:
                next(steps)
        except StopIteration as done:
            surface: Surface = done.value
            return surface
        self._unfinished = {key: steps}
        raise OutOfTime

    def within(self, ms: float, draw: Callable[[], object]) -> bool:
        """Whether `draw` got to its end with about `ms` for new pictures. If not, call it again."""
        self._time_left = ms
        try:
            draw()
        except OutOfTime:
            return False
        finally:
            self._time_left = inf
        return True

    def if_there_is_time(self, draw: Callable[[], object], extra: float = 0) -> bool:
        """For what may as well show a frame or two later. Returns whether it was drawn.

        What would be missed sooner may take the frame's new pictures `extra` milliseconds further.
        """
        if self._time_left < inf:  # `within` leaves nothing half done
            draw()
            return True
        is_drawn = self.within(self.spare + extra, draw)
        self.is_behind |= not is_drawn
        return is_drawn

    def gradually(self, draw: Callable[[], object]) -> Iterator[None]:
        """A chore that makes the pictures which `draw` needs."""
        while not self.within(_A_CHORE, draw):
            yield
        yield

    def begin_frame(self) -> None:
        self._frame = 1 - self._frame
        self.pictures.setdefault(mark := _FRAMES[self._frame], _NOTHING)
        self.pictures.move_to_end(mark)

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        """Those that were used longest ago make room, but none that is on the screen."""
        window = self.pixels[0] * self.pixels[1]
        room = max(_KEPT * window, self._held_area + _PASSING * window)
        self._area += _area(surface)
        while self._area > room and len(self.pictures) > len(self._held):
            if (oldest := next(iter(self.pictures))) in _FRAMES:
                break
            if oldest in self._held:
                self.pictures.move_to_end(oldest)
            else:
                self._area -= _area(self.pictures.pop(oldest))
        self.pictures[key] = surface
        return surface

    def hold(self, key: Hashable) -> None:
        if key not in self._held:
            self._held.add(key)
            self._held_area += _area(self.pictures[key])

    def let_go(self) -> None:
        self._held, self._held_area = set(), 0

    @contextmanager
    def ahead(self) -> Iterator[None]:
        """What is asked for now is wanted later, and so is held until `let_go`."""
        self.is_ahead = True
        try:
            yield
        finally:
            self.is_ahead = False


def picture(
    make: Callable[Concatenate[Painter, _P], Surface | Steps],
) -> Callable[Concatenate[Painter, _P], Surface]:
    """Remember what `make` draws for each set of arguments. Callers must not draw on it."""

    @wraps(make)
    def cached(paint: Painter, /, *args: _P.args, **kwargs: _P.kwargs) -> Surface:
        key = (make, args, *kwargs.items())
        if (known := paint.pictures.get(key)) is None:
            known = paint.keep(key, paint.make(key, partial(make, paint, *args, **kwargs)))
        else:
            paint.pictures.move_to_end(key)
        if paint.is_ahead:
            paint.hold(key)
        return known

    return cached


def blank(size: Sequence[int], colour: Rgb = BLACK) -> Surface:
    """A clear surface. Scaling mixes `colour` into the edges of what is drawn on it."""
    surface = Surface(size, pygame.SRCALPHA)
    if colour != BLACK:
        surface.fill((*colour, 0))
    return surface


def trimmed(image: Surface) -> Surface:
    """Without its clear margins, as far as that keeps its middle where it is."""
    ink, whole = image.get_bounding_rect(), image.get_rect()
    across, down = min(ink.left, whole.right - ink.right), min(ink.top, whole.bottom - ink.bottom)
    return image.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


def stamp(onto: Surface, image: Surface, centre: Point) -> None:
    onto.blit(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)))


class Sketch:
    """Smooth shapes: drawn large, then scaled down. (0, 0) is the middle, and 1 is `unit`."""

    def __init__(self, paint: Painter, size: Point, unit: float, colour: Rgb) -> None:
        self._pixels = (paint.px(size[0]), paint.px(size[1]))
        finer = 4 if max(self._pixels) < 130 else 3 if max(self._pixels) < 800 else 2
        self._surface = blank([side * finer for side in self._pixels], colour)
        self._unit = unit * paint.scale * finer
        self._middle = Vector2(self._surface.size) / 2
        self.colour = colour

    def _at(self, point: Point) -> Vector2:
        return self._middle + Vector2(point) * self._unit

    def disc(self, centre: Point, radius: float, ring: float = 0) -> None:
        width = round(ring * self._unit)
        pygame.draw.circle(self._surface, self.colour, self._at(centre), radius * self._unit, width)

    def line(self, points: Sequence[Point], width: float) -> None:
        for start, end in pairwise(points):
            along = Vector2(end) - start
            if along:
                side = along.rotate(90).normalize() * width / 2 * self._unit
                a, b = self._at(start), self._at(end)
                corners = (a + side, b + side, b - side, a - side)
                pygame.draw.polygon(self._surface, self.colour, corners)
        for point in points:
            self.disc(point, width / 2)

    def polygon(self, points: Sequence[Point], rounding: float = 0) -> None:
        pygame.draw.polygon(self._surface, self.colour, [self._at(point) for point in points])
        if rounding:
            self.line([*points, points[0]], rounding * 2)

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self._surface, self._pixels)


@picture
def _corner(_: Painter, radius: int, colour: Rgb) -> Surface:
    """The top left one."""
    large = blank((radius * 4, radius * 4), colour)
    pygame.draw.circle(large, colour, large.size, radius * 4)
    return pygame.transform.smoothscale(large, (radius, radius))


def rounded(paint: Painter, width: int, height: int, radius: int, colour: Rgb) -> Surface:
    """A new rounded rectangle, in pixels."""
    surface = blank((max(1, width), max(1, height)))
    surface.fill(colour)
    if (radius := min(radius, width // 2, height // 2)) > 0:
        first = _corner(paint, radius, colour)
        for right, bottom in product((False, True), repeat=2):
            corner = pygame.transform.flip(first, right, bottom)
            spot = (right * (width - radius), bottom * (height - radius))
            surface.blit(corner, spot, special_flags=pygame.BLEND_RGBA_MIN)
    return surface


@picture
def box(
    paint: Painter, size: Point, radius: float, fill: Rgb, edge: Rgb | None = None, line: float = 0
) -> Surface:
    width, height, corner = paint.px(size[0]), paint.px(size[1]), paint.px(radius)
    surface = rounded(paint, width, height, corner, edge or fill)
    if edge:  # the middle is only filled, since a second large picture would be slow to make
        inner = surface.get_rect().inflate(-2 * paint.px(line), -2 * paint.px(line))
        round_by = max(0, min(corner - inner.left, inner.width // 2, inner.height // 2))
        surface.fill(fill, inner.inflate(0, -2 * round_by))
        ends = rounded(paint, inner.width, 2 * round_by, round_by, fill)
        for top, half in ((inner.top, 0), (inner.bottom - round_by, round_by)):
            surface.blit(ends, (inner.left, top), (0, half, inner.width, round_by))
    return surface


@picture
def halo(
    paint: Painter, size: Point, radius: float, spread: float, colour: Rgb, strength: int = 255
) -> Surface:
    """A soft glow, or a shadow, around a rounded rectangle of `size`."""
    step = spread / 4  # blurred small, where that is cheap
    small = blank((ceil(size[0] / step) + 12, ceil(size[1] / step) + 12), colour)
    inner = small.get_rect().inflate(-12, -12)
    pygame.draw.rect(small, (*colour, strength), inner, border_radius=round(radius / step))
    pixels = (paint.px(size[0] + 3 * spread), paint.px(size[1] + 3 * spread))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), pixels)


@picture
def arrow(paint: Painter, towards: str, size: float, colour: Rgb, shaft: bool = True) -> Surface:
    """The typeface has no arrows. Without its shaft this is a chevron."""
    turn = {"right": 0, "down": 90, "left": 180, "up": 270}[towards]
    tip = 0.38 if shaft else 0.16
    strokes = [[(tip - 0.32, -0.32), (tip, 0), (tip - 0.32, 0.32)]]
    if shaft:
        strokes.append([(-tip, 0), (tip, 0)])
    sketch = Sketch(paint, (size, size), size, colour)
    for stroke in strokes:
        sketch.line([(p.x, p.y) for p in (Vector2(at).rotate(turn) for at in stroke)], 0.17)
    return sketch.finish()


@picture
def curve(paint: Painter, size: Point, shares: tuple[float, ...], colour: Rgb) -> Surface:
    """At least two `shares`, each from 0 at the foot of `size` to 1 at its top."""
    surface = blank([paint.px(side + 2 * _RIM) for side in size])
    pitch, scale = size[0] / (len(shares) - 1), paint.scale
    points = [
        ((_RIM + pitch * at) * scale, (_RIM + size[1] * (1 - share)) * scale)
        for at, share in enumerate(shares)
    ]
    foot = (_RIM + size[1]) * scale
    area = [(points[0][0], foot), *points, (points[-1][0], foot)]
    pygame.draw.polygon(surface, (*colour, 36), area)
    for start, end in pairwise(points):
        pygame.draw.aaline(surface, colour, start, end, paint.px(3.5))
    return surface
