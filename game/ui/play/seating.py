"""Who races with which keys or pad, changed in the middle of a match."""

from collections.abc import Sequence
from functools import partial

from game.ui.kit.input import Input, Press
from game.ui.kit.layout import Column, Part, Row, footer, space
from game.ui.kit.parts import Label, muted
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets import Stepper, cycled
from game.ui.shell.app import App
from game.ui.shell.controls import Device, describe, on_offer, race_press
from game.ui.shell.key_test import key_test_button
from game.ui.shell.page import Page, main_button
from game.ui.table.plates import Plate
from game.words import settings as words
from game.words.common import RESUME
from game.words.match import DEVICES


class Seating(Page):
    def __init__(
        self, app: App, plates: Sequence[Plate], devices: dict[int, Device], lost: int | None = None
    ) -> None:
        super().__init__(app)
        self._names = [plate.name for plate in plates]
        self._devices = devices
        self._lost = lost
        self._marked = min(devices) if lost is None else lost

    def build(self) -> Part:
        lost = None
        if self._lost is not None:
            lost = Label(words.pad_lost(self._names[self._lost]), 22, GOLD)
        people = Column([self._stepper(seat) for seat in self._devices], gap=10, width=800)
        body = Column([lost, Row([space(), people, space()], grow=1)])
        test = key_test_button(self.app, self._devices.values())
        foot = footer([test], muted(words.TAKE_OVER), [main_button(RESUME, self.back)])
        return self.page(DEVICES, body, foot)

    def _stepper(self, seat: int) -> Stepper:
        device, step = (
            describe(self.director.devices, self._devices[seat]),
            partial(self._step, seat),
        )
        return Stepper(self._names[seat], device, step, marked=seat == self._marked, height=52)

    def _step(self, seat: int, by: int) -> None:
        own, self._marked = self._devices[seat], seat
        offered = on_offer(self.director.devices, own, self._devices.values())
        self._devices[seat] = cycled(offered, own, by)

    def handle(self, event: Input) -> None:
        race = race_press(event) if isinstance(event, Press) and not event.repeat else None
        if race and race[0] not in self._devices.values():
            self._devices[self._marked] = race[0]
            self.refresh()
        else:
            super().handle(event)
