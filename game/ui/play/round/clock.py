"""The ring that runs out beside whoever's time it is, and ticks at the end."""

from math import ceil
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui.kit.drawing import ALARM, GOLD, INK, PAPER, Canvas, Painter, Point, Sketch, picture
from game.ui.shell.client import Client
from game.ui.table.layout import Layout
from game.ui.table.picture import TablePicture

_SIZE = 76
_STEPS = 60  # of the ring, each of which is one picture


class _Reading(NamedTuple):
    seat: int
    steps: int
    seconds: int
    is_urgent: bool


@picture
def _ring(paint: Painter, size: float, steps: int, is_urgent: bool) -> Surface:
    """At the end its face turns from dark to light, which needs no eye for colour."""
    sketch = Sketch(paint, (size, size), size / 2, INK)
    sketch.disc((0, 0), 1)
    sketch.colour = (84, 90, 124)
    sketch.disc((0, 0), 0.84, ring=0.06)
    sketch.colour = ALARM if is_urgent else GOLD
    arc = (Vector2(0, -0.81).rotate(-360 * step / _STEPS) for step in range(steps + 1))
    sketch.line([(point.x, point.y) for point in arc], 0.22)
    if is_urgent:
        sketch.colour = PAPER
        sketch.disc((0, 0), 0.62)
    return sketch.finish()


class ClockRing:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.reading: _Reading | None = None

    def update(self) -> bool:
        """Returns whether it looks different."""
        before, now = self.reading, self._read()
        self.reading = now
        if before and now and now.is_urgent and 0 < now.seconds < before.seconds:
            self._client.app.director.speaker.play("clock", now.seconds % 2)
        return now != before

    def _read(self) -> _Reading | None:
        if not (countdown := self._client.sight.countdown):
            return None
        whole = round(countdown.ends - countdown.began)
        left = min(whole, max(0, countdown.ends - self._client.room.table_time()))
        seconds = ceil(left / 1000)
        shown = 1000 * seconds if self._client.app.director.paint.theme.still else left
        steps = ceil(_STEPS * shown / whole)
        return _Reading(countdown.seat, steps, seconds, left <= countdown.warning)

    def draw(self, canvas: Canvas, table: TablePicture) -> None:
        """Not during the deal or a Roulette, whose end it would give away."""
        if not self.reading or table.now < table.opens_at or table.is_waiting:
            return
        seat, steps, seconds, is_urgent = self.reading
        size = _SIZE * table.layout.zoom
        at = _spot(table.layout, seat, size)
        canvas.put(_ring(canvas.paint, size, steps, is_urgent), at)
        letters = size * (0.4 if seconds < 100 else 0.3)
        canvas.text(str(seconds), at, letters, INK if is_urgent else PAPER, "Black", "centre")


def _spot(layout: Layout, seat: int, size: float) -> Point:
    """Over the left end of the plate, or of its rack; where that is taken, beside the prompt."""
    station = layout.stations[seat]
    below = station.tray or station.plate
    spot = below.left + size * 0.36, below.top - size * 0.56
    taken = [layout.log, *layout.plates.values(), *layout.trays.values()]
    if FRect(0, 0, size * 0.8, size * 0.8).move_to(center=spot).collidelist(taken) >= 0:
        return layout.hand_area.left + size * 0.4, layout.prompt[1]
    return spot
