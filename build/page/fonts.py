"""Cut the game's typeface down for the page: python -m build.page.fonts

A phone draws any other letter in its own font.
"""

from fontTools import subset

from game.assets import ASSETS
from game.phones.page import FOLDER

LATIN_AND_CYRILLIC = "20-7E,A0-17F,218-21B,400-45F,490-491,2010-2027,20AC,2212"


def main() -> None:
    for weight in ("Medium", "Bold", "Black"):
        source, cut = ASSETS / "fonts" / f"Rubik-{weight}.ttf", FOLDER / f"Rubik-{weight}.woff2"
        options = ["--flavor=woff2", "--no-hinting", "--layout-features=kern,tnum", "--name-IDs=*"]
        subset.main(
            [str(source), f"--unicodes={LATIN_AND_CYRILLIC}", f"--output-file={cut}", *options]
        )


if __name__ == "__main__":
    main()
