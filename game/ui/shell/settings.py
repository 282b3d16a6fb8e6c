"""The settings: speed, sound, access and assists."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.records.settings import SYSTEM_LANGUAGE
from game.room.setup import cycled
from game.ui.kit.pages import Button, Column, Part, Row, Stepper, Switch, Widget, footer, tiles
from game.words import Text, languages
from game.words.common import dotted
from game.words.setup import settings as words
from game.words.setup.menus import ABOUT

from .about import AboutPage
from .keys import KeysPage
from .page import Page

_HEIGHT = 70
_LOUDEST = 10


class SettingsPage(Page):
    def build(self) -> Part:
        pace_and_sound = [
            self._stepper(words.SPEED, "speed", words.SPEEDS),
            self._stepper(words.TIMING, "timing", words.TIMINGS),
            self._stepper(words.SOUNDS, "sound_volume"),
            self._stepper(words.MUSIC, "music_volume"),
            self._switch(words.MUTE, "mute"),
            self._switch(words.FULLSCREEN, "fullscreen"),
            Button(words.KEYS, partial(self.director.push, KeysPage(self.app)), height=_HEIGHT),
        ]
        access = [
            self._switch(words.REDUCED_MOTION, "reduced_motion"),
            self._switch(words.LARGE_TEXT, "large_text"),
            self._switch(words.HIGH_CONTRAST, "high_contrast"),
            self._switch(words.MARK_PLAYABLE, "mark_playable"),
            self._switch(words.PROMPT_JUMPS, "prompt_jumps"),
            self._switch(words.PROMPT_SHOUTS, "prompt_shouts"),
            self._switch(words.RIVAL_LINES, "rival_lines"),
        ]
        columns = [Column(each, gap=16, grow=1) for each in (pace_and_sound, access)]
        body = Row(columns, gap=40, pad=(0, 26))
        foot = footer([self.back_button()], self.focus_note(), [self._language_button()])
        about = Button(ABOUT, lambda: self.director.push(AboutPage(self.app)), width=200)
        pace_and_sound[0].first = True
        return self.page(words.SETTINGS, body, foot, about)

    def _language_button(self) -> Widget:
        """The English word beside it is the way back from a language that one cannot read."""
        paint, title = self.director.paint, words.LANGUAGE.title
        label = title if paint.say(title) == str(title) else dotted(title, str(title))
        choose = partial(self.director.push, LanguagePage(self.app))
        return Button(label, choose, note=words.LANGUAGE.note, width=300)

    def _stepper(
        self, setting: words.Setting, field: str, choices: Mapping[Any, Text] | None = None
    ) -> Widget:
        """Without `choices`, it is a volume."""
        now = getattr(self.app.settings, field)

        def step(by: int) -> None:
            new = cycled([*choices], now, by) if choices else max(0, min(_LOUDEST, now + by))
            self.app.change(field, new)

        value = choices[now] if choices else str(now)
        return Stepper(setting.title, value, step, note=setting.note, height=_HEIGHT, share=0.5)

    def _switch(self, setting: words.Setting, field: str) -> Widget:
        on, change = getattr(self.app.settings, field), partial(self.app.change, field)
        return Switch(setting.title, on, change, note=setting.note, height=_HEIGHT)


class LanguagePage(Page):
    def build(self) -> Part:
        names = {code: languages.CUSTOMS[code].name for code in languages.FINISHED}
        buttons = [self._button(code, names[code]) for code in sorted(names, key=names.__getitem__)]
        system = self._button(SYSTEM_LANGUAGE, words.SYSTEM_LANGUAGE)
        body = Column([system, tiles(buttons, 2, gap=16)], gap=16, pad=(240, 26))
        return self.page(words.LANGUAGE.title, body, footer([self.back_button()]))

    def _button(self, code: str, name: Text) -> Button:
        is_chosen = code == self.app.language_choice
        choose = partial(self.app.choose_language, code)
        return Button(name, choose, primary=is_chosen, first=is_chosen, size=26, height=80)
