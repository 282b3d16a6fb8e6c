"""Names are only text."""

import re
import unicodedata

MAX_NAME = 24
MAX_TITLE = 64  # of a rule set

# Controls, direction overrides and other invisible marks, half characters, line breaks.
_UNSAFE = frozenset(("Cc", "Cf", "Cs", "Zl", "Zp"))
# But these two are part of the spelling in Persian and Hindi, and join emoji into one.
_JOINERS = "\u200c\u200d"
_STRAY_JOINER = re.compile(f"(?<![^ -~])[{_JOINERS}]+|[{_JOINERS}]+(?![^ -~{_JOINERS}])")


def plain(text: str) -> str:
    """`text` without anything that a terminal or a font would act on."""
    if text.isprintable():
        return text
    return "".join(char for char in text if unicodedata.category(char) not in _UNSAFE)


def clean_name(text: str, limit: int = MAX_NAME) -> str:
    """`text` on one line, spaced and accented in one way only, and at most `limit` long."""
    kept = "".join(char if char in _JOINERS else plain(char) for char in " ".join(text.split()))
    words = _STRAY_JOINER.sub("", unicodedata.normalize("NFC", kept)).split()
    return unicodedata.normalize("NFC", " ".join(words))[:limit].rstrip(" " + _JOINERS)
