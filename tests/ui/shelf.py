"""Lets all the windows of a test run share their pictures, which are most of what a frame costs."""

from functools import lru_cache, wraps

import pygame

from game.ui.kit import heap
from game.ui.kit.drawing import painter, text
from game.ui.kit.drawing.painter import Painter
from game.ui.shell import app

_MOST_PIXELS = 100_000_000
# What these modules draw is the same in every language, and with larger text.
_WORDLESS = (
    "game.ui.kit.drawing.shapes",
    *(f"game.ui.table.{each}" for each in ("art", "characters", "faces", "scenery", "sprite")),
)


class Shelf(dict):
    """A painter still keeps and forgets pictures as ever. It only finds a new one ready made."""

    def __init__(self, monkeypatch):
        self._pixels, make, backdrop = 0, Painter.make, app.backdrop

        @wraps(make)
        def make_once(paint, key, maker):
            looks = paint.theme, paint.language.code
            if key[0].__module__.startswith(_WORDLESS):
                looks = paint.theme.is_plain
            place = paint.pixels, looks, key
            return self._put(place, make(paint, key, lambda: self.get(place) or maker()))

        def backdrop_once(paint):
            place = paint.pixels, paint.theme.is_plain
            return self._put(place, self.get(place) or backdrop(paint))

        widths, measure = {}, text._width

        def measure_once(paint, weight, size, words):
            place = paint.language.code, weight, paint.px(size), words
            if place not in widths:
                widths[place] = measure(paint, weight, size, words)
            return widths[place]

        monkeypatch.setattr(heap, "_LIBC", None)  # which would search the whole shelf for holes
        monkeypatch.setattr(text, "_width", measure_once)
        monkeypatch.setattr(Painter, "make", make_once)
        monkeypatch.setattr(app, "backdrop", backdrop_once)
        fonts, quit_pygame = lru_cache(maxsize=400)(painter.open_font), pygame.quit
        monkeypatch.setattr(painter, "open_font", fonts)
        monkeypatch.setattr(pygame, "quit", lambda: fonts.cache_clear() or quit_pygame())

    def _put(self, place, image):
        if self.pop(place, None) is None:
            self._pixels += image.width * image.height
        self[place] = image
        while self._pixels > _MOST_PIXELS:
            oldest = self.pop(next(iter(self)))
            self._pixels -= oldest.width * oldest.height
        return image
