"""Draw the page's winners and losers from the big screen's: python -m build.page.figures"""

import gzip

from pygame import FRect

from game.animals import Animal
from game.phones.page import FOLDER
from game.ui.table.characters import moods, svg
from game.ui.table.characters.heads import HEADS
from game.ui.table.characters.moods import AHEAD, Mood
from game.ui.table.characters.outfits import OUTFITS
from game.ui.table.moments import CLOUD, CROWN

FILE = FOLDER / "figures.svgz"
_WIDE, _TALL, _HEAD = 300, 420, 188
_ROWS = {
    Mood.HAPPY: svg.moved(CROWN, -8, -92),
    Mood.BEATEN: svg.moved(CLOUD, 10, -148),
    Mood.CALM: "",
}


def _sitter(animal: Animal, mood: Mood) -> str:
    face = moods.face(HEADS[animal], mood) + moods.eyes(HEADS[animal], mood, AHEAD)
    return f'<use href="#{animal.name}"/>{face}{_ROWS[mood]}'


def figures() -> str:
    """A column for each animal, and a row for each mood."""
    cells = (
        svg.moved(_sitter(animal, mood), _WIDE * (across + 0.5), _TALL * down + _HEAD)
        for down, mood in enumerate(_ROWS)
        for across, animal in enumerate(Animal)
    )
    bodies = (
        f'<g id="{each.name}">{OUTFITS[each].bust}{OUTFITS[each].paws}</g>' for each in Animal
    )
    art = "\n".join(["<defs>", *bodies, "</defs>", *cells])
    size = _WIDE * len(Animal), _TALL * len(_ROWS)
    return svg.document(art, FRect((0, 0), size), size) + "\n"


if __name__ == "__main__":
    FILE.write_bytes(gzip.compress(figures().encode(), mtime=0))
