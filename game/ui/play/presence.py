"""Whose press it is at the big screen: it shows that they are there, or ends their stand-in."""

from math import inf

from game.live.sight import SCREEN
from game.live.timing import BOUNCE
from game.ui.kit.devices import ButtonPress, Input, Pointer
from game.ui.kit.drawing import Point
from game.ui.shell.client import Client
from game.ui.shell.controls import Device

from .round.scene import RoundScene

_SHARED = ("left", "right", "up", "down", "confirm", "back", "jump", "uno")


class Presence:
    def __init__(self, client: Client, devices: dict[int, Device]) -> None:
        self._client, self._devices = client, devices
        self._back_at: dict[int, float] = {}

    def swallows(self, event: Input, table: RoundScene | None = None) -> bool:
        """Whether it brings somebody back, or is the second half of a double press that has."""
        client, now = self._client, self._client.app.director.clock()
        if (seat := self._owner(event, table)) is None:
            if isinstance(event, ButtonPress) and event.name in _SHARED and not event.pair:
                self._notice_whoever_is_awaited()
            return False
        if client.sight.places[seat] != "phone":
            client.room.notice(SCREEN, seat)
        if isinstance(event, Pointer) and event.kind != "down":
            return False
        if offer := client.screen.offer("come-back", seat):
            self._back_at[seat] = now
            client.submit(offer)
        return now - self._back_at.get(seat, -inf) < BOUNCE

    def _notice_whoever_is_awaited(self) -> None:
        sight = self._client.sight
        seat = sight.view.turn if sight.on_show is None else sight.on_show
        if sight.places[seat] != "phone":
            self._client.room.notice(SCREEN, seat)

    def _owner(self, event: Input, table: RoundScene | None) -> int | None:
        """Under a page there is no `table`, and only a person's race keys and pad are theirs."""
        owners = {device: seat for seat, device in self._devices.items()}
        match event:
            case ButtonPress(pad=int(pad)) if Device("pad", pad) in owners:
                return owners[Device("pad", pad)]
            case ButtonPress(pair=pair) if Device("pair", pair) in owners:
                return owners[Device("pair", pair)]
            case ButtonPress(name) if table and name != "pause":
                return self._only_person_here()
            case Pointer(at=at) if table:
                return self._seat_at(at, table)
        return None

    def _only_person_here(self) -> int | None:
        places = enumerate(self._client.sight.usual_places)
        here = [seat for seat, place in places if place in ("open", "covered")]
        return here[0] if len(here) == 1 else None

    def _seat_at(self, at: Point, table: RoundScene) -> int | None:
        picture, layout = table.picture, table.picture.layout
        for seat, station in layout.stations.items():
            is_on_its_rack = station.tray and station.tray.collidepoint(at)
            if is_on_its_rack or station.plate.collidepoint(at):
                swaps = table.input.swaps()  # there a plate stands for the hand to swap with
                return self._client.sight.view.turn if seat in swaps else seat
        if layout.hand_area.inflate(0, 140).collidepoint(at):
            return self._only_person_here() if picture.bottom is None else picture.bottom
        return None
