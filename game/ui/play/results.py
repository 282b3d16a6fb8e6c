"""After a round, the count. After the match, the winner."""

from collections.abc import Callable
from math import inf

from pygame import FRect

from game.host.sight import SCREEN
from game.host.sitting import Sitting
from game.host.timing import DEAD
from game.rules import Card
from game.rules.scoring import round_points, side_of
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import GOLD, PAPER
from game.ui.kit.widgets import Button, Widget
from game.ui.shell.app import App
from game.ui.shell.page import Page
from game.ui.table import art, effects
from game.ui.table.faces import portrait
from game.ui.table.layout import grid
from game.ui.table.plates import draw_team

from .score_sheet import draw_chart, draw_side, plates_for, sides

_LONGEST_COUNT = 3600
_CONFETTI = 5200


class RoundScores(Page):
    """Turns the cards left in each hand over one by one, and adds them up."""

    def __init__(self, app: App, sitting: Sitting, go_on: Callable[[], None]) -> None:
        super().__init__(app)
        self._sitting, self._go_on = sitting, go_on
        self._result = sitting.match.results[-1]
        self._plates = plates_for(sitting.header, sitting.match.totals)
        self._hands = sitting.host.sight(SCREEN).view.hands
        match = sitting.match
        self._winners = side_of(match.rules, self._result.winner, match.seats)
        self.heading = words.won_round(words.joined([self._plates[s].name for s in self._winners]))
        self._to_count = sum(
            len(hand) for seat, hand in self._hands.items() if seat not in self._winners
        )
        self._pitch = min(170 * app.timing.pace, _LONGEST_COUNT / max(1, self._to_count))
        self._began = self.director.clock()
        self.counted = self._to_count if app.settings.reduced_motion else 0

    def build(self) -> list[Widget]:
        label = words.SEE_WINNER if self._sitting.is_over else words.NEXT_ROUND
        return [Button(FRect(1220, 800, 300, 60), label, self.back, primary=True)]

    def back(self) -> None:
        """The first press finishes the count, and the next goes on."""
        if self.director.clock() - self._began < DEAD:
            return
        if self.counted < self._to_count:
            self.counted = self._to_count
        else:
            self.director.pop()
            self._go_on()

    def update(self, now: float) -> bool:
        due = min(self._to_count, int((now - self._began - DEAD) / self._pitch))
        if due <= self.counted:
            return False
        self.counted = due
        self.director.speaker.play("tick")
        return True

    def _counted_cards(self) -> list[tuple[Card, ...]]:
        left, counted = self.counted, []
        for seat, hand in sorted(self._hands.items()):
            counted.append(() if seat in self._winners else hand[:left])
            left -= len(counted[-1])
        return counted

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        match, theme, counted = self._sitting.match, canvas.theme, self._counted_cards()
        # The stored points stand; the rules only say how far the count has got.
        so_far = round_points(match.rules, counted, self._result.winner)
        points = so_far if self.counted < self._to_count else self._result.points
        pitch = min(128, 636 / match.seats)
        top = 148 + (636 - pitch * match.seats) / 3
        for head, x in zip(words.COUNT_HEADS, (1210, 1350, 1494), strict=True):
            canvas.text(head, (x, top - 20), 17, theme.muted, anchor="right")
        for seat, plate in enumerate(self._plates):
            row = FRect(80, top + pitch * seat, 1440, pitch - 6)
            canvas.box(row, theme.panel, 16, GOLD if seat in self._winners else theme.edge)
            draw_side(canvas, self._plates, (seat,), (100, row.centery), 220)
            if (partner := match.rules.partner(seat, match.seats)) is not None:
                draw_team(canvas, min(seat, partner), (row.left + 250, row.centery))
            self._draw_cards(canvas, seat, len(counted[seat]), row)
            held = sum(card.points for card in counted[seat])
            total = plate.total - self._result.points[seat] + points[seat]
            canvas.text(str(held), (1210, row.centery), 22, theme.muted, anchor="right")
            gain = GOLD if points[seat] else theme.muted
            canvas.text(f"+{points[seat]}", (1350, row.centery), 26, gain, "Bold", "right")
            canvas.text(f"{total:,}", (1494, row.centery), 32, PAPER, "Black", "right", 130)
        tied = match.target_reached() and not match.is_over()
        number = words.round_number(len(match.results))
        note = words.TIE_PLAYS_ON if tied else words.dotted(number, words.goal(match.rules))
        canvas.text(note, (80, 830), 20, theme.muted, width=1100)

    def _draw_cards(self, canvas: Canvas, seat: int, turned: int, row: FRect) -> None:
        hand = self._hands[seat]
        if not hand:
            canvas.pill(words.WENT_OUT, (426, row.centery), 22, GOLD, anchor="left")
        poses = grid(FRect(420, row.top + 4, 700, row.height - 6), len(hand), 70)
        for place, (card, pose) in enumerate(zip(hand, poses, strict=True)):
            image = art.back(canvas.paint, pose.width, pose.tall)
            if place < turned or seat in self._winners:
                image = art.face(canvas.paint, card, pose.width, pose.tall)
            middle = (poses[0].y + poses[-1].y) / 2
            canvas.put(image, (pose.x - poses[0].x + 460, pose.y - middle + row.centery))


class Winner(Page):
    def __init__(self, app: App, sitting: Sitting, play_again: Callable[[], None]) -> None:
        super().__init__(app)
        self._match, self._play_again = sitting.match, play_again
        self._plates = plates_for(sitting.header, sitting.match.totals)
        self._winners = self._match.leaders() if self._match.results else ()
        self._confetti = effects.confetti((1600, 900))
        celebrates = self._winners and not app.settings.reduced_motion
        self._began = self.director.clock() if celebrates else -inf
        if self._winners:
            self.director.speaker.play("win")

    def build(self) -> list[Widget]:
        again = Button(FRect(1220, 800, 300, 60), words.PLAY_AGAIN, self._play_again, primary=True)
        return [again, self.back_button(words.TO_TITLE)]

    def update(self, now: float) -> bool:
        return now - self._began < _CONFETTI

    def draw_page(self, canvas: Canvas) -> None:
        match, theme, winners = self._match, canvas.theme, self._winners
        for place, seat in enumerate(winners):
            face = portrait(canvas.paint, seat, 110, self._plates[seat].likeness(seat))
            canvas.put(face, (800 + 120 * (place - (len(winners) - 1) / 2), 84))
        names = [self._plates[seat].name for seat in winners]
        heading = words.won_match(names) if names else words.NO_WINNER
        canvas.text(heading, (800, 186), 54, GOLD, "Black", "centre", 1440)
        canvas.box(FRect(80, 244, 620, 536), theme.panel, 24, theme.edge)
        ranked = sides(match)
        pitch = min(84, 510 / len(ranked))
        for row, side in enumerate(ranked):
            y = 512 + pitch * (row - (len(ranked) - 1) / 2)
            draw_side(canvas, self._plates, side, (116, y), 420)
            colour = GOLD if side[0] in winners else PAPER
            canvas.text(f"{match.totals[side[0]]:,}", (664, y), 30, colour, "Black", "right", 120)
        draw_chart(canvas, match, self._plates, FRect(720, 244, 800, 536))
        if (share := (self.director.clock() - self._began) / _CONFETTI) < 1:
            self._confetti(canvas, share)
