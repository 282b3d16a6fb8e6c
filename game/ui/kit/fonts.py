"""Which font draws what: the typeface, then the bundled Noto subsets, then the system's."""

import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import pygame

from .font_file import FontFile, font_file

Weight = Literal["Medium", "Bold", "Black"]

# By script. build/fonts.py cuts them, and one for each language that is written in Han.
_SUBSETS = {"Arab": ("Arabic",), "Deva": ("Devanagari",), "Thai": ("Thai",), "Hani": ("Han",)}
_OTHERWISE = ("Latin", "Symbols")
_MOST_OPEN = 128  # each may hold a file, and macOS allows 256


class Fonts:
    def __init__(self, folder: Path, language: str) -> None:
        self._folder = folder
        self._own = [language] if self._subset(language).path.exists() else []
        self.open = lru_cache(maxsize=_MOST_OPEN)(self._open)
        self.typeface = cache(self._typeface)

    def _typeface(self, weight: Weight) -> FontFile:
        return font_file(self._folder / f"Rubik-{weight}.ttf")

    def bundled(self, text: str, script: str, weight: Weight) -> FontFile | None:
        """The first that has all of `text`."""
        if (typeface := self.typeface(weight)).has(text):
            return typeface
        subsets = map(self._subset, [*self._own, *_SUBSETS.get(script, _OTHERWISE)])
        return next((each for each in subsets if each.has(text)), None)

    def _subset(self, name: str) -> FontFile:
        return font_file(self._folder / f"Noto-{name}.otf.gz")

    def _open(self, file: FontFile, pixels: int) -> pygame.Font:
        return file.open(pixels)


@lru_cache(maxsize=1024)
def from_the_system(text: str) -> FontFile | None:
    """The first call looks through every installed font, so it comes last."""
    return next((each for each in _installed() if each.has(text) and _opens(each)), None)


def _opens(file: FontFile) -> bool:
    try:
        return bool(file.open(20).get_height())
    except (pygame.error, OSError):
        return False


@cache
def _installed() -> list[FontFile]:
    """Those that look most like the typeface come first."""
    paths = [
        Path(folder, name)
        for root in font_folders()
        for folder, _, names in os.walk(root)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc")) and "lastresort" not in name.lower()
    ]
    return [FontFile(path) for path in sorted(paths, key=_unlikeness)]


def _unlikeness(path: Path) -> tuple[bool, bool, int, str]:
    name = path.name.lower()
    is_fancy = any(word in name for word in ("italic", "oblique", "serif", "mono"))
    return is_fancy, "bold" not in name, len(name), name


def font_folders() -> Iterator[Path]:
    home = Path(os.environ.get("HOME", "/"))
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        yield Path(os.environ.get("LOCALAPPDATA", "C:/"), "Microsoft/Windows/Fonts")
    elif sys.platform == "darwin":
        yield from (Path(root, "Library/Fonts") for root in ("/System", "/", home))
    else:
        yield from (Path(root, "share/fonts") for root in ("/usr", "/usr/local", home / ".local"))
        yield home / ".fonts"
