"""A language's translations, read straight from its PO file so that nothing has to be compiled."""

import re
from collections.abc import Callable
from gettext import c2py

_NEXT_LINE = re.compile(r'"[ \t]*\n[ \t]*"')
_FIELD = re.compile(r'\n(?:#,.*fuzzy|(msg[a-z_]+)\S*[ \t]+"(.*)"|#~)')
_ESCAPES = {"n": "\n", "t": "\t"}


class Catalogue:
    """An entry that is empty or marked fuzzy counts as missing."""

    def __init__(self, po: str = "") -> None:
        self._forms = _entries(po)
        header = self._forms.get(("", ""), [""])[0]
        rule = re.search(r"plural=([^;\n]+)", header)
        self._form_for: Callable[[int], int] = c2py(rule[1]) if rule else lambda n: int(n != 1)

    def find(self, context: str, english: str, count: int, untranslated: str) -> str:
        """The template for that many."""
        forms = self._forms.get((context, english), [""])
        return forms[min(self._form_for(abs(count)), len(forms) - 1)] or untranslated

    def whole_text(self) -> str:
        """Every translation, for finding the letters that a language needs."""
        return "".join(
            form for (_, english), forms in self._forms.items() if english for form in forms
        )


def _entries(po: str) -> dict[tuple[str, str], list[str]]:
    entries: dict[tuple[str, str], list[str]] = {}
    context, is_fuzzy = "", False
    forms: list[str] = []
    for field in _FIELD.finditer("\n" + _NEXT_LINE.sub("", po)):
        keyword, text = field.groups("")
        if "\\" in text:
            text = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)
        if keyword == "msgstr":
            forms.append(text)
        elif keyword == "msgctxt":
            context = text
        elif keyword == "msgid":
            forms = []
            if not (is_fuzzy and text):  # a header counts even when it is fuzzy
                entries[context, text] = forms
            context, is_fuzzy = "", False
        elif not keyword:  # the flag of an obsolete entry ends with that entry
            is_fuzzy = field[0].endswith("fuzzy")
    return entries
