"""Reads the frame as it was drawn, and lists what is wrong with its words."""

import re
from contextlib import nullcontext
from functools import lru_cache
from typing import ClassVar, NamedTuple
from unittest.mock import patch
from weakref import WeakKeyDictionary

from pygame import Rect

from game.ui.kit.devices import key_label
from game.ui.kit.drawing import text
from game.ui.kit.drawing.text import LEGIBLE
from game.ui.shell.about import licences
from game.words.common import GAME
from game.words.languages import CUSTOMS
from game.words.letters import clusters
from game.words.scripts import script_of
from game.words.setup.desktop import PAD_LABELS
from game.words.setup.settings import LANGUAGE
from tests.ui.pseudo import PSEUDO

_PATH = re.compile(r"\S*[/\\]\S*|\S+\.(jsonl|py)\S*")


class Line(NamedTuple):
    place: int  # among the frame's items
    asked: str
    drawn: str
    size: float
    ink: Rect


class Proofreader:
    """Use it in a `with` from before the first frame: it notes how each line is really set."""

    _settings: ClassVar = WeakKeyDictionary()

    def __init__(self):
        self.names = set()  # the words of all that anybody typed
        self._typed = set()  # and its characters
        self._glyphs = text.glyphs
        self._patch = patch.object(text, "glyphs", self._noted_glyphs)

    def __enter__(self):
        self._patch.start()
        return self

    def __exit__(self, *_):
        self._patch.stop()

    def _noted_glyphs(self, paint, drawn, size, colour, weight):
        image = self._glyphs(paint, drawn, size, colour, weight)
        self._settings[image] = drawn, size
        return image

    def learn(self, name):
        self.names.update(_words(name))
        self._typed.update(name)

    def faults_with_each_note(self, player):
        """Also while each widget that has something to say has the focus."""
        found, menu = self.faults(player), player.scene
        if noted := [i for i, widget in enumerate(getattr(menu, "widgets", ())) if widget.note]:
            start = menu.focus
            for menu.focus in noted:
                found += self.faults(player)
            menu.focus = start
        return sorted(set(found))

    def faults(self, player):
        if player.showing == "NameEntry":
            self.learn(player.scene.name)
        lines, boxes = self._read(player)
        window = Rect((0, 0), player.director.paint.pixels)
        found = [*_badly_set(lines), *_out_of_bounds(lines, boxes, window), *_crowded(lines, boxes)]
        if player.showing != "Licence":
            found += self._without_glyphs(lines, player.director.paint.fonts)
            found += (
                self._english(lines, player) if player.director.paint.language is PSEUDO else []
            )
        return found

    def _without_glyphs(self, lines, fonts):
        return [
            f"no glyph for {missing!r}: {line.drawn}"
            for line in lines
            if (missing := "".join(set(undrawn(fonts, line.drawn)) - self._typed))
        ]

    def _read(self, player):
        """The lines and the boxes of the scene on top."""
        beneath = next(each for each in reversed(player.director.scenes) if not each.is_overlay)
        with nullcontext() if beneath is player.scene else patch.object(beneath, "draw", id):
            items, asked = player.texts()
        lines = []
        for place, (said, *_) in asked:
            image, left, top, _ = items[place]
            if ink := _ink(image):
                lines.append(Line(place, said, *self._settings[image], ink.move(left, top)))
        boxes = {
            place: image.get_rect(topleft=(left, top))
            for place, (image, left, top, _) in enumerate(items)
            if player.made(image).kind == "box"
        }
        return lines, boxes

    def _english(self, lines, player):
        """A single letter is a key, a team or an initial."""
        keys = map(key_label, player.app.bindings.keys.values())
        foreign = [
            *keys,
            *(label for label in PAD_LABELS.values() if isinstance(label, str)),
            GAME,
            *(licences() if player.showing == "AboutPage" else ()),
        ]
        foreign += [str(LANGUAGE.title), *(each.name for each in CUSTOMS.values())]
        allowed = self.names | set(_words(" ".join(foreign)))
        return [
            f"English: {line.asked}"
            for line in lines
            if any(
                len(word) > 1 and re.search("[a-z]", word) and word not in allowed
                for word in _words(_PATH.sub("", line.asked))
            )
        ]


@lru_cache(maxsize=4096)
def _ink(image):
    return image.get_bounding_rect(64)


def _words(line):
    return re.findall(r"[^\W\d_]+", line.lower())


def _badly_set(lines):
    for line in lines:
        if line.drawn != text.printable(line.asked):
            yield f"cut short: {line.drawn}"
        elif line.size < LEGIBLE:
            yield f"too small, at {line.size:.1f}: {line.drawn}"


def _out_of_bounds(lines, boxes, window):
    """A line lies wholly on the last box drawn beneath it."""
    for line in lines:
        beneath = [
            box for at, box in boxes.items() if at < line.place and box.colliderect(line.ink)
        ]
        if not all(box.contains(line.ink) for box in (window, *beneath[-1:])):
            yield f"over an edge: {line.drawn}"


def _crowded(lines, boxes):
    """A line may hide another only by lying on a box that does, as a toast's does."""
    inks = [line.ink for line in lines]
    for index, line in enumerate(lines):
        # Accents may graze a tail.
        for touched in line.ink.inflate(0, -2).collidelistall(inks[:index]):
            other = lines[touched]
            between = (box for at, box in boxes.items() if other.place < at < line.place)
            if not any(box.contains(line.ink) for box in between):
                yield f"overlapping: {other.drawn} / {line.drawn}"


@lru_cache(maxsize=4096)
def undrawn(fonts, line):
    """The letters that no bundled font has. The system's fonts differ from player to player."""
    if line.isascii():
        return ""
    letters = clusters(re.sub("[\u200c\u200d\u2068\u2069\u202f\n]", "", line))
    return "".join(each for each in letters if not fonts.bundled(each, script_of(each[0]), "Bold"))
