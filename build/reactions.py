"""The sounds of the faces that people pull. They can come often, so all are short and soft."""

from numpy.random import Generator
from recipes import effect, run
from synth import Wave, bell, horn, marimba, mix, pluck, whoosh


@effect("laugh", takes=1, loudness=-28, wet=0.2)
def laugh(rng: Generator, take: int) -> Wave:
    """Ha ha ha ha ha, tumbling down."""
    return run(lambda note: horn(note, 0.085, bend=-2), "D5 C5 C5 A4 G4", 0.125)


@effect("gloat", takes=1, loudness=-29, wet=0.25)
def gloat(rng: Generator, take: int) -> Wave:
    """The playground's taunt."""
    beats = ((0, "C5"), (0.17, "A4"), (0.29, "D5"), (0.37, "C5"), (0.56, "A4"))
    return mix(*((at, pluck(note, 0.06)) for at, note in beats))


@effect("sweat", takes=1, loudness=-29, wet=0.25)
def sweat(rng: Generator, take: int) -> Wave:
    """Teeth that chatter, and a gulp."""
    chatter = run(lambda note: marimba(note, 0.014), "E6 F6 " * 4, 0.048)
    return mix((0, 0.8 * chatter), (0.45, horn("D3", 0.16, bend=9)))


@effect("reel", takes=1, loudness=-29, wet=0.2)
def reel(rng: Generator, take: int) -> Wave:
    """Little bells go round and round."""
    circling = run(lambda note: bell(note, 0.05), "F6 D6 Bb5 D6 E6 C6 A5 C6", 0.06)
    return mix((0, circling), (0, 0.4 * whoosh(rng, 0.5, 500, 1800, 500, 1400, 400)))


@effect("cry", takes=1, loudness=-28, wet=0.2)
def cry(rng: Generator, take: int) -> Wave:
    """Two sobs, and a wail."""
    sob = 0.7 * horn("F4", 0.11, bend=3)
    return mix((0, sob), (0.16, sob), (0.34, horn("A4", 0.5, bend=-6)))
