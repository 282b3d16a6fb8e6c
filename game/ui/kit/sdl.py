"""The SDL library that pygame has loaded, for the calls that pygame leaves out."""

import ctypes
import sys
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
    return library if hasattr(library, "SDL_GetKeyFromScancode") else None
