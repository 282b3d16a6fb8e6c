"""Giving any control another key."""

from functools import partial

from pygame import FRect

from game.ui import words
from game.ui.kit.bindings import Control, is_modifier
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Input, Pointer, Press
from game.ui.kit.key_labels import key_label
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets import Button, KeyButton, Widget

from .app import App
from .controls import DEFAULT_KEYS, SHARED_KEYS
from .key_test import KeyTest
from .page import Page


class KeysPage(Page):
    heading = words.KEYS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.waiting: Control | None = None  # the control whose new key comes next
        self.message = words.PICK_A_CONTROL

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        for index, name in enumerate(DEFAULT_KEYS):
            if (paired := index - len(SHARED_KEYS)) < 0:
                rect = FRect(80, 126 + 54 * index, 480, 45)
            else:
                rect = FRect(680 + 430 * (paired % 2), 126 + 65 * (paired // 2), 410, 54)
            key = "…" if name == self.waiting else self.app.bindings.label(name)
            ask = partial(self._ask, name)
            widgets.append(
                KeyButton(
                    rect, words.control(name.stored), ask, key=key, marked=name == self.waiting
                )
            )
        test = partial(self.director.push, KeyTest(self.app))
        return [
            *widgets,
            self.back_button(),
            Button(FRect(1100, 800, 200, 60), words.RESET_KEYS, partial(self._store, DEFAULT_KEYS)),
            Button(FRect(1320, 800, 200, 60), words.KEY_TEST, test),
        ]

    def _ask(self, name: Control) -> None:
        self.waiting, self.message = name, words.PRESS_A_KEY

    def handle(self, event: Input) -> None:
        if self.waiting is None:
            super().handle(event)
            return
        if isinstance(event, Press) and event.key:
            self._bind(self.waiting, event.key)
        elif isinstance(event, Press) or (isinstance(event, Pointer) and event.kind == "down"):
            self.waiting, self.message = None, words.PICK_A_CONTROL
        self.refresh()

    def _bind(self, name: Control, key: int) -> None:
        bindings, self.waiting = self.app.bindings, None
        if is_modifier(key):
            self.message = words.NO_MODIFIERS
        elif holder := bindings.holder(key, besides=name):
            self.message = words.key_taken(key_label(key), holder.stored)
        else:
            self._store(bindings.keys | {name: key})

    def _store(self, keys: dict[Control, int]) -> None:
        self.app.bindings.keys, self.message = dict(keys), words.PICK_A_CONTROL
        with self.app.changing() as settings:
            settings.keys = self.app.bindings.changes()

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        colour = canvas.theme.muted if self.message == words.PICK_A_CONTROL else GOLD
        canvas.text(self.message, (1520, 72), 22, colour, anchor="right", width=1100)
