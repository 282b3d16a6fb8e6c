"""Which font draws what: the typeface, then the bundled Noto subsets, then the system's."""

import gzip
import os
import sys
from array import array
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from struct import error as struct_error
from struct import iter_unpack, unpack, unpack_from
from typing import BinaryIO, Literal

_UNICODE = ((3, 10), (0, 4), (3, 1), (0, 3))  # kinds of character map, the fullest first
_OUTLINES = {b"glyf", b"CFF ", b"CFF2"}


class FontFile:
    """Nothing is read until it is asked for. Of a collection, only the first font counts."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: set[str] = set()  # of the characters that it has

    def has(self, text: str) -> bool:
        if not self._known.issuperset(text):
            self._known.update(char for char in text if bisect(self._edges, ord(char)) % 2)
        return self._known.issuperset(text)

    @property
    def source(self) -> Path | BinaryIO:
        """What a font library can open."""
        return self._stream() if self.path.suffix == ".gz" else self.path

    def _stream(self) -> BinaryIO:
        return BytesIO(self._unpacked) if self.path.suffix == ".gz" else self.path.open("rb")

    @cached_property
    def _unpacked(self) -> bytes:
        return gzip.decompress(self.path.read_bytes())

    @cached_property
    def _edges(self) -> "array[int]":
        """Where each range of its characters starts and stops. A damaged font has none."""
        try:
            with self._stream() as file:
                return array("I", (edge for span in _ranges(_character_map(file)) for edge in span))
        except (OSError, LookupError, struct_error, OverflowError):
            return array("I")


@cache
def font_file(path: Path) -> FontFile:
    return FontFile(path)


def _character_map(file: BinaryIO) -> bytes:
    """See "cmap" in the OpenType specification."""
    tag, first = unpack(">4s8xI", file.read(16))
    file.seek(first if tag == b"ttcf" else 0)
    (count,) = unpack(">4xH6x", file.read(12))
    tables = {tag: (at, size) for tag, at, size in iter_unpack(">4s4xII", file.read(16 * count))}
    if not _OUTLINES & tables.keys():
        raise LookupError("its pictures have one size only")
    file.seek(tables[b"cmap"][0])
    table = file.read(tables[b"cmap"][1])
    (count,) = unpack_from(">2xH", table)
    maps = {(a, b): at for a, b, at in iter_unpack(">HHI", table[4 : 4 + 8 * count])}
    return next((table[maps[kind] :] for kind in _UNICODE if kind in maps), b"")


def _ranges(table: bytes) -> Iterator[tuple[int, int]]:
    layout, doubled, groups = unpack_from(">H4xH4xI", table)
    if layout == 12:
        for first, last in iter_unpack(">II4x", table[16 : 16 + 12 * groups]):
            yield first, last + 1
    elif layout == 4:
        for at in range(14, 14 + doubled - 2, 2):  # the last segment only closes the list
            places = (at, at + 2 + doubled, at + 2 + 3 * doubled)
            last, first, offset = (unpack_from(">H", table, place)[0] for place in places)
            if not offset:
                yield first, last + 1
                continue
            glyphs = unpack_from(f">{last + 1 - first}H", table, places[2] + offset)
            yield from ((code, code + 1) for code, glyph in enumerate(glyphs, first) if glyph)


Weight = Literal["Medium", "Bold", "Black"]

# By script. build/fonts.py cuts them, and one for each language that is written in Han. That for
# Chinese is a small part of Han, which takes several frames to unpack.
_SUBSETS = {"Arab": ("Arabic",), "Deva": ("Devanagari",), "Thai": ("Thai",), "Hani": ("zh", "Han")}
_OTHERWISE = ("Latin", "Symbols")


class Fonts:
    def __init__(
        self, folder: Path, language: str, opens: Callable[[FontFile], bool] = lambda _: True
    ) -> None:
        """Whoever draws says which of the system's fonts it `opens`."""
        self._folder = folder
        self._opens = opens
        self._subset = cache(self._find_subset)
        self._own = [language] if self._subset(language).path.exists() else []
        self.from_the_system = lru_cache(maxsize=1024)(self._from_the_system)
        self.typeface = cache(self._typeface)

    def _typeface(self, weight: Weight) -> FontFile:
        return font_file(self._folder / f"Rubik-{weight}.ttf")

    def bundled(self, text: str, script: str, weight: Weight) -> FontFile | None:
        """The first that has all of `text`."""
        if (typeface := self.typeface(weight)).has(text):
            return typeface
        subsets = map(self._subset, [*self._own, *_SUBSETS.get(script, _OTHERWISE)])
        return next((each for each in subsets if each.has(text)), None)

    def _find_subset(self, name: str) -> FontFile:
        return font_file(self._folder / f"Noto-{name}.otf.gz")

    def _from_the_system(self, text: str) -> FontFile | None:
        """The first call looks through every installed font, so it comes last."""
        return next((each for each in _installed() if each.has(text) and self._opens(each)), None)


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
