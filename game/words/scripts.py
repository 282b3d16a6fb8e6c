"""Splits a line by writing system: where it may break, and the runs that one font can shape."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from .fonts import FontFile, Fonts, Weight
from .letters import END_ISOLATE, ISOLATE, JOINERS, clusters, is_picture, is_right_to_left

PLAIN = "Latn"  # and all else that is set letter after letter
HAN = "Hani"  # with kana, Hangul and their punctuation
# The tags that the shaper wants, by the first word of a character's Unicode name.
_SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo",
    "DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr",
    "ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym",
    "SINHALA": "Sinh", "THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr",
    "KHMER": "Khmr", "HANGUL": HAN,
}  # fmt: skip
# Where each range of Chinese and Japanese starts and stops. A pattern would slow the start.
_UNSPACED = (0x3000, 0x3100, 0x3400, 0xA000, 0xF900, 0xFB00, 0xFF01, 0xFFA0, 0x20000, 0x40000)
_NEVER_FIRST = {
    *"、。，．：；！？）］｝」』】〕〉》”’…‥・·ー〜～々ゝゞヽヾ％,.:;!?)]}%",  # noqa: RUF001
    *"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ",
}
_NEVER_LAST = {*"（［｛「『【〔〈《“‘([{0123456789"}  # noqa: RUF001
_WORD = re.compile(f"(?:{ISOLATE}[^{END_ISOLATE}]*|[^ \u3000])+")


@lru_cache(maxsize=4096)
def script_of(char: str) -> str:
    if _is_unspaced(char):
        return HAN
    return _SHAPED.get(unicodedata.name(char, "").partition(" ")[0], PLAIN)


def _is_unspaced(char: str) -> bool:
    return bisect(_UNSPACED, ord(char)) % 2 == 1


def unbreakable(text: str) -> Iterator[str]:
    """The pieces between which a line may break, each with the space that comes before it."""
    for word in _WORD.findall(text):
        if word.isascii() or not any(map(_is_unspaced, word)):
            yield f" {word}"
            continue
        piece, last = " ", ""
        for letter in clusters(word):
            is_joint = last and (_is_unspaced(last[0]) or _is_unspaced(letter[0]))
            if is_joint and letter not in _NEVER_FIRST and last not in _NEVER_LAST:
                yield piece
                piece = ""
            piece, last = piece + letter, letter
        yield piece


def starts_right_to_left(text: str) -> bool:
    strong = (char for char in text if unicodedata.bidirectional(char) in ("L", "R", "AL"))
    return is_right_to_left(next(strong, "a"))


def in_visual_order(line: str) -> Iterator[tuple[list[str], bool]]:
    """From left to right, each stretch of one direction: its clusters, and whether it is reversed.

    The sentences all run left to right, and a name in one is isolated. This is as much of the
    Unicode bidirectional algorithm as a name needs.
    """
    for part in re.split(f"[{ISOLATE}{END_ISOLATE}]", line):
        letters = clusters(part)
        levels = _levels([each[0] for each in letters], starts_right_to_left(part))
        stretches = [
            (level, [letter for _, letter in stretch])
            for level, stretch in groupby(zip(levels, letters, strict=True), lambda each: each[0])
        ]
        for is_inside, group in groupby(stretches, lambda each: each[0] > 0):
            for level, stretch in reversed(list(group)) if is_inside else group:
                yield stretch, level == 1


def _levels(chars: Sequence[str], is_reversed: bool) -> list[int]:
    """0 runs left to right, 1 right to left, and 2 left to right within that."""
    base = "R" if is_reversed else "L"
    kinds = base + "".join(map(_kind, chars)) + base
    kinds = re.sub(r"N(?:,?N)*", lambda number: "N" * len(number[0]), kinds)
    kinds = re.sub(r"L[^R]*", lambda stretch: stretch[0].replace("N", "L"), kinds)
    kinds = re.sub(r"(?<=[RN])[ ,]+(?=[RN])", lambda gap: "R" * len(gap[0]), kinds)
    kinds = re.sub(r"(?<=L)[ ,]+(?=L)", lambda gap: "L" * len(gap[0]), kinds)
    level = {"L": 2 if is_reversed else 0, "R": 1, "N": 2}
    return [level.get(kind, level[base]) for kind in kinds[1:-1]]


def _kind(char: str) -> str:
    """A comma stands for whatever may lie inside a number, and a space for all other neutrals."""
    if unicodedata.mirrored(char):
        return "("  # a bracket goes the way of the whole, and so faces its partner
    kinds = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "CS": ",", "ES": ","}
    return kinds.get(unicodedata.bidirectional(char), " ")


MARK = "◆"  # in place of an emoji, or of a letter that no font has
_LATIN_OR_CYRILLIC = re.compile("[ -\u02ff\u0400-\u052f\u2010-\u2027]*")
_VARIANTS = re.compile("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")  # they draw nothing


class Run(NamedTuple):
    text: str
    file: FontFile
    script: str = PLAIN
    is_reversed: bool = False


def runs(fonts: Fonts, line: str, weight: Weight) -> Sequence[Run]:
    """From left to right."""
    typeface = fonts.typeface(weight)
    if line.isascii() or (_LATIN_OR_CYRILLIC.fullmatch(line) and typeface.has(line)):
        return [Run(line, typeface)]
    return _runs(fonts, line, weight)


@lru_cache(maxsize=512)
def _runs(fonts: Fonts, line: str, weight: Weight) -> Sequence[Run]:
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
    return fonts.from_the_system(needed) if is_writing else None
