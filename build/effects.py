"""The everyday sounds: cards, calls and menus."""

from numpy.random import Generator
from recipes import brass, effect, flick, landing, run, slam
from synth import Wave, bell, horn, marimba, mix, pluck, slide, snap, thump, whoosh, wood

# Cards


@effect("deal", takes=4, loudness=-36, wet=0.1)
def deal(rng: Generator, take: int) -> Wave:
    return flick(rng)


@effect("draw", takes=4, loudness=-34, wet=0.1)
def draw(rng: Generator, take: int) -> Wave:
    seconds, size = rng.uniform(0.15, 0.2), rng.uniform(0.85, 1.15)
    return mix(
        (0, 0.3 * snap(rng, 0.004, 500, 2000)),
        (0, 0.6 * slide(rng, seconds, 900 * size, 3000 * size)),
        (seconds * 0.6, 0.5 * snap(rng, 0.005, 1300, 4000)),
    )


@effect("play", takes=4, loudness=-31, wet=0.15)
def play(rng: Generator, take: int) -> Wave:
    return landing(rng)


@effect("shuffle", takes=1, loudness=-32, wet=0.15)
def shuffle(rng: Generator, take: int) -> Wave:
    riffle = [
        (0.58 * (card / 26) ** 0.8, rng.uniform(0.5, 1.1) * snap(rng, 0.005, 700, 3400))
        for card in range(26)
    ]
    bridge = 0.35 * slide(rng, 0.24, 700, 2800)
    return mix(*riffle, (0.56, bridge), (0.8, 0.8 * landing(rng)), (0.93, 0.6 * landing(rng)))


@effect("jump", takes=3, loudness=-23)
def jump(rng: Generator, take: int) -> Wave:
    stab = run(pluck, ("F4 C5 F5", "F4 A4 F5", "G4 C5 G5")[take], 0.006)
    rush = 0.6 * whoosh(rng, 0.13, 600, 3000)
    return mix((0, rush), (0.1, slam(rng, 87, 0.07)), (0.1, 0.4 * stab))


@effect("debt", takes=4, loudness=-26)
def debt(rng: Generator, take: int) -> Wave:
    """Each take stands higher than the last, for a larger debt."""
    low, high = (("D3", "F3"), ("F3", "A3"), ("A3", "C4"), ("D4", "F4"))[take]
    return mix(
        (0, 0.4 * thump(73, 0.04)),
        (0, 0.5 * pluck(low)),
        (0, 0.7 * horn(low, 0.14)),
        (0.13, 0.5 * pluck(high)),
        (0.13, horn(high, 0.36, bend=1)),
    )


@effect("stack", takes=4, loudness=-24)
def stack(rng: Generator, take: int) -> Wave:
    """A ratchet winds the debt up, and each take leaves it higher."""
    notes = ("D3 F3 A3", "F3 A3 C4", "A3 C4 E4", "C4 E4 G4")[take]
    ratchet = [(0.028 * click, 0.5 * snap(rng, 0.004, 1200, 4500)) for click in range(6)]
    return mix(
        *ratchet,
        (0, 0.8 * run(pluck, notes, 0.075)),
        (0.15, 0.4 * thump(87, 0.05)),
        (0.15, horn(notes.split()[-1], 0.45, bend=2)),
    )


@effect("take", takes=3, loudness=-29)
def take_debt(rng: Generator, take: int) -> Wave:
    sigh = run(pluck, ("A4 F4 D4", "G4 F4 D4", "F4 D4 A3")[take], 0.085)
    return mix((0, 0.6 * sigh), (0, 0.5 * slide(rng, 0.22, 700, 2600)), (0.17, landing(rng)))


@effect("burst", takes=1, loudness=-22, wet=0.4)
def burst(rng: Generator, take: int) -> Wave:
    cards = [(0.08 + 0.045 * card, 0.6 * 0.88**card * flick(rng)) for card in range(10)]
    return mix(
        (0, slam(rng, 73, 0.12)),
        (0, 0.7 * brass("D3 A3 D4 F4", 0.5)),
        (0, 0.5 * whoosh(rng, 0.55, 3500, 1200, 400)),
        (0.1, 0.25 * run(bell, "D5 F5 A5 C6 D6", 0.06)),
        *cards,
    )


@effect("skip", takes=3, loudness=-27, wet=0.2)
def skip(rng: Generator, take: int) -> Wave:
    block = wood(("D4", "C4", "F4")[take], 0.04)
    return mix((0, 0.35 * wood("A4")), (0.05, 0.7 * slam(rng, 110, 0.035)), (0.05, 0.8 * block))


@effect("reverse", takes=3, loudness=-28)
def reverse(rng: Generator, take: int) -> Wave:
    there_and_back = ("F4 A4 D5 A4 F4", "G4 C5 F5 C5 G4", "A4 C5 F5 C5 A4")[take]
    swing = whoosh(rng, 0.4, 400, 2200, 400)
    return mix((0, swing), (0, 0.35 * run(lambda note: marimba(note, 0.06), there_and_back, 0.07)))


@effect("colour", takes=3, loudness=-28, wet=0.5)
def colour(rng: Generator, take: int) -> Wave:
    notes = ("F5 A5 C6 G6", "G5 C6 D6 A6", "A5 C6 D6 F6")[take]
    shimmer = run(lambda note: bell(note, 0.13), notes, 0.05)
    return mix((0, shimmer), (0, 0.12 * whoosh(rng, 0.35, 3000, 7000)))


@effect("swap", takes=2, loudness=-28)
def swap(rng: Generator, take: int) -> Wave:
    return mix(
        (0, whoosh(rng, 0.28, 500, 2600)),
        (0, 0.4 * run(pluck, ("F4 C5", "G4 D5")[take], 0.08)),
        (0.22, whoosh(rng, 0.28, 2600, 500)),
        (0.26, 0.4 * run(pluck, ("D5 A4", "C5 F4")[take], 0.08)),
        (0.46, 0.7 * landing(rng)),
    )


# Calls


@effect("uno", takes=2, loudness=-20, wet=0.4)
def uno(rng: Generator, take: int) -> Wave:
    """Two syllables, the second higher."""
    return mix(
        (0, brass(("G4 C5", "A4 D5")[take], 0.15)),
        (0, 0.5 * bell(("C6", "D6")[take], 0.08)),
        (0.15, brass("A4 C5 F5", 0.42)),
        (0.15, 0.5 * run(bell, "F6 A6", 0.03)),
    )


@effect("catch", takes=2, loudness=-22)
def catch(rng: Generator, take: int) -> Wave:
    """A tap on the shoulder, and a trombone that droops."""
    first, second = (("C4", "A3"), ("D4", "C4"))[take]
    return mix(
        (0, run(wood, "C6 F6", 0.07)),
        (0.15, horn(first, 0.17, bend=-1)),
        (0.33, horn(second, 0.45, bend=-5)),
    )


@effect("challenge", takes=1, loudness=-24)
def challenge(rng: Generator, take: int) -> Wave:
    """Two knocks of a gavel, and a chord that asks a question."""
    knock = mix((0, 0.5 * slam(rng, 98, 0.03)), (0, 0.7 * wood("G4", 0.03)))
    return mix((0, knock), (0.13, knock), (0.27, 0.8 * brass("G3 D4 F4 C5", 0.5)))


@effect("chime", takes=1, loudness=-23, wet=0.45)
def chime(rng: Generator, take: int) -> Wave:
    return mix((0, bell("C6", 0.2)), (0.17, bell("A5", 0.3)), (0.17, 0.35 * bell("F5", 0.3)))


@effect("turn", takes=3, loudness=-32)
def turn(rng: Generator, take: int) -> Wave:
    lead_in = marimba(("C5", "D5", "A4")[take], 0.06)
    return mix((0, 0.6 * lead_in), (0.085, marimba("F5", 0.09)))


@effect("speak", takes=3, loudness=-36, wet=0.15)
def speak(rng: Generator, take: int) -> Wave:
    """Three syllables of chatter."""
    syllables = ("A4 C5 G4", "C5 A4 D5", "G4 D5 C5")[take]
    return run(lambda note: horn(note, 0.06, bend=2), syllables, 0.075)


@effect("refuse", takes=2, loudness=-32, wet=0.1)
def refuse(rng: Generator, take: int) -> Wave:
    return run(lambda note: marimba(note, 0.035), ("D4 A3", "C4 A3")[take], 0.09)


@effect("bench", takes=2, loudness=-28, wet=0.2)
def bench(rng: Generator, take: int) -> Wave:
    """Something wooden falls off the table, and bounces."""
    block = wood(("D4", "C4")[take], 0.025)
    bounces = [(0.5 - 0.33 * 0.6**bounce, 0.9 * 0.65**bounce * block) for bounce in range(4)]
    return mix((0, 0.6 * horn(("A3", "G3")[take], 0.22, bend=-7)), *bounces)


@effect("clock", takes=2, loudness=-29, wet=0.1)
def clock(rng: Generator, take: int) -> Wave:
    """Tick, and tock."""
    return mix((0, wood(("A5", "F5")[take], 0.02)), (0, 0.5 * snap(rng, 0.003, 1200, 4000)))


# Scores and menus


@effect("tick", takes=4, loudness=-37, wet=0)
def tick(rng: Generator, take: int) -> Wave:
    return mix((0, wood("C6", 0.006 + 0.001 * take)), (0, 0.6 * snap(rng, 0.002, 1500, 5000)))


@effect("move", takes=3, loudness=-40, wet=0)
def move(rng: Generator, take: int) -> Wave:
    return mix((0, wood("F5", 0.008 + 0.001 * take)), (0, 0.4 * snap(rng, 0.002, 900, 3000)))


@effect("select", takes=2, loudness=-31, wet=0.2)
def select(rng: Generator, take: int) -> Wave:
    answer = marimba(("C6", "A5")[take], 0.05)
    return mix((0, 0.7 * wood("F5")), (0, 0.3 * snap(rng, 0.003, 900, 3000)), (0.045, answer))
