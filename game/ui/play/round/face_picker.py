"""How a person at the big screen pulls a face: with one key of their own, or the mouse."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect, Surface

from game.animals import Reaction
from game.room.screen import Offer
from game.ui.kit.devices import ButtonPress, Pointer
from game.ui.kit.drawing import GOLD, INK, PAPER, Canvas, Painter, Point, Retained, Sketch, picture
from game.ui.shell.client import Client
from game.ui.shell.controls import Device, face_key
from game.ui.table.picture import TablePicture
from game.ui.table.reactions import token
from game.ui.table.stations import Station

_SETTLES = 800  # after the last press of the key, the marked face is pulled
_LINGERS = 600  # the row stays after a click, so that a second one lands on nothing else
_FACES = list(Reaction)
_LARGEST, _SMILEY = 60, 26
_NARROW = 180


@dataclass(slots=True)
class _Row:
    """The five faces, over one animal."""

    marked: int | None
    closes_at: float | None = None  # without a time, when the pointer leaves it
    is_keyed: bool = False


def spots(station: Station) -> list[FRect]:
    """In a row, or in two columns where the animal has only a narrow place."""
    room = station.room
    across, down = (5, 1) if room.width >= _NARROW else (2, 3)
    size = min(_LARGEST, (room.width - 4) // across, max(34, room.height // down))
    whole = FRect(0, 0, size * across, size * down).move_to(midbottom=station.head.midtop)
    left, top = whole.clamp(room).topleft
    return [
        FRect(left + size * (i % across), top + size * (i // across), size, size) for i in range(5)
    ]


def _area(station: Station) -> FRect:
    first, *others = spots(station)
    return first.unionall(others)


def _badge(station: Station) -> FRect:
    """Beside the chin: a smiley, and the key."""
    room, head = station.room, station.head
    badge = FRect(head.right - 8, head.bottom - 20, 66, 34)
    if room.width < _NARROW:  # there it would lie on the face
        beside = badge.move_to(topleft=room.topright)
        has_room = not (station.tray and beside.colliderect(station.tray))
        return beside if has_room else badge.move_to(midtop=room.midbottom)
    return badge.move_to(right=min(badge.right, room.right), bottom=min(badge.bottom, room.bottom))


@picture
def _smiley(paint: Painter) -> Surface:
    sketch = Sketch(paint, (_SMILEY, _SMILEY), _SMILEY, INK)
    sketch.line([(-0.22, 0.1), (-0.12, 0.22), (0, 0.25), (0.12, 0.22), (0.22, 0.1)], 0.09)
    for x in (-0.15, 0.15):
        sketch.line([(x, -0.18), (x, -0.1)], 0.12)
    return sketch.finish()


class FacePicker:
    def __init__(self, client: Client, table: TablePicture, devices: dict[int, Device]) -> None:
        self._client, self._table, self._devices = client, table, devices
        self._rows: dict[int, _Row] = {}
        self._retained = Retained()

    @property
    def _offers(self) -> dict[int, Offer]:
        """One for each seat that is off turn."""
        offers = self._client.screen.ranked("reaction")
        return {each.seat: each for each in offers if each.seat is not None}

    @property
    def _here(self) -> list[int]:
        sight = self._client.sight
        return sight.at_the_screen

    def press(self, press: ButtonPress) -> None:
        """The first press marks the first face, and each further one the next."""
        device = Device("pair", press.pair) if press.pad is None else Device("pad", press.pad)
        seats = [seat for seat, own in self._devices.items() if own == device]
        if len(self._here) == 1 and not press.pair:
            seats = self._here
        for seat in self._offers.keys() & seats:
            row = self._rows.get(seat)
            marked = row.marked + 1 if row and row.is_keyed and row.marked is not None else 0
            self._rows[seat] = _Row(marked % len(_FACES), self._wake(_SETTLES), is_keyed=True)

    def point(self, event: Pointer) -> bool:
        """Returns whether that was for a face, or for the animal that shows them."""
        stations = self._table.layout.stations
        for seat, row in list(self._rows.items()):
            found = FRect(event.at, (1, 1)).collidelist(spots(stations[seat]))
            if row.closes_at is None:
                row.marked = found if found >= 0 else None
                if not stations[seat].room.union(_area(stations[seat])).collidepoint(event.at):
                    del self._rows[seat]
            if found >= 0 and event.kind == "down":
                self._client.press(_FACES[found].value, seat)
                self._rows[seat] = _Row(found, self._wake(_LINGERS))
                return True
        if event.kind != "down" or (clicked := self._animal_at(event.at)) is None:
            return False
        self._rows.setdefault(clicked, _Row(None))
        return True

    def _animal_at(self, at: Point) -> int | None:
        if self._client.sight.choices:  # a seat may be about to be picked for a swap
            return None
        stations = self._table.layout.stations
        parts = ((seat, stations[seat].head.union(_badge(stations[seat]))) for seat in self._offers)
        return next((seat for seat, part in parts if part.collidepoint(at)), None)

    def _wake(self, after: float) -> float:
        self._table.later(self._table.now + after, lambda: None)
        return self._table.now + after

    def follow(self) -> None:
        for seat, row in self._rows.items():
            if row.closes_at is None and seat not in self._offers:
                row.closes_at = self._wake(_LINGERS)
        rows, now = self._rows, self._table.now
        due = [seat for seat, row in rows.items() if row.closes_at and row.closes_at <= now]
        for seat, row in [(seat, rows.pop(seat)) for seat in due]:  # a press leads back here
            if row.is_keyed and row.marked is not None:
                self._client.press(_FACES[row.marked].value, seat)

    def warm_up(self) -> Iterator[Surface]:
        for seat in self._here:
            size = spots(self._table.layout.stations[seat])[0].width - 4
            for reaction in _FACES:
                yield token(self._table.paint, self._table.plates[seat].face, reaction, size)

    def draw(self, canvas: Canvas) -> None:
        table, offers, app = self._table, self._offers, self._client.app
        ready = [seat for seat, offer in offers.items() if offer.mark != "unfit"]
        reacting = {seat for seat in self._here if table.company.reaction(seat, table.now)}
        badges = [seat for seat in ready if seat not in self._rows and seat not in reacting]

        def draw_badges() -> None:
            for seat in badges:
                rect, device = _badge(table.layout.stations[seat]), self._devices.get(seat)
                key = face_key(app.director.devices, device) if device else app.label("face")
                rect = rect.union(rect.move(28 - canvas.keycap_width(key), 0))
                canvas.box(rect, canvas.theme.panel, 12)
                canvas.dot(at := (rect.left + 18, rect.centery), _SMILEY, GOLD)
                canvas.put(_smiley(canvas.paint), at)
                canvas.keycap(key, (rect.left + 35, rect.centery))

        state = badges, table.layout, app.director.uses_pad, {**self._devices}, app.bindings.keys
        self._retained.draw(canvas, "badges", state, draw_badges)
        for seat, row in self._rows.items():
            if row.closes_at is None or row.is_keyed or seat not in reacting:
                self._draw_row(canvas, seat, row.marked, is_ready=seat in ready)

    def _draw_row(self, canvas: Canvas, seat: int, marked: int | None, *, is_ready: bool) -> None:
        station, animal = self._table.layout.stations[seat], self._table.plates[seat].face
        canvas.box(_area(station), canvas.theme.panel, 20)
        for index, (reaction, spot) in enumerate(zip(_FACES, spots(station), strict=True)):
            if index == marked and is_ready:
                canvas.dot(spot.center, spot.width + 6, PAPER)
            alpha = 0.3 if not is_ready else 1 if marked in (None, index) else 0.65
            image = token(canvas.paint, animal, reaction, spot.width - 4)
            canvas.put(image, spot.center, alpha=alpha)
