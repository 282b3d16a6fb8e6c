"""One lobby for all: a phone joins by the code, a person by a key or a pad, a bot by a click."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import ceil, inf

from pygame import FRect

from game.room.screen import Lobby, Screen
from game.seats.line_up import NO_HANDICAP, LineUp, Seat, likeness
from game.ui.kit.devices import Input, PadLost
from game.ui.kit.drawing import ALARM, GOLD, MINT, PAPER, Canvas, Rgb
from game.ui.kit.pages import Button, Label, Live, Stepper, Tile, muted
from game.ui.kit.pages.layout import Column, Grid, Part, Row, footer, tiles
from game.ui.shell import face, main_button, team_of
from game.ui.shell.client import StagePage
from game.ui.shell.controls import PAIRS, Device, device_of, key_labels, race_press
from game.ui.shell.keys import key_test_button
from game.ui.table.faces import SEAT_COLOURS, portrait
from game.words import Joined, Text
from game.words.names import TEAM_LETTERS, level_name, team
from game.words.setup import lobby as words
from game.words.setup import menus

from .code import CodePage, code_panel
from .rules import RulesPage, rule_choices
from .seat_page import SeatPage, ask_name

_LIT = 700


class SetupPage(StagePage):
    """What the lobby shares with the page for somebody alone."""

    @property
    def stage(self) -> Lobby:
        assert isinstance(self.screen.stage, Lobby)
        return self.screen.stage

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.screen.line_up.seats

    def show(self, screen: Screen) -> None:
        super().show(screen)
        for page in [each for each in self.director.scenes if isinstance(each, SeatPage)]:
            page.follow()

    def back(self) -> None:
        self.presser("back")()

    def open_seat(self, index: int) -> None:
        self.director.push(SeatPage(self.client, index))

    def deal_button(self) -> Button:
        offer = self.screen.offer("deal")
        return main_button(offer.label if offer else "", self.deal)

    def deal(self) -> None:
        self.presser("deal")()


class LobbyPage(CodePage, SetupPage):
    _lit: tuple[object, float] = None, -inf  # who, and until when

    def build(self) -> Part:
        stage = self.stage
        cells = [*map(self._tile, range(len(self.seats))), *self._adders()]
        across = 3 if len(cells) <= 9 else 4
        for cell in cells:
            cell.height = min(210, 596 / ceil(len(cells) / across) - 14)
        note = Label(stage.complaint, 22, ALARM) if stage.complaint else muted(stage.note)
        seats = Column([tiles(cells, across, gap=14), Part(grow=1), note], gap=8, grow=1)
        body = Row([code_panel(self.app, 400), seats], gap=44)
        pairs = [each for seat in self.seats if (each := device_of(seat, self.director.devices))]
        test = key_test_button(self.app, pairs) if len(pairs) > 1 else None
        corner = Row([self.request_button(), test])
        return self.page(words.WHO_IS_PLAYING, body, self._foot(), corner)

    def _foot(self) -> Part:
        client, choices = self.client, None
        if (rules := self.screen.offer("rules")) and (length := self.screen.offer("length")):
            step, value = partial(client.submit, length), length.value
            assert not isinstance(value, bool | None)
            game = Button(rules.label, lambda: self.director.push(RulesPage(client)), width=240)
            choices = Row([game, Stepper("", value, step, takes_arrows=False, grow=1)], gap=16)
        return footer([self.back_button()], choices, [self.deal_button()])

    def _tile(self, index: int) -> Part:
        seat, (detail, colour) = self.seats[index], self._detail(index)
        return SeatTile(
            seat.label,
            partial(self.open_seat, index),
            detail=detail,
            detail_colour=colour,
            line_up=self.screen.line_up,
            seat=index,
            is_lit=lambda: self._lit[0] == seat.who and self.director.clock() < self._lit[1],
        )

    def _detail(self, index: int) -> tuple[Text, Rgb | None]:
        """Who plays a seat and with what, and the colour to say it in."""
        seat, devices, about = self.seats[index], self.director.devices, self.stage.about[index]
        if index == self.screen.host:
            about = Joined(" · ", (words.HOST, about))
        if seat.stand_in or index in self.stage.unscanned:
            return about, ALARM if seat.phone and not seat.stand_in else GOLD
        if seat.place == "phone" or not seat.is_person:
            return about, None
        if device := device_of(seat, devices):
            return Joined(" · ", (device.name(devices), words.HANDS[seat.place])), None
        return words.HANDS[seat.place], None

    def _adders(self) -> list[Part]:
        if not self.screen.offer("add-bot"):
            return []
        taken = {seat.pair for seat in self.seats}
        pair = next(each for each in PAIRS if each.number not in taken)
        or_press = words.OR_PRESS(key=key_labels(self.director.devices, pair)[0])
        person = LobbyTile(words.ADD_PERSON, partial(self._join, pair), detail=or_press)
        person.first = not self.seats
        return [person, LobbyTile(words.ADD_BOT, self.presser("add-bot"))]

    def show(self, screen: Screen) -> None:
        known = {seat.phone for seat in self.seats} | {""}
        for seat in (each for each in screen.line_up.seats if each.phone not in known):
            self._light(seat)
        super().show(screen)

    def handle(self, event: Input) -> None:
        if race := race_press(event):
            self._join(race[0])
        elif isinstance(event, PadLost):
            self.refresh()
        else:
            super().handle(event)

    def _join(self, device: Device) -> None:
        """A device that somebody has only lights their seat. Any other is a newcomer's."""
        devices = self.director.devices
        owners = [device_of(seat, devices) for seat in self.seats]
        if device not in owners:
            on_keys = (i for i, own in enumerate(owners) if own and own.kind != "pad")
            padless = (i for i in on_keys if self.seats[i].pad)
            if device.kind == "pad" and (index := next(padless, None)) is not None:
                self.client.press("keys", index, device.stored_for(self.seats[index], devices))
            else:
                self.client.press("add-person", given=device.stored_for(None, devices))
        for seat in (each for each in self.seats if device_of(each, devices) == device):
            self._light(seat)

    def _light(self, seat: Seat) -> None:
        self._lit = seat.who, self.director.clock() + _LIT
        self.director.speaker.play("select")

    def update(self, now: float) -> bool:
        return super().update(now) or now < self._lit[1] + 50

    def deal(self) -> None:
        """Whoever's pad is not plugged in plays on the keys that their tile shows."""
        devices = self.director.devices
        for index, seat in enumerate(self.seats):
            if device := device_of(seat, devices):
                self.client.press("keys", index, device.stored_for(seat, devices))
        super().deal()


@dataclass(eq=False)
class LobbyTile(Tile):
    """A picture above a label and its detail."""

    _: KW_ONLY
    detail_colour: Rgb | None = None

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        self._frame(canvas, None if self.has_focus else canvas.theme.panel)
        words_top = rect.bottom - 78
        above = FRect(rect.left, rect.top + 12, rect.width, words_top - rect.top - 18)
        self._draw_picture(canvas, above)
        line = FRect(rect.left + 10, words_top, rect.width - 20, 32)
        canvas.write(self.label, line, 24, PAPER, "Bold", "centre")
        colour = self.detail_colour or canvas.theme.muted
        below = line.move_to(top=line.bottom - 2, height=44)
        canvas.write(self.detail, below, 18, colour, anchor="centre")

    def _draw_picture(self, canvas: Canvas, room: FRect) -> None:
        for size in ((40, 6), (6, 40)):
            canvas.box(FRect((0, 0), size).move_to(center=room.center), canvas.theme.muted, 3)


@dataclass(eq=False)
class SeatTile(LobbyTile):
    _: KW_ONLY
    line_up: LineUp
    seat: int
    is_lit: Callable[[], bool]  # its person has just pressed, or joined

    def _draw_picture(self, canvas: Canvas, room: FRect) -> None:
        seats, size = self.line_up.seats, min(116, int(room.height))
        if self.is_lit():
            canvas.box(FRect(0, 0, size + 12, size + 12).move_to(center=room.center), MINT, size)
        canvas.put(portrait(canvas.paint, self.seat, size, likeness(seats, self.seat)), room.center)
        top, pill = room.top + 12, partial(canvas.pill, size=15, weight="Bold")
        if (side := team_of(self.line_up.rules, self.seat, len(seats))) is not None:
            pill(team(side), (room.left + 10, top), fill=SEAT_COLOURS[side], anchor="left")
        if seats[self.seat].handicap != NO_HANDICAP:
            pill(words.HANDICAP, (room.right - 10, top), fill=GOLD, anchor="right")


class Setup(SetupPage):
    """A table for one: the rules, and the bots."""

    def build(self) -> Part:
        step = partial(self.client.press, "seats", None)
        count = Stepper(menus.SEATS, str(len(self.seats)), step)
        rules = Column([*rule_choices(self.client), count], gap=10, grow=4)
        seats = Grid([self._seat_row(seat) for seat in range(len(self.seats))], gap=10, grow=5)
        foot = footer([self.back_button()], Live(self._note), [self.deal_button()])
        return self.page(menus.NEW_TABLE, Row([rules, seats], gap=20), foot)

    def _seat_row(self, index: int) -> Row:
        client, seat, rename = self.client, self.seats[index], self.screen.offer("rename", index)
        assert rename
        side = team_of(self.screen.line_up.rules, index, len(self.seats))
        level: Part = Part(grow=2)
        if offer := self.screen.offer("level", index):
            # Among the seats, Left and Right are needed to get about.
            name, step = level_name(seat.player), partial(client.submit, offer)
            level = Stepper("", name, step, note=menus.ENTER_STEPS, takes_arrows=False, grow=2)
        letter = "" if side is None else TEAM_LETTERS[side]
        cells = [
            Label(letter, 20, None, "Bold", anchor="right", width=26),
            face(self.seats, index, 52),
            Button(seat.label, partial(ask_name, client, rename), grow=3),
            level,
            Button(words.MORE, partial(self.open_seat, index), note=words.MORE_NOTE, size=20),
        ]
        return Row(cells)

    def _note(self) -> Part:
        complaint = self.stage.complaint
        return Label(complaint, 22, ALARM) if complaint else muted(self.focused.note)
