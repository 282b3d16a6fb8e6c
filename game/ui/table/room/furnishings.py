"""What hangs on the wall. Each piece is drawn around (0, 0)."""

from typing import NamedTuple

from pygame import FRect

from game.ui.table.characters.svg import disc, moved, oval, pair, shaded, shape, stroke

_WOOD, _DARK_WOOD, _BRASS = "#8A5630", "#4E2E1C", "#C8963C"


class Piece(NamedTuple):
    art: str
    frame: FRect


def _block(left: float, top: float, width: float, height: float, fill: str) -> str:
    return shape(f"M{left} {top}h{width}v{height}h{-width}Z", fill, 3)


_STARS = ((-70, -52), (-44, -78), (-22, -30), (-76, 6), (24, -80), (70, 14), (16, 20))
WINDOW = Piece(
    _block(-112, -104, 224, 208, _DARK_WOOD)
    + shaded("M-102 -94H102V94H-102Z", "#161C48", "#46468C", -94, 94)
    + "".join(disc(x, y, 1.4 + x % 3 * 0.4, "#F3E9C8") for x, y in _STARS)
    + disc(48, -44, 30, "#F3E9C8", 0.12)
    + shape("M52 -64A20 20 0 1 0 67 -36A17 17 0 0 1 52 -64Z", "#F3E9C8")
    + shape("M-102 62Q-60 34 -10 58T102 50V94H-102Z", "#23264F")
    + shape("M-70 94L-54 40L-38 94ZM30 94L44 50L58 94ZM52 94L70 32L88 94Z", "#14172F")
    + stroke("M0 -96V96M-104 -4H104", _WOOD, 7)
    + _block(-126, 98, 252, 12, _WOOD)
    + pair(
        shaded(
            "M74 -116H146V128H112Q116 60 124 30Q80 -20 74 -116Z", "#9A3438", "#5E1E2C", -116, 128
        )
        + stroke("M98 -112Q102 -30 132 28M122 -112Q124 -40 138 28M130 40V124", "#4A1622", 3, 0.5)
        + stroke("M122 30L146 34", _BRASS, 7)
        + disc(156, -116, 7, _BRASS)
    )
    + stroke("M-152 -116H152", _BRASS, 5),
    FRect(-166, -126, 332, 258),
)

_BOOKS = (("#B8483E", 58), ("#D6A23C", 48), ("#2F8F86", 62), ("#4A5CB0", 52), ("#C9B28C", 56))
_LEAF = shape("M0 0Q-14 -24 0 -50Q14 -24 0 0Z", "#4C8A4A") + stroke("M0 0V-38", "#2F6236", 2)
SHELF = Piece(
    "".join(
        _block(-128 + 20 * place, -tall, 15, tall, colour)
        + stroke(f"M{-126 + 20 * place} {12 - tall}h11", "#F3E3C3", 3, 0.6)
        for place, (colour, tall) in enumerate(_BOOKS)
    )
    + moved(_block(0, -54, 13, 54, "#7A4A8C"), -6, -1, -20)
    + moved(
        pair(stroke("M14 -46Q32 -46 24 -32Q20 -26 10 -26", _BRASS, 4))
        + shape("M-17 -52H17Q17 -22 3 -18V-8H12V0H-12V-8H-3V-18Q-17 -22 -17 -52Z", "#E0B04A", 2),
        44,
    )
    + "".join(moved(_LEAF, 108, -26, turn) for turn in (-48, 44, -22, 20, 0))
    + shape("M90 -30H126L120 0H96Z", "#C06A42", 3)
    + pair(shape("M92 10H104V38Z", _DARK_WOOD, 4))
    + _block(-140, 0, 280, 10, _WOOD),
    FRect(-146, -82, 298, 126),
)

_LAMP = (
    oval(0, 44, 9, 15, _BRASS)
    + stroke("M0 44V10", _BRASS, 5)
    + shaded("M-17 -24H17L30 16H-30Z", "#FFE9B0", "#F5B85A", -24, 16)
)
SCONCE = Piece(_LAMP, FRect(-34, -28, 68, 90))

CHAIR = Piece(
    shape("M-124 260V70Q-124 4 -56 4H56Q124 4 124 70V260Z", "#3A2016")
    + shaded("M-112 260V72Q-112 16 -54 16H54Q112 16 112 72V260Z", "#74303A", "#3E1824", 0, 200)
    + pair(disc(86, 56, 4, _BRASS)),
    FRect(-126, 0, 252, 260),
)
