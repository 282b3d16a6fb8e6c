"""Every option, a group at a time, with each of its values in sight. In a match, the manners."""

from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.room.screen import Lobby, Offer
from game.rules import Rules
from game.rules.options import OPTIONS
from game.ui.kit.drawing import GOLD, INK, PAPER, Canvas
from game.ui.kit.pages import Button, Drawing, Label, Live, Stepper, Widget
from game.ui.kit.pages.layout import Column, Frame, Part, Row, footer, space
from game.ui.shell import main_button
from game.ui.shell.client import SidePage
from game.words import Message
from game.words.common import DONE
from game.words.names import table_title
from game.words.setup import games as words
from game.words.setup.options import GROUPS, example, option_sentence, option_value

from .acts import draw_example


@dataclass(eq=False)
class Choice(Button):
    """One of a few, of which one is picked."""

    _: KW_ONLY
    is_picked: bool
    is_idle: bool = False  # it makes no difference just now
    cards: str = ""  # that show what it does

    def draw(self, canvas: Canvas) -> None:
        theme, is_lit = canvas.theme, self.is_picked and not self.is_idle
        self._frame(canvas, PAPER if is_lit else theme.key if self.is_picked else theme.panel)
        colour = INK if is_lit else theme.muted if self.is_idle else PAPER
        room = self._between(self.rect.left + 10 + 10 * self.marked, self.rect.right - 10)
        canvas.write(self.label, room, self.size, colour, "Bold", "centre")


class OptionsPage(SidePage):
    _group: Message = next(iter(GROUPS))

    def build(self) -> Part:
        stage, offers = self.screen.stage, {o.topic: o for o in self.screen.ranked("option")}
        rows: list[Part] = [
            self.client.widget(each, height=62) for each in self.screen.ranked("manners")
        ]
        about = Live(self._explanation, height=144)
        foot = footer([], Row([space(), self.request_button()]), [self._done()])
        if not (offers and isinstance(stage, Lobby)):
            body = Row([space(), Column([space(), *rows, about, space()], width=860), space()])
            return self.page(words.AT_THE_TABLE, body, foot)
        draft = stage.draft
        changed = draft.base.changes(draft.rules)
        if names := GROUPS.get(self._group):
            rows = [self._row(offers[name], draft.rules, name in changed) for name in names]
        tabs = [
            Choice(
                group,
                partial(setattr, self, "_group", group),
                is_picked=group == self._group,
                marked=any(name in changed for name in GROUPS.get(group, ())),
                height=82,
            )
            for group in (*GROUPS, words.AT_THE_TABLE)
        ]
        side = Column([*tabs, space()], width=250, widest=250)
        body = Row([side, Column([*rows, space(), about], gap=9, grow=1)], gap=36)
        title = Label(table_title(draft.title), 26, None, "Bold", anchor="right", one_line=True)
        return self.page(words.OPTIONS_HEADING, body, foot, title)

    def _done(self) -> Button:
        return main_button(DONE, self.back, first=False)

    def _row(self, offer: Offer, rules: Rules, is_changed: bool) -> Part:
        name, is_idle, values = offer.topic, offer.mark == "unfit", OPTIONS[offer.topic]
        step, cells = partial(self.client.submit, offer), list[Widget]()
        if isinstance(values, range):
            assert not isinstance(offer.value, bool | None)
            cells.append(Stepper("", offer.value, step, note=offer.note))
        else:
            picked = values.index(getattr(rules, name))
            for place, value in enumerate(values):
                then = rules.changed({name: value})
                choice = Choice(
                    option_value(then, name),
                    partial(step, place - picked),
                    size=19,
                    note=offer.note if is_idle else option_sentence(then, name),
                    is_picked=place == picked,
                    is_idle=is_idle,
                    cards="" if is_idle else example(then, name),
                )
                cells.append(choice)
        for cell in cells:
            cell.grow = 1
        colour = None if is_idle else GOLD if is_changed else PAPER
        title = Label(offer.label, 21, colour, one_line=True, width=310, widest=310)
        return Row([title, *cells], gap=10, height=60)

    def _explanation(self) -> Part:
        """Of whatever has the focus, before it is picked."""
        focused = self.focused
        cards = focused.cards if isinstance(focused, Choice) else ""
        shown = Drawing(partial(draw_example, cards), width=380) if cards else None
        text = Label(
            focused.note or words.POINT_AT_ONE, 23, PAPER if focused.note else None, grow=1
        )
        return Row([text, shown], gap=20, pad=(28, 8), frame=Frame())
