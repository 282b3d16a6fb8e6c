"""A scene made of widgets, which mouse, keyboard and pad can each work alone."""

from pygame import FRect

from .bindings import Name
from .canvas import Canvas
from .director import Director, Scene
from .input import Input, Pointer, Press, Wheel
from .painter import PAGE
from .theme import Point
from .widgets import Widget

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Menu(Scene):
    """Laid out on a page of 1600 by 900 units in the middle of the window."""

    closed_by: tuple[Name, ...] = ("pause", "back")

    def __init__(self, director: Director) -> None:
        self.director = director
        self.widgets: list[Widget] = []
        self.focus = 0
        self._dragging = False

    def build(self) -> list[Widget]:
        """The widgets, made anew after every change. The first has the focus at the start."""
        return []

    def draw_page(self, canvas: Canvas) -> None:
        """What lies behind the widgets."""

    def back(self) -> None:
        self.director.pop()

    def scroll(self, steps: int) -> None:
        """The wheel turned."""

    @property
    def focused(self) -> Widget:
        return self.widgets[self.focus]

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        place = self.focused.rect if self.widgets else None
        self.widgets = self.build()
        if place:  # the focus stays where it is on the page, whatever came or went
            self.focus = min(range(len(self.widgets)), key=lambda i: self._away(i, place))

    def _away(self, index: int, place: FRect) -> float:
        rect = self.widgets[index].rect
        return abs(rect.centerx - place.centerx) + abs(rect.centery - place.centery)

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Wheel):
            self.scroll(event.steps)
            self.refresh()
        elif isinstance(event, Press):
            self._press(event.name)

    def on_page(self, at: Point) -> Point:
        left, top = self._margins()
        return at[0] - left, at[1] - top

    def _margins(self) -> Point:
        width, height = self.director.paint.size
        return (width - PAGE[0]) / 2, (height - PAGE[1]) / 2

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

    def _press(self, name: Name | None) -> None:
        if name in self.closed_by:
            self.back()
        elif name == "confirm":
            self.focused.activate()
            self._used()
        elif name in _DIRECTIONS:
            across, down = _DIRECTIONS[name]
            if across and self.focused.step(across):
                self._used()
            else:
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
        beside = [
            i
            for i, rect in enumerate(rects)
            if (rect.left >= here.right if down > 0 else rect.right <= here.left)
        ]
        return min(
            beside or range(len(rects)),
            key=lambda i: down * (rects[i].centerx + 4 * rects[i].centery),
        )

    def draw(self, canvas: Canvas) -> None:
        left, top = self._margins()
        canvas.origin = (canvas.origin[0] + left, canvas.origin[1] + top)
        self.draw_page(canvas)
        on_top = self.director.scene is self
        for index, widget in enumerate(self.widgets):
            widget.draw(canvas, on_top and index == self.focus)
