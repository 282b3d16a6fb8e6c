"""The challenges: the tour's next table, and today's deal."""

from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.animals import Animal
from game.solo import daily
from game.solo.tour import MOST_STARS, Stars, TourTable
from game.ui.kit.drawing import GOLD, INK, PAPER, Canvas
from game.ui.kit.pages import Button, Column, Part, Tile, centred, footer
from game.ui.table.faces import portrait
from game.words.alone.daily import DAILY_DEAL, STREAK
from game.words.alone.tour import EVERY_STAR, TOUR
from game.words.common import OUT_OF, dotted
from game.words.setup.menus import CHALLENGES

from .daily import DailyPage
from .solo import ProgressPage, numbered, star, state_text
from .tour import open_tour

_FACE = 88
_TALLY = 130  # the room for the count of stars


class ChallengesPage(ProgressPage):
    def build(self) -> Part:
        body = centred(Column([self._tour(), self._daily_deal()], gap=20, width=640))
        return self.page(CHALLENGES, body, footer([self.back_button()]))

    def _tour(self) -> Part:
        progress = self.app.progress.latest
        earned = progress.stars if progress else None
        table = earned.next_table() if earned else None
        card = partial(TourCard, earned=earned, table=table, primary=True, first=True, height=116)
        return card(TOUR, partial(open_tour, self.app, table))

    def _daily_deal(self) -> Part:
        detail, now = self.app.progress.note, daily.now()
        if progress := self.app.progress.latest:
            counted, streak = progress.days.get(now.date()), progress.streak(now)
            detail = dotted(state_text(counted), STREAK(count=streak) if streak else "")
        button = partial(Button, detail=detail, size=28, height=116)
        return button(DAILY_DEAL, lambda: self.director.push(DailyPage(self.app)))


@dataclass(eq=False)
class TourCard(Tile):
    """The next table, with its first rival. It is blank until the stars are known."""

    _: KW_ONLY
    earned: Stars | None
    table: TourTable | None

    def draw(self, canvas: Canvas) -> None:
        self._frame(canvas, GOLD if self.primary else None)
        colour, inner = INK if self.primary else PAPER, self.rect.inflate(-36, -20)
        room = inner.move_to(width=inner.width - _FACE - 18, right=inner.right, height=36)
        canvas.write(self.label, room.move_to(width=room.width - _TALLY), 22, colour, "Bold")
        if not self.earned:
            return
        name = numbered(self.table) if self.table else EVERY_STAR
        below = room.move_to(top=room.bottom, height=inner.height - room.height)
        canvas.write(name, below, 32, colour, "Black")
        tally = OUT_OF(part=self.earned.total, whole=MOST_STARS)
        width = canvas.text(tally, room.midright, 18, colour, "Bold", "right", _TALLY - 14)
        mark = star(canvas.paint, 24, INK if self.primary else GOLD)
        canvas.put(mark, (room.right - width - 16, room.centery))
        rival = self.table.rivals[0][0] if self.table else Animal.FOX
        canvas.put(portrait(canvas.paint, 1, _FACE, rival), inner.midleft, "left")
