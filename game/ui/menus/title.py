"""The title screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.records import LineUp, Summary, latest_unfinished
from game.ui.kit.canvas import Canvas
from game.ui.kit.director import Scene
from game.ui.kit.layout import Column, Frame, Part, Row, centred, space, tiles
from game.ui.kit.parts import Label, muted
from game.ui.kit.theme import GOLD, PAPER
from game.ui.kit.widgets import Button
from game.ui.play.starting import begin_match, play_together, resume_match
from game.ui.play.tutorial import Tutorial
from game.ui.shell.app import App
from game.ui.shell.line_up import PRESET_SETS, company, from_the_menus, usual_table
from game.ui.shell.page import Page
from game.ui.shell.settings import SettingsPage
from game.words import Text
from game.words import menus as words
from game.words.common import GAME, ROUND_NUMBER, TUTORIAL, dotted
from game.words.lobby import PLAY_TOGETHER, PLAY_TOGETHER_DETAIL
from game.words.names import STORED_PRESETS, table_title
from game.words.scores import HISTORY, STATISTICS
from game.words.settings import SETTINGS

from .about import About
from .history import History
from .setup import Setup
from .statistics import StatisticsPage
from .welcome import draw_welcome

_NAME_AT = (500, 590)


class Title(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: Summary | None = None
        self._entered = 0.0
        self._offers_tutorial = not app.settings.tutorial_offered

    def enter(self) -> None:
        self.app.phones.switch_off()
        self._unfinished, self._entered = latest_unfinished(), self.director.clock()
        self.widgets = []  # the focus starts afresh
        super().enter()

    def back(self) -> None:
        """There is nothing behind the title, and a stray Esc should not quit."""

    def build(self) -> Part:
        tagline = muted(words.TAGLINE, 28, anchor="centre")
        beneath_the_name = Column([tagline, space(), self._offer()], grow=1)
        left = Column([Part(height=_NAME_AT[1] + 46), beneath_the_name], grow=1)
        menu = Column([Column(self._deals(), gap=14), tiles(self._others(), 2)], gap=30, width=460)
        return Row(
            [left, Part(width=56), Column([centred(menu)], width=540, widest=540)], pad=(100, 40)
        )

    def _deals(self) -> list[Button]:
        table = usual_table(self.app.settings.last_table)
        other = PRESET_SETS["classic" if table.title == STORED_PRESETS["cut-in"] else "cut-in"]
        rules = from_the_menus(other, for_several=len(table.people) > 1)
        deals: list[tuple[Text, Text, Callable[[], None]]] = [
            (
                words.PLAY(title=table_title(each.title)),
                company(each.seats),
                partial(self._play, each),
            )
            for each in (table, replace(table, title=other.title, rules=rules))
        ]
        if (last := self._unfinished) and last.line_up:
            detail = dotted(table_title(last.line_up.title), ROUND_NUMBER(number=last.rounds + 1))
            deals.insert(0, (words.CONTINUE, detail, partial(resume_match, self.app, last.path)))
        deals.append((PLAY_TOGETHER, PLAY_TOGETHER_DETAIL, self._play_together))
        deals.append((words.NEW_TABLE, words.NEW_TABLE_DETAIL, partial(self._open, Setup)))
        return [
            Button(label, action, detail=detail, size=28, height=84, primary=not row, first=not row)
            for row, (label, detail, action) in enumerate(deals)
        ]

    def _others(self) -> list[Button]:
        return [
            Button(TUTORIAL, partial(self._open, Tutorial)),
            Button(SETTINGS, partial(self._open, SettingsPage)),
            Button(HISTORY, partial(self._open, History)),
            Button(STATISTICS, partial(self._open, StatisticsPage)),
            Button(words.ABOUT, partial(self._open, About)),
            Button(words.QUIT, self._quit),
        ]

    def _offer(self) -> Part | None:
        if not self._offers_tutorial:
            return None
        parts = [
            Label(words.OFFER, 22, one_line=True, grow=1),
            Button(words.TAKE_OFFER, partial(self._open, Tutorial), size=20, width=150),
            Button(words.NO_THANKS, self._drop_offer, size=20, width=150),
        ]
        return Row(parts, pad=(22, 14), frame=Frame(22, GOLD))

    def _quit(self) -> None:
        self.director.running = False

    def _drop_offer(self) -> None:
        self._offers_tutorial = False
        with self.app.changing() as settings:
            settings.tutorial_offered = True

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self._drop_offer()
        self.director.push(scene(self.app))

    def _play_together(self) -> None:
        self._drop_offer()
        play_together(self.app)

    def _play(self, table: LineUp) -> None:
        self._drop_offer()
        with self.app.changing() as settings:
            settings.last_table = table
        begin_match(self.app, table)

    def update(self, now: float) -> bool:
        return not self.app.settings.reduced_motion

    def draw_page(self, canvas: Canvas) -> None:
        draw_welcome(canvas, 9000 if canvas.theme.still else self.director.clock() - self._entered)
        canvas.text(GAME.lower(), _NAME_AT, 170, PAPER, "Black", "centre")
