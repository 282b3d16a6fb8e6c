"""After a round, the count. After the match, the winner."""

from collections.abc import Iterator
from functools import partial
from math import inf

from pygame import FRect

from game.coach.stored import FinishedRound
from game.live.timing import BOUNCE, DEAD
from game.room.screen import Finale
from game.rules import Card
from game.rules.scoring import KNOCKED_OUT_POINTS, round_points, side_of
from game.seats.line_up import HUMAN, Seat, likeness
from game.ui.kit.devices import ButtonPress, Input
from game.ui.kit.drawing import ALARM, GOLD, PAPER, Canvas
from game.ui.kit.drawing.painter import PAGE
from game.ui.kit.pages import Drawing, Label, Pill, muted
from game.ui.kit.pages.layout import Column, Frame, Grid, Part, Row, footer, space
from game.ui.shell import MARGINS, face, main_button, names_of, side_label, team_of
from game.ui.shell.client import Client, StagePage
from game.ui.table import art, effects, moments
from game.ui.table.characters import figure as layers
from game.ui.table.characters.figure import Figure
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import SEAT_COLOURS
from game.ui.table.figures import bounce, slump
from game.ui.table.layout import grid
from game.words.common import NUMBER, PLAY_AGAIN, ROUND_NUMBER, dotted, goal
from game.words.names import team
from game.words.play import scores as words
from game.words.play.table import KNOCKED_OUT

from .chart import chart
from .review.page import ReviewLine
from .standings import Standings

_LONGEST_COUNT = 3600
_CONFETTI = 5200
_MOST_HEADS = 8


def _mood(has_won: bool) -> Mood:
    return Mood.HAPPY if has_won else Mood.BEATEN


def _draw_medal(place: int | None, size: float, canvas: Canvas, rect: FRect) -> None:
    if place:
        canvas.put(moments.medal(canvas.paint, place, size), rect.move(0, size * 0.08).center)
    else:
        canvas.put(moments.knock_out_mark(canvas.paint, size), rect.center)


class RoundScores(StagePage):
    """Turns the cards left in each hand over one by one and adds them up, or gives the places."""

    def __init__(self, client: Client, finished: FinishedRound) -> None:
        super().__init__(client)
        app, match, onward = client.app, self.screen.scorecard, self.screen.offer("next")
        assert match and onward
        self._match, self._result, self._onward = match, match.results[-1], onward.label
        self._view = view = client.sight.view
        self._places = view.ranking if view.rules.scoring == "places" else []
        self._hands = {} if self._places else view.hands
        self._winners = side_of(match.rules, self._result.winner, len(match.totals))
        self._to_count = sum(
            len(hand) for seat, hand in self._hands.items() if seat not in self._winners
        )
        self._pitch = min(170 * app.timing.pace, _LONGEST_COUNT / max(1, self._to_count))
        self._began = self.director.clock()
        self.counted = self._to_count if app.settings.reduced_motion else 0
        self._verdict = ReviewLine(app, finished, (self._onward, self.go_on))
        self._height = min(122, (620 - self._verdict.height) / view.seats - 6)  # of a row

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self.screen.line_up.seats

    def leave(self) -> None:
        super().leave()
        self._verdict.cancel()

    def build(self) -> Part:
        match, figure = self._match, partial(muted, size=17, anchor="right", width=110)
        why, held = (words.AHEAD_OF, "") if self._places else ("", words.HELD)
        heads = [Part(width=180), Part(), muted(why, 17, grow=1)]
        heads += map(figure, (held, words.ROUND, words.TOTAL))
        rows = self._placed_rows() if self._places else self._counted_rows()
        table = Grid([Row(heads, gap=20, pad=(22, 0)), *rows], gap=6)
        note = dotted(ROUND_NUMBER(number=len(match.results)), goal(match.rules))
        go_on, verdict = main_button(self._onward, self.back), self._verdict.line()
        return self.page(
            words.WON_ROUND.of(names_of(self._seats, self._winners)),
            Column([space(), table, Part(grow=2), verdict], gap=0),
            footer(self.buttons(), muted(words.TIE_PLAYS_ON if match.is_tied else note), [go_on]),
            self.request_button(),
        )

    def _counted_rows(self) -> Iterator[Row]:
        counted = self._counted_cards()
        # The stored points stand; the rules only say how far the count has got.
        so_far = round_points(self._view, counted)
        points = so_far if self.counted < self._to_count else self._result.points
        for seat, turned in enumerate(counted):
            cards: Part = Pill(words.WENT_OUT, 22, GOLD, grow=1)
            held = sum(card.points for card in turned)
            if seat in self._view.knocked_out:
                cards = Pill(KNOCKED_OUT, 22, ALARM, grow=1)
                held = 0 if seat in self._winners else KNOCKED_OUT_POINTS
            elif self._hands[seat]:
                cards = Drawing(partial(self._draw_cards, seat, len(turned)), grow=1)
            yield self._row(seat, points[seat], cards, None, str(held))

    def _placed_rows(self) -> Iterator[Row]:
        """In the order of finishing, each with the rivals that its points are for."""
        order, size = self._places, min(64, self._height * 0.7)
        for place, seat in enumerate(order, 1):
            side = side_of(self._match.rules, seat, len(order))
            behind = [face(self._seats, each, 40) for each in order[place:] if each not in side]
            won = None if seat in self._view.knocked_out else place
            medal = Drawing(partial(_draw_medal, won, size), width=size)
            yield self._row(seat, self._result.points[seat], Row(behind, gap=6, grow=1), medal, "")

    def _row(self, seat: int, points: int, why: Part, medal: Part | None, held: str) -> Row:
        match = self._match
        side = team_of(match.rules, seat, len(match.totals))
        total = match.totals[seat] - self._result.points[seat] + points
        is_placed = seat in self._places[:-1] and seat not in self._view.knocked_out
        mood = _mood(seat in self._winners or is_placed)
        gained = GOLD if match.rules.highest_wins else ALARM
        cells = [
            Row([medal, side_label(self._seats, (seat,), grow=1, mood=mood)], gap=18),
            Part() if side is None else Pill(team(side), 15, SEAT_COLOURS[side]),
            why,
            muted(held, 22, anchor="right"),
            Label(f"+{points}", 26, gained if points else None, "Bold", anchor="right"),
            Label(NUMBER(number=total), 32, PAPER, "Black", anchor="right"),
        ]
        frame = Frame(16, GOLD if seat in self._winners else None)
        return Row(cells, gap=20, pad=(22, 3), frame=frame, height=self._height)

    def back(self) -> None:
        """The first press finishes the count, and the next goes on."""
        if self.director.clock() - self._began < DEAD:
            return
        if self.counted < self._to_count:
            self.counted = self._to_count
            self.refresh()
        else:
            self.go_on()

    def go_on(self) -> None:
        self.client.press("next")

    def update(self, now: float) -> bool:
        if self._verdict.has_news:
            self.refresh()
            return True
        due = min(self._to_count, int((now - self._began - DEAD) / self._pitch))
        if due <= self.counted:
            return False
        self.counted = due
        self.refresh()
        self.director.speaker.play("tick")
        return True

    def _counted_cards(self) -> list[tuple[Card, ...]]:
        left, counted = self.counted, []
        for seat, hand in sorted(self._hands.items()):
            counted.append(() if seat in self._winners else hand[:left])
            left -= len(counted[-1])
        return counted

    def _draw_cards(self, seat: int, turned: int, canvas: Canvas, rect: FRect) -> None:
        hand = self._hands[seat]
        poses = grid(rect, len(hand), 70)
        left, middle = poses[0].x - poses[0].width / 2, (poses[0].y + poses[-1].y) / 2
        for place, (card, pose) in enumerate(zip(hand, poses, strict=True)):
            image = art.back(canvas.paint, pose.width, pose.tall)
            if place < turned or seat in self._winners:
                image = art.face(canvas.paint, card, pose.width, pose.tall)
            canvas.put(image, (pose.x - left + rect.left, pose.y - middle + rect.centery))


class Winner(StagePage):
    deaf_for = 1500  # somebody here may be about to press "See the winner" too

    def __init__(self, client: Client, finale: Finale) -> None:
        super().__init__(client)
        app, match = client.app, self.screen.scorecard
        assert match
        self.match, self._seats, self._winners = match, match.line_up.seats, match.winners
        self.standings = Standings(app, match.line_up, finale.path)
        self._opened_at = self.director.clock()
        self._confetti = effects.confetti(PAGE)
        people = [number for number, seat in enumerate(self._seats) if seat.player == HUMAN]
        self._is_loss = bool(self._winners and people) and not set(people) & set(self._winners)
        self._beaten = people if self._is_loss else []
        celebrates = self._winners and not app.settings.reduced_motion
        self._began = self.director.clock() if celebrates else -inf
        if self._winners:
            self.director.speaker.play("lose" if self._is_loss else "win")

    def build(self) -> Part:
        match = self.match
        ranked = match.sides
        rows = [self._row(side, min(84, 450 / len(ranked))) for side in ranked]
        standings = Grid([space(), *rows, space()], gap=0, pad=(36, 10), frame=Frame(), grow=6.2)
        figures = Column([chart(match, grow=1), self.standings.part()], grow=9.5)
        again = main_button(PLAY_AGAIN, self.presser("again"))
        parts = [
            *self.headline(),
            Row([standings, figures], gap=20, pad=(0, 6), grow=1),
            footer(
                [self.back_button(words.TO_TITLE)],
                Row([space(), self.request_button(), space()]),
                [*self.buttons(), again],
            ),
        ]
        return Column(parts, pad=MARGINS)

    def headline(self) -> list[Part]:
        winners, colour = self._winners, PAPER if self._is_loss else GOLD
        shown = [*winners, *self._beaten][:_MOST_HEADS]
        faces = Row([Drawing(partial(self._draw_head, seat), width=170) for seat in shown], gap=0)
        heading = words.WON_MATCH.of(names_of(self._seats, winners)) if winners else words.NO_WINNER
        return [
            Row([space(), faces, space()], height=150),
            Label(heading, 54, colour, "Black", anchor="centre", one_line=True),
        ]

    def _draw_head(self, seat: int, canvas: Canvas, rect: FRect) -> None:
        """A winner wears a crown, and a person whom the bots have beaten sits in the rain."""
        share, has_won = min(1, self._celebrated), seat in self._winners
        figure = Figure(rect.centerx, rect.bottom - 56, 0.7 if has_won else 0.52)
        motion = bounce if has_won else slump
        figure = Figure(*figure.at(*motion(min(1, share * 2))), figure.scale)
        animal, mood = likeness(self._seats, seat), _mood(has_won)
        canvas.put(*layers.face(canvas.paint, animal, figure, mood))
        canvas.put(*layers.eyes(canvas.paint, animal, figure, mood, None))
        if has_won:
            moments.draw_crown(canvas, figure, share * 12)
        else:
            moments.rain(figure)(canvas, 0.15 + 0.7 * share)

    @property
    def _celebrated(self) -> float:
        return (self.director.clock() - self._began) / _CONFETTI

    def _row(self, side: tuple[int, ...], height: float) -> Row:
        colour = GOLD if side[0] in self._winners else PAPER
        mood = _mood(side[0] in self._winners) if self._winners else Mood.CALM
        total = Label(
            NUMBER(number=self.match.totals[side[0]]), 30, colour, "Black", anchor="right"
        )
        return Row([side_label(self._seats, side, grow=1, mood=mood), total], height=height)

    def handle(self, event: Input) -> None:
        """A second Enter was meant for "See the winner"."""
        if not isinstance(event, ButtonPress) or self.director.clock() - self._opened_at >= BOUNCE:
            super().handle(event)

    def back(self) -> None:
        self.client.leave()

    def update(self, now: float) -> bool:
        if has_more := self.standings.read_on():
            self.refresh()
        return has_more or now - self._began < _CONFETTI

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._celebrated < 1 and not self._is_loss:
            self._confetti(canvas, self._celebrated)
