"""The default keys, and the devices with which several people race."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

import pygame

from game.seats.line_up import Keys, Seat
from game.ui.kit.devices import ButtonPress, Control, Devices, Input, Name
from game.words import Message
from game.words.setup.desktop import GAMEPAD, KEY_PAIR, PAD_LABELS, PAD_SHOULDERS, key_name

# Each person's JUMP and UNO keys, and the one that pulls a face.
_LETTERS = ("ZXC", ("N", "M", "COMMA"), "QWE", "OPI", "123", "908", "ASD", "KLJ", "567", "VBG")
SHARED_KEYS: dict[Name, int] = {
    "left": pygame.KSCAN_LEFT,
    "right": pygame.KSCAN_RIGHT,
    "up": pygame.KSCAN_UP,
    "down": pygame.KSCAN_DOWN,
    "confirm": pygame.KSCAN_RETURN,
    "pause": pygame.KSCAN_ESCAPE,
    "jump": pygame.KSCAN_SPACE,
    "uno": pygame.KSCAN_U,
    "scores": pygame.KSCAN_TAB,
    "rules": pygame.KSCAN_F1,
    "hint": pygame.KSCAN_H,
    "undo": pygame.KSCAN_BACKSPACE,
    "face": pygame.KSCAN_F,
    "fullscreen": pygame.KSCAN_F11,
}
RACE_KEYS: tuple[Name, Name] = ("jump", "uno")
_OWN_KEYS: tuple[Name, ...] = (*RACE_KEYS, "face")
DEFAULT_KEYS = {Control(name): key for name, key in SHARED_KEYS.items()} | {
    Control(name, number): getattr(pygame, f"KSCAN_{key}")
    for number, pair in enumerate(_LETTERS, 1)
    for name, key in zip(_OWN_KEYS, pair, strict=True)
}
_SPARE_KEYS = (
    pygame.KSCAN_DELETE,
    *range(pygame.KSCAN_F2, pygame.KSCAN_F10 + 1),
    *range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1),
)


def default_keys(changes: Mapping[str, int]) -> dict[Control, int]:
    """Undo and the faces came later than people's own bindings, so they give way to those."""
    keys, taken = dict(DEFAULT_KEYS), set(changes.values())
    spare = (key for key in _SPARE_KEYS if key not in taken)
    for control, key in DEFAULT_KEYS.items():
        if control.name in ("undo", "face") and key in taken and changes.get(control.stored) != key:
            keys[control] = next(spare, key)
    return keys


class Device(NamedTuple):
    kind: Literal["pair", "pad"]
    number: int  # of the key pair, from 1, or the pad's instance id

    def name(self, devices: Devices) -> Message:
        if self.kind == "pad":
            return GAMEPAD(number=devices.pads.number(self.number))
        jump, uno = key_labels(devices, self)
        return KEY_PAIR(jump=key_name(jump), uno=key_name(uno))

    def stored_for(self, seat: Seat | None, devices: Devices) -> Keys:
        """Whoever has a pad keeps their keys, for when it is unplugged."""
        if self.kind == "pad":
            return Keys(seat.pair if seat else 0, devices.pads.number(self.number))
        return Keys(self.number)

    def change_for(self, seat: Seat, devices: Devices) -> Keys | None:
        """What to store, unless the seat has it already."""
        keys = self.stored_for(seat, devices)
        return None if keys == (seat.pair, seat.pad) else keys


PAIRS = [Device("pair", number) for number in range(1, len(_LETTERS) + 1)]


def race_press(press: Input) -> tuple[Device, Name] | None:
    """The device, and `jump` or `uno`, if one person's own key has just gone down."""
    if not isinstance(press, ButtonPress) or press.repeat or press.name not in RACE_KEYS:
        return None
    if press.pad is not None:
        return Device("pad", press.pad), press.name
    return (Device("pair", press.pair), press.name) if press.pair else None


def device_of(seat: Seat, devices: Devices) -> Device | None:
    """A person's gamepad while it is plugged in, and otherwise their keys."""
    if not seat.is_person or seat.place == "phone":
        return None
    pad = next((pad for pad in devices.pads if devices.pads.number(pad) == seat.pad), None)
    if pad is not None:
        return Device("pad", pad)
    return Device("pair", seat.pair) if Device("pair", seat.pair) in PAIRS else None


def on_offer(devices: Devices, own: Device, taken: Collection[Device | None]) -> list[Device]:
    """The devices that somebody with `own` can choose from."""
    pads = [Device("pad", pad) for pad in devices.pads]
    return [each for each in (*PAIRS, *pads) if each == own or each not in taken]


def key_labels(devices: Devices, device: Device) -> tuple[str, str]:
    if device.kind == "pad":
        return PAD_SHOULDERS
    label = devices.bindings.label
    return label(Control("jump", device.number)), label(Control("uno", device.number))


def face_key(devices: Devices, device: Device) -> str:
    if device.kind == "pad":
        return str(PAD_LABELS["face"])
    return devices.bindings.label(Control("face", device.number))
