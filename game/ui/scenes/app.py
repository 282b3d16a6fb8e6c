"""What every scene shares: the director, the settings and the keys."""

from dataclasses import replace
from random import Random

import pygame

from game.assets import ASSETS
from game.host.clock import Clock
from game.host.timing import Timing
from game.records import load_settings, save_settings
from game.ui import words
from game.ui.kit.bindings import Bindings
from game.ui.kit.canvas import Canvas
from game.ui.kit.director import Director, wall_clock
from game.ui.kit.menu import Menu
from game.ui.kit.painter import Painter
from game.ui.kit.sound import Speaker
from game.ui.kit.text import scaled, wrap
from game.ui.kit.theme import HIGH_CONTRAST, Theme
from game.ui.kit.widgets import Button
from game.ui.kit.window import Screen

from .controls import DEFAULT_KEYS


class App:
    def __init__(self, screen: Screen, clock: Clock = wall_clock, seed: int = 0) -> None:
        pygame.font.init()
        self.settings, faults = load_settings()
        self.bindings = Bindings(DEFAULT_KEYS, self.settings.keys)
        paint, speaker = Painter(ASSETS / "fonts"), Speaker(ASSETS / "sounds")
        self.director = Director(screen, paint, speaker, self.bindings, clock, seed)
        self._told: set[str] = set()
        self._dice = Random(seed)
        if self.bindings.dropped:
            faults.append(words.keys_dropped(self.bindings.dropped))
        for fault in faults:
            self.tell_once(fault)
        self._apply_settings()

    @property
    def timing(self) -> Timing:
        return Timing.named(self.settings.timing, self.settings.speed)

    def new_seed(self) -> int:
        return self._dice.randrange(10**12)

    def label(self, control: str) -> str:
        """The key for `control`, or the pad's button while a pad is in use."""
        if self.director.uses_pad:
            return words.PAD_LABELS.get(control, control)
        return self.bindings.label("down" if control == "pile" else control)

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self._apply_settings()
        self.tell_once(save_settings(self.settings))

    def tell_once(self, fault: str | None) -> None:
        if fault and fault not in self._told:
            self._told.add(fault)
            self.director.toast(fault)

    def _apply_settings(self) -> None:
        settings, director = self.settings, self.director
        theme = replace(
            HIGH_CONTRAST if settings.high_contrast else Theme(),
            text_scale=1.2 if settings.large_text else 1.0,
            still=settings.reduced_motion,
        )
        if theme != director.paint.theme:
            director.restyle(theme)
        audible = 0 if settings.mute else 0.1
        director.speaker.set_volumes(
            audible * settings.sound_volume, audible * settings.music_volume
        )
        director.screen.set_fullscreen(settings.fullscreen)


class Page(Menu):
    """A menu of this game, with a heading at the top and a line of help at the foot."""

    heading = ""

    def __init__(self, app: App) -> None:
        super().__init__(app.director)
        self.app = app

    def back_button(self, label: str = words.BACK) -> Button:
        return Button(pygame.FRect(80, 800, 200, 60), label, self.back)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(self.heading, (80, 68), 46, weight="Black", width=1000)

    def draw_note(self, canvas: Canvas, note: str, width: float = 1200) -> None:
        lines = len(wrap(canvas.paint, note, 20, width))
        top = 830 - (lines - 1) * scaled(canvas.paint, 20) * 0.675
        canvas.paragraph(note, (310, top), width, 20, canvas.theme.muted)


class Book(Page):
    """A page of a longer list."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.pages = 1

    def scroll(self, steps: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + steps))

    def page_buttons(self) -> list[Button]:
        if self.pages < 2:
            return []
        return [
            Button(pygame.FRect(1020, 800, 170, 60), words.PREVIOUS, lambda: self.scroll(-1)),
            Button(pygame.FRect(1350, 800, 170, 60), words.NEXT, lambda: self.scroll(1)),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        if self.pages > 1:
            place = words.out_of(self.page + 1, self.pages)
            canvas.text(place, (1270, 830), 20, canvas.theme.muted, anchor="centre", width=140)
