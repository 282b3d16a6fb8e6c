"""The count after a round: each seat has a lane, and what it is left with flies into a total."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, pi, sin
from typing import NamedTuple

from pygame import FRect, Surface, transform

from game.live.timing import DEAD
from game.room.screen import Scores, Screen
from game.rules import Card
from game.rules.scoring import KNOCKED_OUT_POINTS, leaders, ranked_sides, side_of
from game.seats.line_up import likeness
from game.ui.kit.drawing import ALARM, GOLD, INK, MINT, PAPER, Canvas, Painter, Point
from game.ui.kit.drawing.motion import ease_in_out, lerp, progress
from game.ui.kit.pages import Part
from game.ui.shell import team_of
from game.ui.table import art, moments
from game.ui.table.characters.figure import Figure
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import SEAT_COLOURS, portrait
from game.ui.table.layout import Pose, grid
from game.words import Text
from game.words.common import NUMBER
from game.words.names import team
from game.words.play import scores as words
from game.words.play.table import KNOCKED_OUT

_LONGEST, _PITCH = 2200, 170  # for all tokens to set off, and from one to the next
_TURN, _FLIGHT, _OVERTAKING = 160, 420, 380
_NAME, _NOTE, _FIGURES = 290, 104, 200  # widths, at the two ends of a lane


class Token(NamedTuple):
    """What is worth points: a card, a rival who finished later, or a knock-out."""

    seat: int
    place: int  # in its lane
    shows: Card | int | None
    points: int
    goes_to: tuple[int, ...]


def _tokens(stage: Scores) -> Iterator[Token]:
    view = stage.view
    assert view.winner is not None
    winners = side_of(view.rules, view.winner, view.seats)
    for seat in range(view.seats):
        side = side_of(view.rules, seat, view.seats)
        goes_to = winners if view.rules.scoring == "winner" else side
        if view.rules.scoring == "places":
            later = [each for each in view.ranking[view.ranking.index(seat) :] if each not in side]
            yield from (Token(seat, place, rival, 1, side) for place, rival in enumerate(later))
        elif seat in view.knocked_out and seat not in winners:
            yield Token(seat, 0, None, KNOCKED_OUT_POINTS, goes_to)
        elif seat not in winners:
            for place, card in enumerate(view.hands[seat]):
                yield Token(seat, place, card, card.points, goes_to)


class Count:
    """How far it has got. After the last round the totals stay secret."""

    def __init__(self, stage: Scores, screen: Screen, pace: float) -> None:
        card = screen.scorecard
        assert card and stage.view.winner is not None
        self.view, self.is_secret, self.tokens = stage.view, stage.is_last, list(_tokens(stage))
        self.winners = side_of(card.rules, stage.view.winner, len(card.totals))
        self._points = [0] * len(card.totals) if self.is_secret else card.results[-1].points
        self.before = [total - gain for total, gain in zip(card.totals, self._points, strict=True)]
        self.pitch = min(_PITCH * pace, _LONGEST / max(1, len(self.tokens)))
        self.landed, self.gains = 0, [0] * len(card.totals)
        self.age = self.time = 0.0  # a press makes the time leap ahead of the age
        self._moves = {seat: (float(row), row, 0.0) for row, seat in enumerate(self._order())}

    @property
    def totals(self) -> list[int]:
        return [total + gain for total, gain in zip(self.before, self.gains, strict=True)]

    @property
    def leading(self) -> tuple[int, ...]:
        """The side that is ahead alone, if one is."""
        ahead = leaders(self.view.rules, self.totals)
        is_alone = ahead == side_of(self.view.rules, ahead[0], self.view.seats)
        return ahead if is_alone and not self.is_secret else ()

    @property
    def is_done(self) -> bool:
        return self.landed == len(self.tokens)

    @property
    def is_at_rest(self) -> bool:
        return self.time > self.turns_at(len(self.tokens)) + _TURN + _FLIGHT + _OVERTAKING

    def mood(self, seat: int) -> Mood:
        if self.is_secret:
            return Mood.NERVOUS
        if seat in self.winners:
            return Mood.HAPPY
        has_a_medal = seat in self.view.left and seat not in self.view.knocked_out
        return Mood.CALM if has_a_medal else Mood.BEATEN

    def turns_at(self, number: int) -> float:
        return DEAD + self.pitch * number

    def advance(self, age: float, *, is_hurried: bool) -> None:
        self.age, self.time = age, age + is_hurried * 60_000
        while not self.is_done and self.time >= self.turns_at(self.landed) + _TURN + _FLIGHT:
            token = self.tokens[self.landed]
            self.landed += 1
            for seat in () if self.is_secret else token.goes_to:
                self.gains[seat] += token.points
        if self.is_done:  # the stored points stand
            self.gains = list(self._points)
        for row, seat in enumerate(self._order()):
            if row != self._moves[seat][1]:
                self._moves[seat] = self.row(seat), row, age

    def row(self, seat: int) -> float:
        start, end, since = self._moves[seat]
        return lerp(start, end, ease_in_out(progress(self.time, since, _OVERTAKING)))

    def _order(self) -> Sequence[int]:
        if self.is_secret:
            return range(self.view.seats)
        return [seat for side in ranked_sides(self.view.rules, self.totals) for seat in side]


@dataclass(eq=False)
class Lanes(Part):
    count: Count
    screen: Screen

    def place(self, paint: Painter, rect: FRect) -> None:
        view = self.count.view
        self.rect, self._pitch = rect, min(132, rect.height / view.seats)
        self._size = round(min(72, self._pitch - 16))
        self._is_placed = view.rules.scoring == "places"
        has_notes = view.rules.teams or any(seat.phone for seat in self.screen.line_up.seats)
        self._name = _NAME + (60 if has_notes and self._size <= 60 else 0)
        room = FRect(0, 0, rect.width - self._name - _FIGURES - 60, self._pitch - 18)
        self._poses = [self._hand(room, len(view.hands[seat])) for seat in range(view.seats)]

    @staticmethod
    def _hand(room: FRect, count: int) -> list[Pose]:
        """From the middle of the lane, where the name ends."""
        poses = grid(room, count, 76)
        left = poses[0].x - poses[0].width / 2 if poses else 0
        return [each._replace(x=each.x - left, y=each.y - room.centery) for each in poses]

    def _lane(self, seat: int) -> FRect:
        row = self.count.row(seat) - self.count.view.seats / 2
        top = self.rect.centery + self._pitch * row + 2
        return FRect(self.rect.left, top, self.rect.width, self._pitch - 4)

    def draw(self, canvas: Canvas) -> None:
        count, flying = self.count, list[tuple[Surface, Point]]()
        for seat in sorted(range(count.view.seats), key=count.row, reverse=True):
            lane = self._lane(seat)
            self._draw_lane(canvas, seat, lane)
            self._draw_figures(canvas, seat, lane)
            flying += self._draw_tokens(canvas, seat, lane)
        for image, at in flying:
            canvas.put(image, at)

    def _draw_lane(self, canvas: Canvas, seat: int, lane: FRect) -> None:
        count, theme, seats, size = self.count, canvas.theme, self.screen.line_up.seats, self._size
        leads, at = seat in count.leading, (lane.left + 10 + size / 2, lane.centery)
        canvas.box(lane, theme.panel, 18, GOLD if leads else theme.edge, 3 if leads else 1.5)
        canvas.put(portrait(canvas.paint, seat, size, likeness(seats, seat), count.mood(seat)), at)
        if leads:
            moments.draw_crown(canvas, Figure(at[0], at[1] - size * 0.08, size / 190))
        self._draw_name(canvas, seat, lane)

    def _draw_name(self, canvas: Canvas, seat: int, lane: FRect) -> None:
        """Its team, or that it is ready, goes beneath it, or beside it in a low lane."""
        seats, size = self.screen.line_up.seats, self._size
        side, is_ready = team_of(self.count.view.rules, seat, len(seats)), seat in self.screen.ready
        note = words.READY if is_ready else "" if side is None else team(side)
        room = FRect(lane.left + size + 22, lane.top + 2, self._name - size - 30, lane.height - 8)
        if note:
            spot = room.move_to(width=_NOTE, right=room.right)
            if size > 60:
                spot = room.move_to(height=26, centery=room.centery + 20)
                room = room.move_to(height=40, centery=room.centery - 14)
            else:
                room.width -= _NOTE + 6
            canvas.write(note, spot, 17, MINT if is_ready else canvas.theme.muted, "Bold")
        canvas.write(seats[seat].label, room, 26 if size > 60 else 22, PAPER, "Bold")

    def _draw_figures(self, canvas: Canvas, seat: int, lane: FRect) -> None:
        count, rules = self.count, self.count.view.rules
        total: Text = "?" if count.is_secret else NUMBER(number=count.totals[seat])
        size = 44 if self._size > 60 else 32
        canvas.text(total, (lane.right - 18, lane.centery), size, PAPER, "Black", "right", 98)
        if gain := count.gains[seat]:
            colour, at = GOLD if rules.highest_wins else ALARM, (lane.right - 124, lane.centery)
            canvas.text(f"+{gain}", at, 26, colour, "Black", "right", 78)
        if not count.is_secret:
            target = rules.target if rules.length == "points" else 0
            assert self.screen.scorecard
            share = count.totals[seat] / max(1, target, *self.screen.scorecard.totals)
            length = 8 * round((lane.width - 120) * min(1, share) / 8)
            bar = FRect(lane.left + self._size + 22, lane.bottom - 7, length, 4)
            if length:
                canvas.box(bar, SEAT_COLOURS[seat], 2)

    def _draw_tokens(self, canvas: Canvas, seat: int, lane: FRect) -> list[tuple[Surface, Point]]:
        """Returns those that are in the air: a copy flies, so that the hand can still be read."""
        count, flying = self.count, []
        start = self._draw_standing(canvas, seat, (lane.left + self._name, lane.centery))
        own = [(number, each) for number, each in enumerate(count.tokens) if each.seat == seat]
        for number, token in own:
            turns_at = count.turns_at(number)
            turned = progress(count.time, turns_at, _TURN)
            image, at = self._token(canvas, token, start, turned)
            if not image:
                continue
            canvas.put(image, at)
            if 0 < (flown := progress(count.time, turns_at + _TURN, _FLIGHT)) < 1:
                end = self._lane(seat if seat in token.goes_to else token.goes_to[0])
                x, y = lerp(at[0], end.right - 56, flown**2), lerp(at[1], end.centery, flown**2)
                flying.append((image, (x, y - 46 * sin(pi * flown))))
        if own and count.view.rules.scoring == "winner" and not count.is_secret:
            held = sum(each.points for number, each in own if number < count.landed)
            at = (lane.right - _FIGURES + 60, lane.centery)
            canvas.text(NUMBER(number=held), at, 22, canvas.theme.muted, anchor="right")
        return flying

    def _draw_standing(self, canvas: Canvas, seat: int, at: Point) -> Point:
        """What never flies. Returns where the lane's tokens begin."""
        view, (x, y), size = self.count.view, at, self._size * 0.8
        if self._is_placed:
            mark = moments.knock_out_mark(canvas.paint, size)
            if seat not in view.knocked_out:
                mark = moments.medal(canvas.paint, view.ranking.index(seat) + 1, size)
            canvas.put(mark, (x + size / 2, y + size * 0.08))
            if any(each.seat == seat for each in self.count.tokens):
                room = FRect(x + size + 10, y - 23, 150, 46)
                canvas.write(words.AHEAD_OF, room, 16, canvas.theme.muted)
            return x + size + 166, y
        if seat in view.knocked_out:
            canvas.pill(KNOCKED_OUT, (x + size + 20, y), 20, ALARM, INK, "Bold", "left")
        elif not view.hands[seat]:
            canvas.pill(words.WENT_OUT, at, 20, GOLD, INK, "Bold", "left")
        elif seat in self.count.winners:  # these count nothing
            for card, pose in zip(view.hands[seat], self._poses[seat], strict=True):
                canvas.put(self._card(canvas, card, pose, 1), (x + pose.x, y + pose.y), alpha=0.6)
        return at

    def _token(
        self, canvas: Canvas, token: Token, start: Point, turned: float
    ) -> tuple[Surface | None, Point]:
        (x, y), shows, size = start, token.shows, self._size * 0.8
        if shows is None:
            return moments.knock_out_mark(canvas.paint, size), (x + size / 2, y)
        if isinstance(shows, Card):
            pose = self._poses[token.seat][token.place]
            return self._card(canvas, shows, pose, turned), (x + pose.x, y + pose.y)
        size = min(size, 50)
        at = (x + (size + 3) * (token.place + 0.5), y)
        if not turned:
            return None, at
        return portrait(canvas.paint, shows, size, likeness(self.screen.line_up.seats, shows)), at

    def _card(self, canvas: Canvas, card: Card, pose: Pose, turned: float) -> Surface:
        face = art.face(canvas.paint, card, pose.width, pose.tall)  # also if the count is hurried
        image = art.back(canvas.paint, pose.width, pose.tall) if turned < 0.5 else face
        if not 0 < turned < 1:
            return image
        narrow = max(2, round(image.width * abs(cos(pi * turned))))
        return transform.scale(image, (narrow, image.height))
