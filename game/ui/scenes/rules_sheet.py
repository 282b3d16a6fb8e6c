"""The rules in force, written from the options."""

from pygame import FRect

from game.records import Header
from game.rules import Rules
from game.rules.options import OPTIONS
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Input, Press
from game.ui.kit.text import scaled, wrap
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets import Widget

from .app import App, Page


def sentences(rules: Rules, seats: int) -> list[str]:
    """Every rule that can matter at this table."""
    idle = {
        "draw_jump": rules.jump_in == "off",
        "uno_penalty": rules.uno == "auto",
        "two_player_reverse": seats > 2,
        "target": rules.length == "endless",
        "teams": not rules.teams,
        "seven_zero": not rules.seven_zero,
    }
    aim, points = words.basic_rules(rules)
    return [
        aim,
        *(words.option_sentence(rules, name) for name in OPTIONS if not idle.get(name)),
        points,
    ]


class RulesSheet(Page):
    def __init__(self, app: App, header: Header) -> None:
        super().__init__(app)
        self.heading = words.dotted(words.RULES_IN_FORCE, header.title)
        self.sentences = sentences(header.rules, len(header.seats))

    def build(self) -> list[Widget]:
        return [self.back_button()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.name in ("rules", "y"):
            self.back()
        else:
            super().handle(event)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        canvas.box(FRect(80, 118, 1440, 662), canvas.theme.panel, 24, canvas.theme.edge)
        half, pitch = (len(self.sentences) + 1) // 2, scaled(canvas.paint, 19) * 1.35
        for left, texts in ((116, self.sentences[:half]), (820, self.sentences[half:])):
            lines = sum(len(wrap(canvas.paint, text, 19, 640)) for text in texts)
            gap, y = min(28, (620 - lines * pitch) / len(texts)), 158.0
            for text in texts:
                canvas.box(FRect(left, y - 4, 8, 8), GOLD, 4)
                y = canvas.paragraph(text, (left + 22, y), 640, 19) + gap
