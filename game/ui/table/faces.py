"""A portrait for each seat: an animal for a bot, an initial for a person."""

from dataclasses import dataclass
from typing import Literal

from pygame import Surface

from game.ui.kit.painter import Painter, Sketch, picture, stamp
from game.ui.kit.text import glyphs
from game.ui.kit.theme import INK, PAPER, Rgb
from game.words import Text

SEAT_COLOURS: tuple[Rgb, ...] = (
    (255, 168, 150),
    (146, 206, 255),
    (198, 172, 255),
    (158, 230, 186),
    (255, 218, 136),
    (255, 168, 214),
    (164, 224, 226),
    (212, 224, 146),
    (228, 194, 162),
    (190, 194, 222),
)
_PINK: Rgb = (244, 150, 164)


@dataclass(frozen=True, slots=True)
class _Animal:
    fur: Rgb
    ears: Literal["pointed", "round", "long", "stalks"]
    trim: Rgb  # inside the ears
    muzzle: Rgb | None = PAPER
    nose: Rgb = INK
    patches: Rgb | None = None  # around the eyes
    whiskers: bool = False


# In the order of `Animal`.
_ANIMALS = (
    _Animal((232, 116, 44), "pointed", INK),
    _Animal((140, 98, 66), "pointed", (96, 64, 44), None, (255, 184, 40), PAPER),
    _Animal((196, 160, 124), "long", _PINK, nose=_PINK, whiskers=True),
    _Animal((128, 84, 54), "round", (208, 164, 120), (224, 188, 148)),
    _Animal((92, 96, 120), "pointed", _PINK, nose=_PINK, patches=(214, 232, 120), whiskers=True),
    _Animal((70, 168, 84), "stalks", PAPER, None),
    _Animal(PAPER, "round", INK, None, patches=(96, 98, 116)),
    _Animal((248, 178, 186), "pointed", (222, 116, 136), (232, 132, 150), (150, 60, 84)),
    _Animal((122, 134, 156), "pointed", (66, 72, 92)),
    _Animal((164, 160, 170), "round", _PINK, None, _PINK, whiskers=True),
)


@picture
def portrait(paint: Painter, seat: int, size: float, who: int | Text) -> Surface:
    """`who` is an animal's number, a number to show, or a name for its initial."""
    sketch = Sketch(paint, (size, size), size, SEAT_COLOURS[seat])
    sketch.disc((0, 0), 0.49)
    if isinstance(who, int):
        _draw_animal(sketch, _ANIMALS[who % len(_ANIMALS)])
        return sketch.finish()
    image, name = sketch.finish(), paint.say(who)
    initial = name[:2] if name.isdecimal() else name[:1].upper()
    stamp(
        image, glyphs(paint, initial, size * 0.48, INK, "Bold"), (image.width / 2, image.height / 2)
    )
    return image


def _draw_animal(sketch: Sketch, animal: _Animal) -> None:
    for side in (-1, 1):
        _draw_ear(sketch, animal, side)
    sketch.colour = animal.fur
    sketch.oval((0, 0.09), 0.7, 0.58)
    if animal.muzzle:
        sketch.colour = animal.muzzle
        sketch.oval((0, 0.22), 0.36, 0.26)
    for side in (-1, 1):
        eye = (0.17 * side, -0.17) if animal.ears == "stalks" else (0.145 * side, 0.02)
        if patch := animal.trim if animal.ears == "stalks" else animal.patches:
            sketch.colour = patch
            sketch.disc(eye, 0.105)
        sketch.colour = INK
        sketch.disc(eye, 0.05)
        for droop in (-0.03, 0.05) if animal.whiskers else ():
            sketch.line([(0.2 * side, 0.2 + droop / 2), (0.38 * side, 0.19 + droop)], 0.018)
    sketch.colour = animal.nose
    if animal.ears == "stalks":
        sketch.line([(-0.18, 0.14), (-0.08, 0.21), (0.08, 0.21), (0.18, 0.14)], 0.04)
    else:
        sketch.polygon([(-0.04, 0.15), (0.04, 0.15), (0, 0.21)], 0.025)


def _draw_ear(sketch: Sketch, animal: _Animal, side: int) -> None:
    for colour, size in ((animal.fur, 1.0), (animal.trim, 0.55)):
        sketch.colour = colour
        if animal.ears == "pointed":
            corners = ((0.1, 0.1), (0.06, -0.17), (-0.14, 0.04))
            sketch.polygon([((0.21 + x * size) * side, -0.17 + y * size) for x, y in corners], 0.02)
        elif animal.ears == "long":
            sketch.oval((0.13 * side, -0.24), 0.17 * size, 0.3 + 0.14 * size)
        else:
            sketch.disc(((0.17 if animal.ears == "stalks" else 0.24) * side, -0.17), 0.14 * size)
