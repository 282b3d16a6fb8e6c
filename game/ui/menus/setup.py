"""Setting up a table: the rules, and who sits where."""

from dataclasses import dataclass
from functools import partial
from math import inf

from pygame import FRect

from game.records import HUMAN, LastTable, Seat
from game.rules import InputError
from game.rules.options import SEAT_COUNTS
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Input, PadLost, Press
from game.ui.kit.theme import ALARM, MINT
from game.ui.kit.widgets import Button, Stepper, Widget, column, cycled
from game.ui.play.match import begin_match
from game.ui.shell.app import App
from game.ui.shell.controls import Device, describe, free_pair, on_offer, race_press, stored_pairs
from game.ui.shell.key_test import KeyTest
from game.ui.shell.line_up import (
    MATCH_OPTIONS,
    free_name,
    house_changes,
    nearest,
    title_of,
    usual_table,
)
from game.ui.shell.name_entry import NameEntry
from game.ui.shell.page import Page
from game.ui.table.faces import portrait
from game.ui.table.plates import Plate

from .editor import Draft, Editor, rule_sets

_PLAYERS = (HUMAN, "easy", "normal", "hard", "expert")
_LIT = 600


@dataclass(slots=True)
class _Place:
    name: str
    player: str
    device: Device | None = None  # a person's
    joined: bool = False  # by a press, or by picking the device
    lit_at: float = -inf

    def seat(self) -> Seat:
        pair = self.device.number if self.device and self.device.kind == "pair" else 0
        return Seat(self.name, self.player, pair)


class Setup(Page):
    heading = words.NEW_TABLE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        last, named = usual_table(app.settings.last_table), rule_sets(app)
        self.draft = Draft(
            last.rules, last.title if last.title in named else nearest(last.rules, named)
        )
        self.table = last.table
        pairs = stored_pairs(last.seats)
        self.places = [_Place(s.name, s.player, pairs.get(i)) for i, s in enumerate(last.seats)]
        self.complaint = ""

    @property
    def _people(self) -> list[_Place]:
        return [place for place in self.places if place.player == HUMAN]

    @property
    def _devices(self) -> list[Device | None]:
        return [place.device for place in self.places]

    def build(self) -> list[Widget]:
        draft, several, row = self.draft, len(self._people) > 1, column(FRect(80, 126, 540, 56), 10)
        title = title_of(draft.rules, draft.base, rule_sets(self.app))
        widgets: list[Widget] = [
            Button(FRect(1220, 800, 300, 60), words.DEAL, self._deal, primary=True, size=26),
            Stepper(row(), words.RULES, title, self._step_rules, share=0.54),
        ]
        row(), row()  # room for the blurb
        widgets += [
            Button(row(), words.HOUSE_RULES, partial(self.director.push, Editor(self.app, draft))),
            *(draft.stepper(row(), name) for name in MATCH_OPTIONS),
            Stepper(row(), words.SEATS, str(len(self.places)), self._step_seats, share=0.54),
        ]
        if several:
            hands, note = words.TABLES[self.table], words.TABLE_NOTES[self.table]
            pairs = [device for device in self._devices if device and device.kind == "pair"]
            widgets += [
                Stepper(row(), words.HANDS, hands, self._step_table, note=note, share=0.54),
                Button(
                    row(), words.KEY_TEST, partial(self.director.push, KeyTest(self.app, pairs))
                ),
            ]
        for seat, place in enumerate(self.places):
            widgets += self._seat_widgets(place, 126 + 66 * seat, several)
        return [*widgets, self.back_button()]

    def _seat_widgets(self, place: _Place, y: float, several: bool) -> list[Widget]:
        level, step = (
            words.PLAYERS.get(place.player, place.player),
            partial(self._step_player, place),
        )
        widgets: list[Widget] = [
            Button(FRect(750, y, 290, 56), place.name, partial(self._ask_name, place)),
            Stepper(
                FRect(1052, y, 210, 56), "", level, step, note=words.ENTER_STEPS, takes_arrows=False
            ),
        ]
        if several and place.device:
            device, step = (
                describe(self.director.devices, place.device),
                partial(self._step_device, place),
            )
            widgets.append(
                Stepper(
                    FRect(1274, y, 246, 56),
                    "",
                    device,
                    step,
                    note=words.ENTER_STEPS,
                    takes_arrows=False,
                )
            )
        return widgets

    def _step_rules(self, by: int) -> None:
        named = rule_sets(self.app)
        self.draft.base = cycled(list(named), self.draft.base, by)
        self.draft.rules = named[self.draft.base]

    def _step_table(self, _: int) -> None:
        self.table = "open" if self.table == "covered" else "covered"

    def _step_seats(self, by: int) -> None:
        count = max(SEAT_COUNTS[0], min(SEAT_COUNTS[-1], len(self.places) + by))
        del self.places[count:]
        while len(self.places) < count:
            self.places.append(_Place(self._free_name("normal"), "normal"))

    def _step_player(self, place: _Place, by: int) -> None:
        self._seat(place, cycled(_PLAYERS, place.player, by))

    def _seat(self, place: _Place, player: str) -> None:
        if (player == HUMAN) != (place.player == HUMAN):
            # "You" makes no sense once there are two.
            for other in self._people:
                if other.name == words.YOU and other is not place and player == HUMAN:
                    other.name = self._free_name(HUMAN)
            place.name, place.device, place.joined = self._free_name(player), None, False
        place.player = player
        self._hand_out_keys()

    def _free_name(self, player: str) -> str:
        return free_name(player, [place.name for place in self.places])

    def _hand_out_keys(self) -> None:
        for place in self._people:
            place.device = place.device or free_pair(self._devices)

    def _step_device(self, place: _Place, by: int) -> None:
        assert place.device
        offered = on_offer(self.director.devices, place.device, self._devices)
        place.device, place.joined = cycled(offered, place.device, by), True

    def _ask_name(self, place: _Place) -> None:
        taken = [other.name for other in self.places if other is not place]
        rename = partial(setattr, place, "name")
        self.director.push(NameEntry(self.app, words.YOUR_NAME, place.name, taken, rename))

    def handle(self, event: Input) -> None:
        if isinstance(event, Press):
            self.complaint = ""
        if isinstance(event, Press) and (race := race_press(event)):
            self._join(race[0])
        elif isinstance(event, PadLost):
            for place in self._people:
                if place.device == Device("pad", event.pad):
                    place.device, place.joined = free_pair(self._devices), False
        else:
            super().handle(event)
            return
        self.refresh()

    def _join(self, device: Device) -> None:
        """The device goes to whoever has it, or the first person with none, or a new person."""
        # Whoever opened this page has keys already, so other keys mean a newcomer.
        people = self._people[device.kind == "pair" :]
        waiting = [place for place in people if not place.joined]
        place = next((each for each in self._people if each.device == device), None)
        if (place := place or (waiting[0] if waiting else self._make_room())) is None:
            self.complaint = words.TABLE_FULL
            return
        place.device, place.joined, place.lit_at = device, True, self.director.clock()
        self.director.speaker.play("select")

    def _make_room(self) -> _Place | None:
        if len(self._people) == len(self.places) < SEAT_COUNTS[-1]:
            self._step_seats(1)
        place = next((each for each in self.places if each.player != HUMAN), None)
        if place:
            self._seat(place, HUMAN)
        return place

    def _deal(self) -> None:
        draft = self.draft
        try:
            draft.rules.check_seats(len(self.places))
        except InputError as error:
            self.complaint = f"{str(error).capitalize()}."
            return
        if not self._people:
            self.complaint = words.NEEDS_PERSON
            return
        seats = tuple(place.seat() for place in self.places)
        title = title_of(draft.rules, draft.base, rule_sets(self.app))
        table = LastTable(title, draft.rules, seats, self.table)
        with self.app.changing() as settings:
            settings.last_table = table
        begin_match(
            self.app, table, {seat: each for seat, each in enumerate(self._devices) if each}
        )

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        theme, rules = canvas.theme, self.draft.rules
        preset = nearest(rules)
        count = len(house_changes(rules, rule_sets(self.app)[preset]))
        blurb = words.changes(count, preset) if count else words.BLURBS[preset]
        canvas.paragraph(blurb, (104, 222), 500, 21, theme.muted)
        for seat, place in enumerate(self.places):
            at = (706, 154 + 66 * seat)
            if self.director.clock() - place.lit_at < _LIT:
                canvas.box(FRect(0, 0, 64, 64).move_to(center=at), MINT, 32)
            likeness = Plate(place.name, "" if place.player == HUMAN else place.player).likeness(
                seat
            )
            canvas.put(portrait(canvas.paint, seat, 52, likeness), at)
            if (partner := rules.partner(seat, len(self.places))) is not None:
                canvas.text(
                    words.team(min(seat, partner))[-1],
                    (658, at[1]),
                    20,
                    theme.muted,
                    "Bold",
                    "centre",
                )
        if self.complaint:
            canvas.text(self.complaint, (310, 830), 22, ALARM, width=890)
        else:
            self.draw_note(canvas, self.focused.note or words.JOIN, 890)
