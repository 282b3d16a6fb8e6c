"""The window, a surface that takes its place off screen, and the clock of its frames."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from math import inf
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .sdl import FULL_SCREEN, MAXIMISED, MINIMISED, update_parts, wait_for_an_event, window_flags

SMALLEST = (960, 540)
STALL = 250  # a loop that is away for longer than this has stalled; a slow frame has not
_NO_SCREEN = ("dummy", "offscreen")


class NoDisplayError(Exception):
    pass


class Shape(NamedTuple):
    """The size is the one that the window has when it is neither maximised nor full screen."""

    width: int
    height: int
    maximised: bool = False


class Display:
    """A surface that nobody sees."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._surface = Surface(size, depth=32)

    @property
    def surface(self) -> Surface:
        return self._surface

    @property
    def density(self) -> float:
        """Pixels to each point of a mouse position."""
        return 1.0

    def show(self, parts: Sequence[Rect] = ()) -> None:
        """Show what has been drawn: these parts, or all of it."""

    def doze(self, ms: float) -> bool:
        """Sleep until there is input, or for `ms`. Returns False if it cannot, and has not."""
        return False

    def set_fullscreen(self, on: bool) -> bool:
        """Fill the desktop, or go back to a window. Returns whether the system allowed it."""
        return True

    def note_shape(self) -> None:
        """The size may have changed."""

    def hide_pointer(self, at: tuple[float, float]) -> None:
        """Hide the mouse pointer, and move it to `at` if the system allows that."""

    def show_pointer(self) -> None:
        pass


class Window(Display):
    def __init__(self, title: str, icon: Path, last: Shape | None = None) -> None:
        _set_hints(title)
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in _NO_SCREEN and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise NoDisplayError
            self._window = pygame.Window(
                title, _first_size(last), allow_high_dpi=True, resizable=True
            )
        except pygame.error as error:
            raise NoDisplayError(str(error)) from None
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(icon))
        self._fullscreen = False
        self.shape = Shape(*self._window.size, maximised=bool(last and last.maximised))
        if self.shape.maximised:
            self._window.maximize()

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        return self.surface.width / self._window.size[0]

    def show(self, parts: Sequence[Rect] = ()) -> None:
        if not (parts and update_parts(self._window.id, parts)):
            self._window.flip()

    def doze(self, ms: float) -> bool:
        return wait_for_an_event(ms)

    def hide_pointer(self, at: tuple[float, float]) -> None:
        pygame.mouse.set_visible(False)  # first: under Wayland only a hidden one can be moved
        pygame.mouse.set_pos(at)

    def show_pointer(self) -> None:
        pygame.mouse.set_visible(True)

    def set_fullscreen(self, on: bool) -> bool:
        try:
            if on and not self._fullscreen:
                self._window.set_fullscreen(desktop=True)
            elif self._fullscreen and not on:
                self._window.set_windowed()
        except pygame.error:
            return False
        self._fullscreen = on
        return True

    def note_shape(self) -> None:
        flags = window_flags(self._window.id)
        if flags & (FULL_SCREEN | MINIMISED):
            return
        if flags & MAXIMISED:
            self.shape = self.shape._replace(maximised=True)
        else:
            self.shape = Shape(*self._window.size)


def _set_hints(title: str) -> None:
    """SDL reads these as it starts."""
    # Windows then counts in real pixels. SDL's own scaling opens the window too large.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")  # Steam's would cover our letters
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method lists its own candidates
    os.environ["SDL_VIDEO_X11_WMCLASS"] = title.lower()  # pygame sets the script's name
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")  # trying Wayland would print errors
        # Through OpenGL, X11 would upload every frame as a texture, for nothing.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _first_size(last: Shape | None) -> tuple[int, int]:
    """The last size if it still fits, or else the largest usual one that leaves some room."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if last and last.width <= width and last.height < height:
        return max(last.width, SMALLEST[0]), max(last.height, SMALLEST[1])
    sizes = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720), (1120, 630))
    return next((s for s in sizes if s[0] <= width * 0.95 and s[1] <= height * 0.9), SMALLEST)


def wall_clock() -> float:
    return time.perf_counter() * 1000


class LoopClock:
    """Follows `source`, but leaves out the stalls of the loop, in which nobody can see or press.

    Windows stops the loop for as long as the window is dragged. Afterwards this clock goes on
    from the last time that it told anybody. It never runs backwards, and any thread may read it.
    """

    def __init__(self, source: Callable[[], float]) -> None:
        self.source = source
        self._lock = Lock()
        self._told = source()
        self._left_out = 0.0
        self._stalled_after = inf  # until the first beat there is no loop that could stall

    def __call__(self) -> float:
        with self._lock:
            if (now := self.source()) <= self._stalled_after:
                self._told = max(self._told, now - self._left_out)
            return self._told

    def beat(self, next_within: float = STALL) -> None:
        """The loop has come round."""
        with self._lock:
            if (now := self.source()) > self._stalled_after:
                self._left_out = now - self._told
            self._told = max(self._told, now - self._left_out)
            self._stalled_after = now + next_within
