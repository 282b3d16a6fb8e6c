"""The buttons and the prompt that lie over the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal

from pygame import FRect

from game.room.screen import Offer, Prompt
from game.rules import Action
from game.ui.kit.devices import Name
from game.ui.kit.drawing import ALARM, GOLD, INK, LEGIBLE, MINT, PAPER, Canvas, Painter, Point, Rgb
from game.ui.shell.client import Client
from game.ui.shell.controls import RACE_KEYS
from game.ui.table.layout import Layout
from game.ui.table.picture import TablePicture
from game.words import Text
from game.words.play.prompts import KEY

Commands = Mapping[Name, tuple[Text, Callable[[], object]]]  # a label, and what it does
CONTROLS: dict[str, Name] = {  # the key for each offer that has one
    "hint": "hint",
    "undo": "undo",
    "jump": "jump",
    "uno": "uno",
    "draw": "back",
    "pass": "back",
    "take": "back",
    "challenge": "up",
    "look": "up",
    "hurry": "up",
    "open-request": "pause",
}
_TONES = {"plain": PAPER, "urgent": GOLD, "good": MINT, "bad": ALARM}
_RACE_BUTTON = (226, 60)
_KEY_ROOM = 64  # a button grows for a key with a longer name
_WIDEST_PROMPT, _WIDEST_ASIDE = 800, 470
_PROMPT_SIZES = (22, 20, 18, 16, LEGIBLE)


@dataclass(frozen=True, slots=True)
class Hotspot:
    rect: FRect
    label: Text
    key: str
    action: Callable[[], object]
    look: Literal["corner", "race", "move"] = "move"
    lit: bool = False
    pressed: bool = False

    def appearance(self, pointer: Point | None) -> object:
        """All that `draw` depends on."""
        pointed = pointer is not None and self.rect.collidepoint(pointer)
        return self.rect, self.label, self.key, self.look, self.lit, self.pressed, pointed

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        theme, rect = canvas.theme, self.rect
        pointed = pointer is not None and rect.collidepoint(pointer)
        if self.look == "corner":
            canvas.box(rect, theme.raised if pointed else theme.panel, 12)
            left = rect.left + 5
            left += canvas.keycap(self.key, (left, rect.centery), lit=pointed) + 7
            canvas.text(self.label, (left, rect.centery), 16, PAPER if pointed else theme.muted)
            return
        is_race = self.look == "race"
        fill: Rgb = (GOLD if is_race else MINT) if self.lit else theme.raised if is_race else PAPER
        fill = PAPER if self.pressed else fill
        colour = theme.muted if fill == theme.raised else INK
        if pointed:
            canvas.box(rect.inflate(10, 10), theme.ground, 99, PAPER, 2.5)
        canvas.box(rect, fill, 99, theme.edge if fill == theme.raised else INK, 2)
        pad = rect.height * 0.36
        key_left = rect.right - pad - canvas.keycap_width(self.key)
        if self.key:
            canvas.keycap(self.key, (key_left, rect.centery))
        area = FRect(rect.left + pad + 4, rect.top + 4, 0, rect.height - 8)
        area.width = key_left - area.left - 6
        canvas.write(
            self.label, area, 25 if is_race else 19, colour, "Black" if is_race else "Bold"
        )


def draw_heading(canvas: Canvas, text: Text, left: float, right: float) -> None:
    if text:
        width = min(right - left, round(canvas.measure(text, 17)) + 30)
        rect = FRect(left, 8, width, 40)
        canvas.box(rect, canvas.theme.panel, 12)
        canvas.write(text, rect.inflate(-28, -2), 17, canvas.theme.muted)


def draw_prompt(canvas: Canvas, prompt: Prompt, key: str, at: Point) -> None:
    before, has_key, after = canvas.paint.say(prompt.text).rpartition(KEY)
    parts = (before.rstrip(), after.lstrip()) if has_key else (after, "")
    gap = canvas.keycap_width(key) + 18 if has_key else 0
    for size in _PROMPT_SIZES:
        first, last = (canvas.measure(part, size) if part else 0 for part in parts)
        if first + gap + last <= _WIDEST_PROMPT:
            break
    width = first + gap + last
    rect = FRect(0, 0, round(width) + 56, 46).move_to(center=at)
    canvas.box(rect, canvas.theme.panel, 23, canvas.theme.edge)
    left, colour = at[0] - width / 2, _TONES.get(prompt.tone, canvas.theme.muted)
    canvas.text(parts[0], (left, at[1]), size, colour)
    if has_key:
        canvas.keycap(key, (left + first + 9, at[1]), lit=True)
        canvas.text(parts[1], (left + first + gap, at[1]), size, colour)


def aside_area(canvas: Canvas, text: Text, layout: Layout) -> FRect:
    """Above the prompt, but to the left of the top card, which reaches down that far."""
    is_sofa = not layout.hand_area
    width, widest = round(canvas.measure(text, 18)), _WIDEST_PROMPT if is_sofa else _WIDEST_ASIDE
    lines = width / widest
    rect = FRect(0, 0, min(widest, width) + 38, 34 if lines <= 1 else 46 if lines <= 1.8 else 64)
    if is_sofa:
        return rect.move_to(midbottom=layout.log.midbottom)
    right = layout.discard.x - layout.discard.width * 0.75
    return rect.move_to(bottomright=(right, layout.prompt[1] - 25))


def draw_aside(canvas: Canvas, text: Text, rect: FRect) -> None:
    canvas.box(rect, canvas.theme.raised, 17)
    canvas.write(text, rect.inflate(-36, -2), 18, anchor="centre")


def draw_hold(canvas: Canvas, left: float, at: Point) -> None:
    """A bar that runs out as the hold does. `left` goes from 1 to 0."""
    width = 4 * round(75 * left)
    if width:
        canvas.box(FRect(0, 0, width, 4).move_to(center=(at[0], at[1] + 23)), GOLD, 2)


@lru_cache(maxsize=32)
def _corner_width(paint: Painter, _edition: int, key: str, text: Text) -> float:
    ruler = Canvas(paint)
    return ruler.keycap_width(key) + round(ruler.measure(text, 16)) + 24


class Buttons:
    """Lays the room's offers out on the table."""

    def __init__(self, client: Client, picture: TablePicture) -> None:
        self._app = client.app
        self._client = client
        self._picture = picture

    def _key(self, offer: Offer) -> str:
        """A button that sits out needs the room to say for how long."""
        has_a_key = offer.name in CONTROLS and offer.mark != "unfit"
        return self._app.label(CONTROLS[offer.name]) if has_a_key else ""

    def _corner(self) -> FRect:
        layout = self._picture.layout
        corner = (layout.size[0] - layout.margin, layout.size[1] - 10)
        return FRect((0, 0), _RACE_BUTTON).move_to(bottomright=corner)

    def commands(self, commands: Commands) -> list[Hotspot]:
        paint, right, spots = self._picture.paint, self._corner().right, []
        for name, (text, action) in reversed(list(commands.items())):
            key = self._app.label(name)
            width = _corner_width(paint, paint.edition, key, text)
            spots.append(Hotspot(FRect(right - width, 8, width, 40), text, key, action, "corner"))
            right -= width + 6
        return spots

    def races(self, seat: int, race: Callable[[int, Name], None]) -> list[Hotspot]:
        """For a person who plays alone."""
        plate, ruler = self._picture.plates[seat], Canvas(self._picture.paint)
        widest_key = max(ruler.keycap_width(self._app.label(name)) for name in RACE_KEYS)
        corner = self._corner()
        corner = corner.union(corner.move(min(0, _KEY_ROOM - widest_key), 0))
        return [
            Hotspot(
                corner.move(0, -68 * place),
                offer.label,
                self._key(offer),
                partial(race, seat, CONTROLS[offer.name]),
                "race",
                offer.mark == "fits",
                pressed=self._picture.now < plate.lit[RACE_KEYS.index(CONTROLS[offer.name])],
            )
            for place, offer in enumerate(self._client.screen.ranked("race"))
        ]

    def others(self, lift: int) -> list[Hotspot]:
        """Whatever is no move, one above the other over the first `lift` places of the corner."""
        corner, screen = self._corner(), self._client.screen
        offers = (each for each in screen.ranked("main", "plain") if not each.move)
        return [
            Hotspot(
                FRect(corner.right - 320, corner.top - 68 * place, 320, 48),
                offer.label,
                self._key(offer),
                partial(self._client.submit, offer),
                lit=True,
            )
            for place, offer in enumerate(offers, lift)
        ]

    def moves(self, hint: Action | None) -> list[Hotspot]:
        picture, ruler = self._picture, Canvas(self._picture.paint)
        pile, spots = picture.layout.draw_pile, list[Hotspot]()
        offers = (
            self._client.screen.ranked("main", "plain") if picture.now >= picture.opens_at else []
        )
        for offer in (each for each in offers if each.move):
            key, press = self._key(offer), partial(self._client.submit, offer)
            width = ruler.measure(offer.label, 19, "Bold") + ruler.keycap_width(key) + 52
            rect = FRect(0, 0, max(144, round(width)), 42).move_to(center=(pile.x, pile.y + 88))
            rect.right = spots[-1].rect.left - 12 if spots else min(rect.right, pile.x + 90)
            spots.append(Hotspot(rect, offer.label, key, press, lit=offer.move == hint))
        return spots
