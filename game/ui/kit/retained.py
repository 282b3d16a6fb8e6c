"""Parts of a frame that seldom change are listed once, and not again in every frame."""

from collections.abc import Callable, Hashable

from .canvas import Canvas, Item


class Retained:
    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, list[Item]]] = {}

    def draw(
        self, canvas: Canvas, name: Hashable, state: object, draw: Callable[[], object]
    ) -> None:
        """`state` must hold everything on which the result of `draw` depends."""
        state = (state, canvas.paint.edition, canvas.origin)
        known = self._parts.get(name)
        if known and known[0] == state:
            canvas.items += known[1]
            return
        first = len(canvas.items)
        draw()
        self._parts[name] = state, canvas.items[first:]

    def forget(self, name: Hashable) -> None:
        self._parts.pop(name, None)
