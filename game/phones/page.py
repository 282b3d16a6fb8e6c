"""The page's files. They are read once into a table, so no request ever names a path on disk."""

import html
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.assets import ASSETS, files_in
from game.words import Language
from game.words.languages import CUSTOMS, FINISHED
from game.words.phone import LABELS, STUCK

from .messages import Labels, encode

FOLDER = ASSETS / "phone"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".svgz": "image/svg+xml",
    ".woff2": "font/woff2",
}

ChooseLanguage = Callable[[Sequence[str]], Language]  # from a browser's tags, the best first


def labels(language: Language) -> Labels:
    words = {key: language.say(text) for key, text in LABELS.items()}
    return Labels(language.code, words, {code: CUSTOMS[code].name for code in FINISHED})


class File(NamedTuple):
    type: str
    body: bytes
    is_gzipped: bool = False


class PageFiles:
    def __init__(self, language: ChooseLanguage) -> None:
        self._language = language
        self._index = files_in(FOLDER)["index.html"].read_bytes()
        self.files = {
            f"/{name}{suffix}": File(kind, file.read_bytes(), suffix == ".svgz")
            for suffix, kind in _TYPES.items()
            for name, file in files_in(FOLDER, suffix).items()
        }

    def get(self, target: str, accept_language: str) -> File | None:
        path = target.partition("?")[0]  # some scanners add a query
        if path != "/":
            return self.files.get(path)
        tags = re.findall(r"(?:^|,)\s*([A-Za-z][A-Za-z0-9-]*)", accept_language)[:8]
        language = self._language(tags)
        blanks = {
            b"LANGUAGE": html.escape(language.code).encode(),
            b"STUCK": html.escape(language.say(STUCK)).encode(),
            b'"LABELS"': encode(labels(language)).replace(b"<", rb"\u003c"),
        }
        page = re.sub(b"|".join(blanks), lambda blank: blanks[blank[0]], self._index)
        return File("text/html; charset=utf-8", page)
