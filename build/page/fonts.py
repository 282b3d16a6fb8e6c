"""Cut the game's typeface down for the page: python -m build.page.fonts

A phone draws any other letter in its own font. The cards' lettering becomes outlines, so that a
card never waits for a font, and holds no text to confuse a screen reader.
"""

from fontTools import subset
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from game.assets import ASSETS
from game.phones.page import FOLDER
from game.rules.cards import CARDS, REVERSE, SKIP

LATIN_AND_CYRILLIC = "20-7E,A0-17F,218-21B,400-45F,490-491,2010-2027,20AC,2212"


def cut(weight: str) -> None:
    source, target = ASSETS / "fonts" / f"Rubik-{weight}.ttf", FOLDER / f"Rubik-{weight}.woff2"
    options = ["--flavor=woff2", "--no-hinting", "--layout-features=kern,tnum", "--name-IDs=*"]
    subset.main(
        [str(source), f"--unicodes={LATIN_AND_CYRILLIC}", f"--output-file={target}", *options]
    )


def outline(font: TTFont, text: str) -> str:
    """An SVG path around the middle of the line, as the game centres it."""
    shapes = font.getGlyphSet()
    glyphs = [shapes[font.getBestCmap()[ord(letter)]] for letter in text]
    pen = SVGPathPen(shapes, ntos=lambda number: str(round(number)))
    x = -sum(glyph.width for glyph in glyphs) / 2
    baseline = (font["hhea"].ascent + font["hhea"].descent) / 2
    for glyph in glyphs:
        glyph.draw(TransformPen(pen, (1, 0, 0, -1, x, baseline)))
        x += glyph.width
    return str(pen.getCommands())


def main() -> None:
    for weight in ("Medium", "Bold", "Black"):
        cut(weight)
    black = TTFont(ASSETS / "fonts" / "Rubik-Black.ttf")
    texts = sorted({card.face for card in CARDS} - {SKIP, REVERSE} | {"unno"})
    lines = [
        "// Written by `python -m build.page.fonts`, from Rubik Black (Open Font License).",
        f"export const EM = {black['head'].unitsPerEm};",
        "/** @type {Record<string, string>} */",
        "export const LETTERS = {",
        *(f'  "{text}": "{outline(black, text)}",' for text in texts),
        "};\n",
    ]
    (FOLDER / "letters.js").write_bytes("\n".join(lines).encode())


if __name__ == "__main__":
    main()
