"""The SDL library that pygame has loaded, for the calls that pygame leaves out."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame.base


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
    return library


def update_parts(window_id: int, parts: Sequence[pygame.Rect]) -> bool:
    """Send only `parts` of a window to the screen. Returns whether that worked."""
    if (library := sdl()) is None:
        return False
    window = ctypes.c_void_p(library.SDL_GetWindowFromID(window_id))
    rects = (ctypes.c_int * (4 * len(parts)))(*(number for rect in parts for number in rect))
    return not library.SDL_UpdateWindowSurfaceRects(window, rects, len(parts))
