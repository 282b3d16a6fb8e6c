"""The lobby is the table: a phone sits down by the code, a person by a key, a bot by a click."""

from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach import Work
from game.room.screen import Lobby, Offer, Screen
from game.seats.line_up import HUMAN, NO_HANDICAP, Seat, likeness
from game.ui.kit.devices import Input, PadLost
from game.ui.kit.drawing import Canvas, Painter, arrow
from game.ui.kit.drawing.theme import ALARM, GOLD, INK, MINT, PAPER, Point, Rgb
from game.ui.kit.pages import Button, Drawing, Label, Stepper, Tile
from game.ui.kit.pages.layout import Part, Pin, Pinned, Row, space
from game.ui.shell import team_of
from game.ui.shell.client import Client, StagePage
from game.ui.shell.controls import PAIRS, Device, device_of, key_labels, race_press
from game.ui.shell.keys import key_test_button
from game.ui.table.art import PALETTE
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import SEAT_COLOURS
from game.ui.table.scenery.stage import Furniture, stage
from game.words import Joined, Text
from game.words.common import BACK
from game.words.names import table_title, team
from game.words.setup import games
from game.words.setup import lobby as words

from .acts import draw_fan
from .code import CodePage, way_in
from .games import SOFT_INK, GamePage
from .seat_page import SeatPage
from .seats import TABLE, SeatTile, Sitters

_BAR, _FOOT = 766, FRect(36, 779, 1528, 108)


def _pin(part: Part, rect: FRect) -> Pin:
    part.height = rect.height
    return Pin(part, rect.width, rect.topleft, (0, 0))


class LobbyPage(CodePage, StagePage):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._sitters = Sitters(self.director.clock)
        self._seat_the_animals()

    @property
    def stage(self) -> Lobby:
        assert isinstance(self.screen.stage, Lobby)
        return self.screen.stage

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.screen.line_up.seats

    def show(self, screen: Screen) -> None:
        before, self.screen = self.seats, screen
        if before != self.seats:
            self._seat_the_animals()
        if {seat.phone for seat in self.seats} - {seat.phone for seat in before} - {""}:
            self.director.speaker.play("select")
        if self.director.scene is not self:
            self.refresh()  # it shows beneath a seat's page
        super().show(screen)

    def _seat_the_animals(self) -> None:
        seats = self.seats
        moods = [Mood.CALM if seat.player in (HUMAN, "easy") else Mood.SMUG for seat in seats]
        self._sitters.seat([(likeness(seats, index), mood) for index, mood in enumerate(moods)])
        self.job.start(self._dress())

    def _dress(self) -> Work[None]:
        for _ in self._sitters.dress(self.director.paint):
            self.director.redraw()
            yield

    def refresh(self) -> None:
        """When the last place is taken, the nearest thing to press is no longer wanted."""
        was_adding = bool(self.widgets) and isinstance(self.focused, AddTile)
        super().refresh()
        if was_adding and not isinstance(self.focused, AddTile):
            self.focus_first()

    def back(self) -> None:
        self.presser("back")()

    # What is on the page

    def build(self) -> Part:
        pairs = [each for seat in self.seats if (each := device_of(seat, self.director.devices))]
        test = key_test_button(self.app, pairs) if len(pairs) > 1 else None
        note = self.stage.note if self.stage.kind.is_open else ""
        middle = way_in(self, is_wanted=not self.seats, note=note)
        pins = [
            *(_pin(self._tile(i), each.spot.rect) for i, each in enumerate(self._sitters.all)),
            _pin(middle, FRect(550, 324, 500, 440)),
            *self._adders(),
            _pin(Row([test, space(), self.request_button()]), FRect(14, 8, 1572, 56)),
            _pin(self._foot(), _FOOT),
        ]
        return Pinned(pins)

    def _tile(self, index: int) -> Part:
        screen, seat, (detail, colour) = self.screen, self.seats[index], self._detail(index)
        badges: list[tuple[Text, Rgb]] = []
        if (side := team_of(screen.line_up.rules, index, len(self.seats))) is not None:
            badges += [(team(side), SEAT_COLOURS[side])] * (not self.stage.warning)
        badges += [(words.HANDICAP, MINT)] * (seat.handicap != NO_HANDICAP)
        is_alone, is_missing = index == screen.line_up.alone, index in self.stage.unscanned
        return SeatTile(
            seat.label,
            lambda: self.director.push(SeatPage(self.client, index)),
            detail=detail,
            detail_colour=colour,
            sitters=self._sitters,
            seat=index,
            holds="open" if is_alone else seat.place if seat.is_person else None,
            is_asleep=index in screen.away and not is_missing,
            is_missing=is_missing,
            badges=badges,
            rank=(words.HOST, GOLD) if index == screen.host else None,
        )

    def _detail(self, index: int) -> tuple[Text, Rgb | None]:
        """Who plays a seat and with what, and the colour to say it in."""
        seat, devices, about = self.seats[index], self.director.devices, self.stage.about[index]
        if seat.stand_in or index in self.stage.unscanned:
            return about, GOLD
        device = device_of(seat, devices)
        return (device.name(devices) if device else about), None

    def _adders(self) -> list[Pin]:
        if not self.screen.offer("add-bot"):
            return []
        taken = {seat.pair for seat in self.seats}
        pair = next(each for each in PAIRS if each.number not in taken)
        or_press = words.OR_PRESS(key=key_labels(self.director.devices, pair)[0])
        person = AddTile(words.ADD_PERSON, partial(self._join, pair), detail=or_press)
        person.first = not self.seats
        bot = AddTile(words.ADD_BOT, self.presser("add-bot"))
        return [_pin(person, FRect(300, 478, 250, 156)), _pin(bot, FRect(1050, 478, 250, 156))]

    def _foot(self) -> Part:
        screen, stage, deal = self.screen, self.stage, self.screen.offer("deal")
        draft, clock = stage.draft, screen.line_up.manners.clock
        summary = Joined(" · ", (draft.summary, *[games.seconds_a_turn(clock)] * bool(clock)))
        shown = Game(
            table_title(draft.title, 30), summary, draft.cards, stage.complaint or stage.warning
        )
        game: Part = Drawing(shown.draw, grow=1)
        beside: Part | None = Label(stage.note, 20, None, one_line=True, widest=420)
        if length := screen.offer("length"):
            game = GameButton(shown.title, self._pick_a_game, game=shown, grow=1)
            beside = self._length(length)
        back = Row([Button(BACK, self.back, width=150, widest=190)], pad=(0, 18))
        go_on = Button(deal.label if deal else "", self._deal, size=38, width=270, widest=300)
        go_on.first, go_on.primary = bool(self.seats), bool(self.seats) and not stage.warning
        return Row([back, game, beside, go_on], gap=24)

    def _length(self, offer: Offer) -> Part:
        assert isinstance(offer.value, Joined)
        step = partial(self.client.submit, offer)
        return LengthStepper(offer.label, offer.value, step, takes_arrows=False, width=300)

    def _pick_a_game(self) -> None:
        self.director.push(GamePage(self.client))

    # What happens on it

    def handle(self, event: Input) -> None:
        if race := race_press(event):
            self._join(race[0])
        elif isinstance(event, PadLost):
            self.refresh()
        else:
            super().handle(event)

    def _join(self, device: Device) -> None:
        """A device that somebody has only makes their animal cheer. Any other is a newcomer's."""
        devices = self.director.devices
        owners = [device_of(seat, devices) for seat in self.seats]
        if device not in owners:
            on_keys = (i for i, own in enumerate(owners) if own and own.kind != "pad")
            padless = (i for i in on_keys if self.seats[i].pad)
            if device.kind == "pad" and (index := next(padless, None)) is not None:
                self.client.press("keys", index, device.stored_for(self.seats[index], devices))
            else:
                self.client.press("add-person", given=device.stored_for(None, devices))
        for seat, sitter in zip(self.seats, self._sitters.all, strict=True):
            if device_of(seat, devices) == device:
                sitter.cheered_at = self.director.clock()
                self.director.speaker.play("select")

    def _deal(self) -> None:
        """Whoever's pad is not plugged in plays on the keys that their plate shows."""
        devices = self.director.devices
        for index, seat in enumerate(self.seats):
            device = device_of(seat, devices)
            if device and (keys := device.change_for(seat, devices)):
                self.client.press("keys", index, keys)
        self.presser("deal")()

    def update(self, now: float) -> bool:
        return super().update(now) or self._sitters.are_moving

    def twitches(self) -> bool:
        return not self.director.paint.theme.still and self._sitters.blinks()

    def draw_page(self, canvas: Canvas) -> None:
        is_still = canvas.theme.still or self.director.scene is not self
        self._sitters.pose(is_still=is_still)
        (left, top), (width, height) = self.on_page((0, 0)), canvas.paint.size
        table = TABLE._replace(x=TABLE.x - left, y=TABLE.y - top)
        canvas.cover(stage(canvas.paint, Furniture(table, ())))
        canvas.box(FRect(left - 1, _BAR, width + 2, top + height - _BAR + 1), canvas.theme.panel, 0)


class AddTile(Tile):
    """An empty place on the felt."""

    def draw(self, canvas: Canvas) -> None:
        rect, theme = self.rect, canvas.theme
        if self.has_focus:
            self._frame(canvas)
        else:
            canvas.box(rect, theme.panel, 20, theme.muted, 2, alpha=0.6)
        top = rect.top + (32 if self.detail else 54)
        for size in ((34, 7), (7, 34)):
            canvas.box(FRect((0, 0), size).move_to(center=(rect.centerx, top)), PAPER, 3)
        line = FRect(rect.left + 10, top + 22, rect.width - 20, 36)
        canvas.write(self.label, line, 24, PAPER, "Bold", "centre")
        if self.detail:
            below = line.move_to(top=line.bottom, height=rect.bottom - line.bottom - 8)
            canvas.write(self.detail, below, 17, theme.muted, anchor="centre")


class Game(NamedTuple):
    """What will be played. A `complaint` takes the place of the summary, and so hides no seat."""

    title: Text
    summary: Text
    cards: str
    complaint: Text

    def draw(self, canvas: Canvas, rect: FRect, link: Text = "") -> None:
        canvas.box(rect, PAPER, 20)
        draw_fan(canvas, self.cards, (rect.left + 72, rect.centery - 1), 50)
        room = FRect(rect.left + 142, rect.top + 4, rect.width - 160, 39)
        below = room.move_to(top=room.bottom, height=60)
        if self.complaint:
            canvas.box(below.inflate(18, 0), ALARM, 14)
            canvas.write(self.complaint, below, 21, INK, "Bold")
        else:
            canvas.write(self.summary, below, 20, SOFT_INK)
        if link:
            room.width -= canvas.text(link, room.midright, 21, PALETTE["b"], "Bold", "right") + 14
        canvas.write(self.title, room, 29, INK, "Black")


@dataclass(eq=False)
class GameButton(Tile):
    _: KW_ONLY
    game: Game

    def draw(self, canvas: Canvas) -> None:
        if self.has_focus:
            canvas.box(self.rect.inflate(16, 16), canvas.theme.ground, 28, GOLD, 4)
        self.game.draw(canvas, self.rect, games.CHANGE)


class LengthStepper(Stepper):
    """How long the match is, above how long that takes. Left and Right are needed to get about."""

    def content_width(self, paint: Painter) -> float:
        return 0

    def click(self, at: Point) -> None:
        self.change(-1 if at[0] < self.rect.left + self.rect.width / 3 else 1)

    def draw(self, canvas: Canvas) -> None:
        assert isinstance(self.value, Joined)
        rect, (length, *time) = self.rect, self.value.parts
        self._frame(canvas)
        top = FRect(rect.left + 44, rect.top + (10 if time else 28), rect.width - 88, 54)
        canvas.write(length, top, 27, PAPER, "Bold", "centre")
        for towards, x in (("left", rect.left + 26), ("right", rect.right - 26)):
            canvas.put(arrow(canvas.paint, towards, 26, PAPER, shaft=False), (x, top.centery))
        for each in time:
            below = FRect(rect.left + 8, top.bottom - 4, rect.width - 16, 44)
            canvas.write(each, below, 20, canvas.theme.muted, anchor="centre")
