"""Named controls and the physical keys that they are on."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import pygame

from .key_labels import key_label

Name = Literal[
    "left", "right", "up", "down", "confirm", "back", "pause",
    "jump", "uno", "scores", "rules", "hint", "undo", "fullscreen",
]  # fmt: skip


class Control(NamedTuple):
    name: Name
    pair: int = 0  # from 1 for one person's own keys; 0 for those that everybody shares

    @property
    def stored(self) -> str:
        return f"{self.name} {self.pair}" if self.pair else self.name


_MODIFIERS = {*range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1), pygame.KSCAN_CAPSLOCK}


def is_modifier(scancode: int) -> bool:
    return scancode in _MODIFIERS


class Bindings:
    """`changes` holds the keys that differ from the defaults, by each control's stored name."""

    def __init__(self, defaults: Mapping[Control, int], changes: Mapping[str, int]) -> None:
        self._defaults = defaults
        wanted = {
            control: key
            for control in defaults
            if (key := changes.get(control.stored)) and not is_modifier(key)
        }
        self.keys = {**defaults, **wanted}
        # A clash in a hand-edited file sends only the clashing changes back to their defaults.
        while clashes := [each for each in wanted if self.holder(wanted[each], besides=each)]:
            del wanted[clashes[-1]]
            self.keys = {**defaults, **wanted}
        kept = {control.stored for control in wanted}
        self.dropped = [name for name in changes if name not in kept]

    def holder(self, scancode: int, besides: Control | None = None) -> Control | None:
        """The control that is on this key."""
        return next((c for c, key in self.keys.items() if key == scancode and c != besides), None)

    def label(self, control: Control) -> str:
        return key_label(self.keys[control])

    def changes(self) -> dict[str, int]:
        return {c.stored: key for c, key in self.keys.items() if key != self._defaults[c]}
