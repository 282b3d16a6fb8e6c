"""The pause menu and the room's questions. Under both, every hand on the big screen is covered."""

from functools import partial

from game.live.timing import DEAD
from game.room.screen import Question, Unattended
from game.ui.kit.devices import Input
from game.ui.kit.drawing import GOLD, MINT
from game.ui.kit.pages import Button, Column, Frame, Label, Part, Row, centred, footer, space, tiles
from game.ui.lobby.code import CodePage, code_panel
from game.ui.lobby.options import OptionsPage
from game.ui.shell import face, main_button
from game.ui.shell.client import Client, StagePage
from game.ui.shell.page import MARGINS, panel
from game.ui.shell.settings import SettingsPage
from game.ui.table.characters.moods import Mood
from game.words import common
from game.words.play import match as words
from game.words.setup.games import AT_THE_TABLE

from .presence import Presence
from .race_keys import RaceKeys
from .sheets import RulesSheet, ScoreSheet


class Pause(CodePage, StagePage):
    is_overlay = True
    deaf_for = DEAD

    def __init__(self, client: Client, race_keys: RaceKeys, presence: Presence) -> None:
        super().__init__(client)
        self._race_keys, self._presence = race_keys, presence

    def handle(self, event: Input) -> None:
        is_unattended = isinstance(self.screen.stage, Unattended)
        if not (is_unattended and self._presence.swallows(event)):
            super().handle(event)

    def back(self) -> None:
        self.client.press("resume")

    def build(self) -> Part:
        app, screen, push = self.app, self.screen, self.director.push
        card, button = screen.scorecard, partial(Button, height=60)
        assert card
        buttons = [
            *self.buttons(),
            *[button(words.DEVICES, self._race_keys.ask)] * bool(self._race_keys.devices),
            button(common.SCORES, lambda: push(ScoreSheet(app, card))),
            button(common.RULES, lambda: push(RulesSheet(app, screen.line_up))),
            *[button(AT_THE_TABLE, lambda: push(OptionsPage(self.client)))]
            * bool(screen.offer("manners")),
            button(words.SETTINGS, lambda: push(SettingsPage(app))),
            *(self.client.widget(each, height=60) for each in screen.ranked("menu")),
            button(words.LEAVE, self.client.leave),
        ]
        alone = [buttons.pop()] if len(buttons) % 2 else []
        parts = [
            Label(screen.note, 44, weight="Black", anchor="centre", one_line=True, height=76),
            button(common.RESUME, self.presser("resume"), primary=True, first=True),
            tiles(buttons, 2),
            *alone,
        ]
        menu = Column([space(), *parts, space()], width=640, grow=1)
        code = code_panel(app, 380) if app.phones.session or app.phones.fault else None
        frame = Row(
            [menu, code], gap=44, pad=(44, 30), frame=Frame(28, line=2), height=640 if code else 0
        )
        # The request's row keeps its room, so that nothing moves when one comes.
        request = Row([space(), self.request_button(), space()], height=52)
        return Column([Part(height=52), centred(frame), request], gap=0, pad=(MARGINS[0], 20))


class WhoIsBack(CodePage, StagePage):
    """A continued match waits here for its phones."""

    def back(self) -> None:
        self.client.leave()

    def build(self) -> Part:
        screen, seats = self.screen, self.screen.line_up.seats
        people = [self._person(i) for i, seat in enumerate(seats) if seat.place == "phone"]
        note = Label(screen.note, 28, GOLD, "Bold", anchor="centre", height=76)
        who = Column([space(), tiles(people, min(4, len(people)), gap=14), note, space()], grow=1)
        body = Row([code_panel(self.app, 400), who], gap=44)
        others = Row([space(), *self.buttons("change"), space()])
        go_on = main_button(common.RESUME, self.presser("resume"))
        foot = footer([self.back_button(words.LEAVE)], others, [go_on])
        return self.page(words.WHO_IS_BACK, body, foot, self.request_button())

    def _person(self, index: int) -> Part:
        seats, is_here = self.screen.line_up.seats, index not in self.screen.away
        colour = MINT if is_here else None
        portrait = face(seats, index, 76, colour, Mood.HAPPY if is_here else Mood.CALM)
        parts = [
            Row([space(), portrait, space()]),
            Label(seats[index].label, 24, weight="Bold", anchor="centre", one_line=True),
            Label(words.HERE if is_here else words.NOT_YET, 20, colour, anchor="centre"),
        ]
        return Column(parts, gap=2, pad=(10, 12), frame=Frame(16, colour))


class QuestionPage(StagePage):
    is_overlay = True
    deaf_for = DEAD

    def back(self) -> None:
        self.presser("reply")()

    def build(self) -> Part:
        stage, submit = self.screen.stage, self.client.submit
        assert isinstance(stage, Question)
        replies = (each for each in self.screen.offers if each.name == "reply")
        return panel(stage.text, [(each.label, partial(submit, each)) for each in replies])
