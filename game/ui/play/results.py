"""A round's end: its winner celebrates beside the count. After the last round, a drum roll."""

from math import sin

from pygame import FRect

from game.live.timing import DEAD
from game.room.screen import Scores
from game.seats.line_up import likeness
from game.ui.kit.drawing import GOLD, PAPER, Canvas, progress
from game.ui.kit.pages import Drawing, Label, muted
from game.ui.kit.pages.layout import Column, Part, Row, footer
from game.ui.shell import MARGINS, main_button, names_of
from game.ui.shell.client import Client, StagePage
from game.ui.table import moments
from game.ui.table.characters.figure import LAP, Figure
from game.ui.table.characters.moods import Mood
from game.ui.table.scenery.light import glow
from game.words.common import ROUND_NUMBER, dotted, goal
from game.words.play import scores as words

from .count import Count, Lanes
from .podium import beaten_people, draw_animal
from .review.page import ReviewLine

_CHEER = 2600
_WARM, _COLD = (255, 196, 110), (90, 120, 200)


class RoundScores(StagePage):
    def __init__(self, client: Client, stage: Scores) -> None:
        super().__init__(client)
        app, onward = client.app, self.screen.offer("next")
        assert onward
        self._stage, self._onward = stage, onward.label
        self.count = Count(stage, self.screen, app.timing.pace)
        self._led_before = self.count.leading
        self._beaten = beaten_people(self.screen.line_up, self.count.winners)
        self._began, self._is_hurried = self.director.clock(), app.settings.reduced_motion
        self.count.advance(0, is_hurried=self._is_hurried)
        self._verdict = ReviewLine(app, stage.finished, (self._onward, self.go_on))
        self._has_ended = False
        if stage.is_last:
            self.director.speaker.play("drum-roll")

    def leave(self) -> None:
        super().leave()
        self._verdict.cancel()

    def build(self) -> Part:
        card, seats = self.screen.scorecard, self.screen.line_up.seats
        assert card
        heading, colour = words.WON_ROUND.of(names_of(seats, self.count.winners)), GOLD
        if self._stage.is_last or self._beaten:
            heading, colour = words.DRUM_ROLL if self._stage.is_last else heading, PAPER
        title = Label(heading, 50, colour, "Black", one_line=True, grow=1)
        hero = Drawing(self._draw_hero, width=400 if len(seats) < 6 else 320)
        about = dotted(ROUND_NUMBER(number=self._stage.finished.number), goal(card.rules))
        is_tied = card.is_tied and not self._stage.is_last
        note = muted(self.screen.note or (words.TIE_PLAYS_ON if is_tied else about))
        parts = [
            Row([title, self.request_button()], gap=20),
            Row([hero, Lanes(self.count, self.screen, grow=1)], gap=20, grow=1),
            self._verdict.line(),
            footer(self.buttons(), note, [main_button(self._onward, self.back)]),
        ]
        return Column(parts, gap=12, pad=MARGINS)

    def _draw_hero(self, canvas: Canvas, rect: FRect) -> None:
        count, seats, still = self.count, self.screen.line_up.seats, canvas.theme.still
        middle = (rect.centerx, rect.centery - 40)
        if not canvas.theme.is_plain:
            canvas.put(
                glow(canvas.paint, (520, 560), _COLD if self._beaten else _WARM, 150), middle
            )
        if count.is_secret:
            tremble = 0 if still else 5 * sin(count.age / 22)
            canvas.box(
                FRect(0, 0, 360, 360).move_to(center=middle), canvas.theme.panel, 180, GOLD, 4
            )
            canvas.text("?", (middle[0] + tremble, middle[1]), 260, GOLD, "Black", "centre")
            return
        cheer = 1 if still else progress(count.age, 0, _CHEER)
        beaten = [seat for seat in self._beaten if count.mood(seat) is Mood.BEATEN][:1]
        shares = [1.0] * len(count.winners) + [0.62] * len(beaten)
        unit = min(1.3, rect.width / 232 / sum(shares))
        left, foot = rect.centerx - 116 * unit * sum(shares), middle[1] + 170 * unit
        for seat, share in zip((*count.winners, *beaten), shares, strict=True):
            scale = round(unit * share, 2)
            figure = Figure(left + 116 * scale, foot - LAP * scale, scale)
            mood = Mood.BEATEN if seat in beaten else Mood.SMUG if self._beaten else Mood.HAPPY
            left += 232 * scale
            draw_animal(canvas, likeness(seats, seat), figure, mood, cheer)
            if seat in beaten:
                moments.rain(figure)(canvas, 0.15 + 0.7 * cheer)
        if count.leading and count.leading != self._led_before and any(count.before):
            news = words.TAKES_THE_LEAD.of(names_of(seats, count.leading))
            canvas.write(news, rect.move_to(height=110, top=foot + 30), 30, GOLD, "Black", "centre")
        if cheer < 1 and not self._beaten:
            moments.fountain(middle, rect.centerx, 36)(canvas, cheer)

    def back(self) -> None:
        """The first press finishes the count, and the next goes on."""
        if self.director.clock() - self._began < DEAD:
            return
        if self.count.is_done or self.count.is_secret:
            self.go_on()
        else:
            self._is_hurried = True

    def go_on(self) -> None:
        self.client.press("next")

    def update(self, now: float) -> bool:
        count, was_moving = self.count, self._is_moving
        landed, leading = count.landed, count.leading
        count.advance(now - self._began, is_hurried=self._is_hurried)
        if not count.is_secret:
            self._sound(has_landed=count.landed > landed, has_overtaken=count.leading != leading)
        if has_news := self._verdict.has_news:
            self.refresh()
        return was_moving or has_news

    @property
    def _is_moving(self) -> bool:
        if self.app.settings.reduced_motion:
            return False
        return self.count.is_secret or self.count.age < _CHEER or not self.count.is_at_rest

    def _sound(self, *, has_landed: bool, has_overtaken: bool) -> None:
        play = self.director.speaker.play
        if has_overtaken and self.count.leading and any(self.count.before):
            play("swap")
        if self.count.is_done and not self._has_ended:
            self._has_ended = True
            play("count-lost" if self._beaten else "count-won")
        elif has_landed:
            play("tick")
