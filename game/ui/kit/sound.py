"""Effects and music. Until there is an audio device, everything here is silent."""

import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

import pygame

from .sdl import AudioWatch

_MUSIC = "music.ogg"
_LOOK_EVERY = 2000  # milliseconds, for a device


class Speaker:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sounds: dict[str, list[pygame.mixer.Sound]] = {}
        self._last: dict[str, int] = {}
        self._dice = Random(0)
        self._effects = self._music = 0.0
        self._working = self._resting = False
        self._watch: AudioWatch | None = None  # while silent
        self._devices = 0  # how many there were at the last try
        self._looked_at = 0.0

    def load(self) -> Iterator[None]:
        """Start the mixer and read the files, one step at a time."""
        if not self._open():
            self._watch = AudioWatch()
            self._devices = self._watch.count()
            return
        pygame.mixer.set_num_channels(12)
        pygame.mixer.music.load(self._folder / _MUSIC)
        self._working = True
        self._conduct()
        for path in sorted(self._folder.glob("*-*.ogg")):
            yield
            name = path.stem.rpartition("-")[0]
            self._sounds.setdefault(name, []).append(pygame.mixer.Sound(path))

    @staticmethod
    def _open() -> bool:
        if sys.platform == "win32":
            # SDL would freeze the window for 8 s, waiting for a device to appear.
            with closing(AudioWatch()) as watch:
                if not watch.count():
                    return False
        try:
            pygame.mixer.init(44_100, buffer=1024)
        except (pygame.error, NotImplementedError):
            return False
        return True

    def has_new_device(self, now: float) -> bool:
        """Whether, after a silent start, it is time to `load` again."""
        if self._watch is None or now - self._looked_at < _LOOK_EVERY:
            return False
        before, self._devices, self._looked_at = self._devices, self._watch.count(), now
        if self._devices <= before:
            return False
        self._watch.close()
        self._watch = None
        return True

    @property
    def loaded(self) -> int:
        return sum(map(len, self._sounds.values()))

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects, self._music = effects, music
        self._conduct()

    def rest(self, resting: bool) -> None:
        """Pause the music, or let it go on."""
        self._resting = resting
        self._conduct()

    def _conduct(self) -> None:
        if not self._working:
            return
        music = pygame.mixer.music
        music.set_volume(self._music)
        if not self._music:
            music.stop()
        elif self._resting:
            music.pause()
        else:
            music.unpause()
            if not music.get_busy():
                music.play(loops=-1, fade_ms=1500)

    def play(self, name: str, variation: int | None = None) -> None:
        """Play the given variation of `name`, or any but the last one heard."""
        sounds = self._sounds.get(name)
        if not sounds or not self._effects:
            return
        if variation is None:
            others = [i for i in range(len(sounds)) if i != self._last.get(name)]
            variation = self._last[name] = self._dice.choice(others or [0])
        sound = sounds[min(variation, len(sounds) - 1)]
        sound.set_volume(self._effects)
        sound.play()
