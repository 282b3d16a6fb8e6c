"""The title screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import sin

from pygame import FRect, Surface, Vector2

from game.records import LastTable, Summary, latest_unfinished
from game.rules import COLOURS, Card
from game.rules.notation import parse_cards
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.director import Scene
from game.ui.kit.painter import Painter, picture
from game.ui.kit.theme import GOLD, PAPER, mix
from game.ui.kit.tween import overshoot, progress
from game.ui.kit.widgets import Button, Widget, column
from game.ui.play.match import begin_match, resume_match
from game.ui.play.tutorial import Tutorial
from game.ui.shell.app import App
from game.ui.shell.line_up import NAMED_PRESETS, company, usual_table
from game.ui.shell.page import Page
from game.ui.shell.settings import SettingsPage
from game.ui.table import art
from game.ui.table.sprite import turned

from .about import About
from .history import History
from .setup import Setup
from .statistics import StatisticsPage

_FAN = parse_cards("b7 gR yS ry+2 W")


@picture
def _fanned(paint: Painter, card: Card, angle: float) -> Surface:
    return turned(art.face(paint, card, 200), angle)


class Title(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: Summary | None = None
        self._entered = 0.0
        self._offers_tutorial = not app.settings.tutorial_offered

    def enter(self) -> None:
        self._unfinished, self._entered = latest_unfinished(), self.director.clock()
        self.widgets, self.focus = [], 0
        super().enter()

    def back(self) -> None:
        """There is nothing behind the title, and a stray Esc should not quit."""

    def build(self) -> list[Widget]:
        table, row = usual_table(self.app.settings.last_table), column(FRect(1000, 0, 460, 84), 14)
        other = words.PRESETS["classic" if table.title == words.PRESETS["cut-in"] else "cut-in"]
        deals: list[tuple[str, str, Callable[[], None]]] = [
            (words.play(each.title), company(each.seats), partial(self._play, each))
            for each in (table, replace(table, title=other, rules=NAMED_PRESETS[other]))
        ]
        if (last := self._unfinished) and last.header:
            detail = words.dotted(last.header.title, words.round_number(last.rounds + 1))
            deals.insert(0, (words.CONTINUE, detail, partial(resume_match, self.app, last.path)))
        deals.append((words.NEW_TABLE, words.NEW_TABLE_DETAIL, partial(self._open, Setup)))
        top = 450 - (98 * len(deals) + 214) / 2
        widgets: list[Widget] = [
            Button(row().move(0, top), label, action, primary=index == 0, size=28, detail=detail)
            for index, (label, detail, action) in enumerate(deals)
        ]
        others: dict[str, Callable[[], None]] = {
            words.TUTORIAL: partial(self._open, Tutorial),
            words.SETTINGS: partial(self._open, SettingsPage),
            words.HISTORY: partial(self._open, History),
            words.STATISTICS: partial(self._open, StatisticsPage),
            words.ABOUT: partial(self._open, About),
            words.QUIT: partial(setattr, self.director, "running", False),
        }
        for index, (label, action) in enumerate(others.items()):
            y = top + 98 * len(deals) + 16 + 70 * (index // 2)
            widgets.append(Button(FRect(1000 + 237 * (index % 2), y, 223, 58), label, action))
        if self._offers_tutorial:
            widgets += [
                Button(
                    FRect(560, 790, 150, 50),
                    words.TAKE_OFFER,
                    partial(self._open, Tutorial),
                    size=20,
                ),
                Button(FRect(722, 790, 150, 50), words.NO_THANKS, self._drop_offer, size=20),
            ]
        return widgets

    def _drop_offer(self) -> None:
        self._offers_tutorial = False
        with self.app.changing() as settings:
            settings.tutorial_offered = True

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self._drop_offer()
        self.director.push(scene(self.app))

    def _play(self, table: LastTable) -> None:
        self._drop_offer()
        with self.app.changing() as settings:
            settings.last_table = table
        begin_match(self.app, table)

    def update(self, now: float) -> bool:
        return not self.app.settings.reduced_motion

    def draw_page(self, canvas: Canvas) -> None:
        theme, paint = canvas.theme, canvas.paint
        time = 9000 if theme.still else self.director.clock() - self._entered
        for index in range(16):
            colour = COLOURS[index % 4]
            faint = art.shape(
                paint,
                colour,
                26 + 9 * (index % 5),
                mix(theme.ground_lit, art.PALETTE[colour], 0.1),
            )
            y = 1000 - (index * 337 + time * (0.012 + 0.004 * (index % 3))) % 1100
            canvas.put(faint, (50 + index * 461 % 1500 + 22 * sin(time / 2300 + index), y))
        for index, card in enumerate(_FAN):
            angle, dealt = 14 * (index - 2), overshoot(progress(time, 70 * index - 70, 520))
            at = Vector2(0, -560 - 9 * sin(time / 800 - index * 0.8)).rotate(angle * dealt)
            if dealt > 0:
                canvas.put(_fanned(paint, card, angle), (490 + at.x * 0.86, 840 + at.y))
        canvas.text(words.GAME.lower(), (490, 570), 170, PAPER, "Black", "centre")
        canvas.text(words.TAGLINE, (490, 684), 28, theme.muted, anchor="centre")
        if self._offers_tutorial:
            canvas.box(FRect(108, 774, 780, 82), theme.panel, 22, GOLD)
            canvas.text(words.OFFER, (136, 815), 22, width=410)
