"""The window's end of a room: the screen that it was handed, and the way in for its presses."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.live.sight import SCREEN, Sight
from game.room.room import Room
from game.room.screen import Offer, Screen
from game.solo import daily
from game.ui.kit.devices import ButtonPress, Input, Pointer
from game.ui.kit.pages import Button, Part, Stepper, Switch, Widget
from game.ui.kit.window import wall_clock

from .app import App
from .page import Page

_THOUGHT, _PLAYING_OUT = 0.8, 2  # milliseconds of a frame


class Client:
    def __init__(self, app: App) -> None:
        self.app = app
        self.room = Room(app.settings, app.director.clock, app.new_seed, daily.now)
        self.after_a_press: Callable[[], object] = lambda: None
        self.is_unbidden = False  # the screen is changing by itself, or for a phone
        self.onward: Callable[[], object] = app.director.unwind  # once the room is left

    @property
    def screen(self) -> Screen:
        return self.room.screen(SCREEN)

    @property
    def sight(self) -> Sight:
        shown = self.screen.round
        assert shown
        return shown.sight

    def submit(self, offer: Offer | None, given: object = None, *, is_aimed: bool = True) -> None:
        if offer:
            self.room.submit(SCREEN, offer.id, self.app.director.clock(), given, is_aimed=is_aimed)
            self.after_a_press()

    def press(self, name: str, seat: int | None = None, given: object = None) -> None:
        self.submit(self.screen.offer(name, seat), given)

    def update(self) -> None:
        until = wall_clock() + _PLAYING_OUT
        self.room.update(lambda: wall_clock() < until)

    def think(self) -> None:
        until = wall_clock() + _THOUGHT
        while self.room.think() and wall_clock() < until:
            pass

    def leave(self, then: Callable[[], object] | None = None) -> None:
        """To the title, or to do `then`. The room first asks about anything that is unsaved."""
        self.onward = then or self.app.director.unwind
        self.press("leave")

    def widget(self, offer: Offer, *, height: float = 56) -> Widget:
        """A button, a switch or a stepper."""
        label, press = offer.label, partial(self.submit, offer)
        if isinstance(offer.value, bool):
            return Switch(label, offer.value, press, note=offer.note, height=height)
        if offer.value is not None:
            return Stepper(label, offer.value, press, note=offer.note, height=height, share=0.5)
        return Button(label, press, note=offer.note, height=height)


class StagePage(Page):
    """Draws one stage of the room. Under a later stage, it keeps the screen that it last had."""

    deaf_for = 0  # when it comes unbidden, as a press on its way was meant for what it replaces

    def __init__(self, client: Client) -> None:
        super().__init__(client.app)
        self.client, self.screen = client, client.screen
        self._deaf_until = self.director.clock() + self.deaf_for * client.is_unbidden
        self._request: Widget | None = None

    def show(self, screen: Screen) -> None:
        self.screen = screen
        if self.director.scene is self:
            self.refresh()
        for below, above in pairwise(self.director.scenes[:]):
            if below is self and isinstance(above, SidePage):
                above.show(screen)

    def enter(self) -> None:
        self.client.room.watch(is_watched=True)
        super().enter()

    def suspend(self) -> None:
        self.client.room.watch(is_watched=False)

    def leave(self) -> None:
        super().leave()
        self.suspend()

    def refresh(self) -> None:
        """When a request's button goes, the nearest one may be the way out."""
        was_on_it = bool(self.widgets) and self.focused is self._request
        super().refresh()
        if was_on_it and self.focused is not self._request:
            self.focus_first()

    def handle(self, event: Input) -> None:
        is_deaf = self.director.clock() < self._deaf_until
        if not (is_deaf and isinstance(event, ButtonPress | Pointer)):
            super().handle(event)

    def presser(self, name: str) -> Callable[[], None]:
        return partial(self.client.submit, self.screen.offer(name))

    def buttons(self, only: str = "") -> list[Widget]:
        """The plain offers, for which the page has no places of their own."""
        offers = (each for each in self.screen.ranked("plain") if only in ("", each.name))
        return [self.client.widget(each, height=60) for each in offers]

    def request_button(self) -> Part | None:
        """A phone's request never takes the focus: it waits here until somebody turns to it."""
        if not (offer := self.screen.offer("open-request")):
            return None
        self._request = Button(offer.label, self.presser("open-request"), primary=True, height=52)
        return self._request


class SidePage(StagePage):
    """Opens over a stage's page, and is part of it: it follows the room, and stops no phone."""
