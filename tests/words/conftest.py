import shutil
from pathlib import Path

import pytest

from game.words import customs, languages


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """In place of assets/languages, with a few words of Russian. Russian and German are offered."""
    folder = shutil.copytree(languages.FOLDER, tmp_path / "languages")
    shutil.copy(Path(__file__).parent / "files" / "ru.po", folder)
    monkeypatch.setattr(languages, "FOLDER", folder)
    monkeypatch.setattr(customs, "FINISHED", ("en", "ru", "de"))
    languages.language.cache_clear()
    yield folder
    languages.language.cache_clear()
