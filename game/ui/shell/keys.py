"""The pages about keys: giving a control another one, and testing several at once."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import inf

from game.ui.kit.devices import ButtonPress, Control, Input, Pointer, is_modifier, key_label
from game.ui.kit.drawing import ALARM, GOLD, INK, MINT, PAPER
from game.ui.kit.pages import Column, Frame, Part, Row, centred, footer, tiles
from game.ui.kit.pages.widgets import Button, KeyButton, Label, Live, Stepper
from game.words import Text
from game.words.setup import settings as words
from game.words.setup.desktop import key_name

from .app import App
from .controls import DEFAULT_KEYS, PAIRS, Device, key_labels, race_press
from .page import Page

_TOGETHER = 700  # in the key test, presses this close to the first belong to one try


class KeysPage(Page):
    waiting: Control | None = None  # the control whose new key comes next
    message = words.PICK_A_CONTROL

    @property
    def wants_every_key(self) -> bool:
        return bool(self.waiting)

    def build(self) -> Part:
        shared = [self._button(control, 42) for control in DEFAULT_KEYS if not control.pair]
        paired = [self._button(control, 54) for control in DEFAULT_KEYS if control.pair]
        body = Row([Column(shared, gap=8, width=420), tiles(paired, 3, grow=1)], gap=40)
        colour = None if self.message == words.PICK_A_CONTROL else GOLD
        tools = [
            Button(words.RESET_KEYS, partial(self._store, DEFAULT_KEYS), width=200),
            key_test_button(self.app),
        ]
        message = Label(self.message, 22, colour, anchor="right", one_line=True)
        return self.page(words.KEYS, body, footer([self.back_button()], None, tools), message)

    def _button(self, control: Control, height: float) -> KeyButton:
        waits = control == self.waiting
        key = "…" if waits else self.app.bindings.label(control)
        ask = partial(self._ask, control)
        return KeyButton(words.control(*control), ask, key=key, marked=waits, height=height)

    def _ask(self, name: Control) -> None:
        self.waiting, self.message = name, words.PRESS_A_KEY

    def handle(self, event: Input) -> None:
        if self.waiting is None:
            super().handle(event)
            return
        if isinstance(event, ButtonPress) and event.repeat:  # of the key that chose the control
            return
        is_click = isinstance(event, Pointer) and event.kind == "down"
        if isinstance(event, ButtonPress) and event.key:
            self._bind(self.waiting, event.key)
        elif isinstance(event, ButtonPress) or is_click:
            self.waiting, self.message = None, words.PICK_A_CONTROL
        self.refresh()

    def _bind(self, name: Control, key: int) -> None:
        bindings, self.waiting = self.app.bindings, None
        if is_modifier(key):
            self.message = words.NO_MODIFIERS
        elif holder := bindings.holder(key, besides=name):
            label = key_name(key_label(key))
            self.message = words.KEY_TAKEN(key=label, control=words.control(*holder))
        else:
            self._store(bindings.keys | {name: key})

    def _store(self, keys: dict[Control, int]) -> None:
        self.app.bindings.keys, self.message = dict(keys), words.PICK_A_CONTROL
        self.app.change("keys", self.app.bindings.changes())


class KeyTest(Page):
    """Everybody presses at once, and sees what the keyboard dropped."""

    def __init__(self, app: App, pairs: Sequence[Device] = ()) -> None:
        super().__init__(app)
        self.pairs = list(pairs or PAIRS[:4])
        self.arrived: list[Device] = []
        self._began = -inf

    @property
    def dropped(self) -> list[Device]:
        is_over = self.arrived and self.director.clock() - self._began > _TOGETHER
        return [pair for pair in self.pairs if is_over and pair not in self.arrived]

    def build(self) -> Part:
        people = Stepper(words.PEOPLE, str(len(self.pairs)), self._count, width=360, share=0.5)
        ask = Label(words.KEY_TEST_ASK, 26, anchor="centre", height=110)
        body = Column([ask, Live(self._results, grow=1)])
        return self.page(words.KEY_TEST, body, footer([self.back_button(first=True)]), people)

    def _count(self, by: int) -> None:
        self.pairs = PAIRS[: max(2, len(self.pairs) + by)]
        self.arrived = []

    def handle(self, event: Input) -> None:
        race = race_press(event)
        if not race or race[0] not in self.pairs:
            super().handle(event)
            return
        if (now := self.director.clock()) - self._began > _TOGETHER:
            self._began, self.arrived = now, []
        if race[0] not in self.arrived:
            self.arrived.append(race[0])

    def _results(self) -> Part:
        verdict: Text = words.ALL_ARRIVED if len(self.arrived) == len(self.pairs) else ""
        colour = MINT
        if self.dropped:
            verdict, colour = words.SOME_DROPPED, ALARM
        keys = tiles([self._key(pair) for pair in self.pairs], min(5, len(self.pairs)), gap=40)
        return Column([centred(keys), Label(verdict, 24, colour, anchor="centre", height=80)])

    def _key(self, pair: Device) -> Part:
        state: Text = ""
        fill, colour = self.director.paint.theme.raised, PAPER
        if pair in self.arrived:
            state, fill, colour = words.ARRIVED, MINT, INK
        elif pair in self.dropped:
            state, fill, colour = words.DROPPED, ALARM, INK
        key = key_labels(self.director.devices, pair)[0]
        lines = [
            Label(key, 64, colour, "Black", anchor="centre", widest=190, grow=1),
            Label(state, 22, colour, "Bold", anchor="centre", widest=190, one_line=True),
        ]
        return Column(lines, gap=0, pad=(10, 22), frame=Frame(fill=fill), width=210, height=180)


def key_test_button(app: App, devices: Iterable[Device] = ()) -> Button:
    """Opens the test for the key pairs among `devices`."""
    pairs = [device for device in devices if device.kind == "pair"]
    return Button(words.KEY_TEST, partial(app.director.push, KeyTest(app, pairs)), width=200)
