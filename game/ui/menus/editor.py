"""The house-rules editor."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules import Rules
from game.rules.notation import parse_cards
from game.rules.options import OPTIONS, Value
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import arrow
from game.ui.kit.theme import ALARM, MINT
from game.ui.kit.widgets import Button, Stepper, Widget, cycled
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.shell.line_up import NAMED_PRESETS, nearest
from game.ui.shell.name_entry import NameEntry
from game.ui.shell.page import Page
from game.ui.table import art

_TARGETS = {
    "points": (1, 50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000, 10_000, 100_000),
    "rounds": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 50, 100, 1000),
}
# Cards for each value: `>` shows that the next may be played on the last, and `x` that it may not.
_EXAMPLES: dict[tuple[str, Value], str] = {
    ("deck", "classic"): "r9 g+2 W+4",
    ("deck", "cut-in"): "ry+2 gb+2 W+5",
    ("symbol_match", True): "rS > gS",
    ("symbol_match", False): "rS x gS",
    ("draw_four", "restricted"): "W+4",
    ("draw_four", "free"): "r5 > W+4",
    ("draw_four", "challenge"): "W+4",
    ("stacking", "off"): "r+2 x b+2",
    ("stacking", "same"): "r+2 > b+2 x W+4",
    ("stacking", "rising"): "r+2 > b+2 > W+4",
    ("jump_in", "numbers_and_draws"): "g4 > g4",
    ("jump_in", "identical"): "bR > bR",
    ("draw_jump", "colour"): "r+2 x b+2",
    ("draw_jump", "any"): "r+2 > b+2",
    ("seven_zero", True): "y7 b0",
    ("two_player_reverse", "skip"): "gR",
    ("two_player_reverse", "plain"): "gR",
    ("opening", "effect"): "yS bR r+2",
    ("opening", "number"): "y3",
}


@dataclass(slots=True)
class Draft:
    """The rules being set up, and the name of the preset or saved set that they started from."""

    rules: Rules
    base: str

    def step(self, name: str, by: int) -> None:
        values = _TARGETS.get(self.rules.length, ()) if name == "target" else OPTIONS[name]
        if values:
            self.rules = self.rules.changed({name: cycled(values, getattr(self.rules, name), by)})

    def stepper(self, rect: FRect, name: str, marked: bool = False) -> Stepper:
        return Stepper(
            rect,
            words.option_title(name),
            words.option_value(self.rules, name),
            partial(self.step, name),
            note=words.option_sentence(self.rules, name),
            marked=marked,
            share=0.54,
        )


def rule_sets(app: App) -> dict[str, Rules]:
    saved = {n: rules for n, rules in app.settings.rule_sets.items() if n not in NAMED_PRESETS}
    return NAMED_PRESETS | saved


class Editor(Page):
    heading = words.HOUSE_RULES

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self._preset = draft.base if draft.base in NAMED_PRESETS else nearest(draft.rules)

    def build(self) -> list[Widget]:
        draft = self.draft
        differs = draft.rules.differences(NAMED_PRESETS[self._preset])
        widgets: list[Widget] = [
            draft.stepper(
                FRect(80 + 496 * (i // 10), 126 + 65 * (i % 10), 480, 55), name, name in differs
            )
            for i, name in enumerate(OPTIONS)
        ]
        widgets += [
            Button(FRect(1090, 646, 430, 55), words.SAVE_AS, self._ask_name),
            Button(FRect(1090, 711, 209, 55), words.RESET, self._reset),
            Button(FRect(1220, 800, 300, 60), words.DONE, self.back, primary=True),
        ]
        if draft.base not in NAMED_PRESETS:
            widgets.append(Button(FRect(1311, 711, 209, 55), words.DELETE, self._ask_to_delete))
        return widgets

    def _reset(self) -> None:
        self.draft.rules = rule_sets(self.app)[self.draft.base]

    def _ask_name(self) -> None:
        own = "" if self.draft.base in NAMED_PRESETS else self.draft.base
        taken = set(rule_sets(self.app)) - {own}
        self.director.push(NameEntry(self.app, words.RULES_NAME, own, taken, self._save))

    def _save(self, name: str) -> None:
        self.draft.base = name
        with self.app.changing() as settings:
            settings.rule_sets = self.app.settings.rule_sets | {name: self.draft.rules}

    def _ask_to_delete(self) -> None:
        answers = (words.CANCEL, None), (words.DELETE, self._delete)
        self.director.push(Dialog(self.app, words.delete_rules(self.draft.base), *answers))

    def _delete(self) -> None:
        kept = {
            n: rules for n, rules in self.app.settings.rule_sets.items() if n != self.draft.base
        }
        self.draft.base = self._preset
        with self.app.changing() as settings:
            settings.rule_sets = kept

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        theme = canvas.theme
        canvas.text(self.draft.base, (1520, 72), 26, theme.muted, "Bold", "right", 700)
        canvas.text(words.differs(self._preset), (80, 830), 20, theme.muted, width=1100)
        canvas.box(FRect(1090, 126, 430, 506), theme.panel, 24, theme.edge)
        if self.focus >= len(OPTIONS):
            canvas.paragraph(words.SAVED_RULES, (1120, 176), 370, 22, theme.muted)
            return
        name = list(OPTIONS)[self.focus]
        canvas.text(self.focused.label, (1120, 172), 28, weight="Black", width=370)
        canvas.paragraph(self.focused.note, (1120, 226), 370, 22)
        _draw_example(canvas, _EXAMPLES.get((name, getattr(self.draft.rules, name)), "").split())


def _draw_example(canvas: Canvas, parts: list[str]) -> None:
    widths = [44 if part in ">x" else 100 for part in parts]
    x = 1305 - sum(widths) / 2
    for part, width in zip(parts, widths, strict=True):
        at = (x + width / 2, 520)
        if part == ">":
            canvas.put(arrow(canvas.paint, "right", 34, MINT), at)
        elif part == "x":
            canvas.put(art.symbol(canvas.paint, "S", 38, ALARM), at)
        else:
            canvas.put(art.face(canvas.paint, parse_cards(part)[0], 92), at)
        x += width
