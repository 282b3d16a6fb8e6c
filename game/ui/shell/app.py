"""What every scene shares: the director, the settings and the keys."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

import pygame

from game.assets import ASSETS, files_in
from game.live.timing import Clock, Timing
from game.records import Settings, load_settings, save_settings
from game.records.settings import SYSTEM_LANGUAGE
from game.ui.kit.devices import Bindings, Control, Name
from game.ui.kit.director import Director
from game.ui.kit.drawing import HIGH_CONTRAST, Painter, Theme
from game.ui.kit.sound import Speaker
from game.ui.kit.window import Display, wall_clock
from game.ui.table.scenery.stage import backdrop
from game.words import Language, Text, languages
from game.words.setup import desktop

from .controls import default_keys
from .phones import Phones
from .progress import ProgressKeeper

if TYPE_CHECKING:
    from game.room.screen import Finale

    from .client import Client, StagePage

LARGE_TEXT = 1.2
_RETRY = 5000  # milliseconds


class App:
    def __init__(
        self, screen: Display, clock: Clock = wall_clock, seed: int = 0, language: str | None = None
    ) -> None:
        """A `language` holds for this run only, in place of the setting."""
        pygame.font.init()
        self.settings, faults = load_settings()
        self.bindings = Bindings(default_keys(self.settings.keys), self.settings.keys)
        paint = Painter(ASSETS / "fonts", backdrop)
        speaker = Speaker(lambda folder: files_in(ASSETS / "sounds" / folder, ".ogg"), seed)
        self.director = Director(screen, paint, speaker, self.bindings, clock, seed)
        self.language_choice = language or self.settings.language
        paint.speak(language_for(self.language_choice))
        self.phones = Phones(self.director)
        self.progress = ProgressKeeper(self.director)
        # A fixed table ends on a page of the menus, which the table cannot import.
        self.ending_for: Callable[[Client, Finale], StagePage | None] = lambda client, finale: None
        self._told: set[Text] = set()
        self._retry_at: float | None = None  # while the settings are unsaved
        self._dice = Random(seed)
        self._tell_of_settings(faults)
        self._apply_settings()

    @property
    def timing(self) -> Timing:
        return Timing.of(self.settings)

    def new_seed(self) -> int:
        return self._dice.randrange(10**12)

    def label(self, control: Name) -> str:
        """The key for `control`, or the pad's button while a pad is in use."""
        if self.director.uses_pad:
            return self.director.paint.say(desktop.PAD_LABELS.get(control, control))
        return self.bindings.label(Control("down" if control == "back" else control))

    @contextmanager
    def changing(self) -> Iterator[Settings]:
        """What the block does to the settings is put into effect, and saved."""
        yield self.settings
        self._apply_settings()
        self.save_settings()

    def change(self, setting: str, value: object) -> None:
        with self.changing() as settings:
            setattr(settings, setting, value)

    def save_settings(self) -> None:
        """What cannot be saved now is tried again every few seconds."""
        fault, was_waiting = save_settings(self.settings), self._retry_at is not None
        self.tell_once(fault)
        self._retry_at = self.director.clock() + _RETRY if fault else None
        if fault and not was_waiting:
            self.director.chores.append(self._retry_saving())

    def _retry_saving(self) -> Iterator[None]:
        """A chore that goes to the back of the queue, so that its wait holds up no other."""
        due = self._retry_at
        if due is not None and self.director.clock() >= due and not self.director.scene.is_racing:
            self.save_settings()
        if self._retry_at is not None:
            self.director.chores.append(self._retry_saving())
        yield from ()

    def choose_language(self, choice: str) -> None:
        with self.changing() as settings:
            settings.language = self.language_choice = choice
        self.director.paint.speak(language_for(choice))

    def tell_once(self, fault: Text | None) -> None:
        if fault and fault not in self._told:
            self._told.add(fault)
            self.director.toast(fault)

    def _tell_of_settings(self, faults: Sequence[Text]) -> None:
        if len(faults) > 2:
            faults = [faults[0], desktop.MORE_BAD_SETTINGS(count=len(faults) - 1)]
        for fault in faults:
            self.tell_once(fault)
        if self.bindings.dropped:
            self.tell_once(desktop.KEYS_DROPPED(names=", ".join(self.bindings.dropped)))

    def _apply_settings(self) -> None:
        settings, director = self.settings, self.director
        theme = replace(
            HIGH_CONTRAST if settings.high_contrast else Theme(),
            text_scale=LARGE_TEXT if settings.large_text else 1.0,
            still=settings.reduced_motion,
        )
        if theme != director.paint.theme:
            director.restyle(theme)
        audible = 0 if settings.mute else 0.1
        director.speaker.effects_volume = audible * settings.sound_volume
        director.speaker.music_volume = audible * settings.music_volume
        if not director.screen.set_fullscreen(settings.fullscreen):
            director.toast(desktop.NO_FULL_SCREEN if settings.fullscreen else desktop.NO_WINDOW)
            settings.fullscreen = not settings.fullscreen


def language_for(setting: str) -> Language:
    if setting != SYSTEM_LANGUAGE:
        return languages.language(setting)
    # The variables come first: SDL ignores two of them, and misranks the others.
    tags = languages.tags_in(os.environ)
    return languages.preferred(
        tags or [tag["language"] for tag in pygame.system.get_pref_locales()]
    )
