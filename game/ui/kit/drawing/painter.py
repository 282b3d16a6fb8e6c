"""Makes pictures at the window's real size, and remembers them.

Sizes are in units: the window is at least 1600 by 900 of them, whatever its pixels.
"""

from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial, wraps
from math import inf
from mmap import ACCESS_COPY, PAGESIZE, mmap
from pathlib import Path
from typing import Concatenate, ParamSpec

import pygame
from pygame import Surface

from game.ui.kit import heap
from game.ui.kit.window import wall_clock
from game.words import ENGLISH, Language, Text
from game.words.fonts import FontFile, Fonts
from game.words.fonts import Weight as Weight

from .theme import Theme

PAGE = (1600, 900)
_P = ParamSpec("_P")
# In windows' worth of pixels: the cache's two shares, and the least that is left for passing use.
_SMALL, _BACKDROPS, _PASSING = 2.5, 2, 1
_FRAMES = (Surface, 0), (Surface, 1)  # among the pictures' keys, where the last two frames began
_NOTHING = Surface((0, 0))
_PAGES = 100  # of memory, in a step
_AT_ONCE = 3  # large pictures that may be half made
URGENT = 3  # milliseconds, as `extra`
_A_CHORE = 1  # milliseconds of new pictures, after which a chore lets the frame end

# A large picture is made a little at a time. What follows a LONG_STEP begins a new frame.
Steps = Generator[bool | None, None, Surface]
LONG_STEP = True


class OutOfTime(Exception):  # noqa: N818 (it is no error)
    """There is no time for another new picture. Those that were made are kept."""


def plain(paint: "Painter") -> Surface:
    """The whole window in the theme's ground."""
    surface = Surface(paint.pixels, depth=32)
    surface.fill(paint.theme.ground)
    return surface


def room_for(pixels: tuple[int, int]) -> Iterator[bool | None]:
    """The steps before a large picture is begun.

    A virtual machine is ten times slower over memory that it has never used. So as much is first
    used a little at a time, and given back, for the system to hand out again.
    """
    with mmap(-1, 4 * pixels[0] * pixels[1], access=ACCESS_COPY) as memory:
        for start in range(0, len(memory), _PAGES * PAGESIZE):
            for page in range(start, min(len(memory), start + _PAGES * PAGESIZE), PAGESIZE):
                memory[page] = 1
            yield None
    yield LONG_STEP


def window_sized(paint: "Painter") -> Steps:
    """A new opaque picture."""
    yield from room_for(paint.pixels)
    surface = Surface(paint.pixels, depth=32)
    yield None
    return surface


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
        self._unfinished: dict[Hashable, Steps] = {}  # the latest last
        self._held: set[Hashable] = set()
        self._area = self._held_area = self._backdrops = 0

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
        with self.slow_work() as until:
            made = self._unfinished.pop(key, None) or maker()
            return made if isinstance(made, Surface) else self._finish(key, made, until)

    @contextmanager
    def slow_work(self) -> Iterator[float]:
        """Counts against the frame's time for new pictures, and gives the end of that."""
        if (left := self._time_left) <= 0:
            raise OutOfTime
        began, spare = wall_clock(), self.spare
        try:
            yield began + left
        finally:
            taken = wall_clock() - began
            self._time_left, self.spare = left - taken, spare - taken

    def _finish(self, key: Hashable, steps: Steps, until: float) -> Surface:
        self._time_left = inf  # or `OutOfTime` would end the generator
        try:
            began, is_long = wall_clock(), next(steps)
            while until == inf or wall_clock() <= (began if is_long else until):
                is_long = next(steps)
        except StopIteration as done:
            surface: Surface = done.value
            return surface
        self._unfinished = dict([*self._unfinished.items(), (key, steps)][-_AT_ONCE:])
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

    def unless_busy(self, draw: Callable[[], object]) -> bool:
        """Like `if_there_is_time`, but all that `draw` takes counts, new pictures or not."""
        began, spare = wall_clock(), self.spare
        if spare <= 0 and self._time_left == inf:
            self.is_behind = True
            return False
        is_drawn = self.if_there_is_time(draw)
        self.spare = spare - (wall_clock() - began)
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
        self._count(surface, 1)
        while self._is_too_full and len(self.pictures) > len(self._held):
            if (oldest := next(iter(self.pictures))) in _FRAMES:
                break
            if oldest in self._held:
                self.pictures.move_to_end(oldest)
            else:
                self._count(self.pictures.pop(oldest), -1)
        self.pictures[key] = surface
        return surface

    def _count(self, surface: Surface, sign: int) -> None:
        self._area += sign * _area(surface)
        self._backdrops += sign * (surface.size == self.pixels)

    @property
    def _is_too_full(self) -> bool:
        """Small pictures may not borrow a backdrop's room: it could not use the holes they left."""
        window = self.pixels[0] * self.pixels[1]
        usual = (_SMALL + min(self._backdrops, _BACKDROPS)) * window
        return self._area > max(usual, self._held_area + _PASSING * window)

    def hold(self, key: Hashable) -> None:
        if key not in self._held:
            self._held.add(key)
            self._held_area += _area(self.pictures[key])

    def let_go(self) -> None:
        self._held, self._held_area, self._unfinished = set(), 0, {}
        heap.give_back_its_holes()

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
