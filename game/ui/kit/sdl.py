"""The SDL library that pygame has loaded, for the calls that pygame leaves out."""

import ctypes
import sys
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain
from math import ceil

import pygame.base

FULL_SCREEN, MINIMISED, MAXIMISED = 0x1, 0x40, 0x80  # among a window's flags
_AUDIO = 0x10  # SDL_INIT_AUDIO


@cache
def sdl() -> ctypes.CDLL | None:
    # Elsewhere than on Windows, a look-up in pygame's own module goes on into its libraries.
    name = "SDL2.dll" if sys.platform == "win32" else pygame.base.__file__
    try:
        library = ctypes.CDLL(name)
    except OSError:
        return None
    if not hasattr(library, "SDL_GetKeyFromScancode"):
        return None
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    library.SDL_GetScancodeName.restype = ctypes.c_char_p
    return library


def update_parts(window_id: int, parts: Sequence[pygame.Rect]) -> bool:
    """Send only `parts` of a window to the screen. Returns whether that worked."""
    if (library := sdl()) is None:
        return False
    window = ctypes.c_void_p(library.SDL_GetWindowFromID(window_id))
    rects = array("i", chain.from_iterable(parts)).tobytes()  # ctypes would make a class for it
    return not library.SDL_UpdateWindowSurfaceRects(window, rects, len(parts))


def wait_for_an_event(ms: float) -> bool:
    """pygame's own wait looks every millisecond. Returns False where SDL cannot be asked."""
    if library := sdl():
        library.SDL_WaitEventTimeout(None, ceil(ms))
    return library is not None


def window_flags(window_id: int) -> int:
    if (library := sdl()) is None:
        return 0
    return int(library.SDL_GetWindowFlags(ctypes.c_void_p(library.SDL_GetWindowFromID(window_id))))


class AudioWatch:
    """Keeps SDL's list of audio devices up to date, without opening one.

    Close it before starting pygame's mixer, which would take itself for started.
    """

    def __init__(self) -> None:
        self._library: ctypes.CDLL | None = None  # once it has found the system's audio

    def count(self) -> int:
        if (library := sdl()) is None:
            return 1  # there is no telling, so it is worth a try
        if not self._library and not library.SDL_InitSubSystem(_AUDIO):
            self._library = library
        # A driver that cannot list its devices says -1, and has a default one.
        return abs(self._library.SDL_GetNumAudioDevices(0)) if self._library else 0

    def close(self) -> None:
        if self._library:
            self._library.SDL_QuitSubSystem(_AUDIO)
            self._library = None
