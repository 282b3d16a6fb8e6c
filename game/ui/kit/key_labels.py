"""What is printed on a key, under the layout that is in use."""

from collections.abc import Callable
from functools import cache

import pygame

from .sdl import sdl

# Arrows are in lower case: `Canvas.keycap` draws those.
_LABELS = {
    pygame.KSCAN_LEFT: "left",
    pygame.KSCAN_RIGHT: "right",
    pygame.KSCAN_UP: "up",
    pygame.KSCAN_DOWN: "down",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_ESCAPE: "Esc",
}
_LETTER_KEYS = range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)
_LAST_LATIN = "ž"  # the typeface has the letters up to here


def key_label(scancode: int) -> str:
    """A keyboard for another script has the American letters printed on it too. Those are used."""
    if scancode in _LABELS:
        return _LABELS[scancode]
    label = pygame.key.name(_layout_key()(scancode), use_compat=False)
    if label and label.isprintable() and max(label) <= _LAST_LATIN and _layout_is_latin():
        return label
    return _american_label(scancode) or f"#{scancode}"


def _layout_is_latin() -> bool:
    return any(pygame.K_a <= _layout_key()(scancode) <= pygame.K_z for scancode in _LETTER_KEYS)


def _american_label(scancode: int) -> str:
    library = sdl()
    return str(library.SDL_GetScancodeName(scancode).decode()) if library else ""


@cache
def _layout_key() -> Callable[[int], int]:
    """The key that the user's layout has at a scancode. pygame does not offer this call."""
    if library := sdl():
        return library.SDL_GetKeyFromScancode
    known = {
        getattr(pygame, name): getattr(pygame, f"K_{key}", 0)
        or getattr(pygame, f"K_{key.lower()}", 0)
        for name in dir(pygame)
        if (key := name.removeprefix("KSCAN_")) != name
    }
    return lambda scancode: known.get(scancode, 0)
