"""The way in for phones: the code to scan, or the switch, or why there is neither."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.phones import qr_code
from game.room.setup import cycled
from game.ui.kit.drawing import ALARM, GOLD, INK, PAPER, Canvas, Painter, picture, rounded
from game.ui.kit.pages import Button, Drawing, Label, Live, Stepper, Tile, muted
from game.ui.kit.pages.layout import Column, Frame, Part, Row, footer, space
from game.ui.kit.pages.widgets import QuietButton
from game.ui.shell import App, Page
from game.words import Text
from game.words.setup import lobby as words

from .acts import draw_phone

_QUIET = 4  # light modules around the code
_PATIENCE = 40_000


@picture
def _code(paint: Painter, url: str, size: float) -> Surface:
    """Each module is a whole number of pixels, or a camera sees a blur."""
    rows, side = qr_code(url), paint.px(size)
    module = side // (len(rows) + 2 * _QUIET)
    image = rounded(paint, side, side, paint.px(22), (255, 255, 255))
    start = (side - module * len(rows)) // 2
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            pygame.draw.rect(image, INK, (start + x * module, start + y * module, module, module))
    return image


def _draw_code(url: str, canvas: Canvas, rect: FRect) -> None:
    canvas.put(_code(canvas.paint, url, int(min(rect.size))), rect.center)


def is_overdue(app: App) -> bool:
    """Whether the code has been up for a while, and nobody has got in."""
    session, waited = app.phones.session, app.director.clock() - app.phones.since
    return session is not None and not session.has_had_a_phone and waited > _PATIENCE


def code_panel(app: App, width: float) -> Part:
    phones = app.phones
    if phones.fault or not phones.session:
        return _switch(app, width)
    link = phones.session.link
    trouble = words.NOBODY_GOT_IN if is_overdue(app) else words.TROUBLE
    line = partial(Label, anchor="centre", widest=width)
    help_page = partial(app.director.push, Trouble(app))
    parts = [
        Drawing(partial(_draw_code, link.url), height=width),
        line(words.SCAN, 24, weight="Bold"),
        line(words.NO_APP, 19, None),
        line(words.or_type(link.address, link.code), 19),
        Button(trouble, help_page, size=19, height=46, marked=is_overdue(app)),
    ]
    return Column(parts, gap=10, width=width)


def way_in(page: Page, *, is_wanted: bool, note: Text) -> Part:
    """For the middle of the lobby's table. `note` has the room that the code does not need."""
    app, line = page.app, partial(Label, anchor="centre", one_line=True)

    def switch_on() -> None:
        _switch_on(app)
        page.refresh()
        page.focus_first()

    if app.phones.fault or not app.phones.session:
        fault = app.phones.fault
        label = words.LOOK_AGAIN if fault else words.SWITCH_ON
        is_first = is_wanted and not fault
        tile = PhonesTile(label, switch_on, primary=is_first, first=is_first, width=340, height=250)

        def below() -> Part:
            said = words.FIREWALL if tile.has_focus or is_wanted else note
            return line(fault or said, 20, ALARM if fault else None)

        return Column([Part(height=26), Row([space(), tile, space()]), Live(below, grow=1)])
    link, is_late = app.phones.session.link, is_overdue(app)
    trouble = (Button if is_late else QuietButton)(
        words.NOBODY_GOT_IN if is_late else words.TROUBLE,
        partial(app.director.push, Trouble(app)),
        size=17,
        height=30,
        marked=is_late,
    )
    address = words.or_type(link.address, link.code)
    parts = [
        Drawing(partial(_draw_code, link.url), height=342),  # five pixels a module at 960x540
        line(words.SCAN_TO_SIT, 28, weight="Black", height=38),
        line(address, 18, None, height=26),
        Row([space(), trouble, space()]),
    ]
    return Column(parts, gap=0)


class PhonesTile(Tile):
    def draw(self, canvas: Canvas) -> None:
        rect, theme = self.rect, canvas.theme
        self._frame(canvas, GOLD if self.primary else None if self.has_focus else theme.panel)
        for side in (-1, 1, 0):
            at = rect.centerx + 84 * side, rect.top + 76 + 6 * abs(side)
            draw_phone(canvas, at, 60 if side else 72)
        ink, faint = (INK, INK) if self.primary else (PAPER, theme.muted)
        line = FRect(rect.left + 10, rect.top + 142, rect.width - 20, 40)
        canvas.write(self.label, line, 27, ink, "Black", "centre")
        below = line.move_to(top=line.bottom, height=60)
        canvas.write(words.PHONES_ARE_HANDS, below, 18, faint, anchor="centre")


def _switch_on(app: App) -> None:
    app.phones.switch_on()
    app.change("allows_phones", True)


def _switch(app: App, width: float) -> Part:
    switch_on = partial(_switch_on, app)
    fault, line = app.phones.fault, partial(Label, anchor="centre", widest=width - 56)
    parts = [
        space(),
        line(fault or words.PHONES_ARE_HANDS, 24, ALARM if fault else GOLD),
        Button(words.LOOK_AGAIN if fault else words.SWITCH_ON, switch_on, height=64),
        None if fault else line(words.FIREWALL, 19, None),
        space(),
    ]
    return Column(parts, gap=22, pad=(28, 20), frame=Frame(), width=width)


class CodePage(Page):
    """Shows the way in for phones, and so keeps up with the network."""

    _way_in: object = None

    def update(self, now: float) -> bool:
        self.app.phones.follow_the_network()
        before, self._way_in = self._way_in, (self.app.phones.edition, is_overdue(self.app))
        if before != self._way_in:
            self.refresh()
        return before != self._way_in


class Trouble(CodePage):
    def build(self) -> Part:
        phones = self.app.phones
        figure = partial(Label, size=30, colour=GOLD, weight="Black", width=44)
        tips = [
            Row([figure(str(number)), Label(tip, 24, grow=1)], height=78)
            for number, tip in enumerate(words.WHAT_TO_TRY, 1)
        ]
        address: Part = muted(words.ONE_ADDRESS)
        if len(phones.addresses) > 1:
            other = Stepper(words.OTHER_ADDRESS, phones.ip, self._step, width=520)
            address = Row([other, muted(words.CHANGES_THE_CODE, grow=1)], gap=24)
        body = Column([*tips, space(), address], pad=(36, 28), frame=Frame())
        return self.page(words.TROUBLE, body, footer([self.back_button(first=True)]))

    def _step(self, by: int) -> None:
        phones = self.app.phones
        phones.choose(cycled(phones.addresses, phones.ip, by))
