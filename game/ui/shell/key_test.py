"""Everybody presses at once, and sees what the keyboard dropped."""

from collections.abc import Sequence
from math import inf

from pygame import FRect

from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Input, Press
from game.ui.kit.theme import ALARM, INK, MINT, PAPER
from game.ui.kit.widgets import Stepper, Widget

from .app import App
from .controls import Device, first_pairs, key_labels, race_press
from .page import Page

_TOGETHER = 700  # presses this close to the first belong to one try


class KeyTest(Page):
    heading = words.KEY_TEST

    def __init__(self, app: App, pairs: Sequence[Device] = ()) -> None:
        super().__init__(app)
        self.pairs = list(pairs or first_pairs(4))
        self.arrived: list[Device] = []
        self._began = -inf

    @property
    def dropped(self) -> list[Device]:
        is_over = self.arrived and self.director.clock() - self._began > _TOGETHER
        return [pair for pair in self.pairs if is_over and pair not in self.arrived]

    def build(self) -> list[Widget]:
        people = Stepper(FRect(1160, 40, 360, 56), words.PEOPLE, str(len(self.pairs)), self._count)
        return [self.back_button(), people]

    def _count(self, by: int) -> None:
        self.pairs = first_pairs(max(2, len(self.pairs) + by))
        self.arrived = []

    def handle(self, event: Input) -> None:
        race = race_press(event) if isinstance(event, Press) else None
        if not race or race[0] not in self.pairs:
            super().handle(event)
            return
        if (now := self.director.clock()) - self._began > _TOGETHER:
            self._began, self.arrived = now, []
        if race[0] not in self.arrived:
            self.arrived.append(race[0])

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        canvas.text(words.KEY_TEST_ASK, (800, 180), 26, anchor="centre", width=1400)
        dropped, across = self.dropped, min(5, len(self.pairs))
        for index, pair in enumerate(self.pairs):
            x, y = 800 + 250 * (index % 5 - (across - 1) / 2), 350 + 220 * (index // 5)
            state = (
                "arrived" if pair in self.arrived else "dropped" if pair in dropped else "waiting"
            )
            fill = {"arrived": MINT, "dropped": ALARM, "waiting": canvas.theme.raised}[state]
            colour = PAPER if state == "waiting" else INK
            canvas.box(FRect(0, 0, 210, 180).move_to(center=(x, y)), fill, 24)
            key = key_labels(self.director.devices, pair)[0]
            canvas.text(key, (x, y - 14), 64, colour, "Black", "centre", 190)
            canvas.text(words.KEY_TEST_STATES[state], (x, y + 54), 22, colour, "Bold", "centre")
        if dropped or len(self.arrived) == len(self.pairs):
            verdict = words.KEY_TEST_BAD if dropped else words.KEY_TEST_GOOD
            canvas.text(
                verdict, (800, 730), 24, ALARM if dropped else MINT, anchor="centre", width=1400
            )
