"""Names are only text."""

import unicodedata

MAX_NAME = 24
MAX_TITLE = 64  # of a rule set

# Controls, direction overrides and other invisible marks, half characters, line breaks.
_UNSAFE = frozenset(("Cc", "Cf", "Cs", "Zl", "Zp"))


def plain(text: str) -> str:
    """`text` without anything that a terminal or a font would act on."""
    if text.isprintable():
        return text
    return "".join(char for char in text if unicodedata.category(char) not in _UNSAFE)


def clean_name(text: str, limit: int = MAX_NAME) -> str:
    """`text` on one line, spaced and accented in one way only, and at most `limit` long."""
    words = " ".join(map(plain, text.split())).split()
    return unicodedata.normalize("NFC", " ".join(words))[:limit].rstrip()
