"""The end of a match: the podium with the awards, and behind it the scores and the review."""

from functools import partial

from pygame import FRect

from game.live.timing import BOUNCE
from game.room.screen import Award, Finale
from game.seats.line_up import likeness
from game.ui.kit.devices import ButtonPress, Input
from game.ui.kit.drawing import GOLD, PAPER, Canvas, progress
from game.ui.kit.drawing.painter import PAGE
from game.ui.kit.pages import Button, Drawing, Label
from game.ui.kit.pages.layout import Column, Part, Row, footer, space
from game.ui.shell import main_button, names_of
from game.ui.shell.client import Client, StagePage
from game.ui.table import effects, moments
from game.ui.table.characters.figure import LAP, Figure
from game.ui.table.characters.moods import Mood
from game.words import Text
from game.words.common import PLAY_AGAIN
from game.words.play import scores as words

from .podium import CHEER, AwardCards, Podium, beaten_people, draw_animal, hall
from .standings import FinalScores

_MOST_SITTERS = 8
_STILL_BY = 700  # with reduced motion, when every picture has come


class MatchEnd(StagePage):
    """What the last page of every match has: who won, a cheer or a sigh, and the awards."""

    deaf_for = 1500  # somebody here may be about to press "See the winner"

    def __init__(self, client: Client, finale: Finale) -> None:
        super().__init__(client)
        match = self.screen.scorecard
        assert match
        self.match, self._finale = match, finale
        self._beaten = beaten_people(match.line_up, match.winners)
        self._opened_at = self.director.clock()
        self._confetti = effects.confetti(PAGE)
        if match.winners:
            self.director.speaker.play("lose" if self._beaten else "win")

    @property
    def awards(self) -> tuple[Award, ...]:
        stage = self.screen.stage
        return (stage if isinstance(stage, Finale) else self._finale).awards

    @property
    def heading(self) -> Text:
        names = names_of(self.screen.line_up.seats, self.match.winners)
        return words.WON_MATCH.of(names) if names else words.NO_WINNER

    def age(self) -> float:
        return self.director.clock() - self._opened_at

    def scores_button(self) -> Button:
        def turn_to_them() -> None:
            self.director.push(FinalScores(self.app, self.match, self._finale.path))

        return Button(words.SCORES_AND_REVIEW, turn_to_them, height=60)

    def headline(self) -> list[Part]:
        """For a page without a podium: the winners, any beaten person, and the heading."""
        shown = [*self.match.winners, *self._beaten][:_MOST_SITTERS]
        sitters = Row([Drawing(partial(self._draw_sitter, seat), width=150) for seat in shown])
        colour = PAPER if self._beaten else GOLD
        return [
            Row([space(), sitters, space()], height=170),
            Label(self.heading, 54, colour, "Black", anchor="centre", one_line=True),
        ]

    def _draw_sitter(self, seat: int, canvas: Canvas, rect: FRect) -> None:
        has_won = seat in self.match.winners
        cheer = 1 if canvas.theme.still else progress(self.age(), 0, CHEER / 2)
        scale, mood = (0.54, Mood.HAPPY) if has_won else (0.38, Mood.BEATEN)
        figure = Figure(rect.centerx, rect.bottom - LAP * scale - 4, scale)
        head = draw_animal(canvas, likeness(self.match.line_up.seats, seat), figure, mood, cheer)
        if has_won:
            moments.draw_crown(canvas, head, cheer * 5)
        else:
            moments.rain(figure)(canvas, 0.15 + 0.7 * cheer)

    def handle(self, event: Input) -> None:
        """A second Enter was meant for "See the winner"."""
        if not isinstance(event, ButtonPress) or self.age() >= BOUNCE:
            super().handle(event)

    def back(self) -> None:
        self.client.leave()

    def update(self, now: float) -> bool:
        return self.age() < (_STILL_BY if self.app.settings.reduced_motion else CHEER)

    def draw_page(self, canvas: Canvas) -> None:
        celebrates = self.match.winners and not (self._beaten or canvas.theme.still)
        if celebrates and self.age() < CHEER:
            self._confetti(canvas, self.age() / CHEER)


class Winner(MatchEnd):
    def build(self) -> Part:
        line_up = self.screen.line_up
        self._podium = Podium(self.match._replace(line_up=line_up), self.age, grow=1)
        awards = sorted(self.awards, key=lambda each: self._rank(each.seat))
        foot = footer(
            [self.back_button(words.TO_TITLE), self.scores_button()],
            Row([space(), self.request_button(), space()], gap=0),
            [*self.buttons(), main_button(PLAY_AGAIN, self.presser("again"))],
        )
        parts = [Drawing(self._draw_heading, height=96), self._podium]
        return Column([*parts, AwardCards(awards, line_up, self.age), foot], gap=16, pad=(50, 22))

    def _rank(self, seat: int) -> int:
        return [each for side in self.match.sides for each in side].index(seat)

    def _draw_heading(self, canvas: Canvas, rect: FRect) -> None:
        width = min(rect.width, canvas.measure(self.heading, 68, "Black") + 90)
        banner = rect.move_to(width=width, centerx=rect.centerx)
        canvas.box(banner, canvas.theme.panel, rect.height / 2, GOLD, 3)
        canvas.write(self.heading, banner.inflate(-70, -8), 68, PAPER, "Black", "centre")

    def draw_page(self, canvas: Canvas) -> None:
        (width, height), floor = canvas.paint.size, self._podium.rect.bottom
        canvas.cover(hall(canvas.paint))
        super().draw_page(canvas)
        canvas.box(FRect(-canvas.origin[0], floor, width, height - floor), canvas.theme.ground, 0)
