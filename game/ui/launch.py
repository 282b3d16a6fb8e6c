"""Opens the window and runs the game in it."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from random import SystemRandom

import pygame

from game.assets import ASSETS
from game.live.timing import Clock
from game.records import load_settings
from game.records.settings import LastWindow
from game.words import Text
from game.words.common import GAME
from game.words.letters import plain, visible
from game.words.setup.desktop import ONE_FILE_AT_A_TIME

from .kit import heap
from .kit.devices import ButtonPress, Dropped, Input, WindowSignal
from .kit.window import Display, Shape, Window, wall_clock
from .menus.title import Title, ways
from .shell import App, Page, language_for
from .shell.phones import Listen

Start = Callable[[App], object]

# From the bottom up, so that no one frame has to load much.
_PARTS = """
    bots.codes bots.attentive bots.features bots.levels coach.adviser
    live.notices live.sight live.cover live.audiences live.round
    room.screen room.undo room.match room.evening room.buttons room.room
    ui.table.hand ui.table.moments ui.table.seats ui.table.picture ui.table.animator
    ui.lobby.games ui.lobby.lobby ui.play.round.steering ui.play.round.input
    ui.play.round.scene ui.play.review.page ui.play.results ui.play.window
    ui.menus.puzzles ui.menus.daily ui.menus.records ui.menus.ways
"""


def load_the_rest(app: App) -> Iterator[object]:
    """What lies behind the title loads after its first frame, unless it is wanted sooner."""
    heap.keep_large_pictures_off_it()
    for name in _PARTS.split():
        yield import_module(f"game.{name}")
    from game.bots.expert import network

    yield from map(network, ("table", "duel"))
    yield visible("ë")  # loads what a name's first accent would
    if app.settings.allows_phones:
        app.phones.get_ready()
    gc.freeze()  # or a full collection, which searches every module, would cost a frame or two
    gc.set_threshold(700, 10, 30)  # the director has a better moment for one
    yield from start_devices(app)


def open_window() -> Window:
    last = load_settings()[0].window  # the app reads them again, and tells of any fault
    shape = Shape(last.width, last.height, last.maximised) if last else None
    return Window(GAME, ASSETS / "icon.png", shape)


def make_app(
    screen: Display, clock: Clock = wall_clock, seed: int = 0, language: str | None = None
) -> App:
    """The game on its title screen."""
    app = App(screen, clock, seed, language)
    app.director.intercept = partial(_handle_anywhere, app)
    app.ending_for = lambda client, finale: ways.ending_for(client, finale)
    app.director.push(Title(app))
    return app


def run(
    start: Start | None = None, language: str | None = None, listen: Listen | None = None
) -> None:
    window = open_window()
    opened_as = window.shape
    app = make_app(window, seed=SystemRandom().getrandbits(64), language=language)
    app.phones.listen = listen
    try:
        app.director.chores.append(load_the_rest(app))
        if start:
            start(app)
        app.director.run()
        window.note_shape()
        if window.shape != opened_as:
            app.change("window", LastWindow(*window.shape))
    finally:
        app.save_settings()
        app.phones.switch_off()
        app.director.close()
        pygame.quit()


def start_devices(app: App) -> Iterator[None]:
    """Pads and sound can be slow to wake, so they come after the first frame."""
    app.director.devices.pads.start()
    yield
    yield from app.director.speaker.load()


def _handle_anywhere(app: App, event: Input) -> bool:
    """What works on every screen."""
    scene = app.director.scene
    wants_keys = scene.wants_every_key
    is_its_key = isinstance(event, ButtonPress) and event.name == "fullscreen" and not wants_keys
    if isinstance(event, Dropped) and event.count > 1:
        app.director.toast(ONE_FILE_AT_A_TIME(count=event.count))
    elif isinstance(event, Dropped) and not wants_keys:
        ways.open_replay(app, event.path)
    elif is_its_key or event == WindowSignal("alt enter"):
        app.change("fullscreen", not app.settings.fullscreen)
        if isinstance(scene, Page):
            scene.refresh()
    else:
        return False
    return True


def alert(message: Text, language: str | None = None) -> None:
    """Say something in a box of the system's own, if there is a screen to show one on."""
    said = plain(language_for(language or load_settings()[0].language).say(message))
    os.environ.setdefault("LANG", "C.UTF-8")  # or X11 ends the text at the first accent
    with suppress(pygame.error):
        pygame.display.message_box(GAME, said, message_type="error")
