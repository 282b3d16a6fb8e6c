"""The plate at each seat: who, how many cards, and whether it is their turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import BLEND_RGBA_MIN, FRect, Surface

from game.animals import Animal
from game.rules import Rules
from game.rules.options import KNOCK_OUT
from game.ui.kit.drawing import LEGIBLE, Canvas, Painter, Sketch, picture
from game.ui.kit.drawing.shapes import box
from game.ui.kit.drawing.theme import ALARM, GOLD, INK, MINT, PAPER, Point, Rgb
from game.words import Cast, Joined, Text, names
from game.words.common import PTS
from game.words.play import table as words

from .characters import svg
from .faces import SEAT_COLOURS
from .moments import knock_out_mark, medal
from .stations import KEYS, PLATE

MEDAL = 42
_RED: Rgb = (0xB8, 0x1C, 0x24)  # the alarm, on a light plate


@dataclass(slots=True)
class Plate:
    name: Text
    level: Text = ""  # of a bot
    total: int = 0
    is_you: bool = False  # the only person at the table
    face: Animal = Animal.PANDA
    has_habit: bool = False
    is_on_phone: bool = False
    is_away: bool = False  # the phone is out of reach
    stand_in: Text = ""  # the level of a bot that plays for this person just now
    record: tuple[int, int] | None = None  # rounds won and lost against the only person
    keys: tuple[str, str] | None = None  # JUMP and UNO, where several people play
    lit: list[float] = field(default_factory=lambda: [0.0, 0.0])  # until when, for each key
    bench: int = 0
    has_unseen_cards: bool = False


def cast_of(plates: Sequence[Plate]) -> Cast:
    you = next((seat for seat, plate in enumerate(plates) if plate.is_you), None)
    return Cast(tuple(plate.name for plate in plates), you)


def key_areas(rect: FRect, rules: Rules) -> dict[int, FRect]:
    """Where the JUMP key (0) and the UNO key (1) are shown, of those that these rules use."""
    used = [0] * (rules.jump_in != "off") + [1] * (rules.uno != "auto")
    row = FRect(rect.left + 10, rect.bottom - KEYS - 6, rect.width - 16, KEYS + 2)
    if len(used) < 2:
        return dict.fromkeys(used, row)
    first = row.move_to(width=round(row.width * 0.52))
    return {0: first, 1: FRect(first.topright, (row.width - first.width, row.height))}


@picture
def _phone(paint: Painter, size: float, colour: Rgb, is_away: bool) -> Surface:
    """Tilted, solid and with a lit screen: an upright outline looks like a missing letter."""
    ink = "#{:02X}{:02X}{:02X}".format(*colour)
    body = svg.shape("M-19 -36H19V36H-19Z", ink, 16) + svg.disc(0, 32, 5, "#141626")
    body += svg.shape("M-17 -33H17V20H-17Z", "#141626" if is_away else "#3FA9FF", 3)
    signal = "M36 -2L56 22M56 -2L36 22" if is_away else "M38 -14Q46 0 36 16M54 -22Q67 2 51 28"
    art = svg.moved(body, -8, turn=14) + svg.stroke(signal, ink, 8)
    return svg.render(art, FRect(-46, -50, 114, 100), size / 100 * paint.scale)


def medal_spot(plate: FRect, zoom: float) -> Point:
    return plate.right - 8 - MEDAL * zoom / 2, plate.top + (PLATE / 2 + 3) * zoom


def draw_medal(canvas: Canvas, place: int | None, rect: FRect, zoom: float) -> None:
    """A seat with no `place` has been knocked out."""
    paint, size = canvas.paint, MEDAL * zoom
    image = medal(paint, place, size) if place else knock_out_mark(paint, size)
    canvas.put(image, medal_spot(rect, zoom))


@picture
def hazard_tape(paint: Painter, size: Point) -> Surface:
    sketch, slant = Sketch(paint, size, 1, GOLD), size[1] / 2
    for x in range(-round(size[0] + slant), round(size[0] + slant), 40):
        sketch.line([(x - slant - 9, slant + 9), (x + slant + 9, -slant - 9)], 14)
    image = box(paint, size, 26, INK).copy()
    image.blit(sketch.finish())
    image.blit(box(paint, size, 26, (255, 255, 255)), special_flags=BLEND_RGBA_MIN)
    return image


def draw_plate(
    canvas: Canvas,
    plate: Plate,
    rect: FRect,
    count: int | None,  # None leaves room for a medal
    zoom: float,
    *,
    on_turn: bool,
    warns: bool,
    peril: int = 0,  # as `danger` gives it
) -> None:
    """The plate on turn is the one light thing among dark ones."""
    theme, is_nearly_out = canvas.theme, warns and count == 1
    fill, ink, muted, alarm = (
        (PAPER, INK, theme.key, _RED) if on_turn else (theme.panel, PAPER, theme.muted, ALARM)
    )
    edge = alarm if is_nearly_out else GOLD if on_turn else theme.edge
    if peril:
        canvas.put(
            hazard_tape(canvas.paint, rect.inflate(8 + 6 * peril, 8 + 6 * peril).size),
            rect.center,
        )
    canvas.box(rect, fill, 18, edge, 4 if is_nearly_out or on_turn else 1.5)
    y, left = rect.top + PLATE * zoom / 2, rect.left + 14
    at, colour = (rect.right - 13, y), alarm if is_nearly_out or peril == 2 else ink
    taken = MEDAL * zoom
    if peril:  # beneath the count, so that the name keeps its room
        canvas.text(f"/{KNOCK_OUT}", (at[0], y + 17 * zoom), 17 * zoom, ink, "Bold", "right")
        at = (at[0], y - 9 * zoom)
    if count is not None:
        taken = 4 + round(canvas.text(str(count), at, 36 * zoom**1.5, colour, "Black", "right"))
    right = at[0] - taken
    name = FRect(left, y - 26 * zoom, right - left, 28 * zoom)
    canvas.write(plate.name, name, round(22 * zoom), ink, "Bold")
    colour = alarm if plate.is_away or (plate.bench and plate.keys) else muted
    if plate.is_on_phone:
        phone = _phone(canvas.paint, 21 * zoom, colour, plate.is_away)
        canvas.put(phone, (left - 2, y + 14 * zoom), "left")
        left += 26 * zoom
    area = FRect(left, y + 3 * zoom, right - left, 22 * zoom)
    *fuller, shortest = _details(plate)
    fitting = (each for each in fuller if _fits(canvas, each, area.width))
    canvas.write(next(fitting, shortest), area, round(16 * zoom), colour)


def _details(plate: Plate) -> list[Text]:
    """The most telling first."""
    points = PTS(count=plate.total)
    if plate.bench and plate.keys:
        return [words.benched(plate.bench), f"\N{MULTIPLICATION SIGN} {plate.bench}"]
    role = words.AWAY if plate.is_away else plate.stand_in or plate.level
    whole = Joined(" · ", (role, points)) if role else points
    return [whole, role if plate.is_away else points]


def _fits(canvas: Canvas, text: Text, room: float) -> bool:
    return canvas.measure(text, LEGIBLE) <= room


def draw_team(canvas: Canvas, side: int, rect: FRect) -> None:
    at = (rect.left - 2, rect.top - 8)
    canvas.pill(names.team(side), at, 15, SEAT_COLOURS[side], weight="Bold", anchor="left")


def draw_badge(canvas: Canvas, plate: Plate, rect: FRect, *, has_shouted: bool) -> None:
    at = (rect.right + 4, rect.top - 8)
    if has_shouted:
        canvas.pill(words.UNO, at, 18, GOLD, anchor="right")
    elif plate.stand_in:
        canvas.pill(words.BOT_PLAYS, at, 18, MINT, weight="Bold", anchor="right")
    elif plate.has_unseen_cards:
        canvas.pill(words.NEW_CARDS, at, 15, MINT, weight="Bold", anchor="right")


def draw_watching(canvas: Canvas, rect: FRect, *, on_turn: bool) -> None:
    """In place of the keys of a seat that has gone out."""
    row = FRect(rect.left + 14, rect.bottom - KEYS - 6, rect.width - 28, KEYS)
    canvas.write(words.WATCHING, row, LEGIBLE, canvas.theme.key if on_turn else MINT)


def draw_keys(
    canvas: Canvas, plate: Plate, rect: FRect, rules: Rules, now: float, *, on_turn: bool
) -> None:
    if plate.keys is None:
        return
    muted = canvas.theme.key if on_turn else canvas.theme.muted
    for index, area in key_areas(rect, rules).items():
        key = canvas.keycap(plate.keys[index], area.midleft, lit=now < plate.lit[index]) + 5
        if _fits(canvas, words.PLATE_KEYS[index], area.width - key):
            canvas.text(words.PLATE_KEYS[index], (area.left + key, area.centery), LEGIBLE, muted)
