"""What every menu is made with: its frame, the dialogs over it, and the faces of seats."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Literal, TypeVar

from pygame import FRect

from game.rules import Rules
from game.seats.line_up import Seat, likeness
from game.ui.kit.drawing import Canvas, Rgb
from game.ui.kit.pages import Button, Drawing, Label, Live, Menu, muted
from game.ui.kit.pages.layout import Column, Frame, Part, Row, centred, footer, space
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import portrait
from game.words import Text
from game.words.common import BACK, OUT_OF, joined
from game.words.setup.menus import NEXT, PREVIOUS

from .app import App
from .progress import Job

_T = TypeVar("_T")
DialogAnswer = tuple[Text, Callable[[], object] | None]
MARGINS = (80, 40)


def main_button(label: Text, action: Callable[[], object], *, first: bool = True) -> Button:
    """The way on, for the right of a footer."""
    return Button(label, action, primary=True, first=first, width=300)


class Page(Menu):
    """A menu of this game."""

    def __init__(self, app: App) -> None:
        super().__init__(app.director)
        self.app = app
        self.job = Job(app.director)  # for slow work, which ends with the page
        self.has_news = False  # that work has found something, and the page is to be built again

    def update(self, now: float) -> bool:
        has_news, self.has_news = self.has_news, False
        if has_news:
            self.refresh()
        return has_news

    def leave(self) -> None:
        super().leave()
        self.job.cancel()

    def page(self, heading: Text, body: Part, foot: Part, corner: Part | None = None) -> Part:
        """`body` gets all the room between a heading, with a `corner` beside it, and the foot."""
        body.grow = 1
        title = Label(heading, 46, weight="Black", one_line=True)
        head = Row([title, Row([space(), corner], grow=1)], gap=20)
        return Column([head, body, foot], gap=18, pad=MARGINS)

    def back_button(self, label: Text = BACK, *, first: bool = False) -> Button:
        return Button(label, self.back, first=first, width=200)

    def focus_note(self) -> Part:
        """A line of help about whatever has the focus."""
        return Live(lambda: muted(self.focused.note))


class Book(Page):
    """A long list, shown one leaf at a time."""

    leaf = 0  # from 0
    leaves = 1

    def scroll(self, steps: int) -> None:
        self.leaf = max(0, min(self.leaves - 1, self.leaf + steps))

    def on_this_leaf(self, items: Sequence[_T], to_a_leaf: int) -> Sequence[_T]:
        """Also counts the leaves that `items` fill."""
        self.leaves = max(1, ceil(len(items) / to_a_leaf))
        self.scroll(0)
        return items[self.leaf * to_a_leaf :][:to_a_leaf]

    def foot(self, note: Text = "", *, first: Literal["back", "next"] | None = "back") -> Part:
        """`first` has the focus when the book opens."""
        back = self.back_button(first=first == "back")
        turning = [
            Button(PREVIOUS, partial(self.scroll, -1), width=170),
            muted(OUT_OF(part=self.leaf + 1, whole=self.leaves), anchor="centre", width=140),
            Button(NEXT, partial(self.scroll, 1), width=170, first=first == "next"),
        ]
        return footer([back], muted(note), turning if self.leaves > 1 else [])


def panel(text: Text, answers: Sequence[tuple[Text, Callable[[], object]]]) -> Part:
    """A few lines of text above a column of buttons, of which the first has the focus."""
    buttons = [
        Button(label, action, primary=index == 0, height=60)
        for index, (label, action) in enumerate(answers)
    ]
    parts = [Label(text, 22, anchor="centre", widest=540, height=76), Column(buttons, pad=(20, 0))]
    frame = Column(parts, gap=26, pad=(40, 36), frame=Frame(28, line=2), width=620)
    return Column([centred(frame)], pad=MARGINS)


class Dialog(Page):
    """Closes on any answer, and then does what the answer says."""

    is_overlay = True

    def __init__(self, app: App, text: Text, *answers: DialogAnswer) -> None:
        super().__init__(app)
        self.text = text
        self._answers = answers

    def build(self) -> Part:
        answers = [(label, partial(self.answer, action)) for label, action in self._answers]
        return panel(self.text, answers)

    def answer(self, action: Callable[[], object] | None) -> None:
        self.director.pop()
        if action:
            action()
            if isinstance(beneath := self.director.scene, Page):
                beneath.refresh()


def face(
    seats: Sequence[Seat], seat: int, size: float, ring: Rgb | None = None, mood: Mood = Mood.CALM
) -> Part:
    def draw(canvas: Canvas, rect: FRect) -> None:
        if ring:
            canvas.box(rect.move_to(size=(size + 12, size + 12), center=rect.center), ring, size)
        canvas.put(portrait(canvas.paint, seat, size, likeness(seats, seat), mood), rect.center)

    return Drawing(draw, width=size, height=size)


def names_of(seats: Sequence[Seat], some: Sequence[int]) -> list[Text]:
    return [seats[seat].label for seat in some]


def side_label(
    seats: Sequence[Seat], side: Sequence[int], *, grow: float = 0, mood: Mood = Mood.CALM
) -> Part:
    """The faces and names of seats that score together."""
    faces = Row([face(seats, seat, 42, mood=mood) for seat in side], gap=4)
    names = joined(names_of(seats, side))
    label = Label(names, 22, weight="Bold", one_line=True, widest=340, grow=1)
    return Row([faces, label], pad=(0, 4), grow=grow)


def team_of(rules: Rules, seat: int, seats: int) -> int | None:
    partner = rules.partner(seat, seats)
    return None if partner is None else min(seat, partner)
