"""What the pages that read the stored matches share."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect, Surface, Vector2

from game.records import Settings
from game.room.setup import usual_table
from game.seats.line_up import HUMAN, Seat
from game.solo import daily
from game.solo.progress import DailyTry, Progress
from game.solo.tour import TourTable
from game.ui.kit.drawing import GOLD, Canvas, Painter, Rgb, Sketch, picture
from game.ui.kit.pages import Drawing, Part
from game.ui.shell import Page
from game.ui.table.characters import svg
from game.words import Text
from game.words.alone import daily as daily_words
from game.words.alone.tour import NAMES, NUMBERED
from game.words.common import POINTS
from game.words.names import STORED_YOU

REDRAWN_EVERY = 400  # milliseconds, while matches are being read
_FLAME = svg.shape(
    "M2 -24C4 -12 17 -7 17 7A17 17 0 0 1 -17 7Q-17 -2 -10 -10Q-9 -4 -6 -3Q-8 -16 2 -24Z", "#FF7A2E"
) + svg.shape("M1 0C3 6 9 8 9 14A9 9 0 0 1 -9 14Q-9 7 1 0Z", "#FFD95A")


class ProgressPage(Page):
    """It is built again as the stored matches are read, and at midnight."""

    today: date
    waits = True  # for the matches, having little to show without them
    _shown: Progress | None = None

    def enter(self) -> None:
        self.app.progress.catch_up()
        self._shown, self.today, self._shown_at = None, daily.now().date(), self.director.clock()
        super().enter()

    @property
    def is_ready(self) -> bool:
        return not self.waits or self._shown is not None

    def update(self, now: float) -> bool:
        if self.waits:
            self.app.progress.hurry()
        current, today = self.app.progress.current, daily.now().date()
        has_news = self._shown is not current or self.today != today
        if has_news:
            self._shown, self.today = current, today
            self.on_progress()
        elif has_news := not current and now - self._shown_at > REDRAWN_EVERY:
            self._shown_at = now
            self.refresh()
        return super().update(now) or has_news

    def on_progress(self) -> None:
        """The matches have been read, or a new day has begun."""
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


@picture
def tick(paint: Painter, size: float, colour: Rgb) -> Surface:
    sketch = Sketch(paint, (size, size), size, colour)
    sketch.line([(-0.34, 0.02), (-0.1, 0.28), (0.36, -0.26)], 0.2)
    return sketch.finish()


@picture
def flame(paint: Painter, size: float) -> Surface:
    """For the streak."""
    return svg.render(_FLAME, FRect(-25, -25, 50, 50), paint.px(size) / 50)


def draw_stars(earned: Sequence[bool], canvas: Canvas, rect: FRect, on: Rgb | None = None) -> None:
    """Side by side in `rect`. `on` is their colour where gold would not show."""
    size = rect.width / len(earned)
    for place, is_earned in enumerate(earned):
        colour = on or (GOLD if is_earned else canvas.theme.muted)
        at = (rect.left + size * (place + 0.5), rect.centery)
        canvas.put(star(canvas.paint, size, colour, is_earned), at)


def stars(earned: Sequence[bool], size: float) -> Part:
    return Drawing(partial(draw_stars, earned), width=size * len(earned), height=size)


def state_text(result: DailyTry | None) -> Text:
    if not result:
        return daily_words.NOT_PLAYED
    if result.is_played_out:
        return POINTS(count=result.points)
    return daily_words.ENDED_EARLY if result.is_over else daily_words.IN_PLAY


def numbered(table: TourTable) -> Text:
    return NUMBERED(number=table.number, name=NAMES[table.id])
