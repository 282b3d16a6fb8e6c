"""The settings: speed, sound, access and assists."""

from functools import partial

from pygame import FRect

from game.host.timing import PACES, RACE_SCALES
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button, Stepper, Switch, Widget, cycled

from .keys import KeysPage
from .page import Page

_CHOICES = {"speed": list(PACES), "timing": list(RACE_SCALES)}


class SettingsPage(Page):
    heading = words.SETTINGS

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        for index, (name, (title, note)) in enumerate(words.SETTING_TITLES.items()):
            rect = FRect(80 + 740 * (index // 6), 150 + 86 * (index % 6), 700, 70)
            value = getattr(self.app.settings, name)
            if isinstance(value, bool):
                widgets.append(Switch(rect, title, value, partial(self._set, name), note=note))
            else:
                shown = words.SETTING_VALUES.get(value, str(value))
                widgets.append(Stepper(rect, title, shown, partial(self._step, name), note=note))
        keys = partial(self.director.push, KeysPage(self.app))
        return [*widgets, Button(FRect(80, 666, 700, 70), words.KEYS, keys), self.back_button()]

    def _set(self, name: str, value: object) -> None:
        with self.app.changing() as settings:
            setattr(settings, name, value)

    def _step(self, name: str, by: int) -> None:
        value = getattr(self.app.settings, name)
        if name in _CHOICES:
            self._set(name, cycled(_CHOICES[name], value, by))
        else:
            self._set(name, max(0, min(10, value + by)))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        self.draw_note(canvas, self.focused.note)
