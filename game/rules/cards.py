"""The cards and the two decks."""

from dataclasses import dataclass
from typing import Literal, get_args

from .errors import Flaw, quoted

Colour = Literal["r", "y", "g", "b"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

SKIP, REVERSE, WILD = "S", "R", "W"
DRAW_TWO, DRAW_FOUR, DRAW_FIVE = "+2", "+4", "+5"
_NUMBERS = tuple("0123456789")
_PAIRS: tuple[tuple[Colour, Colour], ...] = (("r", "y"), ("y", "g"), ("g", "b"), ("r", "b"))
_POINTS = {SKIP: 20, REVERSE: 20, DRAW_TWO: 20, WILD: 50, DRAW_FOUR: 50, DRAW_FIVE: 100}


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One kind of card. Each kind exists once, so identical cards are the same object."""

    name: str
    face: str
    colours: tuple[Colour, ...]
    is_wild: bool
    is_number: bool
    amount: int  # what it adds to the debt
    points: int
    order: int  # its place in a sorted hand

    @property
    def choices(self) -> tuple[Colour, ...]:
        """The colours that may be in force after it. With several, its player names one."""
        return self.colours or COLOURS

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, ...]:
        return parse_card, (self.name,)


def _kinds() -> tuple[Card, ...]:
    kinds: list[tuple[tuple[Colour, ...], str]] = []
    for colour in COLOURS:
        kinds += [((colour,), face) for face in (*_NUMBERS, SKIP, REVERSE, DRAW_TWO)]
        kinds += [(pair, DRAW_TWO) for pair in _PAIRS if pair[0] == colour]
    kinds += [((), face) for face in (WILD, DRAW_FOUR, DRAW_FIVE)]
    return tuple(
        Card(
            name=("".join(colours) or WILD) + face.removeprefix(WILD),
            face=face,
            colours=colours,
            is_wild=not colours,
            is_number=face in _NUMBERS,
            amount=int(face) if face.startswith("+") else 0,
            points=_POINTS.get(face) or int(face),
            order=order,
        )
        for order, (colours, face) in enumerate(kinds)
    )


CARDS = _kinds()
_BY_NAME = {card.name.lower(): card for card in CARDS}


def parse_card(name: str) -> Card:
    """The card written `name`, in any letter case."""
    try:
        return _BY_NAME[name.lower()]
    except KeyError:
        raise Flaw.UNKNOWN_CARD.error(given=quoted(name)) from None


def _in_classic_deck(card: Card) -> int:
    if card.face == DRAW_FIVE or len(card.colours) == 2:
        return 0
    if card.is_wild:
        return 4
    return 1 if card.face == "0" else 2


def _in_cut_in_deck(card: Card) -> int:
    if card.face == "9" or (card.face == DRAW_TWO and len(card.colours) == 1):
        return 0
    if card.is_wild:
        return 1 if card.face == DRAW_FIVE else 4
    return 2


DECKS: dict[str, tuple[Card, ...]] = {
    name: tuple(card for card in CARDS for _ in range(copies(card)))
    for name, copies in (("classic", _in_classic_deck), ("cut-in", _in_cut_in_deck))
}
