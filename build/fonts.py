"""Cuts Debian's Noto fonts down to assets/fonts, and adapts Rubik: python -m build.fonts

It needs the packages fonts-noto-core, fonts-noto-cjk and unicode-data.
"""

import argparse
import bz2
import gzip
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.assets import ASSETS
from game.words.languages import CUSTOMS, FOLDER

NOTO = Path("/usr/share/fonts/truetype/noto")
CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
UNIHAN = Path("/usr/share/unicode/Unihan_OtherMappings.txt.bz2")
_FACES = {"ja": 0, "zh": 2}  # in the collection. Each language has its own shapes of a character.
_SCRIPTS = {
    "Latin": ("NotoSans", "20-7E,A0-36F,370-3E1,400-52F,1E00-1FFF,2010-2027,202F,2116"),
    "Arabic": ("NotoSansArabic", "20,600-6FF,750-77F,200C-200D"),
    "Devanagari": ("NotoSansDevanagari", "20,900-97F,200C-200D,25CC"),
    "Thai": ("NotoSansThai", "20,E00-E7F,25CC"),
    "Symbols": ("NotoSansSymbols2", "25C6,2605-2606,2660-2667,2713,2764"),
}
_AROUND_HAN = "3000-303F,3041-30FF,3131-3163,FF01-FF9F"  # punctuation, kana, Korean letters
_IN_NO_LIST = "髙﨑𠮷濵德栁彅"  # forms of common Japanese surnames
_SPACE = 280  # thousandths of the size
_DO_NOTHING = b"\xb0\x00\x21"  # push a zero, and pop it


def cut(source: Path, wanted: set[int], name: str, face: int = 0) -> None:
    """Packed, because an executable copies every file out at each start."""
    font = TTFont(source, fontNumber=face, recalcTimestamp=False)
    options = subset.Options(hinting=False, desubroutinize=True, notdef_outline=True)
    options.name_IDs += [7, 13, 14]  # the trademark and the licence
    if source == CJK:
        options.layout_features = []  # vertical and regional forms would double it
        options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=wanted)
    cutter.subset(font)
    font.save(whole := BytesIO())
    packed = gzip.compress(whole.getvalue(), mtime=0)
    (ASSETS / "fonts" / f"Noto-{name}.otf.gz").write_bytes(packed)
    print(f"{name}: {len(font.getBestCmap()):,} characters, {len(packed) // 1000:,} kB")


def adapt(path: Path) -> None:
    """Wider spaces, as Rubik's vanish in small text, and no hinting.

    FreeType hints a font by itself unless it has a program of more than seven bytes. That costs a
    millisecond and 300 kB for each size.
    """
    font = TTFont(path, recalcTimestamp=False)
    program = font["prep"].program
    if len(code := program.getBytecode()) <= 7:
        program.fromBytecode(code + _DO_NOTHING)
    for space in " \N{NO-BREAK SPACE}":
        font["hmtx"][font.getBestCmap()[ord(space)]] = _SPACE, 0
    font.save(path)


def in_the_catalogue(code: str) -> set[int]:
    text = (FOLDER / f"{code}.po").read_text("utf-8-sig")
    text += "".join(map(str, CUSTOMS[code])) + "".join(CUSTOMS[each].name for each in _FACES)
    return {ord(char) for char in text if not char.isascii()}


def in_names() -> set[int]:
    """Each country's official list of characters, which holds those allowed in names."""
    with bz2.open(UNIHAN, "rt", encoding="utf-8") as file:
        listed = re.findall(r"(?m)^U\+(\w+)\t(?:kTGH|kJoyoKanji|kJinmeiyoKanji)\t", file.read())
    return {
        *(int(number, 16) for number in listed),
        *_encoded("big5", 0xA440, 0xC67E),  # Taiwan's common characters
        *_encoded("euc_jp", 0xB0A1, 0xF4A6),  # JIS X 0208
        *_encoded("euc_kr", 0xB0A1, 0xC8FE),  # Korean syllables
        *subset.parse_unicodes(_AROUND_HAN),
        *map(ord, _IN_NO_LIST),
    }


def _encoded(encoding: str, first: int, last: int) -> Iterator[int]:
    for code in range(first, last + 1):
        with suppress(UnicodeDecodeError):
            yield ord(code.to_bytes(2).decode(encoding))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.fonts", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only for the zh or ja catalogue")
    codes = parser.parse_args().codes
    if not {*codes} <= {*_FACES}:
        parser.error(f"only {' and '.join(_FACES)} have a font of their own")
    for code in codes or _FACES:
        cut(CJK, in_the_catalogue(code), code, _FACES[code])
    if not codes:
        for path in (ASSETS / "fonts").glob("Rubik-*.ttf"):
            adapt(path)
        cut(CJK, in_names(), "Han", _FACES["zh"])
        for name, (family, ranges) in _SCRIPTS.items():
            weight = "Regular" if name == "Symbols" else "Bold"
            cut(NOTO / f"{family}-{weight}.ttf", set(subset.parse_unicodes(ranges)), name)


if __name__ == "__main__":
    try:
        main()
    except FileNotFoundError as error:
        sys.exit(
            f"{error.filename} is missing: install fonts-noto-core fonts-noto-cjk unicode-data"
        )
