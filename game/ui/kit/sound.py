"""Effects and music. With no audio device everything here is silent."""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pygame

from .sdl import sdl

_MUSIC = "music.ogg"
_AUDIO = 0x10  # SDL_INIT_AUDIO


def _is_worth_opening() -> bool:
    """On Windows, SDL would freeze the window for 8 s, waiting for a device to appear."""
    library = sdl() if sys.platform == "win32" else None
    if not library or library.SDL_InitSubSystem(_AUDIO):
        return True
    devices: int = library.SDL_GetNumAudioDevices(0)
    library.SDL_QuitSubSystem(_AUDIO)  # or pygame takes its mixer for started
    return devices != 0


class Speaker:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sounds: dict[str, list[pygame.mixer.Sound]] = {}
        self._last: dict[str, int] = {}
        self._dice = Random(0)
        self._effects = self._music = 0.0
        self._working = False

    def load(self) -> Iterator[None]:
        """Start the mixer and read the files, one step at a time."""
        if not _is_worth_opening():
            return
        try:
            pygame.mixer.init(44_100, buffer=1024)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(12)
        pygame.mixer.music.load(self._folder / _MUSIC)
        self._working = True
        self.set_volumes(self._effects, self._music)
        for path in sorted(self._folder.glob("*-*.ogg")):
            yield
            name = path.stem.rpartition("-")[0]
            self._sounds.setdefault(name, []).append(pygame.mixer.Sound(path))

    @property
    def loaded(self) -> int:
        return sum(map(len, self._sounds.values()))

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects, self._music = effects, music
        if not self._working:
            return
        pygame.mixer.music.set_volume(music)
        if not music:
            pygame.mixer.music.stop()
        elif not pygame.mixer.music.get_busy():
            pygame.mixer.music.play(loops=-1, fade_ms=1500)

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
