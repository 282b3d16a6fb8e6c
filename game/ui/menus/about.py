"""The version, and the licences of everything that travels with the game."""

from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from game import __version__
from game.assets import ASSETS
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import wrap
from game.ui.kit.widgets import Button, Widget
from game.ui.shell.app import App
from game.ui.shell.page import Book

_A_PAGE = 40
_LINES = 23


def licences() -> dict[str, Path]:
    found = {path.stem.replace("_", " "): path for path in (ASSETS / "licences").glob("*.txt")}
    found["Rubik"] = ASSETS / "fonts" / "OFL.txt"
    return dict(sorted(found.items(), key=lambda each: each[0].casefold()))


class About(Book):
    heading = words.version(__version__)

    def build(self) -> list[Widget]:
        found = list(licences().items())
        self.pages = ceil(len(found) / _A_PAGE)
        buttons = [
            Button(
                FRect(80 + 290.5 * (index % 5), 226 + 68 * (index // 5), 278, 56),
                name,
                partial(self._read, name, path),
                size=20,
            )
            for index, (name, path) in enumerate(found[self.page * _A_PAGE :][:_A_PAGE])
        ]
        return [self.back_button(), *buttons, *self.page_buttons()]

    def _read(self, name: str, path: Path) -> None:
        self.director.push(Licence(self.app, name, path.read_text("utf-8", "replace")))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        canvas.text(words.ABOUT_TEXT, (80, 130), 22, width=1440)
        canvas.text(words.LICENCES, (80, 190), 20, canvas.theme.muted, width=1440)


class Licence(Book):
    def __init__(self, app: App, name: str, text: str) -> None:
        super().__init__(app)
        self.heading = name
        self._lines = wrap(self.director.paint, text.expandtabs(), 18, 1380)
        self.pages = ceil(len(self._lines) / _LINES)

    def build(self) -> list[Widget]:
        return [*reversed(self.page_buttons()), self.back_button()]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        canvas.box(FRect(80, 118, 1440, 662), canvas.theme.panel, 24, canvas.theme.edge)
        for row, line in enumerate(self._lines[self.page * _LINES :][:_LINES]):
            canvas.text(line, (110, 150 + 27 * row), 18, width=1390)
