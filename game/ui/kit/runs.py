"""A line as runs, each of one font, one script and one direction: all that a font can shape."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.words.letters import JOINERS, is_picture

from .font_file import FontFile
from .fonts import Fonts, Weight, from_the_system
from .scripts import HAN, PLAIN, in_visual_order, script_of

MARK = "◆"  # in place of an emoji, or of a letter that no font has
_VARIANTS = re.compile("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")  # they draw nothing


class Run(NamedTuple):
    text: str
    file: FontFile
    script: str = PLAIN
    is_reversed: bool = False


@lru_cache(maxsize=2048)
def runs(fonts: Fonts, line: str, weight: Weight) -> Sequence[Run]:
    """From left to right."""
    if line.isascii():
        return [Run(line, fonts.typeface(weight))]
    found = []
    for letters, is_reversed in in_visual_order(_VARIANTS.sub("", line)):
        stretch = [
            Run("".join(each.text for each in alike), file, script, is_reversed)
            for (file, script), alike in groupby(
                _words(fonts, letters, weight), lambda each: (each.file, each.script)
            )
        ]
        found += stretch[::-1] if is_reversed else stretch
    return found


def _words(fonts: Fonts, letters: Sequence[str], weight: Weight) -> Iterator[Run]:
    """A word keeps to one font if it can. Han has no words to tell, and its fonts look alike."""
    for (script, is_word), group in groupby(
        letters, lambda each: (script_of(each[0]), each[0].isalpha())
    ):
        word = list(group)
        whole = "".join(word)
        if is_word and script != HAN and (file := _font_for(fonts, whole, script, weight)):
            yield Run(whole, file, script)
        else:
            yield from (_letter(fonts, each, script, weight) for each in word)


def _letter(fonts: Fonts, letter: str, script: str, weight: Weight) -> Run:
    if letter == "\u202f":  # French has this narrow space, and the typeface has not
        letter = " "
    if file := _font_for(fonts, letter, script, weight):
        return Run(letter, file, script)
    return Run(MARK, fonts.bundled(MARK, PLAIN, weight) or fonts.typeface(weight))


def _font_for(fonts: Fonts, text: str, script: str, weight: Weight) -> FontFile | None:
    needed = "".join(char for char in text if char not in JOINERS)
    if file := fonts.bundled(needed, script, weight):
        return file
    is_writing = not is_picture(needed[0]) and unicodedata.category(needed[0])[0] in "LNPS"
    return from_the_system(needed) if is_writing else None
