"""The rules in force, written from the options."""

from pygame import FRect

from game.records import Header
from game.rules import PRESETS, Rules
from game.ui import words
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import scaled, wrap
from game.ui.kit.theme import GOLD, PAPER
from game.ui.kit.widgets import Widget
from game.ui.shell.app import App
from game.ui.shell.page import Page
from game.ui.table import art

# One for each of `words.RULE_GROUPS`. "aim" and "points" hold under any options.
_GROUPS = (
    "aim symbol_match voluntary_draw draw_until_playable drawn_card draw_four "
    "seven_zero two_player_reverse",
    "jump_in draw_jump stacking penalty_skips uno uno_penalty",
    "deck hand_size opening scoring points teams length target",
)
_WIDTH = 416


def sentences(rules: Rules, seats: int) -> dict[str, str]:
    """Every rule that can matter at this table, by option."""
    idle = {
        "draw_jump": rules.jump_in == "off",
        "uno_penalty": rules.uno == "auto",
        "two_player_reverse": seats > 2,
        "target": rules.length == "endless",
        "teams": not rules.teams,
        "seven_zero": not rules.seven_zero,
    }
    options = [name for name in rules.options() if not idle.get(name)]
    return words.basic_rules(rules) | {name: words.option_sentence(rules, name) for name in options}


class RulesSheet(Page):
    closed_by = (*Page.closed_by, "rules")

    def __init__(self, app: App, header: Header) -> None:
        super().__init__(app)
        self.heading = words.dotted(words.RULES_IN_FORCE, header.title)
        self._sentences = sentences(header.rules, len(header.seats))
        self._unusual = header.rules.differences(PRESETS["classic"])

    def build(self) -> list[Widget]:
        return [self.back_button()]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        for index, (title, names) in enumerate(zip(words.RULE_GROUPS, _GROUPS, strict=True)):
            panel = FRect(80 + 486 * index, 118, 468, 662)
            canvas.box(panel, canvas.theme.panel, 24, canvas.theme.edge)
            canvas.put(art.shape(canvas.paint, ("r", "g", "b")[index], 28), (panel.left + 38, 158))
            canvas.text(title, (panel.left + 62, 158), 26, weight="Black")
            self._draw_group(canvas, [n for n in names.split() if n in self._sentences], panel.left)
        if self._unusual:
            canvas.box(FRect(310, 820, 4, 20), GOLD, 2)
            canvas.text(words.UNLIKE_CLASSIC, (324, 830), 20, canvas.theme.muted)

    def _draw_group(self, canvas: Canvas, names: list[str], left: float) -> None:
        for size in range(20, 12, -1):
            lines = sum(
                len(wrap(canvas.paint, self._sentences[name], size, _WIDTH)) for name in names
            )
            pitch = scaled(canvas.paint, size) * 1.35
            if (gap := (570 - lines * pitch) / len(names)) >= 10:
                break
        y = 208.0
        for name in names:
            colour = GOLD if name in self._unusual else PAPER
            end = canvas.paragraph(self._sentences[name], (left + 28, y), _WIDTH, size, colour)
            if name in self._unusual:
                canvas.box(FRect(left + 14, y - 10, 4, round(end - y - pitch) + 20), GOLD, 2)
            y = end + min(22, gap)
