"""Where the fonts, sounds and weights are."""

import zipfile
from pathlib import Path

Asset = Path | zipfile.Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or an executable carries them inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


def files_in(folder: Path, suffix: str = "") -> dict[str, Asset]:
    """By name, less `suffix`. An executable holds a folder of many files as one archive."""
    archive = folder.with_suffix(".zip")
    source: Asset = zipfile.Path(archive) if archive.exists() else folder
    found = {each.name: each for each in source.iterdir() if each.name.endswith(suffix)}
    return {name.removesuffix(suffix): found[name] for name in sorted(found)}
