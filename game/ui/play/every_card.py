"""A page of every kind of card in the three decks. The one with the focus shows what it does."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from game.animals import Animal
from game.rules import DECKS, PRESETS, Card, Rules
from game.ui.kit.drawing import GOLD, PAPER, Canvas
from game.ui.kit.pages import Drawing, Label, Live, Widget, muted
from game.ui.kit.pages.layout import Column, Frame, Part, Row, footer, space
from game.ui.shell import App, Page, main_button
from game.ui.table import art
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import portrait
from game.words import names
from game.words.alone import tutorial as words
from game.words.common import DONE
from game.words.play.introductions import Fan, pictured, what_it_does, worth

_CARD, _SHOWN, _FACE, _ARROW = 80, 88, 92, 70  # widths
_WIDEST_FAN = 290


def kinds_in(rules: Rules) -> list[Card]:
    """One card of each kind in the deck, in changing colours. A 5 stands for the plain numbers."""
    by_face: dict[tuple[str, bool], list[Card]] = {}
    for card in dict.fromkeys(DECKS[rules.deck]):
        if not card.is_number or card.face == "5" or rules.exchange(card):
            by_face.setdefault((card.face, card.is_wild), []).append(card)
    kinds = sorted(by_face.values(), key=lambda each: (each[0].points, each[0].amount))
    return [each[place % len(each)] for place, each in enumerate(kinds)]


@dataclass(eq=False)
class _Sample(Widget):
    _: KW_ONLY
    card: Card
    rules: Rules

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.center
        if self.has_focus:
            ring = FRect(0, 0, _CARD + 14, _CARD * art.TALL + 14).move_to(center=(x, y))
            canvas.box(ring, canvas.theme.ground, 15, GOLD, 4)
        canvas.put(art.face(canvas.paint, self.card, _CARD), (x, y))


class EveryCard(Page):
    """Without a tutorial to lead to, it is the end of one."""

    def __init__(self, app: App, tutorial: Callable[[], object] | None = None) -> None:
        super().__init__(app)
        self._tutorial = tutorial

    def build(self) -> Part:
        decks = [_deck(name) for name in DECKS]
        self._shown = next(part for part in decks[0].walk() if isinstance(part, _Sample))
        shown = Row([Live(self._explanation, grow=1)], pad=(24, 12), frame=Frame(edge=GOLD, line=2))
        shown.grow = 1
        body = Column([*decks, shown], gap=10)
        if self._tutorial:
            way_on = main_button(words.START, self._tutorial)
            foot = footer([self.back_button()], muted(words.POINT_AT_ONE), [way_on])
            return self.page(words.HOW_TO_PLAY, body, foot, muted(words.AIM, 22, anchor="right"))
        foot = footer([], muted(words.POINT_AT_ONE), [main_button(DONE, self.back)])
        return self.page(words.EVERY_CARD, body, foot, muted(words.DONE, 22, anchor="right"))

    def _explanation(self) -> Part:
        if isinstance(self.focused, _Sample):
            self._shown = self.focused
        card, rules = self._shown.card, self._shown.rules
        name = Label(worth(card, rules), 30, GOLD, "Black", one_line=True)
        lines = Column([space(), name, Label(self._shown.note, 23, PAPER), space()], gap=4, grow=1)
        return Row([Drawing(partial(_act_out, card, rules), width=600), lines], gap=24)


def _deck(name: str) -> Part:
    rules = PRESETS[name]
    sample = partial(_Sample, rules=rules, width=_CARD + 12)
    samples = [
        sample(names.card_name(card, rules), card=card, note=what_it_does(card, rules))
        for card in kinds_in(rules)
    ]
    title = Label(names.PRESETS[name], 26, weight="Black", one_line=True, width=190, widest=190)
    about = words.DECKS.get(name)
    beside = Row([muted(about, grow=1)], pad=(20, 0), grow=1) if about else None
    return Row([title, *samples, beside], gap=0, pad=(24, 4), frame=Frame(20), height=146)


def _act_out(card: Card, rules: Rules, canvas: Canvas, rect: FRect) -> None:
    """Cards, an arrow, more cards, and at the arrow's end whoever it happens to."""
    left, way, right = pictured(card, rules)
    mood, people = _mood(card, rules), 2 if card.hits_all or card.skips_all else 1
    faces = people * (_FACE + 6) if mood else 0
    x = rect.centerx - (_width(left) + _ARROW + _width(right) + faces) / 2
    first_face = x if way < 0 else x + _width(left) + _ARROW + _width(right) + 6
    x += faces * (way < 0)
    _draw_fan(canvas, left, x, rect.centery)
    x += _width(left)
    canvas.put(art.arrow(canvas.paint, way, 44, GOLD), (x + _ARROW / 2, rect.centery))
    _draw_fan(canvas, right, x + _ARROW, rect.centery)
    if mood:
        for place, animal in enumerate((Animal.FOX, Animal.OWL)[:people]):
            at = first_face + (_FACE + 6) * place, rect.centery
            canvas.put(portrait(canvas.paint, place + 1, _FACE, animal, mood), at, "left")


def _mood(card: Card, rules: Rules) -> Mood | None:
    """Of the player whom it affects, if it does."""
    if card.amount or card.is_roulette:
        return Mood.HIT
    if card.skips or card.skips_all:
        return Mood.BEATEN
    if rules.exchange(card):
        return Mood.NERVOUS
    return Mood.HAPPY if card.reverses else None


def _width(fan: Fan) -> float:
    return min(_WIDEST_FAN, _SHOWN + (72 if fan[0] else 40) * (len(fan) - 1)) if fan else 0


def _draw_fan(canvas: Canvas, fan: Fan, left: float, y: float) -> None:
    step = (_width(fan) - _SHOWN) / max(1, len(fan) - 1)
    for place, card in enumerate(fan):
        image = art.face(canvas.paint, card, _SHOWN) if card else art.back(canvas.paint, _SHOWN)
        canvas.put(image, (left + _SHOWN / 2 + step * place, y))
