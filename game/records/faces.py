"""Which animal sits in each seat, on the big screen and on the phones alike."""

from collections.abc import Sequence

from game.words.names import ANIMALS, Animal

from .seats import Seat

# Bots are seated from the start of `Animal`, so a person mostly keeps the same one of these.
_SPARE = (Animal.PANDA, Animal.MOUSE, Animal.FROG, Animal.PIG, Animal.CAT, *reversed(Animal))


def faces_of(wishes: Sequence[str]) -> list[Animal]:
    """A wish is a seat's `face`, or else its name. Any but an animal's gets one that is free."""
    wanted = [ANIMALS.get(wish) for wish in wishes]
    free = (animal for animal in dict.fromkeys(_SPARE) if animal not in wanted)
    return [animal or next(free, _SPARE[0]) for animal in wanted]


def likeness(seats: Sequence[Seat], seat: int) -> Animal:
    return faces_of([each.face or each.name for each in seats])[seat]


def free_faces(seats: Sequence[Seat]) -> list[Animal]:
    worn = faces_of([each.face or each.name for each in seats])
    return [animal for animal in Animal if animal not in worn]
