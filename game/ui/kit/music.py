"""Plays the score: a channel for each layer, with its next bar always waiting in the queue.

The mixer itself goes from one clip to the next, so a late frame cannot put a layer out of time.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from importlib.resources.abc import Traversable
from itertools import tee
from random import Random

import pygame

from .score import BAR, LAYERS, RATE, Bar, arrange

_COUNT_IN = max(layer.lead for layer in LAYERS.values()) + RATE // 4
_RISE, _FALL = 900, 2500  # milliseconds in which a layer comes in, and goes out


def decoded(file: Traversable) -> pygame.mixer.Sound:
    with file.open("rb") as stream:
        return pygame.mixer.Sound(stream)


def _silence(samples: int) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=bytes(2 * samples))


class Music:
    """Needs a mono, 16-bit mixer at the score's rate, and takes its first channels."""

    def __init__(self, dice: Random) -> None:
        self._dice = dice
        pygame.mixer.set_reserved(len(LAYERS))
        self._channels = {
            layer: pygame.mixer.Channel(number) for number, layer in enumerate(LAYERS)
        }
        self._clips: dict[str, pygame.mixer.Sound] = {}
        self._rest = _silence(BAR)
        self._bars: dict[str, Iterator[Bar]] = {}  # each layer's place in the score, while playing
        self._levels = dict.fromkeys(LAYERS, 0.0)
        self._updated_at = 0.0

    def load(self, clips: Mapping[str, Traversable]) -> Iterator[None]:
        for name, file in clips.items():
            yield
            self._clips[name] = decoded(file)

    @property
    def is_playing(self) -> bool:
        return bool(self._bars)

    def update(self, now: float, volume: float, tension: int) -> None:
        """Call it in every frame for as long as there should be music."""
        passed, self._updated_at = now - self._updated_at, now
        busy = [channel.get_busy() for channel in self._channels.values()]
        if not any(busy):
            self._start()
            passed = 0
        elif all(busy):
            self._feed()
        # Otherwise frames stopped for over a bar. What is left plays out, and all start anew.
        for layer, channel in self._channels.items():
            level, wanted = self._levels[layer], LAYERS[layer].levels[tension]
            level = min(max(wanted, level - passed / _FALL), level + passed / _RISE)
            self._levels[layer] = level
            channel.set_volume(volume * level)

    def stop(self) -> None:
        self._bars = {}
        for channel in self._channels.values():
            # The first stop starts the clip in the queue. Asking `get_busy` will not do: while
            # the mixer's thread changes clips, a channel seems idle.
            channel.stop()
            channel.stop()

    def _start(self) -> None:
        """Hold every channel on its first sample, and let all go in the same buffer."""
        self._bars = dict(zip(LAYERS, tee(arrange(self._dice), len(LAYERS)), strict=True))
        self._levels = dict.fromkeys(LAYERS, 0.0)
        mark = _silence(1)
        for layer, channel in self._channels.items():
            while not channel.get_busy():  # the mixer may take the sample before the pause
                channel.play(mark)
                channel.pause()
            channel.queue(_silence(_COUNT_IN - LAYERS[layer].lead))
        pygame.mixer.unpause()

    def _feed(self) -> None:
        for layer, channel in self._channels.items():
            if channel.get_queue() is None:
                clip = next(self._bars[layer]).get(layer, "")
                channel.queue(self._clips.get(clip, self._rest))
