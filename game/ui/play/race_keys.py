"""Who races with which keys or pad, changed in the middle of a match."""

from functools import partial

from game.room.setup import cycled
from game.seats import seating
from game.seats.line_up import LineUp
from game.ui.kit.devices import Input
from game.ui.kit.drawing import GOLD
from game.ui.kit.pages import Column, Label, Part, Row, Stepper, footer, muted, space
from game.ui.shell import Page, main_button
from game.ui.shell.client import Client
from game.ui.shell.controls import Device, device_of, on_offer, race_press
from game.ui.shell.keys import key_test_button
from game.words.common import RESUME
from game.words.play.match import DEVICES
from game.words.setup import settings as words


class RaceKeys:
    """The device of each person at the big screen, where several play. The record keeps them."""

    def __init__(self, client: Client) -> None:
        self.app, self._client = client.app, client
        self.devices: dict[int, Device] = {}

    @property
    def line_up(self) -> LineUp:
        shown = self._client.screen.round
        return shown.line_up if shown else self._client.screen.line_up

    def hand_out(self) -> None:
        line_up, plugged_in = self.line_up, self.app.director.devices
        seats = seating.settled(line_up).seats if len(line_up.people) > 1 else ()
        self.devices.clear()
        for index, seat in enumerate(seats):
            if device := device_of(seat, plugged_in):
                self.devices[index] = device

    def mind_pads(self) -> None:
        """A seat whose pad has gone gets keys, and the game waits."""
        pads, seats = self.app.director.devices.pads, self.line_up.seats
        for index, device in self.devices.items():
            if device.number not in pads if device.kind == "pad" else seats[index].pad:
                self.hand_out()
                self.ask(lost=index)
                return

    def ask(self, lost: int | None = None) -> None:
        seats = self.line_up.seats
        padless = (at for at, each in self.devices.items() if seats[at].pad and each.kind != "pad")
        lost = next(padless, None) if lost is None else lost
        self.app.director.push(Seating(self, lost))

    def keep(self) -> None:
        seats, plugged_in = self.line_up.seats, self.app.director.devices
        for index, device in list(self.devices.items()):
            if keys := device.change_for(seats[index], plugged_in):
                self._client.press("keys", index, keys)


class Seating(Page):
    """Shows each person's device, to change it. `lost` is a seat whose pad has gone."""

    def __init__(self, keys: RaceKeys, lost: int | None) -> None:
        super().__init__(keys.app)
        self._keys, self._devices, self._lost = keys, keys.devices, lost
        self._names = [seat.label for seat in keys.line_up.seats]
        self._marked = min(keys.devices) if lost is None else lost

    def back(self) -> None:
        self._keys.keep()
        super().back()

    def build(self) -> Part:
        lost = "" if self._lost is None else words.pad_lost(self._names[self._lost])
        people = Column([self._stepper(seat) for seat in self._devices], gap=10, width=800)
        body = Column([Label(lost, 22, GOLD), Row([space(), people, space()], grow=1)])
        test = key_test_button(self.app, self._devices.values())
        foot = footer([test], muted(words.TAKE_OVER), [main_button(RESUME, self.back)])
        return self.page(DEVICES, body, foot)

    def _stepper(self, seat: int) -> Stepper:
        device = self._devices[seat].name(self.director.devices)
        step = partial(self._step, seat)
        return Stepper(self._names[seat], device, step, marked=seat == self._marked, height=52)

    def _step(self, seat: int, by: int) -> None:
        own, self._marked = self._devices[seat], seat
        offered = on_offer(self.director.devices, own, self._devices.values())
        self._devices[seat] = cycled(offered, own, by)

    def handle(self, event: Input) -> None:
        if (race := race_press(event)) is None:
            super().handle(event)
            return
        owners = {device: seat for seat, device in self._devices.items()}
        self._marked = owners.get(race[0], self._marked)
        self._devices[self._marked] = race[0]
        self.refresh()
