"""The shipped sounds, as the game's mixer decodes them."""

import ast
from functools import cache
from itertools import combinations, islice
from random import Random

import numpy as np
import pygame
import pytest

from game.animals import Reaction
from game.assets import ASSETS
from game.ui.kit.sound import BAR, LAYERS, RATE, arrange

FOLDER = ASSETS / "sounds"
HOUR = 3600 * RATE // BAR  # in bars
MILLISECOND = RATE // 1000
FREQUENT = {"deal", "draw", "play", "turn", "tick", "move"}
MOMENTS = {"jump", "blow-you", "catch", "stack", "last-card", "round", "round-lost", "win", "lose"}
CALLS = MOMENTS | {"burst", "uno", "challenge", "chime"}


@cache
def names_played():
    """Every name that the screen's code gives to something that sounds."""
    names = {reaction.value for reaction in Reaction}
    for path in (ASSETS.parent / "game" / "ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Attribute(attr=called) | ast.Name(id=called), [name, *_]):
                    if called in ("play", "_play", "_sound"):
                        ways = (name.body, name.orelse) if isinstance(name, ast.IfExp) else [name]
                        names |= {way.value for way in ways if isinstance(way, ast.Constant)}
    return names


def decoded(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        raws = {path.stem: pygame.mixer.Sound(path).get_raw() for path in folder.glob("*.ogg")}
        pygame.mixer.quit()
    return {stem: np.frombuffer(raw, np.int16) / 32768 for stem, raw in raws.items()}


@pytest.fixture(scope="module")
def effects():
    return decoded(FOLDER)


@pytest.fixture(scope="module")
def clips():
    return decoded(FOLDER / "music")


@pytest.fixture(scope="module")
def music(clips):
    """Two minutes at each tension, from the first beat."""
    bars, mixes = list(islice(arrange(Random(1)), 49)), np.zeros((3, 48 * BAR))
    for name, layer in LAYERS.items():
        line = np.concatenate([clips[bar[name]] if name in bar else np.zeros(BAR) for bar in bars])
        mixes += np.outer(layer.levels, line[layer.lead :][: 48 * BAR])
    return mixes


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


def test_the_files_are_small(clips):
    assert sum(path.stat().st_size for path in FOLDER.glob("*.ogg")) < 600_000
    assert sum(path.stat().st_size for path in FOLDER.glob("music/*")) < 1_000_000
    assert 2 * BAR * len(clips) < 15_000_000  # in memory


def test_any_three_effects_over_the_music_do_not_clip(music, effects):
    assert 3 * max(map(peak, effects.values())) + peak(music) < 1


def test_effects_start_and_end_without_a_click(effects):
    for stem, wave in effects.items():
        assert abs(wave[0]) < 0.002, stem
        assert peak(wave[-MILLISECOND:]) < 0.002, stem


def test_effects_are_heard_at_once(effects):
    for stem, wave in effects.items():
        assert peak(wave[: 15 * MILLISECOND]) > 0.05 * peak(wave), stem


def test_nothing_has_a_dc_offset(effects, clips):
    for stem, wave in (effects | clips).items():
        assert abs(wave.mean()) < 0.001, stem


def test_calls_stand_out_from_frequent_sounds_and_the_music(effects, music):
    frequent = [wave for name in FREQUENT for wave in takes(effects, name)]
    background = max(map(loudest_tenth, [*frequent, *music]))
    for name in CALLS:
        assert min(map(loudest_tenth, takes(effects, name))) > 1.4 * background, name


def spectrogram(wave):
    """Three seconds in tenths, up to 4 kHz."""
    tenths = np.pad(wave, (0, 4 * RATE))[: 3 * RATE].reshape(30, -1)
    return np.abs(np.fft.rfft(tenths * np.hanning(RATE // 10)))[:, :400]


def test_no_moment_sounds_like_another(effects):
    names = MOMENTS | {"blow", "debt"} | {reaction.value for reaction in Reaction}
    shapes = [(name, spectrogram(wave)) for name in names for wave in takes(effects, name)]
    for (one, first), (other, second) in combinations(shapes, 2):
        likeness = (first * second).sum() / np.sqrt((first**2).sum() * (second**2).sum())
        assert one == other or likeness < 0.8, (one, other)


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


def test_every_clip_is_one_bar_that_starts_and_ends_in_silence(clips):
    for stem, wave in clips.items():
        assert len(wave) == BAR, stem
        assert max(abs(wave[0]), abs(wave[-1])) < 0.0005, stem


def test_the_music_has_no_gap(music):
    for mix in music:
        twentieths = mix.reshape(-1, RATE // 20).std(axis=1)
        assert twentieths.min() > 0.03 * mix.std()


def test_tension_changes_the_music_but_not_its_loudness(music):
    calm, *others = music
    for mix, at_most in zip(others, (0.97, 0.8), strict=True):
        assert np.corrcoef(calm, mix)[0, 1] < at_most
        assert 0.7 < mix.std() / calm.std() < 1.4


def test_the_notes_are_in_f_major(clips):
    hertz = np.fft.rfftfreq(BAR, 1 / RATE)
    heard = (hertz > 130) & (hertz < 1000)
    in_key = np.isin(np.round(12 * np.log2(hertz[heard] / 440)) % 12, (0, 1, 3, 5, 7, 8, 10))
    for stem, wave in clips.items():
        if not stem.startswith("brushes"):
            power = np.abs(np.fft.rfft(wave)[heard]) ** 2
            assert power[in_key].sum() > 0.8 * power.sum(), stem


@pytest.mark.parametrize("seed", range(3))
def test_an_hour_plays_every_clip_and_no_verse_twice(clips, seed):
    bars = list(islice(arrange(Random(seed)), HOUR))
    assert {clip for bar in bars for clip in bar.values()} == set(clips)
    verses = [str(bars[start : start + 8]) for start in range(0, HOUR, 8)]
    assert len(set(verses)) == len(verses)
    for bar in bars:
        assert len({clip.split("-")[1] for clip in bar.values() if clip.count("-") == 2}) == 1


def test_the_seed_decides_the_music():
    first, again, other = (list(islice(arrange(Random(seed)), 16)) for seed in (1, 1, 2))
    assert first == again != other
