"""One card on the table: where it is going, and its picture on the way."""

from functools import partial
from math import cos, inf, pi, sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.rules import Card, Colour
from game.ui.kit.drawing import Canvas, Painter, Rgb, ease_out, lerp, picture, progress
from game.ui.kit.drawing.painter import URGENT

from . import art
from .layout import CARD, Pose

FLIP = 170
_GLIDE = 170
_SHAKE = 380
_STEP = 12  # of a card's width in flight
_SLIGHT_TURN = 4  # degrees
_IN_FLIGHT = 0.3  # milliseconds of even a busy frame, for turning cards that fly


class _Look(NamedTuple):
    card: Card | None
    width: float
    angle: float
    tall: float
    is_final: bool  # at the size and angle at which it will lie, and so worth drawing smoothly
    named: Colour | None
    is_dim: bool

    @property
    def drawn_at(self) -> float:
        """A width. In flight a card is scaled from one of two."""
        return self.width if self.is_final else CARD if self.tall == art.TALL else 64

    def is_like(self, other: "_Look") -> bool:
        """Whether nobody would notice the one standing in for the other."""
        is_near = abs(self.width - other.width) <= _STEP
        shows = self.card, self.named, self.tall
        return is_near and shows == (other.card, other.named, other.tall)


class Sprite:
    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        self.card = card  # None shows the back
        self.target = pose
        self.appears_at = -inf
        self.flips_at = -inf  # until then it shows its back
        self.shaken_at = -inf
        self.named: Colour | None = None  # a wild takes this on, ...
        self.named_at = -inf  # ... as it turns over once more
        self.slams = False  # it rises towards the eye, and comes down hard
        self.hidden_until = -inf  # it travels inside a pack
        self.dim = False
        self.aura: Rgb | None = None
        self._source = pose
        self._start, self._duration, self._arc = -inf, 0.0, 0.0
        self._in_flight = False
        self._edition = 0  # of the painter
        self._images: dict[_Look, Surface] = {}  # the last that it has shown

    @property
    def lands_at(self) -> float:
        return self._start + self._duration if self._in_flight else -inf

    @property
    def rests_at(self) -> float:
        turned = max(self.flips_at, self.named_at) + FLIP
        shown = max(self.appears_at, self.hidden_until)
        return max(self._start + self._duration, turned, shown, self.shaken_at + _SHAKE)

    def fly(self, to: Pose, now: float, start: float, duration: float, arc: float = 0) -> None:
        self._source, self.target = self.pose(now), to
        self._start, self._duration, self._arc = start, duration, arc
        self._in_flight = True

    def aim(self, to: Pose, now: float, start: float, *, at_once: bool) -> None:
        """Change where it is to lie. A flight goes on, to the new place."""
        if to != self.target and now >= self.lands_at:
            self.fly(to, now, start - 8, 0 if at_once else _GLIDE)
            self._in_flight = False
        self.target = to

    def put(self, pose: Pose) -> None:
        self.target, self._start, self._duration = pose, -inf, 0

    def pose(self, now: float) -> Pose:
        if now >= self._start + self._duration:
            return self.target
        flown = progress(now, self._start, self._duration)
        share = ease_out(flown)
        source, to = self._source, self.target
        x = lerp(source.x, to.x, share)
        y = lerp(source.y, to.y, share) - self._arc * sin(pi * share)
        if not self._in_flight and source.width == to.width:
            # A whole hand glides at once, so each card takes its new angle only when it is there.
            is_slight = abs(source.angle - to.angle) <= _SLIGHT_TURN
            return Pose(x, y, to.width, (source if is_slight else to).angle, to.tall)
        # In coarse steps, so that most frames can use the picture of the one before.
        height = 56 * sin(pi * flown**2) * self.slams
        width = _STEP * round((lerp(source.width, to.width, share) + height) / _STEP)
        angle = 5 * round(lerp(source.angle, to.angle, share) / 5)
        return Pose(x, y, max(_STEP, width), angle, to.tall)

    def draw(self, canvas: Canvas, now: float) -> None:
        if now < self.appears_at or now < self.hidden_until:
            return
        pose, paint = self.pose(now), canvas.paint
        turned = progress(now, self.flips_at, FLIP * (not paint.theme.still))
        card = self.card if turned >= 0.5 else None
        is_gliding = not self._in_flight and self._source.width == self.target.width
        is_final, named = is_gliding or pose[2:] == self.target[2:], None
        if self.named and turned == 1:
            turned = progress(now, self.named_at, FLIP * (not paint.theme.still))
            named = self.named if turned >= 0.5 else None
        is_final &= turned in (0, 1)
        look = _Look(card, pose.width, pose.angle, pose.tall, is_final, named, self.dim)
        image, x = self._image_for(look, paint), pose.x
        if 0 < turned < 1:
            narrow = max(2, round(image.width * abs(cos(pi * turned))))
            image = pygame.transform.scale(image, (narrow, image.height))
        elif self.aura and is_final:
            aura = partial(art.aura, paint, pose.width, pose.tall, pose.angle, self.aura)
            paint.if_there_is_time(lambda: canvas.put(aura(), pose[:2]), URGENT)
        if now < self.shaken_at + _SHAKE and not paint.theme.still:
            shaken = progress(now, self.shaken_at, _SHAKE)
            x += 12 * sin(shaken * 5 * pi) * (1 - shaken)
        canvas.put(image, (x, pose.y))

    def _image_for(self, look: _Look, paint: Painter) -> Surface:
        """Turning a card is costly, so that may follow a frame or two later."""
        if self._edition != paint.edition:
            self._edition, self._images = paint.edition, {}
        if look in self._images:
            return self._images[look]
        extra = 0 if look.is_final else _IN_FLIGHT
        if paint.if_there_is_time(lambda: self._make(look, paint), extra):
            return self._images[look]
        for old, image in self._images.items():
            if old.is_like(look):
                return image
        look = look._replace(is_final=False)
        if not paint.if_there_is_time(lambda: _upright(paint, look), URGENT):
            look = look._replace(card=None)
        return self._images.get(look) or self._make(look, paint)

    def _make(self, look: _Look, paint: Painter) -> Surface:
        """It keeps its own face, dim and bright: a face is seldom wanted at that angle again."""
        bright = look._replace(is_dim=False)
        if look.card is None:
            image = _back(paint, bright)
        else:
            turn = partial(_turned_to, paint, bright)
            image = self._images.get(bright) or paint.make((_turned_to, (bright,)), turn)
        shown = art.dimmed(image) if look.is_dim else image
        self._images = {look: shown, bright: image}
        return shown


def _upright(paint: Painter, look: _Look) -> Surface:
    if look.card is None:
        return art.back(paint, look.drawn_at, look.tall)
    if look.named:
        return art.named(paint, look.card, look.named, look.drawn_at)
    return art.face(paint, look.card, look.drawn_at, look.tall)


def _turned_to(paint: Painter, look: _Look) -> Surface:
    image, width = _upright(paint, look), look.drawn_at
    if look.is_final:
        return turned(image, look.angle)
    # Rough edges do not show in flight, and cost a fifth of smooth ones.
    if look.width != width:
        shrinks = look.width < width * 0.7
        image = (pygame.transform.smoothscale_by if shrinks else pygame.transform.scale_by)(
            image, look.width / width
        )
    return pygame.transform.rotate(image, -look.angle)


_back = picture(_turned_to)


def turned(image: Surface, angle: float) -> Surface:
    return pygame.transform.rotozoom(image, -angle, 1) if angle else image
