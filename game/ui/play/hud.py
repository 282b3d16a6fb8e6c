"""The buttons and the prompt that lie over the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import GOLD, INK, MINT, PAPER, Point, Rgb
from game.words import Text
from game.words.prompts import KEY

from .prompts import Prompt

_WIDEST_PROMPT = 800


@dataclass(frozen=True, slots=True)
class Hotspot:
    rect: FRect
    label: Text
    key: str
    action: Callable[[], object]
    look: Literal["corner", "race", "move"] = "move"
    lit: bool = False
    pressed: bool = False

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        theme, rect = canvas.theme, self.rect
        pointed = pointer is not None and rect.collidepoint(pointer)
        if self.look == "corner":
            left = rect.left + canvas.keycap(self.key, rect.midleft, lit=pointed) + 8
            colour = PAPER if pointed else theme.muted
            canvas.text(self.label, (left, rect.centery), 17, colour, width=rect.right - left)
            return
        is_race = self.look == "race"
        fill: Rgb = (GOLD if is_race else MINT) if self.lit else theme.raised if is_race else PAPER
        fill = PAPER if self.pressed else fill
        colour = theme.muted if fill == theme.raised else INK
        if pointed:
            canvas.box(rect.inflate(10, 10), theme.ground, 99, PAPER, 2.5)
        canvas.box(rect, fill, 99)
        pad = rect.height * 0.36
        key_left = rect.right - pad - canvas.keycap_width(self.key)
        canvas.keycap(self.key, (key_left, rect.centery))
        at, room = (rect.left + pad + 4, rect.centery), key_left - rect.left - pad - 10
        canvas.text(
            self.label,
            at,
            25 if is_race else 19,
            colour,
            "Black" if is_race else "Bold",
            width=room,
        )


def draw_prompt(canvas: Canvas, prompt: Prompt, key: str, at: Point) -> None:
    before, has_key, after = canvas.paint.say(prompt.text).rpartition(KEY)
    parts = (before.rstrip(), after.lstrip()) if has_key else (after, "")
    gap = canvas.keycap_width(key) + 18 if has_key else 0
    last = canvas.measure(parts[1], 22) if parts[1] else 0
    room = _WIDEST_PROMPT - gap - last
    first = min(room, canvas.measure(parts[0], 22))
    width = first + gap + last
    canvas.box(FRect(0, 0, round(width) + 56, 46).move_to(center=at), canvas.theme.panel, 23)
    left = at[0] - width / 2
    canvas.text(parts[0], (left + first / 2, at[1]), 22, prompt.colour, anchor="centre", width=room)
    if has_key:
        canvas.keycap(key, (left + first + 9, at[1]), lit=True)
        canvas.text(parts[1], (left + first + gap, at[1]), 22, prompt.colour)


def draw_aside(canvas: Canvas, text: Text, at: Point) -> None:
    width, centre = min(_WIDEST_PROMPT, round(canvas.measure(text, 18))), (at[0], at[1] - 41)
    canvas.box(FRect(0, 0, width + 36, 34).move_to(center=centre), canvas.theme.raised, 17)
    canvas.text(text, centre, 18, anchor="centre", width=_WIDEST_PROMPT)


def draw_hold(canvas: Canvas, left: float, at: Point) -> None:
    """A bar that runs out as the hold does. `left` goes from 1 to 0."""
    width = 4 * round(75 * left)
    if width:
        canvas.box(FRect(0, 0, width, 4).move_to(center=(at[0], at[1] + 23)), GOLD, 2)
