"""Typing a name, with letters on screen for a mouse or a pad."""

from collections.abc import Callable, Collection
from functools import partial

import pygame
from pygame import FRect

from game.ui.kit.devices import ButtonPress, Composing, Input, Name, Typed
from game.ui.kit.drawing import ALARM, GOLD, PAPER, Canvas
from game.ui.kit.pages import Button, Column, Drawing, Frame, Label, Part, Row, centred, tiles
from game.words import Text
from game.words.common import CANCEL, DONE
from game.words.letters import clean_name, clusters, is_picture
from game.words.names import NAME_TOO_LONG, get_ready_for_names, name_fault
from game.words.scripts import starts_right_to_left
from game.words.setup import menus as words

from .app import App
from .page import Page

_LATIN = "abcdefghijklmnopqrstuvwxyzáàäçéèíñóöøúü0123456789-'."
_LETTERS = {  # for the languages whose names need others
    "pt": "abcdefghijklmnopqrstuvwxyzáàâãçéêíóôõúü0123456789-'.",
    "fr": "abcdefghijklmnopqrstuvwxyzàâçéèêëîïôùûü0123456789-'.",
    "it": "abcdefghijklmnopqrstuvwxyzáàçéèíìñóòúùü0123456789-'.",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўј0123456789-'.",  # noqa: RUF001
}
_SIZE = 38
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
        self.director.chores.append(get_ready_for_names())
        self._heading = heading
        self.name = self._given = name
        self._taken = [*taken, *map(self.director.paint.say, taken)]  # in an unfinished language
        self._done = done
        self._selected = bool(name)  # the first letter typed replaces it
        self._capitals = True
        self._composing = ""  # in an input method
        self._complaint: Text = ""

    @property
    def wants_every_key(self) -> bool:
        return True

    def enter(self) -> None:
        super().enter()
        pygame.key.start_text_input()

    def leave(self) -> None:
        pygame.key.stop_text_input()

    def build(self) -> Part:
        head = [
            Label(self._heading, 32, weight="Black", one_line=True),
            Label(self._complaint, 20, ALARM, anchor="right", one_line=True, widest=1, grow=1),
        ]
        alphabet = _LETTERS.get(self.director.paint.language.code, _LATIN)
        letters = [
            Button(letter, partial(self._type, letter), height=58)
            for letter in (alphabet.upper() if self._capitals else alphabet)
        ]
        keys = [
            Button(CANCEL, self.back, width=172),
            Button(words.SHIFT, self._shift, width=100),
            Button(words.SPACE, partial(self._type, " "), grow=1),
            Button(words.ERASE, self._delete, width=168),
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
            self._composing = ""
            self._type(event.text)
            self.focus_first()
            self.refresh()
        elif isinstance(event, Composing):
            self._composing = event.text
        elif not (isinstance(event, ButtonPress) and event.key):
            super().handle(event)
        elif self._composing:
            return  # Enter, Backspace and the arrows are the input method's
        elif event.key == pygame.KSCAN_BACKSPACE:
            self._delete()
            self.refresh()
        elif event.key in _NAVIGATION:  # whatever is bound to a letter must not act here
            super().handle(ButtonPress(_NAVIGATION[event.key], event.key, repeat=event.repeat))

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _type(self, text: str) -> None:
        self._set(("" if self._selected else self.name) + text)

    def _delete(self) -> None:
        """An emoji goes whole. A Hindi or Thai syllable goes as it came, sign by sign."""
        last = "" if self._selected else "".join(clusters(self.name)[-1:])
        self._set(last and self.name[: -len(last) if is_picture(last[0]) else -1])

    def _set(self, name: str) -> None:
        self.name, self._selected, self._capitals = name, False, not name or name[-1] == " "
        self._complaint = NAME_TOO_LONG if name_fault(name, ()) == NAME_TOO_LONG else ""

    def _finish(self) -> None:
        is_unchanged = self._given and self.name == self._given  # it may be one that the game gave
        if not is_unchanged and (fault := name_fault(self.name, self._taken)):
            self._complaint = fault
            return
        self._done(self.name if is_unchanged else clean_name(self.name))
        self.director.pop()

    def _draw_name(self, canvas: Canvas, rect: FRect) -> None:
        left, y, room = rect.left + 28, rect.centery, rect.width - 58
        is_selected = self._selected and not self._composing
        name = self.name if is_selected or not self._selected else ""
        canvas.box(rect, canvas.theme.ground, 18, GOLD, 2)
        if is_selected:
            width = min(room, canvas.measure(name, _SIZE, "Bold"))
            canvas.box(FRect(left - 6, y - 28, round(width) + 12, 56), canvas.theme.key, 8)
        share = room / 2 if self._composing else room
        end = left + canvas.text(name, (left, y), _SIZE, weight="Bold", width=share) * bool(name)
        if self._composing:
            rest = left + room - end
            width = canvas.text(self._composing, (end, y), _SIZE, GOLD, "Bold", width=rest)
            canvas.box(FRect(end, y + 26, round(width), 3), GOLD, 1)
            end += width
        caret = FRect(left - 7 if starts_right_to_left(name) else end + 4, y - 24, 3, 48)
        canvas.box(caret, PAPER, 1)
        # An input method lists its candidates by the caret.
        points = canvas.paint.scale / self.director.screen.density
        pygame.key.set_text_input_rect([side * points for side in caret.move(canvas.origin)])
