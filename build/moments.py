"""The sounds of the large moments. What is won rises in F major; what is lost falls in D minor."""

from numpy.random import Generator
from recipes import brass, effect, run, slam
from synth import Wave, bell, fade, horn, keys, marimba, mix, pluck, snap, thump


@effect("blow", takes=2, loudness=-25)
def blow(rng: Generator, take: int) -> Wave:
    """A heavy debt lands on somebody else: a thud, and a spring that wobbles."""
    wobble = [(0.06 + 0.07 * n, 0.5 * 0.7**n * pluck(("A3", "G3")[take], 0.05)) for n in range(5)]
    return mix((0, slam(rng, 98, 0.06)), *wobble)


@effect("blow-you", takes=1, loudness=-22, wet=0.45)
def blow_you(rng: Generator, take: int) -> Wave:
    """It lands on you: a drum, a crash, and two low notes that clash and sink."""
    return mix(
        (0, slam(rng, 58, 0.14)),
        (0, 0.4 * snap(rng, 0.16, 2000, 7000)),
        (0.02, 0.7 * horn("A2", 0.75, bend=-4)),
        (0.02, 0.7 * horn("Bb2", 0.75, bend=-4)),
    )


@effect("knock-out", takes=1, loudness=-20, wet=0.45)
def knock_out(rng: Generator, take: int) -> Wave:
    """A punch, three strokes of the ringside bell, and a horn that falls over."""
    stroke = mix((0, bell("A5", 0.3)), (0, 0.5 * bell("D6", 0.2)))
    return mix(
        (0, slam(rng, 55, 0.16)),
        (0, 0.5 * snap(rng, 0.2, 1800, 7000)),
        *((0.2 + 0.19 * number, 0.6 * stroke) for number in range(3)),
        (0.75, 0.7 * horn("D3", 0.8, bend=-12)),
    )


@effect("last-card", takes=1, loudness=-25, wet=0.45)
def last_card(rng: Generator, take: int) -> Wave:
    """Two heartbeats, under a high semitone that trembles."""
    beat = mix((0, thump(87, 0.04)), (0.16, 0.7 * thump(73, 0.05)))
    shiver = run(lambda note: bell(note, 0.07), "E6 F6 " * 5, 0.07)
    return mix((0, 0.7 * beat), (0.55, 0.7 * beat), (0, 0.3 * fade(shiver, 0.01, 0.7)))


@effect("round", takes=1, loudness=-23, wet=0.45)
def round_won(rng: Generator, take: int) -> Wave:
    return mix(
        (0, run(marimba, "F4 A4 C5 D5", 0.09)),
        (0.4, 0.5 * run(lambda note: pluck(note, 0.3), "F3 C4 A4 F5", 0.014)),
        (0.4, 0.5 * run(bell, "F5 A5 C6", 0.06)),
    )


@effect("win", takes=1, loudness=-20, wet=0.5)
def win(rng: Generator, take: int) -> Wave:
    return mix(
        (0, run(lambda note: horn(note, 0.14), "C4 F4 A4", 0.13)),
        (0.39, brass("F4 A4 C5", 0.36)),
        (0.39, 0.5 * thump(87, 0.08)),
        (0.78, brass("Bb3 F4 D5", 0.25)),
        (1.04, brass("C4 G4 E5", 0.25)),
        (1.04, 0.4 * thump(65, 0.07)),
        (1.3, 1.1 * brass("F3 C4 A4 C5 F5", 1.2)),
        (1.3, 0.5 * thump(87, 0.14)),
        (1.3, 0.25 * snap(rng, 0.22, 3500, 8000)),
        (1.4, 0.3 * run(bell, "F5 A5 C6 D6 F6 A6 C7", 0.085)),
    )


@effect("round-lost", takes=1, loudness=-25, wet=0.45)
def round_lost(rng: Generator, take: int) -> Wave:
    """A shrug."""
    return mix(
        (0, run(lambda note: keys(note, 0.3), "A4 G4 E4", 0.17)),
        (0.54, 0.6 * run(lambda note: keys(note, 0.9), "D3 A3 D4", 0.02)),
    )


@effect("lose", takes=1, loudness=-23, wet=0.5)
def lose(rng: Generator, take: int) -> Wave:
    """One horn walks down, and a guitar closes the door."""
    return mix(
        (0, run(lambda note: horn(note, 0.4, bend=-0.6), "D4 C4 Bb3", 0.42)),
        (0, 0.5 * run(lambda note: pluck(note, 0.35), "G3 Bb3 D4", 0.03)),
        (1.26, horn("A3", 1.1, bend=-1)),
        (1.26, 0.6 * run(lambda note: pluck(note, 0.4), "F3 D3 A2 D2", 0.09)),
    )


@effect("count-won", takes=1, loudness=-25, wet=0.4)
def count_won(rng: Generator, take: int) -> Wave:
    """A till rings."""
    return mix((0, 0.5 * snap(rng, 0.03, 2500, 7000)), (0.04, run(bell, "C6 F6", 0.09)))


@effect("count-lost", takes=1, loudness=-27, wet=0.4)
def count_lost(rng: Generator, take: int) -> Wave:
    """Two low notes, the second lower."""
    return run(lambda note: pluck(note, 0.25), "A3 D3", 0.2)


@effect("drum-roll", takes=1, loudness=-25, wet=0.35)
def drum_roll(rng: Generator, take: int) -> Wave:
    """It swells until the winner is shown."""
    strokes = (
        mix((0, snap(rng, 0.035, 900, 6000)), (0, 0.5 * thump(190, 0.02))) for _ in range(76)
    )
    return mix(*((0.055 * n, (0.25 + n / 100) * stroke) for n, stroke in enumerate(strokes)))
