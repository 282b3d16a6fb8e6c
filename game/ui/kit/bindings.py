"""Named controls and the physical keys that they are on."""

from collections.abc import Callable, Mapping
from functools import cache

import pygame

from .sdl import sdl

_MODIFIERS = {*range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1), pygame.KSCAN_CAPSLOCK}
# Arrows are in lower case: `Canvas.keycap` draws those.
_LABELS = {
    pygame.KSCAN_LEFT: "left",
    pygame.KSCAN_RIGHT: "right",
    pygame.KSCAN_UP: "up",
    pygame.KSCAN_DOWN: "down",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_ESCAPE: "Esc",
}


def is_modifier(scancode: int) -> bool:
    return scancode in _MODIFIERS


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


def key_label(scancode: int) -> str:
    if scancode in _LABELS:
        return _LABELS[scancode]
    return pygame.key.name(_layout_key()(scancode), use_compat=False) or f"#{scancode}"


class Bindings:
    def __init__(self, defaults: Mapping[str, int], changes: Mapping[str, int]) -> None:
        self._defaults = defaults
        wanted = {n: key for n, key in changes.items() if n in defaults and not is_modifier(key)}
        self.keys = {**defaults, **wanted}
        # A clash in a hand-edited file sends only the clashing changes back to their defaults.
        while clashes := [name for name in wanted if self.holder(wanted[name], besides=name)]:
            del wanted[clashes[-1]]
            self.keys = {**defaults, **wanted}
        self.dropped = [name for name in changes if name not in wanted]

    def holder(self, scancode: int, besides: str = "") -> str | None:
        """The control that is on this key."""
        return next((n for n, key in self.keys.items() if key == scancode and n != besides), None)

    def label(self, name: str) -> str:
        return key_label(self.keys[name])

    def changes(self) -> dict[str, int]:
        return {name: key for name, key in self.keys.items() if key != self._defaults[name]}
