"""What a sound effect is made of. A recipe makes take number `take`, counted from 0."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

from numpy.random import Generator
from synth import Wave, horn, mix, slide, snap, thump

Recipe = Callable[[Generator, int], Wave]


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    takes: int
    loudness: float  # dB below full scale; what is heard often is quiet
    wet: float  # how much of the room is heard


EFFECTS: dict[str, Effect] = {}


def effect(name: str, takes: int, loudness: float, wet: float = 0.3) -> Callable[[Recipe], Recipe]:
    def register(recipe: Recipe) -> Recipe:
        EFFECTS[name] = Effect(recipe, takes, loudness, wet)
        return recipe

    return register


def run(voice: Callable[[str], Wave], notes: str, step: float) -> Wave:
    """Play `notes` one after another, `step` seconds apart."""
    return mix(*((index * step, voice(note)) for index, note in enumerate(notes.split())))


def brass(notes: str, seconds: float) -> Wave:
    return run(lambda note: horn(note, seconds), notes, 0.004) / sqrt(len(notes.split()))


def flick(rng: Generator) -> Wave:
    """One card leaving the thumb."""
    size = rng.uniform(0.85, 1.2)
    return mix(
        (0, 0.45 * slide(rng, 0.04, 1300 * size, 4200 * size)),
        (0.014, snap(rng, 0.007, 800 * size, 3400 * size)),
        (0.015, 0.12 * thump(230 * size, 0.008)),
    )


def landing(rng: Generator) -> Wave:
    """One card meeting the felt: an edge first, then the flat of it."""
    size, flat = rng.uniform(0.88, 1.15), rng.uniform(0.008, 0.014)
    return mix(
        (0, 0.45 * snap(rng, 0.004, 1400, 4500)),
        (flat, snap(rng, 0.016, 350 * size, 2000 * size)),
        (flat, 0.3 * thump(150 * size, 0.018)),
        (flat, 0.14 * slide(rng, 0.09, 900, 3000)),
    )


def slam(rng: Generator, frequency: float, decay: float) -> Wave:
    return mix((0, 0.7 * thump(frequency, decay)), (0, 1.3 * snap(rng, 0.03, 300, 2600)))
