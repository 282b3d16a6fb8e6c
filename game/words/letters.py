"""What a reader takes for one letter, and which way it is written."""

import re
import unicodedata

JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Hindi; the second also joins emoji
ISOLATE, END_ISOLATE = "\u2068", "\u2069"  # what lies between has a direction of its own

_VIRAMA = 9  # the combining class of the sign that ties two Indic consonants
# Not marks, and yet never alone: Thai and Lao "am", the vowels and ends of Korean syllables,
# half-width voicing signs, skin tones, and the tags of a region's flag.
_FOLLOWER = re.compile(
    f"[{JOINERS}\u0e33\u0eb3\u1160-\u11ff\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
)
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def clusters(text: str) -> list[str]:
    """Each letter with its accents, each Indic syllable and each emoji in one piece."""
    if text.isascii():  # or empty
        return list(text)
    starts = [0]
    for place in range(1, len(text)):
        is_flag = place == starts[-1] + 1 and _FLAG.match(text, starts[-1])
        if not (is_flag or _continues(text[max(0, place - 2) : place], text[place])):
            starts.append(place)
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def _continues(before: str, char: str) -> bool:
    kind = unicodedata.category(char)
    if kind[0] == "M" or _FOLLOWER.match(char):
        return True
    if before[-1] != "\u200d":
        return kind == "Lo" and unicodedata.combining(before[-1]) == _VIRAMA
    return is_picture(char) or (kind == "Lo" and unicodedata.combining(before[0]) == _VIRAMA)


def is_picture(char: str) -> bool:
    """An emoji or its like. One that is newer than Python is still unassigned here."""
    return unicodedata.category(char) in ("So", "Sk", "Cn")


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
