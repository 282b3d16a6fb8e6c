"""One choice in the review: what the person saw, and what the owl says."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.animals import Animal
from game.bots.certain import Run, cards_of
from game.coach.appraisal import Choice
from game.rules import Action, Card, View
from game.seats.line_up import Seat, likeness
from game.ui.kit.drawing import Canvas, Painter, Sketch, picture
from game.ui.kit.drawing.motion import ease_in_out
from game.ui.kit.drawing.theme import ALARM, GOLD, INK, MINT, PAPER, Rgb
from game.ui.kit.pages import Column, Drawing, Label, Part, Row, space
from game.ui.shell import face
from game.ui.table import art
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import portrait
from game.ui.table.layout import Pose, grid
from game.words import Cast, Text
from game.words.alone import review as words
from game.words.common import CARDS, NUMBER, dotted
from game.words.names import COLOURS

_WIDEST, _NARROWEST = 116, 62  # a card in a row
_GAP = 10
_TILE = 116  # the width of a move that is no card
_WIDEST_CAPTION = 170
_CAPTION = 40  # the room beneath the cards
_NAMED_RIVALS = 3  # more have only a face and a count
_OWL = 104
_DISC = 9  # behind the owl: the palest of the seats' colours
_FLIGHT = 0.6  # the share of its time for which a card of a run is in the air
_MOST_NUMBERED = 9  # more lie in several rows
_LAID = 0.22  # how much shows of a card that has left the hand


class _Mark(NamedTuple):
    move: Action
    caption: Text
    colour: Rgb


def position(choice: Choice, seats: Sequence[Seat], cast: Cast, laid: Callable[[], float]) -> Part:
    """`laid` says how many cards of a certain win have gone onto the pile by now."""
    view, seat = choice.view, choice.played.seat
    marks = [_Mark(choice.played, cast.about(seat, words.PLAYED), GOLD)]
    if choice.is_mistake:
        marks = [_Mark(choice.best, words.BETTER, MINT), marks[0]._replace(colour=ALARM)]
    elif choice.played != choice.best:
        marks.insert(0, _Mark(choice.best, words.EXPERTS, MINT))
    pile = Drawing(lambda canvas, rect: _draw_pile(canvas, rect, view, choice.win, laid()))
    hand = _Hand(view, seats, marks, choice.win, laid, pile)
    parts = [
        _titled(words.ON_THE_PILE, pile, width=130),
        _titled(cast.about(seat, words.HAND), hand, grow=1),
    ]
    return Column([Row(parts, gap=20, grow=1), _rivals(view, seat, seats, cast)], gap=6, grow=1)


def _titled(title: Text, part: Part, *, width: float = 0, grow: float = 0) -> Part:
    part.grow = 1
    heading = Label(title, 18, None, anchor="centre", one_line=True, widest=width)
    return Column([heading, part], gap=6, width=width, grow=grow)


def _rivals(view: View, seat: int, seats: Sequence[Seat], cast: Cast) -> Part:
    parts: list[Part] = [Label(words.AFTER, 18, None)]
    for other in (each for each in view.round_from(seat) if each != seat):
        count = view.counts[other]
        said: Text = NUMBER(number=count)
        if view.seats - 1 <= _NAMED_RIVALS:
            said = dotted(cast.names[other], CARDS(count=count))
        label = Label(said, 18, GOLD if count <= 2 else PAPER, "Bold", one_line=True)
        parts.append(Row([face(seats, other, 36), label], gap=8))
    return Row([*parts, space()], gap=18, height=40)


def _card_width(rect: FRect, cards: int, tiles: int) -> int:
    tallest = (rect.height - _CAPTION - 12) / art.TALL
    return int(min(_WIDEST, tallest, (rect.width - tiles * (_TILE + _GAP)) / max(1, cards) - _GAP))


def _slots(rect: FRect, cards: int, tiles: int = 0) -> list[FRect]:
    """Places in a row in the middle of `rect`, with room for captions beneath."""
    width = _card_width(rect, cards, tiles)
    widths, slots = [width] * cards + [_TILE] * tiles, []
    left = rect.centerx - (sum(widths) + _GAP * (len(widths) - 1)) / 2
    for each in widths:
        slot = FRect(left, 0, each, width * art.TALL)
        slots.append(slot.move_to(centery=rect.centery - _CAPTION / 2))
        left += each + _GAP
    return slots


def _caption(canvas: Canvas, slot: FRect, text: Text, colour: Rgb, other: FRect) -> None:
    """Beneath `slot`, but on its own side of the line halfway to `other`."""
    width = min(_WIDEST_CAPTION, canvas.measure(text, 20, "Bold") + 4)
    room = FRect(0, slot.bottom + 8, width, _CAPTION).move_to(centerx=slot.centerx)
    halfway = (slot.centerx + other.centerx) / 2
    if slot.centerx < halfway:
        room.right = min(room.right, halfway - 6)
    elif slot.centerx > halfway:
        room.left = max(room.left, halfway + 6)
    canvas.write(text, room, 20, colour, "Bold", "centre")


def _draw_pile(canvas: Canvas, rect: FRect, view: View, win: Run, laid: float) -> None:
    [slot] = _slots(rect, 1)
    top, colour, owed = view.top, view.colour, 0 if view.choice else view.owed
    to_come = int(laid + 1 - _FLIGHT) if laid else 0
    for move in win if to_come else ():
        if move.card and not to_come:
            break
        top, colour, owed = move.card or top, move.colour, 0
        to_come -= bool(move.card)
    canvas.put(art.face(canvas.paint, top, slot.width), slot.center)
    named = COLOURS[colour] if colour and len(top.choices) > 1 else ""
    _caption(canvas, slot, dotted(named, f"+{owed}" if owed else ""), PAPER, slot)


@dataclass(eq=False)
class _Hand(Part):
    """A move is marked on its card. Other moves, and those of a large hand, lie beside the hand.

    With a certain win the cards lie in its order, and go onto the `pile` one by one.
    """

    view: View
    seats: Sequence[Seat]
    marks: Sequence[_Mark]
    win: Run
    laid: Callable[[], float]
    pile: Part

    def draw(self, canvas: Canvas) -> None:
        marks, rect, run = self.marks, self.rect, cards_of(self.win)
        hand = [*run, *(Counter(self.view.hands[marks[0].move.seat]) - Counter(run)).elements()]
        cards, tiles = hand, [mark.move for mark in marks if not mark.move.card]
        poses: list[Pose] = []
        if _card_width(rect, len(cards), len(tiles)) < _NARROWEST:
            cards = [mark.move.card for mark in marks if mark.move.card]
            room = len(marks) * (_TILE + _GAP)
            poses = grid(rect.move_to(width=rect.width - room - _GAP), len(hand), 70)
            rect = rect.move_to(width=room, right=rect.right)
        row: list[Card | Action] = [*cards, *tiles]
        slots = _slots(rect, len(cards), len(tiles))
        marked = [slots[row.index(mark.move.card or mark.move)] for mark in marks]
        for mark, slot, other in zip(marks, marked, reversed(marked), strict=True):
            around, radius = slot.inflate(10, 10), slot.width * 0.1 + 5
            canvas.box(around, canvas.theme.panel, radius, mark.colour, 5)
            _caption(canvas, slot, mark.caption, mark.colour, other)
        for thing, slot in zip(row, slots, strict=True):
            if isinstance(thing, Action):
                _draw_move(canvas, thing, self.view, self.seats, slot)
            elif poses:
                canvas.put(art.face(canvas.paint, thing, slot.width), slot.center)
        poses = poses or [Pose(*slot.center, slot.width) for slot in slots[: len(hand)]]
        self._draw_cards(canvas, hand, poses, len(run))

    def _draw_cards(
        self, canvas: Canvas, hand: Sequence[Card], poses: Sequence[Pose], moves: int
    ) -> None:
        """The cards after the first `moves` go along with the last of those, a Sweep."""
        laid, in_the_air = self.laid(), []
        for place, (card, pose) in enumerate(zip(hand, poses, strict=True)):
            face = art.face(canvas.paint, card, pose.width, pose.tall)
            flown = (laid - min(place, moves - 1)) / _FLIGHT if moves and laid else 0
            canvas.put(face, pose[:2], alpha=_LAID if flown > 0 else 1)
            if place < moves > 1 and len(hand) <= _MOST_NUMBERED:
                above = pose.x, pose.y - pose.width * pose.tall / 2
                canvas.pill(NUMBER(number=place + 1), above, 16, MINT)
            if 0 < flown < 1:
                to = _slots(self.pile.rect, 1)[0].center
                in_the_air.append((face, Vector2(pose[:2]).lerp(to, ease_in_out(flown))))
        for face, at in reversed(in_the_air):
            canvas.put(face, (at.x, at.y))


def _draw_move(
    canvas: Canvas, move: Action, view: View, seats: Sequence[Seat], slot: FRect
) -> None:
    paint, size = canvas.paint, round(min(slot.width * 0.66, slot.height * 0.5))
    canvas.box(slot, canvas.theme.raised, slot.width * 0.1)
    upper = (slot.centerx, slot.top + slot.height * 0.38)
    room = slot.inflate(-8, -8)
    lower = room.move_to(height=slot.height * 0.32, bottom=room.bottom)
    said: Text
    if move.colour:
        canvas.put(art.shape(paint, move.colour, size), upper)
        said, room = COLOURS[move.colour], lower
    elif move.target is not None:
        canvas.put(portrait(paint, move.target, size, likeness(seats, move.target)), upper)
        said, room = CARDS(count=view.counts[move.target]), lower
    else:
        said = words.VERBS[move.verb](count=view.owed)
    canvas.write(said, room, 20, PAPER, "Bold", "centre")


def coach(said: Sequence[Text], *, is_stern: bool) -> Part:
    def draw_owl(canvas: Canvas, rect: FRect) -> None:
        mood = Mood.CALM if is_stern else Mood.HAPPY
        canvas.put(portrait(canvas.paint, _DISC, _OWL, Animal.OWL, mood), rect.center)

    line = partial(Label, colour=INK, widest=370)
    lines = [line(said[0], 22, weight="Bold"), *(line(each, 19) for each in said[1:])]
    bubble = Column([space(), _Bubble(lines, gap=10, pad=(20, 18)), space()], gap=0, grow=1)
    return Row([Drawing(draw_owl, width=_OWL), bubble], gap=20, width=560)


@dataclass(eq=False)
class _Bubble(Column):
    def draw(self, canvas: Canvas) -> None:
        canvas.put(_tail(canvas.paint), (self.rect.left - 6, self.rect.centery))
        canvas.box(self.rect, PAPER, 22)


@picture
def _tail(paint: Painter) -> Surface:
    sketch = Sketch(paint, (28, 28), 14, PAPER)
    sketch.polygon([(-1, 0), (1, -1), (1, 1)])
    return sketch.finish()
