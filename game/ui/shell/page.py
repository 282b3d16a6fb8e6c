"""The frame of every menu."""

import pygame

from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import Menu
from game.ui.kit.text import scaled, wrap
from game.ui.kit.widgets import Button
from game.words import Text

from .app import App


class Page(Menu):
    """A menu of this game, with a heading at the top and a line of help at the foot."""

    heading: Text = ""

    def __init__(self, app: App) -> None:
        super().__init__(app.director)
        self.app = app

    def back_button(self, label: Text = words.BACK) -> Button:
        return Button(pygame.FRect(80, 800, 200, 60), label, self.back)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(self.heading, (80, 68), 46, weight="Black", width=1000)

    def draw_note(self, canvas: Canvas, note: Text, width: float = 1200) -> None:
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
