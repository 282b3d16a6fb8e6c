"""Finding a language: by its code, or by what a browser or the system prefers."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from game.assets import ASSETS, files_in

from . import customs
from .catalogue import Catalogue
from .language import ENGLISH, Language

FOLDER = ASSETS / "languages"


@cache
def language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    catalogue = Catalogue(files_in(FOLDER, ".po")[code].read_text(encoding="utf-8-sig"))
    return Language(code, catalogue, customs.CUSTOMS[code])


def preferred(tags: Iterable[str]) -> Language:
    """The first finished language among tags such as "pt-BR" or "de_AT.UTF-8", or English."""
    codes = (re.split(r"[-_.@]", tag)[0].lower() for tag in tags)
    return language(next((code for code in codes if code in customs.FINISHED), ENGLISH.code))


def tags_in(environment: Mapping[str, str]) -> list[str]:
    """What its variables ask for, in the order of GNU gettext."""
    locales = filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return list(filter(None, [*environment.get("LANGUAGE", "").split(":"), next(locales, "")]))
