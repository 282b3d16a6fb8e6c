"""Rules shown with cards: a still example for each option, and a little act for each switch."""

from collections.abc import Callable, Mapping
from math import ceil, cos, pi, sin

from pygame import FRect, Surface

from game.animals import Animal
from game.rules.notation import parse_cards
from game.ui.kit.drawing import Canvas, Painter, Sketch, arrow, ease_in_out, lerp, picture, progress
from game.ui.kit.drawing.theme import ALARM, GOLD, INK, MINT, PAPER, Point
from game.ui.table import art, moments
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import portrait
from game.ui.table.sprite import turned

_CARD, _SMALL = 62, 34


@picture
def _card(paint: Painter, code: str, width: float, angle: int) -> Surface:
    """`?` lies face down."""
    flat = art.back(paint, width) if code == "?" else art.face(paint, parse_cards(code)[0], width)
    return turned(flat, angle)


def draw_fan(canvas: Canvas, cards: str, at: Point, width: float) -> None:
    codes = cards.split()
    for place, code in enumerate(codes):
        out = place - (len(codes) - 1) / 2
        spot = at[0] + 0.44 * width * out, at[1] + 0.06 * width * out**2
        canvas.put(_card(canvas.paint, code, width, round(11 * out)), spot)


def draw_phone(canvas: Canvas, at: Point, width: float, *, is_lit: bool = True) -> None:
    body = FRect(0, 0, width, round(width * 1.66)).move_to(center=at)
    canvas.box(body, (0x34, 0x42, 0x8C) if is_lit else INK, width / 5, (8, 8, 16), width / 14)
    if is_lit:
        draw_fan(canvas, "r5 y2 b7", (at[0], at[1] - width / 7), round(width * 0.38))


@picture
def _snore(paint: Painter, size: float) -> Surface:
    sketch = Sketch(paint, (size, size), size, PAPER)
    sketch.line([(-0.3, -0.36), (0.3, -0.36), (-0.3, 0.36), (0.3, 0.36)], 0.2)
    return sketch.finish()


def draw_snore(canvas: Canvas, at: Point, size: float) -> None:
    canvas.put(_snore(canvas.paint, size), at)


def draw_example(cards: str, canvas: Canvas, rect: FRect) -> None:
    """As `words.setup.options.example` writes them."""
    parts = cards.split()
    widths = [44 if part in ">x" else 90 for part in parts]
    x = rect.centerx - sum(widths) / 2
    for part, width in zip(parts, widths, strict=True):
        at = (x + width / 2, rect.centery)
        if part == ">":
            canvas.put(arrow(canvas.paint, "right", 34, MINT), at)
        elif part == "x":
            canvas.put(art.symbol(canvas.paint, "S", 38, ALARM), at)
        elif part.isdigit():
            canvas.put(moments.medal(canvas.paint, int(part), 76), at)
        else:
            canvas.put(_card(canvas.paint, part, 82, 0), at)
        x += width


class Act:
    """One moment of an act, which runs from 0 to 1 and ends on a picture that tells the rule."""

    def __init__(self, canvas: Canvas, middle: Point, cards: str, moment: float) -> None:
        self.canvas, self.paint, self.moment = canvas, canvas.paint, moment
        self.cards = [each for each in cards.split() if each not in ">x"]
        self._middle = middle

    def part(self, start: float, end: float) -> float:
        """How far along a move is that takes from `start` to `end`."""
        return ease_in_out(progress(self.moment, start, end - start))

    def at(self, x: float, y: float = 0) -> Point:
        return self._middle[0] + x, self._middle[1] + y

    def put(self, image: Surface, x: float, y: float = 0, alpha: float = 1) -> None:
        self.canvas.put(image, self.at(x, y), alpha=min(1, alpha))

    def card(
        self,
        code: str,
        x: float,
        y: float = 0,
        angle: float = 0,
        alpha: float = 1,
        width: int = _CARD,
    ) -> None:
        """It turns in steps, since each is a picture."""
        self.put(_card(self.paint, code, width, 4 * round(angle / 4)), x, y, alpha)

    def arrow(self, towards: str, x: float, alpha: float = 1) -> None:
        self.put(arrow(self.paint, towards, 28, MINT), x, 0, alpha)

    def face(self, animal: Animal, mood: Mood, x: float, y: float = 0, size: float = 72) -> None:
        self.put(portrait(self.paint, list(Animal).index(animal), size, animal, mood), x, y)


def _stack(act: Act) -> None:
    total, last = 0, 0.0
    for place, code in enumerate(act.cards):
        x, laid = 82 * place - 92, act.part(0.3 * place - 0.2, 0.3 * place + 0.05)
        act.card(code, x + 20 * (1 - laid), 16 * (1 - laid), 20 * (1 - laid), 2 * laid, 54)
        if place:
            act.arrow("right", x - 41, laid)
        if laid > 0.8:
            total, last = total + parse_cards(code)[0].amount, x
    act.canvas.pill(f"+{total}", act.at(last + 24, 36), 18, ALARM)


def _several(act: Act) -> None:
    for place, code in enumerate(act.cards):
        out, laid = place - 1, act.part(0.15 + 0.14 * place, 0.5 + 0.14 * place)
        x = lerp(72 + 12 * place, 38 * out, laid)
        act.card(code, x, lerp(10, 4 * out**2, laid) - 10 * sin(pi * laid), lerp(8, 12 * out, laid))


def _jump(act: Act) -> None:
    thrown, shaken = act.part(0.3, 0.55), act.part(0.55, 0.8)
    act.card(act.cards[0], -46 - 8 * sin(pi * shaken), 3, -8)
    act.face(Animal.HARE, Mood.SMUG if thrown else Mood.CALM, 78, 16 - 10 * sin(pi * thrown), 64)
    x, y = lerp(58, -8, thrown), -10 * sin(pi * thrown)
    act.card(act.cards[1], x, y, lerp(52, 16, thrown), 5 * act.part(0.1, 0.4))


def _swap(act: Act) -> None:
    swapped, passed = act.part(0.12, 0.45), act.part(0.62, 0.95)
    for code, side, share in zip(act.cards, (-1, 1), (swapped, passed), strict=True):
        act.card(code, 27 * side, -8 * sin(pi * share), 8 * side, width=56)
    turn = pi * (swapped + passed)
    for side, hand in ((-1, "? ? ?"), (1, "?")):
        at = act.at(side * 98 * cos(turn), 14 + side * 30 * sin(turn))
        draw_fan(act.canvas, hand, at, _SMALL)
        act.put(arrow(act.paint, "left" if side > 0 else "right", 22, MINT), side * 80, -26)


def _send_back(act: Act) -> None:
    there, answered, back = act.part(0.05, 0.35), act.part(0.35, 0.5), act.part(0.55, 0.85)
    act.arrow("left" if answered == 1 else "right", 0)
    act.card(act.cards[0], -58 + 54 * (there - back), 0, 12 * (there - back))
    act.card(act.cards[1], 58 - 12 * sin(pi * answered), 14 * (1 - answered), 0, 2 * answered)


@picture
def _ban(paint: Painter) -> Surface:
    sketch = Sketch(paint, (84, 84), 84, ALARM)
    sketch.disc((0, 0), 0.48, ring=0.1)
    sketch.line([(-0.29, -0.29), (0.29, 0.29)], 0.1)
    return sketch.finish()


def _no_wild(act: Act) -> None:
    out, stopped, back = act.part(0.1, 0.4), act.part(0.4, 0.5), act.part(0.5, 0.9)
    x = 44 - 60 * (out - back) + 8 * sin(6 * pi * back) * (1 - back)
    act.card("g4", -52, 0, -8)
    act.card(act.cards[0], x, 0, 8)
    act.put(_ban(act.paint), x, 0, stopped)


def _draw_until(act: Act) -> None:
    act.card("?", -88, width=54)
    for place, code in enumerate(act.cards):
        drawn, fits = act.part(0.05 + 0.27 * place, 0.3 + 0.27 * place), code != "?"
        x, y = lerp(-88, 26 * place - 14 + 12 * fits, drawn), -8 * sin(pi * drawn)
        shown = code if drawn > 0.6 else "?"
        act.card(shown, x, y, (12 * place - 12) * drawn, 9 * drawn, 54 + 8 * (shown != "?"))


def _to_the_end(act: Act) -> None:
    for place, animal in enumerate((Animal.FROG, Animal.PANDA, Animal.FOX)):
        x, y = ((-4, -12), (-86, 4), (78, 10))[place]
        out, is_last = act.part(0.1 + 0.28 * place, 0.36 + 0.28 * place), place == 2
        mood = Mood.CALM if out < 0.5 else Mood.BEATEN if is_last else Mood.HAPPY
        act.face(animal, mood, x, y - 8 * sin(pi * out) * (not is_last))
        gone = 0 if is_last else out
        act.card(("r3", "b8", "y6")[place], x + 24, y + 22 - 44 * gone, 12, 2 - 2 * gone, 28)
        if not is_last:
            act.put(moments.medal(act.paint, place + 1, 40), x + 24, y + 28, 2 * out - 1)


def _partners(act: Act) -> None:
    laid, cheer = act.part(0.15, 0.45), act.part(0.5, 1)
    for side, animal in ((-1, Animal.BEAR), (1, Animal.HARE)):
        hop = 10 * abs(sin(3 * pi * cheer))
        act.face(animal, Mood.HAPPY if cheer else Mood.CALM, 70 * side - 4, 8 - hop, 78)
    act.card("b1", lerp(-48, -4, laid), lerp(24, 4, laid), -16 * (1 - laid), width=46)


@picture
def _dial(paint: Painter, steps: int) -> Surface:
    """With so many twentieths of the time left."""
    sketch = Sketch(paint, (92, 92), 92, (0x5A, 0x62, 0x96))
    sketch.disc((0, 0), 0.48, ring=0.11)
    sketch.colour = GOLD if steps > 8 else ALARM
    turns = (2 * pi * each / 60 for each in range(3 * steps + 1))
    sketch.line([(0.425 * sin(each), -0.425 * cos(each)) for each in turns], 0.11)
    sketch.colour, turn = PAPER, 2 * pi * steps / 20
    sketch.line([(0, 0), (0.27 * sin(turn), -0.27 * cos(turn))], 0.07)
    sketch.disc((0, 0), 0.07)
    return sketch.finish()


def _clock(act: Act) -> None:
    """The card is played just in time."""
    laid = act.part(0.7, 0.9)
    act.put(_dial(act.paint, ceil(20 - 13 * progress(act.moment, 0, 0.8))), -46)
    act.card("r9", 46, 0, -8, width=54)
    act.card("r2", lerp(96, 58, laid), lerp(16, 2, laid), lerp(24, 8, laid), 3 * laid, 54)


ACTS: Mapping[str, Callable[[Act], None]] = {  # by the topic of a switch
    "stacking": _stack,
    "several": _several,
    "jump_in": _jump,
    "seven_zero": _swap,
    "deflect": _send_back,
    "finish": _no_wild,
    "draw_until_playable": _draw_until,
    "scoring": _to_the_end,
    "teams": _partners,
    "clock": _clock,
}
