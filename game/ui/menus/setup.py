"""Setting up a table: the rules, and who sits where."""

from dataclasses import replace
from functools import partial

from game.records import HUMAN, LineUp
from game.rules import InputError
from game.ui.kit.input import Input, PadLost, Press
from game.ui.kit.layout import Column, Grid, Part, Row, footer
from game.ui.kit.parts import Label, Live, muted
from game.ui.kit.theme import ALARM, MINT
from game.ui.kit.widgets import Button, Stepper
from game.ui.play.match import begin_match
from game.ui.shell.app import App
from game.ui.shell.controls import Device, describe, race_press
from game.ui.shell.key_test import key_test_button
from game.ui.shell.line_up import MATCH_OPTIONS, usual_table
from game.ui.shell.name_entry import NameEntry
from game.ui.shell.page import Page, main_button
from game.ui.shell.seats import face, team_of
from game.words import Text
from game.words import menus as words
from game.words.common import RULES
from game.words.names import PERSON, TEAM_LETTERS, level_name, seat_name, table_title

from .draft import Draft
from .editor import Editor
from .places import Place, Places

_LIT = 600
# Among the seats, Left and Right are needed to get about.
_seat_stepper = partial(Stepper, "", note=words.ENTER_STEPS, takes_arrows=False)


class Setup(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        last = usual_table(app.settings.last_table)
        self.draft = Draft.of(last, app.settings)
        self.places = Places(last.seats)
        self.table = (
            "open"
            if len(last.people) > 1 and last.seats[last.people[0]].place == "open"
            else "covered"
        )
        self.complaint: Text = ""

    def build(self) -> Part:
        seats = [self._seat_row(seat) for seat in range(len(self.places.all))]
        body = Row([self._rules(), Grid(seats, gap=10, grow=5)], gap=20)
        deal = main_button(words.DEAL, self._deal)
        return self.page(
            words.NEW_TABLE, body, footer([self.back_button()], Live(self._note), [deal])
        )

    def _rules(self) -> Part:
        draft, places = self.draft, self.places
        parts = [
            Stepper(RULES, table_title(draft.title), partial(draft.step_base, self.app.settings)),
            Row([Live(lambda: muted(draft.blurb, 21), grow=1)], pad=(24, 0), height=122),
            Button(words.HOUSE_RULES, partial(self.director.push, Editor(self.app, draft))),
            *(draft.stepper(name) for name in MATCH_OPTIONS),
            Stepper(words.SEATS, str(len(places.all)), places.step_count),
        ]
        if len(places.people) > 1:
            hands, note = words.TABLES[self.table], words.TABLE_NOTES[self.table]
            parts += [
                Stepper(words.HANDS, hands, self._step_table, note=note),
                key_test_button(self.app, places.devices.values()),
            ]
        return Column(parts, gap=10, grow=3.1)

    def _seat_row(self, seat: int) -> Row:
        places, place, devices = self.places, self.places.all[seat], self.director.devices
        team = team_of(self.draft.rules, seat, len(places.all))
        player = PERSON if place.player == HUMAN else level_name(place.player)
        keys = Part(grow=2.5)
        if place.device and len(places.people) > 1:
            step = partial(places.step_device, place, devices)
            keys = _seat_stepper(describe(devices, place.device), step, grow=2.5)
        cells = [
            Label(
                "" if team is None else TEAM_LETTERS[team],
                20,
                None,
                "Bold",
                anchor="right",
                width=26,
            ),
            Live(partial(self._face, seat), width=58),
            Button(seat_name(place.name), partial(self._ask_name, place), grow=2.9),
            _seat_stepper(player, partial(places.step_player, place), grow=2.1),
            keys,
        ]
        return Row(cells)

    def _face(self, seat: int) -> Part:
        is_lit = self.director.clock() - self.places.all[seat].lit_at < _LIT
        return face(self.places.seats, seat, 52, MINT if is_lit else None)

    def _note(self) -> Part:
        if self.complaint:
            return Label(self.complaint, 22, ALARM)
        return muted(self.focused.note or words.JOIN)

    def _step_table(self, _: int) -> None:
        self.table = "open" if self.table == "covered" else "covered"

    def _ask_name(self, place: Place) -> None:
        shown = self.director.paint.say(seat_name(place.name))

        def rename(name: str) -> None:
            if name != shown:  # a name that the game gave stays its id
                place.name = name

        others = [other.name for other in self.places.all if other is not place]
        taken = [*others, *map(seat_name, others)]
        self.director.push(NameEntry(self.app, words.YOUR_NAME, shown, taken, rename))

    def handle(self, event: Input) -> None:
        race = None
        if isinstance(event, Press) and not event.repeat:
            self.complaint, race = "", race_press(event)
        if race:
            self._join(race[0])
        elif isinstance(event, PadLost):
            self.places.lose(Device("pad", event.pad))
        else:
            super().handle(event)
            return
        self.refresh()

    def _join(self, device: Device) -> None:
        if place := self.places.join(device):
            place.lit_at = self.director.clock()
            self.director.speaker.play("select")
        else:
            self.complaint = words.TABLE_FULL

    def _deal(self) -> None:
        draft, seats = self.draft, self.places.seats
        try:
            draft.rules.check_seats(len(seats))
        except InputError:  # there are always two to ten
            self.complaint = words.TEAMS_NEED_PAIRS(count=len(seats))
            return
        if not self.places.people:
            self.complaint = words.NEEDS_PERSON
            return
        table = LineUp(
            draft.title,
            draft.rules,
            tuple(
                replace(
                    each,
                    place="open"
                    if self.table == "open" or len(self.places.people) == 1 or not each.is_person
                    else "covered",
                )
                for each in seats
            ),
        )
        with self.app.changing() as settings:
            settings.last_table = table
        begin_match(self.app, table, self.places.devices)
