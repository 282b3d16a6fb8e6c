"""An animal at the table, in layers, so that a blink or a glance redraws only the eyes."""

from typing import NamedTuple

from pygame import FRect, Surface

from game.animals import Animal
from game.ui.kit.drawing import Painter, Point, picture
from game.ui.kit.drawing.shapes import trimmed

from . import moods, svg
from .heads import HEADS
from .moods import Gaze, Mood
from .outfits import OUTFITS

# From the middle of a head up to the tips of the tallest ears, ...
ABOVE = max(head.height for head in HEADS.values())
SHOULDERS, LAP = 100, 213  # ... and down to these
_BUST = FRect(-124, 50, 248, 182)
_PAWS = FRect(-52, 178, 104, 42)


class Figure(NamedTuple):
    """Where the middle of the head is, and how large the animal."""

    x: float
    y: float
    scale: float

    def at(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y + y * self.scale


Layer = tuple[Surface, Point]  # and where its middle goes


def bust(paint: Painter, animal: Animal, figure: Figure) -> Layer:
    return _bust(paint, animal, figure.scale), figure.at(*_BUST.center)


def paws(paint: Painter, animal: Animal, figure: Figure) -> Layer:
    return _paws(paint, animal, figure.scale), figure.at(*_PAWS.center)


def face(paint: Painter, animal: Animal, figure: Figure, mood: Mood) -> Layer:
    return _face(paint, animal, figure.scale, mood), figure.at(0, (90 - HEADS[animal].height) / 2)


def eyes(paint: Painter, animal: Animal, figure: Figure, mood: Mood, gaze: Gaze | None) -> Layer:
    image = _eyes(paint, animal, figure.scale, mood, gaze if mood.has_open_eyes else None)
    return image, figure.at(0, HEADS[animal].eye[1] + 12)


@picture
def _bust(paint: Painter, animal: Animal, scale: float) -> Surface:
    return svg.render(OUTFITS[animal].bust, _BUST, scale * paint.scale)


@picture
def _paws(paint: Painter, animal: Animal, scale: float) -> Surface:
    return svg.render(OUTFITS[animal].paws, _PAWS, scale * paint.scale)


@picture
def _face(paint: Painter, animal: Animal, scale: float, mood: Mood) -> Surface:
    head, wide = HEADS[animal], 230 if mood is Mood.CALM else 270
    frame = FRect(-wide / 2, -head.height - 10, wide, head.height + 110)
    return trimmed(svg.render(moods.face(head, mood), frame, scale * paint.scale))


@picture
def _eyes(paint: Painter, animal: Animal, scale: float, mood: Mood, gaze: Gaze | None) -> Surface:
    head = HEADS[animal]
    (x, y), reach = head.eye, head.eye_size * 1.3
    frame = FRect(0, 0, 2 * (x + reach + 8), 2 * (reach + 22)).move_to(center=(0, y + 12))
    return trimmed(svg.render(moods.eyes(head, mood, gaze), frame, scale * paint.scale))
