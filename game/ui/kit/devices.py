"""Keyboard, mouse and gamepads: what is bound to which key, and what each event means."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

import pygame
from pygame._sdl2 import controller

from .drawing import Point
from .sdl import sdl

Name = Literal[
    "left", "right", "up", "down", "confirm", "back", "pause",
    "jump", "uno", "scores", "rules", "hint", "undo", "face", "fullscreen",
]  # fmt: skip


class Control(NamedTuple):
    name: Name
    pair: int = 0  # from 1 for one person's own keys; 0 for those that everybody shares

    @property
    def stored(self) -> str:
        return f"{self.name} {self.pair}" if self.pair else self.name


def is_modifier(scancode: int) -> bool:
    return pygame.KSCAN_LCTRL <= scancode <= pygame.KSCAN_RGUI or scancode == pygame.KSCAN_CAPSLOCK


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
    is_latin = (pygame.K_a <= _layout_key()(each) <= pygame.K_z for each in _LETTER_KEYS)
    if label and label.isprintable() and max(label) <= _LAST_LATIN and any(is_latin):
        return label
    american = library.SDL_GetScancodeName(scancode).decode() if (library := sdl()) else ""
    return american or f"#{scancode}"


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


@dataclass(frozen=True, slots=True)
class ButtonPress:
    """A key or a pad button went down. `name` is None when nothing is bound to it."""

    name: Name | None
    key: int | None = None
    pad: int | None = None
    pair: int = 0  # as in `Control`
    repeat: bool = False  # it is still held: that may move a cursor, and never makes a move


@dataclass(frozen=True, slots=True)
class Pointer:
    kind: Literal["move", "down", "up"]
    at: Point


@dataclass(frozen=True, slots=True)
class Wheel:
    steps: int


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Composing:
    """What an input method holds so far. It ends as `Typed`, or as nothing."""

    text: str


@dataclass(frozen=True, slots=True)
class PadLost:
    pad: int


@dataclass(frozen=True, slots=True)
class UnknownPad:
    """One that SDL does not know was plugged in, or pressed."""

    name: str


@dataclass(frozen=True, slots=True)
class Dropped:
    path: Path
    count: int = 1  # of the files that came together; `path` is the first


@dataclass(frozen=True, slots=True)
class WindowSignal:
    kind: Literal[
        "quit", "focus lost", "minimised", "restored", "exposed", "pad added", "alt enter"
    ]


Input = (
    ButtonPress
    | Pointer
    | Wheel
    | Typed
    | Composing
    | PadLost
    | UnknownPad
    | Dropped
    | WindowSignal
)

PAD_BUTTONS: dict[int, Name] = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "hint",
    pygame.CONTROLLER_BUTTON_Y: "rules",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "undo",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "face",
    pygame.CONTROLLER_BUTTON_START: "pause",
    pygame.CONTROLLER_BUTTON_BACK: "scores",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "jump",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "uno",
}
_STICK: dict[int, tuple[Name, Name]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("face", "face"),
}
_DIRECTIONS = ("left", "right", "up", "down")
REPEAT_AFTER, REPEAT_EVERY = 400, 70  # pygame's own repeats look just like presses
_ARROWS = (pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_UP, pygame.KSCAN_DOWN)
_ENTERS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
_SHORTCUT = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI
_SWIPE_ENDS = 150  # milliseconds without a turn of the wheel
_TILTED, _CENTRED = 22_000, 10_000
_SIGNALS = {
    pygame.QUIT: WindowSignal("quit"),
    pygame.WINDOWCLOSE: WindowSignal("quit"),
    pygame.WINDOWFOCUSLOST: WindowSignal("focus lost"),
    pygame.WINDOWMINIMIZED: WindowSignal("minimised"),
    pygame.WINDOWRESTORED: WindowSignal("restored"),
    pygame.WINDOWMAXIMIZED: WindowSignal("restored"),
    pygame.WINDOWFOCUSGAINED: WindowSignal("restored"),
    pygame.WINDOWEXPOSED: WindowSignal("exposed"),
    pygame.WINDOWSIZECHANGED: WindowSignal("exposed"),
}


class Pads(dict[int, controller.Controller]):
    """The gamepads that work, by instance id and oldest first, and the numbers people know."""

    def __init__(self) -> None:
        self._unknown: dict[int, pygame.joystick.JoystickType] = {}  # open, to hear their buttons
        self._numbers: dict[int, int] = {}  # of lost pads too
        self._models: dict[int, str] = {}  # by number

    def start(self) -> None:
        """Pads that are plugged in already announce themselves like new ones."""
        pygame.joystick.init()
        controller.init()

    def number(self, pad: int) -> int:
        """From 1. It stays the same whichever pads come and go, this one included."""
        if pad not in self._numbers:
            self._numbers[pad] = max(self._numbers.values(), default=0) + 1
        return self._numbers[pad]

    def unknown(self, pad: int | None) -> UnknownPad | None:
        """If SDL does not know which of its buttons is which."""
        return UnknownPad(self._unknown[pad].get_name()) if pad in self._unknown else None

    def plug_in(self, index: int) -> int | None:
        """Open the device at `index`. Returns its instance id, unless it has gone again."""
        try:
            stick = pygame.joystick.Joystick(index)
            pad = stick.get_instance_id()
            if controller.is_controller(index):
                self[pad] = controller.Controller(index)
                self._give_number(pad, stick.get_guid())
            elif stick.get_numbuttons():  # sensors pose as joysticks too
                self._unknown[pad] = stick
        except pygame.error:
            return None
        return pad

    def unplug(self, pad: int) -> bool:
        """Returns whether it was one that worked."""
        self._unknown.pop(pad, None)
        return self.pop(pad, None) is not None

    def _give_number(self, pad: int, model: str) -> None:
        """A pad that comes back has a new id. It takes the number that its model left free."""
        in_use = {self._numbers.get(each) for each in self}
        if free := [n for n, each in self._models.items() if each == model and n not in in_use]:
            self._numbers.setdefault(pad, min(free))
        self._models[self.number(pad)] = model


class Devices:
    def __init__(self, bindings: Bindings, to_units: Callable[[Point], Point], seed: int) -> None:
        self.bindings = bindings
        self.pads = Pads()
        self._to_units = to_units
        self._held: int | None = None  # the key that will repeat
        self._repeat_at = 0.0
        self._swiped, self._swiped_at = 0, -inf  # the step that the last swipe has made
        self._ties = Random(seed)
        self._tilted: set[tuple[int, int]] = set()

    def poll(self, clock: Callable[[], float]) -> list[Input]:
        events = pygame.event.get()  # one plain call: asking by type would reorder them
        now, files = clock(), [event.file for event in events if event.type == pygame.DROPFILE]
        dropped = [Dropped(Path(files[0]), len(files))] if files else []
        return [*self._translate(events, now), *self._repeats(now), *dropped]

    def _translate(self, events: Iterable[pygame.Event], now: float) -> list[Input]:
        """Each device's events keep their order. Between devices, one pump is a tie."""
        by_device: dict[int | None, list[Input]] = {}
        for event in events:
            if meaning := self._meaning(event, now):
                device = meaning.pad if isinstance(meaning, ButtonPress) else None
                by_device.setdefault(device, []).append(meaning)
        queues = list(by_device.values())
        self._ties.shuffle(queues)
        return [meaning for queue in queues for meaning in queue]

    def _meaning(self, event: pygame.Event, now: float) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event.scancode, getattr(event, "mod", 0), now)
            case pygame.MOUSEMOTION:
                return Pointer("move", self._to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == 1:
                return Pointer("down", self._to_units(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == 1:
                return Pointer("up", self._to_units(event.pos))
            case pygame.MOUSEWHEEL if step := self._swipe(-event.y, now):
                return Wheel(step)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text)
            case pygame.CONTROLLERBUTTONDOWN:
                return ButtonPress(PAD_BUTTONS.get(event.button), pad=event.instance_id)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._tilt(event.instance_id, event.axis, event.value)
            case pygame.JOYDEVICEADDED:
                pad = self.pads.plug_in(event.device_index)
                return WindowSignal("pad added") if pad in self.pads else self.pads.unknown(pad)
            case pygame.JOYBUTTONDOWN:
                return self.pads.unknown(event.instance_id)
            case pygame.JOYDEVICEREMOVED if self.pads.unplug(event.instance_id):
                return PadLost(event.instance_id)
        return _SIGNALS.get(event.type)

    def _key_down(self, scancode: int, modifiers: int, now: float) -> Input | None:
        self._held = None  # any key ends the repeats of another, as it does in a text box
        if modifiers & _SHORTCUT and not is_modifier(scancode):
            is_alt_enter = scancode in _ENTERS and modifiers & pygame.KMOD_ALT
            return WindowSignal("alt enter") if is_alt_enter else None
        press = self._press(scancode)
        if press.name in _DIRECTIONS or scancode in (*_ARROWS, pygame.KSCAN_BACKSPACE):
            self._held, self._repeat_at = scancode, now + REPEAT_AFTER
        return press

    def _press(self, scancode: int) -> ButtonPress:
        if control := self.bindings.holder(scancode):
            return ButtonPress(control.name, key=scancode, pair=control.pair)
        return ButtonPress("confirm" if scancode == pygame.KSCAN_KP_ENTER else None, key=scancode)

    def _repeats(self, now: float) -> list[ButtonPress]:
        """Whatever else somebody has put on an arrow or on Backspace happens only once."""
        # pygame's own indexing would take the number for a letter of the layout.
        if self._held is not None and not tuple.__getitem__(pygame.key.get_pressed(), self._held):
            self._held = None
        if self._held is None or now < self._repeat_at:
            return []
        self._repeat_at, press = now + REPEAT_EVERY, self._press(self._held)
        plain = ButtonPress(None, self._held)
        return [replace(press if press.name in _DIRECTIONS else plain, repeat=True)]

    def _swipe(self, notches: int, now: float) -> int:
        """-1 or 1 for a swipe's first whole notch, or its first the other way, and otherwise 0."""
        if now - self._swiped_at > _SWIPE_ENDS:
            self._swiped = 0
        self._swiped_at = now
        if notches == 0 or notches * self._swiped > 0:
            return 0
        self._swiped = 1 if notches > 0 else -1
        return self._swiped

    def _tilt(self, pad: int, axis: int, value: int) -> ButtonPress | None:
        if abs(value) < _CENTRED:
            self._tilted.discard((pad, axis))
        elif abs(value) > _TILTED and (pad, axis) not in self._tilted:
            self._tilted.add((pad, axis))
            return ButtonPress(_STICK[axis][value > 0], pad=pad)
        return None
