"""Draw the page's portraits from the big screen's: python -m build.page.faces"""

import gzip

from pygame import FRect

from game.animals import Animal, Reaction
from game.phones.page import FOLDER
from game.ui.table.characters import svg
from game.ui.table.faces import DISC, SEAT_COLOURS, ground_art, head_art
from game.ui.table.reactions import token_art

FILE = FOLDER / "faces.svgz"  # packed, as each head is in it six times


def faces() -> str:
    """A row of the heads, one of the seats' discs, and one for each face that they can pull."""
    rows = [list(map(head_art, Animal)), list(map(ground_art, range(len(SEAT_COLOURS))))]
    rows += [[token_art(animal, reaction) for animal in Animal] for reaction in Reaction]
    cells = (
        svg.moved(art, (2 * across + 1) * DISC, (2 * down + 1) * DISC)
        for down, row in enumerate(rows)
        for across, art in enumerate(row)
    )
    size = 2 * DISC * len(Animal), 2 * DISC * len(rows)
    return svg.document("\n".join(cells), FRect((0, 0), size), size) + "\n"


if __name__ == "__main__":
    FILE.write_bytes(gzip.compress(faces().encode(), mtime=0))
