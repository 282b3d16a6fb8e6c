"""The window, and its stand-in off screen."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import Rect, Surface

from .sdl import update_parts

SMALLEST = (960, 540)
_NO_SCREEN = ("dummy", "offscreen")


class NoDisplayError(Exception):
    pass


class Screen:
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

    def resize(self, size: tuple[int, int]) -> None:
        if size != self._surface.size:
            self._surface = Surface(size, depth=32)

    def show(self, parts: Sequence[Rect] = ()) -> None:
        """Show what has been drawn: these parts, or all of it."""

    def set_fullscreen(self, on: bool) -> None:
        """Fill the desktop, or go back to a window."""


class Window(Screen):
    def __init__(self, title: str, icon: Path) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = title.lower()  # pygame sets the script's name
        if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
            os.environ.setdefault("SDL_VIDEODRIVER", "x11")  # trying Wayland would print errors
            # Through OpenGL, X11 would upload every frame as a texture, for nothing.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in _NO_SCREEN and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise NoDisplayError
            self._window = pygame.Window(title, _first_size(), allow_high_dpi=True, resizable=True)
        except pygame.error as error:
            raise NoDisplayError(str(error)) from None
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(icon))
        self._fullscreen = False

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        return self.surface.width / self._window.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def show(self, parts: Sequence[Rect] = ()) -> None:
        if not (parts and update_parts(self._window.id, parts)):
            self._window.flip()

    def set_fullscreen(self, on: bool) -> None:
        if on and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not on:
            self._window.set_windowed()
        self._fullscreen = on


def _first_size() -> tuple[int, int]:
    """The largest usual size that leaves the desktop some room."""
    width, height = pygame.display.get_desktop_sizes()[0]
    sizes = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720), (1120, 630))
    return next((s for s in sizes if s[0] <= width * 0.95 and s[1] <= height * 0.9), SMALLEST)
