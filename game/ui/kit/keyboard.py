"""Which key presses belong to the system, and when a held key repeats."""

import pygame

from .bindings import is_modifier

REPEAT_AFTER, REPEAT_EVERY = 400, 70
ARROWS = (pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_UP, pygame.KSCAN_DOWN)
_ENTERS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
_SYSTEM = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI


def is_shortcut(scancode: int, modifiers: int) -> bool:
    return bool(modifiers & _SYSTEM) and not is_modifier(scancode)


def is_alt_enter(scancode: int, modifiers: int) -> bool:
    return scancode in _ENTERS and bool(modifiers & pygame.KMOD_ALT)


class HeldKey:
    """pygame's own repeats look just like presses, so these are timed here."""

    def __init__(self) -> None:
        self._scancode: int | None = None
        self._due = 0.0

    def hold(self, scancode: int | None, now: float) -> None:
        """Any other key that goes down ends the repeats, as it does in a text box."""
        self._scancode, self._due = scancode, now + REPEAT_AFTER

    def repeat(self, now: float) -> int | None:
        """The key that repeats at this moment, if any."""
        if self._scancode is not None and not _is_down(self._scancode):
            self._scancode = None
        if self._scancode is None or now < self._due:
            return None
        self._due = now + REPEAT_EVERY
        return self._scancode


def _is_down(scancode: int) -> bool:
    # pygame's own indexing would take the number for a letter of the layout.
    return bool(tuple.__getitem__(pygame.key.get_pressed(), scancode))
