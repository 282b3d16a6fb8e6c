"""The ten animals: a bot's character, or a person's face."""

from enum import Enum


class Animal(Enum):
    """Its value is the name under which it is stored."""

    FOX, OWL, HARE, BEAR, CAT = "Fox", "Owl", "Hare", "Bear", "Cat"
    FROG, PANDA, PIG, WOLF, MOUSE = "Frog", "Panda", "Pig", "Wolf", "Mouse"


ANIMALS = {animal.value: animal for animal in Animal}


class Reaction(Enum):
    """A face that a person can make their animal pull."""

    LAUGH, GLOAT, SWEAT, REEL, CRY = "laugh", "gloat", "sweat", "reel", "cry"
