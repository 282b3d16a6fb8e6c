"""Messages that show above every scene."""

from collections import deque

from pygame import FRect

from game.words import Text

from .drawing import GOLD, PAPER, Canvas, scaled, wrap

SHOWN_FOR = 7000
_MOST_TOASTS = 4  # in a flood, the oldest make room
_TOAST_LINES = 8
_TOAST_WIDTH, _TOAST_SIZE = 900, 20


class Toasts(deque[Text]):
    """Messages at the top of the window, one after the other."""

    _since: float | None = None  # when the first began to show

    def add(self, message: Text) -> None:
        if message not in self:
            self.append(message)
        if len(self) > _MOST_TOASTS:
            self._next()

    def draw(self, canvas: Canvas, now: float) -> None:
        if self._since is not None and now - self._since > SHOWN_FOR:
            self._next()
        if not self:
            return
        if self._since is None:
            self._since = now
        paint = canvas.paint
        middle, pitch = paint.size[0] / 2, scaled(paint, _TOAST_SIZE) * 1.35
        lines = wrap(paint, self[0], _TOAST_SIZE, _TOAST_WIDTH)[:_TOAST_LINES]
        width = min(_TOAST_WIDTH, max(canvas.measure(line, _TOAST_SIZE) for line in lines)) + 56
        rect = FRect(middle - width / 2, 14, width, len(lines) * pitch + 26)
        canvas.box(rect, canvas.theme.panel, 16, GOLD, 2)
        for index, line in enumerate(lines):
            at = (middle, 27 + pitch * (index + 0.5))
            canvas.text(line, at, _TOAST_SIZE, PAPER, anchor="centre", width=_TOAST_WIDTH)

    def _next(self) -> None:
        self.popleft()
        self._since = None
