"""Pick a game: five games, the saved ones, and ten switches that act out their rules."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import inf

from pygame import FRect, Surface

from game.room.screen import Offer
from game.rules import PRESETS
from game.ui.kit.drawing import Canvas, Painter, Sketch, picture, progress
from game.ui.kit.drawing.theme import GOLD, INK, PAPER, Rgb
from game.ui.kit.pages import Button, Column, Label, Part, Row, Tile, footer, space, tiles
from game.ui.shell import Dialog, main_button
from game.ui.shell.client import Client, SidePage
from game.ui.shell.name_entry import NameEntry
from game.words.common import CANCEL, DONE
from game.words.setup import games as words
from game.words.setup.menus import DELETE

from .acts import ACTS, Act, draw_fan
from .options import Choice, OptionsPage

SOFT_INK: Rgb = (0x44, 0x48, 0x66)  # for small words on paper
_ON: Rgb = (0x28, 0x34, 0x78)
_ACT, _INTERVAL, _PERFORMANCES = 2200, 1100, 10  # and then it rests, as the whole page does
_SAVED_IN_SIGHT = 3


@dataclass(eq=False)
class Pictured(Tile):
    """The tile of an offer that is picked, or is not."""

    _: KW_ONLY
    offer: Offer
    moment: Callable[[Offer], float]  # of its act

    def draw_picture(self, canvas: Canvas, moment: float) -> None:
        raise NotImplementedError

    def _draw_ground(self, canvas: Canvas, lit: Rgb) -> None:
        theme, is_on = canvas.theme, self.offer.value
        if self.has_focus:
            canvas.box(self.rect.inflate(14, 14), theme.ground, 29, PAPER, 3.5)
        canvas.box(self.rect, lit if is_on else theme.panel, 22, GOLD if is_on else theme.edge, 3)
        self.draw_picture(canvas, self.moment(self.offer))


class GameTile(Pictured):
    def draw_picture(self, canvas: Canvas, moment: float) -> None:
        draw_fan(canvas, self.offer.cards, (self.rect.left + 63, self.rect.centery), 46)

    def draw(self, canvas: Canvas) -> None:
        self._draw_ground(canvas, PAPER)
        ink, faint = (INK, SOFT_INK) if self.offer.value else (PAPER, canvas.theme.muted)
        room = FRect(self.rect.left + 122, self.rect.top + 12, self.rect.width - 132, 38)
        canvas.write(self.label, room, 27, ink, "Black")
        canvas.write(self.offer.note, room.move_to(top=room.bottom, height=82), 18, faint)


class SwitchTile(Pictured):
    def draw_picture(self, canvas: Canvas, moment: float) -> None:
        middle = self.rect.centerx, self.rect.top + 68
        ACTS[self.offer.topic](Act(canvas, middle, self.offer.cards, moment))

    def draw(self, canvas: Canvas) -> None:
        theme, rect = canvas.theme, self.rect
        self._draw_ground(canvas, theme.raised if theme.is_plain else _ON)
        mark = FRect(rect.right - 44, rect.top + 10, 34, 34)
        if self.offer.value:
            canvas.put(_tick(canvas.paint), mark.center)
        elif self.offer.mark != "unfit":
            canvas.box(mark, theme.panel, 17, theme.muted, 2.5)
        room = FRect(rect.left + 14, rect.top + 126, rect.width - 28, 34)
        canvas.write(self.label, room, 24, PAPER, "Bold", "centre")
        below = room.move_to(top=room.bottom - 2, height=rect.bottom - room.bottom - 4)
        colour = PAPER if self.offer.value else theme.muted
        canvas.write(self.offer.note, below, 18, colour, anchor="centre")


@picture
def _tick(paint: Painter) -> Surface:
    sketch = Sketch(paint, (36, 36), 36, GOLD)
    sketch.disc((0, 0), 0.49)
    sketch.colour = INK
    sketch.line([(-0.22, 0.02), (-0.06, 0.19), (0.23, -0.18)], 0.12)
    return sketch.finish()


class GamePage(SidePage):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._acting: tuple[str, float] = "", -inf  # which topic, since when
        self._first_saved = 0  # of those in sight
        self._turn_to_the_picked()

    @property
    def _saved(self) -> list[Offer]:
        return self.screen.ranked("game")[len(PRESETS) :]

    def build(self) -> Part:
        screen = self.screen
        games = [self._tile(GameTile, each, 140) for each in screen.ranked("game")[: len(PRESETS)]]
        switches = [self._tile(SwitchTile, each, 230) for each in screen.ranked("switch")]
        title = Label(words.PICK_A_GAME, 44, weight="Black", one_line=True)
        head = Row([title, space(), *self._saved_buttons()], height=56)
        at_home = Label(words.AT_HOME, 32, weight="Black", one_line=True, height=48)
        others = [
            Button(words.EVERY_OPTION, lambda: self.director.push(OptionsPage(self.client))),
            Button(words.SAVE, self._ask_name),
            *[Button(DELETE, self._ask_to_delete)] * bool(screen.offer("delete-rules")),
        ]
        request = Row([space(), self.request_button()])
        foot = footer(others, request, [main_button(DONE, self.back, first=False)])
        parts = [head, tiles(games, 5, gap=20), at_home, tiles(switches, 5, gap=18), space(), foot]
        return Column(parts, gap=12, pad=(44, 26))

    def _tile(self, kind: type[Pictured], offer: Offer, height: float) -> Pictured:
        tile = kind(
            offer.label, partial(self.client.submit, offer), offer=offer, moment=self._moment
        )
        tile.height, tile.first = height, kind is GameTile and bool(offer.value)
        return tile

    def _moment(self, offer: Offer) -> float:
        topic, since = self._acting
        if offer.topic != topic or self.director.scene is not self:
            return 1
        times, into = divmod(self.director.clock() - since, _ACT + _INTERVAL)
        return progress(into, 0, _ACT) if times < _PERFORMANCES else 1

    def update(self, now: float) -> bool:
        tile = self.focused
        if not isinstance(tile, SwitchTile) or self.director.paint.theme.still:
            self._acting = "", -inf
            return False
        if tile.offer.topic != self._acting[0]:
            self._acting = tile.offer.topic, now
        return self._moment(tile.offer) not in (1, None)

    # Saved rules

    def _saved_buttons(self) -> list[Part]:
        saved = self._saved
        if self._first_saved >= len(saved):
            self._first_saved = 0
        buttons: list[Part] = [
            Choice(
                each.label,
                partial(self.client.submit, each),
                is_picked=bool(each.value),
                first=bool(each.value),
                widest=280,
            )
            for each in saved[self._first_saved :][:_SAVED_IN_SIGHT]
        ]
        return buttons + [Button(words.MORE_SAVED, self._turn)] * (len(saved) > _SAVED_IN_SIGHT)

    def _turn_to_the_picked(self) -> None:
        picked = (place for place, each in enumerate(self._saved) if each.value)
        self._first_saved = next(picked, 0) // _SAVED_IN_SIGHT * _SAVED_IN_SIGHT

    def _turn(self) -> None:
        self._first_saved += _SAVED_IN_SIGHT

    def _ask_name(self) -> None:
        own = next((each.topic for each in self._saved if each.value), "")
        others = [each.label for each in self.screen.ranked("game") if each.label != own]
        taken = [*others, *map(str, others)]
        self.director.push(NameEntry(self.app, words.RULES_NAME, own, taken, self._save))

    def _save(self, title: str) -> None:
        with self.app.changing():
            self.client.press("save-rules", given=title)
        self._turn_to_the_picked()

    def _ask_to_delete(self) -> None:
        offer = self.screen.offer("delete-rules")
        assert offer

        def delete() -> None:
            with self.app.changing():
                self.client.submit(offer)

        question = words.DELETE_RULES(title=offer.topic)
        self.director.push(Dialog(self.app, question, (CANCEL, None), (DELETE, delete)))
