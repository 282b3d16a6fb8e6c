"""The shipped sounds, as the game's mixer decodes them."""

import numpy as np
import pygame
import pytest

from game.assets import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 44_100
MILLISECOND = RATE // 1000
FREQUENT = {"deal", "draw", "play", "turn", "tick", "move"}
CALLS = {"jump", "burst", "uno", "catch", "challenge", "chime", "round", "win"}
OTHERS = {"debt", "take", "skip", "reverse", "colour", "swap", "shuffle", "refuse", "bench"}
NAMES = FREQUENT | CALLS | OTHERS | {"select"}


@pytest.fixture(scope="module")
def waves():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        decoded = {path.stem: pygame.mixer.Sound(path).get_raw() for path in FOLDER.glob("*.ogg")}
        pygame.mixer.quit()
    return {stem: np.frombuffer(raw, np.int16) / 32768 for stem, raw in decoded.items()}


@pytest.fixture
def effects(waves):
    return {stem: wave for stem, wave in waves.items() if stem != "music"}


def takes(waves, name):
    return [waves[stem] for stem in sorted(waves) if stem.startswith(f"{name}-")]


def peak(wave):
    return np.abs(wave).max()


def loudest_tenth(wave):
    window = RATE // 10
    energy = np.cumsum(np.pad(wave, window) ** 2)
    return np.sqrt((energy[window:] - energy[:-window]).max() / window)


def test_every_effect_has_takes_numbered_from_one(effects):
    counts = {name: len(takes(effects, name)) for name in NAMES}
    assert set(effects) == {f"{name}-{n + 1}" for name in NAMES for n in range(counts[name])}
    assert all(count >= (3 if name in FREQUENT else 1) for name, count in counts.items())


def test_no_two_takes_are_the_same(effects):
    assert len({wave.tobytes() for wave in effects.values()}) == len(effects)


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 700_000


def test_any_three_effects_over_the_music_do_not_clip(waves, effects):
    assert 3 * max(map(peak, effects.values())) + peak(waves["music"]) < 1


def test_effects_start_and_end_without_a_click(effects):
    for stem, wave in effects.items():
        assert abs(wave[0]) < 0.002, stem
        assert peak(wave[-MILLISECOND:]) < 0.002, stem


def test_effects_are_heard_at_once(effects):
    for stem, wave in effects.items():
        assert peak(wave[: 15 * MILLISECOND]) > 0.05 * peak(wave), stem


def test_nothing_has_a_dc_offset(waves):
    for stem, wave in waves.items():
        assert abs(wave.mean()) < 0.001, stem


def test_calls_stand_out_from_frequent_sounds_and_the_music(waves):
    frequent = [wave for name in FREQUENT for wave in takes(waves, name)]
    background = max(map(loudest_tenth, [*frequent, waves["music"]]))
    for name in CALLS:
        assert min(map(loudest_tenth, takes(waves, name))) > 1.4 * background, name


def test_a_larger_debt_sounds_higher(effects):
    def pitch(wave):
        """The lag at which the held note best repeats itself, as a frequency."""
        held = wave[200 * MILLISECOND : 300 * MILLISECOND]
        return RATE / max(range(100, 300), key=lambda lag: held[lag:] @ held[:-lag])

    pitches = np.array([pitch(wave) for wave in takes(effects, "debt")])
    assert len(pitches) == 4
    assert all(pitches[1:] > 1.1 * pitches[:-1])


def test_the_music_loops_without_a_click_or_a_gap(waves):
    music = waves["music"]
    assert 45 <= len(music) / RATE <= 70
    before, after = music[-10 * MILLISECOND :], music[: 10 * MILLISECOND]
    assert abs(after[0] - before[-1]) <= max(peak(np.diff(before)), peak(np.diff(after)))
    assert 0.5 < after.std() / before.std() < 2
    assert before.std() > 0.02 * music.std()
