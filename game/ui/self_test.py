"""Loads every asset and plays a round through the real scenes, off screen."""

import os

import pygame

from game.assets import ASSETS
from game.live.timing import VirtualClock
from game.rules import DECKS, PRESETS
from game.words.fonts import font_file
from game.words.languages import CUSTOMS, language

from .kit.devices import Control, Name
from .kit.drawing.painter import open_font
from .kit.window import SMALLEST, Display
from .launch import make_app, start_devices
from .play.results import RoundScores
from .play.window import at_table
from .shell import App
from .shell.about import licences
from .table import art
from .table.layout import CARD

_STEP = 150
_MOST_STEPS = 20_000
# Whatever the table wants, one of these or Enter gets on with it.
_KEYS: tuple[Name, ...] = ("uno", "up", "down", "right", "left")


def press(app: App, control: Name) -> None:
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=app.bindings.keys[Control(control)]))


def _load_languages() -> str:
    languages = [language(code) for code in CUSTOMS]
    fonts = [open_font(font_file(path), 20) for path in (ASSETS / "fonts").glob("*.gz")]
    return f"{len(languages)} languages, {len(fonts)} more fonts"


def self_test(code: str | None = None) -> str:
    """Returns a line that says what was done. Anything that is wrong raises."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    clock = VirtualClock()
    app = make_app(Display(SMALLEST), clock, language=code)
    try:
        for _ in start_devices(app):
            pass
        if not app.director.speaker.loaded:
            raise RuntimeError("no sound could be loaded")
        pygame.image.load(ASSETS / "icon.png")
        texts = [path.read_bytes() for path in licences().values()]
        languages = _load_languages()
        app.director.frame()
        for card in set().union(*DECKS.values()):
            art.face(app.director.paint, card, CARD)
        players, actions = ["human", "expert", "hard"], list[object]()
        at_table(app, "cut-in", PRESETS["cut-in"], players, seed=1, log=actions.append)
        for step in range(_MOST_STEPS):
            clock.now += _STEP
            app.director.frame()
            if isinstance(app.director.scene, RoundScores):
                app.director.frame()
                loaded = f"{app.director.speaker.loaded} sounds, {len(texts)} licences"
                return f"self-test passed: {loaded}, {languages}, a round of {len(actions)} actions"
            press(app, _KEYS[step // 2 % len(_KEYS)] if step % 2 else "confirm")
        raise RuntimeError("the round did not end")
    finally:
        app.director.close()
        pygame.quit()
