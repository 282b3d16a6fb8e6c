"""Synthesise every sound into assets/sounds: `python build/sounds.py`. Needs SoX, to encode."""

import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import effects  # noqa: F401 - registers its recipes
import moments  # noqa: F401 - the same
import numpy as np
import reactions  # noqa: F401 - the same
from music import players, record
from numpy.random import Generator
from recipes import EFFECTS, Effect
from synth import RATE, Wave, band, fade, mix, room, samples

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
# Three effects and the music stay under full scale, with room for the codec's overshoot.
EFFECT_PEAK = 0.255
MUSIC_GAIN = 0.085
# Vorbis qualities, from -1 to 10.
EFFECT_QUALITY = 1.5
MUSIC_QUALITY = 0


def seeded(name: str) -> Generator:
    """Each file has a stream of its own, so that a change to one recipe changes no other sound."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def loudness(wave: Wave) -> float:
    """The level in dB of the loudest tenth of a second, less the bass that the ear discounts."""
    window = samples(0.1)
    energy = np.cumsum(band(np.pad(wave, window), 150, 12_000) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def trim(wave: Wave) -> Wave:
    """Cut the silence before a sound, and the part of its tail that nobody would hear."""
    level = np.abs(wave) / np.abs(wave).max()
    heard = wave[np.flatnonzero(level > 0.02)[0] : np.flatnonzero(level > 0.006)[-1]]
    return fade(heard, 0.001, len(heard) / RATE / 5)


def render(effect: Effect, rng: Generator, take: int) -> Wave:
    dry = mix((0.05, effect.recipe(rng, take)))  # the filter rings ahead of the sound too
    wave = trim(band(room(rng, dry, effect.wet, seconds=0.55), 45, 11_000))
    wave *= 10 ** ((effect.loudness - loudness(wave)) / 20)
    wave /= (1 + (wave / EFFECT_PEAK) ** 4) ** 0.25  # rounds off the highest peaks only
    # Vorbis smears a sound both ways, which would put a step on the first and last samples.
    return np.pad(wave, (samples(0.004), samples(0.02)))


def write(name: str, wave: Wave, quality: float) -> None:
    raw = f"-t f32 -L -r {RATE} -c 1 -".split()
    ogg = ["-C", str(quality), "--comment", "", str(FOLDER / f"{name}.ogg")]
    # -R fixes the stream's serial number, so that the same sound makes the same bytes.
    subprocess.run(["sox", "-R", "-D", *raw, *ogg], input=wave.astype("<f4").tobytes(), check=True)


def main() -> None:
    if not shutil.which("sox"):
        sys.exit("The sounds are encoded by SoX, and `sox` is not on the PATH.")
    shutil.rmtree(FOLDER, ignore_errors=True)
    (FOLDER / "music").mkdir(parents=True)
    for name, effect in EFFECTS.items():
        for take in range(effect.takes):
            stem = f"{name}-{take + 1}"
            write(stem, render(effect, seeded(stem), take), EFFECT_QUALITY)
    for name, player in players():
        write(f"music/{name}", MUSIC_GAIN * record(name, player, seeded(name)), MUSIC_QUALITY)
    sizes = [path.stat().st_size for path in FOLDER.rglob("*.ogg")]
    print(f"{len(sizes)} files, {sum(sizes) / 1000:.0f} KB, in {FOLDER}")


if __name__ == "__main__":
    main()
