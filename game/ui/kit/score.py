"""The music's layers, and the order in which their bars are played. It never ends."""

from collections import deque
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

RATE = 44_100
BAR = 110_250  # samples: four beats at 96 a minute. Every clip is exactly as long.

Bar = dict[str, str]  # each layer's clip; a layer that is left out rests


class Layer(NamedTuple):
    lead: int  # samples from the start of a clip to its bar's first beat
    levels: tuple[float, float, float]  # at each tension


# No two layers change clips in the same buffer of the mixer, so the others sound over each join.
LAYERS = {
    "bass": Layer(400, (1, 1, 0.7)),
    "piano": Layer(1500, (1, 0.85, 0.45)),
    "tune": Layer(2600, (1, 0.6, 0)),
    "pulse": Layer(3700, (0, 0.7, 1)),
    "heart": Layer(4800, (0, 0, 1)),
    "brushes": Layer(28_600, (1, 1, 0.5)),
}

# A verse is eight bars: an opening, then a closing.
_OPENINGS = (
    "F Dm Gm C",
    "F Am Bb C",
    "F Bb Am Dm",
    "F Gm Am Bb",
    "Bb Am Gm Am",
    "Bb C Am Dm",
    "Dm Bb F C",
    "Dm Am Bb F",
    "Gm C F Dm",
)
_CLOSINGS = (
    "Am Dm Bb C",
    "Am Dm Gm F",
    "Bb Dm Gm C",
    "Bb F Gm C",
    "Gm Am Bb C",
    "Gm C Bb F",
    "Dm Gm C F",
)
# For each layer, the ways to play a verse: a figure for each bar, and a dot for a rest.
_WAYS = {
    "bass": ("12121212", "11121112", "22212221", "....1212"),
    "piano": ("12121212", "22212221", "21212121", "11221122", "22222222"),
    "tune": (
        "1215121.",
        "1125112.",
        "2.2.2125",
        "15152215",
        "3435343.",
        "3.3.4435",
        "45453345",
        "1.3.1435",
        "3.2.3215",
        "....1225",
        "........",
    ),
    "pulse": ("11111111",),
    "heart": ("12121212",),
    "brushes": ("11121113", "12121213", "22232223", "4444444.", "44431113", "....4443"),
}
_UNCHANGING = ("heart", "brushes")  # the same over every chord
_VERSES_AN_HOUR = 3600 * RATE // (8 * BAR)


def arrange(dice: Random) -> Iterator[Bar]:
    openings, closings = _dealt(dice, _OPENINGS), _dealt(dice, _CLOSINGS)
    ways = {layer: _dealt(dice, _WAYS[layer]) for layer in LAYERS}
    heard: deque[tuple[str, str]] = deque(maxlen=_VERSES_AN_HOUR)
    while True:
        chords = f"{next(openings)} {next(closings)}"
        verse = {layer: next(ways[layer]) for layer in LAYERS}
        if (chords, verse["tune"]) in heard:
            continue
        heard.append((chords, verse["tune"]))
        for bar, chord in enumerate(chords.split()):
            yield {
                layer: f"{layer}-{figure}" if layer in _UNCHANGING else f"{layer}-{chord}-{figure}"
                for layer, figures in verse.items()
                if (figure := figures[bar]) != "."
            }


def _dealt(dice: Random, pack: Sequence[str]) -> Iterator[str]:
    """Everything in `pack` comes once before anything comes again, and never twice running."""
    last = None
    while True:
        order = dice.sample(pack, len(pack))
        yield from order[::-1] if order[0] == last else order
        last = order[0] if order[0] == last else order[-1]
