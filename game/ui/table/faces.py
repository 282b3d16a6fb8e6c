"""Which animal sits in each seat, and its round portrait."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.ui.kit.painter import Painter, picture
from game.ui.kit.theme import Rgb
from game.words.names import ANIMALS, Animal

from .characters import moods, svg
from .characters.heads import HEADS
from .characters.moods import AHEAD, Gaze, Mood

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
# Bots are seated from the start of `Animal`, so a person mostly keeps the same one of these.
_SPARE = (Animal.PANDA, Animal.MOUSE, Animal.FROG, Animal.PIG, Animal.CAT, *reversed(Animal))
_DISC = 125  # its radius, in the units of a head


def faces_of(wishes: Sequence[str]) -> list[Animal]:
    """A wish is a seat's `face`, or else its name. Any but an animal's gets one that is free."""
    wanted = [ANIMALS.get(wish) for wish in wishes]
    free = (animal for animal in dict.fromkeys(_SPARE) if animal not in wanted)
    return [animal or next(free, _SPARE[0]) for animal in wanted]


@picture
def portrait(
    paint: Painter,
    seat: int,
    size: float,
    animal: Animal,
    mood: Mood = Mood.CALM,
    gaze: Gaze | None = AHEAD,
) -> Surface:
    """A head on a disc of the seat's colour, `size` across."""
    head = HEADS[animal]
    ground = svg.disc(0, 0, _DISC - 1, "#{:02X}{:02X}{:02X}".format(*SEAT_COLOURS[seat]))
    art = moods.face(head, mood) + moods.eyes(head, mood, gaze)
    art = svg.moved(art, 0, (head.height - 78) * 0.42, scale=min(1, 215 / (head.height + 78)))
    frame = FRect(-_DISC, -_DISC, 2 * _DISC, 2 * _DISC)
    return svg.render(ground + art, frame, paint.px(size) / frame.width)
