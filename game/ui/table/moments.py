"""The motion of each moment that matters, so that no two can be mistaken for each other."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import cos, pi, sin
from random import Random

from pygame import FRect, Surface, Vector2, transform

from game.rules import COLOURS, Card, Colour
from game.ui.kit.drawing import Canvas, ease_in_out, ease_out, fade, glyphs, lerp, overshoot
from game.ui.kit.drawing.painter import Painter, picture
from game.ui.kit.drawing.shapes import Sketch, box, stamp, trimmed
from game.ui.kit.drawing.theme import ALARM, GOLD, INK, PAPER, Point, Rgb
from game.words import Text

from . import art
from .characters import svg
from .characters.figure import Figure
from .effects import Draw, badge, zoomed
from .layout import Layout, Pose

_Spikes = tuple[float, Rgb]  # their size and colour
SLAM, BLOW, BLOW_TO_THE_HAND = (84, PAPER), (64, ALARM), (130, ALARM)
_AROUND = range(15, 360, 30)
_WAVES = (50, 70, 90)
SPILT = 108  # the width of a knocked-out hand's cards
_RAIN: Rgb = (154, 200, 255)
CROWN = (
    svg.shaded("M-44 22L-52 -24L-24 -2L0 -36L24 -2L52 -24L44 22Z", "#FFDD55", "#E8A21C", -30, 22)
    + svg.pair(svg.disc(52, -25, 6, "#FFF0A8") + svg.disc(26, 10, 5, "#2A4FD8"))
    + svg.disc(0, -37, 7, "#FFF0A8")
    + svg.disc(0, 8, 7, "#D92B2B")
)
_METALS = {1: ("#FFDD55", "#D9941A"), 2: ("#EEF1F8", "#9AA3BA"), 3: ("#F0B074", "#B06A30")}
_PLAIN_METAL = ("#AEB5E0", "#6B73A8")
_RIBBON = svg.pair(svg.shaded("M4 -30L18 -66L46 -66L28 -24Z", "#E84545", "#A81E1E", -66, -24))
CLOUD = "".join(
    svg.disc(x, y, radius, fill)
    for fill, lower in (("#59627F", 5), ("#8892B0", 0))
    for x, top, radius in ((-38, 8, 20), (-14, -8, 28), (18, -2, 24), (40, 10, 18), (2, 12, 18))
    for y in (top + lower,)
)


@picture
def _prop(paint: Painter, drawing: str, scale: float) -> Surface:
    return svg.render(drawing, FRect(-62, -46, 124, 92), scale * paint.scale)


@picture
def medal(paint: Painter, place: int, size: float) -> Surface:
    """Its disc is `size` across, and in the middle of the picture."""
    face, rim = _METALS.get(place, _PLAIN_METAL)
    drawing = _RIBBON + svg.disc(0, 0, 50, rim) + svg.disc(0, 0, 42, face)
    image = svg.render(drawing, FRect(-52, -68, 104, 136), size / 100 * paint.scale)
    number = glyphs(paint, str(place), size * (0.66 if place < 10 else 0.54), INK, "Black")
    stamp(image, number, (image.width / 2, image.height / 2))
    return image


@picture
def _star(paint: Painter, size: float, colour: Rgb, points: int = 5) -> Surface:
    sketch = Sketch(paint, (size, size), size, colour)
    reaches = (0.48, 0.23 if points == 5 else 0.36) * points
    corners = [Vector2(0, -each).rotate(180 * at / points) for at, each in enumerate(reaches)]
    sketch.polygon([(corner.x, corner.y) for corner in corners])
    return sketch.finish()


@picture
def knock_out_mark(paint: Painter, size: float) -> Surface:
    """A cross on a burst, where a medal would be."""
    image = _star(paint, size * 1.2, ALARM, 10).copy()
    cross = Sketch(paint, (size, size), size, INK)
    for way in (-1, 1):
        cross.line([(-0.18, -0.18 * way), (0.18, 0.18 * way)], 0.14)
    stamp(image, cross.finish(), (image.width / 2, image.height / 2))
    return image


@picture
def _spike(paint: Painter, angle: int, size: float, colour: Rgb) -> Surface:
    sketch = Sketch(paint, (size, size), size, colour)
    corners = [
        Vector2(at).rotate(angle) for at in ((-0.48, 0), (0.3, -0.11), (0.48, 0), (0.3, 0.11))
    ]
    sketch.polygon([(corner.x, corner.y) for corner in corners])
    return trimmed(sketch.finish())


@picture
def _bracket(paint: Painter, across: int, down: int) -> Surface:
    sketch = Sketch(paint, (44, 44), 17, ALARM)
    sketch.line([(-across, down), (across, down), (across, -down)], 0.5)
    return sketch.finish()


@picture
def _wave(paint: Painter, side: int, size: float) -> Surface:
    sketch = Sketch(paint, (size / 2, size), size, GOLD)
    arc = [Vector2(0.6, 0).rotate(turn) for turn in range(-42, 43, 6)]
    sketch.line([((at.x - 0.52) * side, at.y) for at in arc], 7 / size)
    return sketch.finish()


@picture
def _tail(paint: Painter, angle: int) -> Surface:
    sketch = Sketch(paint, (48, 48), 22, PAPER)
    corners = [Vector2(at).rotate(angle) for at in ((-0.3, -0.6), (1, 0), (-0.3, 0.6))]
    sketch.polygon([(corner.x, corner.y) for corner in corners], 0.05)
    return sketch.finish()


def warm_up(paint: Painter) -> Iterator[Surface]:
    for spikes, angle in product((SLAM, BLOW, BLOW_TO_THE_HAND), _AROUND):
        yield _spike(paint, angle, *spikes)
    for across, down in product((-1, 1), repeat=2):
        yield _bracket(paint, across, down)
    for side, size in product((-1, 1), _WAVES):
        yield _wave(paint, side, size)


def shock(at: Point, spikes: _Spikes, near: float, far: float) -> Draw:
    """A jump lands, or a debt does: spikes fly outwards."""

    def draw(canvas: Canvas, share: float) -> None:
        for index, angle in enumerate(_AROUND):
            reach = lerp(near, far * (1 - 0.15 * (index % 2)), ease_out(share))
            spot = Vector2(reach, 0).rotate(angle)
            image = _spike(canvas.paint, angle, *spikes)
            canvas.put(image, (at[0] + spot.x, at[1] + spot.y * 0.85), alpha=fade(share, 0, 0.5))

    return draw


def dye(at: Point, colour: Colour) -> Draw:
    """A colour is named: its shape circles out from the card."""

    def draw(canvas: Canvas, share: float) -> None:
        for index in range(10):
            spot = Vector2(lerp(110, 230, ease_out(share)), 0).rotate(36 * index + 70 * share)
            image = art.shape(canvas.paint, colour, 34)
            canvas.put(image, (at[0] + spot.x, at[1] + spot.y * 0.7), alpha=fade(share, 0, 0.4))

    return draw


def sights(head: FRect) -> Draw:
    """Somebody is caught: four corners close in on them."""

    def draw(canvas: Canvas, share: float) -> None:
        gap = 90 * (1 - overshoot(min(1, share * 3.5)))
        for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            x = head.centerx + across * (head.width / 2 + gap)
            y = head.centery + down * (head.height / 2 + gap)
            canvas.put(_bracket(canvas.paint, across, down), (x, y), alpha=fade(share))

    return draw


def shout(head: FRect) -> Draw:
    def draw(canvas: Canvas, share: float) -> None:
        for wave in range(3):
            out = share * 1.6 - 0.3 * wave
            for side in (-1, 1) if 0 < out < 1 else ():
                at = (head.centerx + side * (head.width / 2 + 70 * out), head.centery + 14)
                image = _wave(canvas.paint, side, _WAVES[round(out * 2)])
                canvas.put(image, at, alpha=fade(out, 0.1, 0.5))

    return draw


def heartbeat(plate: FRect) -> Draw:
    """A seat is down to one card: its plate throbs twice."""

    def draw(canvas: Canvas, share: float) -> None:
        beat = share * 2 % 1
        grown = 8 * round(1 + 4 * ease_out(beat))
        canvas.box(plate.inflate(grown, grown), ALARM, 18 + grown / 2, alpha=0.8 * (1 - beat))

    return draw


def fountain(at: Point, towards: float, count: int = 64) -> Draw:
    """A win: the four shapes are thrown up from `at`, and fall around `towards`."""
    dice = Random(count)
    throws = [
        (dice.uniform(-640, 640), dice.uniform(0.5, 1.2), dice.uniform(0, 0.3))
        for _ in range(count)
    ]

    def draw(canvas: Canvas, share: float) -> None:
        for index, (across, up, late) in enumerate(throws):
            if 0 < (flown := (share - late) / 0.7) < 1:
                x = at[0] + (across + towards - at[0]) * ease_out(flown)
                y = at[1] - at[1] * 0.8 * up * sin(pi * flown**0.7) + 320 * flown**2
                image = art.shape(canvas.paint, COLOURS[index % 4], 24 + 7 * (index % 3))
                canvas.put(image, (x, y), alpha=fade(flown, 0, 0.2))

    return draw


def award(place: int, at: Point, size: float, to: Point, small: float) -> Draw:
    """A seat goes out: its medal is held up `at` it, and then shrinks `to` its plate."""

    def draw(canvas: Canvas, share: float) -> None:
        pinned = 0 if canvas.theme.still else ease_in_out(max(0, share * 5 - 4))
        zoom = overshoot(min(1, share * 5)) * lerp(1, small / size, pinned)
        spot = Vector2(at).lerp(to, pinned)
        canvas.put(zoomed(canvas, medal(canvas.paint, place, size), zoom), (spot.x, spot.y))

    return draw


def roulette(cards: Sequence[Card | None], colour: Colour | None, layout: Layout) -> Draw:
    """One card after the other leaves the pile, and is turned over if it may be seen."""
    pile, spot, size = layout.draw_pile, layout.beside_pile, round(30 * layout.zoom)

    def draw(canvas: Canvas, share: float) -> None:
        number, into = divmod(share * (len(cards) + 1), 1)  # the last stays for two beats
        is_over, number = number == len(cards), min(int(number), len(cards) - 1)
        turned = 1 if is_over or canvas.theme.still else min(1, into * 2.2)
        card, paint = cards[number] if turned >= 0.5 else None, canvas.paint
        image = art.face(paint, card, spot.width) if card else art.back(paint, spot.width)
        if turned < 1:
            narrow = max(2, round(image.width * abs(cos(pi * turned))))
            image = transform.scale(image, (narrow, image.height))
        at = (lerp(pile.x, spot.x, ease_out(turned)), spot.y - 24 * sin(pi * turned))
        if is_over:
            canvas.put(art.aura(paint, spot.width, spot.tall, 0, GOLD), at)
        canvas.put(image, at)
        y = spot.y + spot.width * 0.78
        canvas.put(badge(paint, f"+{number + 1}", size, ALARM), (spot.x - size * 0.8, y))
        if colour:
            canvas.dot((spot.x + size * 1.7, y), size * 1.65, INK)
            canvas.put(art.shape(paint, colour, size * 1.1), (spot.x + size * 1.7, y))

    return draw


def spill(cards: Sequence[Card], hand: Sequence[Pose], layout: Layout) -> Draw:
    """A knocked-out hand is flung face up across the table, and then goes under the discards."""
    (x, y), count = layout.centre, len(cards)

    def draw(canvas: Canvas, share: float) -> None:
        for place, (card, source) in enumerate(zip(cards, hand, strict=True)):
            out, own = 2 * place / (count - 1) - 1, share - place / count * 0.12
            at, gone = Vector2(x + 410 * out, y - 10 + 56 * out**2), 0.0
            if not canvas.theme.still:
                gone = min(1, max(0, own - 0.76) * 9) ** 2
                at = Vector2(source[:2]).lerp(at, ease_out(min(1, max(0, own) * 6)))
                at = at.lerp(layout.discard[:2], gone)
            image = art.face(canvas.paint, card, SPILT)
            canvas.put(image, (at.x, at.y), alpha=min(1, 4 - 4 * gone))

    return draw


def daze(head: FRect) -> Draw:
    """Stars go round a head."""

    def draw(canvas: Canvas, share: float) -> None:
        for index in range(5):
            way = Vector2(1, 0).rotate(72 * index + (0 if canvas.theme.still else 620 * share))
            at = (head.centerx + way.x * head.width * 0.55, head.top + 14 + way.y * 16)
            canvas.put(_star(canvas.paint, 40 if way.y > 0 else 28, GOLD), at, alpha=fade(share))

    return draw


def draw_crown(canvas: Canvas, figure: Figure, share: float = 1) -> None:
    fallen = 1 if canvas.theme.still else overshoot(min(1, share))
    canvas.put(_prop(canvas.paint, CROWN, figure.scale), figure.at(-8, lerp(-190, -92, fallen)))


def crown(figure: Figure) -> Draw:
    return lambda canvas, share: draw_crown(canvas, figure, share * 5)


def rain(figure: Figure) -> Draw:
    """A loss: a small cloud of one's own."""
    scale = max(0.8, figure.scale)
    x, y = figure.x + 10, figure.at(0, -120)[1] - 50 * scale

    def draw(canvas: Canvas, share: float) -> None:
        alpha = fade(share, 0.12, 0.1)
        for drop in range(0 if canvas.theme.still else 7):
            fallen = (share * 4 + drop * 0.37) % 1
            at = (x + (drop - 3) * 14 * scale, y + 20 + 70 * fallen * scale)
            canvas.put(box(canvas.paint, (4, 14), 2, _RAIN), at, alpha=alpha * (1 - fallen**3))
        canvas.put(_prop(canvas.paint, CLOUD, scale), (x, y), alpha=alpha)

    return draw


def speech(text: Text, room: FRect, mouth: Point) -> Draw:
    """A line in a bubble, at the side of `room` that is nearest to the speaker."""

    def draw(canvas: Canvas, _: float) -> None:
        width = round(canvas.measure(text, 19, "Bold")) + 34
        rect = room.copy()
        if width <= room.width:
            rect.size, rect.centery = (width, 44), room.centery
            rect.centerx = mouth[0]
            rect.clamp_ip(room)
        root = FRect(mouth, (0, 0)).clamp(rect.inflate(-12, -12))
        angle = 15 * round(Vector2(1, 0).angle_to(Vector2(mouth) - root.center) / 15)
        canvas.put(_tail(canvas.paint, angle), root.center)
        canvas.box(rect, PAPER, 20)
        canvas.write(text, rect.inflate(-24, -6), 19, INK, "Bold", "centre")

    return draw
