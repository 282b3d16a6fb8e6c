"""Text as a reader sees it: what counts as one letter, which way it runs, and what looks alike."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

MAX_NAME = 24
MAX_TITLE = 64  # of a rule set
JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Hindi; the second also joins emoji
ISOLATE, END_ISOLATE = "\u2068", "\u2069"  # what lies between has a direction of its own

# Controls, direction overrides and other invisible marks, half characters, line breaks.
_UNSAFE = frozenset(("Cc", "Cf", "Cs", "Zl", "Zp"))
# But joiners are part of a spelling, and these tags make a black flag that of a region.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|.")
_STRAY_JOINER = re.compile(f"(?<![^ -~])[{JOINERS}]+|[{JOINERS}]+(?![^ -~{JOINERS}])")
_SIMPLE = re.compile("[ -\u02ff\u2010-\u2027]*")  # Latin letters and punctuation stand alone
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
_HIDDEN_MARK = re.compile("(?<=[ij])\u0307|([\u0300-\u036f])(?=\\1)")  # it lies on its like
# Each group is drawn alike. Mostly Latin, then Greek, then Cyrillic.
_LOOK_ALIKES = """
    AΑА BΒВ CС EΕЕ FϜ HΗН |IlǀΙІӀӏ JͿЈ KΚК MΜМ NΝ OΟО0 PΡР QԚ SЅ TΤТ WԜ XΧХ YΥУҮ ZΖ 3ЗƷ ÐĐƉ ƏӘ ÆӔ
    aɑαа cс dԁ eе gɡ hһ iіı jϳј oοо pρр qԛ sѕ uυ vνѵ wԝ xх yуү əәǝ æӕ
    ΓГ ΠП ΦФ ΘѲӨ κкĸ πп φф '‘’ʼʻʹ′` "“” -‐‒–—−
    カ力 ロ口 エ工 タ夕 ト卜 ニ二 ハ八 ー一 へヘ يیى كک
"""  # noqa: RUF001
_AS_THE_FIRST = {ord(char): group[0] for group in _LOOK_ALIKES.split() for char in group}


@cache
def _finder(pattern: str) -> Callable[[str], list[str]]:
    import regex  # 11 ms that a start in a Latin alphabet is spared

    return regex.compile(pattern).findall


def clusters(text: str) -> list[str]:
    """Each letter with its accents, each Indic syllable and each emoji in one piece."""
    return list(text) if _SIMPLE.fullmatch(text) else _finder(r"\X")(text)


def is_picture(char: str) -> bool:
    """An emoji or its like, also one that is private or newer than Python."""
    return unicodedata.category(char) in ("So", "Sk", "Co", "Cn")


def shortened(text: str, limit: int) -> str:
    """At most `limit` code points. No cluster is split, unless the first alone is too long."""
    if len(text) <= limit:
        return text
    return "".join(clusters(text[: limit + 1])[:-1]) or text[:limit]


def is_right_to_left(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL")


def isolated(text: str) -> str:
    """So that an Arabic or Hebrew name does not pull the numbers and names beside it around."""
    if text.isascii() or ISOLATE in text or not any(map(is_right_to_left, text)):
        return text
    return f"{ISOLATE}{text}{END_ISOLATE}"


def plain(text: str) -> str:
    """`text` without anything that a terminal or a font would act on."""
    if text.isprintable():
        return text
    return "".join(char for char in text if unicodedata.category(char) not in _UNSAFE)


def clean_name(text: str, limit: int = MAX_NAME) -> str:
    """`text` on one line, spaced and accented in one way only, and at most `limit` long."""
    pieces = _FLAG_OR_CHARACTER.findall(" ".join(text.split()))
    kept = "".join(each if each in JOINERS or len(each) > 1 else plain(each) for each in pieces)
    words = _STRAY_JOINER.sub("", unicodedata.normalize("NFC", kept)).split()
    return shortened(unicodedata.normalize("NFC", " ".join(words)), limit).rstrip(" " + JOINERS)


def visible(text: str) -> str:
    """What shows of `text`, with bold, wide and circled letters as ordinary ones."""
    if not text.isascii():
        shown = _finder(r"\P{Default_Ignorable_Code_Point}")(_BLANK.sub(" ", text))
        text = unicodedata.normalize("NFKC", "".join(shown))
    return " ".join(text.split())


def is_blank(text: str) -> bool:
    """Whether it shows nothing, or only accents without a letter."""
    return all(unicodedata.category(char)[0] in "MZ" for char in visible(text))


@lru_cache(maxsize=256)
def skeleton(text: str) -> str:
    """The same for texts that look alike, as a Latin and a Cyrillic "Ann" do."""
    letters = unicodedata.normalize("NFD", visible(text)).translate(_AS_THE_FIRST)
    return _HIDDEN_MARK.sub("", letters).casefold()
