"""The finale's picture: the animals on their blocks, and the awards beneath them."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import ceil

from pygame import FRect, Surface

from game.animals import Animal
from game.room.screen import Award
from game.seats.line_up import LineUp, likeness
from game.seats.totals import Scorecard
from game.ui.kit.drawing import GOLD, INK, PAPER, Canvas, Painter, Rgb, mix, picture
from game.ui.kit.drawing.motion import ease_out, progress
from game.ui.kit.drawing.painter import PAGE, Steps
from game.ui.kit.drawing.shapes import rounded, stamp
from game.ui.kit.pages import Part
from game.ui.table import moments
from game.ui.table.characters import figure as layers
from game.ui.table.characters.figure import ABOVE, LAP, Figure
from game.ui.table.characters.moods import AHEAD, Mood
from game.ui.table.faces import portrait
from game.ui.table.figures import bounce, slump
from game.ui.table.scenery.light import glow
from game.ui.table.scenery.stage import lamplit
from game.words import Text
from game.words.common import POINTS

CHEER = 5200
_METALS: dict[int, Rgb] = {1: GOLD, 2: (216, 220, 234), 3: (226, 160, 92)}
_PLAIN: Rgb = (150, 158, 204)
_AN_ANIMAL = 50  # they rise one after the other
_RISE = 450
_FIRST_AWARD, _AN_AWARD, _FADE = 1000, 220, 200
_WIDEST, _GAP = 250, 14


def beaten_people(line_up: LineUp, winners: Sequence[int]) -> list[int]:
    """Everybody, if only bots have won. Then nothing celebrates."""
    return line_up.people if winners and not set(line_up.people) & set(winners) else []


@picture
def hall(paint: Painter) -> Steps:
    """The scenery without its table."""
    wall = yield from lamplit(paint, (paint.size[1] - PAGE[1]) / 2 + 610)
    if not paint.theme.is_plain:
        yield None
        light = glow(paint, (640, 760), (255, 214, 140), 110)
        stamp(wall, light, (wall.width / 2, wall.height / 2 - paint.px(150)))
    return wall


def draw_animal(canvas: Canvas, animal: Animal, figure: Figure, mood: Mood, cheer: float) -> Figure:
    """While `cheer` goes from 0 to 1 a winner bounces, and a loser slumps. Returns its head."""
    head, paint = figure, canvas.paint
    if mood in (Mood.HAPPY, Mood.SMUG):
        figure = Figure(*figure.at(0, bounce(cheer)[1] * (mood is Mood.HAPPY)), figure.scale)
        head = Figure(*figure.at(0, bounce(cheer)[1] / 2), figure.scale)
    elif mood is Mood.BEATEN:
        head = Figure(*figure.at(*slump(cheer)), figure.scale)
    canvas.put(*layers.bust(paint, animal, figure))
    canvas.put(*layers.face(paint, animal, head, mood))
    canvas.put(*layers.eyes(paint, animal, head, mood, AHEAD))
    canvas.put(*layers.paws(paint, animal, figure))
    return head


@picture
def _block(paint: Painter, width: float, height: float, colour: Rgb) -> Surface:
    """Round at the top, and in shadow at the foot."""
    wide, high, shade = paint.px(width), paint.px(height), paint.px(30)
    block = rounded(paint, wide, high + shade, paint.px(18), colour).subsurface(0, 0, wide, high)
    for row in range(0 if paint.theme.is_plain else shade):
        block.fill(mix(colour, INK, 0.2 * row / shade), (0, high - shade + row, wide, 1))
    return block.copy()


@dataclass(eq=False)
class Podium(Part):
    """The winners in the middle. Partners share a block, and a tie has blocks of one height."""

    card: Scorecard
    age: Callable[[], float]

    def draw(self, canvas: Canvas) -> None:
        card, rect, row = self.card, self.rect, deque[tuple[int, ...]]()
        for rank, side in enumerate(card.sides):
            (row.appendleft if rank in (1, 4, 6, 8) else row.append)(side)
        shares = {side: len(side) * (1.4 if side[0] in card.winners else 1) for side in row}
        unit = (rect.width - _GAP * (len(row) - 1)) / sum(shares.values())
        widths = {side: round(min(_WIDEST * len(side), unit * shares[side])) for side in row}
        whole = rect.move_to(width=sum(widths.values()) + _GAP * (len(row) - 1))
        whole.centerx = rect.centerx
        if card.winners == card.sides[0] and len(row) > 2:  # under the lamp, if there is room
            before = takewhile(lambda side: side != card.winners, row)
            middle = sum(widths[side] + _GAP for side in before) + widths[card.winners] / 2
            whole.left = rect.centerx - middle
        left = whole.clamp(rect).left
        for side in row:
            height = self._height(side)
            self._draw_side(canvas, side, FRect(left, rect.bottom - height, widths[side], height))
            left += widths[side] + _GAP

    def _height(self, side: tuple[int, ...]) -> int:
        place = self.card.place(side) if self.card.winners else 3
        return round(92 + self.rect.height * {1: 0.21, 2: 0.11, 3: 0.05}.get(place, 0))

    def _mood(self, side: tuple[int, ...]) -> Mood:
        card = self.card
        if side[0] in card.winners:
            return Mood.HAPPY
        is_last = bool(card.winners) and card.place(side) == len(card.sides)
        return Mood.BEATEN if is_last or side[0] in self._beaten else Mood.CALM

    @property
    def _beaten(self) -> list[int]:
        return beaten_people(self.card.line_up, self.card.winners)

    def _draw_side(self, canvas: Canvas, side: tuple[int, ...], block: FRect) -> None:
        card, seats, age, still = self.card, self.card.line_up.seats, self.age(), canvas.theme.still
        has_won, width = side[0] in card.winners, block.width / len(side)
        headroom = (block.top - self.rect.top) / (ABOVE + LAP)
        scale = round(min(1 if has_won else 0.84, width / 240, headroom), 2)
        order = [seat for each in card.sides for seat in each]
        spots = [block.move_to(width=width, left=block.left + width * i) for i in range(len(side))]
        cheer = 1 if still else progress(age, 0, CHEER / 2)
        for seat, spot in zip(side, spots, strict=True):
            comes_at = _AN_ANIMAL * (order.index(seat) + 0.5)
            sunk = 0 if still else 60 * (1 - ease_out(progress(age, comes_at, _RISE)))
            figure = Figure(spot.centerx, block.top - (LAP + 2) * scale + sunk, scale)
            head = draw_animal(canvas, likeness(seats, seat), figure, self._mood(side), cheer)
            if has_won:
                moments.draw_crown(canvas, head, cheer * 5)
            elif seat in self._beaten:
                moments.rain(figure)(canvas, 0.15 + 0.7 * cheer)
        place = card.place(side) if card.winners else 0
        colour = _METALS.get(place, _PLAIN)
        canvas.put(_block(canvas.paint, block.width, block.height, colour), block.center)
        for seat, spot in zip(side, spots, strict=True):
            room = FRect(spot.left + 5, spot.top + 6, spot.width - 10, 46)
            canvas.write(seats[seat].label, room, 32 if width > 200 else 22, INK, "Black", "centre")
        room = FRect(block.left + 5, block.top + 50, block.width - 10, 32)
        points = POINTS(count=card.totals[side[0]])
        canvas.write(points, room, 22 if block.width > 200 else 18, INK, "Bold", "centre")
        if place and (spare := block.height - 88) > 36:
            at, size = (block.centerx, block.bottom - spare / 2 - 4), min(76, round(spare * 0.8))
            canvas.text(str(place), at, size, mix(colour, INK, 0.8), "Black", "centre")


@dataclass(eq=False)
class AwardCards(Part):
    """One after the other, in at most two rows."""

    awards: Sequence[Award]
    line_up: LineUp
    age: Callable[[], float]

    def content_height(self, paint: Painter, width: float) -> float:
        """It is known before the awards are, so that the podium stays where it is."""
        people = len(self.line_up.people)
        return 116 if people <= 4 else 128 if people == 5 else 256

    def draw(self, canvas: Canvas) -> None:
        rows, rect = ceil(len(self.awards) / 5) or 1, self.rect
        across = ceil(len(self.awards) / rows) or 1
        width, height = min(480, (rect.width + 12) / across), (rect.height + 8) / rows
        for number, award in enumerate(self.awards):
            row, column = divmod(number, across)
            in_row = min(across, len(self.awards) - row * across)
            left = rect.centerx + width * (column - in_row / 2) + 6
            card = FRect(left, rect.top + height * row, width - 12, height - 8)
            shown = progress(self.age(), _FIRST_AWARD + _AN_AWARD * number, _FADE)
            if canvas.theme.still:
                shown = self.age() >= _AN_ANIMAL * (number + 0.5)
            if shown:
                self._draw_card(canvas, award, card.move(0, 16 * (1 - ease_out(shown))))

    def _draw_card(self, canvas: Canvas, award: Award, card: FRect) -> None:
        seats, is_narrow = self.line_up.seats, card.width < 330
        size, reason = 44 if is_narrow else 76, self._reason(award)
        face = portrait(canvas.paint, award.seat, size, likeness(seats, award.seat), Mood.HAPPY)
        canvas.box(card, canvas.theme.panel, 20, canvas.theme.edge, 2)
        title = FRect(card.left + size + 24, card.top + 6, card.width - size - 34, 36)
        below = FRect(title.left, title.bottom, title.width, card.bottom - title.bottom - 6)
        if is_narrow:
            title.height = 44
            below = FRect(card.left + 14, title.bottom, card.width - 24, card.height - 54)
        canvas.put(face, (card.left + 12 + size / 2, title.centery if is_narrow else card.centery))
        canvas.write(award.title, title, 21 if is_narrow else 24, GOLD, "Black")
        canvas.write(reason, below, 18 if is_narrow else 19, PAPER)

    def _reason(self, award: Award) -> Text:
        return award.reason(self.line_up.cast(self.line_up.alone))
