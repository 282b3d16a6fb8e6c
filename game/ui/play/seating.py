"""Who races with which keys or pad, changed in the middle of a match."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Input, Press
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets import Button, Stepper, Widget, column, cycled
from game.ui.shell.app import App
from game.ui.shell.controls import Device, describe, on_offer, race_press
from game.ui.shell.key_test import KeyTest
from game.ui.shell.page import Page
from game.ui.table.plates import Plate


class Seating(Page):
    heading = words.DEVICES

    def __init__(
        self, app: App, plates: Sequence[Plate], devices: dict[int, Device], lost: int | None = None
    ) -> None:
        super().__init__(app)
        self._plates = plates
        self._devices = devices
        self._lost = lost
        self._marked = min(devices) if lost is None else lost

    def build(self) -> list[Widget]:
        place, devices = column(FRect(400, 160, 800, 52), 10), self.director.devices
        pairs = [device for device in self._devices.values() if device.kind == "pair"]
        test = partial(self.director.push, KeyTest(self.app, pairs))
        return [
            Button(FRect(1280, 800, 240, 60), words.RESUME, self.back, primary=True),
            *(
                Stepper(
                    place(),
                    self._plates[seat].name,
                    describe(devices, device),
                    partial(self._step, seat),
                    marked=seat == self._marked,
                )
                for seat, device in self._devices.items()
            ),
            Button(FRect(80, 800, 200, 60), words.KEY_TEST, test),
        ]

    def _step(self, seat: int, by: int) -> None:
        own, self._marked = self._devices[seat], seat
        offered = on_offer(self.director.devices, own, self._devices.values())
        self._devices[seat] = cycled(offered, own, by)

    def handle(self, event: Input) -> None:
        race = race_press(event) if isinstance(event, Press) else None
        if race and race[0] not in self._devices.values():
            self._devices[self._marked] = race[0]
            self.refresh()
        else:
            super().handle(event)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        if self._lost is not None:
            canvas.text(
                words.pad_lost(self._plates[self._lost].name), (80, 122), 22, GOLD, width=1440
            )
        self.draw_note(canvas, words.TAKE_OVER, 940)
