"""Typing a name, with letters on screen for a mouse or a pad."""

from collections.abc import Callable, Collection
from functools import partial

import pygame
from pygame import FRect

from game.records import MAX_NAME, clean_name
from game.ui import words
from game.ui.kit.bindings import Name
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Input, Press, Typed
from game.ui.kit.text import has_glyph
from game.ui.kit.theme import ALARM, GOLD, PAPER
from game.ui.kit.widgets import Button, Widget

from .app import App
from .page import Page

_ROWS = ("abcdefghijklm", "nopqrstuvwxyz", "áàäçéèíñóöøúü", "0123456789-'.")
_NAVIGATION: dict[int, Name] = {
    pygame.KSCAN_LEFT: "left",
    pygame.KSCAN_RIGHT: "right",
    pygame.KSCAN_UP: "up",
    pygame.KSCAN_DOWN: "down",
    pygame.KSCAN_ESCAPE: "pause",
    pygame.KSCAN_RETURN: "confirm",
    pygame.KSCAN_KP_ENTER: "confirm",
}


class NameEntry(Page):
    is_overlay = True

    def __init__(
        self,
        app: App,
        heading: str,
        name: str,
        taken: Collection[str],
        done: Callable[[str], object],
    ) -> None:
        super().__init__(app)
        self.heading = heading
        self.name = name
        self._taken = {each.casefold() for each in taken}
        self._done = done
        self._selected = bool(name)  # the first letter typed replaces it
        self._capitals = True
        self._complaint = ""

    def enter(self) -> None:
        super().enter()
        pygame.key.start_text_input()

    def leave(self) -> None:
        pygame.key.stop_text_input()

    def build(self) -> list[Widget]:
        widgets: list[Widget] = [
            Button(FRect(1054, 660, 200, 60), words.DONE, self._finish, primary=True),
            Button(FRect(346, 660, 172, 60), words.CANCEL, self.back),
            Button(FRect(530, 660, 100, 60), words.SHIFT, self._shift),
            Button(FRect(642, 660, 220, 60), words.SPACE, partial(self._type, " ")),
            Button(FRect(874, 660, 168, 60), words.DELETE, self._delete),
        ]
        for row, letters in enumerate(_ROWS):
            for place, letter in enumerate(letters.upper() if self._capitals else letters):
                rect = FRect(346 + 70.7 * place, 368 + 70 * row, 60, 58)
                widgets.append(Button(rect, letter, partial(self._type, letter)))
        return widgets

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self._type(event.text)
            self.focus = 0
            self.refresh()
        elif not (isinstance(event, Press) and event.key):
            super().handle(event)
        elif event.key == pygame.KSCAN_BACKSPACE:
            self._delete()
            self.refresh()
        elif event.key in _NAVIGATION:  # whatever is bound to a letter must not act here
            super().handle(Press(_NAVIGATION[event.key], event.key))

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _type(self, text: str) -> None:
        known = "".join(char for char in text if has_glyph(self.director.paint, char))
        self._complaint = "" if known == text else words.NO_GLYPH
        if known:
            self._set((("" if self._selected else self.name) + known)[:MAX_NAME])

    def _delete(self) -> None:
        self._complaint = ""
        self._set("" if self._selected else self.name[:-1])

    def _set(self, name: str) -> None:
        self.name, self._selected, self._capitals = name, False, not name or name[-1] == " "

    def _finish(self) -> None:
        name = clean_name(self.name)
        if not name or name.casefold() in self._taken:
            self._complaint = words.NAME_TAKEN if name else words.NAME_EMPTY
            return
        self._done(name)
        self.director.pop()

    def draw_page(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(FRect(300, 140, 1000, 620), theme.panel, 28, theme.edge, 2)
        canvas.text(self.heading, (346, 196), 32, weight="Black")
        canvas.text(self._complaint, (1254, 198), 20, ALARM, anchor="right")
        canvas.box(FRect(346, 244, 908, 92), theme.ground, 18, GOLD, 2)
        if self._selected:
            width = min(850, canvas.measure(self.name, 38, "Bold"))
            canvas.box(FRect(368, 262, round(width) + 12, 56), theme.key, 8)
        width = canvas.text(self.name, (374, 290), 38, weight="Bold", width=850) * bool(self.name)
        canvas.box(FRect(378 + width, 266, 3, 48), PAPER, 1)
