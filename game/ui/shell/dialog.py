"""A question or a short menu, in a panel over the scene beneath."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button, Widget, column
from game.words import Text

from .app import App
from .page import Page

Answer = tuple[Text, Callable[[], object] | None]


class Panel(Page):
    """Buttons in a column, under a heading or a few lines of text."""

    is_overlay = True
    text: Text = ""

    def answers(self) -> Sequence[tuple[Text, Callable[[], object]]]:
        return []

    def _measure(self) -> tuple[FRect, float, float]:
        """The panel, the room for its words, and the pitch of its buttons."""
        count, head = len(self.answers()), 150 if self.text else 116
        pitch = min(72, 660 // count)
        return FRect(0, 0, 620, head + pitch * count + 26).move_to(center=(800, 450)), head, pitch

    def build(self) -> list[Widget]:
        panel, head, pitch = self._measure()
        place = column(FRect(panel.left + 60, panel.top + head, panel.width - 120, pitch - 12))
        return [
            Button(place(), label, action, primary=index == 0)
            for index, (label, action) in enumerate(self.answers())
        ]

    def draw_page(self, canvas: Canvas) -> None:
        panel = self._measure()[0]
        canvas.box(panel, canvas.theme.panel, 28, canvas.theme.edge, 2)
        if self.text:
            canvas.paragraph(self.text, (800, panel.top + 50), 540, 22, anchor="centre")
        else:
            canvas.text(self.heading, (800, panel.top + 60), 44, weight="Black", anchor="centre")


class Dialog(Panel):
    """Closes on any answer, and then does what the answer says."""

    def __init__(self, app: App, text: Text, *answers: Answer) -> None:
        super().__init__(app)
        self.text = text
        self._answers = answers

    def answers(self) -> Sequence[tuple[Text, Callable[[], object]]]:
        return [(label, partial(self._answer, action)) for label, action in self._answers]

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.director.pop()
        if action:
            action()
            if isinstance(beneath := self.director.scene, Page):
                beneath.refresh()
