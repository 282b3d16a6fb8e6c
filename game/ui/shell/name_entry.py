"""Typing a name, with letters on screen for a mouse or a pad."""

from collections.abc import Callable, Collection
from functools import partial

import pygame
from pygame import FRect

from game.records import MAX_NAME, clean_name
from game.ui.kit.bindings import Name
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Input, Press, Typed
from game.ui.kit.layout import Column, Frame, Part, Row, centred, tiles
from game.ui.kit.parts import Drawing, Label
from game.ui.kit.text import has_glyph
from game.ui.kit.theme import ALARM, GOLD, PAPER
from game.ui.kit.widgets import Button
from game.words import Text
from game.words import menus as words
from game.words.common import CANCEL, DONE

from .app import App
from .page import Page

_LETTERS = "abcdefghijklmnopqrstuvwxyzáàäçéèíñóöøúü0123456789-'."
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
        heading: Text,
        name: str,
        taken: Collection[Text],
        done: Callable[[str], object],
    ) -> None:
        super().__init__(app)
        self._heading = heading
        self.name = name
        self._taken = {self.director.paint.say(each).casefold() for each in taken}
        self._done = done
        self._selected = bool(name)  # the first letter typed replaces it
        self._capitals = True
        self._complaint: Text = ""

    def enter(self) -> None:
        super().enter()
        pygame.key.start_text_input()

    def leave(self) -> None:
        pygame.key.stop_text_input()

    def build(self) -> Part:
        head = [
            Label(self._heading, 32, weight="Black", one_line=True),
            Label(self._complaint, 20, ALARM, anchor="right", one_line=True, grow=1),
        ]
        letters = [
            Button(letter, partial(self._type, letter), height=58)
            for letter in (_LETTERS.upper() if self._capitals else _LETTERS)
        ]
        keys = [
            Button(CANCEL, self.back, width=172),
            Button(words.SHIFT, self._shift, width=100),
            Button(words.SPACE, partial(self._type, " "), grow=1),
            Button(words.DELETE, self._delete, width=168),
            Button(DONE, self._finish, primary=True, first=True, width=200),
        ]
        parts = [
            Row(head, gap=24, height=56),
            Drawing(self._draw_name, height=92),
            tiles(letters, 13, gap=11),
            Row(keys, height=60),
        ]
        return centred(Column(parts, gap=24, pad=(46, 34), frame=Frame(28, line=2), width=1000))

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self._type(event.text)
            self.focus_first()
            self.refresh()
        elif not (isinstance(event, Press) and event.key):
            super().handle(event)
        elif event.key == pygame.KSCAN_BACKSPACE:
            self._delete()
            self.refresh()
        elif event.key in _NAVIGATION:  # whatever is bound to a letter must not act here
            super().handle(Press(_NAVIGATION[event.key], event.key, repeat=event.repeat))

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

    def _draw_name(self, canvas: Canvas, rect: FRect) -> None:
        left, y, room = rect.left + 28, rect.centery, rect.width - 58
        canvas.box(rect, canvas.theme.ground, 18, GOLD, 2)
        if self._selected:
            width = min(room, canvas.measure(self.name, 38, "Bold"))
            canvas.box(FRect(left - 6, y - 28, round(width) + 12, 56), canvas.theme.key, 8)
        width = canvas.text(self.name, (left, y), 38, weight="Bold", width=room) * bool(self.name)
        canvas.box(FRect(left + 4 + width, y - 24, 3, 48), PAPER, 1)
