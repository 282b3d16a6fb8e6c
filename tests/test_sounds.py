"""The shipped sounds, as the game's mixer decodes them."""

import ast
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.assets import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 44_100
MILLISECOND = RATE // 1000
FREQUENT = {"deal", "draw", "play", "turn", "tick", "move"}
MOMENTS = {"jump", "blow-you", "catch", "stack", "last-card", "round", "round-lost", "win", "lose"}
CALLS = MOMENTS | {"burst", "uno", "challenge", "chime"}


def names_played():
    """Every name that the screen's code gives to something that sounds."""
    names = set()
    for path in (ASSETS.parent / "game" / "ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Attribute(attr=called) | ast.Name(id=called), [name, *_]):
                    if called in ("play", "_play", "_sound"):
                        ways = (name.body, name.orelse) if isinstance(name, ast.IfExp) else [name]
                        names |= {way.value for way in ways if isinstance(way, ast.Constant)}
    return names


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
    return [waves[stem] for stem in sorted(waves) if stem.rpartition("-")[0] == name]


def peak(wave):
    return np.abs(wave).max()


def loudest_tenth(wave):
    window = RATE // 10
    energy = np.cumsum(np.pad(wave, window) ** 2)
    return np.sqrt((energy[window:] - energy[:-window]).max() / window)


def test_every_name_that_is_played_has_a_file_and_every_file_is_played(effects):
    assert names_played() == {stem.rpartition("-")[0] for stem in effects}


def test_every_effect_has_takes_numbered_from_one(effects):
    counts = {name: len(takes(effects, name)) for name in names_played()}
    assert set(effects) == {f"{name}-{n + 1}" for name in counts for n in range(counts[name])}
    assert all(count >= (3 if name in FREQUENT else 1) for name, count in counts.items())


def test_no_two_takes_are_the_same(effects):
    assert len({wave.tobytes() for wave in effects.values()}) == len(effects)


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 800_000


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


def spectrogram(wave):
    """Three seconds in tenths, up to 4 kHz."""
    tenths = np.pad(wave, (0, 4 * RATE))[: 3 * RATE].reshape(30, -1)
    return np.abs(np.fft.rfft(tenths * np.hanning(RATE // 10)))[:, :400]


def test_no_moment_sounds_like_another(effects):
    for one, other in combinations(sorted(MOMENTS | {"blow", "debt"}), 2):
        for first in map(spectrogram, takes(effects, one)):
            for second in map(spectrogram, takes(effects, other)):
                likeness = np.vdot(first, second) / np.linalg.norm(first) / np.linalg.norm(second)
                assert likeness < 0.8, (one, other)


@pytest.mark.parametrize(("won", "lost"), [("round-1", "round-lost-1"), ("win-1", "lose-1")])
def test_a_win_rises_and_a_loss_falls(effects, won, lost):
    def climb(wave):
        power = spectrogram(wave) ** 2
        start, end = power[:2].sum(axis=0), power[len(wave) * 4 // RATE :].sum(axis=0)
        return np.average(range(400), weights=end) / np.average(range(400), weights=start)

    assert climb(effects[won]) > 1 > climb(effects[lost])


@pytest.mark.parametrize("name", ["debt", "stack"])
def test_a_larger_debt_sounds_higher(effects, name):
    def pitch(wave):
        """The lag at which the held note best repeats itself, as a frequency."""
        held = wave[200 * MILLISECOND : 300 * MILLISECOND]
        return RATE / max(range(100, 300), key=lambda lag: held[lag:] @ held[:-lag])

    pitches = np.array([pitch(wave) for wave in takes(effects, name)])
    assert len(pitches) == 4
    assert all(pitches[1:] > 1.1 * pitches[:-1])


def test_the_music_loops_without_a_click_or_a_gap(waves):
    music = waves["music"]
    assert 45 <= len(music) / RATE <= 70
    before, after = music[-10 * MILLISECOND :], music[: 10 * MILLISECOND]
    assert abs(after[0] - before[-1]) <= max(peak(np.diff(before)), peak(np.diff(after)))
    assert 0.5 < after.std() / before.std() < 2
    assert before.std() > 0.02 * music.std()
