"""The title's hand of big cards. The one with the focus lifts, and its animals cheer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import pi, sin
from typing import NamedTuple

from pygame import FRect, Surface, transform

from game.animals import Animal
from game.rules import Card, Colour
from game.rules.notation import parse_cards
from game.ui.kit.drawing import Canvas, Painter, blank, ease_out, halo, lerp, picture, progress
from game.ui.kit.drawing.theme import BLACK, GOLD, INK, PAPER, Point, mix
from game.ui.kit.pages import Part, Tile
from game.ui.table import art
from game.ui.table.characters import figure as layers
from game.ui.table.characters.figure import Figure
from game.ui.table.characters.moods import AHEAD, BLINK, Gaze, Mood
from game.ui.table.faces import portrait
from game.ui.table.sprite import turned
from game.words import Text

_WIDTH, _HEIGHT, _CORNER = 330, 440, 34
_MARGIN = 36  # for the shadow
_MIDDLE = 800, 532
_LIFT, _FALL = 34, 520  # how far the focus lifts a card, and from how far below it is dealt
_LIFTING, _DEALING, _CHEERING, _LOOKING = 170, 380, 720, 2600  # milliseconds
_GLANCES: tuple[Gaze, ...] = (AHEAD, (1, 0), AHEAD, (0, 1), AHEAD, (-1, 0))


class Pose(NamedTuple):
    """Of the animals on a card."""

    cheers: bool = False
    hop: float = 0
    gaze: Gaze | None = AHEAD


class Design(NamedTuple):
    colour: Colour
    artist: Callable[[Canvas, Pose], None]  # draws round the middle of the card


@dataclass(eq=False)
class BigCard(Tile):
    """Its `Hand` places and draws it."""

    _: KW_ONLY
    design: Design
    badge: Text = ""
    foot: Part | None = None  # lies across its lower edge, and keeps it upright

    def draw(self, canvas: Canvas) -> None:
        pass

    @property
    def face(self) -> "_Face":
        return _Face(self.design, self.label, self.detail, self.badge)


class _Face(NamedTuple):
    design: Design
    title: Text
    detail: Text
    badge: Text


class Hand(Part):
    """It outlives its cards, which are made anew with their page, and knows how they move."""

    def __init__(self) -> None:
        super().__init__()
        self.cards: Sequence[BigCard] = ()
        self.now = 0.0
        self._dealt: dict[Design, float] | None = {}  # when each came; None once all have
        self._lifted: Design | None = None
        self._lifted_at = -1e9
        self._lifts_then: dict[Design, float] = {}
        self._pose = Pose()  # as last drawn

    def place(self, paint: Painter, rect: FRect) -> None:
        self.rect = rect
        for card in self.cards:
            (x, y), _ = self._at_rest(card)
            card.place(paint, FRect(0, 0, _WIDTH, _HEIGHT + _LIFT).move_to(center=(x, y - 17)))
            if card.foot:
                card.rect.height -= 54
                card.foot.place(paint, FRect(x - 180, card.rect.bottom + 4, 360, 58))

    def walk(self) -> Iterator[Part]:
        yield self
        for card in self.cards:
            yield from filter(None, (card, card.foot))

    def _at_rest(self, card: BigCard) -> tuple[Point, int]:
        """Its middle and its angle."""
        out = self.cards.index(card) - (len(self.cards) - 1) / 2
        pitch, bend = (384, 6) if len(self.cards) < 4 else (356, 4)
        return (_MIDDLE[0] + pitch * out, _MIDDLE[1] + 2.5 * bend * out**2), round(bend * out)

    def _angle(self, card: BigCard, lift: float) -> int:
        """In steps, since each is a picture."""
        return 2 * round(self._at_rest(card)[1] * (1 - lift) / 2)

    def deal(self, paint: Painter, clock: Callable[[], float]) -> Iterator[None]:
        """A chore: each card comes up from below as soon as its picture is made."""
        for card, angle in [(each, self._angle(each, 0)) for each in self.cards]:
            yield from paint.gradually(partial(_tilted, paint, card.face, angle))
            if self._dealt is not None:
                self._dealt[card.design] = clock()
            yield

    def skip_the_deal(self) -> None:
        self._dealt = None

    def update(self, now: float, focused: Part, *, is_still: bool) -> bool:
        """Returns whether anything is moving."""
        lifted = next((each.design for each in self.cards if focused in (each, each.foot)), None)
        if lifted != self._lifted:
            self._lifts_then = {each.design: self._lift(each.design) for each in self.cards}
            self._lifted, self._lifted_at = lifted, now
        self.now = now
        if is_still:
            return False
        dealt = max((self._dealt or {}).values(), default=-1e9)
        return now < max(self._lifted_at + _CHEERING, dealt + _DEALING)

    def _lift(self, design: Design) -> float:
        share = ease_out(progress(self.now, self._lifted_at, _LIFTING))
        return lerp(self._lifts_then.get(design, 0), design == self._lifted, share)

    def _lifted_pose(self) -> Pose:
        if (since := self.now - self._lifted_at) < _CHEERING:
            return Pose(True, 12 * abs(sin(2 * pi * since / _CHEERING)))
        turn, into = divmod(since, _LOOKING)
        return Pose(gaze=None if into < BLINK else _GLANCES[int(turn) % len(_GLANCES)])

    def blinks(self) -> bool:
        """Whether the eyes on the lifted card are no longer as they were drawn."""
        return self._lifted is not None and self._lifted_pose() != self._pose

    def draw(self, canvas: Canvas) -> None:
        self._pose = self._lifted_pose()
        for card in sorted(
            self.cards, key=lambda each: (each.design == self._lifted, -each.rect.x)
        ):
            if self._dealt is None or card.design in self._dealt:
                self._draw_card(canvas, card)

    def _draw_card(self, canvas: Canvas, card: BigCard) -> None:
        paint, is_lifted, is_still = canvas.paint, card.design == self._lifted, canvas.theme.still
        (x, y), _ = self._at_rest(card)
        lift = 1 if card.foot else is_lifted if is_still else self._lift(card.design)
        below = 0.0
        if self._dealt and not is_still:
            below = _FALL * (1 - ease_out(progress(self.now, self._dealt[card.design], _DEALING)))
        y += below - _LIFT * lift
        if (angle := self._angle(card, lift)) or below:
            tilt = _tilted if angle == self._angle(card, 0) else _tilting
            canvas.put(tilt(paint, card.face, angle), (x, y))
            return
        left, top = canvas.origin
        canvas.origin = left + x, top + y
        if card.has_focus:
            ring = FRect(0, 0, _WIDTH + 26, _HEIGHT + 26).move_to(center=(0, 0))
            canvas.put(halo(paint, ring.size, _CORNER, 28, GOLD, 120), (0, 0))
            canvas.box(ring, INK, _CORNER + 13, GOLD, 6)
        else:
            _draw_shadow(canvas)
        _draw_face(canvas, card.face, self._pose if is_lifted and not is_still else Pose())
        canvas.origin = left, top


def _draw_shadow(canvas: Canvas) -> None:
    canvas.put(halo(canvas.paint, (_WIDTH, _HEIGHT), _CORNER, 18, BLACK, 170), (0, 9))


def _draw_face(canvas: Canvas, face: _Face, pose: Pose) -> None:
    paint, colour = canvas.paint, face.design.colour
    fill, ink = art.PALETTE[colour], art.LETTERING[colour]
    canvas.box(FRect(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT), fill, _CORNER, PAPER, 10)
    canvas.put(_spotlight(paint, colour), (0, -58))
    canvas.put(art.shape(paint, colour, 26, ink), (-128, -183))
    face.design.artist(canvas, pose)
    if face.badge:
        canvas.pill(face.badge, (0, 62), 21, INK, PAPER, "Bold")
    canvas.write(face.title, FRect(-146, 96, 292, 54), 42, ink, "Black", "centre")
    canvas.write(face.detail, FRect(-146, 146, 292, 52), 21, ink, anchor="centre")


@picture
def _spotlight(paint: Painter, colour: Colour) -> Surface:
    return halo(paint, (210, 210), 105, 28, mix(art.PALETTE[colour], PAPER, 0.5), 130)


@picture
def _flat(paint: Painter, face: _Face) -> Surface:
    """At rest, as one picture that can be turned."""
    canvas, size = Canvas(paint), (_WIDTH + 2 * _MARGIN, _HEIGHT + 2 * _MARGIN)
    canvas.origin = size[0] / 2, size[1] / 2
    _draw_shadow(canvas)
    _draw_face(canvas, face, Pose())
    return _merged(canvas, size)


def _merged(canvas: Canvas, size: Point) -> Surface:
    surface = blank([canvas.paint.px(side) for side in size])
    surface.fblits([(image, (left, top)) for image, left, top, _ in canvas.items])
    return surface


@picture
def _tilted(paint: Painter, face: _Face, angle: int) -> Surface:
    flat = _flat(paint, face)
    with paint.slow_work():  # which may have to wait for the next frame
        return turned(flat, angle)


@picture
def _tilting(paint: Painter, face: _Face, angle: int) -> Surface:
    """Rough edges do not show in motion, and cost a fifth of smooth ones."""
    return transform.rotate(_flat(paint, face), -angle)


@picture
def _small_card(paint: Painter, card: Card | None, width: float, angle: float) -> Surface:
    return turned(art.face(paint, card, width) if card else art.back(paint, width), angle)


def _draw_fan(canvas: Canvas, cards: Sequence[Card | None], at: Point, width: float) -> None:
    for place, card in enumerate(cards):
        out = place - (len(cards) - 1) / 2
        spot = at[0] + 0.48 * width * out, at[1] + 0.05 * width * out**2
        canvas.put(_small_card(canvas.paint, card, width, 11 * out), spot)


def draw_animal(
    canvas: Canvas,
    animal: Animal,
    figure: Figure,
    mood: Mood,
    pose: Pose,
    cards: Sequence[Card | None] = (),
) -> None:
    """From its ears to its paws, which hold `cards`."""
    paint, mood = canvas.paint, Mood.HAPPY if pose.cheers else mood
    head = figure._replace(y=figure.y - pose.hop)
    canvas.put(*layers.bust(paint, animal, figure))
    canvas.put(*layers.face(paint, animal, head, mood))
    canvas.put(*layers.eyes(paint, animal, head, mood, pose.gaze))
    _draw_fan(canvas, cards, figure.at(0, 150 - pose.hop / 2), 66 * figure.scale)
    canvas.put(*layers.paws(paint, animal, figure))


_SITTER = Figure(0, -88, 0.79)


def _fox(canvas: Canvas, pose: Pose) -> None:
    draw_animal(canvas, Animal.FOX, _SITTER, Mood.SMUG, pose, [None] * 4)


def _owl(canvas: Canvas, pose: Pose) -> None:
    draw_animal(canvas, Animal.OWL, _SITTER, Mood.CALM, pose)


def _bear(canvas: Canvas, pose: Pose) -> None:
    draw_animal(canvas, Animal.BEAR, _SITTER, Mood.CALM, pose, parse_cards("r7 b2 gR"))


@picture
def _phone(paint: Painter, cards: str, angle: float) -> Surface:
    canvas = Canvas(paint)
    canvas.origin = 3, 3  # a clear margin keeps its turned edges smooth
    canvas.box(FRect(0, 0, 84, 140), (0x26, 0x30, 0x64), 15, INK, 5)
    canvas.box(FRect(30, 9, 24, 5), INK, 3)
    _draw_fan(canvas, parse_cards(cards), (42, 58), 33)
    canvas.box(FRect(16, 106, 52, 17), GOLD, 8)
    return turned(_merged(canvas, (90, 146)), angle)


_FRIENDS = (
    (-1, Animal.PANDA, 3, "r5 g2 W"),
    (1, Animal.MOUSE, 1, "g8 y1 b4"),
    (0, Animal.FROG, 2, "b3 y7 r+2"),
)


def _friends(canvas: Canvas, pose: Pose) -> None:
    for side, animal, seat, cards in _FRIENDS:
        mood = Mood.HAPPY if pose.cheers or not side else Mood.CALM
        gaze = pose.gaze if mood.has_open_eyes else AHEAD
        y = -140 + 28 * abs(side) - pose.hop
        canvas.put(portrait(canvas.paint, seat, 108, animal, mood, gaze), (92 * side, y))
        canvas.put(_phone(canvas.paint, cards, 9 * side), (94 * side, 2 + 18 * abs(side)))


GOING_ON, ALONE = Design("y", _bear), Design("b", _fox)
TOGETHER, CHALLENGES = Design("r", _friends), Design("g", _owl)
