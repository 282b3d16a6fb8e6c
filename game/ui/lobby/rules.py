"""Choosing a table's rules, and the editor of house rules."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.room.screen import Lobby
from game.room.setup import MATCH_OPTIONS, Draft, RuleSet, cycled, nearest, rule_sets
from game.rules.notation import parse_cards
from game.rules.options import OPTIONS
from game.ui.kit.drawing import ALARM, MINT, Canvas, arrow
from game.ui.kit.pages import Button, Drawing, Label, Live, Stepper, Widget, muted
from game.ui.kit.pages.layout import Column, Frame, Part, Row, footer, space, tiles
from game.ui.shell import Dialog, Page, main_button
from game.ui.shell.client import Client
from game.ui.shell.name_entry import NameEntry
from game.ui.table import art, moments
from game.words.common import CANCEL, DONE, RULES
from game.words.names import table_title
from game.words.setup import menus as words
from game.words.setup.games import FIXED
from game.words.setup.options import TITLES, example, option_sentence, option_value


def _draft(client: Client) -> Draft:
    assert isinstance(client.screen.stage, Lobby)
    return client.screen.stage.draft


def _stepper(client: Client, name: str, *, marked: bool = False) -> Stepper:
    draft = _draft(client)
    note = FIXED if draft.is_fixed(name) else option_sentence(draft.rules, name)

    def step(by: int) -> None:
        client.press("rules", given=draft.with_next(name, by))

    return Stepper(TITLES[name], option_value(draft.rules, name), step, note=note, marked=marked)


def rule_choices(client: Client) -> list[Part]:
    app, draft, length = client.app, _draft(client), client.screen.offer("length")
    assert length and not isinstance(length.value, bool | None)

    def step(by: int) -> None:
        client.press("rules", given=draft.based_on(cycled(rule_sets(app.settings), draft.base, by)))

    return [
        Stepper(RULES, table_title(draft.title), step),
        Row([muted(draft.summary, 21, grow=1)], pad=(24, 0), height=122),
        Button(words.HOUSE_RULES, lambda: app.director.push(Editor(client))),
        *(_stepper(client, name) for name in MATCH_OPTIONS),
        Row([muted(length.value, anchor="centre", grow=1)], height=40),
    ]


class RulesPage(Page):
    def __init__(self, client: Client) -> None:
        super().__init__(client.app)
        self._client = client

    def build(self) -> Part:
        choices = Column(rule_choices(self._client), gap=10, width=720)
        foot = footer([], self.focus_note(), [main_button(DONE, self.back, first=False)])
        return self.page(RULES, Row([space(), choices, space()]), foot)


class Editor(Page):
    def __init__(self, client: Client) -> None:
        super().__init__(client.app)
        self._client = client
        self._preset = self.draft.base if self.draft.base.preset else nearest(self.draft.rules)
        self._options: dict[Widget, str] = {}

    @property
    def draft(self) -> Draft:
        return _draft(self._client)

    def build(self) -> Part:
        draft = self.draft
        differs = draft.rules.differences(self._preset.rules)
        self._options = {
            _stepper(self._client, name, marked=name in differs): name for name in OPTIONS
        }
        half = (len(OPTIONS) + 1) // 2
        steppers = [*self._options, Part(height=Stepper.height)][: 2 * half]  # keeps rows level
        columns = [Column(each, gap=11, grow=1) for each in (steppers[:half], steppers[half:])]
        delete = [] if draft.base.preset else [Button(words.DELETE, self._ask_to_delete)]
        side = [
            Live(self._explanation, grow=1),
            Button(words.SAVE_AS, self._ask_name),
            tiles([Button(words.RESET, self._reset), *delete], 1 + len(delete)),
        ]
        body = Row([*columns, Column(side, gap=11, grow=0.9)], gap=16)
        note = muted(words.DIFFERS(title=table_title(self._preset.title)))
        foot = footer([], note, [main_button(DONE, self.back, first=False)])
        base = Label(table_title(draft.base.title), 26, None, "Bold", anchor="right", one_line=True)
        return self.page(words.HOUSE_RULES, body, foot, base)

    def _explanation(self) -> Part:
        parts: list[Part] = [muted(words.SAVED_RULES, 22)]
        if name := self._options.get(self.focused):
            cards = example(self.draft.rules, name).split()
            parts = [
                Label(self.focused.label, 28, weight="Black"),
                Label(self.focused.note, 22),
                space(),
                Drawing(partial(_draw_example, cards), height=170 if cards else 0),
            ]
        return Column(parts, pad=(30, 26), frame=Frame())

    def _reset(self) -> None:
        self._client.press("rules", given=self.draft.with_rules(self.draft.base.rules))

    def _ask_name(self) -> None:
        own = "" if self.draft.base.preset else self.draft.base.title
        others = [each.title for each in rule_sets(self.app.settings) if each.title != own]
        taken = [*others, *map(table_title, others)]
        self.director.push(NameEntry(self.app, words.RULES_NAME, own, taken, self._save))

    def _save(self, title: str) -> None:
        saved = RuleSet(title, self.draft.rules)
        self._client.press("rules", given=replace(self.draft, base=saved))
        with self.app.changing() as settings:
            settings.rule_sets[title] = self.draft.rules

    def _ask_to_delete(self) -> None:
        question = words.DELETE_RULES(title=self.draft.base.title)
        self.director.push(Dialog(self.app, question, (CANCEL, None), (words.DELETE, self._delete)))

    def _delete(self) -> None:
        gone = self.draft.base.title
        self._client.press("rules", given=replace(self.draft, base=self._preset))
        with self.app.changing() as settings:
            settings.rule_sets.pop(gone, None)


def _draw_example(parts: list[str], canvas: Canvas, rect: FRect) -> None:
    widths = [44 if part in ">x" else 100 for part in parts]
    x = rect.centerx - sum(widths) / 2
    for part, width in zip(parts, widths, strict=True):
        at = (x + width / 2, rect.centery)
        if part == ">":
            canvas.put(arrow(canvas.paint, "right", 34, MINT), at)
        elif part == "x":
            canvas.put(art.symbol(canvas.paint, "S", 38, ALARM), at)
        elif part.isdigit():
            canvas.put(moments.medal(canvas.paint, int(part), 84), at)
        else:
            canvas.put(art.face(canvas.paint, parse_cards(part)[0], 92), at)
        x += width
