"""Every stored match, newest first."""

from functools import partial
from math import ceil

from pygame import FRect

from game.records import Summary, count_matches, list_matches
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import ALARM, GOLD
from game.ui.kit.widgets import Button, Widget
from game.ui.play.match import resume_match
from game.ui.play.replay import open_replay
from game.ui.shell.app import App
from game.ui.shell.page import Book

_A_PAGE = 8


def _row(index: int) -> FRect:
    return FRect(80, 122 + 83 * index, 1440, 75)


class History(Book):
    heading = words.HISTORY

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.matches: list[Summary] = []

    def build(self) -> list[Widget]:
        self.pages = max(1, ceil(count_matches() / _A_PAGE))
        self.matches = list_matches(self.page * _A_PAGE, _A_PAGE)
        widgets: list[Widget] = []
        for index, match in enumerate(self.matches):
            rect = FRect(1350, _row(index).top + 12, 156, 51)
            if match.header:
                replay = partial(open_replay, self.app, match.path)
                widgets.append(Button(rect, words.REPLAY, replay, size=20))
            if match.header and not match.ended:
                resume = partial(resume_match, self.app, match.path)
                widgets.append(Button(rect.move(-170, 0), words.CONTINUE, resume, size=20))
        return [*widgets, self.back_button(), *self.page_buttons()]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        theme = canvas.theme
        if not self.matches:
            canvas.text(words.NO_MATCHES, (800, 430), 24, theme.muted, anchor="centre")
        for index, match in enumerate(self.matches):
            row = _row(index)
            upper, lower = row.top + 24, row.top + 53
            canvas.box(row, theme.panel, 16, theme.edge)
            if (header := match.header) is None:
                canvas.text(words.UNREADABLE, (104, upper), 22, ALARM, "Bold")
                canvas.text(match.fault or "", (104, lower), 17, theme.muted, width=1390)
                continue
            names = [seat.name for seat in header.seats]
            rounds, date = (
                words.counted(match.rounds, "round")
                if match.ended
                else words.round_number(match.rounds + 1),
                header.started[:16].replace("T", "  "),
            )
            outcome = words.outcome(
                [names[seat] for seat in match.winners], ended=bool(match.ended)
            )
            canvas.text(
                words.dotted(header.title, rounds), (104, upper), 22, weight="Bold", width=620
            )
            canvas.text(
                words.dotted(date, ", ".join(names)), (104, lower), 17, theme.muted, width=1040
            )
            colour = GOLD if match.winners else theme.muted
            canvas.text(outcome, (1160, upper), 20, colour, "Bold", "right", 420)
