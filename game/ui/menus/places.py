"""Who sits where, and races with what, while a table is being set up."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from game.records import HUMAN, Seat
from game.rules.options import SEAT_COUNTS
from game.ui.kit.input import Devices
from game.ui.kit.widgets import cycled
from game.ui.shell.controls import Device, free_pair, on_offer, stored_pairs
from game.ui.shell.line_up import free_name
from game.words.names import STORED_YOU

_PLAYERS = (HUMAN, "easy", "normal", "hard", "expert")


@dataclass(slots=True, eq=False)
class Place:
    name: str  # as it is stored
    player: str
    device: Device | None = None  # a person's
    joined: bool = False  # by a press, or by picking the device
    lit_at: float = -inf

    def seat(self) -> Seat:
        pair = self.device.number if self.device and self.device.kind == "pair" else 0
        return Seat(self.name, self.player, pair)


class Places:
    def __init__(self, seats: Sequence[Seat]) -> None:
        pairs = stored_pairs(seats)
        self.all = [Place(seat.name, seat.player, pairs.get(i)) for i, seat in enumerate(seats)]

    @property
    def people(self) -> list[Place]:
        return [place for place in self.all if place.player == HUMAN]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(place.seat() for place in self.all)

    @property
    def devices(self) -> dict[int, Device]:
        return {seat: place.device for seat, place in enumerate(self.all) if place.device}

    def step_count(self, by: int) -> None:
        count = max(SEAT_COUNTS[0], min(SEAT_COUNTS[-1], len(self.all) + by))
        del self.all[count:]
        while len(self.all) < count:
            self.all.append(Place(self._free_name("normal"), "normal"))

    def step_player(self, place: Place, by: int) -> None:
        self._seat(place, cycled(_PLAYERS, place.player, by))

    def step_device(self, place: Place, plugged_in: Devices, by: int) -> None:
        assert place.device
        offered = on_offer(plugged_in, place.device, self.devices.values())
        place.device, place.joined = cycled(offered, place.device, by), True

    def join(self, device: Device) -> Place | None:
        """The device goes to whoever has it, or the first person with none, or a new person."""
        # Whoever opened the page has keys already, so other keys mean a newcomer.
        waiting = [place for place in self.people[device.kind == "pair" :] if not place.joined]
        holder = next((each for each in self.people if each.device == device), None)
        if place := holder or (waiting[0] if waiting else self._make_room()):
            place.device, place.joined = device, True
        return place

    def lose(self, device: Device) -> None:
        for place in self.people:
            if place.device == device:
                place.device, place.joined = free_pair(self.devices.values()), False

    def _make_room(self) -> Place | None:
        if len(self.people) == len(self.all):
            self.step_count(1)
        place = next((each for each in self.all if each.player != HUMAN), None)
        if place:
            self._seat(place, HUMAN)
        return place

    def _seat(self, place: Place, player: str) -> None:
        if (player == HUMAN) != (place.player == HUMAN):
            # "You" makes no sense once there are two.
            for other in self.people:
                if other.name == STORED_YOU and player == HUMAN:
                    other.name = self._free_name(HUMAN)
            place.name, place.device, place.joined = self._free_name(player), None, False
        place.player = player
        for person in self.people:
            person.device = person.device or free_pair(self.devices.values())

    def _free_name(self, player: str) -> str:
        return free_name(player, [place.name for place in self.all])
