"""The music: 24 bars of electric piano, bass and brushes, with a tune that comes and goes."""

from collections.abc import Iterator

from numpy.random import Generator
from synth import Wave, band, bell, fade, keys, mix, pluck, room, samples, slide, snap

Part = Iterator[tuple[float, Wave]]  # each sound, with the beat of the bar on which it starts

BEAT = 60 / 96
SWING = 0.12  # of a beat, by which each off-beat is late
LEAD_IN = 0.03  # seconds: the seam lies in the lull just before the first beat

# The bass's two notes, then the piano's. None leaves the key, so any effect fits over any bar.
CHORDS = {
    "F": "F2 C3 A3 C4 E4 G4",
    "Gm": "G2 D3 Bb3 D4 F4 A4",
    "Am": "A2 E2 G3 C4 E4 A4",
    "Bb": "Bb2 F2 A3 C4 D4 F4",
    "C": "C3 G2 Bb3 D4 F4 G4",
    "Dm": "D2 A2 F3 A3 C4 F4",
}
# Each bar is a chord and the tune's eight quavers. The first eight bars leave the tune out.
SCORE = """
    F  .  .  .  .  .  .  .  .  | Dm .  .  .  .  .  .  .  .
    Gm .  .  .  .  .  .  .  .  | C  .  .  .  .  .  .  .  .
    Am .  .  .  .  .  .  .  .  | Dm .  .  .  .  .  .  .  .
    Bb .  .  .  .  .  .  .  .  | C  .  .  .  .  .  .  G4 .
    F  A4 .  .  C5 .  .  G5 .  | Dm F5 .  .  .  .  .  D5 C5
    Gm D5 .  .  F5 .  .  A4 .  | C  G4 .  .  .  .  .  .  .
    Am A4 .  .  C5 .  .  G5 .  | Dm A5 .  .  .  .  G5 F5 .
    Gm D5 .  .  F5 .  .  G5 .  | F  F5 .  .  .  .  .  .  .
    Bb .  .  D5 F5 A5 .  .  .  | Am G5 .  .  E5 .  .  .  .
    Gm .  .  Bb4 D5 F5 . .  .  | Am E5 .  .  C5 .  .  .  .
    Bb .  .  D5 F5 A5 .  C6 .  | Dm A5 .  .  F5 .  .  .  .
    Gm .  .  D5 .  C5 .  A4 .  | C  G4 .  .  .  .  .  .  .
"""
BARS = [bar.split() for line in SCORE.strip().splitlines() for bar in line.split("|")]
# The piano's rhythms, bar by bar: when a chord is struck, and for how many beats.
COMPING = (
    ((0, 1.6), (1.5, 2.4)),
    ((0, 3.9),),
    ((0, 2.5), (2.5, 1.4)),
    ((0, 1.2), (1.5, 1.2), (3, 1)),
)


def piano(rng: Generator, notes: list[str], bar: int) -> Part:
    for beat, beats in COMPING[bar % len(COMPING)]:
        weight = 0.2 if beat == 0 else 0.14
        for finger, note in enumerate(notes):
            yield beat + finger * 0.022, weight * rng.uniform(0.8, 1) * keys(note, beats * BEAT)


def bass(root: str, fifth: str, bar: int) -> Part:
    line = [(0.0, 2.0, root), (2.0, 2.0, fifth)]
    if bar % 2:
        line = [(0, 1.5, root), (1.5, 1.5, root), (3, 1, fifth)]
    for beat, beats, note in line:
        string = pluck(note, 0.6)[: samples(beats * BEAT)]
        yield beat, 0.5 * fade(string, 0.01, 0.15)


def brushes(rng: Generator, bar: int) -> Part:
    for beat in (0, 2):
        yield beat, 0.035 * slide(rng, BEAT, 1500, 4500)
        yield beat + 1, rng.uniform(0.18, 0.23) * snap(rng, 0.05, 900, 4500)
        if beat or bar % 4 == 3:
            yield beat + 1.5, rng.uniform(0.09, 0.12) * snap(rng, 0.03, 2000, 6000)


def tune(rng: Generator, quavers: list[str]) -> Part:
    for quaver, note in enumerate(quavers):
        if note != ".":
            yield quaver / 2, rng.uniform(0.26, 0.32) * fade(bell(note, 0.5), 0.008, 0.1)


def compose(rng: Generator) -> Wave:
    """One turn of the loop. What rings on past its end is heard at its start."""
    sounds = []
    for bar, (chord, *quavers) in enumerate(BARS):
        root, fifth, *notes = CHORDS[chord].split()
        for beat, wave in (
            *piano(rng, notes, bar),
            *bass(root, fifth, bar),
            *brushes(rng, bar),
            *tune(rng, quavers),
        ):
            swung = beat + SWING * (beat % 1 >= 0.5)
            sounds.append((LEAD_IN + (bar * 4 + swung) * BEAT + rng.uniform(0, 0.008), wave))
    played = room(rng, mix(*sounds), wet=0.3, seconds=1.4)
    length = samples(len(BARS) * 4 * BEAT)
    return band(mix((0, played[:length]), (0, played[length:])), 45, 7000)
