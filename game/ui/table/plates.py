"""The plate at each seat: who, how many cards, and whether it is their turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.rules import Rules, View
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import halo
from game.ui.kit.theme import ALARM, GOLD, MINT, PAPER, Point
from game.words import Joined, Text, names
from game.words import table as words
from game.words.cast import Cast
from game.words.common import PTS

from .faces import SEAT_COLOURS, portrait


@dataclass(slots=True)
class Plate:
    stored_name: str
    level: Text = ""  # of a bot
    total: int = 0
    is_you: bool = False  # the only person at the table
    face: names.Animal = names.Animal.PANDA
    is_on_phone: bool = False
    is_away: bool = False  # the phone is out of reach
    stand_in: Text = ""  # the level of a bot that plays for this person just now
    record: tuple[int, int] | None = None  # rounds won and lost against the only person
    keys: tuple[str, str] | None = None  # JUMP and UNO, where several people play
    lit: list[float] = field(default_factory=lambda: [0.0, 0.0])  # until when, for each key
    bench: int = 0
    has_unseen_cards: bool = False

    @property
    def name(self) -> Text:
        return names.seat_name(self.stored_name)


def cast_of(plates: Sequence[Plate]) -> Cast:
    you = next((seat for seat, plate in enumerate(plates) if plate.is_you), None)
    return Cast(tuple(plate.name for plate in plates), you)


def key_areas(rect: FRect, rules: Rules) -> dict[int, FRect]:
    """Where the JUMP key (0) and the UNO key (1) are shown, of those that these rules use."""
    first = FRect(rect.left + 12, rect.bottom - 38, min(140, rect.width / 2 - 4), 34)
    second = FRect(first.right, first.top, min(140, rect.right - first.right - 8), 34)
    used = [0] * (rules.jump_in != "off") + [1] * (rules.uno != "auto")
    return dict(zip(used, (first, second), strict=False))


def draw_plate(
    canvas: Canvas, plate: Plate, rect: FRect, seat: int, count: int, view: View, *, on_turn: bool
) -> None:
    theme, paint, y = canvas.theme, canvas.paint, rect.top + 32
    if on_turn:
        canvas.put(halo(paint, rect.size, 18, 16, (170, 180, 240), 190), rect.center)
    canvas.box(rect, theme.panel, 18, PAPER if on_turn else theme.edge, 3.5 if on_turn else 1.5)
    canvas.put(portrait(paint, seat, 46, plate.face), (rect.left + 35, y))
    figure = canvas.text(str(count), (rect.right - 16, y), 32, PAPER, "Black", "right")
    room = rect.width - 90 - max(24, round(figure))
    canvas.text(plate.name, (rect.left + 67, y - 11), 20, weight="Bold", width=room)
    detail = Joined(" · ", tuple(filter(None, (plate.level, PTS(count=plate.total)))))
    canvas.text(detail, (rect.left + 67, y + 12), 16, theme.muted, width=room)
    if (partner := view.partner(seat)) is not None:
        draw_team(canvas, min(seat, partner), (rect.left + 10, rect.top - 6))


def draw_team(canvas: Canvas, side: int, left: Point) -> None:
    canvas.pill(names.team(side), left, 14, SEAT_COLOURS[side], weight="Bold", anchor="left")


def draw_badge(canvas: Canvas, plate: Plate, rect: FRect, *, has_shouted: bool) -> None:
    if has_shouted:
        canvas.pill(words.UNO, (rect.right - 6, rect.top - 2), 18, GOLD)
    elif plate.has_unseen_cards:
        at = (rect.right + 8, rect.top - 2)
        canvas.pill(words.NEW_CARDS, at, 14, MINT, weight="Bold", anchor="right")


def draw_keys(canvas: Canvas, plate: Plate, rect: FRect, view: View, now: float) -> None:
    if plate.keys is None:
        return
    for index, area in key_areas(rect, view.rules).items():
        benched = index == 0 and plate.bench
        key = canvas.keycap(plate.keys[index], area.midleft, lit=now < plate.lit[index])
        text = words.benched(plate.bench) if benched else words.PLATE_KEYS[index]
        colour = ALARM if benched else canvas.theme.muted
        at = (area.left + key + 7, area.centery)
        canvas.text(text, at, 16, colour, width=area.width - key - 10)
