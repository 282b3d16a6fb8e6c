"""The instruments, the noises and the room from which all sound is made."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Mode = tuple[float, float, float]  # a partial's frequency ratio, level, and decay in seconds

RATE = 44_100
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10}  # all is in F major


def hertz(note: str) -> float:
    """The frequency of a note such as `Bb3`."""
    return 440 * 2 ** (int(note[-1]) - 4 + (SEMITONES[note[:-1]] - 9) / 12)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Ease `wave` out of silence and back into it."""
    index = np.arange(len(wave))
    level = np.minimum(index / samples(attack), 1) * np.minimum(index[::-1] / samples(release), 1)
    return np.asarray(wave * np.sin(level * np.pi / 2) ** 2)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add up waves, each given with the second at which it starts."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[samples(start) :][: len(wave)] += wave
    return total


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies, with slopes of 12 dB an octave and no DC."""
    frequency = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = frequency**2 / np.hypot(frequency**2, low**2) / np.hypot(1, (frequency / high) ** 2)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """A band of noise whose peaks are near 1."""
    wave = band(rng.standard_normal(samples(seconds)), low, high)
    return np.asarray(wave / wave.std() / 3)


def room(rng: Generator, wave: Wave, wet: float, seconds: float) -> Wave:
    """Put `wave` in a soft-furnished room, whose echo takes `seconds` to fall by 60 dB."""
    echo = noise(rng, seconds, 250, 3500) * np.exp(-6.9 * clock(seconds) / seconds)
    response = mix((0, np.ones(1)), (0.012, echo * wet / np.linalg.norm(echo) / 2))
    length = len(wave) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:length]


def phase(frequency: Wave) -> Wave:
    return np.asarray(2 * np.pi * np.cumsum(frequency) / RATE)


# Paper, felt and air


def snap(rng: Generator, decay: float, low: float, high: float) -> Wave:
    """A burst of noise that dies at once: an edge of card, a mallet's contact."""
    wave = noise(rng, decay * 7, low, high) * np.exp(-clock(decay * 7) / decay)
    return fade(wave, 0.0006, decay)


def slide(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """Card rubbing on card. The slow noise is the grain of the paper."""
    grain = 1 + 0.7 * noise(rng, seconds, 30, 160)
    return fade(noise(rng, seconds, low, high) * grain, seconds * 0.25, seconds * 0.7)


def whoosh(rng: Generator, seconds: float, *path: float) -> Wave:
    """Air whose pitch travels through the frequencies of `path`."""
    time = clock(seconds)
    octave = np.interp(time, np.linspace(0, seconds, len(path)), np.log2(path))
    wave = np.zeros(len(time))
    for centre in np.arange(octave.min() - 0.5, octave.max() + 0.6, 0.5):
        nearness = np.exp(-(((octave - centre) / 0.4) ** 2))
        wave += nearness * band(noise(rng, seconds, 2**centre, 2**centre), 2**centre, 2**centre)
    return fade(wave / np.abs(wave).max(), seconds * 0.4, seconds * 0.4)


def thump(frequency: float, decay: float) -> Wave:
    """A blow on the table. Saturation adds the overtones that a small speaker can play."""
    time = clock(decay * 7)
    wave = np.sin(phase(frequency * (1 + 0.9 * np.exp(-time / 0.012)))) * np.exp(-time / decay)
    return fade(np.tanh(1.8 * wave), 0.001, decay)


# Instruments


def struck(note: str, *modes: Mode) -> Wave:
    """A body that rings in `modes`, of which the first lasts longest."""
    longest = modes[0][2]
    time = clock(longest * 6)
    wave = np.zeros(len(time))
    for ratio, level, decay in modes:
        if (frequency := hertz(note) * ratio) < 12_000:
            wave += level * np.sin(2 * np.pi * frequency * time) * np.exp(-time / decay)
    return fade(wave, 0.0015, longest)


def wood(note: str, decay: float = 0.018) -> Wave:
    return struck(note, (1, 1, decay), (2.57, 0.4, decay / 2), (4.2, 0.18, decay / 3))


def marimba(note: str, decay: float = 0.11) -> Wave:
    return struck(note, (1, 1, decay), (2, 0.1, decay / 2), (4, 0.3, decay / 4), (9.9, 0.08, 0.008))


def bell(note: str, decay: float = 0.22) -> Wave:
    """A celesta. The second mode is a little sharp of the first, so that the two shimmer."""
    overtones = (2, 0.25, decay / 2), (3, 0.12, decay / 3), (5.4, 0.06, decay / 7)
    return struck(note, (1, 0.8, decay), (1.004, 0.2, decay), *overtones)


def pluck(note: str, decay: float = 0.14) -> Wave:
    """A nylon string, plucked a fifth of the way along."""
    modes = [(n, np.sin(n * np.pi / 5) / n**1.3, decay / n**0.7) for n in range(1, 15)]
    return struck(note, *modes)


def keys(note: str, seconds: float) -> Wave:
    """An electric piano: frequency modulation that mellows as the note dies."""
    time = clock(seconds)
    angle = 2 * np.pi * hertz(note) * time
    tone = np.sin(angle + (0.45 + 0.9 * np.exp(-time / 0.25)) * np.sin(angle))
    tine = 0.04 * np.sin(7 * angle) * np.exp(-time / 0.05)
    tremolo = 1 + 0.08 * np.sin(2 * np.pi * 4.2 * time)
    return fade((tone + tine) * np.exp(-time / 1.1) * tremolo, 0.006, 0.18)


def horn(note: str, seconds: float, bend: float = 0) -> Wave:
    """Two soft brass players who scoop into the note, and leave it by `bend` semitones."""
    time = clock(seconds)
    vibrato = 0.1 * np.sin(2 * np.pi * 5.5 * time) * np.minimum(time / 0.4, 1)
    semitones = vibrato - 0.7 * np.exp(-time / 0.02) + bend * (time / seconds) ** 3
    angle = phase(hertz(note) * 2 ** (semitones / 12))
    # Overtones fall off by frequency, not by number, so a low note still carries on a laptop.
    brightness = fade(np.full(len(time), np.exp(-hertz(note) / 1200)), 0.04, seconds * 0.6)
    wave = np.zeros(len(time))
    for n in range(1, round(7000 / hertz(note))):
        wave += brightness ** (n - 1) * (np.sin(n * angle) + 0.35 * np.sin(n * angle * 1.003 + n))
    return fade(wave / wave.std() / 2, 0.01, seconds * 0.35)
