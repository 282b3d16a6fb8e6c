"""The title screen."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.coach import Work
from game.records import latest_unfinished
from game.rules import COLOURS
from game.ui.kit.devices import Input, Pointer
from game.ui.kit.drawing import Canvas, Painter, blank, glyphs, picture, progress
from game.ui.kit.drawing.theme import INK, MINT, PAPER, Point, Rgb, mix
from game.ui.kit.pages import Button, Part, Row, space
from game.ui.kit.pages.layout import Pin, Pinned
from game.ui.kit.scene import Scene
from game.ui.shell import App
from game.ui.table import art
from game.ui.table.scenery.oval import Oval
from game.ui.table.scenery.stage import Furniture, stage
from game.words.alone.records import RECORDS
from game.words.alone.tutorial import HOW_TO_PLAY
from game.words.common import CONTINUE, GAME, ROUND_NUMBER, dotted
from game.words.names import table_title
from game.words.setup import menus as words
from game.words.setup.settings import SETTINGS

from . import big_cards
from .big_cards import BigCard, Hand
from .solo import ProgressPage

_TABLE = Oval(800, 900, 960, 404)
_LIGHTING = 350  # milliseconds for the lamps to come up
_LONGEST_TITLE = 20  # letters of a rule set's own name


class _Ways:
    """Loads the module `ways` when it is first wanted."""

    def __getattr__(self, name: str) -> object:
        from . import ways

        return getattr(ways, name)


if TYPE_CHECKING:
    from . import ways as ways
else:
    ways = _Ways()


class _Offer(Button):
    """It catches the eye, but gold would promise that Enter takes it."""

    def _frame(self, canvas: Canvas, fill: Rgb | None = None) -> None:
        super()._frame(canvas, MINT)


class Title(ProgressPage):
    """Its first frame has only words. The scenery and the cards follow as chores."""

    waits = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._hand = Hand()
        self._lit_at: float | None = None
        self._pointer: Point | None = None

    def enter(self) -> None:
        self._unfinished = latest_unfinished()
        self.widgets = []  # the focus starts afresh
        super().enter()
        if self._lit_at is None:
            self.job.start(self._dress())

    def _dress(self) -> Work[None]:
        yield from self.director.paint.gradually(self._scenery)
        self._lit_at = self.director.clock()
        self.director.redraw()
        yield
        for _ in self._hand.deal(self.director.paint, self.director.clock):
            self.director.redraw()
            yield

    def suspend(self) -> None:
        self.job.cancel()
        self._hand.skip_the_deal()
        self._lit_at = -inf

    def handle(self, event: Input) -> None:
        """A window that opens under the pointer is told of a move that nobody made."""
        if isinstance(event, Pointer) and event.kind == "move":
            before, self._pointer = self._pointer, event.at
            if before in (None, event.at):
                return
        super().handle(event)

    def back(self) -> None:
        """There is nothing behind the title, and a stray Esc should not quit."""

    def build(self) -> Part:
        self._hand.cards = [*self._going_on(), self._play(), self._together(), self._challenges()]
        small = partial(Button, width=210, height=58)
        buttons = [
            small(HOW_TO_PLAY, lambda: self._go(ways.how_to_play)),
            small(RECORDS, lambda: self._open(ways.RecordsPage)),
            small(SETTINGS, lambda: self._open(ways.SettingsPage)),
            small(words.QUIT, self.director.stop),
        ]
        foot = Row([space(), *buttons, space()], gap=20)
        return Pinned([Pin(self._hand, 1600, (0, 0), (0, 0)), Pin(foot, 1600, (0, 816), (0, 0))])

    def _going_on(self) -> list[BigCard]:
        if not (last := self._unfinished):
            return []
        title = table_title(last.title, _LONGEST_TITLE)
        detail = dotted(title, ROUND_NUMBER(number=last.rounds + 1))
        card = partial(BigCard, detail=detail, design=big_cards.GOING_ON)
        return [card(CONTINUE, lambda: ways.resume_match(self.app, last.path))]

    def _play(self) -> BigCard:
        card = BigCard(words.PLAY, lambda: self._go(ways.play_alone), design=big_cards.ALONE)
        card.detail = words.PLAY_DETAIL
        if not self.app.settings.tutorial_offered:
            card.foot = _Offer(words.OFFER, lambda: self._open(ways.Tutorial), primary=True)
        return card

    def _together(self) -> BigCard:
        card = partial(BigCard, detail=words.TOGETHER_DETAIL, design=big_cards.TOGETHER)
        return card(words.TOGETHER, lambda: self._go(ways.play_together))

    def _challenges(self) -> BigCard:
        card = partial(BigCard, detail=words.CHALLENGES_DETAIL, design=big_cards.CHALLENGES)
        count = known.new_on(self.today) if (known := self.app.progress.latest) else 0
        badge = words.NEW_TODAY(count=count) if count else ""
        return card(words.CHALLENGES, lambda: self._open(ways.ChallengesPage), badge=badge)

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self._go(lambda app: app.director.push(scene(app)))

    def _go(self, way: Callable[[App], object]) -> None:
        self.app.change("tutorial_offered", True)
        way(self.app)

    def update(self, now: float) -> bool:
        has_news, is_still = super().update(now), self.director.paint.theme.still
        is_lighting = not is_still and self._lit_at is not None and now < self._lit_at + _LIGHTING
        return self._hand.update(now, self.focused, is_still=is_still) or is_lighting or has_news

    def twitches(self) -> bool:
        return not self.director.paint.theme.still and self._hand.blinks()

    def _scenery(self) -> Surface:
        left, top = self.on_page((0, 0))
        table = _TABLE._replace(x=_TABLE.x - left, y=_TABLE.y - top)
        return stage(self.director.paint, Furniture(table, ()))

    def draw_page(self, canvas: Canvas) -> None:
        if self._lit_at is not None:
            lighting = 0 if canvas.theme.still else _LIGHTING
            canvas.cover(self._scenery(), progress(self.director.clock(), self._lit_at, lighting))
        canvas.put(_name(canvas.paint), (800, 92))
        width = canvas.measure(words.TAGLINE, 25) + 156
        canvas.box(FRect(800 - width / 2, 182, width, 48), INK, 24, alpha=0.7)
        canvas.text(words.TAGLINE, (800, 206), 25, PAPER, anchor="centre")
        for colour, x in zip(COLOURS, (26, 52, width - 52, width - 26), strict=True):
            bright = mix(art.PALETTE[colour], PAPER, 0.2)
            canvas.put(art.shape(canvas.paint, colour, 20, bright), (800 - width / 2 + x, 206))


@picture
def _name(paint: Painter) -> Surface:
    letters, drop = glyphs(paint, GAME.lower(), 176, PAPER, "Black"), paint.px(8)
    shadow = glyphs(paint, GAME.lower(), 176, INK, "Black")
    shadow.set_alpha(150)
    name = blank((letters.width, letters.height + drop))
    name.blit(shadow, (0, drop))
    name.blit(letters, (0, 0))
    return name
