"""What the pages of the tour and of the daily deal share."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from pygame import FRect, Surface, Vector2

from game.host.sitting import Sitting
from game.records import HUMAN, Seat, Settings
from game.solo import daily
from game.solo.progress import Progress
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Column, Part, footer, space
from game.ui.kit.painter import Painter, Sketch, picture
from game.ui.kit.parts import Drawing, muted
from game.ui.kit.theme import GOLD, Rgb
from game.ui.kit.widgets import Button
from game.ui.play.results import Winner
from game.ui.shell.app import App, Leave
from game.ui.shell.line_up import usual_table
from game.ui.shell.page import MARGINS, Page
from game.words import Text
from game.words.common import dotted
from game.words.names import STORED_YOU, seat_name
from game.words.scores import TO_TITLE
from game.words.tour import TOTAL


class ProgressPage(Page):
    """It is built again once the stored matches have been gone through, and at midnight."""

    today: date
    _shown: Progress | None = None

    def enter(self) -> None:
        self.app.progress.catch_up()
        self._shown, self.today = None, daily.now().date()
        super().enter()

    def update(self, now: float) -> bool:
        current, today = self.app.progress.current, daily.now().date()
        has_news = self._shown is not current or self.today != today
        if has_news:
            self._shown, self.today = current, today
            self.take_news()
        return super().update(now) or has_news

    def take_news(self) -> None:
        self.refresh()


def lone_person(settings: Settings) -> Seat:
    """Whoever last played alone, without any handicap."""
    people = [seat for seat in usual_table(settings.last_table).seats if seat.is_person]
    if len(people) == 1:
        return Seat(people[0].name, HUMAN, face=people[0].face)
    return Seat(STORED_YOU, HUMAN)


@picture
def star(paint: Painter, size: float, colour: Rgb, solid: bool = True) -> Surface:
    """One that is not earned is hollow, so that colour alone tells nothing."""
    tips = (Vector2(0, -0.21 if at % 2 else -0.44).rotate(36 * at) for at in range(10))
    points = [(tip.x, tip.y + 0.04) for tip in tips]
    sketch = Sketch(paint, (size, size), size, colour)
    if solid:
        sketch.polygon(points, 0.04)
    else:
        sketch.line([*points, points[0]], 0.07)
    return sketch.finish()


def draw_stars(earned: Sequence[bool], canvas: Canvas, rect: FRect, on: Rgb | None = None) -> None:
    """Side by side in `rect`. `on` is their colour where gold would not show."""
    size = rect.width / len(earned)
    for place, is_earned in enumerate(earned):
        colour = on or (GOLD if is_earned else canvas.theme.muted)
        at = (rect.left + size * (place + 0.5), rect.centery)
        canvas.put(star(canvas.paint, size, colour, is_earned), at)


def stars(earned: Sequence[bool], size: float) -> Part:
    return Drawing(partial(draw_stars, earned), width=size * len(earned), height=size)


class FixedResult(ProgressPage, Winner):
    """After the last round of a fixed table. Every way on leads past `leave`."""

    def __init__(
        self, app: App, sitting: Sitting, leave: Leave, onward: Callable[[], None]
    ) -> None:
        super().__init__(app, sitting, partial(leave, onward), partial(leave, app.director.unwind))
        self.sitting, self.leave_for = sitting, leave

    def take_news(self) -> None:
        self.refresh()
        self.focus_first()

    def framed(self, title: Text, middle: Sequence[Part], ways_on: Sequence[Button]) -> Part:
        seats, totals = self.sitting.line_up.seats, self.sitting.match.totals
        scores = (
            TOTAL(name=seat_name(seat.name), points=total)
            for seat, total in zip(seats, totals, strict=True)
        )
        parts = [
            *self.headline(),
            muted(dotted(title, *scores), 22, anchor="centre"),
            Column([space(), *middle, space()], gap=10, pad=(140, 0), grow=1),
            footer([self.back_button(TO_TITLE)], None, ways_on),
        ]
        return Column(parts, gap=8, pad=MARGINS)
