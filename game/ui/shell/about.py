"""The version, and the licences of everything that travels with the game."""

from functools import partial

from game import __version__
from game.assets import ASSETS, Asset, files_in
from game.ui.kit.drawing import wrap
from game.ui.kit.pages import Button, Column, Frame, Label, Part, muted, tiles
from game.words.setup import menus as words

from .app import App
from .page import Book

_A_LEAF = 40
_LINES = 21


def licences() -> dict[str, Asset]:
    texts = files_in(ASSETS / "licences", ".txt")
    found = {name.replace("_", " "): text for name, text in texts.items()}
    found["Rubik"] = ASSETS / "fonts" / "OFL.txt"
    return dict(sorted(found.items(), key=lambda each: each[0].casefold()))


class AboutPage(Book):
    def build(self) -> Part:
        buttons = [
            Button(name, partial(self._read, name, path), size=20)
            for name, path in self.on_this_leaf(list(licences().items()), _A_LEAF)
        ]
        parts = [Label(words.FREE_SOFTWARE, 22), muted(words.LICENCES), tiles(buttons, 5)]
        return self.page(words.VERSION(version=__version__), Column(parts, gap=22), self.foot())

    def _read(self, name: str, path: Asset) -> None:
        self.director.push(Licence(self.app, name, path.read_bytes().decode("utf-8", "replace")))


class Licence(Book):
    """In the words of its authors, whatever the language."""

    def __init__(self, app: App, name: str, text: str) -> None:
        super().__init__(app)
        self._name = name
        self._lines = wrap(self.director.paint, text.expandtabs(), 18, 1360)

    def build(self) -> Part:
        lines = self.on_this_leaf(self._lines, _LINES)
        labels = [Label(line, 18, one_line=True, height=29) for line in lines]
        body = Column(labels, gap=0, pad=(30, 22), frame=Frame())
        return self.page(self._name, body, self.foot(first="next"))
