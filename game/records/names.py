"""Names are only text."""

import re
import unicodedata

from game.words.letters import JOINERS, shortened

MAX_NAME = 24
MAX_TITLE = 64  # of a rule set

# Controls, direction overrides and other invisible marks, half characters, line breaks.
_UNSAFE = frozenset(("Cc", "Cf", "Cs", "Zl", "Zp"))
# But joiners are part of a spelling, and these tags make a black flag that of a region.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|.")
_STRAY_JOINER = re.compile(f"(?<![^ -~])[{JOINERS}]+|[{JOINERS}]+(?![^ -~{JOINERS}])")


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
