"""Where the fonts, sounds and weights are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or an executable carries them inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"
