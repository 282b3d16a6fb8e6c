"""A seat's small page: who it is and where its cards are. Its handicap is one step deeper."""

from functools import partial

from game.room.screen import Lobby, Offer, Rank, Screen
from game.room.setup import cycled
from game.seats.line_up import NO_HANDICAP, Seat
from game.ui.kit.drawing import ALARM
from game.ui.kit.pages import Button, Label, Part, Stepper, muted
from game.ui.kit.pages.layout import Column, Frame, Row, centred, tiles
from game.ui.shell import face
from game.ui.shell.client import Client, SidePage
from game.ui.shell.controls import device_of, on_offer
from game.ui.shell.name_entry import NameEntry
from game.words import Text
from game.words.common import DONE
from game.words.setup import lobby as words
from game.words.setup.menus import YOUR_NAME

_MOVES = ("earlier", "later")


class SeatPage(SidePage):
    is_overlay = True

    def __init__(self, client: Client, index: int) -> None:
        super().__init__(client)
        self._index = index

    @property
    def _seat(self) -> Seat:
        return self.screen.line_up.seats[self._index]

    def show(self, screen: Screen) -> None:
        """The seat may be moved, renamed or removed, here or on a phone."""
        was, seats = self._seat, screen.line_up.seats
        same = [i for i, seat in enumerate(seats) if seat.who == was.who]
        if not same and len(seats) != len(self.screen.line_up.seats):
            self.director.remove(self)
            return
        self._index = same[0] if same else self._index
        super().show(screen)

    def _offers(self, rank: Rank) -> list[Offer]:
        return [each for each in self.screen.ranked(rank) if each.seat == self._index]

    def build(self) -> Part:
        client, offers = self.client, self._offers("seat")
        own = [self._widget(each) for each in offers if each.name not in (*_MOVES, "remove")]
        moves = [client.widget(each) for each in offers if each.name in _MOVES]
        deeper = Button(
            words.HANDICAP_PAGE,
            lambda: self.director.push(HandicapPage(client, self._index)),
            marked=self._seat.handicap != NO_HANDICAP,
        )
        removals = (each for each in offers if each.name == "remove")
        remove = [Button(each.label, partial(self._remove, each)) for each in removals]
        number = words.SEAT_NUMBER(number=self._index + 1, count=len(self.screen.line_up.seats))
        return self._panel(number, [*own, tiles(moves, 2) if moves else None], [deeper, *remove])

    def _remove(self, offer: Offer) -> None:
        self.back()
        self.client.submit(offer)

    def _panel(self, about: Text, rows: list[Part | None], buttons: list[Part]) -> Part:
        stage, seats = self.screen.stage, self.screen.line_up.seats
        name = Label(self._seat.label, 38, weight="Black", one_line=True)
        head = Row(
            [face(seats, self._index, 96), Column([name, muted(about)], gap=0, grow=1)], gap=22
        )
        complaint = stage.complaint if isinstance(stage, Lobby) else ""
        note = Label(complaint, 20, ALARM, one_line=True) if complaint else self.focus_note()
        note.height, note.widest = 56, 1
        done = Button(DONE, self.back, primary=True, first=True)
        parts = [head, *rows, note, tiles([*buttons, done], len(buttons) + 1)]
        frame = Frame(28, line=2)
        return centred(Column(parts, gap=11, pad=(40, 30), frame=frame, width=840, widest=840))

    def _widget(self, offer: Offer) -> Part | None:
        client, devices = self.client, self.director.devices
        if offer.asks == "name":
            return Button(offer.label, partial(self._ask_name, offer), note=offer.note)
        if offer.asks != "keys":
            return client.widget(offer)
        seat, seats = self._seat, self.screen.line_up.seats
        if not (own := device_of(seat, devices)):
            return None
        free = on_offer(devices, own, [device_of(each, devices) for each in seats])

        def step(by: int) -> None:
            client.submit(offer, cycled(free, own, by).stored_for(seat, devices))

        return Stepper(offer.label, own.name(devices), step, note=offer.note, share=0.5)

    def _ask_name(self, offer: Offer) -> None:
        """For an offer to rename the seat, or to give it to a person."""
        line_up, seat = self.screen.line_up, self._seat
        taken = [each.label for each in (*line_up.seats, *line_up.waiting) if each is not seat]
        shown = self.director.paint.say(seat.label) if offer.name == "rename" else ""

        def done(name: str) -> None:
            if name != shown:  # a name that the game gave stays its id
                self.client.submit(offer, name)

        heading = words.NAME if shown else YOUR_NAME
        self.director.push(NameEntry(self.app, heading, shown, taken, done))


class HandicapPage(SeatPage):
    def build(self) -> Part:
        helps: list[Part | None] = [*map(self.client.widget, self._offers("handicap"))]
        return self._panel(words.HANDICAP_ABOUT, helps, [])
