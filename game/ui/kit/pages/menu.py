"""A scene made of widgets, which mouse, keyboard and pad can each work alone."""

from itertools import compress

from pygame import FRect

from game.ui.kit.devices import ButtonPress, Input, Name, Pointer, Wheel
from game.ui.kit.director import Director
from game.ui.kit.drawing import Canvas, Point
from game.ui.kit.drawing.painter import PAGE
from game.ui.kit.scene import Scene

from .layout import Part
from .widgets import Widget

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Menu(Scene):
    """Laid out on a page of 1600 by 900 units in the middle of the window."""

    closed_by: tuple[Name, ...] = ("pause", "back")

    def __init__(self, director: Director) -> None:
        self.director = director
        self.widgets: list[Widget] = []
        self.focus = 0
        self._parts: list[Part] = []
        self._built_for = 0  # the painter's edition
        self._dragging = False
        self._stepping = False  # the arrow that is down began by changing a value

    def build(self) -> Part:
        """All that is on the page, made anew after every change."""
        raise NotImplementedError

    def draw_page(self, canvas: Canvas) -> None:
        """What lies behind the parts."""

    def back(self) -> None:
        self.director.pop()

    def scroll(self, steps: int) -> None:
        """The wheel turned."""

    @property
    def focused(self) -> Widget:
        return self.widgets[self.focus]

    def enter(self) -> None:
        self.refresh()

    def leave(self) -> None:
        """Its widgets refer back to it, and would keep it until a full collection."""
        self.widgets, self._parts = [], []

    def refresh(self) -> None:
        if self.director.scene is self and self._built_for == self.director.paint.edition:
            self.director.turn_the_page()
        place = self.focused.rect if self.widgets else None
        paint, page = self.director.paint, self.build()
        page.place(paint, FRect((0, 0), PAGE))
        self._parts, self._built_for = list(page.walk()), paint.edition
        self.widgets = [part for part in self._parts if isinstance(part, Widget)]
        if place:  # the focus stays where it is on the page, whatever came or went
            (x, y), rects = place.center, [widget.rect for widget in self.widgets]
            away = [abs(rect.centerx - x) + abs(rect.centery - y) for rect in rects]
            self.focus = away.index(min(away))
        else:
            self.focus_first()

    def focus_first(self) -> None:
        self.focus = next((i for i, widget in enumerate(self.widgets) if widget.first), 0)

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Wheel):
            self.scroll(event.steps)
            self.refresh()
        elif isinstance(event, ButtonPress):
            self._press(event)

    def target_at(self, at: Point) -> object:
        """A letter stays the same key when it loses its capital."""
        under = (each for each in self.widgets if each.rect.collidepoint(self.on_page(at)))
        return next((str(each.label).casefold() for each in under), None)

    def on_page(self, at: Point) -> Point:
        """A point of the window, from the corner of the page."""
        width, height = self.director.paint.size
        return at[0] - (width - PAGE[0]) / 2, at[1] - (height - PAGE[1]) / 2

    def _point(self, event: Pointer) -> None:
        at = self.on_page(event.at)
        self._dragging &= event.kind == "move"
        if self._dragging:
            self.focused.click(at)
            self.refresh()
            return
        for index, widget in enumerate(self.widgets):
            if widget.rect.collidepoint(at) and event.kind != "up":
                self._set_focus(index)
                if event.kind == "down":
                    self._dragging = widget.can_drag
                    widget.click(at)
                    self._used()
                return

    def _press(self, press: ButtonPress) -> None:
        if press.name in _DIRECTIONS:
            self._arrow(*_DIRECTIONS[press.name], repeat=press.repeat)
        elif press.repeat:
            return
        elif press.name in self.closed_by:
            self.back()
        elif press.name == "confirm":
            self.focused.activate()
            self._used()

    def _arrow(self, across: int, down: int, *, repeat: bool) -> None:
        """A held arrow keeps to what it began with, so it changes no value that it runs into."""
        stepped = bool(across) and (self._stepping or not repeat) and self.focused.step(across)
        if not repeat:
            self._stepping = stepped
        if stepped:
            self._used()
        elif not self._stepping:
            self._set_focus(self._neighbour(across, down))

    def _used(self) -> None:
        self.director.speaker.play("select")
        if self.director.scene is self:
            self.refresh()

    def _set_focus(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.director.speaker.play("move")

    def _neighbour(self, across: int, down: int) -> int:
        """Up and Down stay in a column and run on into the next, so every widget is reached."""
        here = self.focused.rect

        def distance(index: int) -> float:
            rect = self.widgets[index].rect
            ahead = (rect.centerx - here.centerx) * across + (rect.centery - here.centery) * down
            if across:
                aside = abs(rect.centery - here.centery)
                clear = rect.left >= here.right or rect.right <= here.left
            else:
                clear = rect.left < here.right and rect.right > here.left
                aside = abs(rect.centerx - here.centerx) / 100
            return ahead + 3 * aside if ahead > 1 and clear else float("inf")

        best = min(range(len(self.widgets)), key=distance)
        if distance(best) < float("inf"):
            return best
        return self._wrapped(down) if down else self.focus

    def _wrapped(self, down: int) -> int:
        """The top of the next column, or the foot of the one before."""
        here, rects = self.focused.rect, [widget.rect for widget in self.widgets]
        is_beside = [r.left >= here.right if down > 0 else r.right <= here.left for r in rects]
        beside = [*compress(range(len(rects)), is_beside)] or range(len(rects))
        return min(beside, key=lambda i: down * (rects[i].centerx + 4 * rects[i].centery))

    def draw(self, canvas: Canvas) -> None:
        on_top = self.director.scene is self
        if on_top and self._built_for != canvas.paint.edition:  # words have other sizes now
            self.refresh()
        left, top = self.on_page((0, 0))
        canvas.origin = (canvas.origin[0] - left, canvas.origin[1] - top)
        self.draw_page(canvas)
        for index, widget in enumerate(self.widgets):
            widget.has_focus = on_top and index == self.focus
        for part in self._parts:
            part.draw(canvas)
