"""Which language the big screen speaks."""

import os

import pygame

from game.records.settings import SYSTEM_LANGUAGE
from game.words import Language
from game.words.languages import language, preferred, tags_in


def language_for(setting: str) -> Language:
    return _of_the_system() if setting == SYSTEM_LANGUAGE else language(setting)


def _of_the_system() -> Language:
    """The variables come first: SDL ignores two of them, and misranks the others."""
    tags = tags_in(os.environ) or [each["language"] for each in pygame.system.get_pref_locales()]
    return preferred(tags)
