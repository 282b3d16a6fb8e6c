"""A face that a person pulls. Each has a colour, a motion and props of its own."""

from collections.abc import Callable, Iterator
from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.animals import Animal, Reaction
from game.ui.kit.drawing import GOLD, PAPER, Canvas, Painter, Point, Rgb, ease_out, fade, picture
from game.words.play.reactions import HA

from .characters import figure as layers
from .characters import svg
from .characters.figure import Figure
from .characters.heads import HEADS, INK
from .characters.moods import AHEAD, DROP, STAR, Mood
from .effects import badge
from .faces import DISC, head_art
from .stations import BAR

LASTS = 2000
_LARGER, _SMALLEST = 1.2, 0.6  # than the head at rest, and at any table
_CHIN = 80
_HELD = 0.42  # the moment that reduced motion shows throughout
_WATER: Rgb = (70, 150, 255)
_SPARKLE = svg.shape("M0 -19Q3 -3 19 0Q3 3 0 19Q-3 3 -19 0Q-3 -3 0 -19Z", "#fff")
_SWEAT = svg.moved(svg.shape("M0 -17Q15 6 0 12Q-15 6 0 -17Z", "#1F5FC4"), scale=1.15) + DROP


@picture
def _prop(paint: Painter, art: str, scale: float) -> Surface:
    return svg.render(art, FRect(-22, -22, 44, 44), scale * paint.scale)


@picture
def _sunglasses(paint: Painter, animal: Animal, scale: float) -> Surface:
    x, size = HEADS[animal].eye[0], HEADS[animal].eye_size + 13
    lens = svg.shape(f"M{-size} -18H{size}Q{size} {size} 0 {size}T{-size} -18Z", INK, 5)
    lens += svg.stroke("M-13 8L1 -10M1 10L8 1", "#fff", 4, 0.8)
    art = svg.moved(lens, x) + svg.moved(lens, -x) + svg.stroke("M-86 -16H86", INK, 8)
    return svg.render(svg.moved(art, turn=-6), FRect(-100, -48, 200, 96), scale * paint.scale)


def _laughter(canvas: Canvas, _: Animal, head: Figure, share: float) -> None:
    image = badge(canvas.paint, canvas.paint.say(HA), round(34 * head.scale), PAPER)
    half = image.width / canvas.paint.scale / 2
    for side, late in ((-1, 0), (1, 0.5)):
        risen = (share * 3 + late) % 1
        x, y = head.at(side * (98 + 24 * risen), 30 - 130 * risen)
        x = min(max(x, half), canvas.paint.size[0] - half)
        canvas.put(image, (x, y), alpha=fade(risen, 0.1, 0.2))


def _cool(canvas: Canvas, animal: Animal, head: Figure, share: float) -> None:
    y = HEADS[animal].eye[1] - 110 * (1 - ease_out(min(1, share * 4)))
    canvas.put(_sunglasses(canvas.paint, animal, head.scale), head.at(0, y))
    for index, at in enumerate(((104, -66), (-112, -30), (118, 22))):
        sparkle = _prop(canvas.paint, _SPARKLE, head.scale * 1.5)
        canvas.put(sparkle, head.at(*at), alpha=min(1, 1.4 * abs(sin(share * 9 + index))))


def _spray(canvas: Canvas, _: Animal, head: Figure, share: float) -> None:
    for index, angle in enumerate((-80, -52, -24, 24, 52, 80)):
        flown = (share * 4 + index * 0.37) % 1
        x, y = Vector2(0, -84 - 60 * flown).rotate(angle)
        drop = _prop(canvas.paint, _SWEAT, head.scale * 1.5)
        canvas.put(drop, head.at(x, y + 40 * flown**2), alpha=fade(flown, 0.1, 0.2))


def _stars(canvas: Canvas, _: Animal, head: Figure, share: float) -> None:
    for index in range(6):
        x, y = Vector2(1, 0).rotate(60 * index + 700 * share)
        star = _prop(canvas.paint, STAR, head.scale * (1.7 if y > 0 else 1.1))
        canvas.put(star, head.at(120 * x, -84 + 26 * y))


def _tears(canvas: Canvas, animal: Animal, head: Figure, share: float) -> None:
    x, y = HEADS[animal].eye
    for side in (-1, 1):
        for index in range(10):
            flown = (index + share * 24 % 1) / 10
            at = head.at(side * (x + 10 + 100 * flown), y + 20 - 150 * flown + 230 * flown**2)
            canvas.dot(at, 4 * round((4 + 3 * flown) * head.scale), _WATER)


class Act(NamedTuple):
    mood: Mood
    colour: Rgb  # of the disc behind the head, here and on a phone
    motion: Callable[[float], Point]
    props: Callable[[Canvas, Animal, Figure, float], None]


ACTS = {
    Reaction.LAUGH: Act(Mood.HAPPY, GOLD, lambda t: (0, -16 * abs(sin(t * 9 * pi))), _laughter),
    Reaction.GLOAT: Act(Mood.SMUG, (120, 224, 168), lambda t: (12 * sin(t * 4 * pi), 0), _cool),
    Reaction.SWEAT: Act(Mood.NERVOUS, (160, 214, 255), lambda t: (5 * sin(t * 44 * pi), 0), _spray),
    Reaction.REEL: Act(
        Mood.HIT, (255, 128, 116), lambda t: (20 * sin(t * 6 * pi), 10 * cos(t * 6 * pi)), _stars
    ),
    Reaction.CRY: Act(Mood.BEATEN, (198, 172, 255), lambda t: (0, 8 * (t * 6 % 1) - 8), _tears),
}


def enlarged(figure: Figure) -> Figure:
    """It grows from the chin, away from its cards, as far as the top bar lets it."""
    chin = figure.at(0, _CHIN)[1]
    scale = min(figure.scale * _LARGER, (chin - BAR) / (_CHIN + DISC))
    scale = round(max(_SMALLEST, figure.scale, scale), 2)
    return Figure(figure.x, chin - _CHIN * scale, scale)


def draw_reaction(
    canvas: Canvas, animal: Animal, figure: Figure, reaction: Reaction, share: float
) -> None:
    act, rest, is_still = ACTS[reaction], enlarged(figure), canvas.theme.still
    share = _HELD if is_still else share
    head = rest if is_still else Figure(*rest.at(*act.motion(share)), rest.scale)
    canvas.dot(rest.at(0, -14), round(2 * DISC * rest.scale), act.colour)
    canvas.put(*layers.face(canvas.paint, animal, head, act.mood))
    canvas.put(*layers.eyes(canvas.paint, animal, head, act.mood, AHEAD))
    act.props(canvas, animal, head, share)


def token_art(animal: Animal, reaction: Reaction) -> str:
    """What stands for it on a button."""
    act = ACTS[reaction]
    disc = svg.disc(0, 0, DISC - 1, "#{:02X}{:02X}{:02X}".format(*act.colour))
    return disc + head_art(animal, act.mood)


@picture
def token(paint: Painter, animal: Animal, reaction: Reaction, size: float) -> Surface:
    frame = FRect(-DISC, -DISC, 2 * DISC, 2 * DISC)
    return svg.render(token_art(animal, reaction), frame, paint.px(size) / frame.width)


def warm_up(paint: Painter, animal: Animal, figure: Figure) -> Iterator[None]:
    for reaction in Reaction:
        draw = partial(draw_reaction, Canvas(paint), animal, figure, reaction, _HELD)
        yield from paint.gradually(draw)
