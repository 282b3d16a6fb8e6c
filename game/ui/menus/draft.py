"""The rules of a table while it is being set up."""

from dataclasses import dataclass
from functools import partial

from game.records import LineUp, Settings
from game.rules import Rules
from game.rules.options import OPTIONS
from game.ui.kit.widgets import Stepper, cycled
from game.ui.shell.line_up import PRESET_SETS, RuleSet, nearest, rule_sets
from game.words import Message
from game.words.menus import BLURBS, CHANGES
from game.words.names import PRESETS
from game.words.options import TITLES, option_sentence, option_value

_TARGETS = {
    "points": (1, 50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000, 10_000, 100_000),
    "rounds": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 50, 100, 1000),
}


@dataclass(slots=True)
class Draft:
    rules: Rules
    base: RuleSet  # that they started from

    @classmethod
    def of(cls, table: LineUp, settings: Settings) -> "Draft":
        known = rule_sets(settings)
        named = [each for each in known if each.title == table.title]
        return cls(table.rules, nearest(table.rules, named or known))

    @property
    def title(self) -> str:
        """As it is stored."""
        return self.base.title_for(self.rules)

    @property
    def blurb(self) -> Message:
        changes = {preset: len(each.changes(self.rules)) for preset, each in PRESET_SETS.items()}
        preset = min(changes, key=changes.__getitem__)
        count = changes[preset]
        return CHANGES(title=PRESETS[preset], count=count) if count else BLURBS[preset]

    def step_base(self, settings: Settings, by: int) -> None:
        self.base = cycled(rule_sets(settings), self.base, by)
        self.rules = self.base.rules

    def step(self, name: str, by: int) -> None:
        values = _TARGETS.get(self.rules.length, ()) if name == "target" else OPTIONS[name]
        if values:
            self.rules = self.rules.changed({name: cycled(values, getattr(self.rules, name), by)})

    def stepper(self, name: str, *, marked: bool = False) -> Stepper:
        value, note = option_value(self.rules, name), option_sentence(self.rules, name)
        return Stepper(TITLES[name], value, partial(self.step, name), note=note, marked=marked)
